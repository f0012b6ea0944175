"""The first pass over a rule sheet: its Jinja, and the functions that it can call."""

from __future__ import annotations

import re
from typing import TYPE_CHECKING

from cardgen.checks.scope import deck_scope
from cardgen.core.problems import Mistake
from cardgen.deck.model import DEFAULT_TYPE, Deck
from cardgen.documents.rulebook import placeholders
from cardgen.documents.rulebook.elements import Break, Credits, Element, Figure, Prose, Table, Text
from cardgen.documents.rulebook.figure_reader import FigureReader, Pieces
from cardgen.documents.rulebook.inline import InlineReader
from cardgen.documents.rulebook.problems import RulebookProblems
from cardgen.documents.rulebook.wording import glossary, with_printed_fields
from cardgen.expressions import as_text, template
from cardgen.text.markup import Span

if TYPE_CHECKING:
    from cardgen.layout.renderer import CardRenderer

_LONGEST = 1_000_000  # characters
_MOST_PLACED = 2000
_TAG = r"\{%(?:(?!%\}|\{%).)*+%\}|\{#(?:(?!#\}|\{#).)*+#\}"
_ONLY_TAGS = re.compile(rf"^[ \t]*+((?:(?:{_TAG})[ \t]*+)++)\n", re.MULTILINE | re.DOTALL)


def _without_tag_lines(source: str) -> str:
    """A line that holds only tags prints nothing, or a loop would break a table. Its line end moves inside the tag."""

    def swallow(found: re.Match[str]) -> str:
        tags = found[1].rstrip()
        return f"{tags}\n" if tags[-3] in "-+" else f"{tags[:-2]}\n{tags[-2:]}"

    return _ONLY_TAGS.sub(swallow, source)


class JinjaPass:
    """`placed` collects what the functions stand for, since Jinja can print only text."""

    def __init__(self, renderer: CardRenderer, deck: Deck, pieces: Pieces, problems: RulebookProblems) -> None:
        self.placed: list[Element] = []
        self.inline = InlineReader(deck)
        self._deck = deck
        self._problems = problems
        self._figures = FigureReader(renderer, pieces, problems, self._card_text)
        self._count = 0

    def run(self) -> str:
        """Return the Markdown. Raises FormulaMistake."""
        wording = self.inline.wording
        scope = deck_scope(with_printed_fields(self._deck, wording) if wording else self._deck) | {
            "players": self._deck.lookup("players"),
            "components": self.components,
            "figure": lambda *cards, **options: self._show(self._figures.figure(cards, options)),
            "tabletop": lambda *pieces, **options: self._show(self._figures.tabletop(pieces, options)),
            "glossary": self.glossary,
            "credits": lambda: self._place(Credits()),
            "page_break": lambda: self._place(Break("page")),
            "column_break": lambda: self._place(Break("column")),
        }
        source = _without_tag_lines(placeholders.RESERVED.sub("\ufffd", self._problems.source.text))
        markdown = placeholders.finished(template(source, finalize=placeholders.for_value).text(scope))
        if len(markdown) > _LONGEST:
            raise Mistake(
                f"the rule sheet is longer than the limit of {_LONGEST:,} characters",
                "shorten its loops",
                code="over-limit",
            )
        return markdown

    def _place(self, element: Element, weight: int = 1) -> str:
        self._count += weight
        if self._count > _MOST_PLACED:
            raise Mistake(
                f"the rule sheet passes the limit of {_MOST_PLACED:,} figures and breaks",
                "show fewer",
                code="over-limit",
            )
        self.placed.append(element)
        return placeholders.for_element(len(self.placed) - 1)

    def _show(self, figure: Figure | None) -> str:
        return self._place(figure, figure.pieces + len(figure.labels)) if figure else ""

    def components(self) -> str:
        counts: dict[str, list[int]] = {name: [] for name in self._deck.types}
        for card in self._deck.cards:
            if card.copies:
                counts.setdefault(card.type, []).append(card.copies)
        words = self._deck.phrasebook
        shown = {name: words.own(name) for name in counts}
        if shown.get(DEFAULT_TYPE) == DEFAULT_TYPE:
            shown[DEFAULT_TYPE] = words.say("Card")
        rows = [(_type_name(shown[name]), len(copies), sum(copies)) for name, copies in counts.items() if copies]
        total = (
            [(words.say("In all"), sum(row[1] for row in rows), sum(row[2] for row in rows))] if len(rows) > 1 else []
        )
        cells = [
            [Text([Span(str(cell))]) for cell in row]
            for row in (map(words.say, ("Type", "Different", "Count")), *rows, *total)
        ]
        return self._place(Table(cells, ["start", "right", "right"], has_total=bool(total)), 1 + len(rows) // 10)

    def glossary(self) -> str:
        if not self._deck.keywords or not self.inline.wording:
            raise Mistake("the deck has no keywords for a glossary", "declare them under keywords", code="no-keywords")
        entries = glossary(self._deck, self.inline.wording)
        return "\n".join(self._place(Prose(Text(self.inline.markup(entry), "glossary()"))) for entry in entries)

    def _card_text(self, value: object) -> Text:
        text = as_text(value)
        if isinstance(value, placeholders.CardField):
            return Text(self.inline.value(value.printed, is_worded=True), text)
        return Text(self.inline.value(text, is_worded=False), text)


def _type_name(name: str) -> str:
    words = re.sub(r"[-_]+", " ", name) if name.islower() else name
    return words[:1].upper() + words[1:]
