"""Changing a YAML or JSON file. The new text is read back, and refused unless it holds exactly what was meant."""

from collections.abc import Iterable
from functools import reduce
from pathlib import Path
from typing import Any

from cardgen.core.pauses import with_pauses
from cardgen.core.problems import Mistake, Problem, display_path
from cardgen.core.surface import terminal
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import (
    Alias,
    Change,
    Duplicate,
    Insert,
    Move,
    Remove,
    Rename,
    Set,
    as_data,
    as_read,
    changed,
    data_of,
    encoded,
    refused,
)
from cardgen.sources.editing.spelling import Spelling
from cardgen.sources.editing.splices import Splice, Splicer
from cardgen.sources.nodes import Node
from cardgen.sources.parse_cache import ParseCache
from cardgen.sources.spans import KeyPath, SavedText, written_in


def edit_document(
    data: bytes, path: Path, changes: Iterable[Change], encoding: str = "", cache: ParseCache | None = None
) -> bytes:
    """Return a file's bytes after the changes, made in order. Raises Mistake if any can't be made.

    With the cache that the deck was read with, only the items that change are parsed.
    """
    document, waiting = _Document(data, path, encoding, cache or ParseCache()), list(changes)
    if document.top is None:
        hint = "mend it in a text editor" + terminal("; cardgen check says where")
        raise refused(f"{display_path(path)} can't be edited while it is not valid YAML", hint)
    while waiting:
        together, waiting = _independent(waiting, document)
        document = document.after(together)
    return document.saved.source.data


def _independent(changes: list[Change], document: "_Document") -> tuple[list[Change], list[Change]]:
    """Split off changes that can be made in one reading, so that a thousand cards don't take a thousand."""
    first = changes[0]
    if _item_of(first):
        taken: dict[KeyPath, Change] = {}
        later: list[Change] = []
        for number, change in enumerate(changes):
            if not (item := _item_of(change)):
                return list(taken.values()), later + changes[number:]
            if item in taken:
                later.append(change)
            else:
                taken[item] = change
        return list(taken.values()), later
    count = 1
    if isinstance(first, Duplicate):
        # An item's copy moves only the items after it.
        while count < len(changes) and _is_earlier_duplicate(changes[count], changes[count - 1]):
            count += 1
    if isinstance(first, Remove) and first.path and isinstance(index := first.path[-1], int):
        # The first and last items of a list take its brackets and commas with them, so each goes alone.
        for change in changes[1:]:
            if not isinstance(change, Remove) or change.path[:-1] != first.path[:-1]:
                break
            if not isinstance(lower := change.path[-1], int) or not 0 < lower < index:
                break
            count, index = count + 1, lower
        if count > 1 and not document.find((*first.path[:-1], int(first.path[-1]) + 1)):
            return changes[1:count], [Remove((*first.path[:-1], int(first.path[-1]) - count + 1)), *changes[count:]]
    return changes[:count], changes[count:]


def _is_earlier_duplicate(change: Change, last: Change) -> bool:
    is_in_same_list = isinstance(change, Duplicate) and change.path[:-1] == last.path[:-1]
    return is_in_same_list and int(change.path[-1]) < int(last.path[-1])


def _item_of(change: Change) -> KeyPath:
    """Return the list's item that a change lies within, if it does."""
    inner = change.path if isinstance(change, Set | Insert) else change.path[:-1]
    return next((inner[: depth + 1] for depth, key in enumerate(inner) if isinstance(key, int)), ())


