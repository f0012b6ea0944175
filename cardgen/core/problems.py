"""Problems as data: what is wrong, where, and the cure."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cached_property
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.surface import surface

Severity = Literal["error", "warning"]

# The warnings that a deck can switch off with `ignore:`.
WARNINGS = {
    "pile-backs": "cards of one pile have different backs, which gives them away",
    "pile-edges": "cards of a pile that is played face down have different colours at their edges",
    "pile-sizes": "cards of one pile have different sizes",
    "alike": "two cards look exactly alike",
    "small-text": "text is under 6 pt",
    "safe-zone": "text lies outside the safe zone, where a cut may take it",
    "contrast": "text has too little contrast with what is behind it",
    "covered": "a later, opaque layer hides some of a text",
    "qr": "a QR code is too fine, too pale, covered or cut",
    "low-dpi": "a picture prints at under 150 dpi",
    "svg": "an SVG uses something that is not drawn",
    "near-miss": "a field's or list's name, keyword, pip, text style, variant's title or formula's result looks wrong",
    "unused-keyword": "no card has one of the deck's keywords",
    "font-embedding": "a font's maker forbids putting it in a PDF",
    "hyphenation": "the deck's language has no hyphenation rules",
    "no-match": "a check matches no card",
    "missing-row": "no one row of a list holds the words by which the deck names it",
    "missing-translation": "a text has no translation into one of the deck's languages",
}
# Errors that `ignore` can settle, since what was meant is plain. Each has the words of its cure.
SLIPS = {
    "bare-color": "read colours without quotes",
    "slash-comment": "read lines that start with // as comments",
}

_WIDEST_QUOTE = 110


@dataclass(eq=False)
class Source:
    """A file as it was read, kept so that a problem can quote it."""

    path: Path
    text: str = ""
    data: bytes = field(default=b"", repr=False)  # as it was saved
    encoding: str = "utf-8"
    guessed: bool = False  # it is not Unicode, and nobody has said what it is

    @cached_property
    def lines(self) -> list[str]:
        return [line.rstrip("\r") for line in self.text.split("\n")]

    @property
    def name(self) -> str:
        return display_path(self.path)


class Place(NamedTuple):
    """A spot in a file. Lines and columns count from 1; 0 means the whole file or line."""

    source: Source
    line: int = 0
    column: int = 0
    length: int = 1
    cell: str = ""  # in a table: `B3`, or `Deck!B3` in a workbook

    @property
    def sheet(self) -> str:
        return self.cell.rpartition("!")[0]

    @property
    def cell_on_sheet(self) -> str:
        return self.cell.rpartition("!")[2]

    @property
    def row_key(self) -> tuple[Path, str, int]:
        """What the places of one row or line have in common."""
        return self.source.path, self.sheet, self.line

    def __str__(self) -> str:
        return ":".join([self.source.name, *(str(n) for n in (self.line, self.column) if n)])


class Problem(NamedTuple):
    message: str
    place: Place | None = None
    hint: str = ""
    severity: Severity = "error"
    code: str = ""  # tells its kind to programs; `ignore:` switches off those in WARNINGS
    forceable: bool = False  # `--force` prints in spite of it
    cure: Cure = NO_CURE  # the options that cure it, if any do

    @property
    def flags(self) -> tuple[str, ...]:
        return self.cure.flags

    def __str__(self) -> str:
        place = self.place
        lead = f"{place}: " if place else ""
        cell = f" (cell {place.cell})" if place and place.cell else ""
        lines = [f"{lead}{self.severity}: {self.message}{cell}"]
        if place and 0 < place.line <= len(place.source.lines) and place.source.text:
            lines += _quote(place)
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return "\n".join(lines)

    def as_json(self) -> dict[str, Any]:
        place = self.place
        return {
            "severity": self.severity,
            "message": self.message + (f" (cell {place.cell})" if place and place.cell else ""),
            "hint": self.hint or None,
            "file": place.source.name if place else None,
            "line": (place.line or None) if place else None,
            "column": (place.column or None) if place else None,
            "code": self.code,
            "flags": list(self.flags),
        }


def _quote(place: Place) -> list[str]:
    text = "".join(c if c.isprintable() else " " for c in place.source.lines[place.line - 1][: place.column + 500])
    start = max(place.column - 1, 0)
    if start > _WIDEST_QUOTE - 20:
        text, start = "..." + text[start - 20 :], 23
    if len(text) > _WIDEST_QUOTE:
        text = text[:_WIDEST_QUOTE] + "..."
    number = f"{place.line:>5}"
    lines = [f"{number} | {text}"]
    if place.column:
        lines.append(f"{' ' * len(number)} | {' ' * start}{'^' * max(1, min(place.length, len(text) - start))}")
    return lines


class Mistake(Exception):
    """Something wrong with a value. Whoever knows where the value was typed makes a Problem of it with `at`."""

    code = "invalid-value"

    def __init__(
        self, message: str, hint: str = "", *, code: str = "", forceable: bool = False, cure: Cure = NO_CURE
    ) -> None:
        super().__init__(message)
        self.message = message
        self.hint = hint
        self.code = code or self.code
        self.forceable = forceable
        self.cure = cure

    def at(self, place: Place | None) -> Problem:
        return Problem(self.message, place, self.hint, forceable=self.forceable, code=self.code, cure=self.cure)


class UsageError(Mistake):
    """A mistake in the command rather than in the deck: exit status 2."""

    code = "usage"


class DeckError(Exception):
    """The deck can't be used as it is. `problems` holds all the reasons."""

    def __init__(self, problems: Iterable[Problem]) -> None:
        self.problems = list(problems)
        super().__init__(self.problems)

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def display_path(path: Path) -> str:
    """Return a path as the user would type it from the current folder, or as the page names it."""
    return surface().path(path)
