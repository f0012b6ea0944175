"""Choosing a font: by name or file, by weight and slant, and for the characters that the first choice lacks."""

from __future__ import annotations

import re
import unicodedata
from collections.abc import Iterator, Sequence
from copy import copy
from functools import cached_property
from itertools import product
from pathlib import Path
from typing import NamedTuple

from cardgen.core.font import Font, visible
from cardgen.core.problems import Mistake, display_path
from cardgen.core.words import listed, suggest
from cardgen.sources.deck_files import DeckFiles
from cardgen.sources.kinds import FONT, FONT_ENDINGS
from cardgen.text import font_files
from cardgen.text.font_files import WEIGHTS, FontFace, plain_name

_BUNDLED_FALLBACKS = ("Noto Sans", "Noto Sans Symbols 2", "Noto Sans Math", "Noto Sans Symbols")
# A letter that one of these lacks stands out less in another serif.
_KINDRED = {"youngserif": ("Crimson Text Bold",), "imfellenglish": ("Crimson Text",)}
# Installed families are tried in this order of their names' beginnings, and then all the others.
_JAPANESE = ("Noto Sans CJK JP", "Noto Sans JP", "Hiragino Sans", "Yu Gothic", "Meiryo")
_PREFERRED = (
    *("Noto Sans CJK SC", "Noto Sans SC", "PingFang SC", "Hiragino Sans GB", "Microsoft YaHei", "Malgun Gothic"),
    *("Noto Sans", "Noto Color Emoji", "Apple Color Emoji", "Segoe UI", "Nirmala UI", "Geeza Pro", "Arial", "DejaVu"),
)
_STYLED_NAME = re.compile(rf"(.+?)({'|'.join(WEIGHTS)})?(italic)?")
_SLANT = 0.2
_THICKENING = 0.03


class ResolvedFont(NamedTuple):
    """A font, and what must be faked because its family has no italic or no bold."""

    font: Font
    slant: float = 0
    weight: float = 0


class _Family(NamedTuple):
    """The faces that a name stands for, and which of them it means when neither bold nor italic is asked."""

    font_faces: list[FontFace]
    weight: float = 400
    italic: bool = False
    stretch: float = 100


