"""The DECK argument and the flags that say how to read it, shared by the commands."""

import dataclasses
import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.doubts import ending
from cardgen.deck.options import DeckOptions

if TYPE_CHECKING:
    from cardgen.deck.model import Deck

Command = Callable[..., Any]


def _pairs(example: str) -> Callable[[click.Context, click.Parameter, tuple[str, ...]], dict[str, str]]:
    def read(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
        found = {}
        for pair in pairs:
            name, equals, value = pair.partition("=")
            if not equals or not name.strip():
                raise click.BadParameter(f'write {example}, not "{pair}"')
            found[name.strip()] = value.strip()
        return found

    return read


# One for each field of DeckOptions, under the field's name.
_FLAGS = (
    click.option(
        "--column",
        "columns",
        metavar="ROLE=HEADER",
        multiple=True,
        callback=_pairs('a role and a header, as in "title=Card name"'),
        help="The table's column for title, text, art, copies or another role. May be repeated.",
    ),
    click.option("--sheet", metavar="NAME", multiple=True, help="A sheet that holds cards, or all. May be repeated."),
    click.option("--header", metavar="N", help="The header's row, or none."),
    click.option("--comments", metavar="MARK", help="Leave out the rows that start so."),
    click.option("--drop", metavar="COLUMN", multiple=True, help="Leave a column out. May be repeated."),
    click.option("--skip", metavar="KIND", multiple=True, help="Leave out rows: notes, headings or placeholders."),
    click.option("--quotes", metavar="keep|strip", help="Whether quotes round a TSV's cell are part of its text."),
    click.option("--encoding", metavar="NAME", help="The encoding of a file that isn't Unicode, such as cp1250."),
    click.option("--art-folder", metavar="DIR", help="Where the paths of pictures start."),
    click.option("--art-bleed", metavar="3mm", help="The bleed that finished faces and backs already have."),
    click.option("--markup", metavar="html|markdown", multiple=True, help="More markup for card text."),
    click.option("--template", metavar="NAME", help="The template for the fronts; picture is the art alone."),
    click.option("--back", metavar="NAME", help="A template or picture for the backs."),
    click.option("--size", metavar="SIZE", help="The cards' size, such as tarot or 63x88mm."),
    click.option("--ignore", metavar="CODE", multiple=True, help="Switch off a warning, or settle a doubt."),
    click.option("--language", metavar="CODE", help="One of the deck's languages, such as de."),
    click.option(
        "--value",
        "values",
        metavar="NAME=VALUE",
        multiple=True,
        callback=_pairs("a name and a value, as in goal=12"),
        help="Try another number for one of the deck's values. May be repeated.",
    ),
)


def deck_flags(command: Command) -> Command:
    """Add the flags that say how to read a deck, passed together as `options`."""

    @functools.wraps(command)
    def with_options(*args: Any, **given: Any) -> Any:
        options = DeckOptions(**{each.name: given.pop(each.name) for each in dataclasses.fields(DeckOptions)})
        return command(*args, options=options, **given)

    flagged: Command = with_options
    for flag in reversed(_FLAGS):
        flagged = flag(flagged)
    return flagged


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
