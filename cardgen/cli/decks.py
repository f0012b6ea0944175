"""The DECK argument and the flags that say how to read it, shared by the commands."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.doubts import ending
from cardgen.cli.flags import flags
from cardgen.deck.options import READING, DeckOptions

if TYPE_CHECKING:
    from cardgen.deck.model import Deck

Command = Callable[..., Any]


def deck_flags(command: Command) -> Command:
    """Add the flags that say how to read a deck, passed together as `options`."""

    @functools.wraps(command)
    def with_options(*args: Any, **given: Any) -> Any:
        options = DeckOptions(**{name: given.pop(name) for name in READING})
        return command(*args, options=options, **given)

    return flags(READING.values())(with_options)


def deck_options(command: Command) -> Command:
    """Add DECK and its flags, passed as `target` and `options`."""
    return click.argument("target", metavar="DECK")(deck_flags(command))


def open_deck(target: str, options: DeckOptions) -> "Deck":
    """Load a deck, and say how its lists were read. Its doubts wait for the end of the command."""
    from cardgen.deck.load import load_deck

    deck = load_deck(target, options)
    ending().decks.append(deck)
    for note in deck.notes:
        click.echo(note, err=True)
    return deck


def deck_argument(command: Command) -> Command:
    """Add DECK and its flags, and pass the loaded `deck` in their place."""

    @functools.wraps(command)
    def with_deck(*args: Any, target: str, options: DeckOptions, **given: Any) -> Any:
        return command(*args, deck=open_deck(target, options), **given)

    return deck_options(with_deck)
