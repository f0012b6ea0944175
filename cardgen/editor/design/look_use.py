"""Which of the deck's `look` one side of a card really uses. Each key is changed in turn, and the side drawn again."""

from collections.abc import Mapping
from copy import copy
from typing import TypedDict

from cardgen.deck.model import Card, Deck, Named
from cardgen.deck.wording.pips import Cost
from cardgen.editor.design.actions import card_for
from cardgen.editor.live import LiveDeck
from cardgen.expressions import as_text, is_filled
from cardgen.layout.inspection import DrawnLayer
from cardgen.layout.rendered import ARRANGED, RenderedFace
from cardgen.layout.renderer import CardRenderer, front_of
from cardgen.layout.scope.look_functions import as_number
from cardgen.pdf.paint import fingerprint

# Values that no deck is likely to have already.
_ODD_COLOR = "#13f07b"
_ODD_FONTS = {"font": "Caveat Regular", "heading_font": "Courier Prime Regular", "label_font": "Cinzel Regular"}
_ODD_VALUES = dict.fromkeys(("ink", "paper", "accent", "dark"), _ODD_COLOR) | {"emblem": "snail", "footer": "~"}
_ALWAYS_PLACED = ("title", "text", "art", "cost", "type", "flavor")
_MOST_TRIED = 12  # fields, for their colours and for hiding
_MOST_COLORS = 24  # of one field's values
_LONGEST_NAME = 24


class ColorGroup(TypedDict):
    label: str
    names: list[str]  # as `look.colors` would hold them


class LookUse(TypedDict):
    fonts: dict[str, str]  # by each key that this side follows, the font that it has now
    used: list[str]  # the other keys that change it
    colors: list[ColorGroup]
    hideable: list[str]  # the fields that `look.hide` takes off it
    places: list[tuple[str, str]]  # each field that `look.places` can move, and where it is now


class _Side:
    """Draws one side of a card with a look that differs from the deck's."""

    def __init__(self, renderer: CardRenderer, card: Card, back: bool) -> None:
        self._renderer, self._card = renderer, copy(card)
        self._card.same_size = ()  # or each trial would draw every card of its type
        self._named = (card.back if back else None) or front_of(card)
        self._size = card.size.mirrored if back else card.size
        self._plain = self._fingerprint({})

    def _with(self, changes: Mapping[str, str]) -> CardRenderer:
        deck = copy(self._renderer.deck)
        deck.look = {**deck.look, **{key: Named(value, deck.place) for key, value in changes.items()}}
        return CardRenderer(deck, self._renderer.resources)

    def _fingerprint(self, changes: Mapping[str, str]) -> str:
        return fingerprint(self._with(changes).render(self._named, self._size, self._card).face)

    def differs(self, changes: Mapping[str, str]) -> bool:
        return self._fingerprint(changes) != self._plain

    def texts(self, changes: Mapping[str, str]) -> list[tuple[DrawnLayer, str]]:
        """Return the texts that print something, each with its font."""
        renderer = self._with(changes)
        layers = renderer.inspect(self._named, self._size, self._card).layers
        texts = [each for each in layers if each.layer.kind == "text" and each.marks]
        return [(each, each.keys.get("font") or renderer.look.font) for each in texts]


def _fonts(side: _Side) -> dict[str, str]:
    keys = {font: key for key, font in _ODD_FONTS.items()}
    follows = {drawn.layer: keys.get(font) for drawn, font in side.texts(_ODD_FONTS)}
    # Where a look has two fonts for one key, that of the largest type is named.
    by_size = sorted(side.texts({}), key=lambda text: text[0].keys.get("size", 0))
    return {key: font for drawn, font in by_size if (key := follows.get(drawn.layer))}


def _color_groups(side: _Side, deck: Deck, card: Card) -> list[ColorGroup]:
    """Where one value of a field has a colour of its own, all of that field's values are offered."""
    trials: list[tuple[list[str], ColorGroup]] = [
        ([card.type], {"label": "Type", "names": deck.types}),
        ([card.pile], {"label": "Pile", "names": deck.piles}),
    ]
    numbers = [name for name, value in card.fields.items() if as_number(value) is not None]
    for name, value in card.fields.items():
        if isinstance(value, Cost):
            trials.append((list(value.symbols), {"label": "Pip", "names": [p for p in deck.pips if p != "number"]}))
        elif name not in (*_ALWAYS_PLACED, *numbers) and isinstance(value, str) and len(value) <= _LONGEST_NAME:
            values = [as_text(each.fields[name]) for each in deck.cards if is_filled(each.fields.get(name))]
            trials.append(([value], {"label": deck.labels.get(name, name), "names": list(dict.fromkeys(values))}))
    trials.append((numbers, {"label": "Statistic", "names": numbers}))
    return [
        {"label": group["label"], "names": group["names"][:_MOST_COLORS]}
        for names, group in trials[:_MOST_TRIED]
        if any(names) and side.differs({f"colors.{name}": _ODD_COLOR for name in names})
    ]


def _places(renderer: CardRenderer, side: RenderedFace, card: Card) -> list[tuple[str, str]]:
    if not side.template or ARRANGED not in side.reads.values:
        return []
    plan = renderer.planner.plan(card, frozenset(side.template.added_fields))
    return sorted((name, place) for name, place in plan.places.items() if name not in ("title", "text"))


def look_use(live: LiveDeck, key: str, back: str = "") -> LookUse:
    renderer, card = live.project.renderer, card_for(live, key)
    side = _Side(renderer, card, bool(back))
    others = [name for name, value in card.fields.items() if name not in _ALWAYS_PLACED and is_filled(value)]
    return {
        "fonts": _fonts(side),
        "used": [name for name, value in _ODD_VALUES.items() if side.differs({name: value})],
        "colors": _color_groups(side, renderer.deck, card),
        "hideable": [name for name in others[:_MOST_TRIED] if side.differs({"hide.trial": name})],
        "places": _places(renderer, (renderer.back(card) if back else None) or renderer.front(card), card),
    }


QUERIES = (look_use,)
