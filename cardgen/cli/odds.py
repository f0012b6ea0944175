"""`cardgen odds`: the exact chance of a hand."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import click

from cardgen.cli.decks import deck_argument
from cardgen.cli.flags import GroupedCommand
from cardgen.cli.reporting import print_json, report
from cardgen.core.problems import Mistake, Problem, UsageError
from cardgen.core.words import counted

if TYPE_CHECKING:
    from fractions import Fraction

    from cardgen.checks.odds import Question
    from cardgen.checks.turns import Drawing
    from cardgen.deck.model import Deck

_NEAR = 3  # the table shows hands up to this much smaller and larger
_BAR = 30


@click.command("odds", cls=GroupedCommand)
@deck_argument
@click.option("--draw", type=click.IntRange(0), required=True, metavar="N", help="How many cards are drawn.")
@click.option(
    "--want",
    "wants",
    multiple=True,
    required=True,
    metavar="WANT",
    help="What the hand must hold, in quotes: 'creature>=1', 'dragon==0', '(cost<=2)>=3'. Repeat it to ask for more.",
)
@click.option("--pile", metavar="PILE", help="The pile to draw from, if the deck has several.")
@click.option("--turns", type=click.IntRange(0, 100), metavar="N", help="Give the chance by each of this many turns.")
@click.option("--per-turn", type=click.IntRange(1), metavar="N", help="How many cards each turn adds. [default: 1]")
@click.option(
    "--mulligan",
    "mulligans",
    type=click.IntRange(0, 20),
    is_flag=False,
    flag_value=1,
    metavar="[N]",
    help="Shuffle a poor opening hand back and draw again, up to N times.",
)
@click.option(
    "--mulligan-cost", type=click.IntRange(0), metavar="N", help="How many cards fewer each new hand has. [default: 0]"
)
@click.option(
    "--keep", "keeps", multiple=True, metavar="WANT", help="What an opening hand needs to be kept. [default: the wants]"
)
@click.option("--json", "as_json", is_flag=True, help="Print the odds as JSON.")
def command(
    deck: Deck,
    draw: int,
    wants: tuple[str, ...],
    keeps: tuple[str, ...],
    pile: str | None,
    as_json: bool,
    **by_turn: int | None,
) -> None:
    """Work out the exact chance that a hand holds what you want."""
    from cardgen.checks import spellings
    from cardgen.checks.odds import ask
    from cardgen.checks.turns import Drawing, odds_by_turn
    from cardgen.checks.view import DeckView

    given = {name: number for name, number in by_turn.items() if number is not None}
    if (keeps or "mulligan_cost" in given) and "mulligans" not in given:
        raise UsageError("--keep and --mulligan-cost go with --mulligan", "add --mulligan 1")
    if "per_turn" in given and "turns" not in given:
        raise UsageError("--per-turn goes with --turns", "add --turns 5")
    drawing = Drawing(draw, **given)
    deck.require()
    try:
        view = DeckView(deck)
        question = ask(view, wants + keeps, pile)
        chances = odds_by_turn(question, len(wants), drawing)
    except Mistake as mistake:
        raise UsageError(mistake.message, mistake.hint) from None
    unmatched = [want.subject for number, want in enumerate(question.wants) if not question.serving(number)]
    report(
        [
            Problem(f'no card in the pile "{question.pile}" matches {it}', severity="warning", code="no-match")
            for it in unmatched
        ]
    )
    if "near-miss" not in deck.ignore:
        report(list(spellings.in_wants(view, wants + keeps)))
    if as_json:
        turns = [{"turn": turn, **_as_json(chance)} for turn, chance in enumerate(chances)]
        print_json(_as_json(chances[-1]) | ({"turns": turns} if given else {}))
        return
    _print_question(question, len(wants), drawing, chances[-1])
    if "turns" in given:
        _print_table("Turn", dict(enumerate(chances)), drawing.turns)
    elif not given:
        table = {draw: chances[0]}
        # Larger hands may be past the limit when this one is not.
        with suppress(Mistake):
            if hands := range(max(draw - _NEAR, 1), min(draw + _NEAR, question.size) + 1):
                table |= zip(hands, question.odds(*hands), strict=True)
        _print_table("Cards", table, draw)


def _as_json(chance: Fraction) -> dict[str, float | str]:
    return {"probability": float(chance), "fraction": f"{chance.numerator}/{chance.denominator}"}


def _print_question(question: Question, wanted: int, drawing: Drawing, chance: Fraction) -> None:
    from cardgen.checks.odds import percentage

    pile = f'{counted(question.size, "card")} in the pile "{question.pile}"'
    later = f", then {drawing.per_turn:,} on each of {counted(drawing.turns, 'turn')}" if drawing.turns else ""
    click.echo(f"Drawing {drawing.opening:,} of the {pile}{later}, and wanting")
    lines = [f"  {want} ({counted(question.serving(number), 'card')})" for number, want in enumerate(question.wants)]
    click.echo("\n".join(lines[:wanted]))
    if drawing.mulligans:
        fewer = f", of {counted(drawing.mulligan_cost, 'card')} fewer each," if drawing.mulligan_cost else ""
        lacks = "lacks" if lines[wanted:] else "lacks that"
        click.echo(
            "\n".join(
                [f"with up to {counted(drawing.mulligans, 'mulligan')}{fewer} for a hand that {lacks}", *lines[wanted:]]
            )
        )
    click.echo(f"\nChance: {click.style(percentage(chance, 2), bold=True)}, exactly {_as_json(chance)['fraction']}")


def _print_table(heading: str, table: dict[int, Fraction], asked: int) -> None:
    from cardgen.checks.odds import percentage

    chances = {number: percentage(chance, 2) for number, chance in sorted(table.items())}
    width = max(len("Chance"), *map(len, chances.values()))
    click.echo(f"\n  {heading:>6}  {'Chance':>{width}}")
    for number, text in chances.items():
        line = f"{'>' if number == asked else ' '} {number:>6,}  {text:>{width}}  {'#' * round(table[number] * _BAR)}"
        click.secho(line.rstrip(), bold=number == asked)
