"""From screen colours to the four inks, within a limit on their total.

No press profile is bundled. PDFium models how the inks look on coated paper, so a table is made by asking it: guess
the inks for each colour, see what they give, and correct the guess.

A test compares the bundled games' colours with Ghostscript's SWOP profile.
"""

from functools import cache
from itertools import product

from PIL import Image, ImageChops, ImageFilter

from cardgen.core.bitmap import Bitmap
from cardgen.core.face import Face, Picture
from cardgen.core.geometry import onto
from cardgen.core.sizes import Size
from cardgen.pdf.document import Page, write_pdf
from cardgen.pdf.raster import render_pages

INK_LIMIT = 2.4

Inks = tuple[float, float, float, float]

_STEPS = 13
_ROUNDS = 12
_PATCH = 5  # pixels across each sample, since drawing blurs its edges
# In levels of difference between a colour's channels.
_GREY = 1  # what rounding can make of a true grey
_FADE = 4  # beyond that, over which the other inks come in, so that a gradient shows no step
_ROUNDING = 0.015  # what rounding each ink to a byte can add


def picture_face(bitmap: Bitmap, size: Size) -> Face:
    return Face(size, [Picture(bitmap, onto(size.box))])


def in_inks(image: Image.Image, table: ImageFilter.Color3DLUT) -> Image.Image:
    """Separate an RGB image. True greys take black alone."""
    red, green, blue = image.split()
    least = ImageChops.darker(ImageChops.darker(red, green), blue)
    spread = ImageChops.subtract(ImageChops.lighter(ImageChops.lighter(red, green), blue), least)
    colored = spread.point(lambda level: min(max(level - _GREY, 0) * 255 // _FADE, 255))
    none = Image.new("L", image.size)
    black = Image.merge("CMYK", (none, none, none, image.convert("L").point(_black_for_greys(table))))
    return Image.composite(image.filter(table), black, colored)


def _black_for_greys(table: ImageFilter.Color3DLUT) -> list[int]:
    """Follow the table's own greys. Between them it would mix in their coloured neighbours."""
    inks: list[float] = list(table.table)  # type: ignore[arg-type]
    blacks = [inks[4 * step * (1 + _STEPS + _STEPS**2) + 3] for step in range(_STEPS)]
    places = (divmod(level * (_STEPS - 1), 255) for level in range(256))
    return [round(blacks[at] * (255 - part) + blacks[min(at + 1, _STEPS - 1)] * part) for at, part in places]


@cache
def separation() -> ImageFilter.Color3DLUT:
    levels = [step / (_STEPS - 1) for step in range(_STEPS)]
    wanted = [(red, green, blue) for blue, green, red in product(levels, repeat=3)]
    depths = [[1 - channel for channel in color] for color in wanted]
    for _ in range(_ROUNDS):
        seen = _on_paper([_inks(*depth) for depth in depths])
        for at, (depth, color) in enumerate(zip(depths, wanted, strict=True)):
            errors = [seen[3 * at + channel] / 255 - color[channel] for channel in range(3)]
            if min(color) == max(color):  # greys take black ink alone
                errors = [sum(errors) / 3] * 3
            depth[:] = [min(max(old + 0.6 * error, 0), 1) for old, error in zip(depth, errors, strict=True)]
    return ImageFilter.Color3DLUT(
        _STEPS, [ink for depth in depths for ink in _inks(*depth)], channels=4, target_mode="CMYK"
    )


def _inks(cyan: float, magenta: float, yellow: float) -> Inks:
    """Replace what the three share with black."""
    black = min(cyan, magenta, yellow)
    colors = [(ink - black) / (1 - 0.85 * black) for ink in (cyan, magenta, yellow)]
    share = min((INK_LIMIT - _ROUNDING - black) / (sum(colors) or 1), 1)
    return colors[0] * share, colors[1] * share, colors[2] * share, black


def _on_paper(inks: list[Inks]) -> bytes:
    across = _STEPS * _STEPS, _STEPS
    pixels = across[0] * _PATCH, across[1] * _PATCH
    mixes = Image.frombytes("CMYK", across, bytes(round(ink * 255) for mix in inks for ink in mix))
    page = Page(picture_face(Bitmap.of(mixes.resize(pixels, Image.Resampling.NEAREST)), Size(*pixels)))
    (seen,) = render_pages(write_pdf([page], title=""), [pixels])
    return seen.resize(across, Image.Resampling.NEAREST).tobytes()
