import zipfile
from datetime import date, datetime, time, timedelta
from pathlib import Path

import pytest

from cardgen.deck.load import load_deck

SHOWN = [
    (3.0, "General", "3"),
    (0.1 + 0.2, "General", "0.3"),
    (1 / 3, "General", "0.3333333333"),
    (-2, "General", "-2"),
    (7, "@", "7"),
    (7, "000", "007"),
    (1.1, "0.00", "1.10"),
    (2.5, "0", "3"),
    (0.5, "#.##", ".5"),
    (-0.001, "0.0", "0.0"),
    (0.255, "0.0%", "25.5%"),
    (1234567.891, "#,##0.00", "1,234,567.89"),
    (12000, '0,"k"', "12k"),
    (1, "+0;-0;0", "+1"),
    (-1, "+0;-0;0", "-1"),
    (-3, "#,##0_);[Red](#,##0)", "(3)"),
    (0, '0;-0;"free"', "free"),
    (4.5, '"$"#,##0.00', "$4.50"),
    (4.5, "#,##0.00\\ [$€-407]", "4.50 €"),
    (5, '_("$"* #,##0_);_("$"* \\(#,##0\\);_("$"* "-"_);_(@_)', "$5"),
    (3, 'General" gold"', "3 gold"),
    (1, '[=1]0" card";0" cards"', "1 card"),
    (2, '[=1]0" card";0" cards"', "2 cards"),
    (1.5, "# ?/?", "1 1/2"),
    (0.25, "?/8", "2/8"),
    (12345, "0.00E+00", "1.23E+04"),
    (12345, "000-000", "012-345"),
    (True, "General", "TRUE"),
    (date(2024, 3, 5), "dd/mm/yyyy", "05/03/2024"),
    (date(2024, 3, 5), "d-mmm", "5-Mar"),
    (date(2024, 3, 5), "[$-409]dddd, mmmm d, yy;@", "Tuesday, March 5, 24"),
    (date(2024, 3, 5), "mm-dd-yy", "2024-03-05"),
    (datetime(2024, 3, 5, 14, 7), "m/d/yyyy h:mm AM/PM", "3/5/2024 2:07 PM"),
    (time(12, 30), "h:mm", "12:30"),
    (time(0, 1, 5), "mm:ss", "01:05"),
    (timedelta(hours=30, minutes=5), "[h]:mm", "30:05"),
    (-5, '[<0]"minus "0;0', "minus 5"),
    (-5, "[<10]0.0;0", "-5.0"),
    ("abc", '@" pts"', "abc pts"),
    ("abc", '0;-0;0;"("@")"', "(abc)"),
    (time(13, 30), "h:mm A/P", "1:30 p"),
    (12345, "##0.0E+0", "12.3E+3"),
]


def test_numbers_and_dates_print_as_the_sheet_showed_them(xlsx):
    deck = load_deck(xlsx(Cards=[["title", "value"], *(["A", (value, code)] for value, code, _ in SHOWN)]))
    values = [card.fields["value"] for card in deck.cards]
    assert [str(value) for value in values] == [shown for _, _, shown in SHOWN]
    assert {str(value): value for value in values}.items() >= {"25.5%": 0.255, "$4.50": 4.5, "(3)": -3}.items()


def rewrite(path, old, new):
    with zipfile.ZipFile(path) as archive:
        parts = {name: archive.read(name) for name in archive.namelist()}
    assert old in parts["xl/worksheets/sheet1.xml"]
    with zipfile.ZipFile(path, "w") as archive:
        for name, content in parts.items():
            archive.writestr(name, content.replace(old, new) if "worksheets/" in name else content)


