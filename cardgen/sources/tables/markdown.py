"""A Markdown file as its headings, lines and tables, each with its place."""

import re
from collections.abc import Iterator, Sequence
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
_BAR = re.compile(r"(?<!\\)\|")
_RULE = re.compile(r"(?=.*--)[-|:\s]+")
_CHECKBOX = re.compile(r"^\[[ xX]\] +")
_BULLET = re.compile(r"-(?=[^\W\d_]{2})|[•●▪] *")  # which people type, and Markdown doesn't know
_BREAK = re.compile(r"<br ?/?>", re.IGNORECASE)
_COMMENT = re.compile(r"<!--.*?(?:-->|\Z)", re.DOTALL)
_NO_WORDS = re.compile(r"</?[a-zA-Z][^<>]{0,200}>|^\s*(?:[0-9]+[.)]|[-*+] +\[[ xX]\]|(?:```|~~~).*)\s*$")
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


def read_parts(source: Source) -> list[Part]:
    """Code, rules and blocks of HTML are passed over. Raises OverLimit."""
    if len(source.text) > MOST_CHARACTERS:
        message = f"{source.name} passes the limit of {MOST_CHARACTERS:,} characters for a Markdown list"
        raise OverLimit(message, "divide it, or keep the cards in a spreadsheet")
    text = _FRONT_MATTER.sub(lambda found: "\n" * found[0].count("\n"), source.text)
    parts, depth = list[Part](), 0
    tokens = _BLOCKS.parse(text)
    for index, token in enumerate(tokens):
        line = token.map[0] if token.map else 0
        if token.type in ("list_item_open", "list_item_close"):
            depth += token.nesting
        elif token.type == "table_open":
            parts.append(Table([]))
        elif token.type == "tr_open":
            _add_row(parts, source, line, source.lines[line].lstrip("> \t"))
        elif token.type == "heading_open":
            parts.append(Heading(int(token.tag[1]), _plain(_cell(source, line, tokens[index + 1].content))))
        elif token.type == "paragraph_open":
            lines = tokens[index + 1].content.split("\n")
            if not depth and _are_rows(lines):
                for number, typed in enumerate(lines, line):
                    _add_row(parts, source, number, typed)
            else:
                parts += _paragraph(source, line, lines, depth, tokens[index - 1].type == "list_item_open")
    return parts


def line_of(cell: Cell) -> int:
    return cell.span[0] if cell.span else 0


def lines_with_words(source: Source) -> list[int]:
    """Return their numbers, in code and HTML too. Comments, tags, fences and empty items have no words."""
    text = _COMMENT.sub(lambda found: "\n" * found[0].count("\n"), source.text)
    return [number for number, line in enumerate(text.split("\n"), 1) if any(map(str.isalnum, _NO_WORDS.sub("", line)))]


def _are_rows(lines: Sequence[str]) -> bool:
    """Markdown takes these for a paragraph: a table with no rule under its header, and rows after an empty line."""
    bars = {len(_BAR.findall(line)) for line in lines}
    return all(line.lstrip().startswith("|") for line in lines) or (len(lines) > 2 and len(bars) == 1 and bars != {0})


def _add_row(parts: list[Part], source: Source, line: int, typed: str) -> None:
    """The line is divided here, since the parser drops the cells that a row has beyond its header's."""
    if not parts or not isinstance(table := parts[-1], Table):
        parts.append(table := Table([]))
    texts = _BAR.split(typed.strip().removeprefix("|"))
    if len(texts) > MOST_COLUMNS + 1:
        raise OverLimit(f"line {line + 1} passes the limit of {MOST_COLUMNS:,} columns", "put a card in each row")
    cells = (_plain(_cell(source, line, text.strip())) for text in texts)
    filled = {column: cell for column, cell in enumerate(cells) if cell.text}
    if filled and not _RULE.fullmatch(typed):
        table.rows.append(SheetRow(len(table.rows) + 1, filled))


def _paragraph(source: Source, start: int, lines: Sequence[str], depth: int, starts_item: bool) -> Iterator[Part]:
    for number, typed in enumerate(lines):
        if not depth and (bullet := _BULLET.match(typed)):
            yield Line(_cell(source, start + number, typed[bullet.end() :].strip()), 1, True)
            continue
        words = _CHECKBOX.sub("", typed) if starts_item and not number else typed
        cell = _cell(source, start + number, words.strip().removesuffix("\\"))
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
