"""Rows that are named by their words, and marks on a sheet in an open game."""

import json
import shutil
from pathlib import Path

import pytest
from marking import answer, ask, mark, titles
from support import SAMPLES, write

from cardgen.core.problems import Mistake

SHORE = "Shore game\nName,Qty,Habit\nGull,2,Flies.\nAsk Sam,,\nCrab,1,Pinches.\nEel,1,Bites.\nTotal,4,\n"
KEYS = (
    "cards:\n  file: cards.csv  # mine\n  header_row: Name | Qty | Habit\n  drop_row: Ask Sam\n  keep_row: Total | 4\n"
)


@pytest.fixture
def shore(session):
    write("game/cards.csv", SHORE)
    write("game/deck.yaml", KEYS)
    return session("game")


def test_names_hold_when_rows_and_columns_are_added(shore, listing):
    lines = ["Draft", "By me", *SHORE.splitlines()[:2], "Tern,1,Dives.", *SHORE.splitlines()[2:]]
    write("game/cards.csv", "\n".join(f",{line}" for line in lines))
    assert titles(listing("game")) == ["Tern", "Gull", "Crab", "Eel", "Total"]


def test_flags_name_rows_and_new_writes_them_down(cardgen, listing):
    flags = "--header-row", "Name|Qty", "--drop-row", "Ask Sam", "--drop-row", "Eel", "--keep-row", "Shore game"
    cardgen("new", "game", "--from", write("cards.csv", SHORE), *flags, "--drop-row", "Total")
    assert titles(listing("game")) == ["Shore game", "Gull", "Crab"]


@pytest.mark.parametrize(
    ("old", "new", "code", "said"),
    [
        ("Ask Sam", "Ask Kim", "missing-row", '"Ask Sam" is to be left out, but no row of'),
        ("Qty,Habit", "Qty,Way", "missing-header", '"Name | Qty | Habit" names the header, but no row of'),
        ("Ask Sam,,", "Ask Sam,1,\nAsk Sam,2,", "missing-row", "rows 4 and 5 of"),
    ],
)
def test_words_that_are_gone_are_reported_and_can_be_forgotten(shore, old, new, code, said):
    write("game/cards.csv", SHORE.replace(old, new))
    [problem] = ask(shore, "reading")["problems"]
    assert problem["code"] == code and said in problem["message"]
    answer(shore, code, "Forget")
    assert ask(shore, "reading")["problems"] == []


def test_edits_keep_the_names_true(shore, listing):
    shore.set("total", title="Sum")
    shore.act("rename-field", name="habit", label="Way")
    shore.set("gull", title="Ask Sam")
    shore.on("delete-cards", "crab")
    assert titles(listing("game")) == ["Ask Sam", "Eel", "Sum"]
    assert shore.live.project.deck.problems == []
    assert "header_row: Name | Qty | Way" in Path("game/deck.yaml").read_text()
    shore.on("delete-cards", "sum")
    assert "keep_row" not in Path("game/deck.yaml").read_text()


def test_marks_are_saved_with_the_comments_and_undone(shore, listing):
    mark(shore, strike=[3, 7])
    mark(shore, keep=[1, 4])
    assert titles(listing("game")) == ["Shore game", "Ask Sam", "Crab", "Eel"]
    assert "# mine" in Path("game/deck.yaml").read_text()
    shore.undo()
    shore.undo()
    assert Path("game/deck.yaml").read_text() == KEYS


def test_one_click_takes_back_a_struck_row_that_looks_like_no_card(shore, listing):
    mark(shore, strike=[7])
    mark(shore, keep=[7])
    assert titles(listing("game"))[-1] == "Total"


def test_a_mark_on_a_list_that_has_changed_is_refused(shore):
    sheet = ask(shore, "reading")["lists"][0]["id"]
    write("game/cards.csv", "Draft\n" + SHORE)
    with pytest.raises(Mistake, match="has changed"):
        shore.act("mark-sheet", mark={"sheet": sheet, "strike": [3]})


def test_one_of_two_like_rows_is_struck_and_a_bare_list_gains_a_deck_file(session, listing):
    game = session(write("game/cards.csv", "Name,Text\nGull,A | B\nEel,Bites.\nGull,A | B\n"))
    mark(game, strike=[4])
    assert titles(listing("game/deck.yaml")) == ["Gull", "Eel"]


