"""CSV as people save it, and what the columns of any table mean."""

import csv
import io
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import write

from cardgen.core.problems import Mistake
from cardgen.deck.load import load_deck
from cardgen.sources.decoding import decode

ROWS = [
    ["Name", "Qty", "Rules", "Hit Points"],
    ["Crème", "3", 'Say "boo", then; go.\nAgain.', "2"],
    ["Pan", "", "", "0"],
]
CARDS = [
    (3, {"title": "Crème", "text": 'Say "boo", then; go.\nAgain.', "hit_points": 2}),
    (1, {"title": "Pan", "hit_points": 0}),
]


def saved(rows=ROWS, encoding="utf-8", before="", name="cards.csv", **dialect):
    text = io.StringIO()
    csv.writer(text, **dialect).writerows(rows)
    Path(name).write_bytes((before + text.getvalue()).encode(encoding))
    return name


def contents(cards):
    return [(card["copies"], card["fields"]) for card in cards]


@pytest.mark.parametrize(
    "how",
    [
        {},
        {"delimiter": ";"},
        {"delimiter": "|"},
        {"delimiter": "\t", "name": "cards.TSV"},
        {"delimiter": "\t", "encoding": "utf-16", "name": "cards.txt"},
        {"delimiter": ";", "before": "sep=;\r\n", "encoding": "utf-8-sig"},
        {"encoding": "utf-16-be"},
        {"encoding": "windows-1252"},
        {"lineterminator": "\r", "quoting": csv.QUOTE_ALL},
        {"delimiter": ";", "before": "My game, draft 2, not final\n\n"},
        {"before": "Name,My game\nExported,today\n"},
        {"rows": [["", *row, "", ""] for row in [[], *ROWS[:2], [" "], ROWS[2], [], []]]},
        {"rows": [[f" {cell}\u00a0" for cell in row] for row in ROWS]},
        {"rows": [row[::-1] for row in ROWS]},
        {"rows": [["NAME", "@count", "de scription", "hit_points"], *ROWS[1:]]},
        {"rows": [["Titel", "Anzahl", "Beschreibung", "HitPoints"], *ROWS[1:]]},
        {"rows": [["Card", "", "Play", ""], *ROWS]},
        {"rows": [*ROWS[:2], ROWS[0], ROWS[2]]},
        {"rows": [*ROWS, ["Total", "3", "", "2"]]},
        {"rows": [*ROWS, ["", "3", "", ""]]},
        {"rows": [ROWS[0], ["Crème", "3.00E+00", *ROWS[1][2:]], ["Pan", "1.0", "", "0"]]},
    ],
)
def test_the_same_table_saved_in_other_ways(listing, how):
    assert contents(listing(saved(**how))) == CARDS


