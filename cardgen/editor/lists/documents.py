"""Cards as the entries of a YAML or JSON file.

Most are regular: an item of a list, whose keys are its fields. Another program's list may instead keep its cards under
their titles, in columns, or in a front and a back. Such a card's values are changed wherever each is written.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.problems import Mistake
from cardgen.deck.cards.origins import address_of, origin_of
from cardgen.deck.model import Deck
from cardgen.editor.gate.intent import as_meant
from cardgen.editor.lists.tables import Values, table_of
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, node_at
from cardgen.editor.values import changes_between
from cardgen.sources.editing.changes import Change, Duplicate, Insert, Remove, Rename, Set, data_of
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath, written_in


class _Spot(NamedTuple):
    path: KeyPath
    is_key: bool  # the card's value is the last key of the path, as a title may be


def irregular_list(file: Path) -> Mistake:
    message = f"{file.name} keeps its cards in a shape that can't take this change"
    return Mistake(message, "make a plain list of it, or edit the file itself", code="list-shape")


def _in_its_file(typed: TypedCard) -> dict[str, Node]:
    """Return the values that the card's own entry gives."""
    file = typed.card.place.source.path
    nodes = {name: node for name, node in typed.own.items() if name != "type" and name not in typed.card.series}
    return {name: node for name, node in nodes.items() if node.place.source.path == file}


def regular_path(deck: Deck, typed: TypedCard) -> KeyPath | None:
    """Return the way to a card's entry, if that is regular."""
    file, path, _ = address_of(deck, typed.card.place)
    if not path or not isinstance(path[-1], int) or not (entry := node_at(deck, file, path)):
        return None
    if not table_of(deck, typed.card.place):
        return path
    nodes = _in_its_file(typed)
    if isinstance(entry.value, str):
        return path if nodes.keys() == {"title"} else None
    places = {child.place[1:3] for child in inside(entry).values()}
    return path if all(node.place[1:3] in places for node in nodes.values()) else None


