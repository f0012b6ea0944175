"""New sheets, empty slots, the place of the ticks and a Silhouette's marks, read from finished files."""

import re
from pathlib import Path

import ezdxf
import pdfplumber
import pytest
from printshop import cards_of, edges, listing, make_deck, sides
from support import PT

SAMPLES = Path(__file__).parents[1] / "samples" / "finished"
OUT = Path("output/game")


def build(cardgen, sample, *flags):
    return cardgen("build", SAMPLES / sample, "-o", OUT, *flags)


def drawn(kind, page):
    """Return the box of each of a page's `rects` or `lines`, and its size."""
    with pdfplumber.open(OUT / listing()["files"]["cards"]) as pdf:
        found = pdf.pages[page - 1]
        boxes = [[each[key] / PT for key in ("x0", "top", "x1", "bottom")] for each in getattr(found, kind)]
        return boxes, (found.width / PT, found.height / PT)


def bars(page):
    return [box for box in drawn("rects", page)[0] if round(min(box[2] - box[0], box[3] - box[1]), 2) == 0.5]


def places(page):
    return [(slot["x"], slot["y"]) for slot in sides("front", page)]


@pytest.mark.parametrize(
    "flags", [(), ("--fill-blanks",), ("--layout", "fold"), ("--first-cell", "9,9"), ("--skip-slots", "2")]
)
def test_each_type_starts_a_sheet(cardgen, flags):
    build(cardgen, "page-per-type.yaml", "--new-sheet", "type", *flags)
    assert [(slot["page"], slot["type"]) for slot in sides("front")] == [(1, "spell")] * 7 + [(2, "place")] * 4


def test_each_pile_starts_a_sheet(cardgen):
    piles = {"one": "draw", "two": "shop", "three": "draw"}
    types = {name: {"pile": pile, "cards": cards_of({name: 2})} for name, pile in piles.items()}
    cardgen("build", make_deck([], types=types), "--new-sheet", "pile")
    assert {(slot["type"], slot["page"]) for slot in sides("front")} == {("one", 1), ("three", 1), ("two", 2)}


@pytest.mark.parametrize("bleed", [1, 2, 3])
@pytest.mark.parametrize(("side", "page"), [("front", 1), ("back", 2)])
def test_ticks_stay_out_of_the_bleed(cardgen, bleed, side, page):
    build(cardgen, "marks-on-bleed.yaml", "--bleed", f"{bleed}mm", "--marks-on", "both")
    reach = bleed - 0.01
    ticks = [box for box in drawn("lines", page)[0] if box[1] < 200]
    for left, top, right, bottom in map(edges, sides(side)):
        for x0, y0, x1, y1 in ticks:
            assert x1 < left - reach or x0 > right + reach or y1 < top - reach or y0 > bottom + reach
        assert any(abs(x0 - left) + abs(x1 - left) < 0.02 for x0, _, x1, _ in ticks)


def test_ticks_on_the_backs_start_beyond_their_run_out(cardgen):
    build(cardgen, "cutter.yaml", "--marks-on", "backs")
    top = min(slot["y"] for slot in sides("back", 2))
    assert {round(top - box[3], 2) for box in drawn("lines", 2)[0] if box[1] < top - 1} == {2.5}


@pytest.mark.parametrize("flags", [(), ("--cutter", "silhouette"), ("--first-cell", "9,9")])
def test_a_skipped_slot_is_empty_on_every_sheet(cardgen, flags):
    build(cardgen, "cutter.yaml", *flags)
    full = places(1)
    build(cardgen, "cutter.yaml", "--skip-slots", "1,5", *flags)
    assert places(1) == places(3) == full[1:4] + full[5:]
    assert len(sides("front")) == len(sides("back")) == 24


def test_different_backs_stay_apart_round_a_skipped_slot(cardgen):
    deck = make_deck(cards_of({"A": 2}, back="blue") + cards_of({"B": 2}, back="green"))
    cardgen("build", deck, "--skip-slots", "1")
    first, second = sides("front")[1:3]
    assert max(abs(second["x"] - first["x"]) - first["width"], second["y"] - first["y"] - first["height"]) >= 3.99


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        (("--skip-slots", "10"), "has 10, and a sheet has 9 slots"),
        (("--skip-slots", "1,2,3,4,5,6,7,8,9"), "leaves nothing"),
        (("--skip-slots", "0"), "count from 1"),
        (("--skip-slots", "top"), "not a list of slots"),
        (("--skip-slots", "1", "--layout", "single"), "has no slots"),
        (("--registration-marks", "4"), "is for a Silhouette"),
    ],
)
def test_what_can_t_be_laid_out_is_refused(cardgen, flags, said):
    assert said in cardgen("build", SAMPLES / "cutter.yaml", *flags, status=2).stderr


@pytest.mark.parametrize("offset", ["0,0", "1.5,-1"])
def test_a_silhouette_cuts_from_the_side_that_has_its_marks(cardgen, offset):
    flags = "--cutter", "silhouette", "--marks-on", "backs", "--offset", offset, "--skip-slots", "1"
    said = build(cardgen, "cutter.yaml", *flags).stdout
    assert "with their backs up" in said
    assert (len(bars(1)), len(bars(2))) == (0, 4)
    width, height = drawn("rects", 2)[1]
    clear = 10 + int(re.search(r"length (\d+)", said)[1]) + 1.49
    drawing = ezdxf.readfile(OUT / listing()["files"]["cuts"][0])
    for outline, slot in zip(drawing.modelspace(), sides("back", 2), strict=True):
        xs, ys = zip(*((point.x, height - point.y) for point in outline.points()), strict=True)
        assert (min(xs), min(ys), max(xs), max(ys)) == pytest.approx(edges(slot), abs=0.01)
        assert max(min(min(xs), width - max(xs)), min(min(ys), height - max(ys))) - 2 > clear


def test_marks_for_backs_that_are_not_printed_go_on_the_fronts(cardgen):
    build(cardgen, "cutter.yaml", "--cutter", "silhouette", "--marks-on", "backs", "--layout", "fronts")
    assert len(bars(1)) == 4


def test_four_marks_are_an_l_in_every_corner(cardgen):
    said = build(cardgen, "cutter.yaml", "--cutter", "silhouette", "--registration-marks", "4").stdout
    arm = int(re.search(r"four marks, \w+, length (\d+)", said)[1])
    width, height = drawn("rects", 1)[1]
    expected = []
    for x, across in ((10, 1), (width - 10, -1)):
        for y, down in ((10, 1), (height - 10, -1)):
            for long, deep in ((arm, 0.25), (0.25, arm)):
                xs, ys = (x - across / 4, x + across * long), (y - down / 4, y + down * deep)
                expected.append([round(each, 2) for each in (min(xs), min(ys), max(xs), max(ys))])
    assert sorted([round(each, 2) for each in bar] for bar in bars(1)) == sorted(expected)
