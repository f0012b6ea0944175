"""Markdown's lists, tables and dividers in card text. Any other line is an ordinary paragraph."""

import re
from typing import NamedTuple

from cardgen.core.markup import with_line_ends
from cardgen.core.problems import Mistake
from cardgen.text.markup import LINE_END

_ITEM = re.compile(r"([ \t]*)([-*•]|[0-9]{1,3}[.)])[ \t]+(\S.*)")
_DIVIDER = re.compile(r"\s*(?:-{3,}|\*{3,}|_{3,})\s*")
_ROW = re.compile(r"\s*\|.*(?<!\\)\|\s*")
_CELL_EDGE = re.compile(r"(?<!\\)\|")
_ALIGNMENT = re.compile(r"(:?)-+(:?)")
_ALIGNS = {("", ""): "start", (":", ""): "left", ("", ":"): "right", (":", ":"): "center"}
_DEEPEST = 3
_MOST_COLUMNS = 20


class Passage(NamedTuple):
    text: str
    marker: str = ""  # a list item's bullet or number
    depth: int = 0


class Divider(NamedTuple):
    pass


class TextTable(NamedTuple):
    rows: list[list[str]]
    aligns: list[str]  # empty if it has no header


Element = Passage | Divider | TextTable


def read_structure(text: str) -> list[Element]:
    """Return nothing for text that has no list, table or divider."""
    text = with_line_ends(LINE_END.sub("\n", text))
    lines = text.split("\n")
    elements: list[Element] = []
    indents: list[int] = []  # of the list items that are open
    plain: list[str] = []  # read together, so that emphasis may run over several lines
    in_table = False
    for line, following in zip(lines, [*lines[1:], ""], strict=True):
        last, item = elements[-1] if elements and not plain else None, _ITEM.fullmatch(line)
        was_in_table = in_table
        in_table = bool(_ROW.fullmatch(line) or ("|" in line and (in_table or _aligns(following))))
        element: Element
        if in_table and was_in_table and isinstance(last, TextTable):
            if len(last.rows) == 1 and not last.aligns and (aligns := _aligns(line)):
                last.aligns.extend(aligns)
            else:
                last.rows.append(_cells(line))
            continue
        if in_table:
            element = TextTable([_cells(line)], [])
        elif _DIVIDER.fullmatch(line):
            element = Divider()
        elif item:
            indent = len(item[1].expandtabs(4))
            indents = [*(outer for outer in indents if outer < indent), indent][: _DEEPEST + 1]
            element = Passage(item[3], item[2] if item[2][0].isdigit() else "•", len(indents) - 1)
        elif isinstance(last, Passage) and line[:1] in " \t" and line.strip():  # an item goes on
            elements[-1] = last._replace(text=f"{last.text} {line.strip()}")
            continue
        else:
            plain.append(line)
            indents = []
            continue
        elements += [Passage("\n".join(plain)), element] if plain else [element]
        plain = []
    return [*elements, Passage("\n".join(plain))] if elements else []


def as_lines(text: str) -> str:
    """Return card text for a place that sets only lines, such as a sentence or a cell of the rule sheet."""
    lines: list[str] = []
    for element in read_structure(text):
        if isinstance(element, Passage):
            lines.append("\u00a0" * 3 * element.depth + f"{element.marker} {element.text}".lstrip(" "))
        elif isinstance(element, TextTable):
            lines += [" · ".join(filter(None, row)) for row in element.rows]
    return "\n".join(lines).rstrip("\n") if lines else text


def _cells(line: str) -> list[str]:
    cells = [cell.strip() for cell in _CELL_EDGE.split(line.strip())]
    if len(cells) > _MOST_COLUMNS + (not cells[0]) + (not cells[-1]):
        message = f"a table in card text passes the limit of {_MOST_COLUMNS} columns"
        raise Mistake(message, "use fewer, or write \\| for a bar that is meant to print", code="over-limit")
    return cells[not cells[0] : len(cells) - (not cells[-1])] or [""]


def _aligns(line: str) -> list[str]:
    found = [_ALIGNMENT.fullmatch(cell) for cell in _cells(line)] if "|" in line and "--" in line else []
    return [_ALIGNS[each[1], each[2]] for each in found if each] if all(found) else []
