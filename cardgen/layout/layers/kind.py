"""What a kind of layer is made of, and what it may use to draw."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, Protocol

from cardgen.core.geometry import Box
from cardgen.core.sizes import Size
from cardgen.images.loader import ImageLoader
from cardgen.layout.boxes.placement import GraphicsState
from cardgen.layout.boxes.wrapping import Wrapping
from cardgen.layout.drawing.text_setter import TextSetter
from cardgen.layout.items import Item
from cardgen.layout.notes import Drawn
from cardgen.layout.template.settings import Setting

Arrange = Callable[[list[Item]], list[tuple[Item, Box]]]


class LayerContext(Protocol):
    size: Size  # of the piece
    images: ImageLoader
    texts: TextSetter
    wrapping: Wrapping

    def draw_children(self, item: Item, box: Box, state: GraphicsState) -> list[Drawn]:
        """Draw the layers that an item holds, each where its own keys place it in the box."""

    def draw_arranged(self, item: Item, arrange: Arrange, box: Box, state: GraphicsState) -> list[Drawn]:
        """Draw the layers that an item holds, where `arrange` places them."""

    def draw_template(self, item: Item, box: Box, state: GraphicsState) -> list[Drawn]:
        """Draw the template that an item names."""


Draw = Callable[[Item, Box, GraphicsState, LayerContext], Sequence[Drawn]]


class LayerKind(NamedTuple):
    value: Setting  # what follows the kind's name
    settings: dict[str, Setting]  # its keys, besides those that every layer has
    draw: Draw
