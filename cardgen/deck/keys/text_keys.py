"""The deck keys that say how card text is read and set, such as `markup`, `text_styles`, `keywords` and `pips`."""

from __future__ import annotations

import re
from collections.abc import Callable
from typing import Any, NamedTuple

from cardgen.core.colors import Color, read_color
from cardgen.core.problems import Mistake, Place, Problem
from cardgen.core.values import as_typed
from cardgen.core.words import suggest
from cardgen.deck.options import READING
from cardgen.sources.nodes import Node, inside
from cardgen.sources.schema import Key, Keyed, Kind, choice, entries_of, list_of, read_keys, scalar, schema_of, text_of

MOST_NAMES = 1000  # under each of these keys
LONGEST_NAME = 100
PIP_NUMBER = "[0-9]{1,3}"
LONGEST_PHRASE = 2000  # a replacement or a reminder, as it is typed
# These fields name or decorate a card. A keyword in one is only a word, and none is hyphenated unasked.
NOT_RULES = frozenset(["title", "type", "cost", "art", "flavor", "id", "pile", "copies"])


class SpanStyle(NamedTuple):
    """How some words differ from those round them. None leaves a thing as it is."""

    color: Color | None = None
    highlight: Color | None = None
    font: str | None = None
    size: float | None = None  # a multiple
    bold: bool | None = None
    italic: bool | None = None
    underline: bool | None = None
    strike: bool | None = None
    small_caps: bool | None = None
    uppercase: bool | None = None
    position: str | None = None  # super or sub

    def under(self, inner: SpanStyle) -> SpanStyle:
        return SpanStyle._make(own if other is None else other for own, other in zip(self, inner, strict=True))


class TypedName(NamedTuple):
    """A name that is looked up later, and may then turn out to be wrong."""

    name: str
    place: Place


class Pip(NamedTuple):
    """An icon or a few letters on a coloured shape."""

    color: Color | None = Color(0.8, 0.78, 0.75)  # None takes the colour of the text's icons
    icon: str = ""
    text: str = ""
    ink: Color | None = None  # by default, black or white, whichever shows better
    shape: str = "circle"
    value: int = 1  # what it adds to a cost's total
    place: Place | None = None  # of its icon's name
    font: TypedName | None = None  # of its letters
    halves: tuple[TypedName, ...] = ()  # of a pip in two colours: each is a pip's name, a number or a colour
    sides: tuple[Pip, ...] = ()  # what those stand for, once `PipReader` has looked them up


class IconNumber(NamedTuple):
    """How a number looks on one icon. None leaves a thing as it is."""

    color: Color | None = None
    outline: Color | None = None
    font: TypedName | None = None
    place: Place | None = None  # of the icon's name


class Phrase(NamedTuple):
    """A replacement or a reminder: card text, which may hold the deck's Jinja."""

    text: str
    place: Place  # of its key


def _number(least: float, most: float, whole: bool = False) -> Kind:
    def read(text: str) -> float:
        value = as_typed(text.removesuffix("%"))
        if not isinstance(value, str) and least <= (number := value / (100 if "%" in text else 1)) <= most:
            if not whole:
                return float(number)
            if number == int(number):
                return int(number)
        hint = f"write a {'whole ' * whole}number from {least:g} to {most:g}"
        raise Mistake(f'"{text}" can\'t be used here', hint, code="invalid-value")

    return scalar(read, type=["number", "string"])


def _names_of(kind: Kind, pattern: str, hint: str) -> Kind:
    """Values under names that will be looked for in text, so that the names' number and form are limited."""

    def read(node: Node, problems: list[Problem]) -> dict[str, Any]:
        entries, values = entries_of(node), {}
        if len(entries) > MOST_NAMES:
            raise Mistake(f"this passes the limit of {MOST_NAMES:,} entries", "keep those in use", code="over-limit")
        for name, entry in entries.items():
            if len(name) > LONGEST_NAME or not re.fullmatch(pattern, name):
                cure = hint if len(name) <= LONGEST_NAME else f"keep it to {LONGEST_NAME} characters"
                message = f'"{name[:LONGEST_NAME]}" can\'t be a name here'
                problems.append(Problem(message, entry.key_place or entry.place, cure, code="invalid-value"))
                continue
            try:
                values[name] = kind.read(entry, problems)
            except Mistake as mistake:
                problems.append(mistake.at(entry.place))
        return values

    return Kind(read, {"type": "object", "additionalProperties": kind.schema})


def _color_or_keys(make: Callable[..., Any], keys: dict[str, Key], what: str) -> Kind:
    def read(node: Node, problems: list[Problem]) -> Any:
        if isinstance(node.value, str):
            return make(color=read_color(node.value))
        return make() if node.value is None else make(**read_keys(node, keys, what, problems))

    return Kind(read, {"anyOf": [{"type": ["string", "null"]}, schema_of(keys)]})


def _pips(keys: dict[str, Key]) -> Kind:
    plain = _color_or_keys(Pip, keys, "a pip")

    def read(node: Node, problems: list[Problem]) -> Pip:
        pip: Pip = plain.read(node, problems)
        entries = inside(node)
        if pip.shape == "none" and "color" not in entries:  # the usual pale grey is for a ground, not for an icon
            pip = pip._replace(color=None if pip.icon and pip.text else pip.ink)
        return pip._replace(place=entries["icon"].place) if pip.icon else pip

    return plain._replace(read=read)


def _read_typed(node: Node, _: list[Problem]) -> TypedName:
    return TypedName(text_of(node).strip(), node.place)


