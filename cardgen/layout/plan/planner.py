"""A deck's plans, each made when it is first asked for. Every language has those of the first."""

from functools import cached_property
from heapq import nlargest
from typing import NamedTuple

from cardgen.core.sizes import Size
from cardgen.deck.model import Card, Deck
from cardgen.expressions import as_text
from cardgen.layout.plan import vocabulary
from cardgen.layout.plan.places import Column, Values, column_of, places_of, values_of
from cardgen.layout.plan.plan import Plan, plan_of
from cardgen.layout.plan.sorts import Sort, holds_numbers, holds_only_lists, holds_only_ranks, sort_of
from cardgen.layout.scope.look import Look

_PRINTED_BY_NAME = ("title", "text", "art", "type", "flavor")
_MOST_GROUPS = 12
_WORDIEST = 8  # the cards of a type that are measured
_FEWEST_ALIKE = 4  # types


class Groups(NamedTuple):
    """The field that sorts cards into suits or factions, and its values in the order of the list."""

    name: str = ""
    values: tuple[str, ...] = ()
    is_suit: bool = False


def _length(card: Card) -> int:
    return sum(len(value) for value in card.fields.values() if isinstance(value, str | list))


class Planner:
    def __init__(self, deck: Deck, look: Look) -> None:
        self._deck, self._look = deck, look
        self._labels = dict(deck.original.labels)
        self._plans: dict[tuple[str, Size, frozenset[str]], Plan] = {}
        self._sorts: dict[str, Sort] = {}

    @cached_property
    def _values(self) -> Values:
        return values_of(self._deck.original.cards)

    @cached_property
    def _cards(self) -> dict[str, list[Card]]:
        """The cards that each type is planned for. Many types with much the same numbers share one plan."""
        by_type: dict[str, list[Card]] = {}
        for card in self._deck.cards:
            by_type.setdefault(card.type, []).append(card)
        if len(by_type) < _FEWEST_ALIKE:
            return by_type
        numbers = {name for name in self._values if self._sort(name) == "number"}
        names = {kind: {name for card in cards for name in card.fields} for kind, cards in by_type.items()}
        alike = {kind for kind in by_type if len(names[kind] & numbers) * 2 > len(numbers)}
        with_text = {kind for kind in alike if "text" in names[kind]}
        for kinds in (with_text, alike - with_text):
            if len(kinds) >= _FEWEST_ALIKE:
                shared = [card for card in self._deck.cards if card.type in kinds]
                by_type |= dict.fromkeys(kinds, shared)
        return by_type

    @cached_property
    def _order(self) -> list[str]:
        """A table's columns go first, so that declaring a field, as to give it a label, doesn't move it."""
        tables = [table.columns for table in self._deck.original.tables]
        return [*(name for columns in tables for name in sorted(columns, key=columns.__getitem__)), *self._deck.labels]

    def _sort(self, name: str) -> Sort:
        if name not in self._sorts:
            self._sorts[name] = sort_of(self.label(name), self._values.get(name, []))
        return self._sorts[name]

    def label(self, name: str) -> str:
        return self._labels.get(name, name)

    def caption(self, name: str) -> str:
        """Return a field's label as it prints. A translator's stays as it was typed."""
        if name == "title" and vocabulary.chief_rank(self.label(name)) is None:
            return ""
        label = self._deck.labels.get(name, name)
        return vocabulary.in_words(label) if label == self.label(name) else label

    @cached_property
    def groups(self) -> Groups:
        ranks = {name: vocabulary.group_rank(self.label(name)) for name in self._values if name != "type"}
        for _, name in sorted((rank, name) for name, rank in ranks.items() if rank is not None):
            values = tuple(dict.fromkeys(map(as_text, self._values[name])))
            if len(values) <= _MOST_GROUPS and name not in self._look.unlisted:
                return Groups(name, values, ranks[name] == 0)
        return Groups()

    def _columns(self, own: Values, left_out: frozenset[str]) -> list[Column]:
        """Return the fields that need a place, in the order of the list's columns."""
        framing = ("zoom", "focus") if "art" in own else ()
        skipped = {*_PRINTED_BY_NAME, *framing, *self._look.unlisted, *left_out} - self._placed_otherwise(own)
        names = [name for name in dict.fromkeys([*self._order, *own]) if name in own and name not in skipped]
        return [column_of(name, self.label(name), self.caption(name), own[name], self._sort(name)) for name in names]

    def plan(self, card: Card, left_out: frozenset[str] = frozenset()) -> Plan:
        """`left_out` are the fields that a user's own layers print."""
        cards = self._cards.get(card.type, [card])
        key = cards[0].type, card.size, left_out
        if key not in self._plans:
            self._plans[key] = self._new_plan(cards, card.size, left_out)
        return self._plans[key]

    def _new_plan(self, cards: list[Card], size: Size, left_out: frozenset[str]) -> Plan:
        # A field that only a translation fills needs a place too.
        translated = values_of(card for card in cards if card.original)
        own = translated | values_of(card.original or card for card in cards)
        shown = self._shown_otherwise(own)
        columns = self._columns(own, left_out | shown)
        placed = shown | self._placed_otherwise(own)
        own = {name: values for name, values in own.items() if name not in placed}
        places = places_of(columns, "text" in own, self._look.places)
        wordiest = [card.fields for card in nlargest(_WORDIEST, cards, key=_length)]
        return plan_of(own, wordiest, columns, places, list(self._look.places), size)

    def _placed_otherwise(self, own: Values) -> set[str]:
        """A title may be a rank, and a text a list of words."""
        label, titles, names = self.label("title"), own.get("title", []), set()
        is_called_rank = vocabulary.chief_rank(label) is not None and holds_numbers(label, titles)
        if is_called_rank or ("text" in own and holds_only_ranks(titles)):
            names.add("title")
        if holds_only_lists(own.get("text", [])):
            names.add("text")
        return names

    def _shown_otherwise(self, own: Values) -> set[str]:
        """A suit is in the header, and a colour's code is only seen."""
        colors = [as_text(value).casefold() for value in own.get("color", ())]
        names = {self.groups.name} if self.groups.is_suit else set()
        if all(color.startswith(("#", "rgb", "hsl")) or color in self._look.colors for color in colors):
            names.add("color")
        return names - self._look.places.keys()
