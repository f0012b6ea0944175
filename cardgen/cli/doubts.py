"""The end of a command's output: its doubts, and one command that cures what can be cured with flags."""

from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import TYPE_CHECKING

import click

from cardgen.cli.repeats import folded
from cardgen.core.cures import Cure, command_line, flag_of
from cardgen.core.problems import Problem
from cardgen.core.words import counted

if TYPE_CHECKING:
    from cardgen.deck.model import Deck


@dataclass
class Ending:
    """What a command has met that belongs at its end."""

    words: Sequence[str] = ()  # the command as it was typed; empty where repeating it would not help
    can_force: bool = False  # it takes --force
    decks: list["Deck"] = field(default_factory=list)
    problems: list[Problem] = field(default_factory=list)  # those that were reported


def ending() -> Ending:
    context = click.get_current_context(silent=True)
    found: Ending = context.meta.setdefault("cardgen.ending", Ending()) if context else Ending()
    return found


def print_ending(end: Ending) -> None:
    doubts = [doubt for deck in end.decks for doubt in deck.doubts]
    errors = [each for each in end.problems if each.severity == "error"]
    later: Sequence[Problem] = ()
    flags: tuple[str, ...] = ()
    words = end.words
    if _can_paste(end) and any(each.cure for each in (*end.problems, *doubts)):
        from cardgen.deck.trials import try_cures

        suggestion = try_cures(end.decks[0], [*end.problems, *doubts])
        said = {(str(each.place), each.message) for each in doubts}
        later = [each for each in suggestion.later if (str(each.place), each.message) not in said]
        doubts, flags = suggestion.amended(doubts), suggestion.cure.flags
        errors = list(suggestion.errors) if errors else []
        words = _without_replaced(words, suggestion.cure)
    _print_doubts(f"\nThe cards may not be what you meant: {counted(len(doubts), 'doubt')}.", doubts)
    _print_doubts(f"Read as suggested, they raise {counted(len(later), 'more doubt')}.", later)
    if errors and "--force" not in end.words:
        them = "the error" if len(errors) == 1 else f"the {len(errors):,} errors"
        if not all(each.forceable for each in errors):
            if flags:
                click.echo(f"The command below leaves {them} for you to mend.", err=True)
        elif end.can_force:
            click.echo(f"To go on in spite of {them}, add --force.", err=True)
            flags += ("--force",) if flags else ()
    if flags:
        at = words.index("--") if "--" in words else len(words)
        click.echo("To read them as suggested, paste:", err=True)
        click.secho(f"  {command_line(['cardgen', *words[:at], *flags, *words[at:]])}", bold=True, err=True)


def _without_replaced(words: Sequence[str], cure: Cure) -> list[str]:
    """Leave out the grid's flags that a cure gives again, since changing the first of two would do nothing."""
    from cardgen.deck.options import PAGE_OPTIONS

    replaced = {flag_of(option) for option in PAGE_OPTIONS if isinstance(cure.get(option), str)}
    after = ["", *words]
    return [word for word, last in zip(words, after, strict=False) if not {word.partition("=")[0], last} & replaced]


def _can_paste(end: Ending) -> bool:
    """A flag goes for every list, so where there are several, only the hints can give each its cure."""
    if not end.words or len(end.decks) != 1:
        return False
    deck = end.decks[0]
    tables = set() if deck.is_bare else {(table.path, table.entry) for table in deck.tables}
    return len(tables) + len(deck.page_lists) < 2


def _print_doubts(heading: str, doubts: Sequence[Problem]) -> None:
    if not doubts:
        return
    click.secho(heading, bold=True, err=True)
    shown = folded(doubts)
    for doubt, after in zip(shown, [*shown[1:], None], strict=True):
        said = doubt._replace(hint="") if after and after.hint == doubt.hint else doubt
        click.echo(str(said).replace("warning:", click.style("doubt:", fg="magenta", bold=True), 1), err=True)
