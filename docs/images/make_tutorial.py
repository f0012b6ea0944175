"""Follow docs/guide/files.md, and regenerate its pictures: python docs/images/make_tutorial.py"""

import contextlib
import json
import re
import shlex
import tempfile
from collections.abc import Iterator
from pathlib import Path

import pypdfium2
from click.testing import CliRunner, Result
from PIL import Image

from cardgen.cli.main import cli

HERE = Path(__file__).resolve().parent
PER_MM = 3.6
STEP = re.compile(
    r"`(?P<file>[\w/.-]+)`:\n\n```\w+\n(?P<text>.*?)^```"
    r"|^```console\n\$ cardgen (?P<command>[^\n]*)\n(?P<shown>.*?)^```"
    r"|`(?P<edited>[\w/.-]+)`, change `(?P<old>[^`]+)` to `(?P<new>[^`]+)`",
    re.DOTALL | re.MULTILINE,
)


def follow() -> Iterator[tuple[Result, list[str]]]:
    """Take the tutorial's steps in the current folder. Yield each command's result, and the output that it shows."""
    page = (HERE.parent / "guide/files.md").read_text(encoding="utf-8")
    for step in STEP.finditer(page):
        if step["command"]:
            yield (
                CliRunner().invoke(cli, shlex.split(step["command"]), catch_exceptions=False),
                step["shown"].splitlines(),
            )
        elif step["edited"]:
            path = Path(step["edited"])
            path.write_text(path.read_text(encoding="utf-8").replace(step["old"], step["new"]), encoding="utf-8")
        else:
            path, adding = Path(step["file"]), page[: step.start()].endswith("add this to ")
            path.parent.mkdir(parents=True, exist_ok=True)
            with path.open("a" if adding else "w", encoding="utf-8") as file:
                file.write(step["text"])


def page_of(path: Path, number: int) -> Image.Image:
    with pypdfium2.PdfDocument(path) as pdf:
        picture: Image.Image = pdf[number - 1].render(scale=PER_MM * 25.4 / 72).to_pil()
        return picture.convert("RGB")


def cards_of(folder: Path, sides: list[tuple[str, str]]) -> Image.Image:
    """Cut cards out of a build, and lay them side by side."""
    manifest = json.loads((folder / "manifest.json").read_text(encoding="utf-8"))
    row = Image.new("RGB", (round((66.5 * len(sides) - 3) * PER_MM), round(88.9 * PER_MM)), "white")
    for index, wanted in enumerate(sides):
        slot = next(slot for slot in manifest["slots"] if (slot["id"], slot["side"]) == wanted)
        box = slot["x"] + 0.3, slot["y"] + 0.3, slot["x"] + slot["width"], slot["y"] + slot["height"]
        left, top, right, bottom = (int(edge * PER_MM) for edge in box)
        card = page_of(folder / manifest["files"]["cards"], slot["page"]).crop((left, top, right, bottom))
        row.paste(card, (round(66.5 * index * PER_MM), 0))
    return row


def make_tutorial() -> None:
    with tempfile.TemporaryDirectory() as folder, contextlib.chdir(folder):
        list(follow())
        fronts = [(name, "front") for name in ("crab", "octopus", "gull")]
        rules = page_of(Path("output/tide-pool/tide-pool-rules.pdf"), 1)
        pictures = {
            "default": cards_of(Path("output/cards"), fronts),
            "shore": cards_of(Path("output/tide-pool"), [*fronts, ("gull", "back")]),
            "rules": rules.crop((0, 0, rules.width, round(142 * PER_MM))),
        }
    for name, picture in pictures.items():
        picture.quantize(255).save(HERE / f"tutorial-{name}.png", optimize=True)


if __name__ == "__main__":
    make_tutorial()
