"""What is on the paper besides the cards: bleed, guides and the footer."""

import pdfplumber
import pytest
from PIL import Image, ImageChops, ImageStat
from printshop import BLUE, GREEN, RED, WHITE, cards_of, edges, listing, make_deck, near, sides
from pypdf import PdfReader
from support import PT, pdf_text, render, write

PDF = "output/game/game-cards.pdf"
MIXED = [
    *cards_of({"A": 4}, size="poker", back="blue"),
    *cards_of({"B": 1}, size="poker", back="green"),
    *cards_of({"C": 1}, size="poker"),
    *cards_of({"D": 5}, size="mini", back="green"),
    *cards_of({"E": 8}, size="25mm round", back="blue"),
    *cards_of({"F": 13}, size="20x20", back="blue"),
]
LAYOUTS = ["", "--paper letter", "--bleed 3", "--bleed 1 --paper letter", "--layout fold", "--margin 3 --bleed 2"]


def color_at(picture, x, y):
    return picture.getpixel((int(x * 4), int(y * 4)))


def beside(slot, reach):
    """Return the middles of a slot's left, top, right and bottom edges, moved outwards."""
    left, top, right, bottom = edges(slot)
    x, y = (left + right) / 2 + 0.3, (top + bottom) / 2 + 0.3
    return [(left - reach, y), (x, top - reach), (right + reach, y), (x, bottom + reach)]


def strokes(page):
    """Return the straight strokes of a page of the PDF, as left, top, right and bottom in mm."""
    with pdfplumber.open(PDF) as pdf:
        return [tuple(line[key] / PT for key in ("x0", "top", "x1", "bottom")) for line in pdf.pages[page - 1].lines]


def touches(box, slot, reach):
    left, top, right, bottom = edges(slot)
    return box[0] < right + reach and box[2] > left - reach and box[1] < bottom + reach and box[3] > top - reach


@pytest.mark.parametrize(
    ("flags", "turn"),
    [
        ("--flip long", Image.Transpose.FLIP_LEFT_RIGHT),
        ("--flip short", Image.Transpose.FLIP_TOP_BOTTOM),
        ("--flip long --bleed 3", Image.Transpose.FLIP_TOP_BOTTOM),
        ("--flip short --bleed 3", Image.Transpose.FLIP_LEFT_RIGHT),
    ],
)
def test_against_the_light_every_back_lies_upright_behind_its_front(cardgen, flags, turn):
    deck = make_deck(cards_of({"A": 5}, back="banded") + cards_of({"B": 2}), template="banded")
    write("game/templates/banded.yaml", 'background: "#0000c8"\nlayers: [{rect: "#009600", height: 20}]')
    cardgen("build", deck, *flags.split())
    front, back = render(PDF, 1), render(PDF, 2).transpose(turn)
    assert (front.width > front.height) == ("bleed" in flags)
    for slot in sides("front", page=1):
        box = tuple(round(edge * 4) for edge in edges(slot))
        if slot["id"] == "a":
            assert max(ImageStat.Stat(ImageChops.difference(front.crop(box), back.crop(box))).mean) < 2
            assert near(color_at(back, slot["x"] + 5, slot["y"] + 5), GREEN)
        else:
            assert back.crop(box).getextrema() == ((255, 255),) * 3


@pytest.mark.parametrize("flags", ["", "--paper letter --flip short", "--bleed 1"])
def test_a_drift_of_nearly_two_millimetres_shows_nothing_but_a_cards_own_back(cardgen, flags):
    cardgen("build", make_deck(MIXED), *flags.split())
    colors = {"a": BLUE, "b": GREEN, "d": GREEN, "e": BLUE, "f": BLUE}
    pictures = {page: render(PDF, page) for page in {slot["page"] for slot in sides("back")}}
    for slot in sides("back"):
        for reach in (-0.4, 0.5, 1.6):
            assert all(near(color_at(pictures[slot["page"]], *at), colors[slot["id"]]) for at in beside(slot, reach))


