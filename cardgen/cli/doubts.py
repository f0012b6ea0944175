"""The end of a command's output: its doubts, and one command that cures what can be cured with flags."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import click

from cardgen.core.cures import Cure, command_line
from cardgen.core.problems import DeckError, Mistake, Problem
from cardgen.core.words import counted
from cardgen.deck.options import is_for_deck

if TYPE_CHECKING:
    from cardgen.deck.model import Deck

_MOST_ROUNDS = 2
_REREADING = {"sheet", "header", "encoding", "comments"}  # these bring other rows and columns, with their own doubts


@dataclass
class Ending:
    """What a command has met that belongs at its end."""

    words: Sequence[str] = ()  # the command as it was typed; empty where repeating it would not help
    decks: list["Deck"] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # those that were reported


def ending() -> Ending:
    context = click.get_current_context(silent=True)
    found: Ending = context.meta.setdefault("cardgen.ending", Ending()) if context else Ending()
    return found


def print_ending(end: Ending) -> None:
    if doubts := [doubt for deck in end.decks for doubt in deck.doubts]:
        click.secho(f"\nThe cards may not be what you meant: {counted(len(doubts), 'doubt')}.", bold=True, err=True)
        _print_doubts(doubts)
    # A flag goes for every list, so where a deck file names several, the keys in the hints are the cure.
    if (
        not end.words
        or len(end.decks) != 1
        or (not end.decks[0].is_bare and len(end.decks[0].tables) + len(end.decks[0].page_lists) > 1)
    ):
        return
    if not any(each.cure for each in (*end.problems, *doubts)):
        return
    cure, later = _all_cures(end.decks[0], [*end.problems, *doubts])
    if later:
        click.secho(f"Read as suggested, they raise {counted(len(later), 'more doubt')}.", bold=True, err=True)
        _print_doubts(later)
    if cure:
        at = end.words.index("--") if "--" in end.words else len(end.words)
        click.echo("To read them as suggested, paste:", err=True)
        click.secho(
            f"  {command_line(['cardgen', *end.words[:at], *cure.flags, *end.words[at:]])}", bold=True, err=True
        )


def _print_doubts(doubts: Sequence[Problem]) -> None:
    for doubt, after in zip(doubts, [*doubts[1:], None], strict=True):
        shown = doubt._replace(hint="") if after and after.hint == doubt.hint else doubt
        click.echo(str(shown).replace("warning:", click.style("doubt:", fg="magenta", bold=True), 1), err=True)


def _all_cures(deck: "Deck", found: Sequence[Problem]) -> tuple[Cure, list[Problem]]:
    """Return the cure for what was found, and the doubts that only come up with it, whose cures it holds."""
    from cardgen.deck.doubts import joined
    from cardgen.deck.load import load_deck

    cure = joined(each.cure for each in found if is_for_deck(each.cure))
    later: list[Problem] = []
    for _ in range(_MOST_ROUNDS if cure.keys() & _REREADING else 0):
        try:
            again = load_deck(deck.path, deck.options.cured(cure), deck.sources.cache)
        except (DeckError, Mistake):
            break
        new = [each for each in again.doubts if joined([cure, each.cure]) != cure]
        if not new:
            break
        cure = joined([cure, *(each.cure for each in new)])
        later += new
    return cure, later
