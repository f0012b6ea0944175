"""Two-coloured pips, numbers on icons, text without pips, and column lines, read back from finished PDFs."""

import json

import pdfplumber
import pytest
from PIL import Image
from support import manifest, pdf_chars, pdf_text, render, write

RED, BLUE, GOLD, WHITE, BLACK = (255, 0, 0), (0, 0, 255), (255, 215, 0), (255, 255, 255), (0, 0, 0)
PIPS = {"R": "red", "U": "blue", "R/U": {"halves": ["R", "U"]}, "2/R": {"halves": [2, "R"], "value": 2}}
TABLE = "| a | b | c |\n|--|--|--|\n| 1 | 2 | 3 |\n| 4 | 5 | 6 |"


def middle_of(image, test):
    points = [(x, y) for y in range(image.height // 3) for x in range(image.width) if test(image.getpixel((x, y)))]
    return [sum(along) / len(points) for along in zip(*points, strict=True)]


def colors_in(pdf, letter, per_mm=8):
    char = next(each for each in pdf_chars(pdf) if each["text"] == letter)
    box = [char[side] * 25.4 / 72 * per_mm for side in ("x0", "top", "x1", "bottom")]
    return {color for count, color in render(pdf, per_mm=per_mm).crop(box).getcolors(1 << 20) if count > 40}


def upright_lines(pdf):
    """Return how far across the page each thin upright shape lies."""
    with pdfplumber.open(pdf) as opened:
        shapes = [*opened.pages[0].rects, *opened.pages[0].curves]
    return sorted({round(each["x0"]) for each in shapes if each["width"] < 0.8 and each["height"] > 2})


@pytest.mark.parametrize("halves", [["R", "U"], ["red", "blue"]])
def test_a_pip_in_two_colours(printed, halves):
    pdf = printed("{R/U}", deck={"pips": PIPS | {"R/U": {"halves": halves}}}, size=40)
    image = render(pdf)
    red, blue = middle_of(image, RED.__eq__), middle_of(image, BLUE.__eq__)
    assert red[0] + 5 < blue[0] and red[1] + 5 < blue[1]
    assert pdf_text(pdf)[0].replace(" ", "") == ("RU" if halves[0] == "R" else "R/U")


def test_both_colours_show_in_low_ink(printed, cardgen):
    printed("{R/U}", deck={"pips": PIPS}, size=20)
    cardgen("build", "x.yaml", "-o", "low", "--layout", "single", "--bleed", "0", "--low-ink")
    image = render("low/" + manifest("low")["files"]["cards"])
    red = middle_of(image, lambda pixel: pixel[0] > pixel[2] + 25)
    blue = middle_of(image, lambda pixel: pixel[2] > pixel[0] + 25)
    assert red[0] < blue[0] and red[1] < blue[1]


def test_hybrid_costs_add_up_and_fit_the_trading_card(problems):
    cards = [{"title": f"Card {n}", "cost": "{2/R}" + "{R/U}" * n, "text": "Pay {R/U}."} for n in (0, 3, 9)]
    check = {"rule": "Totals", "sum": "card.cost", "over": "all", "is": 18}
    write("deck.yaml", json.dumps({"template": "trading-card", "pips": PIPS, "checks": [check], "cards": cards}))
    assert problems("deck.yaml", status=0) == []


@pytest.mark.parametrize(
    ("keys", "said"),
    [
        ("pips: {R: red, H: {halves: [R]}}", "a list of 2"),
        ("pips: {R: red, H: {halves: [R, Q]}}", '"Q" can\'t be half'),
        ("pips: {R: red, H: {halves: [R, H]}}", '"H" can\'t be half'),
        ("pips: {R: {font: No Such Font}}", "No Such Font"),
        ("icon_numbers: {haerts: red}", 'no icon is called "haerts"'),
        ("icon_numbers: {hearts: {font: No Such Font}}", "No Such Font"),
        ("icon_numbers: {hearts: {outline: nocolour}}", "not a colour"),
    ],
)
def test_mistakes_are_told_at_their_line(problems, keys, said):
    [problem] = problems(f"name: X\n{keys}\ncards: [One]\n")
    assert said in problem["message"] and problem["line"] == 2


@pytest.fixture
def coin():
    Image.new("RGB", (300, 300), GOLD).save("coin.png")
    return {"icons": {"coin": "coin.png"}}


def test_black_digits_on_an_icon_are_not_outlined_in_black(printed, coin):
    pips = {"number": {"icon": "coin", "shape": "none", "ink": "black"}}
    assert {BLACK, WHITE} <= colors_in(printed("{8}", deck=coin | {"pips": pips}, size=40), "8")


@pytest.mark.parametrize("text", [":coin=8:", "{8}"])
def test_a_number_on_an_icon_has_a_font_and_colours(printed, coin, text):
    deck = coin | ({"pips": {"number": {"icon": "coin", "shape": "none"}}} if text == "{8}" else {})
    number = {"color": "blue", "outline": "red", "font": "Young Serif"}
    pdf = printed(text, deck=deck | {"icon_numbers": {"Coin": number}, "ignore": ["contrast"]}, size=40)
    assert {BLUE, RED} <= colors_in(pdf, "8")
    assert "YoungSerif" in pdf_chars(pdf)[0]["fontname"]
    bare = printed(text, deck=deck | {"icon_numbers": {"coin": number | {"outline": "none"}}}, size=40)
    assert colors_in(bare, "8") == {BLUE, GOLD}


def test_a_text_can_do_without_pips(printed):
    text, deck = r"**2RR** {R} \{U}", {"pips": PIPS}
    assert pdf_text(printed(text, deck=deck, pips=False)) == ["2RR {R} {U}"]
    assert pdf_text(printed(text, deck=deck))[0].replace(" ", "") == "2RRR{U}"


def test_a_cost_without_pips_prints_as_typed(cardgen):
    write("templates/t.yaml", 'layers: [{text: "{{ card.cost }}", pips: false, inset: 5}]')
    write("x.yaml", "template: t\npips: {R: red}\ncards: [{title: A, cost: 2RR}, {title: B, cost: '{2}{R}{R}'}]")
    cardgen("build", "x.yaml", "-o", "out", "--layout", "single", "--bleed", "0")
    assert pdf_text("out/x-cards.pdf") == ["2RR", "{2}{R}{R}"]


@pytest.mark.parametrize(
    ("deck", "layer", "count"),
    [(False, {}, 0), (True, {}, 2), (False, {"column_lines": True}, 2), (True, {"column_lines": False}, 0)],
)
def test_column_lines_on_a_card(printed, deck, layer, count):
    pdf = printed(TABLE, deck={"markup": "markdown", "column_lines": deck}, **layer)
    lines, letters = upright_lines(pdf), {char["text"]: char for char in pdf_chars(pdf)}
    assert len(lines) == count
    for x, before, after in zip(lines, "ab", "bc", strict=False):
        assert letters[before]["x1"] < x < letters[after]["x0"]


def test_column_lines_in_the_rule_sheet(cardgen):
    write("rules.md", TABLE)
    found = {}
    for is_on in (False, True):
        write("x.yaml", f"name: X\nrulebook: rules.md\ncolumn_lines: {is_on}\ncards: [One]")
        cardgen("build", "x.yaml", "-o", "out")
        found[is_on] = set(upright_lines("out/x-rules.pdf"))
    first, second = sorted(found[True] - found[False])
    digits = {char["text"]: char["x0"] for char in pdf_chars("out/x-rules.pdf")}
    assert digits["4"] < first < digits["5"] < second < digits["6"]
