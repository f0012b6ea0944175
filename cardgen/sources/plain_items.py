"""The items of a long YAML list that are only lines of `key: text`, read in half the time that the parser takes.

The parser still reads the first of each run of them, and all the rest of the file, so it alone decides what is a list
and what is a mistake.
"""

import re
import sys

from cardgen.core.problems import Place, Problem, Source
from cardgen.core.progress import tracked
from cardgen.sources import limits
from cardgen.sources.nodes import Node, inside
from cardgen.sources.yaml_reader import parse_yaml

_UNSEEN = r"\0-\x1f\x7f-\x9f\ufeff\ufffe\uffff"
_TEXT = rf"""\w[^{_UNSEEN}:#]*+(?<! )|"[^{_UNSEEN}"\\]++"|'[^{_UNSEEN}']++'"""
_ENTRY = rf"[A-Za-z]\w{{0,60}}: (?:{_TEXT})\n"
# The next item's dash shows that nothing more belongs to this one.
_ITEM = re.compile(rf"^( *+)- {_ENTRY}(?:\1  {_ENTRY}){{0,100}}(?=\1- )", re.MULTILINE)
_new = tuple.__new__  # several times quicker than calling a NamedTuple

_Start = tuple[int, int]  # an item's line and column


def parse_with_plain_items(source: Source) -> Node | None:
    """Return what `parse_yaml` would, or None if the file has problems or is not mostly such items.

    It must have no anchors, and no line ends but the usual one.
    """
    # A file that could pass the limit is left to the parser, which stops there.
    spare_values = limits.MOST_TYPED - 2 * len(source.lines) - len(source.text) // limits.LONG_TEXT
    if spare_values < 0:
        return None
    rest, skipped = _without_plain_items(source.text)
    if len(rest) > min(spare_values, len(source.text) / 2):
        return None
    problems: list[Problem] = []
    top = parse_yaml(source, problems, rest)
    if problems or not top:
        return None
    following: dict[_Start, list[Node]] = {}
    for first, lines in tracked(skipped, f"Reading {source.path.name}", len(skipped)):
        item = _item(source, lines, first[1])
        if len(inside(item)) < len(lines):  # a key appears twice
            return None
        following.setdefault(first, []).append(item)
    _put_back(top, following)
    return None if following else top  # any that are left only looked like items, as in a block of text


def _without_plain_items(text: str) -> tuple[str, list[tuple[_Start, range]]]:
    """Return the text with blank lines in their place; and for each, the start of its run and its own lines."""
    kept, skipped = [], []
    first: _Start | None = None
    at, line = 0, 1
    for found in _ITEM.finditer(text):
        between, count = text[at : found.start()], found[0].count("\n")
        line += between.count("\n")
        if between or not first:
            first = line, len(found[1]) + 3
            kept += [between, found[0]]
        else:
            kept.append("\n" * count)
            skipped.append((first, range(line, line + count)))
        at, line = found.end(), line + count
    return "".join([*kept, text[at:]]), skipped


def _item(source: Source, lines: range, column: int) -> Node:
    entries, total = {}, 1
    for line in lines:
        name, _, typed = source.lines[line - 1][column - 1 :].partition(": ")
        is_quoted, start = typed[0] in "\"'", column + len(name) + 2
        text = typed[1:-1] if is_quoted else typed
        place = _new(Place, (source, line, start, len(typed), ""))
        key_place = _new(Place, (source, line, column, len(name), ""))
        size, end = limits.weight(text), (line, start + len(typed))
        entries[sys.intern(name)] = Node(text, place, key_place, is_quoted, size, None, end)
        total += size
    return Node(entries, Place(source, lines[0], column), size=total, end=end)


def _put_back(node: Node, following: dict[_Start, list[Node]]) -> int:
    """Move the items from `following` into their lists, and return how much the node has grown."""
    grown = sum(_put_back(entry, following) for entry in inside(node).values())
    if isinstance(node.value, list):
        items = []
        for item in node.value:
            more = following.pop((item.place.line, item.place.column), [])
            grown += _put_back(item, following) + sum(each.size for each in more)
            items += [item, *more]
        node.value = items
    node.size += grown
    return grown
