"""`cardgen odds`: the exact chance of a hand."""

from __future__ import annotations

from contextlib import suppress
from typing import TYPE_CHECKING

import click

from cardgen.cli.decks import deck_argument
from cardgen.cli.reporting import print_json, report
from cardgen.core.problems import Mistake, Problem, UsageError
from cardgen.core.words import counted

if TYPE_CHECKING:
    from fractions import Fraction

    from cardgen.checks.odds import Question
    from cardgen.deck.model import Deck

_NEAR = 3  # the table shows hands up to this much smaller and larger
_BAR = 30


@click.command("odds")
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
@click.option("--json", "as_json", is_flag=True, help="Print the odds as JSON.")
def command(deck: Deck, draw: int, wants: tuple[str, ...], pile: str | None, as_json: bool) -> None:
    """Work out the exact chance that a hand holds what you want."""
    from cardgen.checks.odds import ask
    from cardgen.checks.view import DeckView

    deck.require()
    try:
        question = ask(DeckView(deck), wants, pile)
        table = {draw: question.odds(draw)[0]}
    except Mistake as mistake:
        raise UsageError(mistake.message, mistake.hint) from None
    unmatched = [want.subject for number, want in enumerate(question.wants) if not question.serving(number)]
    report(
        [
            Problem(f'no card in the pile "{question.pile}" matches {it}', severity="warning", code="no-match")
            for it in unmatched
        ]
    )
    if as_json:
        print_json({"probability": float(table[draw]), "fraction": _fraction(table[draw])})
        return
    # Larger hands may be past the limit when this one is not.
    with suppress(Mistake):
        if hands := range(max(draw - _NEAR, 1), min(draw + _NEAR, question.size) + 1):
            table |= zip(hands, question.odds(*hands), strict=True)
    _print_odds(question, draw, table)


def _fraction(chance: Fraction) -> str:
    return f"{chance.numerator}/{chance.denominator}"


def _print_odds(question: Question, draw: int, table: dict[int, Fraction]) -> None:
    from cardgen.checks.odds import percentage

    click.echo(f'Drawing {draw:,} of the {counted(question.size, "card")} in the pile "{question.pile}", and wanting')
    for number, want in enumerate(question.wants):
        click.echo(f"  {want} ({counted(question.serving(number), 'card')})")
    click.echo(f"\nChance: {click.style(percentage(table[draw], 2), bold=True)}, exactly {_fraction(table[draw])}\n")
    chances = {hand: percentage(chance, 2) for hand, chance in sorted(table.items())}
    width = max(len("Chance"), *map(len, chances.values()))
    click.echo(f"  {'Cards':>6}  {'Chance':>{width}}")
    for hand, text in chances.items():
        line = f"{'>' if hand == draw else ' '} {hand:>6,}  {text:>{width}}  {'#' * round(table[hand] * _BAR)}"
        click.secho(line.rstrip(), bold=hand == draw)
