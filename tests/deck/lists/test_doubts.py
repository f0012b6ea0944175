"""Readings that may be wrong: each stands out, and what it says to paste gives the right cards."""

import json
import shlex
import shutil
from pathlib import Path

import pytest
from support import SAMPLES, slot_texts, write

import cardgen as api
from cardgen.deck.load import load_deck
from cardgen.project.cures import cured


@pytest.fixture(autouse=True)
def samples():
    shutil.copytree(SAMPLES / "lists", ".", dirs_exist_ok=True)


def pasted(result):
    return shlex.split(result.stderr.splitlines()[-1])[1:]


CURED = [
    ("no-header-words.csv", "header-row", [1], "--header none", "Fetch Water, Mend Net, Bake Buns", 3),
    ("no-header-sparse-top.csv", "header-row", [4], "--header none", "Rest, Rest, Rest, Feint, Lunge, Parry", 6),
    ("two-tables.csv", "second-header", [4], "--header 1,4", "Otter, Heron, Flood", 3),
    ("hash-rows.csv", "comment-rows", [3], "--comments '#'", "Otter, Heron", 3),
    ("placeholder-rows.csv", "placeholder-row", [3, 4], "--skip placeholders", "Otter, Pike", 2),
    ("copies-duplication.csv", "quantity-column", [1], "--column copies=Duplication", "Otter, Minnow, Pike", 10),
    ("huge-count.csv", "ids-as-copies", [1], "--column copies=none", "Otter, Heron, Pike", 3),
    ("sheet-per-type.xlsx", "unread-sheet", [1], "--sheet all", "Otter, Heron, Net, Oar", 4),
    ("wrong-sheet.xlsx", "unread-sheet", [1], "--sheet event_cards", "Flood, Fair", 5),
    ("stray-cell.xlsx", "stray-column", [2], "--drop 'Column E'", "Otter, Heron", 2),
    ("windows-1250.csv", "old-encoding", [2], "--encoding cp1250", "Żółw", 1),
    ("windows-1250.yaml", "old-encoding", [3], "--encoding cp1250", "Żółta łódź", 1),
    ("quoted-line.tsv", "lost-quotes", [3], "--quotes keep", "Otter, Heron", 2),
]


@pytest.mark.parametrize(("name", "code", "lines", "cure", "titles", "count"), CURED, ids=[each[0] for each in CURED])
def test_a_sample_and_its_cure(cardgen, name, code, lines, cure, titles, count):
    found, flags = load_deck(name).doubts, shlex.split(cure)
    assert [(each.code, each.place.line, list(each.flags)) for each in found] == [(code, line, flags) for line in lines]
    assert cure in found[0].hint
    assert pasted(cardgen("list", name)) == ["list", name, *flags]
    # The flags, the keys that `new` writes for them and the keys that the editor writes all give the same deck.
    assert "doubt" not in cardgen("new", "game", "--from", name, *flags).stderr
    path, text = cured(load_deck(name), found)
    path.write_bytes(text)
    for deck in (load_deck("game"), load_deck(path)):
        assert (deck.doubts, deck.problems) == ([], [])
        assert (", ".join(card.title for card in deck.cards), sum(card.copies for card in deck.cards)) == (
            titles,
            count,
        )


@pytest.mark.parametrize(
    ("name", "other_way"),
    [
        ("no-header-words.csv", "--header 1"),
        ("hash-rows.csv", "--comments none"),
        ("copies-duplication.csv", "--column copies=none"),
        ("huge-count.csv", "--column copies=count"),
        ("sheet-per-type.xlsx", "--sheet Beasts"),
        ("windows-1250.csv", "--encoding cp1252"),
        ("quoted-line.tsv", "--quotes strip"),
        ("stray-cell.xlsx", "--ignore stray-column"),
    ],
)
def test_the_other_answer_settles_a_doubt_and_changes_nothing(cardgen, name, other_way):
    before, after = (cardgen("list", name, *flags) for flags in ((), other_way.split()))
    assert "doubt" in before.stderr and "doubt" not in after.stderr and before.stdout == after.stdout


