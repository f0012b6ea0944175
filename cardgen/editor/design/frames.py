"""An artist's frame: a picture of the whole card, which may have a bleed and a see-through window for the art."""

from typing import Any, NamedTuple

from cardgen.core.face import Face
from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.deck.finished import likely_bleed
from cardgen.editor.design.tree import LayerTree
from cardgen.editor.design.values import literal, number_text
from cardgen.layout.renderer import CardRenderer
from cardgen.pdf.raster import render_clear
from cardgen.sources.picture_size import picture_size

_MOST_MISFIT = 0.02  # of a frame's proportions, before the user is told that it is cropped
_PER_MM = 2  # pixels, in looking for the window
_LEAST_OPAQUE = 55  # of 255
_CORNERS = 3  # mm at each edge, where a frame's rounded corners are see-through too
_OVERLAP = 1  # mm by which the art runs on under the frame
_SMALLEST_WINDOW = 8  # mm


class NewFrame(NamedTuple):
    layer: dict[str, Any]
    notice: str


class Window(NamedTuple):
    box: Box
    position: int  # of the frame, in its file's layers


def new_frame(renderer: CardRenderer, picture: str, size: Size) -> NewFrame:
    images = renderer.images
    art = images.find(picture)
    if art.is_icon:
        raise Mistake(f"{picture} is an icon", "choose a picture file of the whole card", code="file-kind")
    pixels = picture_size(images.used[-1])
    bleed = likely_bleed(pixels, size) if pixels else 0
    measures = f"{number_text(size.width)} × {number_text(size.height)} mm"
    if bleed:
        notice = f"The frame has a bleed of {number_text(bleed, 3)} mm, which lies outside the cut."
    elif abs(art.aspect * size.height / size.width - 1) > _MOST_MISFIT:
        notice = f"The frame has another shape than the card's {measures}, so part of it is cut off."
        notice += " Set its bleed, or the card's size in the Game view."
    else:
        notice = "The frame seems to have no bleed, so its edges are mirrored outside the cut."
    return NewFrame({"picture": literal(picture), "name": "frame", "bleed": number_text(bleed, 3)}, notice)


def frame_window(tree: LayerTree) -> Window | None:
    """Return where the card's own frame lets something that lies under it show."""
    contents = tree.root.contents
    for layer in tree.root.children:
        is_frame = layer.kind == "picture" and layer.name.startswith("frame") and layer.drawn
        if not (is_frame and contents and layer.spot.file == contents.file):
            continue
        size, marks = Size(tree.size.width, tree.size.height), [tree.face.marks[at] for at in layer.drawn[0].marks]
        pixels = round(size.width * _PER_MM), round(size.height * _PER_MM)
        opacity = render_clear(Face(size, marks), pixels).getchannel("A")
        clear = opacity.point(lambda level: 255 * (level < _LEAST_OPAQUE))
        edge = _CORNERS * _PER_MM
        if min(pixels) <= 2 * edge:
            continue
        found = clear.crop((edge, edge, pixels[0] - edge, pixels[1] - edge)).getbbox()
        if not found:
            continue
        left, top, right, bottom = ((pixel + edge) / _PER_MM for pixel in found)
        if min(right - left, bottom - top) >= _SMALLEST_WINDOW:
            # A window that reaches the edge of the search runs on to the cut.
            margins = left, top, size.width - right, size.height - bottom
            left, top, right, bottom = (0 if each < _CORNERS + 0.5 else each - _OVERLAP for each in margins)
            box = Box(left, top, size.width - left - right, size.height - top - bottom)
            return Window(box, int(layer.spot.path[-1]))
    return None
