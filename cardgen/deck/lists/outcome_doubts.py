"""Doubts about what came of a reading, whatever the cause: data on no card, blank cards, and words that print twice."""

import re
from collections.abc import Iterable, Sequence
from functools import cache
from itertools import islice

from cardgen.core.cures import Cure
from cardgen.core.problems import Place
from cardgen.core.surface import name_of, terminal
from cardgen.deck.doubts import advice, doubt, or_ignore
from cardgen.deck.finished import PICTURE_TEMPLATE, is_bundled_template
from cardgen.deck.keys.deck_keys import ROLES
from cardgen.deck.lists.vocabulary import in_language, squashed
from cardgen.deck.model import DEFAULT_TEMPLATE, Card, Deck, TableReading

_LEAST_UNUSED = 10  # values; a title and a few notes are fewer
_SAMPLE = 200  # the cards that columns are compared on
_TAG = re.compile(r"<[^<>]{1,40}>")


def doubt_unused(deck: Deck, used: int, unused: Iterable[Place]) -> None:
    """`used` counts the values of a file that are on cards. Of the others, only enough to outnumber them are read."""
    enough = max(used + 1, _LEAST_UNUSED)
    places = list(islice(unused, enough))
    if len(places) == enough:
        choose = terminal(f" with {name_of('sheet')}, {name_of('header')} or {name_of('depth')}")
        doubt_unused_from(deck, places[0], f"say where they are{choose}")


def doubt_unused_from(deck: Deck, place: Place, way: str) -> None:
    hint = f"if it holds cards, {way}; {or_ignore(deck, 'unused-data')}"
    doubt(deck, "unused-data", "most of this file is on no card, such as what starts here", place, hint)


def doubt_cards(deck: Deck) -> None:
    """A template of the deck's own may draw a card that has no values, and prints only the fields that it chooses."""
    is_bundled = cache(lambda name: is_bundled_template(deck, name))
    paths = {table.path for table in deck.tables}
    cards = [
        card
        for card in deck.cards
        if card.copies and not card.faulty and card.place.source.path in paths
        if is_bundled(_template_of(card))
    ]
    said = {each.place.row_key for each in (*deck.doubts, *deck.problems) if each.place and each.code != "blank-card"}
    for card in cards:
        if not card.fields and card.place.row_key not in said:
            hint = f"fill it in or delete it; {or_ignore(deck, 'empty-card')}"
            doubt(deck, "empty-card", "this card has nothing on it", card.place, hint)
    if "hide" in deck.look:  # the designer has chosen which fields print
        return
    with_fields = [card for card in cards if _template_of(card) != PICTURE_TEMPLATE]  # which prints only the art
    doubted: set[str] = set()
    for table in deck.tables:
        _doubt_repeats(deck, table, with_fields, doubted)


def _template_of(card: Card) -> str:
    return card.template.name if card.template else DEFAULT_TEMPLATE


def _doubt_repeats(deck: Deck, table: TableReading, cards: Sequence[Card], doubted: set[str]) -> None:
    own = list(islice((card for card in cards if card.place.source.path == table.path), _SAMPLE))
    declared = {name for kind in deck.card_types.values() for name in kind.fields}
    for name, index in table.columns.items():
        if name in ROLES or name in declared or name in doubted or in_language(name):
            continue
        filled = [card for card in own if isinstance(card.fields.get(name), str) and _letters(card, name)]
        for role in ("title", "text"):
            same = [card for card in filled if _letters(card, name) == _letters(card, role)]
            if len(same) > 1 and len(same) >= len(filled) * 0.8:
                doubted.add(name)
                cure = Cure(drop=[table.headers[index]])
                message = f'"{table.headers[index]}" repeats the {role}, so that prints twice'
                hint = f"to leave it out, {advice(deck, cure)}; {or_ignore(deck, 'repeated-column')}"
                doubt(deck, "repeated-column", message, same[0].place_of(name), hint, cure)
                break


def _letters(card: Card, name: str) -> str:
    return squashed(_TAG.sub("", str(card.fields.get(name, ""))[:1000]))
