"""Where a value is in the bytes of its file as they were saved, and the keys that lead to it."""

import codecs
import re
import unicodedata
from bisect import bisect_right
from collections.abc import Iterator
from functools import cached_property
from itertools import accumulate

from cardgen.core.problems import Place, Source
from cardgen.sources.nodes import Node

KeyPath = tuple[str | int, ...]  # keys of mappings and indexes of lists, from a file's top

LINE_END = re.compile(r"\r\r\n|\r\n|\r|\n")


class SavedText:
    """A file's text with its line ends and accents as they were saved, beside the text that was parsed."""

    def __init__(self, source: Source) -> None:
        self.source = source
        self.codec = source.encoding.removesuffix("-sig")
        if self.codec in ("utf-16", "utf-32"):
            self.codec += "-le" if source.data.startswith(codecs.BOM_LE) else "-be"
        whole = source.data.decode(self.codec)
        self.text = whole.lstrip("\ufeff").rstrip("\x1a")
        self.mark, self._after = (
            whole[: len(whole) - len(whole.lstrip("\ufeff"))],
            whole[len(whole.rstrip("\x1a")) :],
        )
        self.line_end = found[0] if (found := LINE_END.search(self.text)) else "\n"

    def encode(self, text: str) -> bytes:
        """Return the bytes of a file like this one that holds other text."""
        return (self.mark + text + self._after).encode(self.codec)

    @cached_property
    def _starts(self) -> list[int]:
        return list(accumulate([len(line) + 1 for line in self.source.lines], initial=0))

    @cached_property
    def _saved_starts(self) -> list[int]:
        return [0, *(found.end() for found in LINE_END.finditer(self.text))]

    @cached_property
    def _yaml_starts(self) -> list[int]:
        text = self.source.text
        if "\u2028" not in text and "\u2029" not in text:
            return self._starts
        return [0, *(found.end() for found in re.finditer("[\n\u2028\u2029]", text))]  # lines as the parser counts

    def offset(self, line: int, column: int) -> int:
        """Return the index in the parsed text of a line and column of YAML."""
        starts = self._yaml_starts
        return min(starts[min(max(line, 1), len(starts)) - 1] + max(column, 1) - 1, len(self.source.text))

    def span(self, node: Node) -> tuple[int, int]:
        """Return a value's start and end in the parsed text, with its quotes, anchor or brackets."""
        place = node.alias or node.place
        if place.cell:
            start = self._starts[place.line - 1] + place.column - 1
            return start, start + place.length
        return self.offset(place.line, place.column), self.offset(*node.end)

    def saved_offset(self, offset: int) -> int:
        """Turn an index in the parsed text into one in the saved text."""
        if self.text == self.source.text:
            return offset
        line = bisect_right(self._starts, offset) - 1
        before, start = self.source.text[self._starts[line] : offset], self._saved_starts[line]
        ends = range(start, start + 4 * len(before) + 1) if not self.text.startswith(before, start) else ()
        same = (end for end in ends if unicodedata.normalize("NFC", self.text[start:end]) == before)
        return next(same, start + len(before))


def byte_span(source: Source, node: Node) -> tuple[int, int]:
    """Return a value's start and end in its file's bytes. `source` is that file as it was last read."""
    saved = SavedText(source)
    start, end = (
        len((saved.mark + saved.text[: saved.saved_offset(at)]).encode(saved.codec)) for at in saved.span(node)
    )
    return start, end


def key_path(top: Node, place: Place) -> KeyPath | None:
    """Return the way from a file's top to the outermost value that starts at a place, going through no alias."""
    spot, node, path = place[1:3], top, list[str | int]()
    while before := [each for each in written_in(node) if not each[1].alias and each[1].place[1:3] <= spot]:
        key, node = max(before, key=lambda each: each[1].place[1:3])
        path.append(key)
        if node.place[1:3] == spot:
            return tuple(path)
    return () if top.place[1:3] == spot else None


def written_in(node: Node) -> Iterator[tuple[str | int, Node]]:
    """Yield a list's items, or the entries of a mapping but for those that `<<` merged into it."""
    if isinstance(node.value, list):
        yield from enumerate(node.value)
    elif isinstance(node.value, dict):
        start = node.place[1:3]
        yield from ((key, each) for key, each in node.value.items() if (each.key_place or each.place)[1:3] >= start)
