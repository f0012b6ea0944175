"""How a text is to look."""

from typing import NamedTuple

from cardgen.core.colors import BLACK, Color
from cardgen.text.dialect import Dialect

DEFAULT_FONT = "Nunito"
SMALLEST_LEGIBLE = 6.0


class TextStyle(NamedTuple):
    font: str = DEFAULT_FONT
    size: float = 10  # in points
    min_size: float | None = None
    color: Color = BLACK
    bold: bool = False
    italic: bool = False
    uppercase: bool = False
    align: str = "start"  # or left, center, right, justify
    valign: str = "top"  # or middle, bottom
    line_height: float = 1.2  # in ems, as are the next two
    paragraph_gap: float = 0.3
    tracking: float = 0
    max_lines: int | None = None
    balance: bool = False
    highlight: Color | None = Color(1, 0.88, 0.4)
    highlight_color: Color | None = None
    icon_color: Color | None = None
    outline: Color | None = None
    outline_width: float = 0.3  # how far it shows round the letters, in mm
    opacity: float = 1  # for the colours that markup brings; those above have it already
    column_lines: bool = False  # in its tables
    underline: bool = False
    strike: bool = False
    small_caps: bool = False
    icons_as_typed: bool = False  # one that is unknown prints as its :name:, and is no mistake
    hyphenate: bool = False
    pips: bool = True
    language: str = "en"
    dialect: Dialect | None = None

    @property
    def smallest(self) -> float:
        wanted = max(self.size * 0.8, SMALLEST_LEGIBLE) if self.min_size is None else self.min_size
        return min(max(wanted, 1), self.size)
