"""A QR code gets a warning if, and only if, another program can't be trusted to scan it."""

from pathlib import Path

import pytest
import zxingcpp
from support import render, write

CODE = "{qr: 'https://example.org/rules', box: [5, 5, 25, 25]}"


@pytest.mark.parametrize(
    ("layers", "words"),
    [
        (f"{CODE}, {{rect: red, box: [5, 5, 15, 25]}}", "covered by the layer at"),
        (f"{CODE}, {{ellipse: white, box: [5, 5, 9, 9]}}", "covered"),
        (f"{CODE}, {{rect: white, box: [13.5, 13.5, 16, 16]}}", "covered"),
        (f"{CODE}, {{text: WWWWW, box: [5, 6, 40, 10], size: 24, bold: true}}", "covered by the layer at"),
        (f"{CODE}, {{text: Scan me, box: [5, 30, 25, 6], size: 9}}", None),
        (f"{CODE}, {{text: i, box: [15.5, 15.5, 4, 4], size: 8, background: white, align: center}}", None),
        ("{qr: hello, box: [50, 5, 25, 25]}", "runs off the card"),
        (f"{{box: [0, 0, 20, 40], clip: true, group: [{CODE}]}}", "clip"),
        (f"{CODE}, {{ellipse: white, box: [15.5, 15.5, 4, 4]}}", None),
        (f"{CODE}, {{rect: none, box: [5, 5, 25, 25], stroke: red, stroke_width: 2}}", None),
        (f"{CODE}, {{rect: '#ff000020'}}", None),
        (f"{{rect: red}}, {CODE}", None),
    ],
)
def test_a_covered_or_cut_code(cardgen, problems, layers, words):
    write("templates/t.yaml", f"layers: [{layers}]")
    found = problems("template: t\ncards: [A]", status=0)
    assert [(each["code"], words in each["message"]) for each in found] == ([("qr", True)] if words else [])
    cardgen("build", "deck.yaml", "-o", "out", "--layout", "single", "--bleed", "0")
    assert bool(zxingcpp.read_barcodes(render(next(Path("out").glob("*.pdf")), per_mm=10))) == (not words)
