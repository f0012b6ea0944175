import re
from itertools import pairwise

import pdfplumber
import pytest
from PIL import ImageStat
from printshop import BLUE, GREEN, cards_of, listing, make_deck, near
from support import PT, pdf_text, render, write

BOX = "output/game/game-box.pdf"


def net_on(page):
    """Return the outline's corners, and the fold lines as left, top, right and bottom, in mm."""
    with pdfplumber.open(BOX) as pdf:
        drawn = pdf.pages[page - 1]
        outline = max(drawn.curves, key=lambda curve: curve["width"] * curve["height"])
        dashed = [line for line in drawn.lines if line["dash"] and line["dash"][0]]
        folds = [[line[key] / PT for key in ("x0", "top", "x1", "bottom")] for line in dashed]
        return [(x / PT, y / PT) for x, y in outline["pts"]], folds, (drawn.width / PT, drawn.height / PT)


def walls_of(page):
    """Return the x at which each wall starts and the last one ends, and the walls' top and bottom."""
    outline, folds, _ = net_on(page)
    upright = sorted(fold for fold in folds if fold[2] - fold[0] < 0.01)
    return [min(x for x, _ in outline), *(fold[0] for fold in upright)], upright[0][1], upright[0][3]


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize(("count", "thickness", "sheets"), [(1, 0.33, 1), (90, 0.33, 1), (90, 0.55, 2), (190, 0.33, 2)])
def test_the_box_folds_shut_round_the_cards(cardgen, paper, count, thickness, sheets):
    cardgen("build", make_deck(cards_of({"A": count})), "--box", "--paper", paper, "--thickness", thickness)
    assert listing()["files"]["box"] == "game-box.pdf"
    assert len(pdf_text(BOX)) == sheets
    widths, lids = [], []
    for page in range(1, sheets + 1):
        outline, folds, size = net_on(page)
        assert all(6.34 < x < size[0] - 6.34 and 6.34 < y < size[1] - 6.34 for x, y in outline)
        corners, top, bottom = walls_of(page)
        assert 89.9 < bottom - top < 91
        assert 8 < max(x for x, _ in outline) - corners[-1] < 30, "a tab to glue"
        for left, right in pairwise(corners):
            widths.append(right - left)
            across = [y for x0, y, x1, _ in folds if x1 - x0 > 1 and left - 0.01 < x0 and x1 < right + 0.01]
            lids += [y - (top if y < top else bottom) for y in across if not top - 0.01 < y < bottom + 0.01]
    front, side, back, other_side = widths
    assert (front, side) == pytest.approx((back, other_side), abs=0.01)
    assert 64.5 < front < 65.6
    assert count * thickness + 1 < side < max(count * thickness + 2, 6.1)
    assert sorted(lids) == pytest.approx([-side, side], abs=0.01)


def test_the_front_is_the_box_template_or_else_the_commonest_back(cardgen):
    cards = cards_of({"A": 2}, back="green") + cards_of({"B": 30}, back="blue")
    cards += cards_of({"C": 50}, size="20x20", back="green")
    write("game/templates/lid.yaml", 'background: "#009600"\nlayers: []')
    for keys, color in (({}, BLUE), ({"box": "lid"}, GREEN)):
        cardgen("build", make_deck(cards, name="Odd *name*", players={"min": 2, "max": 4}, **keys), "--box")
        corners, _, bottom = walls_of(1)
        assert near(render(BOX).getpixel((int(corners[0] * 4) + 3, int(bottom * 4) - 3)), color)
        [text] = pdf_text(BOX)
        assert text.count("Odd *name*") >= 5 and "2 to 4 players 32 cards 50 tokens" in text


def test_a_broken_box_template_is_reported(cardgen):
    assert "deck.yaml" in cardgen("build", make_deck(cards_of({"A": 1}), box="lost"), "--box", status=1).stderr


def test_a_box_that_fits_no_sheet_is_an_error_and_a_pile_can_have_its_own(cardgen):
    deck = make_deck(cards_of({"A": 300, "B": 300}))
    errors = cardgen("build", deck, "--box", status=1).stderr
    assert "a box for 600 cards is 65 x 90 x 200 mm" in errors and "--paper a3" in errors
    cardgen("build", deck, "--box", "--only", "a")
    assert "300 cards" in pdf_text("output/game/game-only-box.pdf")[1]


@pytest.mark.parametrize("pages", [1, 4, 6])
def test_the_folded_booklet_reads_in_order(cardgen, pages):
    write("game/rules.md", "\n\n{{ page_break() }}\n\n".join(f"Leaf{n} here." for n in range(1, pages + 1)))
    cardgen("build", make_deck(cards_of({"A": 1}), rulebook="rules.md"), "--booklet")
    with pdfplumber.open("output/game/game-booklet.pdf") as pdf:
        assert {(round(page.width / PT), round(page.height / PT)) for page in pdf.pages} == {(297, 210)}
        halves = [
            [page.crop((x, 0, x + page.width / 2, page.height)).extract_text() for x in (0, page.width / 2)]
            for page in pdf.pages
        ]
    sheets = list(zip(halves[::2], halves[1::2], strict=True))
    # Leafing through goes in to the middle of the stack and out again.
    leaves = [text for outside, inside in sheets for text in (outside[1], inside[0])]
    leaves += [text for outside, inside in reversed(sheets) for text in (inside[1], outside[0])]
    found = ["".join(re.findall(r"Leaf(\d)", text)) for text in leaves]
    assert found == [str(n) for n in range(1, pages + 1)] + [""] * (-pages % 4)


def test_low_ink_reaches_cards_rules_booklet_and_box(cardgen):
    write("game/rules.md", "# Trial\n\n{{ figure('a', 'a') }}\n")
    flags = [make_deck(cards_of({"A": 9}), back="blue", rulebook="rules.md"), "--box", "--booklet"]
    cardgen("build", *flags, "-o", "full")
    cardgen("build", *flags, "-o", "low", "--low-ink")
    for name, page in (("cards", 1), ("cards", 2), ("rules", 1), ("booklet", 1), ("box", 1)):
        paths = [f"{folder}/game-{name}.pdf" for folder in ("full", "low")]
        full, low = (255 - ImageStat.Stat(render(path, page, 2).convert("L")).mean[0] for path in paths)
        assert low < full / 2
        assert pdf_text(paths[0]) == pdf_text(paths[1])


def test_a_low_ink_box_has_no_line_outside_the_one_to_cut(cardgen):
    cardgen("build", make_deck(cards_of({"A": 9})), "--box", "--low-ink")
    with pdfplumber.open(BOX) as pdf:
        shapes = [*pdf.pages[0].curves, *pdf.pages[0].rects]
    cut = max(shapes, key=lambda shape: shape["width"] * shape["height"])
    assert min(shape["top"] for shape in shapes) == cut["top"]
