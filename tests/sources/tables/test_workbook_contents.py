"""What people put in workbooks besides values, and numbers as they type them in a CSV."""

import io
import zipfile
from pathlib import Path

import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.drawing.image import Image
from openpyxl.styles import Font
from support import SAMPLES, pdf_chars, render, write

from cardgen.deck.load import load_deck

LISTS = SAMPLES / "lists"


def test_the_samples(listing, problems):
    assert [card["fields"]["title"] for card in listing(LISTS / "export-summary.xlsx")] == ["Gull", "Crab"]
    assert load_deck(LISTS / "export-summary.xlsx").doubts == []
    assert [card["copies"] for card in listing(LISTS / "strict.xlsx")] == [2, 1]
    assert [each["message"] for each in problems(LISTS / "uncomputed-formula.xlsx")] == [
        "this formula has no stored result (cell Sheet1!C2)"
    ]
    for table in (LISTS / "german-errors.ods", write("a.csv", "Name,Text\nA,#NV\nB,#BEZUG!\nC,#WERT!\nD,#YOLO!")):
        assert [each["message"].split()[5] for each in problems(table)] == ["#NV", "#BEZUG!", "#WERT!"]


def test_the_last_cell_of_a_sheet(xlsx):
    deck = load_deck(xlsx(Deck=[["title"], ["Ant"]], prepare=lambda book: book["Deck"].cell(1_048_576, 16_384, "x")))
    assert ("--drop", "Column XFD") in [doubt.flags for doubt in deck.doubts]


def test_a_picture_in_a_cell_prints(cardgen):
    cardgen("build", LISTS / "picture-in-cell.xlsx", "--layout", "single", "--bleed", "0", "-o", "out")
    red, green, _ = render("out/picture-in-cell-cards.pdf").convert("RGB").getpixel((127, 140))
    assert red > 180 > 60 > green


def test_pictures_over_cells_are_art_and_a_logo_is_not(xlsx):
    def add(book):
        for name, cell in (("with-bleed.png", "D1"), ("finished-face.png", "B2"), ("with-bleed.png", "B4")):
            book["Deck"].add_image(Image(io.BytesIO((LISTS / name).read_bytes())), cell)

    deck = load_deck(xlsx(Deck=[["Name", "Sketch"], ["Ant"], ["Bee"], ["Cat"]], prepare=add))
    assert [deck.art.embedded.get(card.fields.get("art")) for card in deck.cards] == [
        (LISTS / "finished-face.png").read_bytes(),
        None,
        (LISTS / "with-bleed.png").read_bytes(),
    ]
    assert "1 picture on the sheet" in deck.notes[0]


def test_the_looks_of_words_print_when_asked_for(xlsx, listing, cardgen):
    hot, soft = InlineFont(b=True, color="FFB3261E"), InlineFont(i=True)
    path = xlsx(Deck=[["Name", "Text"], ["Ant", CellRichText("Deal ", TextBlock(hot, "X "), TextBlock(soft, "now"))]])
    assert listing(path)[0]["fields"]["text"] == "Deal X now"
    assert listing(path, "--markup", "markdown")[0]["fields"]["text"] == "Deal **X** *now*"
    cardgen("build", path, "--markup", "html", "--layout", "single", "-o", "out")
    (letter,) = [char for char in pdf_chars("out/cards-cards.pdf") if char["text"] == "X"]
    assert "Bold" in letter["fontname"] and letter["non_stroking_color"] == pytest.approx((0.7, 0.15, 0.12), abs=0.01)


def test_a_run_with_no_font_takes_the_cells(xlsx, listing):
    def embolden(book):
        book["Deck"]["B2"].font = book["Deck"]["B4"].font = Font(b=True)

    text = CellRichText("Flying", TextBlock(InlineFont(sz=11), " and more"))
    path = xlsx(Deck=[["Name", "Text"], ["Ant", text], ["Bee", text], ["Cat", "Whole"]], prepare=embolden)
    texts = [card["fields"]["text"] for card in listing(path, "--markup", "markdown")]
    assert texts == ["**Flying** and more", "Flying and more", "Whole"]


def test_pictures_and_looks_in_an_ods_file(ods, listing):
    style = (
        '<style:style style:name="T1"><style:text-properties fo:font-weight="bold" fo:color="#ff0000"/></style:style>'
    )
    row = f"""<table:table-row>{style}
        <table:table-cell><text:p>Big <text:span text:style-name="T1">Ant</text:span></text:p></table:table-cell>
        <table:table-cell><draw:frame><draw:image xlink:href="Pictures/a.png"><text:p/></draw:image></draw:frame>
        </table:table-cell></table:table-row>"""
    with zipfile.ZipFile(ods(Deck=[["Name", "Image"], row]), "a") as archive:
        archive.write(LISTS / "with-bleed.png", "Pictures/a.png")
    (card,) = listing(Path("cards.ods"), "--markup", "html")
    assert card["fields"]["title"] == 'Big <font color="#ff0000"><b>Ant</b></font>'
    assert list(load_deck("cards.ods").art.embedded) == [card["fields"]["art"]]


AMOUNTS = {"1,200": 1200, "1 200": 1200, "$2": 2, "-$1,200.50": -1200.5, "3 €": 3, "25%": 0.25, "1'000'000": 10**6}


def test_amounts_compute_once_their_field_is_a_number():
    write("cards.csv", "title,price\n" + "\n".join(f'A,"{text}"' for text in AMOUNTS))
    assert [card.fields["price"] for card in load_deck("cards.csv").cards] == list(AMOUNTS)
    deck = load_deck(write("deck.yaml", "fields: {price: number}\ncards: cards.csv"))
    assert ({str(card.fields["price"]): card.fields["price"] for card in deck.cards}, deck.problems) == (AMOUNTS, [])


@pytest.mark.parametrize("table", ["title;price\nA;1,200", 'title,price\nA,"1,200"\nB,"0,5"', "title,price\nA,€1.200"])
def test_an_ambiguous_amount_is_an_error(problems, table):
    write("cards.csv", table)
    (problem,) = problems("fields: {price: number}\ncards: cards.csv\n")
    assert problem["line"] == 2 and "1200 or 1.2" in problem["message"]
