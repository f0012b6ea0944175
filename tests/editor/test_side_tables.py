"""Tables side by side, and cards that are too full, made right by flags and by pointing."""

import json
from pathlib import Path

import pytest
from marking import answer, ask, mark, titles
from support import write

from cardgen.core.problems import Mistake

REEF = "Name,Qty,,Name,Text\nGull,2,,Storm,Discard a card.\nAsk Sam,,,Calm,Draw a card.\nCrab,1,,,\n"


def test_two_headers_past_a_blank_column_are_cured_by_a_split(cardgen, listing):
    assert cardgen("check", write("reef.csv", REEF), status=1).stderr.count("reef.csv --side-table D") == 1
    cards = listing("reef.csv", "--side-table", "D")
    assert titles(cards) == ["Gull", "Ask Sam", "Crab", "Storm", "Calm"]
    assert cards[0]["fields"] == {"title": "Gull"} and cards[3]["fields"]["text"] == "Discard a card."
    assert titles(listing("reef.csv", "--side-table", "D", "--sheet", "D")) == ["Storm", "Calm"]


def test_a_split_goes_for_the_sheet_that_it_names(cardgen, listing, xlsx):
    xlsx("zoo.xlsx", Birds=[["Name", "Name"], ["Gull", "Tern"]], Fish=[["Name", "Text"], ["Eel", "Bites."]])
    cards = listing("zoo.xlsx", "--side-table", "Birds!B", "--sheet", "all")
    assert titles(cards) == ["Gull", "Tern", "Eel"]
    assert [card["type"] for card in cards] == ["Birds", "Birds", "Fish"]
    assert "has no such sheet" in cardgen("check", "zoo.xlsx", "--side-table", "Bats!B", status=1).stderr
    assert "is not a column" in cardgen("check", "zoo.xlsx", "--side-table", "4", status=2).stderr


def test_the_paste_leaves_out_nothing_of_a_table_with_no_header(cardgen):
    rows = ["Name,Text,,,,,", "Gull,Flies.,,Storm,red,3,wet", "Crab,Hides.,,Calm,blue,1,dry", ",,,Fog,grey,2,wet"]
    doubts = json.loads(cardgen("check", write("reef.csv", "\n".join(rows)), "--json").stdout)["doubts"]
    assert "--side-table" in doubts[0]["hint"]
    assert not {"--drop", "--skip"} & {flag for doubt in doubts for flag in doubt["flags"]}


def test_each_table_has_its_own_marks_which_hold_when_rows_are_added(session, listing):
    write("game/cards.csv", REEF)
    write("game/deck.yaml", "cards: cards.csv\n")
    game = session("game")
    mark(game, split=3)
    mark(game, strike=[3])
    write("game/cards.csv", f"Draft,,,,\n{REEF}")
    assert titles(listing("game")) == ["Gull", "Crab", "Storm", "Calm"]
    game.live.refresh()
    game.set("storm", text="Discard two.")
    assert "Gull,2,,Storm,Discard two." in Path("game/cards.csv").read_text()
    with pytest.raises(Mistake, match="side by side") as refusal:
        game.set("storm", flavor="Wet.")
    assert "spreadsheet program" in refusal.value.hint
    mark(game, at=1, split=3)
    assert "side_table" not in Path("game/deck.yaml").read_text()
    assert len(ask(game, "reading")["lists"]) == 1


@pytest.mark.parametrize("end", ["\n", ""])
def test_cards_are_added_and_deleted_and_the_table_beside_them_keeps_its_cells(session, listing, end):
    write("game/cards.csv", REEF.rstrip() + end)
    write("game/deck.yaml", "cards: {file: cards.csv, side_table: D, drop_row: Ask Sam}\n")
    game = session("game")
    game.act(
        "add-cards", cards=[{"title": "Fog"}, {"title": "Hail", "text": "Run, or hide."}], like=game.card("calm")["key"]
    )
    game.on("duplicate-cards", "gull", "crab")
    game.on("delete-cards", "storm", "crab")
    assert Path("game/cards.csv").read_text() == (
        "Name,Qty,,Name,Text\nGull,2,,,\nAsk Sam,,,Calm,Draw a card.\n,,,Fog,\n"
        f'Gull copy,2,,Hail,"Run, or hide."\nCrab copy,1,,,{end}'
    )
    assert titles(listing("game")) == ["Gull", "Gull copy", "Crab copy", "Calm", "Fog", "Hail"]
    assert ask(game, "reading")["doubts"] == []
    game.on("delete-cards", "calm", "fog", "hail")
    assert titles(listing("game")) == ["Gull", "Gull copy", "Crab copy"]


@pytest.mark.parametrize("ids", [("gull", "storm"), ("storm", "gull")])
def test_named_rows_are_followed_in_each_table_that_loses_a_card(session, listing, ids):
    write("game/cards.csv", "Name,Qty,,Name,Text\nGull,2,,Storm,Run.\nCrab,1,,Calm,Draw.\nGull,2,,Storm,Run.\n")
    write("game/deck.yaml", "cards: {file: cards.csv, side_table: D, drop_row: ['Gull | 2 | #2', 'Storm | Run. | #2']}")
    game = session("game")
    game.on("delete-cards", *ids)
    assert titles(listing("game")) == ["Crab", "Calm"]
    assert ask(game, "reading")["problems"] == []