def test_a_formula_needs_its_stored_result(xlsx, problems, listing):
    path = xlsx(Deck=[["title", "qty", "text"], ["Ant", "=1+2", '=""']])
    assert [each["message"] for each in problems(path)] == [
        f"this formula has no stored result (cell Deck!{cell})" for cell in ("B2", "C2")
    ]
    rewrite(path, b"<f>1+2</f>", b"<f>1+2</f><v>3</v>")
    rewrite(path, b'<c r="C2">', b'<c r="C2" t="str">')
    assert [(card["copies"], card["fields"]) for card in listing(path)] == [(3, {"title": "Ant"})]


def test_a_wrong_extent_loses_no_card(xlsx, listing):
    path = xlsx(Deck=[["title", "text"], ["Ant", "One_x000D_\nTwo"], ["Bee", "Three"]])
    rewrite(path, b'ref="A1:B3"', b'ref="A1:A1"')
    assert [card["fields"]["text"] for card in listing(path)] == ["One\nTwo", "Three"]


def test_a_merged_cell_belongs_to_each_of_its_rows(xlsx, listing):
    rows = [["My game"], [], [None, "type", "title"], [None, "Bug", "Ant"], [None, None, "Bee"], [None, None, "Cat"]]
    path = xlsx(Deck=rows, prepare=lambda book: [book["Deck"].merge_cells(cells) for cells in ("A1:C1", "B4:B5")])
    assert [card["type"] for card in listing(path)] == ["Bug", "Bug", "card"]


def test_a_workbook_is_known_by_its_content(xlsx, listing):
    assert listing(xlsx(Deck=[["title"], ["Ant"]]).rename("cards.csv"))[0]["id"] == "ant"


@pytest.mark.parametrize("kind", ["xlsx", "ods"])
def test_sheets_are_chosen_and_none_is_skipped_in_silence(request, cardgen, listing, kind):
    path = request.getfixturevalue(kind)(
        Notes=[["To do"], ["Buy sleeves"]], Bugs=[["Name", "Qty"], ["Ant", 2]], Pets=[["Name", "Qty"], ["Cat", 3]]
    )
    said = cardgen("list", path).stderr
    assert 'sheet "Bugs"' in said and '"Notes" and "Pets" are not read' in said
    assert [(card["id"], card["copies"]) for card in listing(path, "--sheet", "pets")] == [("cat", 3)]
    assert '"Pets"' in cardgen("list", path, "--sheet", "Pest", status=2).stderr
    deck = f"types:\n  bug: {{cards: {path}}}\n  pet: {{cards: {{file: {path}, sheet: Pets}}}}\n"
    assert [(card["id"], card["type"]) for card in listing(deck)] == [("ant", "bug"), ("cat", "pet")]
    Path("deck.yaml").write_text(deck.replace("Pets", "Pest"), encoding="utf-8")
    assert "deck.yaml:3:" in cardgen("list", "deck.yaml", status=1).stderr


def test_ods_cells(ods, listing, problems):
    repeated = """<table:table-row table:number-rows-repeated="2">
        <table:table-cell><office:annotation><text:p>A comment</text:p></office:annotation>
          <text:p>Big<text:s text:c="2"/><text:span>Ant</text:span></text:p></table:table-cell>
        <table:table-cell><text:p>One</text:p><text:p>Two<text:line-break/>Three</text:p></table:table-cell>
        <table:table-cell table:number-columns-repeated="2" office:value="0.25"><text:p>25 %</text:p></table:table-cell>
        <table:table-cell table:number-columns-repeated="16380"/></table:table-row>"""
    blank = '<table:table-row table:number-rows-repeated="500000"><table:table-cell/></table:table-row>'
    rows = [["title", "text", "a", "b"], repeated, blank]
    fields = {"title": "Big  Ant", "text": "One\nTwo\nThree", "a": "25 %", "b": "25 %"}
    assert [card["fields"] for card in listing(ods(Deck=rows))] == [fields, fields]
    assert load_deck("cards.ods").cards[0].fields["a"] == 0.25
    formula = '<table:table-row><table:table-cell table:formula="of:=1"/></table:table-row>'
    assert "no stored result (cell Deck!A500004)" in problems(ods(Deck=[*rows, formula]))[0]["message"]
