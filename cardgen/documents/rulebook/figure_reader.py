"""Reads the calls of `figure()` and `tabletop()` in a rule sheet."""

from __future__ import annotations

from collections.abc import Callable, Collection, Mapping, Sequence
from typing import TYPE_CHECKING, Any

from cardgen.core.face import Face
from cardgen.core.geometry import Point
from cardgen.core.problems import Mistake
from cardgen.core.surface import where_ids_are
from cardgen.core.units import read_length
from cardgen.core.words import suggest
from cardgen.deck.model import Card
from cardgen.documents.rulebook.elements import Figure, Label, Text
from cardgen.documents.rulebook.problems import RulebookProblems
from cardgen.documents.rulebook.tabletop import LaidPiece, tabletop_face
from cardgen.expressions import as_text
from cardgen.layout.rendered import problems_of

if TYPE_CHECKING:
    from cardgen.layout.renderer import CardRenderer

Pieces = Mapping[str, tuple[Face, Face | None]]

_SIDES = {"front": (0,), "back": (1,), "both": (0, 1)}
_SETTINGS = ("width", "caption", "labels")
_LABEL_KEYS = ("text", "x", "y", "card")
_LABEL_HINT = 'write labels=[{"text": "Its cost", "x": 8, "y": 8}], in millimetres from the card\'s top left corner'
_PIECE_KEYS = ("card", "x", "y", "side", "rotate", "markers")
_PIECE_HINT = 'write each like {"card": "rat", "x": 70, "y": 5, "markers": [[30, 40]]}, in millimetres'
_LARGEST_TABLE = 2000.0
_MOST_ON_TABLE = 200


