"""A QR code."""

from collections.abc import Sequence
from functools import lru_cache
from itertools import groupby

from cardgen.core.colors import BLACK, WHITE, luminance, over
from cardgen.core.face import LowInk, Shape
from cardgen.core.geometry import Box, Path, Step, path_of, rectangle, shift, then
from cardgen.core.problems import Mistake
from cardgen.expressions import as_text, spend
from cardgen.layout.boxes.placement import GraphicsState, radius_of
from cardgen.layout.items import Item
from cardgen.layout.layers.kind import LayerContext, LayerKind
from cardgen.layout.notes import Drawn, LayerProblem, PlacedCode
from cardgen.layout.template.settings import RADIUS, Setting, color_setting

_MOST_BYTES = 1000
_QUIET = 3  # modules of clear ground round the code
_LEAST_MODULE = 0.35  # mm: a home printer blurs what is finer
_LEAST_CONTRAST = 0.4  # in luminance; codes are graded by the difference, not the ratio
_COST = 2000  # of the card's budget, for each byte


def _draw(item: Item, box: Box, state: GraphicsState, context: LayerContext) -> Sequence[Drawn]:
    keys = item.keys
    if not (text := keys.get("qr")):
        return []
    value = item.layer.values["qr"]
    if len(text.encode()) > _MOST_BYTES:
        message = f"a QR code's text is over the limit of {_MOST_BYTES:,} bytes"
        return [LayerProblem(Mistake(message, "use a shorter address", code="over-limit"), value)]
    spend(_COST * (len(text) + 20))
    path, side = _modules(text), min(box.width, box.height)
    count = path.bounds.width + 2 * _QUIET
    module, (x, y) = side / count, box.center
    square = Box(x - side / 2, y - side / 2, side, side)
    ink, ground = keys.get("color") or BLACK, keys.get("background", WHITE)
    matrix = then(shift(square.x + _QUIET * module, square.y + _QUIET * module, module), state.matrix)
    # Both keep their ink in any print, or the code would not scan.
    low_ink: LowInk = "hide" if state.low_ink == "hide" else "keep"
    panel = rectangle(square, radius_of(keys, square))
    drawn: list[Drawn] = [Shape(panel, ground, None, state.matrix, state.clips, low_ink=low_ink)] if ground else []
    code = Shape(path, ink, None, matrix, state.clips, low_ink=low_ink)
    drawn += [code, PlacedCode(code, value)]
    paper = over(ground or WHITE, WHITE)
    if module < _LEAST_MODULE:
        message = f"the QR code is too fine to scan: its squares are {module:.2f} mm"
        hint = f"make it {count * _LEAST_MODULE + 0.5:.0f} mm wide, or shorten its text"
        drawn.append(LayerProblem(Mistake(message, hint, code="qr"), value, "warning"))
    elif luminance(paper) - luminance(over(ink, paper)) < _LEAST_CONTRAST:
        message, hint = "the QR code may not scan in these colours", "give it a dark color on a light background"
        drawn.append(LayerProblem(Mistake(message, hint, code="qr"), value, "warning"))
    return drawn


@lru_cache(maxsize=256)
def _modules(text: str) -> Path:
    from reportlab.graphics.barcode import qrencoder

    code = qrencoder.QRCode(None, qrencoder.QRErrorCorrectLevel.M)
    code.addData(qrencoder.QR8bitByte(text))
    code.make()
    steps: list[Step] = []
    for y, row in enumerate(code.modules):
        x = 0
        for is_dark, same in groupby(map(bool, row)):
            end = x + len(list(same))
            if is_dark:
                steps += [("m", (x, y)), ("l", (end, y)), ("l", (end, y + 1)), ("l", (x, y + 1)), ("h", ())]
            x = end
    return path_of(steps)


_COLORS = {"color": color_setting("A QR code's dark squares."), "background": color_setting("A QR code's ground.")}
QR = LayerKind(Setting("The address or text that a QR code holds.", as_text), _COLORS | RADIUS, _draw)
