"""What any layer can have done to its marks: a shadow, a glow, a blend and a fade."""

from collections.abc import Sequence

from cardgen.core.face import MAX_BLEED, Face, Inset, Mark
from cardgen.core.geometry import IDENTITY, Box, apply, rectangle
from cardgen.core.sizes import Size
from cardgen.layout.boxes.placement import GraphicsState, Keys
from cardgen.layout.notes import Drawn

EFFECT_KEYS = frozenset(["shadow", "glow", "blend", "fade"])


def with_effects(drawn: Sequence[Drawn], keys: Keys, box: Box, state: GraphicsState, size: Size) -> Sequence[Drawn]:
    """`state` is the one inside the layer."""
    marks: list[Mark] = [item for item in drawn if not isinstance(item, tuple)]
    behind: list[Mark] = []
    for key in ("shadow", "glow"):
        if keys.get(key):
            from cardgen.layout.drawing.shadows import shadows_of

            behind += shadows_of(marks, keys[key], state)
    blend = keys.get("blend", "normal").title().replace("-", "").removeprefix("Normal")
    if not marks or not (blend or keys.get("fade")):
        return [*behind, *drawn]
    fade = None
    if keys.get("fade"):
        fade = keys["fade"].across(box)
        start, rest = fade.axis[:2], fade.axis[2:]
        fade = fade._replace(axis=(*apply(state.matrix, *start), *(apply(state.matrix, *rest) if rest[1:] else rest)))
    whole = rectangle(size.box.grown(*(MAX_BLEED,) * 4))
    face = Face(Size(size.width, size.height), [*behind, *marks])
    group = Inset(face, whole, IDENTITY, low_ink=state.low_ink, blend=blend, fade=fade)
    return [group, *(item for item in drawn if isinstance(item, tuple))]
