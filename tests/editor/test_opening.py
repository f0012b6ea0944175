"""A list or a folder of pictures that gains a deck file, and is opened again."""

from pathlib import Path

import pytest
from PIL import Image
from support import write

from cardgen.core.problems import Mistake
from cardgen.deck.options import NO_OPTIONS, DeckOptions
from cardgen.editor.opening import opening
from cardgen.editor.start import Start

ITEMS = "Name,Text\nRope,Long\nLamp,Bright\n"


def name_it(game):
    return game.act("set-key", path=["name"], value="Loot", was="")


def test_each_list_opens_the_deck_file_that_was_made_for_it(session):
    for name in ("items", "spells", "other"):
        write(f"pl/{name}.csv", ITEMS)
    for name, file in (("items", "deck.yaml"), ("spells", "spells.deck.yaml")):
        game = session(f"pl/{name}.csv")
        name_it(game)
        opened = opening(f"pl/{name}.csv", DeckOptions(size="mini"))
        assert (opened.path, opened.options) == (Path("pl", file), NO_OPTIONS)
        assert f"reads {name}.csv" in opened.note and "flags" in opened.note
    assert opening("pl/other.csv", NO_OPTIONS) == (Path("pl/other.csv"), NO_OPTIONS, "")
    offered = Start(Path(), is_own=False).offers(game.live)["own"]
    assert [Path(each["name"]) for each in offered] == [Path("pl"), Path("pl/spells.deck.yaml")]
    Path("pl/deck.yaml").write_text(Path("pl/deck.yaml").read_text().replace("name: Loot", "name: [Loot"))
    assert opening("pl/items.csv", NO_OPTIONS).path == Path("pl/deck.yaml")


def test_a_list_in_downloads_keeps_its_name_and_its_last_print(session, folder, monkeypatch):
    monkeypatch.setattr("platformdirs.user_downloads_path", lambda: Path("Downloads").absolute())
    game = session(write("Downloads/items.csv", ITEMS))
    game.act("build", chosen={})
    name_it(game)
    write("Downloads/items.csv", ITEMS.replace("Long", "Short"))
    made = game.act("build", chosen={"changed": True})["made"]
    assert made["key"] == "items" and made["files"][0]["name"] == "items-changed.pdf"
    assert opening("Downloads/items.csv", NO_OPTIONS).path == Path("Downloads/items.yaml")
    assert not Path("Downloads/deck.yaml").exists()


def test_a_base_deck_is_opened_as_itself(folder):
    write("base.yaml", "cards: [{title: Rope}]\n")
    write("deck.yaml", "extends: base.yaml\n")
    assert opening("base.yaml", NO_OPTIONS).path == Path("base.yaml")


@pytest.mark.parametrize("deck", ["", "cards: cards.xlsx\n"])
def test_a_workbook_opens_the_deck_that_reads_its_csv(session, xlsx, deck):
    xlsx(Birds=[["Name", "Qty"], ["Gull", 2]])
    if deck:
        write("deck.yaml", deck)
    game = session("deck.yaml" if deck else "cards.xlsx")
    game.act("make-csv", key=game.card("gull")["key"])
    assert deck or Path("deck.yaml").read_text().startswith("# The cards are in cards.csv. Edit them there")
    note = "Opened deck.yaml, since the cards of cards.xlsx are now in cards.csv."
    assert opening("cards.xlsx", NO_OPTIONS) == (Path("deck.yaml"), NO_OPTIONS, note)


def test_listing_a_folder_s_pictures_says_how_a_new_one_becomes_a_card(session, listing):
    Path("pics").mkdir()
    Image.new("RGB", (63, 88)).save("pics/imp.png")
    game = session("pics")
    assert "Add a card, and choose its picture" in game.set("imp", copies="2")["notice"]
    assert "is no card until it is listed" in Path("pics/deck.yaml").read_text()
    assert "notice" not in game.set("imp", copies="3")
    Image.new("RGB", (63, 88)).save("pics/fairy.png")
    game.act("add-cards")
    game.set("new-card", art="fairy.png")
    assert [card["fields"]["art"] for card in listing("pics")] == ["imp.png", "fairy.png"]


def test_what_came_with_the_deck_file_is_no_clash_but_an_edit_is(session):
    write("items.csv", ITEMS)
    game = session("items.csv")
    name_it(game)
    game.act("set-key", path=["size"], value="tarot", was="")
    assert "size: tarot" in Path("deck.yaml").read_text()
    for key in ("name", "size"):
        with pytest.raises(Mistake, match="changed elsewhere"):
            game.act("set-key", path=[key], value="mini", was="")
