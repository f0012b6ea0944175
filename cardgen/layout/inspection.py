"""Which layer drew what, and where: what an editor needs to point at a card. A build never runs this."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from cardgen.core.face import Mark
from cardgen.core.geometry import Box, Matrix
from cardgen.expressions.formula import Scope
from cardgen.layout.boxes.placement import GraphicsState, Keys
from cardgen.layout.items import Item
from cardgen.layout.layer_renderer import LayerRenderer
from cardgen.layout.notes import Drawn
from cardgen.layout.rendered import RenderedFace
from cardgen.layout.template.model import Layer


@dataclass(eq=False)
class DrawnLayer:
    """A layer on one Face. A layer with `for` gives one of these for each turn."""

    layer: Layer  # with its `kind`, `place` and `node` in the template
    parent: DrawnLayer | None
    keys: Keys  # its settings, worked out for this card
    box: Box  # in mm, before `matrix`
    matrix: Matrix  # to the Face: its own and its parents' `rotate` and `flip`
    scope: Scope  # the names that its formulas see
    marks: range = range(0)  # its positions in `Face.marks`, with those of the layers that it holds


class Inspection(NamedTuple):
    rendered: RenderedFace
    layers: list[DrawnLayer]  # in painting order, each before those that it holds


class _Edge(NamedTuple):
    """Stands before and after what a layer drew, since its parent may yet put a background under that."""

    layer: DrawnLayer


class Inspector(LayerRenderer):
    """Draws every layer afresh, and notes each."""

    remembers = False
    layers: Sequence[DrawnLayer] = ()
    _parent: DrawnLayer | None = None

    def draw_item(self, item: Item, box: Box, state: GraphicsState) -> Sequence[Drawn]:
        parent = self._parent
        matrix = state.entered(item.keys, box).matrix
        layer = self._parent = DrawnLayer(item.layer, parent, item.keys, box, matrix, item.scope)
        try:
            return [_Edge(layer), *super().draw_item(item, box, state), _Edge(layer)]  # type: ignore[list-item]
        finally:
            self._parent = parent

    def finished(self, drawn: list[Drawn]) -> list[Drawn]:
        starts: dict[DrawnLayer, int] = {}
        count = 0
        for entry in drawn:
            if isinstance(entry, _Edge):
                entry.layer.marks = range(starts.setdefault(entry.layer, count), count)
            count += isinstance(entry, Mark)
        self.layers = list(starts)
        return [entry for entry in drawn if not isinstance(entry, _Edge)]
