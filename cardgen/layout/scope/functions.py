"""The functions that templates have beyond the sandbox's own."""

import colorsys
import random
from collections.abc import Callable, Container
from functools import lru_cache
from typing import Any, NamedTuple

from cardgen.core.colors import Color, hex_of, luminance
from cardgen.core.problems import Mistake
from cardgen.core.words import suggest
from cardgen.deck.model import Card, Deck
from cardgen.deck.wording.pips import Cost
from cardgen.expressions import FormulaMistake, as_text, is_filled, spend
from cardgen.expressions.loose_markers import field_value
from cardgen.images.loader import ImageLoader
from cardgen.layout.scope.look_functions import as_number

# Neighbours differ in lightness as well as hue, and each carries white text.
_TYPE_COLORS = "#24486b #a3372b #2f6a44 #452a63 #8f5a0e #11555c #97305f #3d3f47 #5d661a #4b55a8 #5a3420 #1f6f8f"

# A template that calls one of these depends on every card.
ACROSS_CARDS = frozenset([("card_number", None), ("card_total", None)])


class Field(NamedTuple):
    name: str
    label: str
    value: Any
    number: float | None  # its value, if that is a number with at most a unit


class Spot(NamedTuple):
    x: float
    y: float
    size: float
    turn: float


def _scatter(count: int, seed: object = "") -> list[Spot]:
    spend(100 * max(int(count), 0))
    chance = random.Random(as_text(seed)).random
    x, y = chance(), chance()
    # Steps of the plastic number's powers never bunch; a little jitter hides their lattice.
    jitter = 0.5 / max(int(count), 1) ** 0.5
    return [
        Spot((x + i * 0.75488 + chance() * jitter) % 1, (y + i * 0.56984 + chance() * jitter) % 1, chance(), chance())
        for i in range(int(count))
    ]


@lru_cache(maxsize=256)
def nth_color(index: int) -> str:
    chosen = _TYPE_COLORS.split()
    if index < len(chosen):
        return chosen[index]
    hue, value = index * 0.618 % 1, 0.7 - index % 3 * 0.1
    while luminance(color := Color(*colorsys.hsv_to_rgb(hue, 0.7, value))) > 0.13:
        value -= 0.02
    return hex_of(color)


def _translated(deck: Deck, value: Any) -> Any:
    if type(value) is list and deck.phrasebook.phrases:
        return [_translated(deck, item) for item in value]
    return deck.phrasebook.own(value) if type(value) is str else value


def functions(deck: Deck, images: ImageLoader, unlisted: Container[str]) -> dict[str, Callable[..., Any]]:
    order = {name: index for index, name in enumerate(deck.types)}

    def other_fields(card: Card, *placed: str) -> list[Field]:
        if not isinstance(card, Card):
            return []
        fields = (
            [entry for entry in card.fields.items() if entry[0] not in unlisted] if unlisted else card.fields.items()
        )
        return [
            Field(key, deck.labels.get(key, key), field_value(_translated(deck, it)), as_number(it))
            for key, it in fields
            if key not in placed and is_filled(it)
        ]

    numberings: dict[str, dict[str, tuple[int, int]]] = {}

    def numbered(card: object, within: object) -> tuple[int, int]:
        """Cards with no copies count too, so that switching one off renumbers no other."""
        name = as_text(within)
        if not isinstance(card, Card):
            raise FormulaMistake("only a card has a number", "write card_number(card), in a card's template")
        if name not in numberings:
            if name and name not in card.names():
                raise FormulaMistake(f'no card has a field "{name}"', suggest(name, card.names()))
            groups: dict[str, list[Card]] = {}
            for each in deck.cards:
                groups.setdefault(as_text(each.lookup(name)) if name else "", []).append(each)
            numberings[name] = {
                each.id: (number, len(group)) for group in groups.values() for number, each in enumerate(group, 1)
            }
        return numberings[name][card.id]

    def is_icon(name: object) -> bool:
        try:
            return is_filled(name) and images.find(as_text(name)).is_icon
        except Mistake:
            return False  # the layer that draws it reports the mistake

    return {
        "card_number": lambda card, within="": numbered(card, within)[0],
        "card_total": lambda card, within="": numbered(card, within)[1],
        "is_icon": is_icon,
        "is_pips": lambda value: isinstance(value, Cost),
        "other_fields": other_fields,
        "scatter": _scatter,
        "type_color": lambda name: nth_color(order.get(as_text(name), 0)),
    }