class FigureReader:
    """Each method returns None for a figure with a card whose fault has been reported."""

    def __init__(
        self, renderer: CardRenderer, pieces: Pieces, problems: RulebookProblems, card_text: Callable[[object], Text]
    ) -> None:
        self._renderer = renderer
        self._pieces = pieces
        self._problems = problems
        self._card_text = card_text
        self._cards = {card.id: card for card in renderer.deck.cards}

    def figure(self, cards: Sequence[Any], options: Mapping[str, Any]) -> Figure | None:
        _check_keys(options, ("side", *_SETTINGS), "figure() has no setting")
        sides, wanted = _sides(options, _SIDES), _flattened(cards)
        if not wanted:
            raise _invalid("figure() was given no card", 'name one by its id: figure("stale-bread")')
        faces = [self._face(card, side) for card in wanted for side in sides]
        found = [face for face in faces if face]
        return self._framed(found, options, len(found)) if len(found) == len(faces) else None

    def tabletop(self, pieces: Sequence[Any], options: Mapping[str, Any]) -> Figure | None:
        _check_keys(options, _SETTINGS, "tabletop() has no setting")
        wanted = _flattened(pieces)
        if not 1 <= len(wanted) <= _MOST_ON_TABLE:
            raise _invalid(f"tabletop() takes 1 to {_MOST_ON_TABLE} pieces", _PIECE_HINT)
        laid = [self._laid(piece) for piece in wanted]
        found = [piece for piece in laid if piece]
        if len(found) < len(laid):
            return None
        figure = self._framed([tabletop_face(found)], options, len(found))
        figure.fills_column = figure.width is None
        return figure

    def _framed(self, faces: list[Face], options: Mapping[str, Any], pieces: int) -> Figure:
        width = read_length(as_text(options["width"])) if "width" in options else None
        if width is not None and width < 5:
            raise _invalid(f"a figure can't be {width:g} mm wide", "give each card's width in millimetres, 5 or more")
        labels = options.get("labels", [])
        if not isinstance(labels, list | tuple):
            raise _invalid("a figure's labels must be a list", _LABEL_HINT)
        caption = self._card_text(options.get("caption"))
        return Figure(faces, width, caption, [_label(label, faces, self._card_text) for label in labels], pieces)

    def _laid(self, given: object) -> LaidPiece | None:
        if not isinstance(given, dict) or not {"card", "x", "y"} <= given.keys():
            raise _invalid("a piece on the table needs card, x and y", _PIECE_HINT)
        _check_keys(given, _PIECE_KEYS, "a piece on the table has no key")
        rotation, markers = given.get("rotate", 0), given.get("markers", [])
        if not isinstance(rotation, int | float) or not abs(rotation) <= 360:
            raise _invalid(f'"{as_text(rotation)}" is no angle', 'write degrees clockwise, such as "rotate": 90')
        if not isinstance(markers, list | tuple) or len(markers) > _MOST_ON_TABLE:
            raise _invalid(f"markers must be a list of at most {_MOST_ON_TABLE} points", _PIECE_HINT)
        face = self._face(given["card"], _sides(given, ("front", "back"))[0])
        at = _point([given["x"], given["y"]])
        return LaidPiece(face, at, round(rotation), [_point(marker) for marker in markers]) if face else None

    def _face(self, given: object, side: int) -> Face | None:
        name = given.id if isinstance(given, Card) else as_text(given)
        card = self._cards.get(name)
        if card is None:
            mistake = Mistake(
                f'no card has the id "{name}"',
                suggest(name, self._cards, where_ids_are()),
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
            raise _invalid(f'"{card.title}" has no back to show', "give it a `back`, or show its front")
        return faces[side]

    def _unprinted(self, card: Card) -> tuple[Face, Face | None]:
        """A card with no copies is laid out only here, so its problems are the rule sheet's."""
        front, back = self._renderer.front(card), self._renderer.back(card)
        self._problems.adopt(problems_of(filter(None, (front, back))))
        return front.face, back.face if back else None


def _invalid(message: str, hint: str) -> Mistake:
    return Mistake(message, hint, code="invalid-figure")


def _flattened(given: Sequence[Any]) -> list[Any]:
    return [one for each in given for one in (each if isinstance(each, list | tuple) else [each])]


def _check_keys(given: Mapping[Any, Any], known: Collection[str], lacks: str) -> None:
    for key in map(str, given):
        if key not in known:
            raise _invalid(f'{lacks} "{key}"', suggest(key, known))


def _sides(given: Mapping[str, Any], allowed: Collection[str]) -> tuple[int, ...]:
    side = as_text(given.get("side", "front"))
    if side not in allowed:
        raise _invalid(f'a card has no side "{side}"', suggest(side, allowed))
    return _SIDES[side]


def _point(given: object) -> Point:
    if not isinstance(given, list | tuple) or len(given) != 2:
        raise _invalid("a marker is two numbers, across and down its card", _PIECE_HINT)
    x, y = (read_length(as_text(number)) for number in given)
    if not (0 <= x <= _LARGEST_TABLE and 0 <= y <= _LARGEST_TABLE):
        raise _invalid(
            f"{x:g}, {y:g} is off the table", f"count from its top left corner, up to {_LARGEST_TABLE:,g} mm"
        )
    return x, y


def _label(given: object, faces: list[Face], card_text: Callable[[object], Text]) -> Label:
    if not isinstance(given, dict) or not {"text", "x", "y"} <= given.keys():
        raise _invalid("a figure's label needs text, x and y", _LABEL_HINT)
    _check_keys(given, _LABEL_KEYS, "a label has no key")
    number = given.get("card", 1)
    if not isinstance(number, int) or not 1 <= number <= len(faces):
        raise _invalid(f"this figure has no card {as_text(number)}", f"count its cards from 1 to {len(faces)}")
    x, y = read_length(as_text(given["x"])), read_length(as_text(given["y"]))
    size = faces[number - 1].size
    if not (-3 <= x <= size.width + 3 and -3 <= y <= size.height + 3):
        raise _invalid(f"the label at {x:g}, {y:g} is off its card, which is {size}", _LABEL_HINT)
    return Label(card_text(given["text"]), x, y, number - 1)
