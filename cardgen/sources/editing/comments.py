"""Carrying a YAML entry's comments along when the entry is written anew in another place."""

import re
from collections.abc import Iterator, Sequence
from itertools import takewhile

from cardgen.core.problems import Source
from cardgen.sources.editing.changes import encoded
from cardgen.sources.nodes import Node
from cardgen.sources.spans import SavedText, written_in

_COMMENT = re.compile(r"(?<!\S)#.*")


def comments_in(source: Source, entry: Node) -> list[str]:
    """Return the comments on the lines of a value."""
    saved = SavedText(source)
    start, end = saved.span(entry)
    line_end = source.text.find("\n", max(end - 1, start))
    letters = list(source.text[start : line_end if line_end >= 0 else None])
    for text in _texts_in(entry):  # a # in a value starts no comment
        first, last = saved.span(text)
        letters[first - start : last - start] = "x" * (last - first)
    return [comment.rstrip() for comment in _COMMENT.findall("".join(letters))]


def comments_above(source: Source, entry: Node) -> list[str]:
    """Return the lines of comment that stand directly above an item of a list, as far in as it is."""
    own = source.lines[entry.place.line - 1]
    start = own[: len(own) - len(own.lstrip())] + "#"
    above = takewhile(lambda line: line.startswith(start), reversed(source.lines[: entry.place.line - 1]))
    return list(above)[::-1]


def without_lines(source: Source, lines: Sequence[str]) -> bytes:
    """Return a file's bytes without some lines that follow each other, unless it has them more than once."""
    saved = SavedText(source)
    block = "".join(line + saved.line_end for line in lines)
    is_one = saved.text.count(saved.line_end + block) == 1
    return encoded(saved, saved.text.replace(saved.line_end + block, saved.line_end)) if is_one else source.data


def _texts_in(node: Node) -> Iterator[Node]:
    if isinstance(node.value, str) or node.alias:
        yield node
    else:
        for _, child in written_in(node):
            yield from _texts_in(child)


def with_comments(source: Source, above: Sequence[tuple[int, Sequence[str]]]) -> bytes:
    """Return a file's bytes with comments above some of its lines, which count from 1."""
    saved = SavedText(source)
    text = saved.text
    for line, comments in sorted(above, reverse=True):
        at, old = saved.saved_offset(saved.offset(line, 1)), source.lines[line - 1]
        indent = old[: len(old) - len(old.lstrip())]
        text = text[:at] + "".join(indent + comment + saved.line_end for comment in comments) + text[at:]
    return encoded(saved, text)
