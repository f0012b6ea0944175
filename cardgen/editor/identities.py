"""The keys by which the page knows cards and fields. They last through edits, whoever makes them."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from itertools import count

from cardgen.editor.typed_deck import TypedCard

_SHORTEST_TELLING = 8  # characters of a value that two different cards are unlikely to share


def _all_but_the_title(typed: TypedCard) -> Hashable:
    """A cost and a quantity are too little to tell a new title from a new card.

    A translator's file is left out: it knows the card by an id that may have come from the old title.
    """
    file = typed.card.place.source.path
    beside = {name for name, node in typed.own.items() if node.place.source.path == file} - {"title"}
    values = frozenset((name, text) for name, text in typed.texts.items() if name in beside)
    return (typed.card.type, values) if any(len(text) >= _SHORTEST_TELLING for _, text in values) else None


# The surest sign first. An id comes late, since a column of ids may have been numbered afresh.
_SIGNS: Sequence[Callable[[TypedCard], Hashable]] = (
    lambda typed: (typed.card.id, typed.card.title),
    lambda typed: (typed.card.type, frozenset(typed.texts.items())),
    lambda typed: typed.card.title,
    _all_but_the_title,
    lambda typed: typed.card.id if typed.card.series or "title" not in typed.texts else None,
    lambda typed: typed.card.id if not typed.card.id.isdigit() else None,
)


class CardKeys:
    """The editor's own edits say which card is which. After anybody else's, the cards have to be recognised."""

    def __init__(self) -> None:
        self._unused: Iterator[int] = count(1)

    def new(self) -> int:
        return next(self._unused)

    def give(self, cards: Sequence[TypedCard], earlier: Sequence[TypedCard], known: Mapping[str, int] = {}) -> None:
        """`known` has keys by id. In doubt a card is taken for a new one, so that no edit reaches a wrong card."""
        for typed in cards:
            typed.key = known.get(typed.card.id, 0)
        for sign in _SIGNS:
            taken = {typed.key for typed in cards}
            old = _by_sign([typed for typed in earlier if typed.key not in taken], sign)
            for mark, typed in _by_sign([typed for typed in cards if not typed.key], sign).items():
                typed.key = old[mark].key if mark in old else 0
        for typed in cards:
            typed.key = typed.key or self.new()


def _by_sign(cards: Sequence[TypedCard], sign: Callable[[TypedCard], Hashable]) -> dict[Hashable, TypedCard]:
    """Leave out the cards that share theirs."""
    marks = list(map(sign, cards))
    counts = Counter(marks)
    return {mark: typed for mark, typed in zip(marks, cards, strict=True) if mark is not None and counts[mark] == 1}


class FieldKeys:
    """A field keeps its key through a rename, and its place among the others whatever the cards come to hold."""

    def __init__(self) -> None:
        self._unused: Iterator[int] = count(1)
        self._keys: dict[str, int] = {}  # a former name stays, for an undo may bring it back
        self.names: dict[int, str] = {}  # of the fields that the deck has now
        self._orders: dict[str, list[int]] = {}  # by type

    def rename(self, names: Mapping[str, str]) -> None:
        for old, new in names.items():
            if old in self._keys:
                self._keys[new] = self._keys[old]

    def give(self, names: Sequence[str]) -> dict[str, int]:
        """Return the keys of all the fields that the deck has now."""
        wanted, found = set(names), dict[int, str]()
        for name in [*self.names.values(), *names]:  # a field keeps its key when one of its former names is used again
            if name in wanted:
                wanted.remove(name)
                if name not in self._keys or self._keys[name] in found:
                    self._keys[name] = next(self._unused)
                found[self._keys[name]] = name
        self.names = found
        return {name: key for key, name in found.items()}

    def in_order(self, type_name: str, keys: Sequence[int]) -> list[int]:
        order = self._orders[type_name] = list(dict.fromkeys([*self._orders.get(type_name, ()), *keys]))
        return sorted(keys, key=order.index)
