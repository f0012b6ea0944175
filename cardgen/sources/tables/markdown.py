"""A Markdown file as its headings, lines and tables, each with its place."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from markdown_it import MarkdownIt

from cardgen.core.problems import Source
from cardgen.sources.limits import MOST_COLUMNS, OverLimit
from cardgen.sources.tables.worksheet import Cell, SheetRow

MOST_CHARACTERS = 500_000
BOLD_LEVEL = 7  # a line in bold at the top of a paragraph serves as the smallest heading

_FRONT_MATTER = re.compile(r"\A---\n(?=\w+:).*?\n---$", re.DOTALL | re.MULTILINE)
_BOLD = re.compile(r"(\*\*|__)((?:(?!\1).){1,200})\1")
_MARKED = re.compile(r"[\\`\[<&_]")  # without these, a text means the same on a card
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_STARS = {"strong_open": "**", "strong_close": "**", "em_open": "*", "em_close": "*"}
_BLOCKS = MarkdownIt("commonmark").enable("table").disable("inline")
_INLINE = MarkdownIt("commonmark")


class Heading(NamedTuple):
    level: int
    cell: Cell


class Line(NamedTuple):
    cell: Cell
    depth: int  # how many lists it lies in
    starts_item: bool


class Table(NamedTuple):
    rows: list[SheetRow]  # the first is the header


Part = Heading | Line | Table


def read_parts(source: Source) -> Iterator[Part]:
    """Code, rules and blocks of HTML are passed over. Raises OverLimit."""
    if len(source.text) > MOST_CHARACTERS:
        message = f"{source.name} passes the limit of {MOST_CHARACTERS:,} characters for a Markdown list"
        raise OverLimit(message, "divide it, or keep the cards in a spreadsheet")
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), source.text)
    tokens = _BLOCKS.parse(text)
    depth, column, rows = 0, 0, list[SheetRow]()
    for index, token in enumerate(tokens):
        if token.type in ("list_item_open", "list_item_close"):
            depth += token.nesting
        elif token.type == "tr_open":
            rows.append(SheetRow(len(rows) + 1, {}))
            column = 0
        elif token.type == "table_close":
            yield Table([row for row in rows if row.cells])
            rows = []
        elif token.type == "inline" and token.map:
            opener, line = tokens[index - 1], token.map[0]
            if opener.type == "heading_open":
                yield Heading(int(opener.tag[1]), _plain(_cell(source, line, token.content)))
            elif rows:
                if column >= MOST_COLUMNS:
                    message = f"line {line + 1} passes the limit of {MOST_COLUMNS:,} columns"
                    raise OverLimit(message, "put a card in each row")
                if (cell := _plain(_cell(source, line, token.content))).text:
                    rows[-1].cells[column] = cell
                column += 1
            else:
                yield from _paragraph(source, line, token.content, depth, tokens[index - 2].type == "list_item_open")


def _paragraph(source: Source, start: int, content: str, depth: int, starts_item: bool) -> Iterator[Part]:
    for number, typed in enumerate(content.split("\n")):
        cell = _cell(source, start + number, typed.strip().removesuffix("\\"))
        if not number and not depth and _BOLD.fullmatch(cell.text) and not cell.text.endswith(":**"):
            yield Heading(BOLD_LEVEL, _plain(cell))
        elif cell.text:
            yield Line(cell, depth, starts_item and not number)


def _cell(source: Source, line: int, typed: str) -> Cell:
    column = source.lines[line].find(typed, 0, 2000) if line < len(source.lines) else 0
    return Cell(_card_text(typed).strip(), span=(line + 1, max(column, 0) + 1, len(typed)))


def _plain(cell: Cell) -> Cell:
    """Bold round a whole cell is the file's look, and no part of a name or a number."""
    found = _BOLD.fullmatch(cell.text)
    return cell._replace(text=found[2].strip()) if found else cell


def _card_text(typed: str) -> str:
    """Keep bold and italic, which cards have too. A link gives its words, and a picture its file."""
    if not _MARKED.search(typed):
        return typed
    parts = []
    for token in _INLINE.parseInline(typed)[0].children or ():
        if token.type == "image":
            parts.append(_INLINE.normalizeLinkText(str(token.attrs["src"])))
        elif token.type == "html_inline":
            parts.append(_BREAK.sub("\n", token.content))
        else:
            parts.append(_STARS.get(token.type) or token.content.replace("*", "\\*"))
    return "".join(parts)
