"""One font at one weight: its measures, and text shaped in it."""

from __future__ import annotations

import re
import zlib
from dataclasses import dataclass
from functools import cached_property, lru_cache
from itertools import pairwise
from typing import Any, NamedTuple
from unicodedata import category, normalize

import uharfbuzz as hb

from cardgen.core.geometry import Point, Step

# Figures that all stand on the line are easier to compare across a table, and centre in a badge.
_FEATURES = {"lnum": True}
_TRACKED_FEATURES = {**_FEATURES, "liga": False, "clig": False}
_FLAGS = hb.BufferFlags.REMOVE_DEFAULT_IGNORABLES
_CLUSTERS = hb.BufferClusterLevel.MONOTONE_CHARACTERS
_MOST_WORDS = 100_000

_INVISIBLE = re.compile(
    "[\xad\u034f\u061c\u180b-\u180e\u200b-\u200f\u202a-\u202e\u2060-\u206f\ufe00-\ufe0f\ufeff\U000e0000-\U000e0fff]"
)

Axes = tuple[tuple[str, float], ...]


def visible(text: str) -> str:
    """Return the characters that need a glyph of their own."""
    return _INVISIBLE.sub("", text)


class Glyph(NamedTuple):
    """Lengths are in ems. Offsets run right and up, as in the font."""

    id: int
    advance: float
    dx: float
    dy: float
    text: str  # what it stands for; empty for the later glyphs of a cluster


@dataclass(eq=False, slots=True, weakref_slot=True)
class Word:
    """Shaped glyphs of one font, from left to right. A space is a Word too. Each is shaped once and shared."""

    font: Font
    text: str
    glyphs: tuple[Glyph, ...]
    width: float  # in ems


class Band(NamedTuple):
    """How far ink reaches from the baseline, in ems."""

    above: float
    below: float