class _Document:
    def __init__(self, data: bytes, path: Path, encoding: str, cache: ParseCache) -> None:
        self.path, self.encoding, self.cache = path, encoding, cache
        self.is_json = path.suffix.lower() == ".json"
        source = decode(data, path, encoding)
        self.saved = SavedText(source)
        self.top, problems = cache.parse(source)
        self.errors: list[Problem] = [problem for problem in problems if problem.severity == "error"]

    def after(self, changes: list[Change]) -> "_Document":
        made = [each for change in changes if (each := self._in_place(change))]
        if len(changes) > 1 and len({_item_of(each) or each.path for each in made}) < len(made):
            # They all lead into one alias, which the first will write out.
            return self.after(changes[:1]).after(changes[1:])
        items: dict[Node, Any] = {}  # those that a change leaves alone are the same Nodes afterwards
        meant = reduce(changed, made, self._written(self.top, items))
        reason = "it would change something else as well"
        for blocks in (True, False):
            splicer = Splicer(self.saved, Spelling(self.saved.codec, self.is_json, blocks))
            splices = [splice for change in made for splice in self._splices(splicer, change)]
            new = _Document(self._spliced(splices), self.path, self.encoding, self.cache)
            if new.top is None or len(new.errors) > len(self.errors):
                is_anchor = any("alias" in error.message or "&" in error.message for error in new.errors)
                reason = "an alias (*name) further down repeats this value" if is_anchor else reason
            elif _same(new._written(new.top, items), meant):
                return new
        raise refused(f"this change to {display_path(self.path)} can't be made, because {reason}")

    def find(self, path: KeyPath) -> Node | None:
        node = self.top
        for key in path:
            node = _child(node, key)
        return node

    def _in_place(self, change: Change) -> Change | None:
        """Return the change as one to text that is written where its path leads, or None if it changes nothing."""
        path, node = change.path, self.find(change.path)
        if isinstance(change, Set) and node and data_of(node) == as_data(change.value):
            return None
        if (isinstance(change, Remove) and not node) or (isinstance(change, Insert) and not change.values):
            return None
        if isinstance(change, Rename) and node and as_read(change.name) == path[-1]:
            return None
        self._check(change, node)
        parent = self.top
        for depth, key in enumerate(path):
            child, here, rest = _child(parent, key), path[: depth + 1], path[depth + 1 :]
            merged = child and parent and isinstance(key, str) and key not in dict(written_in(parent))
            if not rest and not isinstance(change, Insert):
                if merged and isinstance(change, Rename):
                    raise refused(f'"{key}" is merged in with <<', "rename it where it is written")
                if merged and isinstance(change, Remove):
                    return Set(here, None)
            elif not child or child.value is None or child.alias or merged:
                value = changed(child and data_of(child), change._replace(path=rest), flags=True)
                if child and child.alias and isinstance(change, Set) and isinstance(value, dict) and not merged:
                    value = {"<<": self._written(child, {}), rest[0]: value[rest[0]]}
                return self._in_place(Set(here, value))
            parent = child
        return self._whole(change, node)

    def _whole(self, change: Change, node: Node | None) -> Change:
        """Filling an empty collection or emptying one changes how it is written."""
        if isinstance(change, Set) and isinstance(change.path[-1] if change.path else "", int) and change.value is None:
            return change._replace(value="")
        holder = change.path if isinstance(change, Insert) else change.path[:-1]
        parent = self.find(holder)
        if parent and not parent.value and (change.path or isinstance(change, Insert)):
            return Set(holder, changed(None, change._replace(path=change.path[len(holder) :]), flags=True))
        splicer = Splicer(self.saved, Spelling(self.saved.codec))
        if isinstance(change, Remove) and parent and node and splicer.is_alone(parent, node):
            return Set(holder, [] if isinstance(parent.value, list) else {})
        return change

    def _check(self, change: Change, node: Node | None) -> None:
        path, parent, fits = change.path, self.top, True
        for key in path:
            holds = parent.value if parent else None
            parent = _child(parent, key)
            fits &= bool(parent) if isinstance(key, int) else isinstance(holds, dict | None)
        if isinstance(change, Insert):
            items = node.value if node and node.value is not None else []
            fits &= isinstance(items, list) and 0 <= (change.before or 0) <= len(items)
        elif not isinstance(change, Set):
            fits &= bool(node and path)
            if fits and isinstance(change, Rename | Move | Duplicate):
                fits = isinstance(path[-1], str if isinstance(change, Rename) else int)
        if not fits or (isinstance(change, Move) and not self.find((*path[:-1], change.to))):
            message = f"{display_path(self.path)} has no place for this change at {'.'.join(map(str, path))}"
            raise Mistake(message, "look at the file as it is, and try again", code="edit-refused")
        if isinstance(change, Rename) and self.find((*path[:-1], as_read(change.name))):
            raise refused(f'there is a "{change.name}" here already', "choose another name")

    def _splices(self, splicer: Splicer, change: Change) -> list[Splice]:
        node, parent = self.find(change.path), self.find(change.path[:-1]) if change.path else None
        if isinstance(change, Set):
            key = change.path[-1] if change.path else 0
            if parent and isinstance(key, str) and key not in dict(written_in(parent)):
                return splicer.add(parent, {key: change.value})
        assert node
        if isinstance(change, Set):
            return splicer.set(parent, node, change.value)
        if isinstance(change, Insert):
            return splicer.add(node, ["" if item is None else item for item in change.values], change.before)
        if isinstance(change, Rename):
            return splicer.rename(node, change.name)
        assert parent
        if isinstance(change, Move):
            return splicer.move(parent, int(change.path[-1]), change.to)
        return splicer.duplicate(parent, node) if isinstance(change, Duplicate) else splicer.remove(parent, node)

    def _spliced(self, splices: list[Splice]) -> bytes:
        saved, parts, done = self.saved, [], 0
        pieces: list[str | slice] = []
        for splice in sorted(splices, key=lambda each: each[:2]):
            pieces += [slice(done, max(done, splice.start)), *splice.pieces]
            done = splice.end
        for piece in (*pieces, slice(done, len(saved.source.text))):
            if isinstance(piece, str):
                parts.append(piece.replace("\n", saved.line_end))
            else:
                parts.append(saved.text[saved.saved_offset(piece.start) : saved.saved_offset(piece.stop)])
        return encoded(saved, "".join(parts))

    def _written(self, node: Node | None, items: dict[Node, Any]) -> Any:
        """Return the data with aliases as they are typed and without what merges bring, since those follow it."""
        if node is None:
            return None
        if node.alias:
            return Alias(self.saved.source.text[slice(*self.saved.span(node))])
        if isinstance(node.value, list):
            items |= {item: self._written(item, items) for item in with_pauses(node.value) if item not in items}
            return [items[item] for item in node.value]
        if isinstance(node.value, dict):
            return {key: self._written(child, items) for key, child in written_in(node)}
        return None if self.is_json and node.value == "null" and not node.quoted else node.value


def _child(node: Node | None, key: str | int) -> Node | None:
    if node and isinstance(node.value, list) and isinstance(key, int):
        return node.value[key] if 0 <= key < len(node.value) else None
    return node.value.get(key) if node and isinstance(node.value, dict) and isinstance(key, str) else None


def _same(found: Any, meant: Any) -> bool:
    """A block of text at a file's end gains a last line break once something follows it, which doesn't print."""
    if found == meant:
        return True
    if isinstance(found, dict) and isinstance(meant, dict):
        return found.keys() == meant.keys() and all(_same(found[key], meant[key]) for key in found)
    if isinstance(found, list) and isinstance(meant, list):
        return len(found) == len(meant) and all(map(_same, found, meant))
    return isinstance(found, str) and isinstance(meant, str) and found.rstrip("\n") == meant.rstrip("\n")
