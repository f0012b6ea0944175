import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat
from pypdf import PdfReader
from support import pdf_text, render, write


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
        # All is vector but Bigfoot's three shadows, each of which is one colour seen through a mask.
        # Its rules picture no Lead, and so have two of them.
        expected = 0 if game != "bigfoot" else 2 if pdf.stem.endswith("rules") else 3
        images = [each for each in objects(pdf) if each.get("/Subtype") == "/Image"]
        shadows = [each for each in images if "/SMask" in each]
        assert (len(shadows), len(images)) == (expected, 2 * expected)
        assert all(len(set(each.get_data())) <= 3 for each in shadows)
    assert sum(pdf.stat().st_size for pdf in Path("first").glob("*.pdf")) < 3_000_000


def test_a_repeated_face_is_stored_once(cardgen):
    write("game.yaml", "cards: [{title: Ash, text: Burn it., copies: 90}]")
    cardgen("build", "game.yaml")
    streams = [each.get_data() for each in objects("output/game/game-cards.pdf") if hasattr(each, "get_data")]
    assert sum(b" 12 Tf" in stream for stream in streams) == 1


SEE_THROUGH = "name: G\ntemplate: full-art\nback: back\ncards: [{title: Ash, art: owl, text: Burn it., copies: 2}]"


def test_pages_with_transparency_are_blended_in_rgb_and_forms_share_no_resources(cardgen):
    cardgen("build", write("game.yaml", SEE_THROUGH))
    for page in PdfReader("output/game/game-cards.pdf").pages:
        assert page["/Group"] == {"/S": "/Transparency", "/I": True, "/CS": "/DeviceRGB"}
    forms = [each for each in objects("output/game/game-cards.pdf") if each.get("/Subtype") == "/Form"]
    assert len(forms) > 2 and all(isinstance(form.raw_get("/Resources"), dict) for form in forms)


def test_flattened_pages_look_the_same_keep_their_text_and_have_no_transparency(cardgen):
    cardgen("build", write("game.yaml", SEE_THROUGH), "-o", "plain")
    cardgen("build", "game.yaml", "-o", "flat", "--flatten")
    plain, flat = Path("plain/game-cards.pdf"), Path("flat/game-cards.pdf")
    assert not re.search(rb"/Transparency|/SMask|/ca ", flat.read_bytes())
    assert pdf_text(flat) == pdf_text(plain)
    assert max(ImageStat.Stat(ImageChops.difference(render(plain), render(flat))).mean) < 1


def test_no_glyph_is_mapped_to_empty_text(printed):
    pdf = printed("x\u0301\u0323y")
    maps = [each["/ToUnicode"].get_data() for each in objects(pdf) if "/ToUnicode" in each]
    assert maps and not any(b"<>" in each for each in maps)
    assert sorted(pdf_text(pdf)[0]) == sorted("x\u0301\u0323y")