def test_what_the_samples_print(listing):
    assert [card["type"] for card in listing("sheet-per-type.xlsx", "--sheet", "all")] == ["Beasts"] * 2 + ["Tools"] * 2
    assert listing("stray-cell.xlsx", "--drop", "E")[0]["fields"] == {"title": "Otter", "text": "Swim."}
    assert listing("quoted-line.tsv", "--quotes", "keep")[1]["fields"]["flavor"] == '"Wait for it."'
    assert listing("two-tables.csv")[0]["fields"]["title"] == "Otter"
    assert listing("plural-header.csv")[0]["fields"]["text"].startswith("Piochez")
    assert [card["fields"]["title"] for card in listing("one-column-commas.csv")][::2] == [
        "Tea, or coffee?",
        "Sea, or hills?",
    ]
    assert "¯ó³w" in load_deck("windows-1250.csv").doubts[0].message


def test_markup_prints_as_typed_until_it_is_asked_for(cardgen, doubts):
    tags, others = doubts("tags.csv")
    assert tags["flags"] == ["--markup", "html"] and others["flags"] == []
    assert all(mark in others["message"] for mark in ("\\q", "@[Fish]", "{{ name }}"))
    for flags, printed in (((), "<b>Dive.</b><br>Draw"), (tags["flags"], "Dive. Draw 1 & rest")):
        cardgen("build", "tags.csv", *flags, "-o", "out")
        assert printed in slot_texts("out")[0][1]


def test_doubts_are_data_and_change_no_status(cardgen):
    result = cardgen("check", "hash-rows.csv", "--strict", "--json")
    (doubt,) = json.loads(result.stdout)["doubts"]
    assert (doubt["file"], doubt["line"], doubt["code"]) == ("hash-rows.csv", 3, "comment-rows")
    ok, _, problems = checked = api.check_deck(api.load_deck("hash-rows.csv"))
    assert (ok, problems, [each.as_json() for each in checked.doubts]) == (True, [], [doubt])


def test_several_cures_come_as_one_command_with_those_that_they_lead_to(cardgen, xlsx):
    second = [["Name", "Amount", "Text"], ["Net", 2, "Catch."], ["// Oar", 1, "Row."], ["Rod", 2, "Fish."]]
    xlsx(Beasts=[["Name", "Text"], ["Otter", "Swim.", None, 7]], Tools=second)
    result = cardgen(*pasted(cardgen("build", "cards.xlsx", "-o", "my out")))
    assert "doubt" not in result.stderr
    assert [text.split()[0] for _, text in slot_texts("my out")] == ["Otter", "Net", "Net", "Rod", "Rod"]


def test_new_keeps_a_doubt_open_and_names_its_key(cardgen):
    assert "`columns: {copies: none}`" in cardgen("new", "game", "--from", "huge-count.csv").stderr
    assert [each.code for each in load_deck("game").doubts] == ["ids-as-copies"]


def test_a_cure_goes_to_its_own_list_in_a_deck_file(cards):
    write(
        "deck.yaml",
        "# mine\ncards:\n  - no-header-words.csv\n  - {file: hash-rows.csv}  # too\n  - plural-header.csv\n",
    )
    deck = load_deck("deck.yaml")
    Path("deck.yaml").write_bytes(cured(deck, deck.doubts)[1])
    assert "# too" in Path("deck.yaml").read_text(encoding="utf-8") and load_deck("deck.yaml").doubts == []
    assert [title for title, _ in cards("deck.yaml")] == [
        "Fetch Water",
        "Mend Net",
        "Bake Buns",
        "Otter",
        "Heron",
        "Loutre",
    ]


