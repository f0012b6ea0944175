"""Choosing each field's place on the cards of one type, from its name and from what it holds.

The corner takes the chief number, such as a rank, a cost or points, and a title such as 7 or Q that stands over a text.
With no text or art, the other numbers fill the card. A lone prompt is large and centred, as are rules that are only
a few words on every card.
"""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any, NamedTuple

from cardgen.deck.model import Card
from cardgen.expressions import as_text, is_filled
from cardgen.layout.plan import vocabulary
from cardgen.layout.plan.sorts import Sort, sort_of, without_dashes

_USUAL_PLACE = {"number": "stats", "flag": "flags", "words": "tags", "list": "tags", "sentence": "text"}
_FEWEST_IN_A_SERIES = 3

Values = dict[str, list[Any]]  # those that are filled, by field


class Column(NamedTuple):
    """One field, over the cards of a type."""

    name: str
    label: str  # in the deck's first language
    caption: str  # as it prints
    values: list[Any]
    sort: Sort


def values_of(cards: Iterable[Card]) -> Values:
    found: Values = {}
    for card in cards:
        for name, value in card.fields.items():
            if is_filled(value):
                found.setdefault(name, []).append(value)
    return found


def column_of(name: str, label: str, caption: str, values: list[Any], deck_sort: Sort) -> Column:
    """Types agree about a field, unless it is a number in one and words in another."""
    own = sort_of(label, values) if without_dashes(values) else deck_sort
    differs = (own == "number") != (deck_sort == "number") and "flag" not in (own, deck_sort)
    return Column(name, label, caption, values, own if differs else deck_sort)


def _usual_place(column: Column, has_rules: bool, has_numbers: bool) -> str:
    if vocabulary.is_about_the_card(column.label) and column.sort != "flag":
        return "footer"
    if vocabulary.is_remark(column.label) and has_rules:
        return "footer"
    if vocabulary.is_flavor(column.label) and (has_rules or has_numbers) and column.sort in ("words", "sentence"):
        return "flavor"
    return "list" if column.name == "text" else _USUAL_PLACE[column.sort]


def _is_varied(column: Column) -> bool:
    return len(set(map(as_text, column.values))) * 3 > len(column.values) * 2


def places_of(columns: list[Column], has_text: bool, chosen: Mapping[str, str]) -> dict[str, str]:
    """Numbers all go to `stats` here. Which of them take the corner depends on the card's size."""
    beside_rules = {_usual_place(column, has_rules=True, has_numbers=True) for column in columns}
    has_rules, has_numbers = has_text or "text" in beside_rules, "stats" in beside_rules
    places = {column.name: _usual_place(column, has_rules, has_numbers) for column in columns}
    tags = [column for column in columns if places[column.name] == "tags"]
    stems = Counter(vocabulary.stem_of(column.label) for column in tags)
    for column in tags:
        stem = vocabulary.stem_of(column.label)
        is_in_series = stem is not None and stems[stem] >= _FEWEST_IN_A_SERIES
        if is_in_series or column.sort == "list":
            places[column.name] = "text" if has_rules and not is_in_series else "list"
    if not has_rules and not {"list", "stats"} & {*places.values()}:
        # With nothing else to read, words that differ from card to card are the point, as a translation is.
        places |= {each.name: "text" for each in tags if _is_varied(each) and vocabulary.group_rank(each.label) is None}
    return places | {name: chosen[name.casefold()] for name in places if name.casefold() in chosen}
