"""What a command says to paste has been tried, and what a reading leaves out or prints blank is a doubt."""

import json
import shlex
import shutil

import pytest
from support import SAMPLES, slot_texts, write

from cardgen.deck.load import load_deck


@pytest.fixture(autouse=True)
def samples():
    shutil.copytree(SAMPLES / "lists", ".", dirs_exist_ok=True)


def pasted(result):
    assert "paste:" in result.stderr
    return shlex.split(result.stderr.splitlines()[-1])[1:]


def codes(name):
    return [each.code for each in load_deck(name).doubts]


@pytest.mark.parametrize(
    ("name", "flags", "count"),
    [
        ("word-lists.json", "--depth 1", 8),
        ("suit-rank.yaml", "--depth 3", 12),
        ("empty-sheets.xlsx", "--sheet all --skip placeholders", 10),
        ("lookup-sheets.xlsx", "--sheet Goods --sheet Crew", 7),
        ("two-quantities.xlsx", "--sheet all --column 'copies=# in deck | Amount' --skip notes", 15),
        ("short-note.xlsx", "--sheet all --column 'copies=To print' --skip headings", 15),
        ("notes-label.xlsx", "--sheet all --column copies=Freq --skip notes", 15),
        ("helper-columns.json", "--drop plain_title --drop plain_text", 2),
        ("error-flood.xlsx", "--drop Total", 30),
    ],
)
def test_one_paste_gives_a_sample_s_cards_and_a_deck_file_keeps_them(cardgen, name, flags, count):
    command = pasted(cardgen("list", name, status=None))
    assert command[2:] == shlex.split(flags)
    result = cardgen(*command)
    assert f": {count} cards" in result.stdout and "doubt" not in result.stderr
    cardgen("new", "game", "--from", *command[1:])
    deck = load_deck("game")
    assert (sum(card.copies for card in deck.cards), deck.doubts) == (count, [])


def test_what_is_on_the_cards_at_a_depth(cardgen, listing):
    assert listing("word-lists.json", "--depth", 1)[2]["fields"] == {"title": "Pillow", "text": "bed\nsoft\nhead"}
    card = listing("suit-rank.yaml", "--depth", 3)[6]
    assert (card["type"], card["fields"]["title"], card["fields"]["text"]) == (
        "Bird",
        "J",
        "Name a bird that you dislike.",
    )
    assert "5 levels down" in cardgen("list", "suit-rank.yaml", "--depth", 5, status=1).stderr
    cardgen("list", "suit-rank.yaml", "--depth", "deep", status=2)


@pytest.mark.parametrize(
    "text",
    [
        "animals: [Otter, Heron, Pike]\ntools: [Net, Oar]",
        "Sun: {upright: All goes well today., reversed: Nothing goes well., omen: A bright bird flies.}\n"
        "Moon: {upright: You dream a lot., reversed: You wake too soon., omen: An owl calls twice.}",
    ],
)
def test_a_few_groups_or_fields_raise_no_doubt(text):
    assert codes(write("cards.yaml", text)) == []


def test_stacked_tables_are_refused_and_print_no_header(cardgen):
    result = cardgen("list", "stacked-tables.csv", status=1)
    assert pasted(result)[2:] == ["--header", "1,6"] and "leaves the 2 errors for you" in result.stderr
    assert "3 rows" in cardgen(*pasted(result), status=1).stderr


def test_pictures_beside_the_list_are_found_in_any_case(cardgen, monkeypatch):
    monkeypatch.chdir("art-beside")
    command = pasted(cardgen("build", "data/cards.yml", status=1))
    assert command[2:] == ["--art-folder", "pictures"]
    cardgen(*command)


def test_force_is_named_when_it_is_the_way_on(cardgen):
    write("long.csv", f"Name,Text\nAnt,<b>Run</b>.\nBee,{'Fly far. ' * 400}")
    command = pasted(cardgen("build", "long.csv", "-o", "out", status=1))
    assert command[4:] == ["--markup", "html", "--force"]
    assert "add --force" not in cardgen(*command).stderr and len(slot_texts("out")) == 2
    assert "--force" not in cardgen("build", write("cards.csv", "Name,Qty\nAnt,many"), status=1).stderr


