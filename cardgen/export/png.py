"""The `png` export: an image of each front and each distinct back, and a contact sheet."""

import math
from collections.abc import Iterator, Sequence
from functools import partial

from PIL import Image, ImageDraw, ImageFont

from cardgen.core.problems import UsageError
from cardgen.core.sizes import Size
from cardgen.core.surface import name_of
from cardgen.core.units import INCH
from cardgen.export.files import Export, ExportJob, File, Names, named_backs, numbered_ids, table
from cardgen.export.images import png_and_thumbnail, png_bytes
from cardgen.export.raster import RasterSpec, draw
from cardgen.images.bitmaps import MOST_PIXELS
from cardgen.pdf.paint import fingerprint

_THUMBNAIL = 340  # pixels, for the longest side of any piece
_ON_A_SHEET = 150
_GAP, _CAPTION = 18, 20
_TABLE_COLOR, _CAPTION_COLOR = "#d9d6d0", "#333333"


def export_png(job: ExportJob, *, dpi: int = 300, bleed: float = 0, numbered: bool = False) -> Export:
    pieces, names = job.pieces, Names()
    backs = named_backs([(piece.card, piece.back) for piece in pieces if piece.back])
    stems = numbered_ids(pieces) if numbered else [piece.card.id for piece in pieces]
    fronts = [f"fronts/{names.new(stem)}.png" for stem in stems]
    images = [(name, piece.front, f"x{piece.card.copies}") for name, piece in zip(fronts, pieces, strict=True)]
    images += [(f"backs/{name}.png", face, "back") for name, face in backs.values()]
    jobs = [(face, _spec(face.size, dpi, bleed)) for _, face, _ in images]
    longest = max(max(spec.pixels) for _, spec in jobs)
    rows = [
        (card, {"front": name, "back": f"backs/{backs[fingerprint(back)][0]}.png" if back else ""})
        for name, (card, _, back) in zip(fronts, pieces, strict=True)
    ]

    def files() -> Iterator[File]:
        thumbnails: list[tuple[Image.Image, str]] = []
        drawn = draw(jobs, partial(png_and_thumbnail, dpi=dpi, shrink=_THUMBNAIL / longest))
        for done, ((name, _, caption), (content, thumbnail)) in enumerate(zip(images, drawn, strict=True), 1):
            yield name, content
            thumbnails.append((thumbnail, caption))
            if len(thumbnails) == _ON_A_SHEET or done == len(images):
                number = f"-{math.ceil(done / _ON_A_SHEET):03}" if len(images) > _ON_A_SHEET else ""
                yield f"contact-sheet{number}.png", png_bytes(_contact_sheet(thumbnails))
                thumbnails = []
        yield table(rows)

    return Export(files(), pieces, [f"The images are {dpi} dpi, with {f'{bleed:g} mm of' if bleed else 'no'} bleed."])


def _spec(size: Size, dpi: int, bleed: float) -> RasterSpec:
    width, height = (max(round((side + 2 * bleed) / INCH * dpi), 1) for side in size[:2])
    if width * height > MOST_PIXELS:
        limit = f"over the limit of {MOST_PIXELS // 10**6} megapixels"
        raise UsageError(f"at {dpi} dpi, a piece of {size} is {limit}", f"choose a lower {name_of('dpi')}")
    return RasterSpec((width, height), (bleed,) * 4, size)


def _contact_sheet(thumbnails: Sequence[tuple[Image.Image, str]]) -> Image.Image:
    """Lay the images in rows, in a sheet somewhat wider than tall."""
    widest = max(image.width for image, _ in thumbnails) + _GAP
    area = sum((image.width + _GAP) * (image.height + _GAP + _CAPTION) for image, _ in thumbnails)
    room = math.ceil(math.sqrt(area * 1.4) / widest) * widest
    places, x, y, right, bottom = [], _GAP, _GAP, 0, 0
    for image, _ in thumbnails:
        if x + image.width > room:
            x, y = _GAP, bottom
        places.append((x, y))
        x += image.width + _GAP
        right, bottom = max(right, x), max(bottom, y + image.height + _CAPTION + _GAP)
    sheet = Image.new("RGB", (right, bottom), _TABLE_COLOR)
    pen, font = ImageDraw.Draw(sheet), ImageFont.load_default(_CAPTION * 0.8)
    for (image, caption), (x, y) in zip(thumbnails, places, strict=True):
        sheet.paste(image, (x, y), image if image.mode == "RGBA" else None)
        pen.text((x + image.width / 2, y + image.height + 4), caption, _CAPTION_COLOR, font, "ma")
    return sheet
