"""The first pass over a rule sheet: its Jinja, and the functions that it can call."""

from __future__ import annotations

import re
from collections.abc import Callable, Mapping
from typing import TYPE_CHECKING, Any

from cardgen.checks.scope import deck_scope
from cardgen.core.face import Face
from cardgen.core.problems import Mistake
from cardgen.core.units import read_length
from cardgen.core.words import suggest
from cardgen.deck.model import Card, Deck
from cardgen.documents.rulebook import placeholders
from cardgen.documents.rulebook.elements import Break, Credits, Element, Figure, Label, Prose, Table, Text
from cardgen.documents.rulebook.inline import InlineReader
from cardgen.documents.rulebook.problems import RulebookProblems
from cardgen.documents.rulebook.wording import glossary, with_printed_fields
from cardgen.expressions import as_text, template
from cardgen.layout.rendered import problems_of
from cardgen.text.markup import Span

if TYPE_CHECKING:
    from cardgen.layout.renderer import CardRenderer

Pieces = Mapping[str, tuple[Face, Face | None]]

_LONGEST = 1_000_000  # characters
_MOST_PLACED = 2000
_SIDES = {"front": (0,), "back": (1,), "both": (0, 1)}
_FIGURE_KEYS = ("side", "width", "caption", "labels")
_LABEL_KEYS = ("text", "x", "y", "card")
_LABEL_HINT = 'write labels=[{"text": "Its cost", "x": 8, "y": 8}], in millimetres from the card\'s top left corner'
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
        self._renderer = renderer
        self._deck = deck
        self._pieces = pieces
        self._problems = problems
        self._cards = {card.id: card for card in deck.cards}
        self._count = 0

    def run(self) -> str:
        """Return the Markdown. Raises FormulaMistake."""
        wording = self.inline.wording
        scope = deck_scope(with_printed_fields(self._deck, wording) if wording else self._deck) | {
            "players": self._deck.lookup("players"),
            "components": self.components,
            "figure": self.figure,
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

    def components(self) -> str:
        counts: dict[str, list[int]] = {name: [] for name in self._deck.types}
        for card in self._deck.cards:
            if card.copies:
                counts.setdefault(card.type, []).append(card.copies)
        rows = [(_type_name(name), len(copies), sum(copies)) for name, copies in counts.items() if copies]
        total = [("In all", sum(row[1] for row in rows), sum(row[2] for row in rows))] if len(rows) > 1 else []
        cells = [[Text([Span(str(cell))]) for cell in row] for row in (("Type", "Different", "Count"), *rows, *total)]
        return self._place(Table(cells, ["start", "right", "right"], has_total=bool(total)), 1 + len(rows) // 10)

    def glossary(self) -> str:
        if not self._deck.keywords or not self.inline.wording:
            raise Mistake("the deck has no keywords for a glossary", "declare them under keywords", code="no-keywords")
        entries = glossary(self._deck, self.inline.wording)
        return "\n".join(self._place(Prose(Text(self.inline.markup(entry), "glossary()"))) for entry in entries)

    def _card_text(self, value: object) -> Text:
        text = as_text(value)
        return Text(
            self.inline.markup(value.printed)
            if isinstance(value, placeholders.CardField)
            else self.inline.card_text(text),
            text,
        )

    def figure(self, *cards: Any, **options: Any) -> str:
        for key in options:
            if key not in _FIGURE_KEYS:
                raise Mistake(f'figure() has no setting "{key}"', suggest(key, _FIGURE_KEYS), code="invalid-figure")
        side = as_text(options.get("side", "front"))
        if side not in _SIDES:
            raise Mistake(f'a card has no side "{side}"', suggest(side, _SIDES), code="invalid-figure")
        wanted = [card for given in cards for card in (given if isinstance(given, list | tuple) else [given])]
        if not wanted:
            raise Mistake(
                "figure() was given no card", 'name one by its id: figure("stale-bread")', code="invalid-figure"
            )
        width = read_length(as_text(options["width"])) if "width" in options else None
        if width is not None and width < 5:
            raise Mistake(
                f"a figure can't be {width:g} mm wide",
                "give each card's width in millimetres, 5 or more",
                code="invalid-figure",
            )
        faces = [self._face(card, index) for card in wanted for index in _SIDES[side]]
        found = [face for face in faces if face]
        if len(found) < len(faces):
            return ""
        labels = options.get("labels", [])
        if not isinstance(labels, list | tuple):
            raise Mistake("a figure's labels must be a list", _LABEL_HINT, code="invalid-figure")
        figure = Figure(
            found,
            width,
            self._card_text(options.get("caption")),
            [_label(label, found, self._card_text) for label in labels],
        )
        return self._place(figure, len(found) + len(labels))

    def _face(self, given: object, side: int) -> Face | None:
        """Return None for a card whose fault has been reported."""
        name = given.id if isinstance(given, Card) else as_text(given)
        card = self._cards.get(name)
        if card is None:
            mistake = Mistake(
                f'no card has the id "{name}"',
                suggest(name, self._cards, "`cardgen list` shows the ids"),
                code="unknown-card",
            )
            if not name or name not in self._problems.source.text:
                raise mistake
            self._problems.add(mistake, f'figure("{name}")')
            return None
        if card.faulty or (card.copies and card.id not in self._pieces):
            return None
        faces = self._pieces.get(card.id) or self._unprinted(card)
        if faces[side] is None:
            raise Mistake(
                f'"{card.title}" has no back to show', "give it a `back`, or show its front", code="invalid-figure"
            )
        return faces[side]

    def _unprinted(self, card: Card) -> tuple[Face, Face | None]:
        """A card with no copies is laid out only here, so its problems are the rule sheet's."""
        front, back = self._renderer.front(card), self._renderer.back(card)
        self._problems.adopt(problems_of(filter(None, (front, back))))
        return front.face, back.face if back else None


def _type_name(name: str) -> str:
    words = re.sub(r"[-_]+", " ", name) if name.islower() else name
    return words[:1].upper() + words[1:]


def _label(given: object, faces: list[Face], card_text: Callable[[object], Text]) -> Label:
    if not isinstance(given, dict) or not {"text", "x", "y"} <= given.keys():
        raise Mistake("a figure's label needs text, x and y", _LABEL_HINT, code="invalid-figure")
    for key in map(str, given):
        if key not in _LABEL_KEYS:
            raise Mistake(f'a label has no key "{key}"', suggest(key, _LABEL_KEYS), code="invalid-figure")
    number = given.get("card", 1)
    if not isinstance(number, int) or not 1 <= number <= len(faces):
        raise Mistake(
            f"this figure has no card {as_text(number)}",
            f"count its cards from 1 to {len(faces)}",
            code="invalid-figure",
        )
    x, y = read_length(as_text(given["x"])), read_length(as_text(given["y"]))
    size = faces[number - 1].size
    if not (-3 <= x <= size.width + 3 and -3 <= y <= size.height + 3):
        raise Mistake(f"the label at {x:g}, {y:g} is off its card, which is {size}", _LABEL_HINT, code="invalid-figure")
    return Label(card_text(given["text"]), x, y, number - 1)