class FontResolver:
    def __init__(self, sources: DeckFiles | Path, fallbacks: Sequence[str] = ()) -> None:
        self._sources = DeckFiles.of(sources)
        self.folder = self._sources.folder
        self.fallbacks = tuple(fallbacks)
        self.warned_of: set[str] = set()  # families that the deck names, and that forbid embedding
        self.files: list[Path] = []  # the font files in use
        self._families: dict[str, _Family] = {}
        self._choices: dict[tuple[str, bool, bool], ResolvedFont] = {}
        self._coverage: dict[FontFace, Font] = {}

    def through(self, sources: DeckFiles) -> FontResolver:
        """Return a resolver with all that this one has found, for a later reading of a deck with the same fonts."""
        resolver = copy(self)
        resolver._sources = sources
        return resolver

    def find(self, name: str, bold: bool = False, italic: bool = False) -> ResolvedFont:
        """Return a family's member, given the family's name or a font file. Raises Mistake."""
        key = name, bold, italic
        if key not in self._choices:
            self._choices[key] = self._choose(self._family(name), bold, italic)
        return self._choices[key]

    def covering(self, text: str, name: str, bold: bool, italic: bool, japanese: bool) -> ResolvedFont | None:
        """Return a font's first fallback that has all of the text: the deck's, the bundled, then the installed."""
        for family in self._fallback_families(text, name, japanese):
            if (choice := self._choose(family, bold, italic)).font.has(text):
                return choice
            # A family's italic or bold often has fewer characters than its regular.
            if (regular := self._choose(family, False, False).font).has(text):
                return ResolvedFont(regular, _SLANT * italic, _THICKENING * bold)
        return None

    def _fallback_families(self, text: str, name: str, japanese: bool) -> Iterator[_Family]:
        kindred = _KINDRED.get(plain_name(name), ())
        yield from map(self._family, (*self.fallbacks, *kindred, *_BUNDLED_FALLBACKS))
        yield from (family for family in _by_family(self._own) if self._may_have(family, text))
        yield from (family for family in self._installed_families[japanese] if self._may_have(family, text))

    def _may_have(self, family: _Family, text: str) -> bool:
        regular = _closest(family.font_faces, 400, False, 100)
        try:
            if regular not in self._coverage:
                self._coverage[regular] = font_files.open_for_coverage(regular)
            return self._coverage[regular].has(text) and bool(self._choose(family, False, False))
        except Mistake:  # a damaged font that nobody asked for
            return False

    def _family(self, name: str) -> _Family:
        if name not in self._families:
            is_file = name.lower().endswith(FONT_ENDINGS)
            self._families[name] = self._from_file(name) if is_file else self._named(name)
        return self._families[name]

    @cached_property
    def _own(self) -> list[FontFace]:
        paths = [path for home in self._sources.folders() for path in self._sources.under(home / "fonts", FONT)]
        return self._faces_in(paths)

    def _faces_in(self, paths: list[Path]) -> list[FontFace]:
        for path in paths:
            self._sources.note(path)
        return font_files.faces_in(paths)

    @cached_property
    def installed(self) -> list[FontFace]:
        return _offered(self._installed_files)

    @cached_property
    def _installed_files(self) -> list[Path]:
        return [path for folder in font_files.installed_folders() for path in font_files.font_files(folder)]

    def _installed_as(self, name: str) -> _Family | None:
        """Opening every font is slow, and a family mostly lies in the folders that have a file named after it."""
        wanted, paths = plain_name(name), self._installed_files
        folders = {path.parent for path in paths if plain_name(path.name).startswith(wanted)}
        near = _offered([path for path in paths if path.parent in folders])
        family = [font_face for font_face in near if plain_name(font_face.family) == wanted]
        # With a regular, a bold and the italic of each, no other file could be a better choice.
        if {(font_face.weight, font_face.italic) for font_face in family} >= set(product((400, 700), (False, True))):
            return _Family(family)
        return _match(name, self.installed)

    @cached_property
    def _installed_families(self) -> tuple[list[_Family], list[_Family]]:
        """In the order to try them for most text, and for Japanese, which draws many Chinese characters its own way."""
        return _by_family(self.installed, _PREFERRED), _by_family(self.installed, _JAPANESE + _PREFERRED)

    def _named(self, name: str) -> _Family:
        bundled = font_files.bundled_faces()
        if family := _match(name, self._own) or _match(name, bundled) or self._installed_as(name):
            return family
        offered = listed(
            dict.fromkeys(font_face.family for font_face in bundled if font_face.family not in _BUNDLED_FALLBACKS[1:]),
            "or",
        )
        known = dict.fromkeys(font_face.family for font_face in (*self._own, *bundled, *self.installed))
        otherwise = f"put its file in {display_path(self.folder / 'fonts')}, install it, or use {offered}"
        raise Mistake(f'no font is called "{name}"', suggest(name, known, otherwise), code="missing-font")

    def _from_file(self, name: str) -> _Family:
        path = self._sources.find(name, FONT, [at for home in self._sources.folders() for at in (home, home / "fonts")])
        if path is None:
            known = [
                path.relative_to(self.folder).as_posix() for path in self._sources.under(self.folder / "fonts", FONT)
            ]
            looked = f"it was looked for in {display_path(self.folder)} and {display_path(self.folder / 'fonts')}"
            raise Mistake(f'there is no font file "{name}"', suggest(name, known, looked), code="missing-font")
        first, *others = font_files.faces_of(path)
        beside = self._sources.under(path.parent, FONT, deep=False)
        kin = [font_face for font_face in (*others, *self._faces_in(beside)) if font_face.family == first.family]
        return _Family([first, *kin], first.weight, first.italic, first.stretch)

    def _choose(self, family: _Family, bold: bool, italic: bool) -> ResolvedFont:
        weight = max(700, family.weight + 200) if bold else family.weight
        italic = italic or family.italic
        font_face = _closest(family.font_faces, weight, italic, family.stretch)
        wanted = {"wght": weight, "wdth": family.stretch, "ital": int(italic), "slnt": -12 * italic}
        axes = {tag: value for tag in wanted if (value := font_face.nearest(tag, wanted[tag])) is not None}
        if font_face.path not in self.files:
            self.files.append(font_face.path)
        leans = font_face.italic or axes.get("ital") or axes.get("slnt")
        return ResolvedFont(
            font_files.open_font(font_face, tuple(axes.items())),
            slant=_SLANT if italic and not leans else 0,
            weight=_THICKENING if bold and axes.get("wght", font_face.weight) < 600 else 0,
        )


