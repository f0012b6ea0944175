"""Regenerates the guide's picture of a release, by following docs/releases.md: python docs/images/make_releases.py"""

import contextlib
import io
import sys
import tempfile
import zipfile
from pathlib import Path

import pypdfium2
from click.testing import CliRunner
from PIL import Image

from cardgen.cli.main import cli

HERE = Path(__file__).resolve().parent
sys.path += [str(HERE.parents[1] / "tests"), str(HERE.parents[1] / "tests/export")]

from test_releases_page import follow_page, release_in_german_too  # noqa: E402

HEIGHT, GAP = 420, 16


def run(*words):
    return CliRunner().invoke(cli, words)


with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
    follow_page(run)
    release_in_german_too(run)
    with zipfile.ZipFile("output/lanterns/lanterns-1.0.zip") as archive:
        cover = Image.open(io.BytesIO(archive.read("de/cover.png")))
        with pypdfium2.PdfDocument(archive.read("de/how-to-print.pdf")) as pdf:
            guide = pdf[0].render(scale=2, crop=(0, 270, 0, 0)).to_pil()
pictures = [
    each.resize((each.width * HEIGHT // each.height, HEIGHT), Image.Resampling.LANCZOS) for each in (cover, guide)
]
table = Image.new("RGB", (sum(picture.width + GAP for picture in pictures) + GAP, HEIGHT + 2 * GAP), "#dfe2e6")
table.paste(pictures[0], (GAP, GAP))
table.paste(pictures[1], (pictures[0].width + 2 * GAP, GAP))
table.quantize(256).save(HERE / "release.png", optimize=True)
