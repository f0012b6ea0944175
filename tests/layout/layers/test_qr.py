import shutil

import pytest
import zxingcpp
from support import SAMPLES, render


def scanned(card):
    return [code.text for code in zxingcpp.read_barcodes(render(card.path, per_mm=12))]


@pytest.mark.parametrize("flags", [[], ["--low-ink"]])
@pytest.mark.parametrize("text", ["https://example.org/rules?card=7", "007", "Café 日本語"])
def test_a_code_scans(draw, text, flags):
    template = 'background: navy\nlayers: [{qr: "{{ card.link }}", box: [5, 5, 20, 20], color: maroon}]'
    assert scanned(draw(template, f'{{title: A, link: "{text}"}}', flags=flags)) == [text]


@pytest.mark.parametrize("name", ["qr.svg", "qr.png", "squares.svg"])
def test_a_code_from_another_program_scans_in_low_ink(draw, name):
    shutil.copy(SAMPLES / "art" / "qr.svg", "qr.svg")
    plain = draw("layers: [{picture: qr.svg, box: [0, 0, 23, 23]}]", flags=["--bleed", "0"])
    image = render(plain.path, per_mm=12).crop((0, 0, 276, 276))
    image.save("qr.png")
    dark = [(x, y) for x in range(23) for y in range(23) if image.getpixel((12 * x + 6, 12 * y + 6))[0] < 99]
    with open("squares.svg", "w") as file:
        squares = "".join(f'<rect x="{x}" y="{y}" width="1" height="1" fill="#111"/>' for x, y in dark)
        file.write(f'<svg viewBox="0 0 23 23">{squares}</svg>')
    (text,) = scanned(plain)
    assert scanned(draw(f"layers: [{{picture: {name}, box: [5, 5, 20, 20]}}]", flags=["--low-ink"])) == [text]


@pytest.mark.parametrize(
    ("keys", "code"),
    [("qr: abc, size: 6", "qr"), ("qr: abc, color: yellow", "qr"), (f"qr: {'x' * 1001}", "over-limit")],
)
def test_one_that_would_not_scan_is_reported(problems, keys, code):
    assert [each["code"] for each in problems(f"layers: [{{{keys}}}]")] == [code]