@pytest.mark.parametrize(("name", "slip"), [("no-way-past.yml", "bare-color"), ("slash-comment.yaml", "slash-comment")])
def test_a_plain_slip_in_yaml_can_be_read_as_it_was_meant(cardgen, name, slip):
    command = pasted(cardgen("build", name, "-o", "out", status=1))
    assert slip in command and "--force" not in command
    assert "error" not in cardgen(*command).stderr
    assert slot_texts("out") and not any("QUOTES" in text for _, text in slot_texts("out"))


def test_settling_a_slip_hides_no_other_error(problems):
    write("cards.yaml", "// mine\n- title: Ant\n  text: Run: fast\n")
    assert [each["line"] for each in problems("cards.yaml", "--ignore", "slash-comment")] == [3]


@pytest.mark.parametrize(("last", "printed"), [(":zz-top: now", "Gain zz top now"), (":qqq::qqq:", "Gain [qqq][qqq]")])
def test_names_that_are_no_icons_print_as_words_with_one_paste(cardgen, last, printed):
    rows = [f"Bug {number},Gain :qqq: or :zzz{number}: and :hearts:" for number in range(4)]
    result = cardgen("build", write("cards.csv", "\n".join(["Name,Text", *rows, f"Ant,Gain {last}"])), status=1)
    command = pasted(result)
    assert result.stderr.count("error:") == 1 and "--force" not in command and "hearts" not in " ".join(command)
    cardgen(*command, "-o", "out")
    assert printed in slot_texts("out")[-1][1]


def test_many_texts_that_are_too_long_are_said_once(cardgen):
    rows = [f"Bug {number},{'Fly far. ' * (400 + number * 50)}" for number in range(5)]
    said = cardgen("check", write("cards.csv", "\n".join(["Name,Text", *rows])), status=1).stderr
    assert said.count("doesn't fit") == 1 and "4 more like it" in said


@pytest.mark.parametrize(("header", "asked"), [("No_of_Cards_in_Hand", True), ("Cards in hand", False)])
def test_a_number_of_cards_in_a_hand_may_be_the_quantity(header, asked):
    assert codes(write("cards.csv", f"Name,{header}\nAnt,2\nBee,2\nCat,1\nDog,")) == ["quantity-column"] * asked


def test_a_row_of_groups_tells_like_headers_apart(listing, problems):
    table = "Name,Qty,Wood,Ore,Wood,Ore\nMill,2,1,2,3,4\nMine,1,5,6,7,8"
    mill = listing(write("cards.csv", f",,Gives,,Needs,\n{table}"))[0]
    assert mill["fields"] == {"title": "Mill", "gives_wood": 1, "gives_ore": 2, "needs_wood": 3, "needs_ore": 4}
    for text in (f"My game,,,,,\n{table}", "Red,,Blue,\nName,Qty,Name,Qty\nAnt,1,Bee,2"):
        assert "appears twice" in problems(write("cards.csv", text))[0]["message"]


@pytest.mark.parametrize(("name", "mark"), [("macros.csv", "\\GAP"), ("font-tag.yaml", "<font face")])
def test_another_tool_s_markup(name, mark):
    (doubt,) = load_deck(name).doubts
    assert doubt.code == "foreign-markup" and mark in doubt.message


def test_a_tag_that_works_is_no_doubt():
    assert codes(write("deck.yaml", """markup: html\ncards: [{text: '<font color="red">Hot</font>'}]""")) == []


def test_names_may_be_numbers(cards):
    assert [title for title, _ in cards("numeric-names.csv")][4:7] == [5, "Page", "Dame"]


def test_many_cells_with_one_error_are_said_once(cardgen, problems):
    said = cardgen("check", "error-flood.xlsx", status=1).stderr
    assert said.count("error:") == 1 and "and 29 more" in said and "30 errors" in said
    assert len(problems("error-flood.xlsx")) == 30


