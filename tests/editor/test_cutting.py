"""Editing a game whose cards are cut from pages."""

import re
from pathlib import Path

import pytest
from sheet_files import BIRDS, sheet_pdf, sheet_png
from support import pdf_text, write

from cardgen.core.problems import Mistake
from cardgen.deck.load import load_deck
from cardgen.project.cures import cured


@pytest.fixture
def counts(listing):
    return lambda deck="game": {card["fields"]["title"]: card["copies"] for card in listing(deck)}


@pytest.fixture(params=["game/birds.pdf", "game", "cards: birds.pdf", "cards: [{file: birds.pdf, strike: none}]"])
def birds(request, session):
    Path("game").mkdir()
    sheet_pdf("game/birds.pdf")
    if request.param.startswith("cards"):
        write("game/deck.yaml", f"name: Birds\n{request.param}\n")
        return session("game")
    return session(request.param)


def add(editor, *paths):
    names, folder = [], ""
    for path in paths:
        file = {"name": path, "content": Path(path).read_bytes(), "is_alone": len(paths) == 1}
        copied = editor.act("add-page-file", merge="adding", folder=folder, **file)
        names, folder = [*names, copied["name"]], copied["folder"]
    return editor.act("add-pages", merge="adding", names=names)


def test_a_cut_card_has_its_copies_changed_or_is_deleted_beside_new_ones(birds, counts):
    source = Path("game/birds.pdf").read_bytes()
    birds.set("gull", copies="3")
    birds.set("wren", copies="1")
    birds.on("delete-cards", "tern")
    assert counts() == {"Gull": 3, "Wren": 1, "Lark": 1, "Swan": 1}
    birds.set("gull", copies=None)
    birds.on("delete-cards", "wren", "lark")
    birds.act("add-cards", cards=[{"title": "Heron"}], like=birds.card("gull")["key"])
    assert counts() == {"Gull": 1, "Swan": 1, "Heron": 1}
    with pytest.raises(Mistake, match=r"a finished card, cut from birds\.pdf"):
        birds.set("gull", title="Seagull")
    birds.undo()
    birds.undo()
    assert counts() == {"Gull": 1, "Wren": 1, "Lark": 1, "Swan": 1}
    assert Path("game/birds.pdf").read_bytes() == source


def test_a_new_card_may_be_the_first_edit(birds, counts):
    birds.act("add-cards")
    assert list(counts()) == ["Gull", "Tern", "Wren", "Lark", "Swan", "New card"]


def test_a_page_s_own_grid_and_struck_cells_are_taken_back_whole(birds, counts):
    def cut(**cure):
        birds.act("cut-pages", at=0, name="birds.pdf", cure=cure)

    cut(cut="3x2", cut_size="60x90mm", cut_from="15,20", cut_on={"1": "2x1 60x90mm 15,20 0,0"}, strike="1:1")
    assert counts() == {"Tern": 1}
    cut(cut_on={}, strike="")
    assert sum(counts().values()) == 6
    before = Path("game/deck.yaml").read_text()
    with pytest.raises(Mistake, match="there is no page 7"):
        cut(pages="7")
    assert Path("game/deck.yaml").read_text() == before


def test_copies_last_through_a_nudge_but_never_pass_to_another_card(birds, counts):
    birds.set("wren", copies="5")
    grid = {"cut": "3x2", "cut_size": "60x90mm", "cut_from": "15.1,20"}
    birds.act("cut-pages", at=0, name="birds.pdf", cure=grid)
    assert counts()["Wren"] == 5
    birds.act("cut-pages", at=0, name="birds.pdf", cure=grid | {"cut": "2x2"})
    assert counts() == {"Gull": 1, "Tern": 1, "Wren": 1, "Lark": 1}


def test_a_pdf_s_entry_gives_its_cards_a_type_and_takes_no_key_of_a_table(listing, problems):
    write("game/deck.yaml", "name: Pond\ncards: [{file: birds.pdf, type: bird}]\n")
    sheet_pdf("game/birds.pdf")
    assert {card["type"] for card in listing("game")} == {"bird"}
    write("game/deck.yaml", "name: Pond\ncards: [{file: birds.pdf, sheet: Two}]\n")
    assert "sheet is for tables" in [problem["message"] for problem in problems("game")]


@pytest.mark.parametrize("cards", ["cards: cards.csv", "cards: {file: cards.csv}", "cards: [{title: Eel}]", None])
def test_fronts_and_backs_join_a_game_as_one_list_and_leave_it_in_one_undo(session, counts, cards):
    write("game/cards.csv", "title\nEel\n")
    if cards:
        write("game/deck.yaml", f"name: Pond\n{cards}\n")
    editor = session("game")
    add(editor, sheet_pdf("birds [v2].pdf"), sheet_pdf("backs.PDF", ["Pond"] * 6))
    assert counts() == {"Eel": 1, "Gull": 1, "Tern": 1, "Wren": 2, "Lark": 1, "Swan": 1}
    assert "backs.pdf#" in editor.card("gull")["backName"]
    editor.undo()
    assert counts() == {"Eel": 1}
    assert not list(Path("game").rglob("*.pdf"))