def test_sheets_part_where_they_differ_and_join_again(session, listing, xlsx):
    Path("game").mkdir()
    xlsx("game/zoo.xlsx", Birds=[["Name", "Flock"], ["Gull", 2]], Fish=[["Name", "Shoal"], ["Eel", 3]])
    write("game/deck.yaml", "cards:\n  - zoo.xlsx\n  - {title: Net}\n")
    game = session("game")
    mark(game, 1, isRead=True)
    for sheet in (0, 1):
        mark(game, sheet, column={"table": 1, "index": 1, "role": "copies"})
    found = [(card["type"], card["copies"]) for card in listing("game")]
    assert found == [("Birds", 2), ("Fish", 3), ("card", 1)]
    for sheet in (0, 1):
        mark(game, sheet, reset=True)
    assert Path("game/deck.yaml").read_text().count("zoo.xlsx") == 1
    mark(game, 0, isRead=False)
    assert titles(listing("game")) == ["Eel", "Net"]
    with pytest.raises(Mistake, match="some sheet"):
        mark(game, 1, isRead=False)


def test_a_marked_header_leaves_the_sheet_read_and_the_others_in_doubt(session, listing, xlsx):
    Path("game").mkdir()
    birds = [["Name", "Text"], ["Bird", "Habit"], ["Gull", "Flies."]]
    xlsx("game/zoo.xlsx", Birds=birds, Blank=[], Fish=[["Name", "Text"], ["Eel", "Bites."]])
    game = session("game/zoo.xlsx")
    mark(game, headers=[2])
    view = ask(game, "reading")
    assert [(tab["name"], tab["cards"]) for tab in view["lists"]] == [("Birds", 1), ("Fish", 0)]
    assert "unread-sheet" in [doubt["code"] for doubt in view["doubts"]]


def test_a_marked_workbook_becomes_a_csv_whose_type_can_be_renamed(session, listing, xlsx):
    Path("game").mkdir()
    xlsx("game/zoo.xlsx", Birds=[["Name"], ["Gull"], ["Ask Sam"]], Fish=[["Name"], ["Eel"]])
    game = session("game/zoo.xlsx")
    mark(game, 1, isRead=True)
    mark(game, strike=[3])
    game.act("make-csv", key=game.card("gull")["key"])
    game.act("rename-type", name="Birds", to="Fowl")
    assert [(card["id"], card["type"].lower()) for card in listing("game")] == [("gull", "fowl"), ("eel", "fish")]


def test_each_table_of_a_sheet_has_its_own_roles_which_outlast_a_new_card(session, listing):
    write("game/cards.csv", "Bird,Flock\nGull,2\nFish,Shoal\nEel,3,Bites.\n")
    write("game/deck.yaml", "cards: cards.csv\n")
    game = session("game")
    mark(game, cure={"separator": "comma"})
    mark(game, headers=[1, 3])
    for table, index, role in ((1, 1, "copies"), (3, 1, "copies"), (3, 2, "text")):
        mark(game, column={"table": table, "index": index, "role": role})
    game.act("add-cards", cards=[{"title": "Tern"}], like=game.card("gull")["key"])
    eel = listing("game")[-1]
    assert (listing("game")[0]["copies"], eel["copies"], eel["fields"]) == (2, 3, {"title": "Eel", "text": "Bites."})


def test_a_json_list_s_rows_and_keys_are_marked_and_its_kept_card_edited(session, listing):
    cards = '[{"name": "Gull", "n": 2}, {"name": "Old", "n": 1}, {"name": "TBD", "n": 1}]'
    game = session(write("game/cards.json", cards))
    mark(game, strike=[3], column={"table": 0, "index": 1, "role": "copies"})
    answer(game, "placeholder-row", "No")
    game.set("tbd", title="Tern")
    assert [(card["id"], card["copies"]) for card in listing("game/deck.yaml")] == [("gull", 2), ("tern", 1)]
    assert game.live.project.deck.problems == []


DOUBTED = {
    "header-row": "Red Fox,Grey Wolf\nBrown Bear,Wild Boar\nRed Deer,Pine Marten\n",
    "second-header": "Name,Cost,Text\nGull,1,Flies.\nEel,2,Bites.\nName,Power,Effect\nNet,3,Catches.\n",
    "comment-rows": "Name,Text\nGull,Flies.\n# Eel,Bites.\n",
    "note-row": "Name,Cost,Text\nGull,1,Flies.\nTODO: more birds,,\nEel,2,Bites.\n",
    "quantity-column": "Name,Freq\nGull,2\nEel,3\n",
    "ids-as-copies": "Name,Count\nGull,101\nEel,102\n",
    "stray-column": "Name,Text,\nGull,Flies.,old\n",
    "repeated-column": "Name,Plain\nGull,gull\nEel,eel\n",
    "html-markup": "Name,Text\nGull,<b>Flies</b>\n",
    "foreign-markup": "Name,Text\nGull,Pay {{gold}}.\n",
    "old-encoding": "Name,Text\nCrème,Flies.\n",
}


