"""What the layers that name an icon or a picture file share: finding it, and reporting on it."""

import math
from collections.abc import Callable, Sequence

from cardgen.core.art import Art, Pixels
from cardgen.core.face import Inset, Mark, Picture
from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.expressions import spend
from cardgen.images.tones import GREYS, Tone, toned
from cardgen.layout.boxes.placement import GraphicsState, Keys
from cardgen.layout.drawing.shapes import border
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import Draw, LayerContext
from cardgen.layout.notes import MARK_COST, Drawn, LayerProblem, PlacedPicture
from cardgen.layout.template import readers as read
from cardgen.layout.template.fills import GradientFill
from cardgen.layout.template.settings import STROKE, Setting, fill_setting

OVERLAP = 0.05  # one piece of a picture starts this far under the next, so that no hairline shows between them

ART = STROKE | {
    "color": fill_setting("An icon's colour or gradient."),
    "tint": fill_setting("Recolours a picture in shades of a colour, or from dark to light along a gradient."),
    "grey": Setting("true, or from 0 to 1: takes a picture's colour away.", read.strength),
}

# Returns the art's marks, and the box that the layer's `stroke` goes round, if there is one.
Place = Callable[[Art, Item, Box, GraphicsState, Size], tuple[list[Mark], Box | None]]
Doubt = Callable[[Art, Item, Box, LayerContext], Mistake | None]


def art_layer(place: Place, doubt: Doubt | None = None) -> Draw:
    def draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
        layer, keys = item.layer, item.keys
        if layer.kind not in keys:
            return []
        value = layer.values[layer.kind]
        # A file that the template names may lie beside it. One that a card names is in the deck's folder.
        beside = [] if value.varies else [layer.place.source.path.parent]
        try:
            art = context.images.find(keys[layer.kind], beside)
            marks, rim = place(art, item, box, state, context.size) if min(box[2:]) >= 0.01 else ([], None)
            _try_printing(marks[-1:])  # the others extend its edges
        except Mistake as mistake:
            return [LayerProblem(mistake, value, lacks="picture")]
        spend(MARK_COST * len(marks))
        for tone in _tones(keys):
            marks = [toned(mark, tone) for mark in marks]
        last = marks[-1:]
        pictures = last[0].face.marks if last and type(last[0]) is Inset and isinstance(art, Pixels) else marks
        # The template for finished cards keeps their ink, but one that was cut from a page has a way of its own.
        is_cut_out_card = art.is_cut_out and len(marks) > 1 and marks[0].low_ink == "hide"
        if state.low_ink != "auto" and not (is_cut_out_card and state.low_ink == "keep"):
            for mark in marks:
                mark.low_ink = state.low_ink
        doubted = doubt(art, item, box, context) if doubt and marks else None
        return [
            *marks,
            *([LayerProblem(doubted, value, "warning")] if doubted else ()),
            *(border(keys, rim, state, context.size) if rim else ()),
            *[PlacedPicture(mark, value) for mark in pictures if type(mark) is Picture][-1:],
            *(
                LayerProblem(Mistake(warning, "save it as a PNG to keep that", code="svg"), value, "warning")
                for warning in art.warnings
            ),
        ]

    return draw


def _try_printing(marks: list[Mark]) -> None:
    """Draw an SVG's pixels at their printed size, so that `check` refuses what a build would."""
    for mark in marks:
        if type(mark) is Picture:
            a, b, c, d, _, _ = mark.matrix
            mark.bitmap.try_at(mark.bitmap.size_to_print(math.hypot(a, b), math.hypot(c, d)))


def _tones(keys: Keys) -> list[Tone]:
    tones = [Tone(GREYS, keys["grey"])] if keys.get("grey") else []
    if isinstance(tint := keys.get("tint"), GradientFill):
        tones.append(Tone(tint.stops, min(color.alpha for _, color in tint.stops)))
    elif tint:
        tones.append(Tone((GREYS[0], (0.5, tint), GREYS[1]), tint.alpha))
    return tones