def test_a_new_card_goes_to_the_side_table_of_its_type(session, listing):
    write("game/cards.csv", REEF)
    entries = [f"{{file: cards.csv, side_table: D, sheet: {at}, type: {kind}}}" for at, kind in ("Aa", "Db")]
    write("game/deck.yaml", f"cards: [{', '.join(entries)}]\n")
    session("game").act("add-cards", type="b")
    assert Path("game/cards.csv").read_text() == REEF.replace("Crab,1,,,", "Crab,1,,New card,")
    assert listing("game")[-1]["type"] == "b"


def test_a_card_that_is_too_full_offers_to_leave_out_its_longest_inner_key(session, listing):
    moves = [{"move": f"Kick {number}", "script": "if x then y; " * 40} for number in range(8)]
    write("game/cards.json", json.dumps([{"name": name, "moves": moves} for name in ("Fox", "Owl")]))
    write("game/deck.yaml", "template: prototype\ncards: {file: cards.json, columns: {}}\n")
    game = session("game")
    [problem] = ask(game, "reading")["problems"]
    labels = [each["label"] for each in problem["answers"]]
    assert labels == ["Leave out moves.script", "Leave out moves", "Print larger cards (tarot)"]
    answer(game, "overflow", "Leave out moves.script")
    assert ask(game, "reading")["problems"] == []
    said = json.dumps(listing("game")[0]["fields"])
    assert "Kick 7" in said and "if x" not in said


def too_full(**inner):
    moves = [{"move": f"Kick {number}", **inner} for number in range(8)]
    return write("cards.json", json.dumps([{"name": name, "moves": moves} for name in ("Fox", "Owl")], indent=1))


def test_the_paste_for_a_full_card_leaves_out_the_names_of_files_inside_it(cardgen):
    file, look = too_full(sprite=f"https://example.org/{'sprites/' * 30}kick.png"), ("--template", "prototype")
    said = cardgen("build", file, *look, status=1).stderr
    assert said.endswith("cards.json --template prototype --drop moves.sprite\n") and "--force" not in said
    cardgen("check", file, *look, "--drop", "moves.sprite")


def test_inner_words_are_only_named_and_a_drop_that_makes_no_room_is_not(cardgen):
    rules = "Draw a card, and then discard one. " * 12
    said = cardgen("check", too_full(rules=rules, sprite="kick.png"), "--template", "prototype", status=1).stderr
    assert "can do without moves.sprite and moves.rules, add --drop moves.sprite --drop moves.rules" in said
    assert "paste" not in said
    assert "--drop" not in cardgen("check", too_full(rules=rules, more=rules), status=1).stderr


def test_a_missing_picture_file_is_not_offered_as_a_word(session):
    write("game/cards.csv", "Name,Art\nGull,gull.png\n")
    write("game/deck.yaml", "cards: cards.csv\n")
    [problem] = ask(session("game"), "reading")["problems"]
    assert [each["label"] for each in problem["answers"]][:2] == ["Print Art as it is typed", "Leave out Art"]


def test_mistakes_far_down_a_list_are_asked_about_with_the_answers_that_suit_them(session):
    rows = [f"Gull {number},fire,Fly away over the sea.,ok" for number in range(20)]
    rows += [f"Tome,fire,{'Draw a card. ' * 200},ok", "Mage,fire,:mana_x:,ok", "Spy,scout,Go.,ok"]
    write("game/cards.csv", "\n".join(["Name,Icon,Text,Memo", *rows]))
    write("game/deck.yaml", "template: prototype\ncards: cards.csv\n")
    full, text, art = (
        [each["label"] for each in one["answers"]] for one in ask(session("game"), "reading")["problems"]
    )
    assert full == ["Print larger cards (tarot)", "Leave out Text", "Leave out row 22"]
    assert (text[0], art[0]) == ("Print :mana_x: and 1 more as words", "Print :scout: and 1 more as words")


def test_stray_lines_make_one_question_since_one_answer_settles_them_all(session):
    write("game/cards.md", "- Otter\n? Heron\n- Gull\n? Pike\n- Eel\n\nCrab\n\n- Cod\n")
    write("game/deck.yaml", "cards: cards.md\n")
    [doubt] = ask(session("game"), "reading")["doubts"]
    assert doubt["quote"] == "? Heron · ? Pike · Crab"
    assert 'make a line a card. If it is a card, start it with "- "' in doubt["hint"]


def test_more_stray_lines_than_are_told_are_not_given_as_an_exact_number(session):
    write("game/cards.md", "".join(f"- Otter {number}\n? Heron {number}\n" for number in range(30)))
    write("game/deck.yaml", "cards: cards.md\n")
    [doubt] = ask(session("game"), "reading")["doubts"]
    assert doubt["message"].startswith("20 or more lines")
