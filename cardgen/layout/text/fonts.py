"""Choosing a font: by name or file, by weight and slant, and for the characters that the first choice lacks."""

from __future__ import annotations

import os
import re
import unicodedata
from collections.abc import Iterator, Sequence
from functools import cached_property
from pathlib import Path
from typing import NamedTuple

from cardgen.common.problems import Mistake, shown
from cardgen.common.words import listed, suggest
from cardgen.layout.text import font_files
from cardgen.layout.text.font import Font
from cardgen.layout.text.font_files import WEIGHTS, Cut, plain_name
from cardgen.layout.text.scripts import visible
from cardgen.layout.text.style import DEFAULT_FONT

__all__ = ["DEFAULT_FONT", "Choice", "Font", "FontShelf"]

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


class Choice(NamedTuple):
    """A font, and what must be faked because its family has no italic or no bold."""

    font: Font
    slant: float = 0
    weight: float = 0


class _Family(NamedTuple):
    """The cuts that a name stands for, and which of them it means when neither bold nor italic is asked."""

    cuts: list[Cut]
    weight: float = 400
    italic: bool = False
    stretch: float = 100


class FontShelf:
    def __init__(self, folder: Path, fallbacks: Sequence[str] = ()) -> None:
        self.folder = folder
        self.fallbacks = tuple(fallbacks)
        self.files: list[Path] = []  # the font files in use
        self._families: dict[str, _Family] = {}
        self._choices: dict[tuple[str, bool, bool], Choice] = {}
        self._glances: dict[Cut, Font] = {}

    def find(self, name: str, bold: bool = False, italic: bool = False) -> Choice:
        """Return a family's member, given the family's name or a font file. Raises Mistake."""
        key = name, bold, italic
        if key not in self._choices:
            self._choices[key] = self._choose(self._family(name), bold, italic)
        return self._choices[key]

    def covering(self, text: str, name: str, bold: bool, italic: bool, japanese: bool) -> Choice | None:
        """Return a font's first fallback that has all of the text: the deck's, the bundled, then the installed."""
        for family in self._stand_ins(text, name, japanese):
            if (choice := self._choose(family, bold, italic)).font.has(text):
                return choice
            # A family's italic or bold often has fewer characters than its regular.
            if (regular := self._choose(family, False, False).font).has(text):
                return Choice(regular, _SLANT * italic, _THICKENING * bold)
        return None

    def _stand_ins(self, text: str, name: str, japanese: bool) -> Iterator[_Family]:
        kindred = _KINDRED.get(plain_name(name), ())
        yield from map(self._family, (*self.fallbacks, *kindred, *_BUNDLED_FALLBACKS))
        yield from (family for family in _by_family(self._own) if self._may_have(family, text))
        yield from (family for family in self._installed_families[japanese] if self._may_have(family, text))

    def _may_have(self, family: _Family, text: str) -> bool:
        regular = _closest(family.cuts, 400, False, 100)
        try:
            if regular not in self._glances:
                self._glances[regular] = font_files.glance(regular)
            return self._glances[regular].has(text) and bool(self._choose(family, False, False))
        except Mistake:  # a damaged font that nobody asked for
            return False

    def _family(self, name: str) -> _Family:
        if name not in self._families:
            is_file = name.lower().endswith(font_files.SUFFIXES)
            self._families[name] = self._from_file(name) if is_file else self._named(name)
        return self._families[name]

    @cached_property
    def _own(self) -> list[Cut]:
        return font_files.cuts_in(font_files.font_files(self.folder / "fonts"))

    @cached_property
    def _installed(self) -> list[Cut]:
        paths = (path for folder in font_files.installed_folders() for path in font_files.font_files(folder))
        # Last Resort has a labelled box for every character, and the system hides families that start with a dot.
        return [
            cut
            for cut in font_files.cuts_in(paths)
            if not re.match(r"\.|Last ?Resort|Adobe (Blank|NotDef)", cut.family)
        ]

    @cached_property
    def _installed_families(self) -> tuple[list[_Family], list[_Family]]:
        """In the order to try them for most text, and for Japanese, which draws many Chinese characters its own way."""
        return _by_family(self._installed, _PREFERRED), _by_family(self._installed, _JAPANESE + _PREFERRED)

    def _named(self, name: str) -> _Family:
        bundled = font_files.bundled_cuts()
        if family := _match(name, self._own) or _match(name, bundled) or _match(name, self._installed):
            return family
        offered = listed(dict.fromkeys(cut.family for cut in bundled if cut.family not in _BUNDLED_FALLBACKS[1:]), "or")
        known = dict.fromkeys(cut.family for cut in (*self._own, *bundled, *self._installed))
        otherwise = f"put its file in {shown(self.folder / 'fonts')}, install it, or use {offered}"
        raise Mistake(f'no font is called "{name}"', suggest(name, known, otherwise))

    def _from_file(self, name: str) -> _Family:
        relative = name.replace("\\", "/")
        # On Windows, merely looking at //host/share reaches the network.
        places = () if relative.startswith("//") else (self.folder / relative, self.folder / "fonts" / relative)
        path = next(filter(os.path.isfile, places), None)
        if path is None:
            known = [path.relative_to(self.folder).as_posix() for path in font_files.font_files(self.folder / "fonts")]
            looked = f"it was looked for in {shown(self.folder)} and {shown(self.folder / 'fonts')}"
            raise Mistake(f'there is no font file "{name}"', suggest(name, known, looked))
        first, *others = font_files.cuts_of(path)
        beside = sorted(other for other in path.parent.iterdir() if other.suffix.lower() in font_files.SUFFIXES)
        kin = [cut for cut in (*others, *font_files.cuts_in(beside)) if cut.family == first.family]
        return _Family([first, *kin], first.weight, first.italic, first.stretch)

    def _choose(self, family: _Family, bold: bool, italic: bool) -> Choice:
        weight = max(700, family.weight + 200) if bold else family.weight
        italic = italic or family.italic
        cut = _closest(family.cuts, weight, italic, family.stretch)
        wanted = {"wght": weight, "wdth": family.stretch, "ital": int(italic), "slnt": -12 * italic}
        axes = {tag: value for tag in wanted if (value := cut.nearest(tag, wanted[tag])) is not None}
        if cut.path not in self.files:
            self.files.append(cut.path)
        leans = cut.italic or axes.get("ital") or axes.get("slnt")
        return Choice(
            font_files.open_font(cut, tuple(axes.items())),
            slant=_SLANT if italic and not leans else 0,
            weight=_THICKENING if bold and axes.get("wght", cut.weight) < 600 else 0,
        )


