"""Regenerate the pictures of docs/text.md and docs/rule-sheets.md."""

import re
import tempfile
from pathlib import Path

from cardgen.core.face import Face
from cardgen.core.geometry import Box
from cardgen.core.sizes import Size
from cardgen.images.loader import ImageLoader
from cardgen.pdf.raster import render
from cardgen.project.project import Project
from cardgen.text.fonts import FontResolver
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

HERE = Path(__file__).resolve().parent
FAMILIES = (
    "Nunito, Young Serif, Crimson Text, IM Fell English, Cinzel, Grenze Gotisch, Caveat, Courier Prime, Noto Sans"
)


def save(face: Face, height: float, name: str) -> None:
    """Save the top of a Face, at four pixels to the millimetre."""
    width = round(face.size.width * 4)
    image = render(face, (width, round(face.size.height * 4))).crop((0, 0, width, round(height * 4)))
    image.convert("RGB").quantize(128).save(HERE / name, optimize=True)


def fonts() -> None:
    typesetter, marks = Typesetter(FontResolver(HERE), ImageLoader(HERE)), []
    for row, family in enumerate(FAMILIES.split(", ")):
        for text, x, width in (family, 4, 56), ("Heal 12 :hearts:. **Never** goes *quite* ==off==.", 62, 114):
            box = Box(x, 3 + 9 * row, width, 9)
            marks += typesetter.fit(text, TextStyle(family, 16, valign="middle"), width, 9).marks(box)
    save(Face(Size(180, 87), marks), 87, "text-fonts.png")


def rule_sheet() -> None:
    page = (HERE.parent / "rule-sheets.md").read_text(encoding="utf-8")
    examples = dict(re.findall(r"^```(\w+)\n(.*?)^```", page, re.DOTALL | re.MULTILINE))
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "deck.yaml").write_text(examples["yaml"], encoding="utf-8")
        Path(folder, "rules.md").write_text(examples["markdown"], encoding="utf-8")
        save(Project.open(folder).render().rule_pages[0], 112, "rule-sheet.png")


if __name__ == "__main__":
    fonts()
    rule_sheet()
