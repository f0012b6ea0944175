import os
import subprocess
import sys
from pathlib import Path

import pytest
from pypdf import PdfReader
from support import write


def build(game, folder, seed):
    command = [sys.executable, "-m", "cardgen", "build", game, "--copies-per-rule", "-o", folder]
    subprocess.run(command, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": seed})
    return {path.name: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


def objects(path):
    reader = PdfReader(path, strict=True)
    found = (reader.get_object(number) for number in reader.xref[0] if number)
    return [each for each in found if hasattr(each, "get")]


@pytest.mark.parametrize("game", ["bigfoot", "purgatory", "believe"])
def test_two_builds_give_the_same_bytes_with_every_font_embedded(game):
    assert build(game, "first", "1") == build(game, "second", "2")
    for pdf in Path("first").glob("*.pdf"):
        fonts = [each for each in objects(pdf) if each.get("/Type") == "/Font" and each["/Subtype"] != "/Type0"]
        assert fonts and all("/FontFile2" in font["/FontDescriptor"] for font in fonts)
        assert PdfReader(pdf).trailer["/Root"]["/ViewerPreferences"]["/PrintScaling"] == "/None"
        assert not any(each.get("/Subtype") == "/Image" for each in objects(pdf))
    assert sum(pdf.stat().st_size for pdf in Path("first").glob("*.pdf")) < 3_000_000


def test_a_repeated_face_is_stored_once(cardgen):
    write("game.yaml", "cards: [{title: Ash, text: Burn it., copies: 90}]")
    cardgen("build", "game.yaml")
    streams = [each.get_data() for each in objects("output/game/game-cards.pdf") if hasattr(each, "get_data")]
    assert sum(b" 12 Tf" in stream for stream in streams) == 1
