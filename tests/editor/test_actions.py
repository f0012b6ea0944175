"""What each action does to the files."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image
from support import is_of_deck, write

from cardgen.core.problems import Mistake

QUESTS = """
    # Tiny Quests
    name: Tiny Quests
    rulebook: rules.md
    template: plain
    _shared: &cheap {cost: 1}
    types:
      quest:
        fields:
          points: {type: integer, min: 2, required: true}
          needs: {type: list, of: tool}
        defaults: {art: castle}
        cards:
          - title: Lost Goat   # the first
            points: 3
            needs: [rope, Old Lamp]
      tool:
        cards:
          - Rope
          - {<<: *cheap, title: Old Lamp}
          - {for: {cost: 1..2}, title: Coin}
    checks:
      - {rule: One goat, count: lost-goat, is: 1}
      - {rule: Points, sum: card.points, over: quest, at_least: 3}
    """
RULES = (
    '# Quests\r\n\r\nA quest has points.\r\n\r\n{{ count("quest") }} worth {{ card_named("lost-goat").points }}.\r\n'
)
TABLE = 'Name;Qty;Hit Points;Description\r\nGull;2;3;"Steal\r\na fish."\r\nCrab;1;4;Pinch\r\n'


@pytest.fixture
def quests(session):
    write("game/deck.yaml", QUESTS)
    write("game/templates/plain.yaml", 'layers: [{text: "{{ card.title }} {{ card.cost }}", inset: 8}]\n')
    Path("game/rules.md").write_bytes(RULES.encode())
    return session("game")


@pytest.fixture
def table(session):
    Path("cards.csv").write_bytes(TABLE.encode("utf-8-sig"))
    return session("cards.csv")


def text(path="game/deck.yaml"):
    return Path(path).read_bytes().decode("utf-8-sig")


def files(folder="."):
    return {path: path.read_bytes() for path in Path(folder).rglob("*") if is_of_deck(path)}


@pytest.mark.parametrize("typed", ["no", "007", "a: b", "#1", "=1+1", "two\nlines", '"Quoted"', "*star", "- x", "é’"])
def test_what_is_typed_reads_back(quests, table, listing, typed):
    quests.set("lost-goat", text=typed)
    table.set("crab", text=typed)
    assert listing("game")[0]["fields"]["text"] == listing("cards.csv")[1]["fields"]["text"] == typed
    assert ";=" not in text("cards.csv") and '"=' not in text("cards.csv")


def test_an_edit_changes_only_its_own_bytes(quests, table):
    before = text()
    quests.set("lost-goat", points="5", needs=["rope"])
    assert text() == before.replace("points: 3", "points: 5").replace("[rope, Old Lamp]", "[rope]")
    table.set("crab", hit_points="9")
    assert Path("cards.csv").read_bytes() == TABLE.replace(";4;", ";9;").encode("utf-8-sig")
    table.set("gull", zoom="2")
    assert text("cards.csv").startswith("Name;Qty;Hit Points;Description;Zoom\r\n")


def test_inherited_values_say_where_they_come_from(quests):
    assert quests.card("lost-goat")["inherited"] == {"art": "the default of quest"}
    assert quests.card("old-lamp")["inherited"] == {"cost": "shared, from line 5"}
    coin = quests.card("coin-2")
    assert coin["inherited"] == {"cost": "from the series"} and coin["values"]["for"] == {"cost": "1..2"}
    with pytest.raises(Mistake, match="set by its series"):
        quests.set("coin-2", cost="7")
    before = text()
    quests.set("lost-goat", art="goat")
    assert quests.card("lost-goat")["inherited"] == {} and "defaults: {art: castle}" in text()
    quests.set("lost-goat", art=None)
    assert text() == before
    quests.set("coin-1", **{"for": {"cost": "1..3"}})
    assert quests.card("coin-3")["values"]["title"] == "Coin"


def test_renaming_a_card_keeps_references_whole_at_every_keystroke(quests, cardgen):
    before, key = files(), quests.card("rope")["key"]
    for title in ["", "Old", "Old Lamp", "Old Lamp Cord", "tool", "Cord"]:
        quests.act("set-values", merge="typing", edits=[{"key": key, "field": "title", "value": title}])
        needs = quests.live.project.deck.cards[0].fields["needs"]
        assert needs == quests.live.project.deck.cards[1:3], title
    assert quests.card("cord")["key"] == key and "needs: [cord, " in text()
    assert quests.undo() == "editing the title of Rope" and files() == before
    quests.set("old-lamp", title="Torch")
    assert "needs: [rope, Torch]" in text()
    cardgen("check", "game")


def test_a_card_that_a_check_names_keeps_its_id_until_that_is_edited(quests, cardgen):
    quests.set("lost-goat", title="Found Goat")
    assert quests.card("lost-goat")["title"] == "Found Goat"
    quests.set("lost-goat", id="goat")
    assert "count: goat," in text() and text("game/rules.md") == RULES.replace("lost-goat", "goat")
    cardgen("check", "game")


def test_references_in_a_table_follow_too(session, cardgen):
    write("cards.csv", 'Name,Type,Needs\nRope,tool,\nLamp,tool,\nWell,quest,"Rope, lamp"\n')
    write("deck.yaml", "cards: cards.csv\ntypes: {tool: {}}\nfields: {needs: {type: list, of: tool}}\n")
    game = session("deck.yaml")
    game.set("rope", title="Long Cord")
    game.set("lamp", title="Torch")
    assert text("cards.csv").endswith('Well,quest,"Long Cord, torch"\n')
    cardgen("check", "deck.yaml")


def test_deleting_says_what_refers_to_the_card(quests, listing):
    assert quests.on("uses-of-cards", "rope")["uses"] == ["Lost Goat, in its needs"]
    assert quests.on("uses-of-cards", "lost-goat")["uses"] == ["The check “One goat”", "The rule sheet, rules.md"]
    assert quests.on("uses-of-cards", "coin-1")["count"] == 2
    quests.on("delete-cards", "coin-1")
    assert [card["id"] for card in listing("game")] == ["lost-goat", "rope", "old-lamp"]


def test_adding_duplicating_and_moving_cards(quests, table, listing):
    (key,) = quests.act("add-cards", type="quest")["keys"]
    assert quests.card("new-card")["key"] == key and quests.card("new-card")["values"]["points"] == "2"
    quests.on("duplicate-cards", "rope", "lost-goat")
    quests.set("rope-copy", type="quest")
    assert [(card["id"], card["type"]) for card in listing("game")][:5] == [
        *[(id, "quest") for id in ("lost-goat", "lost-goat-copy", "new-card", "rope-copy")],
        ("rope", "tool"),
    ]
    table.on("duplicate-cards", "gull")
    table.act("add-cards", cards=[{"title": "Eel", "copies": "4"}, {"title": "Ray", "type": "fish"}])
    table.on("delete-cards", "gull", "crab")
    found = [(card["id"], card["copies"], card["type"]) for card in listing("cards.csv")]
    assert found == [("gull-copy", 2, "card"), ("eel", 4, "card"), ("ray", 1, "fish")]


def test_fields_and_types_are_renamed_wherever_they_are_used(quests, cardgen, listing):
    before = text()
    quests.act("rename-field", name="points", label="Glory")
    quests.act("rename-field", name="cost", label="Gold price")
    quests.act("rename-type", name="tool", to="gear")
    quests.act("rename-type", name="quest", to="errand")
    renames = {"points": "glory", "cost": "gold_price", "tool": "gear", "quest": "errand"}
    for old, new in renames.items():
        before = before.replace(old, new)
    assert text() == before and "card.gold_price" in text("game/templates/plain.yaml")
    assert text("game/rules.md") == RULES.replace('"quest"', '"errand"').replace(".points", ".glory")
    cardgen("check", "game")
    assert quests.act("uses-of-field", name="glory")["uses"] == ["The check “Points”", "The rule sheet, rules.md"]
    assert "The field needs of errand" in quests.act("uses-of-type", name="gear")["uses"]
    quests.act("delete-field", name="needs")
    quests.act("delete-type", name="gear")
    assert [card["fields"] for card in listing("game")] == [{"title": "Lost Goat", "glory": 3, "art": "castle"}]


def test_a_bare_table_gains_a_deck_file_when_it_needs_one_and_undo_takes_it_away(table, listing):
    before = files()
    table.act("rename-field", name="hit_points", label="Life")
    table.act("add-field", label="Rare", declaration={"type": "boolean"})
    table.act("add-type", name="fish")
    table.act("add-cards", type="fish")
    table.set("new-card", rare="yes", life="1")
    table.act("rename-type", name="card", to="bird")
    table.act("add-check", check={"rule": "Birds", "count": "bird", "is": "3"})
    table.act("add-rules")
    assert [(card["type"], card["fields"]["life"]) for card in listing("deck.yaml")] == [
        ("bird", 3),
        ("bird", 4),
        ("fish", 1),
    ]
    after = files()
    while table.undo():
        pass
    assert files() == before and table.live.path.name == "cards.csv"
    while table.redo():
        pass
    assert files() == after and table.live.path.name == "deck.yaml"


def test_a_list_from_another_program_keeps_its_own_keys(session):
    write("list.json", '[\n  {"Name": "Gull", "Qty": 2},\n  {"Name": "Crab"}\n]\n')
    game = session("list.json")
    game.set("crab", title="Hermit", copies="3")
    assert text("list.json") == '[\n  {"Name": "Gull", "Qty": 2},\n  {"Name": "Hermit", "Qty": 3}\n]\n'


def test_a_change_made_elsewhere_is_never_overwritten(quests):
    seen = quests.card("lost-goat")
    write("game/deck.yaml", text().replace("points: 3", "points: 8").replace("# Tiny", "# Small\n#"))
    with pytest.raises(Mistake, match="changed elsewhere"):
        quests.act("set-values", edits=[{"key": seen["key"], "field": "points", "value": "4", "was": "3"}])
    quests.act("set-values", edits=[{"key": seen["key"], "field": "text", "value": "Hers.", "was": None}])
    assert all(words in text() for words in ("points: 8", "# Small", "Hers."))
    with pytest.raises(Mistake, match="changed elsewhere"):
        quests.act("set-rules", file="rules.md", text="Mine", was="# An older text")


def test_undo_keeps_another_tab_s_edit_or_else_refuses(quests):
    before = text()
    quests.set("lost-goat", tab="one", points="4")
    quests.set("old-lamp", tab="two", cost="9")
    quests.undo("one")
    assert text() == before.replace("Old Lamp}", "Old Lamp, cost: 9}")
    quests.set("old-lamp", tab="one", cost="10")
    with pytest.raises(Mistake, match="changed elsewhere"):
        quests.undo("two")
    assert "cost: 10" in text()


def test_a_save_that_fails_changes_no_file(quests):
    before = files()
    os.chmod("game/rules.md", 0o444)
    with pytest.raises(Mistake, match=r"rules\.md can't be saved: it is read-only"):
        quests.act("rename-field", name="points", label="Glory")
    assert files() == before and quests.undo() == ""


def picture(color="red"):
    Image.new("RGB", (900, 600), color).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


@pytest.mark.skipif(os.name == "nt", reason="links need a privilege")
def test_it_writes_only_inside_the_deck_s_folder(session):
    write("elsewhere/cards.yaml", "- title: Far\n")
    write("game/deck.yaml", "cards: [../elsewhere/cards.yaml, near.yaml]\n")
    write("game/near.yaml", "- title: Near\n")
    os.symlink("../elsewhere", "game/art")
    os.symlink("../elsewhere", "game/output")
    game, before = session("game"), files("elsewhere")
    for refused in (
        lambda: game.set("far", text="Mine"),
        lambda: game.act("add-picture", name="a.png", content=picture()),
        lambda: game.act("build", chosen={}),
    ):
        with pytest.raises(Mistake, match="outside the deck's folder"):
            refused()
    assert files("elsewhere") == before


def test_a_picture_is_copied_in_under_a_safe_name_and_replaces_no_other(quests):
    key = quests.card("rope")["key"]
    names = [
        quests.act("add-picture", name="../../.up/My: knot.PNG", content=picture(color), key=key)["name"]
        for color in ("red", "red", "blue")
    ]
    assert names == ["art/My- knot.png", "art/My- knot.png", "art/My- knot-2.png"]
    assert quests.card("rope")["values"]["art"] == names[2]
    quests.undo()
    assert os.listdir("game/art") == ["My- knot.png"]
    with pytest.raises(Mistake, match="not a picture"):
        quests.act("add-picture", name="notes.png", content=b"Words")


def test_a_workbook_is_read_only_until_it_is_made_a_csv(session, xlsx, listing):
    xlsx(Birds=[["Name", "Qty", "Text"], ["Gull", 2, "Flies, high"]], Fish=[["Name", "Qty"], ["Eel", 3]])
    write("deck.yaml", "cards: {file: cards.xlsx, sheet: all}\n")
    game, cards, book = session("deck.yaml"), listing("deck.yaml"), Path("cards.xlsx").read_bytes()
    assert "workbook" in game.card("gull")["readOnly"]
    with pytest.raises(Mistake, match="make a CSV"):
        game.set("gull", text="Dives")
    game.act("make-csv", key=game.card("gull")["key"])
    assert listing("deck.yaml") == cards
    game.set("gull", text="Dives")
    assert 'Gull,2,"Dives"' in text("Birds.csv") and Path("cards.xlsx").read_bytes() == book


def test_a_doubt_s_cure_goes_into_the_deck_file(session, xlsx, listing):
    xlsx(Birds=[["Name", "Qty"], ["Gull", 2]], Fish=[["Name", "Qty"], ["Eel", 3]])
    game = session("cards.xlsx")
    game.live.finish()
    game.act("cure", key=game.live.state["doubts"][0]["key"])
    assert [card["id"] for card in listing("deck.yaml")] == ["gull", "eel"]


def test_a_bundled_game_is_copied_before_it_is_edited(session, listing):
    game = session("believe")
    bundled, first = files(game.live.path.parent), game.live.state["cards"][0]
    home = game.live.path.parent
    assert "copy" in game.set(first["id"], copies="9")["notice"]
    assert listing("./believe")[0]["copies"] == 9 and files(home) == bundled


def test_the_rule_sheet_keeps_its_line_ends(quests):
    typed = RULES.replace("\r\n", "\n")
    quests.act("set-rules", file="rules.md", text=typed.replace("points.", "points.\nAnd needs."), was=typed)
    assert text("game/rules.md") == RULES.replace("points.", "points.\r\nAnd needs.")


def test_translations_are_fields_beside_the_card_s_own_words(session, listing):
    write("cards.csv", "Name,Text,Text (de)\nAsh,Tall.,Hoch.\n")
    write("deck.yaml", "languages: [en, de]\ncards: cards.csv\n")
    game = session("deck.yaml")
    assert game.card("ash")["values"]["text_de"] == "Hoch."
    assert "Name (de)" in [field["label"] for field in game.live.state["types"][0]["fields"]]
    game.set("ash", title_de="Esche", text_de="Sehr hoch.")
    assert listing("deck.yaml", "--language", "de")[0]["fields"] == {"title": "Esche", "text": "Sehr hoch."}


def test_a_variant_holds_its_own_changes_to_the_base_s_cards(session, listing):
    write("base/deck.yaml", "types: {tree: {cards: [{title: Ash, text: Tall.}, Oak]}}\n")
    write("more/deck.yaml", "extends: ../base/deck.yaml\n")
    game, base = session("more"), files("base")
    assert game.card("ash")["inherited"]["text"] == "from the base deck"
    game.set("ash", text="Taller.")
    game.set("ash", text="Tallest.")
    game.on("delete-cards", "oak")
    game.act("add-cards", type="tree")
    found = [(card["id"], card["type"], card["fields"].get("text")) for card in listing("more")]
    assert found == [("ash", "tree", "Tallest."), ("new-card", "tree", None)] and files("base") == base


def test_a_folder_of_pictures_has_its_cards_written_down_at_the_first_edit(session, listing):
    os.mkdir("faces")
    Path("faces/ash.png").write_bytes(picture())
    game = session("faces")
    game.set("ash", copies="3")
    assert listing("faces")[0]["copies"] == 3
    game.undo()
    assert sorted(os.listdir("faces")) == [".cardgen", "ash.png"]


@pytest.mark.parametrize(
    ("name", "content", "deck"),
    [
        ("cards.csv", "Name\nAsh\n", None),
        ("cards.csv", "Name\nAsh\n", "cards: {file: cards.csv}"),
        ("cards.yaml", "- title: Ash\n", "types: {tree: {cards: cards.yaml}}"),
    ],
)
def test_a_list_can_be_emptied_and_filled_again(session, listing, name, content, deck):
    write(name, content)
    target = write("deck.yaml", deck) if deck else name
    game = session(target)
    game.on("delete-cards", "ash")
    game.act("add-cards")
    assert [card["id"] for card in listing(target)] == ["new-card"] and "New card" in text(name)


def test_clearing_a_row_s_last_cell_does_not_lose_the_card(session):
    write("cards.csv", "Name\nAsh\nOak\n")
    with pytest.raises(Mistake, match="an empty row is no card"):
        session("cards.csv").set("ash", title="")


def test_the_edited_card_is_drawn_at_once_though_many_depend_on_it(session):
    write("deck.yaml", "same_size: [text]\ncards:\n" + "".join(f"- {{title: C{n}, text: Go.}}\n" for n in range(20)))
    game = session("deck.yaml")
    game.live.finish()
    before = game.card("c19")["front"]
    game.set("c19", text="Stop.")
    assert game.card("c19")["front"] != before


SWAMP = """
    name: Swamp
    template: creature
    cards:
      - {title: Grey Wolf, art: wolf-howl, cost: 3, attack: 3, text: A wolf alone.}
      - {title: Frog, art: frog, cost: 1, attack: 1}
    """


def test_a_field_that_a_bundled_look_reads_is_renamed_without_changing_the_cards(session):
    write("game/deck.yaml", SWAMP + "fields: {cost: integer}\n")
    swamp = session("game")
    before = swamp.card("grey-wolf")
    for name, label in (("title", "Beast"), ("cost", "Gold"), ("text", "Ability"), ("art", "Portrait")):
        swamp.act("rename-field", name=name, label=label)
    after = swamp.card("grey-wolf")
    assert (after["values"], after["front"]) == (before["values"], before["front"])
    labels = [field["label"] for field in swamp.live.state["types"][0]["fields"]]
    assert labels == ["Beast", "Portrait", "Gold", "Attack", "Ability"]