@pytest.mark.parametrize(
    "text",
    [
        "Monster,Attack,Power\nGull,Peck,2\nCrab,Pinch,3",
        "Critter,Haunt,Knack\nOtter,River,Swim\nHeron,Marsh,Wade",
        "Wesen,Lebensraum,Kniff,Beute\nOtter,Fluss,Zieh eine Karte.,Fisch\nReiher,Moor,Wirf eine ab.,Frosch",
        "Prompt\nName a fish.\nName a bird.",
        "Animal\nOtter\nHeron",
        "No.,Name,Level,Player count\n1,Otter,2,2\n2,Heron,2,3\n3,Pike,3,2",
        "Suit,Number\nSun,1\nSun,2\nSun,3\nSun,4\nMoon,1\nMoon,2\nMoon,3\nMoon,4",
        "name,qty\nAnt,1\nBee,2\nCat,3",
        "Name,Type,Text\nCount,Effect,Draw.\nArt,Effect,Rest.\nBolt,Effect,Zap: 2 < 3 & so on.",
        "Colour,Name\n#ff0000,Red\n#1 fan,Blue\nplain,White",
        '"Name"\t"Text"\n"Ant"\t"Run."',
    ],
)
def test_a_clean_table_raises_no_doubt(text):
    assert load_deck(write("cards.csv", text)).doubts == []


@pytest.mark.parametrize(
    ("text", "code", "count"),
    [
        ("Otter\nHeron\nPike", "header-row", 3),
        ("Tea, or coffee?\nCats, or dogs?", "header-row", 2),
        ("Rain,wet,storm,drop\nRain,wet,cloud,dry line\nSun,hot,day,ray", "header-row", 3),
        ("Otter,otter.png\nHeron,heron.png", "header-row", 2),
        ("Gull,4,Steal.\nCrab,1,Pinch.", "header-row", 2),
        ("Name,Text\nAnt,Run.\n\nTitle,Cost,Rules\nNet,2,Catch.", "second-header", 2),
        ("Name,# in deck\nAnt,4\nBee,4", "quantity-column", 8),
        ("Name,Run\nAnt,3x\nBee,x2", "quantity-column", 5),
        ("Name,Qty,Text\n--- BUGS ---,,\nAnt,2,Run.\nTotal bugs,2,\nBee,1,Fly.", "note-row", 3),
        ("Name,Text\nAnt,Run.\nTBD,", "placeholder-row", 1),
        (",Name,Text\n0,Ant,Run.\n1,Bee,Fly.", "stray-column", 2),
        ("Name,Text\nBUGS,\nAnt,Run.\nTOOLS,\nNet,Catch.", "note-row", 2),
    ],
)
def test_other_lists_of_those_kinds(cardgen, text, code, count):
    assert {each.code for each in load_deck(write("cards.csv", text)).doubts} == {code}
    result = cardgen(*pasted(cardgen("list", "cards.csv", status=None)))
    assert f": {count} card" in result.stdout.splitlines()[-1]


@pytest.mark.parametrize(("encoding", "title"), [("cp1251", "Лесной дух идёт домой"), ("cp1252", "Crème brûlée")])
def test_the_likeliest_encoding_is_suggested(cards, encoding, title):
    Path("cards.csv").write_bytes(f"title\n{title}\n".encode(encoding))
    assert cards("cards.csv", *load_deck("cards.csv").doubts[0].flags) == [(title, 1)]


@pytest.mark.parametrize(
    "flags", ["--header 0", "--drop Nope", "--skip all", "--encoding rot13", "--size huge", "--art-bleed 9cm"]
)
def test_a_wrong_flag_is_a_mistake_in_the_command(cardgen, flags):
    assert "hint:" in cardgen("list", "plural-header.csv", *flags.split(), status=2).stderr


@pytest.mark.parametrize(
    ("name", "words", "marks"),
    [
        ("bare-colour.yaml", '"#112233"', ["#112233 COLOUR WITHOUT QUOTES"] * 2),
        ("unknown-icon.csv", "\\:", ["ICON MISSING", "Swim."]),
        ("repeated-id.tsv", "--column id=none", ["Otter", "Otter", "ID USED TWICE", "ID USED TWICE"]),
    ],
)
def test_force_gets_past_an_error_and_marks_the_fronts(cardgen, name, words, marks):
    assert words in cardgen("build", name, "-o", "out", status=1).stderr
    cardgen("build", name, "-o", "out", "--force")
    for (_, text), mark in zip(slot_texts("out"), marks, strict=True):
        assert all(word in text for word in mark.split()) and (mark.isupper() or not text.split()[-1].isupper())


FULL = "Name,Type,Text\n"


