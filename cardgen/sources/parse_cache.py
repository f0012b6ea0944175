"""Parsed YAML files, kept between readings of a deck. Of a long list, only the items that changed are parsed again."""

import re
from bisect import bisect_right
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple

from cardgen.core.pauses import with_pauses
from cardgen.core.problems import Place, Problem, Source
from cardgen.sources import limits
from cardgen.sources.nodes import Node
from cardgen.sources.yaml_reader import parse_yaml

_DASH = re.compile(r" *- +(?=\S)")
# An anchor ties an item to others. The rest would mean something else in a part than in the whole file.
_ANCHOR = re.compile(r"&(?<![^\s\[{,:?]&)[\w-]")
_NOT_ALONE = re.compile(r"^(?:---|\.\.\.|%)", re.MULTILINE)
_OTHER_LINE_ENDS = "\u2028", "\u2029"
# An item that is kept holds on to the text that it was read from, so now and then all are read afresh.
_MOST_REVISIONS = 40


class _Parsed(NamedTuple):
    source: Source
    top: Node | None
    problems: list[Problem]
    revisions: int = 0


class ParseCache:
    def __init__(self) -> None:
        self._files: dict[Path, _Parsed] = {}

    def parse(self, source: Source) -> tuple[Node | None, list[Problem]]:
        """Return the top node, or None, and the problems. Items that keep their text and lines keep their Nodes."""
        old = self._files.get(source.path)
        if old and (old.source.data, old.source.text, old.source.guessed) == (source.data, source.text, source.guessed):
            return old.top, old.problems
        if old and (top := _Revision(old, source).top()):
            new = _Parsed(source, top, [], old.revisions + 1)
        else:
            problems: list[Problem] = []
            new = _Parsed(source, parse_yaml(source, problems), problems)
        self._files[source.path] = new
        return new.top, new.problems


class _Revision:
    """A file's new tree, made from the old one where the change lies within the items of one block list."""

    def __init__(self, old: _Parsed, source: Source) -> None:
        self.old, self.source = old, source
        before, after = old.source.lines, source.lines
        most = min(len(before), len(after))
        same_start = next((count for count in with_pauses(range(most)) if before[count] != after[count]), most)
        rest = most - same_start
        same_end = next((count for count in with_pauses(range(rest)) if before[-1 - count] != after[-1 - count]), rest)
        self.first, self.last = same_start + 1, len(before) - same_end  # of the old lines that changed
        self.growth = len(after) - len(before)

    def top(self) -> Node | None:
        old, text = self.old, self.old.source.text
        if not old.top or old.problems or old.revisions >= _MOST_REVISIONS or _ANCHOR.search(text):
            return None
        if any(mark in each for mark in _OTHER_LINE_ENDS for each in (text, self.source.text)):
            return None
        top = self._revised(old.top, len(old.source.lines) + 1, 0)
        return top if top and top.size <= limits.MOST_TYPED else None

    def _revised(self, node: Node, stop: int, depth: int) -> Node | None:
        """`stop` is the line of whatever follows the node."""
        if self.old.source.lines[node.place.line - 1][node.place.column - 1 :].startswith(("[", "{", "!")):
            return None
        value: list[Node] | dict[str, Node]
        if isinstance(node.value, list):
            if not (value := self._items(node.value, stop, depth)):
                return None
            children = value
        elif isinstance(node.value, dict) and node.value:
            keys, children = list(node.value), list(node.value.values())
            lines = [(child.key_place or child.place).line for child in children]
            at = bisect_right(lines, self.first) - 1
            if at < 0 or "<<" in self.old.source.text:
                return None
            if not (child := self._revised(children[at], [*lines, stop][at + 1], depth + 1)):
                return None
            children = [*children[:at], child, *map(self._moved, children[at + 1 :])]
            value = dict(zip(keys, children, strict=True))
        else:
            return None
        place, size = node.place._replace(source=self.source), 1 + sum([child.size for child in children])
        return replace(node, value=value, place=place, size=size, end=children[-1].end)

    def _items(self, items: list[Node], stop: int, depth: int) -> list[Node]:
        before, after = self.old.source.lines, self.source.lines
        lines = [*(item.place.line for item in items), stop]
        first = min(bisect_right(lines, self.first), len(items)) - 1
        last = max(bisect_right(lines, self.last), first + 1)  # the item after those that changed
        if first < 0 or last > len(items) or self.first > stop or lines[first] > len(after):
            return []
        bounds = [items[first], *items[last : last + 1]]
        dashes = [_DASH.match(before[item.place.line - 1]) for item in bounds]
        if not all(dash and dash.end() == item.place.column - 1 for dash, item in zip(dashes, bounds, strict=True)):
            return []
        indent = before[lines[first] - 1].index("-")
        start, end = lines[first] - 1, lines[last] - 1 + self.growth
        part = "\n".join(after[start:end]) + "\n" * (end < len(after))
        if not part.startswith(" " * indent + "- ") or _ANCHOR.search(part) or _NOT_ALONE.search(part):
            return []
        problems: list[Problem] = []
        new = parse_yaml(self.source, problems, "\n" * start + part, depth)
        if problems or not new or not isinstance(new.value, list):
            return []
        return [*items[:first], *new.value, *map(self._moved, items[last:])]

    def _moved(self, node: Node) -> Node:
        if not (growth := self.growth):
            return node
        value, place, key, (line, column) = node.value, node.place, node.key_place, node.end
        if type(value) is dict:
            value = {name: self._moved(child) for name, child in value.items()}
        elif type(value) is list:
            value = [self._moved(child) for child in value]
        place = tuple.__new__(Place, (self.source, place[1] + growth, place[2], place[3], ""))
        key = key and tuple.__new__(Place, (self.source, key[1] + growth, key[2], key[3], ""))
        return Node(value, place, key, node.quoted, node.size, None, (line + growth, column))
