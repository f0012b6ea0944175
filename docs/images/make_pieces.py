"""Draw pieces.png, from the board-game starter."""

import subprocess
import sys
import tempfile
from pathlib import Path

import pypdfium2
from PIL import Image

PAGES = (0, 2, 8, 4)
GAP = 10


def main() -> None:
    with tempfile.TemporaryDirectory() as scratch:
        for words in (["new", "voyage", "--look", "board-game"], ["build", "voyage", "-o", "out"]):
            subprocess.run([sys.executable, "-m", "cardgen", *words], cwd=scratch, check=True)
        with pypdfium2.PdfDocument(Path(scratch, "out/voyage-cards.pdf")) as pdf:
            pages = [pdf[number].render(scale=0.55).to_pil() for number in PAGES]
    width, height = pages[0].size
    picture = Image.new("RGB", (len(pages) * (width + GAP) + GAP, height + 2 * GAP), "#d9d6d0")
    for number, page in enumerate(pages):
        picture.paste(page, (GAP + number * (width + GAP), GAP))
    picture.quantize(255).save(Path(__file__).with_name("pieces.png"), optimize=True)


if __name__ == "__main__":
    main()