def test_backs_stop_two_millimetres_past_the_grid_and_fronts_at_the_cut(cardgen):
    cardgen("build", make_deck(cards_of({"A": 1}), back="blue"))
    assert all(near(color_at(render(PDF, 1), *at), WHITE) for at in beside(sides("front")[0], 0.5))
    assert all(near(color_at(render(PDF, 2), *at), WHITE) for at in beside(sides("back")[0], 2.5))


def test_a_bleed_really_extends_and_never_onto_a_neighbour(cardgen):
    cards = [{"title": title, "template": "red" if n % 2 else "green"} for n, title in enumerate("ABCDE")]
    cardgen("build", make_deck(cards), "--bleed", "0.125in", "--marks", "none")
    picture = render(PDF)
    for n, slot in enumerate(sides("front")):
        for reach in (-0.5, 2.7):
            assert all(near(color_at(picture, *at), RED if n % 2 else GREEN) for at in beside(slot, reach))
    assert near(color_at(picture, *beside(sides("front")[0], 3.6)[0]), WHITE)


@pytest.mark.parametrize("flags", LAYOUTS)
def test_crop_marks_find_every_cut_and_cross_no_face(cardgen, flags):
    cardgen("build", make_deck(MIXED), *flags.split())
    for page in {slot["page"] for slot in sides("front")}:
        lines = strokes(page)
        everything = [slot for slot in listing()["slots"] if slot["page"] == page]
        assert not [line for line in lines for slot in everything if slot["id"] != "e" and touches(line, slot, 0.15)]
        for slot in [slot for slot in sides("front", page) if slot["id"] != "e"]:
            box = edges(slot)
            for along, across in ((0, 1), (1, 0)):
                for cut in (box[along], box[along + 2]):
                    on_it = [line for line in lines if abs(line[along] - cut) + abs(line[along + 2] - cut) < 0.02]
                    assert any(line[across + 2] < box[across] for line in on_it)
                    assert any(line[across] > box[across + 2] for line in on_it)


def test_on_letter_the_marks_above_and_below_start_where_a_printer_still_reaches(cardgen):
    cardgen("build", make_deck(cards_of({"A": 9})), "--paper", "letter")
    above = {round(line[0], 1): line[3] for line in strokes(1) if line[3] < 6.35 and line[0] == line[2]}
    assert sorted(above) == [12.7, 76.2, 139.7, 203.2]
    assert min(above.values()) > 5.5


def test_other_guides(cardgen):
    deck = make_deck(cards_of({"A": 9}))

    def over_the_middle_card(marks):
        cardgen("build", deck, "--marks", marks)
        found = {line for line in strokes(1) if touches(line, sides("front")[4], 0.05)}
        return sorted(round(line[2] - line[0] + line[3] - line[1]) for line in found)

    assert over_the_middle_card("crosses") == [3] * 8
    assert [length >= 210 for length in over_the_middle_card("lines")] == [True] * 4
    assert over_the_middle_card("none") == []
    assert not [line for line in strokes(1) if line[1] < 285]


def test_a_cut_line_never_runs_through_a_piece_of_another_size(cardgen):
    cardgen("build", make_deck(MIXED), "--marks", "lines")
    for slot in sides("front"):
        assert not [line for line in strokes(slot["page"]) if touches(line, slot, -0.05)]


def test_a_round_piece_has_a_bleed_and_a_ring_to_cut_along(cardgen):
    cardgen("build", make_deck(cards_of({"A": 2}, size="30mm round")))
    slot = sides("front")[0]
    picture = render(PDF, per_mm=20)
    x, y = beside(slot, 0)[0]
    across = [picture.getpixel((int(x * 20) - n, int(y * 20))) for n in range(-6, 38)]
    assert near(across[0], RED) and near(across[30], RED) and near(across[-1], WHITE)
    assert any(max(pixel) < 90 for pixel in across[6:13])
    assert near(picture.getpixel((int((slot["x"] + 1) * 20), int((slot["y"] + 1) * 20))), WHITE)


