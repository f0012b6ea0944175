"""`cardgen release`"""

import io
import os
import subprocess
import sys
import zipfile
from collections import Counter
from pathlib import Path

import pypdfium2
import pytest
from PIL import Image
from support import PT, edit, pdf_text, write

from cardgen.layout.renderer import CardRenderer

DECK = """
    name: Pond
    version: 1.10
    players: 2-4
    rulebook: rules.md
    back: back
    types:
      beast:
        copies_per_rule: 3
        cards: [{title: Frog, art: frog, text: Jump.}, {title: Newt, text: Swim.}]
"""


@pytest.fixture(autouse=True)
def pond():
    write("pond/rules.md", "# Pond\n\nPlay a card.")
    write("pond/deck.yaml", DECK)


def unzipped(path="output/pond/pond-1.10.zip"):
    with zipfile.ZipFile(path) as archive:
        assert archive.testzip() is None
        return {name: archive.read(name) for name in archive.namelist()}


def test_the_zip_holds_the_playable_game_for_both_papers_and_both_inks(cardgen):
    write("pond/CREDITS.md", "Designed at the pond.")
    cardgen("release", "pond")
    assert sorted(os.listdir("output/pond")) == [
        ".pond.print-release-1.10.json",
        ".pond.print-release-1.10.pdf",
        "pond-1.10.zip",
    ]
    files = unzipped()
    ways = [(paper, role, ink) for paper in ("A4", "Letter") for role in ("cards", "rules", "box") for ink in INKS]
    pdfs = {way: "{0}/pond-{1}-{0}-{2}.pdf".format(*way) for way in ways}
    assert set(files) == {"how-to-print.pdf", "cover.png", "credits.txt", *pdfs.values()}
    darkness = {}
    for (paper, role, ink), name in pdfs.items():
        with pypdfium2.PdfDocument(files[name]) as pdf:
            assert (
                sorted(round(side / PT) for side in pdf[0].get_size())
                == {"A4": [210, 297], "Letter": [216, 279]}[paper]
            )
            darkness[paper, role, ink] = 255 - pdf[0].render(scale=0.3).to_pil().convert("L").resize((1, 1)).getpixel(
                (0, 0)
            )
        if role == "cards":
            assert pdf_text(files[name])[0].count("Jump.") == 3
            assert darkness[paper, role, ink] <= darkness[paper, role, "colour"] / (2 if ink == "low-ink" else 1)
    (guide,) = pdf_text(files["how-to-print.pdf"])
    assert all(name in guide for name in pdfs.values())
    assert all(words in guide for words in ("2 to 4 players", "6 cards", "Version 1.10", "100%", "long edge"))
    credits = files["credits.txt"].decode()
    assert "Designed at the pond." in credits and "Lorc" in credits and "creativecommons.org" in credits
    assert Image.open(io.BytesIO(files["cover.png"])).size == (1260, 1000)


INKS = ("colour", "low-ink")


def test_the_bytes_are_the_same_anywhere_and_each_face_is_laid_out_once(cardgen, monkeypatch):
    laid_out, front = Counter(), CardRenderer.front
    monkeypatch.setattr(
        CardRenderer, "front", lambda self, card, *rest: laid_out.update([card.id]) or front(self, card, *rest)
    )
    cardgen("release", "pond")
    assert laid_out == {"frog": 1, "newt": 1}
    env = os.environ | {"PYTHONHASHSEED": "7", "CARDGEN_PAPER": "a3", "TZ": "Asia/Tokyo"}
    subprocess.run(
        [sys.executable, "-m", "cardgen", "release", "."], cwd="pond", env=env, check=True, capture_output=True
    )
    assert Path("pond/output/pond/pond-1.10.zip").read_bytes() == Path("output/pond/pond-1.10.zip").read_bytes()


def test_the_next_release_replaces_ours_but_not_one_that_was_added_to(cardgen):
    edit("pond/deck.yaml", "version: 1.10\n", "")
    cardgen("release", "pond", "-o", "out")
    edit("pond/deck.yaml", "Jump.", "Leap.")
    cardgen("release", "pond", "-o", "out")
    assert "Leap." in pdf_text(unzipped("out/pond.zip")["A4/pond-cards-A4-colour.pdf"])[0]
    with zipfile.ZipFile("out/pond.zip", "a") as archive:
        archive.writestr("thanks.txt", "Thank you")
    assert "pond.zip is in the way" in cardgen("release", "pond", "-o", "out", status=1).stderr


@pytest.mark.parametrize(
    ("old", "new", "said"),
    [
        ("{title: Newt, text: Swim.}", "{id: twin, title: Frog, art: frog, text: Jump.}", "must have no warnings"),
        ("back: back", "checks: [{count: all, is: 7}]", "the rule says 7"),
        ("back: back", "languages: [en, de]", "Jump"),
    ],
)
def test_a_warning_a_failed_check_or_a_missing_translation_stops_it(cardgen, old, new, said):
    edit("pond/deck.yaml", old, new)
    assert said in cardgen("release", "pond", status=1).stderr and not Path("output").exists()


def test_an_open_doubt_stops_it_until_it_is_settled(cardgen):
    write("cards.csv", "title,text\nFrog,Jump.\n# Toad,Sit.\nNewt,Swim.")
    assert "every doubt settled" in cardgen("release", "cards.csv", status=1).stderr and not Path("output").exists()
    cardgen("release", "cards.csv", "--comments", "#")
    assert "one-sided" in pdf_text(unzipped("output/cards/cards.zip")["how-to-print.pdf"])[0]


def test_a_deck_too_thick_for_a_box_goes_without_and_a_version_stays_a_file_name(cardgen):
    write("templates/t.yaml", "background: white")
    deck = write("thick.yaml", "version: ../2/3\nsize: tarot\ntemplate: t\ncards: [{title: A, copies: 500}]")
    assert "There is no box for A4" in cardgen("release", deck).stdout
    (path,) = Path("output/thick").glob("[!.]*")
    assert path.name == "thick-..-2-3.zip" and not any("box" in name for name in unzipped(path))


def test_replacing_another_game_s_zip_is_said(cardgen):
    write("one/cards.csv", "title\nFrog"), write("two/cards.csv", "title\nStar")
    said = [cardgen("release", f"{name}/cards.csv").stdout for name in ("one", "one", "two")]
    assert ["replaced a different cards.zip" in each for each in said] == [False, False, True]


def test_the_guide_counts_a_board_as_one_and_a_language_without_cardgen_s_words_is_said(cardgen):
    write(
        "x.yaml",
        """
        languages: [en, pl]
        types:
          beast: {cards: [{title: Frog, title_pl: Kumak, copies: 2}]}
          map: {size: 300x300mm, tiled: true, cards: [{title: Pond, title_pl: Staw}]}
        """,
    )
    assert "no words of its own in pl" in cardgen("release", "x.yaml").stdout
    Path("guide.pdf").write_bytes(unzipped("output/x/x.zip")["en/how-to-print.pdf"])
    assert "2 cards · 1 board" in pdf_text("guide.pdf")[0]