def test_pdfs_of_their_own_join_a_game_as_a_list_each_and_one_with_no_cards_is_named(session, listing):
    write("game/deck.yaml", "name: Pond\ncards: [{title: Eel}]\n")
    editor = session("game")
    fish = sheet_pdf("fish.pdf", ["Gull", "Cod", "Ray", "Gar", "Koi", "Dab"])
    receipt = add(editor, sheet_pdf("birds.pdf", BIRDS, ["Sky"] * 6), fish, sheet_pdf("rules.pdf", []))
    assert receipt["leftOut"] == ["rules.pdf"]
    assert sorted(path.name for path in Path("game").rglob("*.pdf")) == ["birds.pdf", "fish.pdf"]
    editor.act("cut-pages", at=1, name="fish.pdf", cure={"backs": "fold-below"})
    assert "birds.pdf#page=2" in editor.card("tern")["backName"]
    assert "fish.pdf#page=1" in editor.card("cod")["backName"]
    assert sum(card["copies"] for card in listing("game")) == 1 + 6 + 3


def test_one_undo_takes_back_pdfs_of_which_one_was_left_out(session):
    write("game/deck.yaml", deck := "name: Pond\ncards: [{title: Eel}]\n")
    editor = session("game")
    add(editor, sheet_pdf("rules.pdf", []), sheet_pdf("birds.pdf"))
    editor.undo()
    assert Path("game/deck.yaml").read_text() == deck
    assert not list(Path("game").rglob("*.pdf"))


@pytest.mark.parametrize("is_by_cure", [False, True])
def test_one_pdf_of_a_folder_is_cut_without_the_others(session, is_by_cure):
    Path("game").mkdir()
    sheet_pdf("game/birds.pdf", BIRDS, ["Sky"] * 6)
    sheet_pdf("game/fish.pdf", ["Eel", "Cod", "Ray", "Gar", "Koi", "Dab"])
    if is_by_cure:
        deck = load_deck(Path("game"))
        path, content = cured(deck, deck.doubts)
        path.write_bytes(content)
        assert not load_deck(path).doubts
    editor = session("game")
    editor.act("cut-pages", at=1, name="fish.pdf", cure={"backs": "fold-below"})
    assert "birds.pdf#page=2" in editor.card("tern")["backName"]
    assert "fish.pdf#page=1" in editor.card("cod")["backName"]


def test_a_pdf_that_is_dropped_again_is_not_read_twice(birds, counts):
    fish = sheet_pdf("fish.pdf", ["Eel", "Cod", "Ray", "Gar", "Koi", "Dab"])
    assert [add(birds, fish)["list"] for _ in range(2)] == [1, 1]
    assert sum(counts().values()) == 12


def test_a_picture_of_a_sheet_joins_a_game(session, listing):
    write("game/deck.yaml", "name: Pond\ncards: [{title: Eel}]\n")
    editor = session("game")
    add(editor, sheet_png("sheet.png", ["red", "blue", "green", "gold"]))
    editor.act("cut-pages", at=0, name="sheet.png", cure={"cut": "2x2", "cut_on": {}})
    assert len(listing("game")) == 5


def test_drawing_over_cut_cards_keeps_their_size(cardgen):
    write("game/deck.yaml", "name: Birds\ncards: birds.pdf\n")
    write("game/templates/picture.yaml", "extends: picture\nlayers: [{name: stamp, text: Draft}]\n")
    sheet_pdf("game/birds.pdf")
    cardgen("build", "game", "-o", "out")
    assert pdf_text("out/game-cards.pdf")[0].count("Draft") == 6
    assert re.search(r'"width": 60(\.0)?, "height": 90\b', Path("out/manifest.json").read_text())


def test_two_sets_of_backs_in_a_pdf_are_no_warning(cardgen):
    sheet_pdf("birds.pdf", BIRDS, ["Sea", "Sea", "Sea", "Wood", "Wood", "Wood"])
    result = cardgen("check", "birds.pdf", "--backs", "alternate")
    assert "6 cards" in result.stdout
    assert "not backed like" not in result.stderr


def test_a_damaged_pdf_is_refused(session):
    write("game/deck.yaml", deck := "name: Pond\ncards: [{title: Eel}]\n")
    write("torn.pdf", "%PDF-1.4 and no more")
    with pytest.raises(Mistake, match=r"torn\.pdf"):
        add(session("game"), "torn.pdf")
    assert Path("game/deck.yaml").read_text() == deck


def test_a_bare_pdf_that_is_too_large_is_cured_by_a_flag_or_in_a_deck(cardgen):
    said = cardgen("build", sheet_pdf("birds.pdf"), "--size", "300x450mm", status=1).stderr
    assert "cardgen new NAME --from FILE" in said
    assert "smaller with --size" in said