def test_one_bad_cell_is_no_reason_to_drop_its_column(problems):
    write("cards.csv", "Name,Power\nAnt,1\nBee,#REF!\nCat,2")
    assert [each["flags"] for each in problems("cards.csv")] == [[]]


def test_many_rows_with_one_doubt_are_said_once(cardgen, doubts):
    write("cards.csv", "Name,Text\nAnt,Run.\n" + "TBD,\n" * 25)
    said = cardgen("list", "cards.csv").stderr
    assert said.count("doubt:") == 1 and "and 24 more" in said and len(doubts("cards.csv")) == 25


BUGS = [["Name", "Qty", "Text"], ["Ant", 1, "Run."], ["Bee", 2, "Fly."]]


@pytest.mark.parametrize(
    ("rows", "harm"),
    [
        ([["Name", "Qty", "Text"], ["Pit", "some", "Fall."]], "stop with an error"),
        ([["Name", "Text"], ["Pit", "Fall."], ["Title", "Rules"], ["Tar", "Stick."]], "print a header"),
        ([["Name", "Text", "Image"], ["Pit", "Fall.", "pit.png"]], "want of a picture"),
    ],
)
def test_a_sheet_that_does_harm_is_left_out_of_the_cure(cardgen, doubts, xlsx, rows, harm):
    xlsx(Bugs=BUGS, Tools=[BUGS[0], ["Net", 1, "Catch."]], Traps=rows)
    result = cardgen("list", "cards.xlsx")
    assert pasted(result)[2:] == doubts("cards.xlsx")[0]["flags"] == ["--sheet", "Bugs", "--sheet", "Tools"]
    assert "leaves out Traps" in result.stderr and harm in result.stderr


def test_a_cure_that_brings_an_error_is_left_out_and_the_others_stay(cardgen, doubts):
    write("cards.csv", "Name,Amount\nAnt,3\nBee,3\n#Pike,2\nCat,3\nDog,2\nEel,lots")
    result = cardgen("list", "cards.csv")
    assert pasted(result)[2:] == ["--comments", "#"] and "not suggested" in result.stderr
    assert [each["flags"] for each in doubts("cards.csv")] == [["--comments", "#"], []]


def test_a_sheet_that_the_cards_look_values_up_in_is_not_suggested(cardgen, xlsx):
    cards = [["Name", "Clan", "Text"], *([f"Bug {n}", "Red" if n % 2 else "Blue", "Run."] for n in range(4))]
    xlsx(Bugs=cards, Clans=[["Name", "Description"], ["Red", "Angry."], ["Blue", "Calm."]])
    said = cardgen("list", "cards.xlsx").stderr
    assert "to look values up in" in said and "paste" not in said


def test_most_of_a_file_unused_is_a_doubt_until_a_choice_is_made(doubts, xlsx):
    xlsx(Bugs=BUGS, Ideas=[[f"Idea {n}", n] for n in range(20)])
    write("a.json", json.dumps({"bugs": [{"name": "Ant"}], "words": [f"word{n}" for n in range(20)]}))
    write("b.csv", "".join(f"Line {n}\n" for n in range(12)) + "Name,Text\nAnt,Run.")
    assert [codes(name) for name in ("cards.xlsx", "a.json", "b.csv")] == [["unused-data"]] * 3
    assert doubts("cards.xlsx", "--sheet", "Bugs") == doubts("b.csv", "--header", 13) == []


def test_a_card_with_nothing_on_it_is_a_doubt_unless_its_template_draws_it():
    assert codes(write("a.yaml", "- {title: Ant}\n- {id: bee, copies: 2}")) == ["empty-card"]
    write("templates/plain.yaml", 'layers: [{text: "{{ card.id }}"}]')
    assert codes(write("deck.yaml", "template: plain\ncards: {file: a.yaml, columns: {}}")) == []


