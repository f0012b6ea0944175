"""The second pass over a rule sheet: its Markdown, read into elements."""

import re
from collections.abc import Iterator, Sequence

from markdown_it import MarkdownIt
from markdown_it.rules_block import StateBlock
from markdown_it.token import Token

from cardgen.core.problems import Mistake
from cardgen.core.words import counted
from cardgen.documents.rulebook import placeholders
from cardgen.documents.rulebook.elements import (
    Divider,
    Element,
    Heading,
    Illustration,
    Listing,
    Panel,
    Prose,
    Table,
    Text,
)
from cardgen.documents.rulebook.inline import CODE_FONT, InlineReader
from cardgen.documents.rulebook.problems import RulebookProblems
from cardgen.sources.limits import MOST_LEVELS
from cardgen.text.markup import Span

_TIMES = re.compile(r"(?<=\d)\*(?=\d)")
_CELL_EDGE = re.compile(r"(?<!\\)\|")


class _Parser(MarkdownIt):
    """Links are only printed, so their addresses stay as they were typed."""

    def validateLink(self, url: str) -> bool:
        return True

    def normalizeLink(self, url: str) -> str:
        return url

    def normalizeLinkText(self, link: str) -> str:
        return link


def _placed_line(state: StateBlock, line: int, end: int, silent: bool) -> bool:
    """A figure on a line of its own ends the table, list or paragraph above it."""
    found = placeholders.ELEMENT.fullmatch(
        state.src[state.bMarks[line] + state.tShift[line] : state.eMarks[line]].rstrip()
    )
    if found and not silent:
        state.push("placed", "", 0).content = found[1]
        state.line = line + 1
    return found is not None


def _parser() -> MarkdownIt:
    parser = _Parser("commonmark", {"html": False, "maxNesting": 2 * MOST_LEVELS + 4}).enable("table")
    # Link definitions would vanish from the page, and indenting inside a Jinja block is not meant as code.
    parser.disable(["reference", "code", "text_join"])
    parser.block.ruler.before("table", "placed", _placed_line, {"alt": ["paragraph", "blockquote"]})
    return parser


class Reader:
    def __init__(self, placed: Sequence[Element], problems: RulebookProblems, inline: InlineReader) -> None:
        self._inline_reader = inline
        self._placed = placed
        self._problems = problems
        self._tokens: Iterator[Token] = iter(())
        self._lines: list[str] = []

    def read(self, markdown: str) -> list[Element]:
        markdown = _TIMES.sub(placeholders.for_text("*"), markdown)  # 2*3*4 is a sum, as it is on a card
        tokens = _parser().parse(markdown)
        if deep := [token for token in tokens if token.level > 2 * MOST_LEVELS]:
            mistake = Mistake(
                f"lists and panels pass the limit of {MOST_LEVELS} levels of nesting",
                "nest them less",
                code="over-limit",
            )
            self._problems.add(mistake, markdown.split("\n")[(deep[0].map or [0])[0]])
            return []
        self._lines, self._tokens = markdown.split("\n"), iter(tokens)
        return self._elements()

    def _elements(self) -> list[Element]:
        """Read up to the token that closes the enclosing block."""
        elements: list[Element] = []
        for token in self._tokens:
            if token.nesting < 0:
                break
            elements += self._element(token)
        return elements

    def _element(self, token: Token) -> list[Element]:
        match token.type:
            case "paragraph_open":
                return [Prose(part) if isinstance(part, Text) else part for part in self._inline()]
            case "heading_open":
                text, others = self._line()
                return [Heading(int(token.tag[1]), text), *others]
            case "bullet_list_open" | "ordered_list_open":
                items = []
                while next(self._tokens).nesting > 0:
                    items.append(self._elements())
                return [Listing(int(token.attrs.get("start", 1)) if token.tag == "ol" else None, items)]
            case "blockquote_open":
                return [Panel(self._elements())]
            case "table_open":
                return self._table()
            case "fence":
                code = placeholders.restored(token.content).expandtabs(4)
                code = re.sub(r"(?m)^ +| {2,}", lambda spaces: "\xa0" * len(spaces[0]), code)
                return [Panel([Prose(Text([Span(code, font=CODE_FONT, literal=True)], token.content))])]
            case "placed":
                return self._placed_at(token.content)
        return [Divider()]

    def _placed_at(self, digits: str) -> list[Element]:
        return list(self._placed[int(digits) : int(digits) + 1])

    def _inline(self) -> list[Text | Element]:
        """Read a block's text and its closing token. Pictures and figures divide the text."""
        inline, closing = next(self._tokens), next(self._tokens)
        typed = placeholders.restored(inline.content)
        parts: list[Text | Element] = []
        waiting: list[Token] = []

        def spans_of(tokens: Sequence[Token]) -> list[Span]:
            try:
                return self._inline_reader.spans(tokens, closing.tag)
            except Mistake as mistake:
                self._problems.add(mistake, typed)
                return []

        def divide(*between: Element) -> None:
            spans = spans_of(waiting)
            if any(span.text.strip(" \n") for span in spans):
                parts.append(Text(spans, typed))
            parts.extend(between)
            waiting.clear()

        for token in inline.children or ():
            if token.type == "image":
                name, width = (placeholders.restored(str(token.attrs.get(key, ""))) for key in ("src", "title"))
                divide(Illustration(name, width, Text(spans_of(token.children or ()), typed)))
            elif token.type == "text" and placeholders.ELEMENT.search(token.content):
                for index, part in enumerate(placeholders.ELEMENT.split(token.content)):
                    if index % 2:
                        divide(*self._placed_at(part))
                    else:
                        waiting.append(token.copy(content=part))
            else:
                waiting.append(token)
        divide()
        return parts

    def _line(self) -> tuple[Text, list[Element]]:
        """Read a heading or a cell, and what was put in it that must come after it."""
        parts = self._inline()
        texts = [part for part in parts if isinstance(part, Text)]
        whole = Text([span for text in texts for span in text.spans], texts[0].typed if texts else "")
        return whole, [part for part in parts if not isinstance(part, Text)]

    def _table(self) -> list[Element]:
        table, after, typed = Table([], []), [], ""
        while (token := next(self._tokens)).type != "table_close":
            if token.type == "tr_open":
                typed = self._lines[(token.map or [0])[0]]
                self._check_cells(typed, len(table.aligns))
                table.rows.append([])
            elif token.type in ("th_open", "td_open"):
                if token.tag == "th":
                    table.aligns.append(str(token.attrs.get("style", "start")).removeprefix("text-align:"))
                text, others = self._line()
                table.rows[-1].append(Text(text.spans, placeholders.restored(typed)))
                after += others
        return [table, *after]

    def _check_cells(self, row: str, columns: int) -> None:
        """Markdown drops the cells that have no heading."""
        cells = len(_CELL_EDGE.split(row.lstrip("> \t").removeprefix("|").rstrip("| \t")))
        if 0 < columns < cells:
            message = f"this row has {cells} cells, but its table has {counted(columns, 'column')}"
            self._problems.add(
                Mistake(message, r"add a heading, or write \| for a bar in a cell", code="invalid-table"),
                placeholders.restored(row),
            )