def test_the_command_to_paste_keeps_a_card_that_has_only_a_title(cardgen, cards, doubts):
    write("cards.csv", FULL + "Ant,Bug,Run.\nPass,,\nBee,Bug,Fly.\n--- later ---,,\nNet,Tool,Catch.")
    assert [(each["line"], each["flags"]) for each in doubts("cards.csv")] == [(3, []), (5, ["--skip", "notes"])]
    assert [title for title, _ in cards(*pasted(cardgen("list", "cards.csv"))[1:])] == ["Ant", "Pass", "Bee", "Net"]
    assert [title for title, _ in cards("cards.csv", "--skip", "notes", "--skip", "headings")] == ["Ant", "Bee", "Net"]


@pytest.mark.parametrize(
    "rows",
    [
        "Forest,,\nAnt,Bug,Run.\nBee,Bug,Fly.\nShed,,\nNet,Tool,Catch.",
        "Ant,Bug,Run.\nBee,Bug,Fly.\n\nShed,,\nNet,Tool,Catch.",
        "Ant,Bug,Run.\nBee,Bug,Fly.\nTools,,\nNet,Tool,Catch.",
    ],
)
def test_titles_that_divide_a_list_are_headings(cardgen, cards, rows):
    command = pasted(cardgen("list", write("cards.csv", FULL + rows)))
    assert [title for title, _ in cards(*command[1:])] == ["Ant", "Bee", "Net"]


@pytest.mark.parametrize(
    "text", ["Name,Text,7\nAnt,Run.,4\nBee,Fly.,1\nCat,Nap.,3", ",Name,Text\n4,Ant,Run.\n1,Bee,Fly.\n3,Cat,Nap."]
)
def test_quantities_under_their_sum_or_under_nothing(cardgen, cards, text):
    command = pasted(cardgen("list", write("cards.csv", text)))
    assert cards(*command[1:]) == [("Ant", 4), ("Bee", 1), ("Cat", 3)]


def test_a_year_over_numbers_is_no_sum(doubts):
    assert doubts(write("cards.csv", "Name,Text,2024\nAnt,Run.,4\nBee,Fly.,1\nCat,Nap.,3")) == []


def test_one_sheet_s_cure_spoils_no_other(cardgen, xlsx):
    bugs = [["Name", "Amount", "Text"], ["Ant", 3, "Run."], ["Title", "Cost", "Rules"], ["Bee", 2, "Fly."]]
    xlsx(Bugs=bugs, Tools=[["Name", "Amount"], ["Net", 2], ["Oar", 2]], Traps=[["Name", "Cnt"], ["Pit", 4], ["Tar", 4]])
    command = pasted(cardgen("list", "cards.xlsx"))
    assert command[2:] == ["--sheet", "all"]  # with Amount as the quantity, Bugs would stop at its second header
    said = cardgen(*command).stderr
    assert "may be a table of cards" in said and '"Cnt" may be its quantity' in said


def test_a_list_without_its_pictures_is_one_error_with_a_cure(cardgen, problems):
    write("cards.csv", "Name,Image\n" + "".join(f"Bug {n},art/{n}.png\n" for n in range(10)))
    result = cardgen("build", "cards.csv", "-o", "out", status=1)
    assert result.stderr.count("error:") == 1 and "9 more like it, at B3, B4" in result.stderr
    assert len(problems("cards.csv")) == 10
    cardgen(*pasted(result))
    assert [text for _, text in slot_texts("out")] == [f"Bug {n}" for n in range(10)]


def test_a_few_missing_pictures_are_no_reason_to_drop_them_all(problems):
    write("cards.csv", "Name,Image\nAnt,ant\nBee,art/bee.png\nCat,art/cat.png")
    assert [each["flags"] for each in problems("cards.csv")] == [[], []]


def test_a_cure_never_drops_the_column_that_is_another_sheet_s_quantity(cardgen, cards, xlsx):
    header = [None, "Name", "Text"]
    xlsx(
        Bugs=[header, [4, "Ant", "Run."], [2, "Bee", "Fly."]],
        Tools=[header, [None, "Net", "Catch."], [1, "Oar", "Row."]],
    )
    assert cards(*pasted(cardgen("list", "cards.xlsx"))[1:]) == [("Ant", 4), ("Bee", 2), ("Net", 1), ("Oar", 1)]