def not_embeddable(font: Font) -> Mistake:
    hint = "use another font before you share the PDF; if your licence allows it, add font-embedding to ignore"
    return Mistake(
        f'the font "{font.family}" is marked as not to be embedded in documents', hint, code="font-embedding"
    )


def _offered(installed: list[Path]) -> list[FontFace]:
    # Last Resort has a labelled box for every character, and the system hides families that start with a dot.
    hidden = re.compile(r"\.|Last ?Resort|Adobe (Blank|NotDef)")
    return [font_face for font_face in font_files.faces_in(installed) if not hidden.match(font_face.family)]


def missing_character(cluster: str) -> Mistake:
    """Name a character that no font has."""
    letters = visible(cluster) or cluster
    names = " + ".join(f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip() for letter in letters[:4])
    if not letters.isprintable():
        return Mistake(
            f"no font has the character {names}",
            "it is invisible, or private to one font: delete it, or name that font",
            code="missing-character",
        )
    hint = "install a font that has it, or put one in the deck's fonts folder; for a symbol, an :icon: may do"
    return Mistake(f'no font has the character "{letters[:4]}" ({names})', hint, code="missing-character")


def _closest(font_faces: list[FontFace], weight: float, italic: bool, stretch: float) -> FontFace:
    def distance(font_face: FontFace) -> tuple[float, ...]:
        leans = font_face.italic or (italic and any(tag in ("ital", "slnt") for tag, _, _ in font_face.axes))
        wide, heavy = (
            font_face.nearest("wdth", stretch) or font_face.stretch,
            font_face.nearest("wght", weight) or font_face.weight,
        )
        return abs(wide - stretch), leans != italic, abs(heavy - weight)

    return min(font_faces, key=distance)


def _match(name: str, font_faces: list[FontFace]) -> _Family | None:
    """Understand `Nunito`, `Nunito Black`, `Nunito Bold Italic`, and any name that a font gives itself."""
    wanted = plain_name(name)
    families: dict[str, list[FontFace]] = {}
    for font_face in font_faces:
        families.setdefault(plain_name(font_face.family), []).append(font_face)
    if wanted in families:
        return _Family(families[wanted])
    if (styled := _STYLED_NAME.fullmatch(wanted)) and styled[1] in families:
        return _Family(families[styled[1]], WEIGHTS[styled[2] or "regular"], bool(styled[3]))
    if called := [font_face for font_face in font_faces if wanted in map(plain_name, font_face.aliases)]:
        font_face = _closest(called, 400, False, 100)
        return _Family(
            [font_face, *families[plain_name(font_face.family)]], font_face.weight, font_face.italic, font_face.stretch
        )
    return None


def _by_family(font_faces: list[FontFace], preferred: Sequence[str] = ()) -> list[_Family]:
    def rank(name: str) -> tuple[int, str]:
        return next((i for i, start in enumerate(preferred) if name.startswith(start)), len(preferred)), name

    families: dict[str, list[FontFace]] = {}
    for font_face in font_faces:
        families.setdefault(font_face.family, []).append(font_face)
    return [_Family(families[name]) for name in sorted(families, key=rank)]