def _read_halves(node: Node, problems: list[Problem]) -> tuple[TypedName, ...]:
    if not isinstance(node.value, list) or len(node.value) != 2:
        hint = "name two pips or two colours, like [R, G]"
        raise Mistake("this must be a list of 2 values", hint, code="invalid-value")
    return tuple(_read_typed(half, problems) for half in node.value)


def _with_halves_checked(kind: Kind) -> Kind:
    def read(node: Node, problems: list[Problem]) -> dict[str, Pip]:
        pips: dict[str, Pip] = kind.read(node, problems)
        whole = [name for name, pip in pips.items() if not pip.halves]
        for name, pip in pips.items():
            for half in pip.halves:
                try:
                    if half.name not in whole and not re.fullmatch(PIP_NUMBER, half.name):
                        read_color(half.name)
                except Mistake:
                    message = f'"{half.name[:LONGEST_NAME]}" can\'t be half of a pip'
                    hint = suggest(half.name, whole, "name a pip of one colour, a number or a colour")
                    problems.append(Problem(message, half.place, hint, code="invalid-value"))
                    pips[name] = pip._replace(halves=())
        return pips

    return kind._replace(read=read)


def _icon_numbers(keys: dict[str, Key]) -> Kind:
    plain = _color_or_keys(IconNumber, keys, "a number on an icon")
    return plain._replace(read=lambda node, problems: plain.read(node, problems)._replace(place=node.key_place))


def _read_outline(text: str) -> Color:
    return read_color("transparent" if text == "none" else text)


def _read_phrase(node: Node, _: list[Problem]) -> Phrase:
    text = "" if node.value is None else text_of(node).rstrip("\n")
    if len(text) > LONGEST_PHRASE:
        raise Mistake(f"this passes the limit of {LONGEST_PHRASE:,} characters", "shorten it", code="over-limit")
    return Phrase(text, node.key_place or node.place)


def text_keys(flag: Kind) -> dict[str, Key]:
    """Return the deck's keys. `flag` reads yes or no."""
    color, words = scalar(read_color, type="string"), scalar(str, type=["string", "number"])
    phrase = Kind(_read_phrase, {"type": ["string", "number", "boolean", "null"]})
    markups = list_of(choice(("html", "markdown")))
    style = {
        "color": Key(color, "The colour of the letters and icons."),
        "highlight": Key(color, "A band of colour behind them."),
        "font": Key(words, "A family's name or a font file."),
        "size": Key(_number(0.5, 2), "From 0.5 to 2 times the size of the text round it."),
        "bold": Key(flag, "true or false."),
        "italic": Key(flag, "true or false."),
        "underline": Key(flag, "true or false."),
        "strike": Key(flag, "true or false."),
        "small_caps": Key(flag, "true or false."),
        "uppercase": Key(flag, "true or false."),
        "position": Key(choice(("super", "sub")), "Small, and above or below the line."),
    }
    font = Key(Kind(_read_typed, {"type": "string"}), "A family's name or a font file.")
    halves = Kind(_read_halves, {"type": "array", "items": words.schema, "minItems": 2, "maxItems": 2})
    number = {
        "color": Key(color, "The colour of the number."),
        "outline": Key(
            scalar(_read_outline, type="string"), "The colour round it, or none; by default one that contrasts."
        ),
        "font": font,
    }
    pip = {
        "color": Key(color, "The colour of its shape."),
        "icon": Key(words, "An icon to show, in place of its name."),
        "text": Key(words, "Letters to show, in place of its name."),
        "ink": Key(color, "The colour of its icon or letters; by default black or white, whichever shows better."),
        "shape": Key(choice(("circle", "square", "diamond", "hexagon", "none")), "What it lies on."),
        "value": Key(_number(0, 1000, whole=True), "What it adds to a cost's total; 1 by default."),
        "font": font,
        "halves": Key(halves, "Makes it two-coloured: two other pips, numbers or colours, like [R, G]."),
    }
    return {
        "markup": Key(
            markups._replace(read=lambda node, problems: frozenset(markups.read(node, problems))),
            READING["markup"].help,
        ),
        "text_styles": Key(
            _names_of(_color_or_keys(SpanStyle, style, "a text style"), r"[^\W\d][\w-]*", "use one word, like fire"),
            "Named looks for words in card text, used as <fire>3 damage</fire>.",
        ),
        "replace": Key(
            _names_of(phrase, r".*\S.*", "write the text to look for, on one line"),
            "Typed text, and the card text that prints in its place.",
            names=Keyed(None, "jinja"),
        ),
        "keywords": Key(
            _names_of(phrase, r"\S(.*\S)?", "write the keyword as it stands on cards"),
            "Words that print in bold, each with its reminder; {{ n }} is the number after it.",
            names=Keyed(None, "jinja"),
        ),
        "pips": Key(
            _with_halves_checked(_names_of(_pips(pip), r"[^\s{}\\]{1,20}", "use a letter or a word, with no braces")),
            "The symbols of costs such as 2RR or {2}{R}{R}. The one called number is the look of 1, 2, 3...",
        ),
        "icon_numbers": Key(
            _names_of(_icon_numbers(number), r"\w[\w -]*", "use an icon's name, like coin"),
            "The colour and font of a number on each of these icons, as in :coin=3:.",
        ),
        "column_lines": Key(flag, "Draws lines between the columns of tables, on cards and in the rule sheet."),
        "smart_quotes": Key(flag, "Prints straight quotes as the curved ones of the deck's language."),
        "hyphenate": Key(flag, "Breaks long words at the ends of lines, by the rules of the deck's language."),
    }
