"""Where a text with `around` or `within` may lie: the outlines of named layers, and of the piece."""

from collections.abc import Collection, Sequence
from functools import partial

from cardgen.core.bundled import is_bundled_template
from cardgen.core.face import Shape
from cardgen.core.geometry import IDENTITY, Box, Matrix, Path, inverse, shift, then
from cardgen.core.polygons import transformed
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.core.words import closest, suggest
from cardgen.layout.boxes.placement import GraphicsState, Keys
from cardgen.layout.drawing.shapes import outline_of
from cardgen.layout.items import Item
from cardgen.layout.lints.marks import default_safe
from cardgen.layout.notes import Drawn, NamedArea
from cardgen.layout.template.model import Template, TemplateError
from cardgen.text.region import Boundary, Region

PIECE = "piece"
_GAP = 1.0
_SEGMENTS = 8  # for each curve
_CHORD = 0.05  # how far a curve may lie from its segments
_MOST_POINTS = 2000
_SHAPES = ("ellipse", "polygon", "path")


def area_of(item: Item, drawn: Sequence[Drawn], box: Box, state: GraphicsState) -> NamedArea:
    return NamedArea(item.keys["name"], item.layer.place.source.path, partial(_outline, item, drawn, box, state))


def _outline(item: Item, drawn: Sequence[Drawn], box: Box, state: GraphicsState) -> tuple[Path, Matrix]:
    """A shape takes the room of its outline, and any other layer that of its box."""
    shape = next((mark for mark in drawn if type(mark) is Shape), None) if item.layer.kind in _SHAPES else None
    return (shape.path, shape.matrix) if shape else (outline_of(item.keys, box), state.matrix)


class Wrapping:
    """A card with such a text is drawn twice, since the layers that the text names may come after it."""

    def __init__(self, size: Size, templates: Collection[Template]) -> None:
        self._size = size
        self._templates = templates  # that the drawing has gone through, the card's own first
        self.areas: list[NamedArea] | None = None  # None during the first drawing
        self.is_needed = False

    def waits_for_areas(self, keys: Keys) -> bool:
        """Tell whether a text must be left to the second drawing."""
        waits = self.areas is None and ("around" in keys or keys["within"] != PIECE)
        self.is_needed |= waits
        return waits

    def region(self, item: Item, box: Box, state: GraphicsState) -> Region | None:
        """Return the room that a text has in its box, or None if it has it all. Raises TemplateError."""
        keys, size = item.keys, self._size
        local = then(inverse(state.matrix), shift(-box.x, -box.y))
        boundaries = []
        if keys.get("within") == PIECE:
            safe = keys.get("wrap_gap", next(iter(self._templates)).base.fixed.get("safe", default_safe(size)))
            boundaries.append(_boundary(size.outline.path(size.box), IDENTITY, local, safe, True))
        elif "within" in keys:
            holders = self._named(item, "within", [keys["within"]])[:1]
            boundaries += [_boundary(*area.outline(), local, keys.get("wrap_gap", _GAP), True) for area in holders]
        for area in self._named(item, "around", keys.get("around", ())):
            boundaries.append(_boundary(*area.outline(), local, keys.get("wrap_gap", _GAP), False))
        if sum(len(loop) for each in boundaries for loop in each.loops) > _MOST_POINTS:
            message = f"the outlines that this text follows pass the limit of {_MOST_POINTS:,} points"
            mistake = Mistake(message, "name a simpler shape, or a group that holds it", code="over-limit")
            raise TemplateError(mistake, item.layer.values["text"])
        # What lies clear of the box changes nothing, and the text is then set as any other is.
        boundaries = [each for each in boundaries if each.holds_text or each.reaches(box.width, box.height)]
        return Region(box.width, boundaries) if boundaries else None

    def _named(self, item: Item, key: str, names: Sequence[str]) -> list[NamedArea]:
        found = [area for area in self.areas or () if area.name in names]
        for name in set(names) - {area.name for area in found}:
            self._insist_on(name, item, key)
        if not found or is_bundled_template(item.layer.values[key].place.source.path):
            return found
        # A user who gives a layer a name means that layer, even if a part of the look has the name too.
        own = {
            layer.fixed.get("name")
            for template in self._templates
            for layer in template.layers()
            if not is_bundled_template(layer.place.source.path)
        }
        return [area for area in found if not (area.name in own and is_bundled_template(area.file))]

    def _insist_on(self, name: str, item: Item, key: str) -> None:
        """A layer may be absent from this card, but a name that no layer has is a slip."""
        layers = [layer for template in self._templates for layer in template.layers()]
        known = [layer.fixed["name"] for layer in layers if "name" in layer.fixed]
        unseen = any(layer.kind == "use" or ("name" in layer.values and "name" not in layer.fixed) for layer in layers)
        if name not in known and (not unseen or closest(name, known, 0.8)):
            hint = suggest(name, known, f"give a layer name: {name}")
            mistake = Mistake(f'no layer is called "{name}"', hint, code="invalid-template")
            raise TemplateError(mistake, item.layer.values[key])


def _boundary(path: Path, matrix: Matrix, local: Matrix, margin: float, holds_text: bool) -> Boundary:
    whole = then(matrix, local)
    loops = tuple(tuple(transformed(loop, whole)) for loop in path.loops(_SEGMENTS))
    return Boundary(loops, margin + _CHORD, holds_text)
