"""Tinted and greyed pictures. A drawing's shapes are recoloured, and so stay vector."""

from __future__ import annotations

from dataclasses import replace
from functools import lru_cache
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.bitmap import Bitmap, content_key
from cardgen.core.colors import BLACK, WHITE, Color, mix
from cardgen.core.face import Face, Gradient, Inset, Mark, Picture, Shape

if TYPE_CHECKING:
    from PIL.Image import Image

Stops = tuple[tuple[float, Color], ...]
GREYS: Stops = ((0, BLACK), (1, WHITE))


class Tone(NamedTuple):
    stops: Stops  # what black to white become
    strength: float

    def at(self, lightness: float) -> Color:
        return Gradient((0, 0, 1, 0), self.stops).color_at(lightness, 0)

    def of(self, color: Color) -> Color:
        lightness = 0.299 * color.red + 0.587 * color.green + 0.114 * color.blue  # as Pillow weighs them
        return mix(color, self.at(lightness), self.strength)._replace(alpha=color.alpha)


class _Toned(Bitmap):
    def __init__(self, source: Bitmap, tone: Tone) -> None:
        key = content_key(f"{source.key} {tone}".encode())
        super().__init__(key, source.width, source.height, source.path, lossy=source.lossy)
        self.is_opaque = source.is_opaque
        self._source = source
        self._tone = tone

    def image(self, size: tuple[int, int]) -> Image:
        from PIL.Image import blend

        source = self._source.image(size)
        ramp = [self._tone.at(level / 255) for level in range(256)]
        table = [round(color[channel] * 255) for channel in range(3) for color in ramp]
        image = blend(source.convert("RGB"), source.convert("L").convert("RGB").point(table), self._tone.strength)
        if source.mode == "RGBA":
            image.putalpha(source.getchannel("A"))
        return image


def toned(mark: Mark, tone: Tone) -> Mark:
    if isinstance(mark, Picture):
        return replace(mark, bitmap=_toned_bitmap(mark.bitmap, tone))
    if isinstance(mark, Inset):
        return replace(mark, face=_toned_face(mark.face, tone))
    if not isinstance(mark, Shape):
        return mark
    fill, stroke = mark.fill, mark.stroke
    if isinstance(fill, Gradient):
        fill = fill._replace(stops=tuple((at, tone.of(color)) for at, color in fill.stops))
    elif fill:
        fill = tone.of(fill)
    return replace(mark, fill=fill, stroke=stroke and stroke._replace(color=tone.of(stroke.color)))


_toned_bitmap = lru_cache(maxsize=256)(_Toned)


@lru_cache(maxsize=256)
def _toned_face(face: Face, tone: Tone) -> Face:
    return Face(face.size, [toned(mark, tone) for mark in face.marks])
