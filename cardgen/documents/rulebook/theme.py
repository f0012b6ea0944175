"""A deck's look, adapted to white paper and a home printer."""

from __future__ import annotations

from typing import TYPE_CHECKING

from cardgen.core.colors import BLACK, WHITE, Color, contrast, luminance, mix, over
from cardgen.text.style import TextStyle

if TYPE_CHECKING:
    from cardgen.layout.renderer import CardRenderer

_USUAL_X_HEIGHT = 0.49


def _legible(color: Color, toward: Color, least: float) -> Color:
    color = over(color, WHITE)
    blends = (mix(color, toward, step / 20) for step in range(21))
    return next((blend for blend in blends if contrast(blend, WHITE) >= least), toward)


class Theme:
    def __init__(self, renderer: CardRenderer, scale: float) -> None:
        """`scale` is less than 1 on small paper."""
        look = renderer.look
        self._fonts = renderer.fonts
        self.column_lines = renderer.deck.column_lines
        self._plain = TextStyle(paragraph_gap=0, language=renderer.deck.language, dialect=renderer.dialect)
        self.ink = _legible(look.ink, BLACK, 10)
        self.dark = _legible(look.dark, BLACK, 8)
        self.accent = _legible(look.accent, self.dark, 4.5)
        self.ornament = _legible(look.accent, self.dark, 1.6)
        self.soft = mix(self.ink, WHITE, 0.25)
        self.hairline = mix(self.ink, WHITE, 0.75)
        paper = over(look.paper, WHITE)
        light = luminance(paper)
        self.tint = mix(paper, WHITE, 0.4 * (light < 0.88)) if 0.65 < light < 0.97 else mix(self.ornament, WHITE, 0.9)

        apparent = self._apparent(look.font)
        size = round(9.5 * scale * apparent, 1)
        self.body = self._style(look.font, size, self.ink)._replace(line_height=1.36 / apparent**0.6)
        self.lead = self.body._replace(size=size * 1.2, min_size=size * 1.2, align="center", balance=True)
        self.cell = self.body._replace(size=size - 0.5, min_size=size - 0.5, line_height=1.22)
        self.note = self.cell._replace(size=size - 1, min_size=size - 1)
        self.caption = self.note._replace(italic=True, color=self.soft, align="center", balance=True)
        self.body = self.body._replace(hyphenate=renderer.deck.hyphenate)  # and not what is made from it above
        self.number = self._strong("Nunito", 7.5, WHITE)._replace(align="center", valign="middle", min_size=3)
        self.label = self._strong(look.label_font, 7.5, self.accent)._replace(uppercase=True, tracking=0.08)
        self.title = self._strong(look.heading_font, 38 * scale, self.dark)._replace(line_height=1.05, balance=True)
        self._headings = (
            self._strong(look.heading_font, 22 * scale, self.dark),
            self._strong(look.heading_font, 15 * scale * self._apparent(look.heading_font), self.dark),
            self._strong(look.heading_font, 11.5 * scale * self._apparent(look.heading_font), self.accent),
            self.label._replace(size=8, min_size=8),
        )

    def heading(self, level: int) -> TextStyle:
        return self._headings[min(level, len(self._headings)) - 1]

    def _apparent(self, name: str) -> float:
        """Return how much larger to set a font whose small letters are short, so that all read equally well."""
        x_height = self._fonts.find(name).font.x_height
        return min(max(float((_USUAL_X_HEIGHT / x_height) ** 0.7), 0.95), 1.25)

    def _style(self, font: str, size: float, color: Color) -> TextStyle:
        return self._plain._replace(font=font, size=size, min_size=size, color=color, icon_color=self.accent)

    def _strong(self, font: str, size: float, color: Color) -> TextStyle:
        """Bold, if the family has a true one."""
        return self._style(font, size, color)._replace(bold=not self._fonts.find(font, bold=True).weight)
