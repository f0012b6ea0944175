"""The stretches of a YAML or JSON text that a change replaces, and what with."""

import re
from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.sources.editing.spelling import Spelling
from cardgen.sources.nodes import Node
from cardgen.sources.spans import SavedText, written_in

_PROPERTIES = re.compile(r"(?:[&!][^\s,\[\]{}]*[ \t]*)*")  # an anchor or a tag
_ANCHOR = re.compile(r"&[^\s,\[\]{}]+ ?")
_SPACE = re.compile(r"(?:\s+|#.*)*+")
_COMMA = re.compile(r"(?:\s+|#.*)*+,")
_HEADER_COMMENT = re.compile(r"[|>][-+0-9]*([ \t]+#.*)")


class Splice(NamedTuple):
    start: int
    end: int
    pieces: Sequence[str | slice] = ()  # new text, and stretches of the old


class Splicer:
    """Each method takes a collection that is written in place, and not behind an alias."""

    def __init__(self, saved: SavedText, spelling: Spelling) -> None:
        self.saved, self.text, self.spelling = saved, saved.source.text, spelling

    def set(self, parent: Node | None, node: Node, value: Any) -> list[Splice]:
        text, end = self.text, self.saved.span(node)[1]
        if parent is None and node.value is None:
            return [self._first_value(value)]
        start, in_flow = self._content(node), parent is not None and self._is_flow(parent)
        was_flow = bool(node.value) and isinstance(node.value, list | dict) and self._is_flow(node) and not node.alias
        quote = text[start] if node.quoted and not node.alias and text[start] in "\"'" else ""
        quote = quote if node.value else ""  # a cleared value has quotes only because it can't be written without
        rest = text[end : self._line_end(end)].strip()
        if parent is None and not was_flow and not self.spelling.is_json:
            return [Splice(start, end, [self.spelling.block(value, self._column(start) - 2, item=True)[1:]])]
        if parent is None or in_flow or was_flow or rest:
            new = " " + self.spelling.inline(value, in_flow, quote)
        else:
            column, item = self._column(self._content(parent)), isinstance(parent.value, list)
            new = self.spelling.block(value, column, item=item, quote=quote)
        if in_flow and not new.strip():
            return [Splice(start, end)]  # the space stays, or the comma after it would be part of the key
        if node.quoted and not node.alias and (header := _HEADER_COMMENT.match(text, start)):
            first, line_end, others = new.partition("\n")
            new = first + header[1] + line_end + others
        gap = len(text[self._line_start(start) : start]) - len(text[self._line_start(start) : start].rstrip(" \t"))
        if self._begins_line(start) and parent and not in_flow and start < end:
            # The value stands on lines of its own, and any comment between it and its key stays.
            after, (first, line_end, others) = self._after_marker(parent, node), new.partition("\n")
            lines = Splice(self._line_start(start) - 1, end if not rest else self._line_end(end), [line_end + others])
            return [Splice(after, after, [first.rstrip()]), lines]
        if new[:1] == " " and new.strip() and (gap or (start < end and text[start - 1 : start] != "-")):
            return [Splice(start, end, [new[1:]])]
        return [Splice(start - gap, end, [new.rstrip(" ")])]

    def _first_value(self, value: Any) -> Splice:
        new = self.spelling.inline(value) if self.spelling.is_json else self.spelling.block(value, -2, item=True)[1:]
        return Splice(len(self.text), len(self.text), ["\n" * (self.text[-1:] not in ("", "\n")), new, "\n"])

    def add(self, parent: Node, values: Mapping[str, Any] | Sequence[Any], before: int | None = None) -> list[Splice]:
        """Put entries at the end of a mapping, or items into a list."""
        spell, column, flow = self.spelling, self._column(self._content(parent)), self._is_flow(parent)
        children = [child for _, child in written_in(parent)]
        if isinstance(values, Mapping):
            after = [f" {spell.inline(each, True)}" if flow else spell.block(each, column) for each in values.values()]
            new = [f"{spell.key(key)}:{text}" for key, text in zip(values, after, strict=True)]
        elif flow:
            new = [spell.inline(item, True) for item in values]
        else:
            # An item is written like the one beside it: on one line or on several.
            near = children[min(len(children) - 1, len(children) if before is None else before)]
            short = isinstance(near.value, dict) and not near.alias and self._is_flow(near)
            new = [
                f"- {spell.inline(each)}" if short else f"-{spell.block(each, column, item=True)}" for each in values
            ]
        if not children and flow:
            at = self._content(parent) + 1
            return [Splice(at, at, [", ".join(new), ", " * bool(parent.value)])]
        gap = self._gap(parent, children)
        if before is not None and before < len(children):
            at = self._extent(parent, children[before], comments=True)[0]
            return [Splice(at, at, [text + gap for text in new])]
        last = max(children, key=lambda child: child.end) if flow else parent
        at = self.saved.span(last)[1] if flow else self._block_end(self.saved.span(parent)[1], column)
        return [Splice(at, at, [gap + text for text in new])]

    def remove(self, parent: Node, node: Node) -> list[Splice]:
        text, (start, end) = self.text, self._extent(parent, node)
        if self._is_flow(parent):
            if comma := _COMMA.match(text, end):
                end = comma.end()
                if self._begins_line(start) and not text[end : self._line_end(end)].strip():
                    return [Splice(self._line_start(start) - 1, self._line_end(end))]
                return [Splice(start, end + (text[end] == " "))]
            before = self._back(start)
            return [
                Splice(
                    before - 1
                    if text[before - 1] == "," and "#" not in text[self._line_start(before) : before].split('"')[-1]
                    else start,
                    end,
                )
            ]
        if not self._begins_line(start) or start == self._column(start):
            following = text[end + 1 : self._line_end(end + 1)]
            return [Splice(start, min(len(text), end + 1 + len(following) - len(following.lstrip(" "))))]
        start = self._line_start(start) - 1
        # Of the blank lines on both sides of it, one is enough.
        return [Splice(start - (text[start - 1] == "\n" and text[end : end + 2] in ("\n\n", "\n")), end)]

    def is_alone(self, parent: Node, node: Node) -> bool:
        """Whether a collection holds nothing but this, not even a merge."""
        start = self._content(parent)
        if self._is_flow(parent):
            return len(parent.value or ()) == 1 and not re.search("#|<<", self.text[start : self.saved.span(parent)[1]])
        return self._extent(parent, node)[0] == start and node.end == parent.end

    def rename(self, node: Node, name: str) -> list[Splice]:
        start, end = self._key(node)
        start = _skip(_PROPERTIES, self.text, start)
        quote = self.text[start] if self.text[start] in "\"'" else ""
        return [Splice(start, end, [self.spelling.inline(name, True, quote) if quote else self.spelling.key(name)])]

    def move(self, parent: Node, index: int, to: int) -> list[Splice]:
        items = [item for _, item in written_in(parent)][min(index, to) : max(index, to) + 1]
        places = [self._extent(parent, item, comments=True) for item in items]
        moved = [*places[1:], places[0]] if index < to else [places[-1], *places[:-1]]
        return [Splice(*place, [slice(*other)]) for place, other in zip(places, moved, strict=True)]

    def duplicate(self, parent: Node, node: Node) -> list[Splice]:
        start, end = self._extent(parent, node)
        pieces: list[str | slice] = [self._gap(parent, [item for _, item in written_in(parent)])]
        # With the same anchors, the copy would take over every alias below it.
        for anchor in sorted(dict.fromkeys(self._anchors(node))):
            pieces.append(slice(start, anchor[0]))
            start = anchor[1]
        return [Splice(end, end, [*pieces, slice(start, end)])]

    def _anchors(self, node: Node) -> Iterator[tuple[int, int]]:
        if not node.alias:
            if found := _ANCHOR.match(self.text, self.saved.span(node)[0]):
                yield found.span()
            for _, child in written_in(node):
                yield from self._anchors(child)

    def _gap(self, parent: Node, children: list[Node]) -> str:
        """Return what stands between two entries."""
        if self._is_flow(parent):
            start = self._extent(parent, children[-1])[0]
            return ",\n" + self.text[self._line_start(start) : start] if self._begins_line(start) else ", "
        spaced = False
        if isinstance(parent.value, list) and len(children) > 1:
            spaced = self.text.startswith("\n\n", self._extent(parent, children[-2])[1])
        return "\n" * (1 + spaced) + " " * self._column(self._content(parent))

    def _extent(self, parent: Node, node: Node, *, comments: bool = False) -> tuple[int, int]:
        """Return where an entry is, from its key or dash. `comments` takes in those directly above it."""
        start, end = self.saved.span(node)
        if isinstance(parent.value, dict):
            start = self._key(node)[0]
        if self._is_flow(parent):
            return start, end
        column = self._column(self._content(parent))
        if isinstance(parent.value, list):
            start = self._dash(start, column)
        top = start
        while comments and self._begins_line(top) and (line := self._line_start(top)):
            above = self._line_start(line - 1)
            if not self.text.startswith(" " * column + "#", above):
                break
            top = above + column
        # Comments at the very top are about the whole file.
        return top if self._line_start(top) else start, self._block_end(end, column)

    def _dash(self, start: int, column: int) -> int:
        line = self._line_start(start)
        while line and not (
            line + column < start
            and re.fullmatch(r"[- ]*-", self.text[line : line + column + 1])
            and self._line_end(line) > line + column
        ):
            line = self._line_start(line - 1)
        return line + column

    def _block_end(self, end: int, column: int) -> int:
        """Return the end of the line, or of the comments below it that are indented past a column."""
        return _skip(re.compile(rf".*(?:\n {{{column + 1},}}#.*)*"), self.text, end)

    def _after_marker(self, parent: Node, node: Node) -> int:
        """Return the index after an entry's colon or dash, and after any anchor that follows it."""
        start = self.saved.span(node)[0]
        if (after := _skip(_PROPERTIES, self.text, start)) > start and self._content(node) > start:
            return self._back(after)
        if isinstance(parent.value, dict):
            return self.text.index(":", self._key(node)[1]) + 1
        return self._extent(parent, node)[0] + 1

    def _key(self, node: Node) -> tuple[int, int]:
        place = node.key_place or node.place
        start = self.saved.offset(place.line, place.column)
        return start, start + place.length

    def _content(self, node: Node) -> int:
        """Return where a value starts, after any anchor or tag."""
        start, end = self.saved.span(node)
        after = _skip(_PROPERTIES, self.text, start)
        if after == start or (isinstance(node.value, dict) and self.text[after : after + 1] not in "{#\n"):
            return start  # in `&name key: value`, the anchor is the key's
        return min(_skip(_SPACE, self.text, after), end)

    def _is_flow(self, node: Node) -> bool:
        return self.text.startswith(("[", "{"), self._content(node))

    def _back(self, at: int) -> int:
        while at and self.text[at - 1] in " \t\n":
            at -= 1
        return at

    def _line_start(self, at: int) -> int:
        return self.text.rfind("\n", 0, at) + 1

    def _line_end(self, at: int) -> int:
        return end if (end := self.text.find("\n", at)) >= 0 else len(self.text)

    def _column(self, at: int) -> int:
        return at - self._line_start(at)

    def _begins_line(self, at: int) -> bool:
        return not self.text[self._line_start(at) : at].strip()


def _skip(pattern: re.Pattern[str], text: str, start: int) -> int:
    return found.end() if (found := pattern.match(text, start)) else start