def missing_character(cluster: str) -> Mistake:
    """Name a character that no font has."""
    letters = visible(cluster) or cluster
    names = " + ".join(f"U+{ord(letter):04X} {unicodedata.name(letter, '')}".strip() for letter in letters[:4])
    if not letters.isprintable():
        return Mistake(
            f"no font has the character {names}",
            "it is invisible, or private to one font: delete it, or name that font",
        )
    hint = "install a font that has it, or put one in the deck's fonts folder; for a symbol, an :icon: may do"
    return Mistake(f'no font has the character "{letters[:4]}" ({names})', hint)


def _closest(cuts: list[Cut], weight: float, italic: bool, stretch: float) -> Cut:
    def distance(cut: Cut) -> tuple[float, ...]:
        leans = cut.italic or (italic and any(tag in ("ital", "slnt") for tag, _, _ in cut.axes))
        wide, heavy = cut.nearest("wdth", stretch) or cut.stretch, cut.nearest("wght", weight) or cut.weight
        return abs(wide - stretch), leans != italic, abs(heavy - weight)

    return min(cuts, key=distance)


def _match(name: str, cuts: list[Cut]) -> _Family | None:
    """Understand `Nunito`, `Nunito Black`, `Nunito Bold Italic`, and any name that a font gives itself."""
    wanted = plain_name(name)
    families: dict[str, list[Cut]] = {}
    for cut in cuts:
        families.setdefault(plain_name(cut.family), []).append(cut)
    if wanted in families:
        return _Family(families[wanted])
    if (styled := _STYLED_NAME.fullmatch(wanted)) and styled[1] in families:
        return _Family(families[styled[1]], WEIGHTS[styled[2] or "regular"], bool(styled[3]))
    if called := [cut for cut in cuts if wanted in map(plain_name, cut.aliases)]:
        cut = _closest(called, 400, False, 100)
        return _Family([cut, *families[plain_name(cut.family)]], cut.weight, cut.italic, cut.stretch)
    return None


def _by_family(cuts: list[Cut], preferred: Sequence[str] = ()) -> list[_Family]:
    def rank(name: str) -> tuple[int, str]:
        return next((i for i, start in enumerate(preferred) if name.startswith(start)), len(preferred)), name

    families: dict[str, list[Cut]] = {}
    for cut in cuts:
        families.setdefault(cut.family, []).append(cut)
    return [_Family(families[name]) for name in sorted(families, key=rank)]
