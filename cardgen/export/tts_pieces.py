"""The pieces that Tabletop Simulator can't take as cards: boards, standees and shaped tokens."""

import math
from collections.abc import Callable, Iterator, Sequence
from typing import Any

from PIL.Image import Image

from cardgen.core.face import Face
from cardgen.core.outlines import RECTANGLE, Polygonal
from cardgen.core.units import INCH
from cardgen.export.files import File, Names
from cardgen.export.images import finished, png_bytes
from cardgen.export.raster import RasterSpec, cut_spec, draw
from cardgen.pdf.paint import fingerprint
from cardgen.project.render import Piece

Json = dict[str, Any]

_LONGEST_SIDE = 4096  # pixels
_FINEST = 300 / INCH
# About how many millimetres each kind of object is at a scale of 1, beside a poker card at 1: a tile on its shorter
# side, a token as the side of a square of its picture's area, and a figure in height.
_TILE, _TOKEN, _FIGURE = 58, 105, 58


def is_card(piece: Piece) -> bool:
    return piece.card.form == "flat" and not isinstance(piece.front.size.outline, Polygonal)


class PieceImages:
    """A picture of each distinct side. Its name changes with its content, since the game caches by address."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        names = Names()
        self._images: dict[str, tuple[str, Face]] = {}
        for card, front, back in pieces:
            for face, side in ((front, ""), (back, "-back")):
                if face and (key := fingerprint(face)) not in self._images:
                    self._images[key] = f"{names.new(card.id + side)}-{key[:6]}.png", face

    def name_of(self, face: Face) -> str:
        return self._images[fingerprint(face)][0]

    def files(self) -> Iterator[File]:
        jobs = [(face, cut_spec(face.size, _FINEST, _LONGEST_SIDE)) for _, face in self._images.values()]
        yield from zip((name for name, _ in self._images.values()), draw(jobs, _finish), strict=True)


def _finish(image: Image, spec: RasterSpec) -> bytes:
    return png_bytes(finished(image, spec))


def custom_object(piece: Piece, address: Callable[[Face], str]) -> tuple[str, float, Json]:
    """Return the game's name for the kind of object, its scale, and its own keys."""
    card, front, back = piece
    width, height, outline = front.size
    image: Json = {"ImageURL": address(front), "ImageSecondaryURL": address(back) if back else ""}
    image |= {"ImageScalar": 1.0, "WidthScale": 0.0}
    keys: Json = {"CustomImage": image, "Hands": False, "Locked": card.form == "tiled"}
    if card.form == "standee":
        return "Figurine_Custom", height / _FIGURE, keys
    if outline == RECTANGLE:
        image["CustomTile"] = {"Type": 0, "Thickness": 0.1, "Stackable": False, "Stretch": True}
        return "Custom_Tile", min(width, height) / _TILE, keys
    # The game cuts a token round what is not see-through.
    image["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "StandUp": False, "Stackable": False}
    return "Custom_Token", math.sqrt(width * height) / _TOKEN, keys