def test_the_note_is_short_once_a_deck_file_has_settled_the_reading(cardgen):
    assert "Columns:" in cardgen("new", "game", "--from", "numeric-names.csv").stderr
    assert len(cardgen("list", "game").stderr.splitlines()) == 1
    assert "Columns:" in cardgen("list", "game", "--column", "cost=Points").stderr


@pytest.mark.parametrize(
    ("text", "line"), [('// mine\n[{"name":"A"}]', 1), ('/* mine */\n[{"name":"A"}]', 1), ('[\n // x\n "A"]', 2)]
)
def test_a_comment_in_json_is_named(problems, text, line):
    (problem,) = problems(write("a.json", text))
    assert problem["line"] == line and "JSON has no comments" in problem["message"]


def test_stats_adds_up_no_picture_s_zoom(cardgen):
    def added(deck):
        return list(json.loads(cardgen("stats", deck, "--json").stdout)["totals"])

    assert added(write("a.csv", "Name,Icon,Zoom,Power\nAnt,ant,1.5,2\nBee,bee,2,3")) == ["power"]
    assert added(write("b.csv", "Name,Zoom\nKart,3\nBus,1")) == ["zoom"]


def test_an_item_count_may_be_the_quantity(doubts):
    write("cards.csv", "label,item-count\nAnt,1\nBee,4\nCat,1")
    assert [each["flags"] for each in doubts("cards.csv")] == [["--column", "copies=item-count"]]


def test_no_cure_for_one_sheet_drops_another_sheet_s_column(cardgen, problems, xlsx):
    xlsx(Bugs=BUGS, Tools=[BUGS[0], ["Net", 1, "Catch."]], Traps=[["Name", "Text", "Text"], ["Pit", "Fall.", "Up."]])
    assert pasted(cardgen("list", "cards.xlsx"))[2:] == ["--sheet", "Bugs", "--sheet", "Tools"]
    assert [each["flags"] for each in problems("cards.xlsx", "--sheet", "all")] == [[]]
    assert [each["flags"] for each in problems("cards.xlsx", "--sheet", "Traps")] == [["--drop", "C"]]


def test_removed_cards_are_named_and_not_suggested(cardgen, xlsx):
    xlsx(Bugs=BUGS, Tools=[BUGS[0], ["Net", 1, "Catch."]], **{"Removed Cards": [BUGS[0], ["Pit", 1, "Fall."]]})
    result = cardgen("list", "cards.xlsx")
    assert pasted(result)[2:] == ["--sheet", "Bugs", "--sheet", "Tools"] and "no longer in the game" in result.stderr


def test_small_numbers_after_names_with_no_header_may_be_quantities(cardgen):
    command = pasted(cardgen("list", write("cards.csv", "ant,1\nbee,3\ncat,1\ndog,2\neel,1"), status=1))
    assert ": 8 cards" in cardgen(*command).stdout


@pytest.mark.parametrize("name", ["numbers-only.csv", "text-unknown-header.csv"])
def test_small_print_under_an_empty_card_is_a_doubt_that_its_cure_settles(doubts, name):
    (doubt,) = doubts(name)
    assert doubt["code"] == "small-print" and doubts(name, *doubt["flags"]) == []


def test_a_title_that_starts_like_a_note_is_a_card(cards):
    write("cards.csv", "Name,Cost,Text\nKnight,1,Ride.\nSquire,2,Walk.\nLegend: Arthur,,Draw two.\nNotes:,,Ask Sam.")
    assert [title for title, _ in cards("cards.csv", "--skip", "notes")] == ["Knight", "Squire", "Legend: Arthur"]


@pytest.mark.parametrize(("template", "wanted"), [("default", ["repeated-column"]), ("picture", [])])
def test_a_repeated_column_is_a_doubt_only_where_it_prints(template, wanted):
    write("cards.csv", "Name,Slug\nBog Frog,bog-frog\nHeron,heron")
    assert codes(write("deck.yaml", f"template: {template}\ncards: cards.csv")) == wanted
