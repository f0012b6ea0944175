"""Regenerates the pictures of docs/printing.md: python docs/images/make_printing.py"""

import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image, ImageChops, ImageDraw, ImageFilter, ImageFont, ImageOps

from cardgen.cli.main import cli

HERE = Path(__file__).resolve().parent
FONT = ImageFont.truetype(HERE.parents[1] / "fonts/nunito/Nunito-Bold.ttf", 17)
TABLE = "#dfe2e6"
GAP = 16


def printed(command, name, pages, per_mm):
    """Run a command and return some pages of a PDF that it writes."""
    with tempfile.TemporaryDirectory() as folder:
        cli([*command.split(), "-o", folder], standalone_mode=False)
        with pypdfium2.PdfDocument(Path(folder, name).read_bytes()) as pdf:
            return [pdf[page].render(scale=per_mm * 25.4 / 72).to_pil().convert("RGB") for page in pages]


def save(name, captioned):
    """Lay pictures side by side, each over its caption."""
    height = max(picture.height for picture in captioned.values())
    width = sum(picture.width + GAP for picture in captioned.values()) + GAP
    table = Image.new("RGB", (width, height + 2 * GAP + 24), TABLE)
    x = GAP
    for caption, picture in captioned.items():
        table.paste(picture, (x, GAP + (height - picture.height) // 2))
        ImageDraw.Draw(table).text((x + picture.width / 2, height + GAP + 8), caption, "#222", FONT, anchor="ma")
        x += picture.width + GAP
    table.quantize(128, Image.Quantize.FASTOCTREE).save(HERE / f"printing-{name}.png", optimize=True)


def layouts():
    leads = "build bigfoot --only lead"
    front, back = printed(leads, "bigfoot-only.pdf", [0, 1], 1.2)
    [fold] = printed(f"{leads} --layout fold --copies-per-rule", "bigfoot-only.pdf", [0], 1.2)
    [single] = printed(f"{leads} --layout single --bleed 3", "bigfoot-only.pdf", [0], 1.2)
    save("layouts", {"duplex: fronts": front, "duplex: backs": back, "fold": fold, "single": single})


def guides():
    corners = {}
    for flags in ("--marks crop", "--marks crosses", "--marks lines", "--bleed 1"):
        [page] = printed(f"build believe --only prompt {flags}", "believe-only.pdf", [0], 9)
        corners[flags] = page.crop((530, 60, 790, 280))
    save("guides", corners)


def calibration(drift=(-1.0, 0.5), per_mm=5):
    """Show the X scale against the light, from a printer that puts the backs 1 mm to the left."""
    front, back = printed("calibrate", "calibration.pdf", [0, 1], per_mm * 2)
    back = ImageChops.offset(back, *(round(mm * per_mm * 2) for mm in drift))
    through = Image.blend(ImageOps.mirror(front), Image.new("RGB", front.size, "white"), 0.45)
    lit = ImageChops.multiply(back, through.filter(ImageFilter.GaussianBlur(0.7))).reduce(2)
    scale = lit.crop([mm * per_mm for mm in (10, 78, 200, 116)])
    save("calibration", {"The line at 1 runs straight on, so X is 1": scale})


def box():
    [whole] = printed("build bigfoot --copies-per-rule --box", "bigfoot-box.pdf", [0], 1.7)
    first, second = printed("build purgatory --box", "purgatory-box.pdf", [0, 1], 1.2)
    save("box", {"90 cards": whole, "A thick deck: one half": first, "and the other": second})


if __name__ == "__main__":
    for picture in (layouts, guides, calibration, box):
        picture()
