"""What many tests share: writing files, and reading finished PDFs with other people's readers."""

import json
import re
import shutil
import textwrap
from pathlib import Path

import pdfplumber
import pypdfium2
from click.testing import CliRunner

from cardgen.cli.main import cli

ROOT = Path(__file__).resolve().parent.parent
SAMPLES = ROOT / "tests" / "samples"
PT = 72 / 25.4


def write(path, text):
    path = Path(path)
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(textwrap.dedent(text).lstrip("\n"), encoding="utf-8", newline="\n")
    return path


def build_game(name, folder):
    """Build a bundled game's playable deck on A4, for tests that share the result."""
    words = ["build", name, "--copies-per-rule", "--paper", "a4", "-o", str(folder)]
    result = CliRunner().invoke(cli, words, catch_exceptions=False)
    assert result.exit_code == 0, result.output
    return folder


def copy_game(name):
    """Copy a bundled game's data into the current folder, to be edited."""
    return Path(shutil.copytree(ROOT / "decks" / name, f"my-{name}"))


def copy_game_without_art(name):
    """Copy a game with plain fronts and no rule sheet, which is several times quicker to check."""
    folder = copy_game(name)
    text = (folder / "deck.yaml").read_text(encoding="utf-8")
    text = re.sub(r"^(rulebook|box): .*", "", re.sub(r"template: \S+", "template: plain", text), flags=re.M)
    (folder / "deck.yaml").write_text(text, encoding="utf-8")
    write(folder / "templates/plain.yaml", 'layers: [{text: "{{ card.id }}", inset: 3}]')
    return folder


def edit(path, old, new):
    """Replace the first `old` in a file, and return the line that it was on."""
    text = Path(path).read_text(encoding="utf-8")
    assert old in text
    Path(path).write_text(text.replace(old, new, 1), encoding="utf-8")
    return text[: text.index(old)].count("\n") + 1


def examples(page, language):
    """Return the fenced blocks of one language in a page of the docs."""
    blocks = re.findall(rf"^ *```{language}\n(.*?)^ *```", (ROOT / page).read_text(encoding="utf-8"), re.S | re.M)
    return [textwrap.dedent(block) for block in blocks]


def manifest(folder):
    return json.loads((Path(folder) / "manifest.json").read_text(encoding="utf-8"))


def pdf_text(path):
    """Return each page's text, with white space folded."""
    with pypdfium2.PdfDocument(path) as pdf:
        return [" ".join(page.get_textpage().get_text_bounded().split()) for page in pdf]


def slot_texts(folder, side="front"):
    """Return each slot of a build with the text that lies inside its cut."""
    found = manifest(folder)
    with pypdfium2.PdfDocument(Path(folder) / found["files"]["cards"]) as pdf:
        pages = [(page.get_height(), page.get_textpage()) for page in pdf]
        texts = []
        for slot in found["slots"]:
            if slot["side"] == side:
                height, page = pages[slot["page"] - 1]
                left, top = slot["x"] * PT, height - slot["y"] * PT
                text = page.get_text_bounded(left, top - slot["height"] * PT, left + slot["width"] * PT, top)
                texts.append((slot, " ".join(text.split())))
        return texts


def pdf_chars(path, page=1):
    """Return pdfplumber's record of each character on a page, in points."""
    with pdfplumber.open(path) as pdf:
        return pdf.pages[page - 1].chars


def render(path, page=1, per_mm=4):
    with pypdfium2.PdfDocument(path) as pdf:
        return pdf[page - 1].render(scale=per_mm / PT).to_pil().convert("RGB")


def is_of_deck(path):
    """Whether it is a file, and none of the editor's earlier versions."""
    return path.is_file() and ".cardgen" not in path.parts
