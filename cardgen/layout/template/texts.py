"""Text layers: their style, the room that they need, and their marks."""

from functools import lru_cache
from typing import Any

from cardgen.common.problems import Mistake
from cardgen.layout.art.kinds import faded_color
from cardgen.layout.face import Run
from cardgen.layout.geometry import IDENTITY, Box
from cardgen.layout.template.findings import Drawn, Fault, Written
from cardgen.layout.template.keys import TYPE
from cardgen.layout.template.model import Layer, Misplaced
from cardgen.layout.template.placing import Frame, Keys, padded, padding_of
from cardgen.layout.text.block import Block
from cardgen.layout.text.style import TextStyle
from cardgen.layout.text.typesetter import Typesetter

_ENDLESS = 100_000.0
_COLORS = ("color", "highlight", "highlight_color", "icon_color", "outline")


@lru_cache(maxsize=1024)
def _styled(base: TextStyle, settings: tuple[tuple[str, Any], ...], opacity: float) -> TextStyle:
    style = base._replace(**dict(settings))
    colors: dict[str, Any] = {key: faded_color(color, opacity) for key in _COLORS if (color := getattr(style, key))}
    return style._replace(**colors)


class Texts:
    def __init__(self, typesetter: Typesetter, base: TextStyle) -> None:
        self._typesetter = typesetter
        self._base = base

    def style(self, keys: Keys, opacity: float) -> TextStyle:
        settings = tuple([entry for entry in keys.items() if entry[0] in TYPE and entry[1] is not None])
        return _styled(self._base, settings, opacity)

    def fit(self, layer: Layer, keys: Keys, style: TextStyle, box: Box) -> Block:
        room = padded(keys, box)
        try:
            return self._typesetter.fit(keys.get("text", ""), style, room.width, room.height)
        except Mistake as mistake:
            raise Misplaced(mistake, layer.values["text" if self._has_font(style) else "font"]) from None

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

    def drawn(self, layer: Layer, keys: Keys, block: Block, box: Box, frame: Frame) -> list[Drawn]:
        marks = block.marks(padded(keys, box), frame.matrix, frame.clips)
        if frame.low_ink != "auto":
            for mark in marks:
                mark.low_ink = frame.low_ink
        value = layer.values["text"]
        runs = [mark for mark in marks if type(mark) is Run]
        where = box if frame.matrix is IDENTITY else box.through(frame.matrix)
        drawn: list[Drawn] = [*marks, Written(runs, where, keys["text"], value)]
        if block.overflow:
            hint = "shorten it, or give it more room or a lower min_size in the template"
            mistake = Mistake(f"the text doesn't fit: it is {block.overflow}", hint, forceable=True)
            drawn.append(Fault(mistake, value, lacks="text"))
        return drawn
