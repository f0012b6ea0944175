"""The first pass over a rule sheet: its Jinja, and the functions that it can call."""

from __future__ import annotations

import re
from collections.abc import Mapping
from typing import TYPE_CHECKING, Any

from cardgen.common.lengths import read_length
from cardgen.common.problems import Mistake
from cardgen.common.sandbox import as_text, template
from cardgen.common.words import suggest
from cardgen.deck.model import Card, Deck
from cardgen.layout.face import Face
from cardgen.layout.rulebook import stand_ins
from cardgen.layout.rulebook.elements import Break, Credits, Element, Figure, Label, Table, Text
from cardgen.layout.rulebook.faults import Faults
from cardgen.layout.text.markup import Span, read_markup
from cardgen.rules.scope import deck_scope

if TYPE_CHECKING:
    from cardgen.layout.studio import Studio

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


def _card_text(value: object) -> Text:
    text = as_text(value)
    return Text(read_markup(text), text)


class Script:
    """`placed` collects what the functions stand for, since Jinja can print only text."""

    def __init__(self, studio: Studio, deck: Deck, pieces: Pieces, faults: Faults) -> None:
        self.placed: list[Element] = []
        self._studio = studio
        self._deck = deck
        self._pieces = pieces
        self._faults = faults
        self._cards = {card.id: card for card in deck.cards}
        self._count = 0

    def run(self) -> str:
        """Return the Markdown. Raises FormulaMistake."""
        scope = deck_scope(self._deck) | {
            "players": self._deck.lookup("players"),
            "components": self.components,
            "figure": self.figure,
            "credits": lambda: self._place(Credits()),
            "page_break": lambda: self._place(Break("page")),
            "column_break": lambda: self._place(Break("column")),
        }
        source = _without_tag_lines(stand_ins.RESERVED.sub("\ufffd", self._faults.source.text))
        markdown = stand_ins.finished(template(source, finalize=stand_ins.for_value).text(scope))
        if len(markdown) > _LONGEST:
            raise Mistake(f"the rule sheet is longer than the limit of {_LONGEST:,} characters", "shorten its loops")
        return markdown

    def _place(self, element: Element, weight: int = 1) -> str:
        self._count += weight
        if self._count > _MOST_PLACED:
            raise Mistake(f"the rule sheet passes the limit of {_MOST_PLACED:,} figures and breaks", "show fewer")
        self.placed.append(element)
        return stand_ins.for_element(len(self.placed) - 1)

    def components(self) -> str:
        counts: dict[str, list[int]] = {name: [] for name in self._deck.types}
        for card in self._deck.cards:
            if card.copies:
                counts.setdefault(card.type, []).append(card.copies)
        rows = [(_type_name(name), len(copies), sum(copies)) for name, copies in counts.items() if copies]
        total = [("In all", sum(row[1] for row in rows), sum(row[2] for row in rows))] if len(rows) > 1 else []
        cells = [[Text([Span(str(cell))]) for cell in row] for row in (("Type", "Different", "Count"), *rows, *total)]
        return self._place(Table(cells, ["start", "right", "right"], has_total=bool(total)), 1 + len(rows) // 10)

    def figure(self, *cards: Any, **options: Any) -> str:
        for key in options:
            if key not in _FIGURE_KEYS:
                raise Mistake(f'figure() has no setting "{key}"', suggest(key, _FIGURE_KEYS))
        side = as_text(options.get("side", "front"))
        if side not in _SIDES:
            raise Mistake(f'a card has no side "{side}"', suggest(side, _SIDES))
        wanted = [card for given in cards for card in (given if isinstance(given, list | tuple) else [given])]
        if not wanted:
            raise Mistake("figure() was given no card", 'name one by its id: figure("stale-bread")')
        width = read_length(as_text(options["width"])) if "width" in options else None
        if width is not None and width < 5:
            raise Mistake(f"a figure can't be {width:g} mm wide", "give each card's width in millimetres, 5 or more")
        faces = [self._face(card, index) for card in wanted for index in _SIDES[side]]
        found = [face for face in faces if face]
        if len(found) < len(faces):
            return ""
        labels = options.get("labels", [])
        if not isinstance(labels, list | tuple):
            raise Mistake("a figure's labels must be a list", _LABEL_HINT)
        figure = Figure(found, width, _card_text(options.get("caption")), [_label(label, found) for label in labels])
        return self._place(figure, len(found) + len(labels))

    def _face(self, given: object, side: int) -> Face | None:
        """Return None for a card whose fault has been reported."""
        name = given.id if isinstance(given, Card) else as_text(given)
        card = self._cards.get(name)
        if card is None:
            mistake = Mistake(
                f'no card has the id "{name}"', suggest(name, self._cards, "`cardgen list` shows the ids")
            )
            if not name or name not in self._faults.source.text:
                raise mistake
            self._faults.add(mistake, f'figure("{name}")')
            return None
        if card.faulty or (card.copies and card.id not in self._pieces):
            return None
        faces = self._pieces.get(card.id) or (self._studio.front(card), self._studio.back(card))
        if faces[side] is None:
            raise Mistake(f'"{card.title}" has no back to show', "give it a `back`, or show its front")
        return faces[side]


def _type_name(name: str) -> str:
    words = re.sub(r"[-_]+", " ", name) if name.islower() else name
    return words[:1].upper() + words[1:]


def _label(given: object, faces: list[Face]) -> Label:
    if not isinstance(given, dict) or not {"text", "x", "y"} <= given.keys():
        raise Mistake("a figure's label needs text, x and y", _LABEL_HINT)
    for key in map(str, given):
        if key not in _LABEL_KEYS:
            raise Mistake(f'a label has no key "{key}"', suggest(key, _LABEL_KEYS))
    number = given.get("card", 1)
    if not isinstance(number, int) or not 1 <= number <= len(faces):
        raise Mistake(f"this figure has no card {as_text(number)}", f"count its cards from 1 to {len(faces)}")
    x, y = read_length(as_text(given["x"])), read_length(as_text(given["y"]))
    size = faces[number - 1].size
    if not (-3 <= x <= size.width + 3 and -3 <= y <= size.height + 3):
        raise Mistake(f"the label at {x:g}, {y:g} is off its card, which is {size}", _LABEL_HINT)
    return Label(_card_text(given["text"]), x, y, number - 1)
