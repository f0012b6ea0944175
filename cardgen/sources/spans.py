"""Where a value is in the bytes of its file as they were saved, and the keys that lead to it."""

import codecs
import re
import unicodedata

from cardgen.core.problems import Place, Source
from cardgen.sources.nodes import Node

KeyPath = tuple[str | int, ...]  # keys of mappings and indexes of lists, from a file's top

_LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")


def saved_text(source: Source) -> tuple[bytes, str, str]:
    """Return a file's byte-order mark, its text with line ends and accents as they were saved, and a codec for it."""
    codec = source.encoding.removesuffix("-sig")
    if codec in ("utf-16", "utf-32"):
        codec += "-le" if source.data.startswith(codecs.BOM_LE) else "-be"
    whole = source.data.decode(codec)
    text = whole.lstrip("\ufeff")
    return whole[: len(whole) - len(text)].encode(codec), text, codec


def byte_span(source: Source, node: Node) -> tuple[int, int]:
    """Return a value's start and end, with its quotes, anchor or brackets. `source` is its file as last read."""
    place = node.alias or node.place
    start = offset_of(source, place.line, place.column)
    end = offset_of(source, *node.end) if node.end[0] and not place.cell else start + place.length
    mark, text, codec = saved_text(source)
    first, last = (len(mark) + len(text[: _saved_offset(source, text, at)].encode(codec)) for at in (start, end))
    return first, last


def offset_of(source: Source, line: int, column: int) -> int:
    """Return the index in `source.text` of a line and column."""
    return min(sum(map(len, source.lines[: line - 1])) + line - 1 + column - 1, len(source.text))


def _saved_offset(source: Source, saved: str, offset: int) -> int:
    line, start = source.text.count("\n", 0, offset), 0
    for _, found in zip(range(line), _LINE_END.finditer(saved), strict=False):
        start = found.end()
    before = source.text[source.text.rfind("\n", 0, offset) + 1 : offset]
    if saved.startswith(before, start):
        return start + len(before)
    ends = range(start, min(len(saved), start + 4 * len(before)) + 1)
    return next((end for end in ends if unicodedata.normalize("NFC", saved[start:end]) == before), start + len(before))


def key_path(top: Node, place: Place) -> KeyPath | None:
    """Return the way from a file's top to the outermost value that starts at a place, going through no alias."""
    spot, node, path = (place.line, place.column), top, list[str | int]()
    while isinstance(node.value, list | dict):
        children = node.value.items() if isinstance(node.value, dict) else enumerate(node.value)
        written = [(key, child) for key, child in children if not child.alias and is_written_in(child, node)]
        holder = next((each for each in reversed(written) if each[1].place[1:3] <= spot), None)
        if holder is None:
            break
        path.append(holder[0])
        node = holder[1]
        if node.place[1:3] == spot:
            return tuple(path)
    return () if top.place[1:3] == spot else None


def is_written_in(child: Node, parent: Node) -> bool:
    """Tell a mapping's own entry from one that `<<` merged into it."""
    place = child.alias or child.place
    return place.source.path == parent.place.source.path and parent.place[1:3] <= place[1:3] <= parent.end