@settings(suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(
    st.lists(st.text('ab é,;|\t"\n', max_size=12).map(str.strip), min_size=1, max_size=5),
    st.sampled_from(",;\t"),
    st.sampled_from([csv.QUOTE_MINIMAL, csv.QUOTE_ALL]),
)
def test_whatever_the_csv_module_writes_is_read_back(texts, delimiter, quoting):
    rows = [["title", "text"], *([f"Card {number}", text] for number, text in enumerate(texts))]
    deck = load_deck(saved(rows, delimiter=delimiter, quoting=quoting))
    assert ([card.fields.get("text", "") for card in deck.cards], deck.problems) == (texts, [])


@pytest.mark.parametrize(
    ("text", "fields"),
    [
        ("title\nHello, world\nBye", {"title": "Hello, world"}),
        ("text\nYes; no\nUp; down", {"text": "Yes; no"}),
        ('title, text\nAnt, "One, two"', {"title": "Ant", "text": "One, two"}),
        ('title\ttext\nAnt\t"Boo" he said', {"title": "Ant", "text": '"Boo" he said'}),
        ("Level,Beast,Home\n1,Yeti,Snow\n2,Count,Name", {"level": 1, "title": "Yeti", "home": "Snow"}),
        ("Name,Title,Rules,Text\na,b,c,d", {"name": "a", "title": "b", "rules": "c", "text": "d"}),
        ("Card Name,GameIcon,Flavour text\na,log,c", {"title": "a", "art": "log", "flavor": "c"}),
        ("title,Back,For\na,Some words here,all", {"title": "a", "back_2": "Some words here", "for_2": "all"}),
        (
            "title,♥,Cost,Cost ($),\na,1,2,3,note",
            {"title": "a", "column_2": 1, "cost": 2, "cost_2": 3, "column_e": "note"},
        ),
        ("Nombre,Cantidad\nAna,2", {"title": "Ana"}),
        ("Nom,Nombre\nAnne,2", {"title": "Anne"}),
    ],
)
def test_how_columns_are_read(listing, text, fields):
    assert listing(write("cards.csv", text))[0]["fields"] == fields


def test_a_last_card_is_not_taken_for_a_total(listing):
    assert len(listing(write("a.csv", "value,copies\n1,2\n2,2\n3,4"))) == 3
    assert len(listing(write("b.csv", "title,cost\nAnt,1\nBee,2\nTotal,7"))) == 3


def test_a_decimal_comma_prints_as_typed_and_computes():
    deck = load_deck(write("cards.csv", "Title;Weight in kg\nA;0,25\nB;−2\nC;1,500"))
    weights = [card.fields["weight_in_kg"] for card in deck.cards]
    assert (weights, [str(each) for each in weights]) == ([0.25, -2, "1,500"], ["0,25", "−2", "1,500"])
    assert deck.labels["weight_in_kg"] == "Weight in kg"


def test_the_output_says_how_columns_were_read_and_a_flag_overrides_it(cardgen, listing):
    write("cards.csv", "Name,Title,Count,Stock\nAnn,Queen,9,2")
    said = cardgen("list", "cards.csv").stderr
    assert "title = Title, copies = Count" in said and "Other fields: Name, Stock" in said
    flags = ["--column", "title=name", "--column", "copies=Stock"]
    assert contents(listing("cards.csv", *flags)) == [(2, {"title": "Ann", "title_2": "Queen", "count": 9})]
    assert listing("cards.csv", "--column", "copies=none")[0]["copies"] == 1
    for wrong, hint in [("copies=Stok", '"Stock"'), ("titel=Name", '"title"'), ("Name", "title=Card name")]:
        assert hint in cardgen("list", "cards.csv", "--column", wrong, status=2).stderr
    cardgen("list", "cards.csv", "--sheet", "One", status=2)
    cardgen("list", write("deck.yaml", "cards: [A]"), "--column", "title=Name", status=2)


def test_a_deck_reads_lists_references_and_effects_from_cells(listing):
    write(
        "potions.csv",
        """
        Potion,Needs,Effect,Count,Rare,Stock
        Calm,"sage, Thyme","draw: 2, steal: 1",4,x,2
        Haste,"Salt, Rough; sage",draw,,,
        Luck,"Salt, Rough",{steal: 3},,FALSE,
        """,
    )
    cards = listing("""
        effects: {draw: Draw., steal: Steal.}
        types:
          herb: {cards: [Sage, Thyme, "Salt, Rough"]}
          potion:
            fields: {needs: {type: list, of: herb}, effect: effect, count: integer, rare: boolean}
            defaults: {count: 9}
            cards: {file: potions.csv, columns: {title: Potion, copies: Stock}}
    """)
    assert contents(cards[3:]) == [
        (
            2,
            {"title": "Calm", "needs": ["sage", "thyme"], "effect": {"draw": 2, "steal": 1}, "count": 4, "rare": "yes"},
        ),
        (1, {"title": "Haste", "needs": ["salt-rough", "sage"], "effect": {"draw": 1}, "count": 9}),
        (1, {"title": "Luck", "needs": ["salt-rough"], "effect": {"steal": 3}, "rare": "FALSE", "count": 9}),
    ]


@pytest.mark.parametrize(
    ("text", "spot", "words"),
    [
        ("title,Cost,cost \nAnt,1,2", (1, 12, "C1"), "appears twice"),
        ("title,text\nAnt,Run, then hide", (2, 10, "C2"), "3 cells, and the header has 2"),
        ('title,text\nAnt,"Run\nBee,Fly', (2, 5, "B2"), "never closed"),
        ('title,text,qty\nAnt,"One\nTwo",1\nBee,Fly,x', (4, 9, "C3"), "whole number"),
        ("title;qty\nAnt;1.000", (2, 5, "B2"), "two ways"),
        ("title,cost\nAnt,#DIV/0!", (2, 5, "B2"), "#DIV/0!"),
        ("Gull,4,Steal.\nCrab,1,Pinch.", (1, 6, "B1"), "looks like a card"),
        ("title,icon\nAnt,no-such-icon", (2, 5, "B2"), "no-such-icon"),
    ],
)
def test_an_error_names_its_cell(problems, text, spot, words):
    (problem,) = problems(write("cards.csv", text))
    assert (problem["line"], problem["column"], problem["message"][-3:-1]) == spot and words in problem["message"]


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("a.csv", b"", "is empty"),
        ("a.csv", b"title,text\n", "no cards"),
        ("a.csv", "title\nŤuhýk\n".encode("cp1250"), "UTF-8"),
        ("a.csv", "title\nCrème brûlée\n".encode() + b"Caf\xe9\n", "line 3"),
        ("a.csv", b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR", "UTF-8"),
        ("a.xlsx", b"PK\3\4 and no more", "damaged"),
        ("a.xls", b"\xd0\xcf\x11\xe0", "save it as xlsx"),
    ],
)
def test_a_file_that_holds_no_table(cardgen, name, data, words):
    Path(name).write_bytes(data)
    assert words in cardgen("list", name, status=1).stderr


def test_columns_that_name_their_language(cardgen, listing):
    write("cards.csv", "name_en,description_en,name_de,description_de,Amount\nAnt,Run.,Ameise,Lauf.,3")
    cardgen("new", "game", "--from", "cards.csv")
    for deck in ("cards.csv", "game"):
        assert [listing(deck)[0]["fields"][role] for role in ("title", "text")] == ["Ant", "Run."]
    assert listing("cards.csv", "--language", "de")[0]["fields"] == {"title": "Ameise", "text": "Lauf.", "amount": 3}
    # A deck's templates and checks may know the column by its own name.
    assert listing(write("deck.yaml", "cards: cards.csv"))[0]["fields"]["description_en"] == "Run."


def test_a_blank_card_column_leaves_the_cards_untitled(listing):
    write("cards.csv", "Card,Icon,Side\n" + ",ant,left\n,bee,left\n" * 2)
    assert listing("cards.csv")[0]["fields"] == {"art": "ant", "side": "left"}


@pytest.mark.parametrize("encoding", ["utf-16-le", "utf-16-be"])
@pytest.mark.parametrize("text", ["title\nOtter", "мижа,нде\r\nн,и", "title\n" + "水獭" * 50])
def test_utf_16_with_no_mark_is_read_right_or_refused(text, encoding):
    data, right = text.encode(encoding), text.replace("\r", "")
    assert decode(data, Path("a.csv"), encoding).text == right
    try:
        assert decode(data, Path("a.csv")).text == right
    except Mistake as mistake:
        assert "--encoding utf-16" in mistake.hint
