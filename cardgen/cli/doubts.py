"""The end of a command's output: its doubts, and one command that cures what can be cured with flags."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import click

from cardgen.core.problems import Problem
from cardgen.core.words import counted

if TYPE_CHECKING:
    from cardgen.deck.model import Deck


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
    doubts = [doubt for deck in end.decks for doubt in deck.doubts]
    if doubts:
        click.secho(f"\nThe cards may not be what you meant: {counted(len(doubts), 'doubt')}.", bold=True, err=True)
    for doubt, after in zip(doubts, [*doubts[1:], None], strict=False):
        shown = doubt._replace(hint="") if after and after.hint == doubt.hint else doubt
        click.echo(str(shown).replace("warning:", click.style("doubt:", fg="magenta", bold=True), 1), err=True)
    # A flag goes for every list, so where a deck file names several, the keys in the hints are the cure.
    if not end.words or len(end.decks) != 1 or (not end.decks[0].is_bare and len(end.decks[0].tables) > 1):
        return
    if cures := [each.flags for each in (*end.problems, *doubts) if each.flags]:
        from cardgen.deck.doubts import command_line, is_deck_flag, joined

        if flags := joined(each for each in cures if is_deck_flag(each[0])):
            words = list(end.words)
            at = words.index("--") if "--" in words else len(words)
            click.echo("To read it as suggested, paste:", err=True)
            click.secho(f"  {command_line(['cardgen', *words[:at], *flags, *words[at:]])}", bold=True, err=True)
