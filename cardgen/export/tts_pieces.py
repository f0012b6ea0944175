"""The pieces that Tabletop Simulator can't take as cards: boards, standees and shaped tokens.

A hex is a two-sided tile. A triangle or a free outline is a token.
"""

import math
from collections.abc import Iterator, Sequence
from typing import Any

from PIL.Image import Image

from cardgen.core.bitmap import content_key
from cardgen.core.face import Face
from cardgen.core.outlines import CIRCLE, HEXAGON, RECTANGLE, Polygonal
from cardgen.core.sizes import Size
from cardgen.core.units import INCH
from cardgen.export.files import File, Names
from cardgen.export.images import finished, png_bytes
from cardgen.export.raster import RasterJob, RasterSpec, cut_spec, draw
from cardgen.pdf.paint import fingerprint
from cardgen.project.render import Piece

Json = dict[str, Any]

_LONGEST_SIDE = 4096  # pixels
_FINEST = 300 / INCH
# About how many millimetres each kind of object is at a scale of 1, beside a poker card at 1: a tile on its shorter
# side, a token as the side of a square of its picture's area, and a figure in height.
_TILE, _TOKEN, _FIGURE = 58, 105, 58
_TILE_TYPES = {RECTANGLE.name: 0, HEXAGON.name: 1, CIRCLE.name: 2}  # the game's numbers


def is_card(piece: Piece) -> bool:
    return piece.card.form == "flat" and not isinstance(piece.front.size.outline, Polygonal)


def is_token(piece: Piece) -> bool:
    """The game's token can have any shape, but has only one picture."""
    return piece.card.form != "standee" and piece.front.size.outline.name not in _TILE_TYPES


class PieceImages:
    """A picture of each distinct side. Its name changes with its content, since the game caches by address."""

    def __init__(self, pieces: Sequence[Piece]) -> None:
        names = Names()
        self._images: dict[tuple[str, RasterSpec], tuple[str, Face]] = {}
        for piece in pieces:
            for (face, spec), side in zip(_sides(piece), ("", "-back"), strict=False):
                if (key := (fingerprint(face), spec)) not in self._images:
                    content = content_key(f"{key[0]} {spec.pixels} {spec.turn}".encode())
                    self._images[key] = f"{names.new(piece.card.id + side)}-{content[:6]}.png", face

    def names_of(self, piece: Piece) -> list[str]:
        """The front's, and the back's if the game shows one."""
        return [self._images[fingerprint(face), spec][0] for face, spec in _sides(piece)]

    def files(self) -> Iterator[File]:
        jobs = [(face, spec) for (_, spec), (_, face) in self._images.items()]
        yield from zip((name for name, _ in self._images.values()), draw(jobs, _finish), strict=True)


def _sides(piece: Piece) -> list[RasterJob]:
    card, front, back = piece
    faces = [front, back] if back and not is_token(piece) else [front]
    if card.form != "standee" and front.size.outline.name == HEXAGON.name:
        return [(face, _hex_spec(face.size, turn)) for face, turn in zip(faces, (90, 270), strict=False)]
    return [(face, cut_spec(face.size, _FINEST, _LONGEST_SIDE)) for face in faces]


def _hex_spec(size: Size, turn: int) -> RasterSpec:
    """The game cuts the tile itself. It gets a square that the bleed fills, with the points to the left and right."""
    side = max(size.width, size.height)
    pixels = min(round(side * _FINEST), _LONGEST_SIDE)
    across, down = (side - size.width) / 2, (side - size.height) / 2
    return RasterSpec((pixels, pixels), (across, down, across, down), turn=turn if size.height > size.width else 0)


def _finish(image: Image, spec: RasterSpec) -> bytes:
    return png_bytes(finished(image, spec))


def custom_object(piece: Piece, addresses: Sequence[str]) -> tuple[str, float, Json]:
    """Return the game's name for the kind of object, its scale, and its own keys."""
    card, front, _ = piece
    width, height, outline = front.size
    image: Json = {"ImageURL": addresses[0], "ImageSecondaryURL": addresses[1] if addresses[1:] else ""}
    image |= {"ImageScalar": 1.0, "WidthScale": 0.0}
    keys: Json = {"CustomImage": image, "Hands": False, "Locked": card.form == "tiled"}
    if card.form == "standee":
        return "Figurine_Custom", height / _FIGURE, keys
    if not is_token(piece):
        side = max(width, height) if outline.name == HEXAGON.name else min(width, height)
        image["CustomTile"] = {"Type": _TILE_TYPES[outline.name], "Thickness": 0.1, "Stackable": False, "Stretch": True}
        return "Custom_Tile", side / _TILE, keys
    # The game cuts a token round what is not see-through.
    image["CustomToken"] = {"Thickness": 0.1, "MergeDistancePixels": 5.0, "StandUp": False, "Stackable": False}
    return "Custom_Token", math.sqrt(width * height) / _TOKEN, keys