@pytest.mark.parametrize("flags", [*LAYOUTS, "--offset 2,3", "--marks lines"])
def test_the_footer_is_on_every_page_and_on_no_card(cardgen, flags):
    cardgen("build", make_deck(cards_of({"A": 10}), back="blue", name="Some Game"), *flags.split())
    with pdfplumber.open(PDF) as pdf:
        for page in pdf.pages:
            footer = [char for char in page.chars if "Nunito" in char["fontname"]]
            assert "SomeGame" in "".join(char["text"] for char in footer).replace(" ", "")
            for char in footer:
                box = [char[key] / PT for key in ("x0", "top", "x1", "bottom")]
                assert box[2] < page.width / PT - 3 and box[3] < page.height / PT - 3
                assert not any(touches(box, s, 1.5) for s in listing()["slots"] if s["page"] == page.page_number)


@pytest.mark.parametrize(("paper", "words", "length"), [("a4", "50 mm", 50), ("letter", "2 in", 50.8)])
def test_the_footer_has_a_true_length_to_measure_and_the_sheets_number(cardgen, paper, words, length):
    cardgen("build", make_deck(cards_of({"A": 10}), back="blue"), "--paper", paper)
    assert words in pdf_text(PDF)[2] and "Sheet 2 of 2, fronts" in pdf_text(PDF)[2]
    assert max(line[2] - line[0] + line[3] - line[1] for line in strokes(3)) == pytest.approx(length, abs=0.01)


@pytest.mark.parametrize(
    ("name", "shown"),
    [
        ("**Big** :hearts: <b> {{ x }}", "**Big** :hearts: <b> {{ x }}"),
        ("Игра Ωμέγα", "Игра Ωμέγα"),
        ("Very long " * 40, "…"),
        ("No font has \U0010fffd", "game"),
    ],
)
def test_any_name_goes_in_the_footer(cardgen, name, shown):
    result = cardgen("build", make_deck(cards_of({"A": 1}), name=name))
    assert ("No font has all the letters" in result.stdout) == (shown == "game")
    assert shown in pdf_text(PDF)[0]


def test_single_pages_have_trim_and_bleed_boxes_and_keep_their_pairs(cardgen):
    cards = cards_of({"A": 1}, size="poker") + cards_of({"B": 1}, size="mini", back="blue")
    cardgen("build", make_deck(cards), "--layout", "single", "--bleed", 3)
    pages = PdfReader(PDF).pages
    assert [page.extract_text().strip() for page in pages] == ["A", "", "B", "x"]
    assert [float(n) / PT for n in pages[0].trimbox] == pytest.approx([3, 3, 66.5, 91.9], abs=0.01)
    assert [float(n) / PT for n in pages[3].bleedbox] == pytest.approx([0, 0, 50.45, 69.5], abs=0.01)
    assert near(render(PDF, 4).getpixel((1, 1)), BLUE)
    cardgen("build", "game", "--layout", "single", "--bleed", 3, "--marks", "crop")
    assert len(set(strokes(1))) == 8


def test_blanks_fill_the_last_sheet_with_the_piles_back(cardgen):
    result = cardgen("build", make_deck(cards_of({"A": 9, "B": 2}), back="blue"), "--fill-blanks")
    assert "11 cards plus 7 blanks on 2 sheets" in result.stdout
    blanks = listing()["blanks"]
    assert [(slot["side"], slot["page"]) for slot in blanks] == [("front", 3)] * 7 + [("back", 4)] * 7
    pictures = {page: render(PDF, page) for page in (3, 4)}
    for slot in blanks:
        color = color_at(pictures[slot["page"]], slot["x"] + 30, slot["y"] + 30)
        assert near(color, WHITE if slot["side"] == "front" else BLUE)


def test_blanks_do_not_copy_a_cards_second_face(cardgen):
    cardgen("build", make_deck([{"title": t, "mark": t} for t in "AB"], back="blue"), "--fill-blanks")
    assert {slot["side"] for slot in listing()["blanks"]} == {"front"}
