"""Regenerate the picture in docs/playtests.md."""

from pathlib import Path

import pypdfium2
from PIL import Image

from cardgen.core.paper import read_paper
from cardgen.deck.load import load_deck
from cardgen.playtest.document import report_pdf
from cardgen.playtest.plan import make_plan
from cardgen.playtest.report import make_report
from cardgen.playtest.results import run_playtest

GAP = 10


def playtest() -> None:
    report = make_report([run_playtest(make_plan(load_deck("purgatory")))])
    with pypdfium2.PdfDocument(report_pdf(report, read_paper("a4"))) as pdf:
        pages = [pdf[number].render(scale=1.1).to_pil() for number in range(2)]
    width, height = pages[0].size
    picture = Image.new("RGB", (2 * width + 3 * GAP, height + 2 * GAP), "#d5d9de")
    for number, page in enumerate(pages):
        picture.paste(page, (GAP + number * (width + GAP), GAP))
    picture.quantize(64, Image.Quantize.FASTOCTREE).save(Path(__file__).with_name("playtest.png"), optimize=True)


if __name__ == "__main__":
    playtest()