class Font:
    """Lengths are in ems. A tracked font is a font of its own, so that PDF readers see no gaps inside its words."""

    def __init__(
        self, face: Any, key: str, axes: Axes = (), tracking: float = 0, scale: float = 1, language: str = ""
    ) -> None:
        self.language = language  # chooses among a letter's local forms
        self.face = face
        self.axes = axes
        self.tracking = tracking
        self.scale = scale
        self._file_key = key
        changes = axes, tracking, scale
        self.key = key if changes == ((), 0, 1) else f"{key}v{zlib.crc32(repr(changes).encode()):x}"
        self.key += f"l{zlib.crc32(language.encode()):x}" if language else ""
        self.shaper = hb.Font(face)
        if axes:
            self.shaper.set_variations(dict(axes))
        self.units: int = round(face.upem / scale)  # to the em
        self.is_colored: bool = (
            face.has_color_png or face.has_color_paint or face.has_color_layers or face.has_color_svg
        )
        self._buffer = hb.Buffer()
        self._buffer.flags, self._buffer.cluster_level = _FLAGS, _CLUSTERS
        self._words: tuple[dict[str, Word], dict[str, Word]] = {}, {}
        self._variants: dict[tuple[float, float, str], Font] = {}
        self._inks: dict[int, Band] = {}

    def __repr__(self) -> str:
        return f"<Font {self.name}>"

    @cached_property
    def name(self) -> str:
        return str(self.face.get_name(6) or self.face.get_name(4) or "Font")

    @cached_property
    def family(self) -> str:
        return str(self.face.get_name(16) or self.face.get_name(1) or self.name)

    @cached_property
    def forbids_embedding(self) -> bool:
        """Read `fsType`: its licence is restricted and no freer bit is set, or it allows only bitmaps."""
        permissions = int.from_bytes((self.face.reference_table("OS/2").data or b"")[8:10], "big")
        return permissions & 0x000E == 0x0002 or bool(permissions & 0x0200)

    @cached_property
    def cap_height(self) -> float:
        return min(self._reach("E").above, self._reach("H").above) or 0.7

    @cached_property
    def x_height(self) -> float:
        return max(self._reach("x").above, 0) or 0.5

    @cached_property
    def band(self) -> Band:
        """What ordinary letters and icons need. A font's own ascent and descent are too erratic to lay out by."""
        above, below = self._reach("Hbdfl" + "gjpqy")
        return Band(max(above, 0.78), max(below, 0.18))

    def _reach(self, letters: str) -> Band:
        inks = [self._ink_of(glyph) for letter in letters if (glyph := self.glyph(letter))] or [Band(0, 0)]
        return Band(max(ink.above for ink in inks), max(ink.below for ink in inks))

    def _ink_of(self, glyph: int) -> Band:
        if glyph not in self._inks:
            box = self.shaper.get_glyph_extents(glyph)
            top, height = (box.y_bearing, box.height) if box else (0, 0)
            self._inks[glyph] = Band(top / self.units, -(top + height) / self.units)
        return self._inks[glyph]

    def ink(self, word: Word) -> Band:
        inks = [(self._ink_of(glyph.id), glyph.dy) for glyph in word.glyphs] or [(Band(0, 0), 0)]
        return Band(max(ink.above + dy for ink, dy in inks), max(ink.below - dy for ink, dy in inks))

    def varied(self, tracking: float, scale: float = 1, language: str = "") -> Font:
        """Return this font with room between its letters, with larger or smaller ones, or with a language's."""
        key = float(tracking), float(scale), language
        if key == (0, 1, ""):
            return self
        if key not in self._variants:
            self._variants[key] = Font(self.face, self._file_key, self.axes, *key)
        return self._variants[key]

    def glyph(self, character: str) -> int:
        return self.shaper.get_nominal_glyph(ord(character)) or 0

    def width(self, glyph: int) -> float:
        """Return a glyph's advance before kerning."""
        advance: int = self.shaper.get_glyph_h_advance(glyph)
        return advance / self.units + self.tracking if advance else 0

    def has(self, text: str) -> bool:
        """Say whether all of the text would print."""
        needed = visible(text)
        return all(map(self._prints, needed)) or all(map(self._prints, normalize("NFC", needed)))

    def _prints(self, character: str) -> bool:
        if category(character) == "Zs":  # the shaper makes any width of space from the ordinary one
            return bool(self.glyph(character) or self.glyph(" "))
        glyph = self.glyph(character)
        if not glyph or category(character) == "Cc":
            return False
        if category(character)[0] == "M" or self._ink_of(glyph) != (0, 0):
            return not self.is_colored or bool(self.outline(glyph) or self.picture(glyph))
        return character == "\u2800"  # the one symbol that is meant to be blank

    def outline(self, glyph: int) -> list[Step]:
        """Return a glyph's contours, with y running up."""
        pen = _Pen(self.units)
        self.shaper.draw_glyph_with_pen(glyph, pen)
        return pen.steps

    def picture(self, glyph: int) -> bytes:
        """Return the PNG that a colour emoji font has in place of an outline, if it has one."""
        blob = self.shaper.get_glyph_color_png(glyph) if self.face.has_color_png else None
        return bytes(blob.data or b"") if blob else b""

    def shape(self, text: str, backwards: bool = False) -> Word:
        """Shape text of one script and direction. A character that the font lacks becomes glyph 0."""
        known = self._words[backwards]
        word = known.get(text)
        if word is None:
            if len(known) > _MOST_WORDS:
                known.clear()
            word = known[text] = self._shape(text, backwards)
        return word

    def _shape(self, text: str, backwards: bool) -> Word:
        buffer = self._buffer
        buffer.clear_contents()
        buffer.add_str(text)
        buffer.direction = "rtl" if backwards else "ltr"
        buffer.language = self.language or "und"  # else the computer's locale would choose letter forms
        buffer.guess_segment_properties()
        hb.shape(self.shaper, buffer, _TRACKED_FEATURES if self.tracking else _FEATURES)
        infos = buffer.glyph_infos
        starts = [info.cluster for info in infos]
        texts = text if starts == list(range(len(text))) else _texts(text, starts)
        glyphs, width = [], 0.0
        for info, position, letters in zip(infos, buffer.glyph_positions or (), texts, strict=True):
            glyphs.append(glyph := _glyph(info.codepoint, position.position, letters, self.units, self.tracking))
            width += glyph.advance
        return Word(self, text, tuple(glyphs), width)


@lru_cache(maxsize=8192)
def _glyph(number: int, position: tuple[int, int, int, int], letters: str, units: int, tracking: float) -> Glyph:
    dx, dy, advance, _ = position
    return Glyph(number, advance / units + tracking if advance else 0, dx / units, dy / units, letters)


def _texts(text: str, starts: list[int]) -> list[str]:
    """Give each cluster's characters to its first glyph."""
    letters = {start: text[start:end] for start, end in pairwise([*sorted(set(starts)), len(text)])}
    return [letters.pop(start, "") for start in starts]


class _Pen:
    """Takes down contours, under the method names that the shaper calls."""

    def __init__(self, units: int) -> None:
        self.units = units
        self.steps: list[Step] = []

    def _add(self, operator: str, *points: Point) -> None:
        self.steps.append((operator, [number / self.units for point in points for number in point]))

    def moveTo(self, point: Point) -> None:
        self._add("m", point)

    def lineTo(self, point: Point) -> None:
        self._add("l", point)

    def curveTo(self, *points: Point) -> None:
        self._add("c", *points)

    def qCurveTo(self, handle: Point, end: Point) -> None:
        start = [number * self.units for number in self.steps[-1][1][-2:]]
        self._add("c", *[((x + 2 * handle[0]) / 3, (y + 2 * handle[1]) / 3) for x, y in (start, end)], end)

    def closePath(self) -> None:
        self._add("h")
