"""`cardgen stats`: what a deck is made of."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING, Any

import click

from cardgen.cli.decks import deck_argument
from cardgen.cli.flags import GroupedCommand
from cardgen.cli.reporting import print_json, report
from cardgen.cli.tables import print_table
from cardgen.core.problems import Mistake, UsageError

if TYPE_CHECKING:
    from cardgen.checks.prices.study import PriceStudy
    from cardgen.checks.stats import Breakdown, Total, Value
    from cardgen.deck.model import Deck

_BAR = 30
_MOST_FIELDS = 4  # whose totals stand side by side


@click.command("stats", cls=GroupedCommand)
@deck_argument
@click.option("--by", "fields", multiple=True, metavar="FIELD", help="Count and add up by this field. May be repeated.")
@click.option("--against", metavar="FIELD", help="Count by this second field too, in columns.")
@click.option(
    "--only", multiple=True, metavar="CARDS", help="Look at just this type, pile, id or condition. May be repeated."
)
@click.option(
    "--price", metavar="FIELD", help="Say what each card should cost in this field, and which are outclassed."
)
@click.option("--each-type", is_flag=True, help="Fit the price for each type of card alone.")
@click.option("--better-low", multiple=True, metavar="FIELD", help="This number is better low. May be repeated.")
@click.option("--leave-out", multiple=True, metavar="FIELD", help="This number is no strength. May be repeated.")
@click.option("--json", "as_json", is_flag=True, help="Print the figures as JSON.")
def command(
    deck: Deck, fields: tuple[str, ...], against: str | None, only: tuple[str, ...], as_json: bool, **pricing: Any
) -> None:
    """Show a deck's make-up: curves, totals and averages, and what its cards should cost."""
    from cardgen.checks import spellings, stats
    from cardgen.checks.selectors.grammar import parse_selector
    from cardgen.checks.view import DeckView
    from cardgen.deck.cards.counting import counted_pieces

    deck.require()
    try:
        view = DeckView(deck)
        ids = {card.id for text in only or ["all"] for card in view.select(parse_selector(text, view.names))}
        cards = [card for card in deck.cards if card.id in ids]
        second = stats.field_called(deck, against) if against else None
        chosen = [stats.field_called(deck, name) for name in fields] or (
            ["type"] if second else stats.usual_fields(deck, cards)
        )
        tables = [stats.breakdown(deck, cards, field, second) for field in chosen]
        study = _price_study(deck.original, ids, **pricing) if any(pricing.values()) else None
    except Mistake as mistake:
        raise UsageError(mistake.message, mistake.hint, code=mistake.code) from None
    if "near-miss" not in deck.ignore:
        report([problem for table in tables for problem in spellings.in_breakdown(table)])
    copies, totals = sum(card.copies for card in cards), stats.totals(deck, cards)
    if as_json:
        figures = {field: total._asdict() for field, total in totals.items()}
        make_up = {"copies": copies, "different": len(cards), "totals": figures, "by": [t.as_json() for t in tables]}
        print_json(make_up | (study.as_json() if study else {}))
        return
    click.echo(f"{deck.name}: {counted_pieces(cards)}, {len(cards):,} different.")
    if study:
        from cardgen.cli.prices import print_prices

        print_prices(study, stats.label_of(deck, study.strengths.price))
        if not fields and not second:
            return
    if totals and not fields and not second:
        click.echo()
        rows = [[stats.label_of(deck, field), *map(_number, total)] for field, total in totals.items()]
        print_table(["", "Total", "Average", "Least", "Most"], rows, right=range(1, 5))
    for table in tables if cards else ():
        click.echo()
        if second:
            _print_crossed(table, stats.label_of(deck, second))
        else:
            _print_counts(table, copies)
            if fields or table.field == "type":
                _print_totals(table, {field: stats.label_of(deck, field) for field in totals if field != table.field})


def _price_study(
    deck: Deck, ids: set[str], price: str | None, each_type: bool, better_low: Sequence[str], leave_out: Sequence[str]
) -> PriceStudy:
    from cardgen.checks.prices.strengths import number_field_called
    from cardgen.checks.prices.study import study_prices

    if not price:
        raise UsageError("--each-type, --better-low and --leave-out go with --price", "add, say, --price cost")
    better = {number_field_called(deck, name): "low" for name in better_low}
    better |= {number_field_called(deck, name): "neither" for name in leave_out}
    cards = [card for card in deck.cards if card.id in ids]
    return study_prices(deck, cards, number_field_called(deck, price), better, each_type=each_type)


def _number(number: float) -> str:
    return f"{number:,.2f}".rstrip("0").rstrip(".")


def _name(value: Value) -> str:
    return "(blank)" if value is None else str(value)[:40]


def _print_counts(table: Breakdown, copies: int) -> None:
    most = max(group.copies for group in table.groups)
    rows = [
        [_name(group.value), f"{group.copies:,}", f"{group.copies / copies:.0%}", "#" * -(-group.copies * _BAR // most)]
        for group in table.groups
    ]
    print_table([table.label, "Cards", "Share", ""], rows, right=(1, 2))


def _print_totals(table: Breakdown, labels: dict[str, str]) -> None:
    def cell(total: Total | None) -> str:
        return f"{_number(total.total)} ({_number(total.average)})" if total else ""

    fields = list(labels)
    for start in range(0, len(fields), _MOST_FIELDS):
        some = fields[start : start + _MOST_FIELDS]
        rows = [[_name(group.value), *(cell(group.totals.get(field)) for field in some)] for group in table.groups]
        rows = [row for row in rows if any(row[1:])]
        if len(rows) < 2:
            continue  # it would repeat the whole deck's figures
        click.echo()
        header = ["Total (average)", *(labels[field] for field in some)]
        print_table(header, rows, right=range(1, _MOST_FIELDS + 1))


def _print_crossed(table: Breakdown, label: str) -> None:
    rows = [
        [_name(group.value), *(group.against[value] or "." for value in table.columns), group.copies]
        for group in table.groups
    ]
    header = [f"{table.label} \\ {label}", *map(_name, table.columns), "All"]
    print_table(header, rows, right=range(1, len(header)))
