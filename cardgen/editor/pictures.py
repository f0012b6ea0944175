"""The Faces that a page may ask to have drawn, each under the name of its content."""

from collections.abc import Hashable, Iterable
from functools import lru_cache
from typing import TYPE_CHECKING, Any

from cardgen.core.bitmap import Bitmap
from cardgen.core.face import Face
from cardgen.core.outlines import RECTANGLE
from cardgen.core.sizes import Size
from cardgen.core.svg_path import path_data
from cardgen.export.images import png_bytes
from cardgen.layout.drawing.low_ink import low_ink
from cardgen.pdf.paint import fingerprint
from cardgen.pdf.raster import render, render_clear

if TYPE_CHECKING:
    from PIL.Image import Image

BLEED = 2.0  # cards are drawn with this much, so that the page can show the cut without asking again
_TALLEST = 3000  # pixels
_MOST_GROUPS = 64
_MOST_BITMAP_GROUPS = 4
_MOST_PICTURES = 16
_WIDEST_KEPT = 1800  # pixels; a wider picture takes 20 MB, and the browser keeps it anyway


def face_entry(face: Face) -> dict[str, Any]:
    size = face.size
    entry = {"name": fingerprint(face), "safe": face.safe, "width": size.width, "height": size.height}
    return entry if size.outline == RECTANGLE else entry | {"outline": _outline(size, face.safe)}


@lru_cache(maxsize=64)
def _outline(size: Size, safe: float) -> dict[str, str]:
    """Return the cut and safe lines as SVG paths in mm, and the cut as a CSS shape."""
    corners = (f"{x / size.width:.2%} {y / size.height:.2%}" for x, y in size.outline.points(size.box))
    cut, inside = (path_data(size.outline.offset(size.box, distance)) for distance in (0, -safe))
    return {"cut": cut, "safe": inside, "clip": f"polygon({','.join(corners)})"}


class Pictures:
    """Faces are kept in groups, such as the sheets on one paper, so that one tab's don't displace another's."""

    def __init__(self) -> None:
        self._groups: dict[Hashable, tuple[dict[str, Face], float]] = {}
        self._cards: list[dict[str, Face]] = [{}, {}]  # the page may still be asking for the earlier ones
        self._bitmaps: dict[Hashable, dict[str, Bitmap]] = {}
        self._draw = lru_cache(maxsize=_MOST_PICTURES)(_draw)

    def offer(self, group: Hashable, faces: Iterable[Face], *, page: bool = False) -> list[dict[str, Any]]:
        """Put these Faces in place of the group's, and return their entries. A `page` is drawn with no bleed."""
        faces = list(faces)
        self._groups.pop(group, None)
        self._groups[group] = {fingerprint(face): face for face in faces}, 0 if page else BLEED
        if len(self._groups) > _MOST_GROUPS:
            del self._groups[next(iter(self._groups))]
        return [face_entry(face) for face in faces]

    def offer_bitmaps(self, group: Hashable, bitmaps: Iterable[Bitmap]) -> None:
        """Each is served under its key."""
        self._bitmaps.pop(group, None)
        self._bitmaps[group] = {bitmap.key: bitmap for bitmap in bitmaps}
        if len(self._bitmaps) > _MOST_BITMAP_GROUPS:
            del self._bitmaps[next(iter(self._bitmaps))]

    def offer_cards(self, faces: Iterable[Face], *, replace: bool) -> None:
        if replace:
            self._cards = [{}, self._cards[0]]
        self._cards[0].update((fingerprint(face), face) for face in faces)

    def png(self, name: str, width: int, *, paled: bool, clear: bool = False) -> bytes | None:
        for faces, bleed in (*((faces, BLEED) for faces in self._cards), *self._groups.values()):
            if name in faces:
                draw = self._draw if width <= _WIDEST_KEPT else _draw
                return draw(faces[name], width, bleed, paled, clear)
        for bitmaps in self._bitmaps.values():
            if bitmap := bitmaps.get(name):
                scale = min(width / bitmap.width, _TALLEST / bitmap.height)
                return _png(bitmap.image((max(round(bitmap.width * scale), 1), max(round(bitmap.height * scale), 1))))
        return None


def _draw(face: Face, width: int, bleed: float, paled: bool, clear: bool) -> bytes:
    wide, high = face.size.width + 2 * bleed, face.size.height + 2 * bleed
    per_mm = min(width / wide, _TALLEST / high)
    pixels = max(round(wide * per_mm), 1), max(round(high * per_mm), 1)
    return _png((render_clear if clear else render)(low_ink(face) if paled else face, pixels, (bleed,) * 4))


def _png(image: "Image") -> bytes:
    return png_bytes(image.convert("RGB") if image.mode == "L" else image, quick=True)