@pytest.mark.parametrize("code", DOUBTED)
def test_yes_and_no_each_settle_a_doubt_in_their_own_way(session, code):
    write("game/deck.yaml", "cards: cards.csv\n")
    Path("game/cards.csv").write_bytes(DOUBTED[code].encode("cp1252"))
    game, results = session("game"), set()
    for start in ("Yes", "No"):
        answer(game, code, start)
        deck = game.live.project.deck
        assert code not in [doubt.code for doubt in deck.doubts] and not deck.problems
        results.add(repr([deck.markup, list(deck.replace), [(card.fields, card.copies) for card in deck.cards]]))
        game.undo()
    assert len(results) == 2


def test_a_markdown_list_is_marked_and_becomes_a_csv(session, listing):
    game = session(write("game/cards.md", "## Birds\n- Gull\n- Ask Sam\n## Fish\n- Eel\n- Pike"))
    assert [each["name"] for each in ask(game, "reading")["lists"]] == ["headings", "items"]
    mark(game, 1, isRead=True)
    mark(game, 0, isRead=False)
    mark(game, 1, strike=[3])
    game.act("make-csv", key=game.card("gull")["key"])
    assert titles(listing("game")) == ["Gull", "Eel", "Pike"] and list(Path("game").glob("*.csv"))


@pytest.mark.parametrize("name", ["short-note.xlsx", "notes-label.xlsx"])
def test_answering_the_doubts_leaves_a_sample_s_note_out(session, listing, name):
    Path("game").mkdir()
    game = session(shutil.copy(SAMPLES / "lists" / name, "game"))
    for code in ("unread-sheet", "quantity-column", "quantity-column", "note-row"):  # each sheet has its own quantity
        answer(game, code, "Yes")
    assert ask(game, "reading")["doubts"] == []
    assert sum(card["copies"] for card in listing("game")) == 15


def test_a_file_s_depth_is_answered_for_all_its_groups(session, listing):
    write(
        "game/words.json", json.dumps({name: ["one", "two", "three"] for name in ("Ash", "Elm", "Fir", "Oak", "Yew")})
    )
    write("game/deck.yaml", "cards: {file: words.json, columns: {}}\n")
    answer(game := session("game"), "card-depth", "Yes, put each group's words on one card")
    mark(game, strike=[3])
    assert titles(listing("game/deck.yaml")) == ["Ash", "Fir", "Oak", "Yew"]


@pytest.mark.parametrize(("said", "wanted"), [("Yes", ["Gull", "Tern", "Eel", "Pike"]), ("No", ["Birds", "Fish"])])
def test_a_markdown_list_is_divided_another_way_or_kept(session, listing, said, wanted):
    write("game/cards.md", "## Birds\n- Gull\n- Tern\n## Fish\n- Eel\n- Pike")
    write("game/deck.yaml", "cards: cards.md\n")
    answer(game := session("game"), "card-depth", said)
    assert titles(listing("game")) == wanted and ask(game, "reading")["doubts"] == []


def test_missing_pictures_in_one_column_are_one_question(session):
    write("game/cards.csv", "Name,Art\nGull,gull.png\nEel,eel.png\n")
    write("game/deck.yaml", "cards: cards.csv\n")
    (question,) = ask(session("game"), "reading")["problems"]
    assert question["where"].endswith("(and 1 more row)")


def test_an_unknown_tag_can_be_left_out(session):
    write("game/deck.yaml", "markup: [html]\ncards:\n  - {title: Punt, text: 'Drift <font face=Caveat>on</font>.'}\n")
    answer(game := session("game"), "foreign-markup", "No")
    assert game.live.project.deck.doubts == [] and "<font face=Caveat>" in game.live.project.deck.replace


def test_one_answer_leaves_out_the_placeholders_of_every_sheet(session, xlsx, listing):
    def sheet(name):
        named = [[f"{name} {number}", "Run far.", "C"] for number in range(4)]
        return [["Name", "Text", "Rarity"], *named, ["TBD", None, "R"], ["TBD", None, "U"]]

    Path("game").mkdir()
    xlsx("game/cards.xlsx", Ants=sheet("Ant"), Bees=sheet("Bee"), Cats=sheet("Cat"))
    write("game/deck.yaml", "cards: {file: cards.xlsx, sheet: all}\n")
    game = session("game")
    assert [each["code"] for each in ask(game, "reading")["doubts"]] == ["placeholder-row"]
    answer(game, "placeholder-row", "Yes")
    assert len(listing("game")) == 12 and ask(game, "reading")["doubts"] == []
