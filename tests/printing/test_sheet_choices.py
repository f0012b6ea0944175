"""Bought sheets, a file for one-sided pieces, guides on the backs, and boxes for sleeves."""

import pdfplumber
import pytest
from pieces import letter_at, shaped_deck
from printshop import listing, read_pages, sides
from support import PT, pdf_text

PDF = "output/game/game-cards.pdf"
LABELS = ["--first-cell", "7.25,15.15", "--pitch", "66,38.1"]


def test_labels_lie_in_their_cells_from_the_one_that_is_named(cardgen):
    cardgen("build", shaped_deck({"size": "63.5x38.1mm", "copies": 20, "back": "blue"}), *LABELS, "--start-cell", 5)
    cells = [(page, 7.25 + 66 * (n % 3), 15.15 + 38.1 * (n // 3)) for page in (1, 3) for n in range(21)]
    pages = read_pages(PDF)
    for front, back, cell in zip(sides("front"), sides("back"), cells[4:24], strict=True):
        assert (front["page"], front["x"], front["y"]) == pytest.approx(cell)
        assert (back["x"], back["y"]) == pytest.approx((210 - 63.5 - front["x"], front["y"]))
        assert letter_at(pages[front["page"] - 1], front).text == "A"
    # Nothing is printed on a label that is left for another day.
    assert all(letter.y > 15.15 + 7 * 38.1 for letter in pages[2].letters if letter.text != "A")


def test_a_piece_is_turned_and_centred_in_its_cell(cardgen):
    deck = shaped_deck({"size": "36x60mm"}, {"size": "30mm round"})
    cardgen("build", deck, *LABELS, "--cell", "63.5x38.1mm", "--grid", "2x2", "--fill-blanks")
    found = [
        (slot["x"] + slot["width"] / 2, slot["y"] + slot["height"] / 2, slot["rotation"]) for slot in sides("front")
    ]
    assert found == [pytest.approx((39, 34.2, 90)), pytest.approx((105, 34.2, 0))]
    assert len(listing()["blanks"]) == 2


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--pitch 66,38.1", "needs the place of its first cell"),
        ("--first-cell 7", "not two lengths"),
        ("--first-cell 7,15 --pitch 50,30", "would overlap"),
        ("--first-cell 7,15 --grid 4x7", "past the paper"),
        ("--first-cell 7,15 --grid 0x7", "count from 1"),
        ("--first-cell 7,15 --start-cell 22", "a sheet has 21 cells"),
        ("--first-cell 7,15 --cell 30x30mm", "doesn't fit in a cell"),
        ("--first-cell 7,15 --cutter laser", "leave out one"),
        ("--overlap 31", "0 to 30 mm"),
        ("--box --sleeves fat", "thin, thick"),
        ("--box --sleeves 20x20mm", "no card fits"),
    ],
)
def test_flags_that_can_t_be_followed(cardgen, flags, words):
    assert words in cardgen("build", shaped_deck({"size": "63.5x38.1mm"}), *flags.split(), status=2).stderr


def test_one_sided_pieces_can_have_a_file_of_their_own(cardgen):
    deck = shaped_deck({"size": "poker", "copies": 9, "back": "blue"}, {"size": "50mm hex", "copies": 40})
    assert "2 of the 6 pages are blank reverses. Add --one-sided-apart" in cardgen("build", deck).stdout
    assert "blank reverse" not in cardgen("build", deck, "--one-sided-apart").stdout
    assert listing()["files"]["one-sided"] == "game-one-sided.pdf"
    alone = read_pages("output/game/game-one-sided.pdf")
    assert (len(read_pages(PDF)), len(alone)) == (2, 2)
    hexes = [slot for slot in listing()["slots"] if slot.get("file") == "one-sided"]
    assert [letter_at(alone[slot["page"] - 1], slot).text for slot in hexes] == ["B"] * 40
    assert "Removed game-one-sided.pdf" in cardgen("build", deck).stdout


@pytest.mark.parametrize(("on", "expected"), [("fronts", [1]), ("backs", [2]), ("both", [1, 2])])
def test_guides_go_on_the_side_that_is_asked_for(cardgen, on, expected):
    deck = shaped_deck({"size": "poker", "back": "blue"})
    cardgen("build", deck, "--marks", "lines", "--marks-on", on, "--offset", "1,0")
    with pdfplumber.open(PDF) as pdf:
        for slot, page in zip(listing()["slots"], pdf.pages, strict=True):
            upright = {round(line["x0"] / PT, 2) for line in page.lines if line["height"] > 200}
            assert upright == ({slot["x"], slot["x"] + slot["width"]} if slot["page"] in expected else set())


@pytest.mark.parametrize(
    ("flags", "inside"),
    [("", (65, 90.4, 14.7)), ("--sleeves thin", (68.5, 93.9, 17.5)), ("--sleeves 66x91mm", (67.5, 92.5, 22.7))],
)
def test_a_box_allows_for_sleeves_and_leaves_out_the_board(cardgen, flags, inside):
    deck = shaped_deck({"size": "poker", "copies": 40}, {"size": "400x400mm", "tiled": True})
    cardgen("build", deck, "--box", *flags.split())
    with pdfplumber.open("output/game/game-box.pdf") as pdf:
        folds = [line for line in pdf.pages[0].lines if line["dash"] and line["dash"][0] and line["width"] < 0.01]
    first, second, third = sorted({round(line["x0"] / PT, 2) for line in folds})[:3]
    assert (third - second, folds[0]["height"] / PT, second - first) == pytest.approx(inside, abs=0.03)
    assert "40 cards" in pdf_text("output/game/game-box.pdf")[0]