class Documents:
    """Gathers changes by file, so that a thousand cards take one reading. `apply` makes them."""

    def __init__(self, edit: Transaction) -> None:
        self._edit = edit
        self._changes: defaultdict[Path, list[Change]] = defaultdict(list)
        self._asked: set[tuple[Path, str]] = set()
        self._appended: defaultdict[Path, dict[KeyPath, list[Any]]] = defaultdict(dict)
        self._removed: defaultdict[Path, list[KeyPath]] = defaultdict(list)
        self._duplicated: defaultdict[Path, dict[KeyPath, tuple[TypedCard, Values]]] = defaultdict(dict)
        self._spots: dict[Path, dict[tuple[int, int, bool], KeyPath]] = {}

    def apply(self) -> None:
        for file in {**self._changes, **self._appended, **self._removed, **self._duplicated}:
            appended = [Insert(path, values) for path, values in self._appended[file].items()]
            # Later entries go first, so that the earlier ones keep their numbers.
            removed = [Remove(path) for path in sorted(self._removed[file], key=_order, reverse=True)]
            self._edit.edit(file, [*self._changes[file], *appended, *removed, *self._duplicates(file)])

    def _duplicates(self, file: Path) -> list[Change]:
        """All the entries are repeated before any copy is changed, which takes far fewer readings."""
        paths, above = sorted(self._duplicated[file], key=_order), Counter[KeyPath]()
        changes: list[Change] = [Duplicate(path) for path in reversed(paths)]
        for path in paths:
            above[path[:-1]] += 1
            typed, values = self._duplicated[file][path]
            copy = (*path[:-1], int(path[-1]) + above[path[:-1]])
            changes += self._set_entry(typed, copy, node_at(self._edit.deck, file, path), values)
        return changes

    def change(self, file: Path, change: Change) -> None:
        """Cards that share a default or an anchor ask for the same change, which is made once."""
        if isinstance(change, Insert):
            self._appended[file].setdefault(change.path, []).extend(change.values)
        elif (key := (file, repr(change))) not in self._asked:
            self._asked.add(key)
            self._changes[file].append(change)

    def remove_at(self, file: Path, path: KeyPath) -> None:
        self._removed[file].append(path)

    def _key(self, typed: TypedCard, name: str) -> str:
        """A list from another program has its own word for a field, such as `Name` for the title."""
        deck = self._edit.deck
        if not (table := table_of(deck, typed.card.place)):
            return name
        origin = origin_of(deck, typed.card, name)
        return (origin and origin.key) or as_meant(table).headers.get(name) or name

    def set(self, typed: TypedCard, values: Values) -> None:
        file, deck = typed.card.place.source.path, self._edit.deck
        if path := regular_path(deck, typed):
            self._changes[file] += self._set_entry(typed, path, node_at(deck, file, path), values)
        else:
            # A title that is a key is changed last, since the paths of the others lead through it.
            changes = list(self._set_irregular(typed, values))
            self._changes[file] += sorted(changes, key=lambda change: isinstance(change, Rename))

    def _set_entry(self, typed: TypedCard, path: KeyPath, entry: Node | None, values: Values) -> Iterator[Change]:
        if entry and isinstance(entry.value, str):  # a card that is only its title
            filled = {"title": entry.value} | {name: value for name, value in values.items() if value is not None}
            yield Set(path, filled["title"] if len(filled) == 1 and filled["title"] else filled)
            return
        written = dict(written_in(entry)) if entry else {}
        for name, value in values.items():
            key = self._key(typed, name)
            if value is None:
                yield from [Remove((*path, key))] if key in inside(entry) else []
            elif (node := written.get(key)) and not node.alias:
                yield from changes_between((*path, key), data_of(node), value)
            elif value or name in typed.nodes:
                yield Set((*path, key), value)

    def _set_irregular(self, typed: TypedCard, values: Values) -> Iterator[Change]:
        spots = self._spots_of(typed)
        for name, value in values.items():
            if spot := spots.get(name):
                if spot.is_key and not (value and isinstance(value, str)):
                    raise irregular_list(typed.card.place.source.path)
                yield Rename(spot.path, value) if spot.is_key else Set(spot.path, value or "")
            elif value:
                yield Set((*self._holder(typed, spots), self._key(typed, name)), value)

    def _holder(self, typed: TypedCard, spots: dict[str, _Spot]) -> KeyPath:
        """Return the mapping that takes a value which the card doesn't have yet."""
        file = typed.card.place.source.path
        under_keys = [spot.path for spot in spots.values() if spot.is_key]
        beside_values = [spot.path[:-1] for spot in reversed(spots.values()) if isinstance(spot.path[-1], str)]
        for path in under_keys or beside_values:
            if (node := node_at(self._edit.deck, file, path)) and isinstance(node.value, dict):
                return path
        raise irregular_list(file)

    def _spots_of(self, typed: TypedCard) -> dict[str, _Spot]:
        """Return where each value of an irregular card is written."""
        file = self._edit.irregular_file = typed.card.place.source.path
        if file not in self._spots:
            top = node_at(self._edit.deck, file, ())
            self._spots[file] = dict(_every_spot(top, ())) if top else {}
        found: dict[str, _Spot] = {}
        for name, node in _in_its_file(typed).items():
            # A mapping starts where its first key does, so only a text can be a key.
            for is_key in (True, False) if isinstance(node.value, str) else (False,):
                if path := self._spots[file].get((node.place.line, node.place.column, is_key)):
                    found.setdefault(name, _Spot(path, is_key))
        return found

    def append(self, like: TypedCard, cards: Sequence[Values]) -> None:
        """Add cards at the end of the list that holds another."""
        entries = [{self._key(like, name): value for name, value in each.items()} for each in cards]
        self.change(like.card.place.source.path, Insert(self._require_regular(like)[:-1], entries))

    def remove(self, typed: TypedCard) -> None:
        file = typed.card.place.source.path
        path = regular_path(self._edit.deck, typed)
        for each in [path] if path else self._irregular_entry(typed):
            self.remove_at(file, each)

    def _irregular_entry(self, typed: TypedCard) -> list[KeyPath]:
        """Return all that is to go with an irregular card."""
        spots = list(self._spots_of(typed).values())
        if under_key := next((spot.path for spot in spots if spot.is_key), None):
            is_item = len(under_key) > 1 and isinstance(under_key[-2], int)
            return [under_key[:-1] if is_item else under_key]
        if len({spot.path[-1] for spot in spots}) == 1 and isinstance(spots[0].path[-1], int):  # one of each column
            return [spot.path for spot in spots]
        return [self._edit.path_of(typed.card.place)]

    def duplicate(self, typed: TypedCard, values: Values) -> None:
        """Repeat a card's entry just after itself, with some values changed."""
        self._duplicated[typed.card.place.source.path][self._require_regular(typed)] = typed, values

    def _require_regular(self, typed: TypedCard) -> KeyPath:
        if not (path := regular_path(self._edit.deck, typed)):
            raise irregular_list(typed.card.place.source.path)
        return path

    def key_of_field(self, typed: TypedCard, name: str) -> tuple[Path, KeyPath] | None:
        """Return where a field's name is written for a card, if the card's list has it."""
        deck, file, node = self._edit.deck, typed.card.place.source.path, typed.nodes[name]
        for translator in self._edit.typed_deck.translators if node.place.cell else ():
            if translator.path == node.place.source.path and not translator.table:  # a table with a row for each text
                return translator.path, ("cards", typed.card.id, name.removesuffix(translator.suffix))
        if node is typed.type.defaults.get(name) or node.place.cell:
            return None
        if node.place.source.path != file:  # in a base deck or a translator's file
            return node.place.source.path, self._edit.path_of(node.place)
        if not (path := regular_path(deck, typed)):
            spot = self._spots_of(typed).get(name)
            if spot and spot.is_key:
                raise irregular_list(file)
            return spot and (file, spot.path[:-1] if isinstance(spot.path[-1], int) else spot.path)
        if name in typed.card.series:
            return (file, (*path, "for", name)) if "for" not in typed.nodes else None
        entry, key = node_at(deck, file, path), self._key(typed, name)
        if entry and isinstance(entry.value, str):
            raise Mistake(f"{typed.card.title} is only a title", "the title can't be deleted", code="read-only")
        is_own = entry and key in dict(written_in(entry))
        return file, (*path, key) if is_own else self._edit.path_of(node.place)  # or at the anchor that is merged in


def _every_spot(node: Node, path: KeyPath) -> Iterator[tuple[tuple[int, int, bool], KeyPath]]:
    for key, child in written_in(node):
        if child.key_place:
            yield (child.key_place.line, child.key_place.column, True), (*path, key)
        if not child.alias:
            yield (child.place.line, child.place.column, False), (*path, key)
            yield from _every_spot(child, (*path, key))


def _order(path: KeyPath) -> list[tuple[str, int]]:
    return [("", key) if isinstance(key, int) else (key, 0) for key in path]
