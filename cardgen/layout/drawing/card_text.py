"""What a deck's own keys do to a text layer: its replacements and keywords, hyphenation, and one size for a type."""

from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path

from cardgen.core.problems import Mistake
from cardgen.deck.keys.text_keys import NOT_RULES
from cardgen.deck.model import Card, Deck
from cardgen.deck.wording.pips import Cost
from cardgen.expressions.formula import Read
from cardgen.expressions.loose_markers import LooseText, call_with_twins, with_loose_escaped
from cardgen.layout.cache import LayerCache
from cardgen.layout.items import Item
from cardgen.layout.notes import Drawn, PlacedText
from cardgen.layout.template.model import Template, TemplateError, Value
from cardgen.text.dialect import Dialect, escapable_in

TYPED = "typed text"  # among a text layer's keys, for messages; no template can write it
OWN_SIZE = "own size"  # likewise: its `size`, where `same_size` has put another in its place

# A text layer, by where it was typed, so that templates which extend one parent share it.
LayerId = tuple[Path, int, int]
LayerSize = tuple[LayerId, float]
Sizes = Mapping[LayerId, float]


class CostText(str):
    """A cost as its row of pips, which remembers how it was typed for a layer that has none."""

    typed: str

    @classmethod
    def of(cls, cost: Cost) -> "CostText":
        text = cls(cost.row)
        text.typed = str(cost)
        return text


def _id_of(text: Value) -> LayerId:
    return text.place.source.path, text.place.line, text.place.column


def sizes_in(drawn: Iterable[Drawn]) -> list[LayerSize]:
    return [(_id_of(note.value), note.runs[0].size) for note in drawn if type(note) is PlacedText and note.runs]


def smallest_sizes(found: Iterable[LayerSize]) -> Sizes:
    """Return the least type size that each text layer came to."""
    sizes: dict[LayerId, float] = {}
    for layer, size in found:
        sizes[layer] = min(size, sizes.get(layer, size))
    return sizes


class CardTexts:
    def __init__(self, deck: Deck, dialect: Dialect | None) -> None:
        self._escapable = escapable_in(dialect)
        self._wording = None
        if deck.replace or deck.keywords:
            from cardgen.deck.wording.expansion import Wording

            self._wording = Wording(deck)
        self._hyphenate = deck.hyphenate
        self._same_size = {name for card in deck.cards for name in card.same_size}
        self._is_on = bool(self._wording or self._hyphenate or self._same_size)
        self.sizes: Sizes = {}  # those of the type of the card that is being drawn
        # What any text may come to read, whatever its template says.
        self.reads: frozenset[Read] = self._wording.reads if self._wording else frozenset()
        self.reads_card = any(name == "card" for name, _ in self.reads)

    def finished(self, item: Item, cache: LayerCache, templates: Iterable[Template]) -> Item:
        """Return a text layer's item as it is to be set, on a card that these templates draw. Raises TemplateError."""
        if item.keys.get("pips") is False and isinstance(cost := item.keys.get("text"), CostText):
            item = item._replace(keys=item.keys | {"text": cost.typed})
        if "text" not in item.keys or not (self._is_on or type(item.keys["text"]) is LooseText):
            return item
        keys, value = item.keys.copy(), item.layer.values["text"]
        text, fields = keys["text"], {field for name, field in value.reads if name == "card" and field}
        is_rules = not fields or not fields <= NOT_RULES
        if self._hyphenate and (is_rules or fields == {"flavor"}):
            keys.setdefault("hyphenate", True)
        if self._wording and self._wording.applies_to(text):
            card = _card(item, cache)
            # A title that reaches the layer through one of the template's own names is a title still.
            is_rules &= bool(fields) or not card or text not in (card.title, card.type)
            keywords = keys.get("keywords", is_rules)
            reminders = keys.get("keywords", value.varies)
            try:
                keys["text"] = call_with_twins(self._wording.card_text, text, card, keywords, reminders)
            except Mistake as mistake:
                raise TemplateError(mistake, value) from None
        keys["text"] = with_loose_escaped(keys["text"], self._escapable)
        if keys["text"] != text:
            keys[TYPED] = text
        if self._same_size:
            fields.update(_renamed_fields(value, [item.layer.names, *(template.vars for template in templates)]))
        matches = fields & self._same_size and (card := _card(item, cache)) and fields.intersection(card.same_size)
        if matches and (size := self.sizes.get(_id_of(value))):
            keys[OWN_SIZE] = keys.get("size")
            keys["size"] = keys["min_size"] = size
        return item._replace(keys=keys)


def _renamed_fields(text: Value, names: list[dict[str, Value]]) -> Iterator[str]:
    """Yield the fields that a text reads under a template's own names, as in `title: "{{ card.title }}"`."""
    for name, _ in text.reads:
        meant = next((each[name] for each in names if name in each), None)
        if meant and len(meant.reads) == 1:
            yield from (field for source, field in meant.reads if source == "card" and field)


def _card(item: Item, cache: LayerCache) -> Card | None:
    card = cache.named(item.scope, "card")
    return card if isinstance(card, Card) else None
