"""Text layers: their style, the room that they need, and their marks."""

import math
from typing import Any

from cardgen.core.art import faded_color
from cardgen.core.face import Mark, Run
from cardgen.core.geometry import IDENTITY, Box
from cardgen.core.problems import Mistake
from cardgen.expressions import as_text
from cardgen.layout.boxes.placement import GraphicsState, Keys, padded, padding_of
from cardgen.layout.drawing.card_text import TYPED, CardTexts
from cardgen.layout.notes import Drawn, LayerProblem, PlacedText
from cardgen.layout.template import readers as read
from cardgen.layout.template.model import Layer, TemplateError
from cardgen.layout.template.settings import Setting, choice_setting, color_setting
from cardgen.text.block import Block
from cardgen.text.fonts import not_embeddable
from cardgen.text.region import Region
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

_ENDLESS = 100_000.0
_MOST_STYLES = 1024
_COLORS = ("color", "highlight", "highlight_color", "icon_color", "outline")


# These are the fields of TextStyle too.
TYPE = {
    "font": Setting("A family's name or a font file.", as_text),
    "size": Setting("The type size in points.", read.points),
    "min_size": Setting("The size that it may shrink to: 80% of size, and not under 6, by default.", read.points),
    "color": color_setting("The colour of the letters."),
    "bold": Setting("true or false.", read.flag),
    "italic": Setting("true or false.", read.flag),
    "uppercase": Setting("true or false.", read.flag),
    "small_caps": Setting("true or false.", read.flag),
    "underline": Setting("true or false.", read.flag),
    "strike": Setting("true or false.", read.flag),
    "hyphenate": Setting("Breaks long words at the ends of lines.", read.flag),
    "pips": Setting("false prints 2RR, {R} and a cost as they were typed, and not as pips.", read.flag),
    "column_lines": Setting("Draws lines between the columns of its tables.", read.flag),
    "align": choice_setting("Where lines lie.", "start", "left", "center", "right", "justify"),
    "valign": choice_setting("Where the text lies from top to bottom.", "top", "middle", "bottom"),
    "line_height": Setting("A multiple of the type size.", read.number(0.5, 10)),
    "paragraph_gap": Setting("A multiple of the type size.", read.number(0, 10)),
    "tracking": Setting("Room between letters, as a multiple of the type size.", read.number(-0.2, 5)),
    "max_lines": Setting("It shrinks rather than take more lines.", read.whole(1, 1000)),
    "balance": Setting("Makes the lines about equally long.", read.flag),
    "highlight": color_setting("The band behind highlighted words, or none."),
    "highlight_color": color_setting("The letters of highlighted words."),
    "icon_color": color_setting("The colour of icons in the line."),
    "outline": color_setting("A colour round the letters."),
    "outline_width": Setting("How wide that outline is.", read.millimetres),
}


def _styled(base: TextStyle, keys: Keys, opacity: float) -> TextStyle:
    # A colour of `none` reads as None, which letters can't have.
    style = base._replace(**dict(entry for entry in keys.items() if entry[0] in TYPE and entry != ("color", None)))
    colors: dict[str, Any] = {key: faded_color(color, opacity) for key in _COLORS if (color := getattr(style, key))}
    return style._replace(opacity=opacity, **colors)


class TextSetter:
    def __init__(self, typesetter: Typesetter, base: TextStyle, of_deck: CardTexts) -> None:
        self.of_deck = of_deck
        self._typesetter = typesetter
        self._base = base
        self._styles: dict[tuple[object, ...], TextStyle] = {}

    def style(self, keys: Keys, opacity: float) -> TextStyle:
        settings = (opacity, *[entry for entry in keys.items() if entry[0] in TYPE])
        if not (style := self._styles.get(settings)):
            if len(self._styles) > _MOST_STYLES:
                self._styles.clear()
            style = self._styles[settings] = _styled(self._base, keys, opacity)
        return style

    def fit(self, layer: Layer, keys: Keys, style: TextStyle, box: Box, region: Region | None = None) -> Block:
        room = padded(keys, box)
        try:
            return self._typesetter.fit(keys.get("text", ""), style, room.width, room.height, region)
        except Mistake as mistake:
            if mistake.code == "unknown-icon" and not style.icons_as_typed:  # `drawn` reports it
                return self.fit(layer, keys, style._replace(icons_as_typed=True), box, region)
            raise TemplateError(mistake, layer.values["text" if self._has_font(style) else "font"]) from None

    def _has_font(self, style: TextStyle) -> bool:
        try:
            self._typesetter.fonts.find(style.font, style.bold, style.italic)
        except Mistake:
            return style.font == self._base.font
        return True

    def natural(
        self, layer: Layer, keys: Keys, style: TextStyle, width: float, height: float | None = None
    ) -> tuple[Block, float, float]:
        """Set a text in at most this room. Return it with the width and height that it takes, padding included."""
        block = self.fit(layer, keys, style, Box(0, 0, width, _ENDLESS if height is None else height))
        left, top, right, bottom = padding_of(keys, Box(0, 0, width, height or 0))
        # The hair of spare room keeps rounding from pushing a word onto a new line.
        return block, min(block.width + left + right + 0.01, width), block.height + top + bottom + 0.001

    def drawn(
        self, layer: Layer, keys: Keys, block: Block, marks: list[Mark], box: Box, state: GraphicsState
    ) -> list[Drawn]:
        """Return a block's marks with its notes and problems."""
        if state.low_ink != "auto":
            for mark in marks:
                mark.low_ink = state.low_ink
        value = layer.values["text"]
        runs = [mark for mark in marks if type(mark) is Run]
        where = box if state.matrix is IDENTITY else box.through(state.matrix)
        drawn: list[Drawn] = [*marks, PlacedText(runs, where, keys.get(TYPED) or keys["text"], value)]
        for run in runs:
            if run.font.forbids_embedding and run.font.family not in self._typesetter.fonts.warned_of:
                drawn.append(LayerProblem(not_embeddable(run.font), layer.values.get("font", value), "warning"))
                break
        if block.style.icons_as_typed:
            try:
                self._typesetter.set(keys["text"], block.style._replace(icons_as_typed=False), math.inf)
            except Mistake as unknown:
                unknown.forceable = True
                drawn.append(LayerProblem(unknown, value, lacks="icon"))
        if block.overflow:
            hint = "shorten it, or give it more room or a lower min_size in the template"
            mistake = Mistake(f"the text doesn't fit: it is {block.overflow}", hint, forceable=True, code="overflow")
            drawn.append(LayerProblem(mistake, value, lacks="text"))
        return drawn
