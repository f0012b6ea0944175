"""Edits that would change how a file is read. Each does what it says and no more, or is refused with a way on."""

import shutil
from pathlib import Path

import pytest
from PIL import Image
from support import write

from cardgen.core import bundled
from cardgen.core.problems import Mistake


@pytest.fixture
def sample(session):
    def open_sample(name):
        folder = name.partition("/")[0]
        shutil.copytree(Path(__file__).with_name("samples") / folder, folder)
        return session(name)

    return open_sample


@pytest.fixture
def cards(listing):
    def of(target, *flags):
        return [card["fields"] | {"copies": card["copies"]} for card in listing(target, *flags)]

    return of


def text(path):
    return Path(path).read_text("utf-8")


def typing(game, card, field, texts):
    key = game.card(card)["key"]
    for typed in texts:
        game.act("set-values", merge="one run", edits=[{"key": key, "field": field, "value": typed}])


def test_each_of_two_tables_in_a_file_keeps_its_own_columns_and_header(sample, cards):
    game = sample("two-tables/deck.yaml")
    game.set("bolt", cost="9")
    assert "Bolt,Zap it.,9" in text("two-tables/c.csv")
    game.on("delete-cards", "gull")
    game.on("duplicate-cards", "crab")
    game.act("add-cards", like=game.card("crab")["key"])
    game.act("delete-field", name="cost")
    assert [(card["title"], card.get("text")) for card in cards("two-tables")] == [
        *[("Crab", "Pinch."), ("Crab copy", "Pinch."), ("New card", None)],
        *[("Bolt", "Zap it."), ("Heal", "Mend it.")],
    ]
    assert "Cost" not in text("two-tables/c.csv")


def test_a_list_of_columns_is_edited_where_each_value_stands(sample):
    game = sample("list-shapes/cols.json")
    game.set("crab", text="Nip.")
    game.on("delete-cards", "gull")
    assert text("list-shapes/cols.json") == '{"Name": ["Crab"], "Text": ["Nip."]}\n'


def test_a_card_with_two_sides_and_one_under_its_title(sample, session):
    sample("list-shapes/sides.yaml").set("otter", text="Dive.")
    assert text("list-shapes/sides.yaml") == "- {Qty: 2, front: {Name: Otter, Text: Dive.}, back: {Name: Pup}}\n"
    session("list-shapes/titles.yaml").set("otter", title="Seal", copies="3")
    assert text("list-shapes/titles.yaml") == "Seal: {Qty: 3}\nPike: {Qty: 1}\n"


def test_a_shape_that_cannot_take_an_edit_can_be_made_a_plain_list(sample, cards):
    game, before = sample("list-shapes/cols.json"), cards("list-shapes/cols.json")
    with pytest.raises(Mistake, match="shape") as refusal:
        game.set("gull", flavor="Loud.")
    assert refusal.value.code == "list-shape"
    game.act("make-plain-lists")
    game.set("gull", flavor="Loud.")
    assert cards("list-shapes/deck.yaml") == [before[0] | {"flavor": "Loud."}, before[1]]


def test_a_new_header_gets_no_role_that_the_old_one_lacked(sample, cards):
    sample("csv-edit-rereads/deck.yaml").act("rename-field", name="power", label="Count")
    assert cards("csv-edit-rereads/deck.yaml") == [
        {"title": "Gull", "count": 3, "copies": 1},
        {"title": "Crab", "count": 4, "copies": 1},
    ]


def test_a_column_that_is_left_out_by_its_letter_stays_left_out(sample, cards):
    game = sample("csv-edit-rereads/drop.yaml")
    game.act("delete-field", name="power")
    game.set("gull", flavor="Loud.")
    assert cards("csv-edit-rereads/drop.yaml")[0] == {
        "title": "Gull",
        "text": "Fly.",
        "cost": 5,
        "flavor": "Loud.",
        "copies": 1,
    }


def test_a_title_that_would_make_its_row_a_comment_is_refused(sample):
    game = sample("csv-edit-rereads/hash.yaml")
    with pytest.raises(Mistake, match=r'take "#1 Fan" out of the deck \(Left out: 1 row starting with #\)'):
        game.set("gull", title="#1 Fan")
    assert "Gull" in text("csv-edit-rereads/c.csv")


def test_a_variant_never_writes_to_its_base(sample):
    game, base = sample("variant-edits-base/v.yaml"), text("variant-edits-base/deck.yaml")
    with pytest.raises(Mistake, match="deck that this one extends"):
        game.act("delete-field", name="power")
    game.act("rename-field", name="power", label="Might")
    assert game.live.project.deck.labels["power"] == "Might" and text("variant-edits-base/deck.yaml") == base


def test_a_card_that_a_variant_changes_is_one_card(sample, cards):
    game, heron = sample("variant-cards/v.yaml"), {"title": "Heron", "text": "Eat.", "power": 2, "copies": 2}
    game.on("duplicate-cards", "heron")
    game.set("heron", title="Egret")
    assert cards("variant-cards/v.yaml") == [heron | {"title": "Egret"}, heron | {"title": "Heron copy"}]
    game.on("delete-cards", "heron")
    assert cards("variant-cards/v.yaml") == [heron | {"title": "Heron copy"}]


def test_each_card_of_a_base_s_series_takes_its_own_value(sample, cards):
    game = sample("variant-cards/w.yaml")
    game.act("set-values", edits=[{"key": key, "field": "power", "value": str(key + 4)} for key in game.live.cards])
    assert [card["power"] for card in cards("variant-cards/w.yaml")] == [5, 6, 7]


def test_a_renamed_type_keeps_its_colour_and_a_word_like_it_stays_a_word(sample, cardgen):
    sample("rename-misses/y.yaml").act("rename-type", name="beast", to="monster")
    assert "colors: {monster: green}" in text("rename-misses/y.yaml")
    assert "No spell hits beasts" in cardgen("check", "rename-misses/y.yaml", status=1).output


def test_translations_follow_a_renamed_field_and_a_retitled_card(sample, session, cards):
    sample("rename-misses/f.yaml").act("rename-field", name="motto", label="Slogan")
    assert cards("rename-misses/f.yaml", "--language", "de")[0]["slogan"] == "Spring drauf."
    game = session("rename-misses/t.yaml")
    assert game.card("frog")["values"]["title_de"] == "Frosch"
    game.set("frog", title="Toad")
    game.set("frog", id="toad", title_de="Kröte")
    assert text("rename-misses/de.yaml") == "cards: {toad: {title: Kröte}}\n"
    assert cards("rename-misses/t.yaml", "--language", "de") == [{"title": "Kröte", "copies": 1}]


@pytest.mark.parametrize("title", ["Toe Print", "Hoax Detector", "All Fours", "Hoax"])
def test_a_half_typed_title_leaves_nothing_behind(session, cardgen, title):
    shutil.copytree(bundled.DECKS / "bigfoot", "game")
    game, before = session("game"), text("game/evidence.yaml")
    typing(game, "footprint", "title", [title[:length] for length in range(len(title) + 1)])
    cardgen("check", "game")
    new_lines = set(text("game/evidence.yaml").splitlines()) - set(before.splitlines())
    assert any("id:" in line for line in new_lines) == (title == "Hoax")
    assert all(text(f"game/{name}") == text(bundled.DECKS / "bigfoot" / name) for name in ("rules.md", "deck.yaml"))


def test_a_number_that_is_cleared_and_typed_again_has_no_quotes(session):
    write("deck.yaml", "cards:\n  - {title: Gull, points: 2}\n")
    game = session("deck.yaml")
    game.set("gull", points="")
    game.set("gull", points="3")
    assert text("deck.yaml") == "cards:\n  - {title: Gull, points: 3}\n"


def test_a_slip_makes_no_type_and_a_move_keeps_the_card_s_comment(session, listing):
    write(
        "deck.yaml",
        """
        types:
          bird:
            cards:
              - Tern
              # Seen at the pier.
              - title: Gull  # too strong?
          fish:
            cards:
              - Eel
        """,
    )
    game = session("deck.yaml")
    with pytest.raises(Mistake, match='no type "5"'):
        game.set("gull", type="5")
    game.set("gull", type="Fish")
    assert text("deck.yaml").endswith("- Eel\n      # Seen at the pier.\n      # too strong?\n      - title: Gull\n")
    assert text("deck.yaml").count("pier") == 1
    assert [card["type"] for card in listing("deck.yaml")] == ["bird", "fish", "fish"]


def test_a_card_that_shares_a_value_through_an_alias_keeps_it(session, cards):
    write("deck.yaml", "cards:\n  - {title: Gull, text: &same Fly.}\n  - {title: Tern, text: *same}\n")
    session("deck.yaml").set("gull", text="Dive.")
    assert [card["text"] for card in cards("deck.yaml")] == ["Dive.", "Fly."]


def paste(game, field, values):
    cards = game.live.state["cards"]
    edits = [{"key": card["key"], "field": field, "value": value} for card, value in zip(cards, values, strict=False)]
    game.act("set-values", edits=edits)


@pytest.mark.parametrize(("field", "values"), [("text", ["A", "B"]), ("text", ["", "B"]), ("copies", ["2", "3"])])
def test_the_cards_of_a_series_cannot_be_given_different_values(session, listing, field, values):
    write("deck.yaml", "cards:\n  - {title: Coin, for: {cost: 1..3}}\n")
    game, before = session("deck.yaml"), text("deck.yaml")
    with pytest.raises(Mistake, match=f"one series of 3, which share their {field}"):
        paste(game, field, values)
    assert text("deck.yaml") == before
    paste(game, field, [values[1]] * 2)
    assert [card["values"][field] for card in game.live.state["cards"]] == [values[1]] * 3


@pytest.mark.parametrize(
    "entries",
    [
        "[{title: Gull, text: &same Fly.}, {title: Tern, text: *same}]",
        "[&gull {title: Gull, text: Fly.}, {<<: *gull, title: Tern}]",
    ],
)
def test_cards_that_share_an_anchor_each_get_their_own_value(session, cards, entries):
    write("deck.yaml", f"cards: {entries}\n")
    paste(session("deck.yaml"), "text", ["Dive.", "Soar."])
    assert [card["text"] for card in cards("deck.yaml")] == ["Dive.", "Soar."]


def test_a_card_retitled_in_its_place_by_another_program_is_a_clash(session):
    shutil.copytree(bundled.DECKS / "believe", "game")
    game = session("game")
    card = game.card("a-guilty-conscience")
    Path("game/prompts.yaml").write_text(text("game/prompts.yaml").replace("A guilty conscience", "Theirs"), "utf-8")
    mine = {"key": card["key"], "field": "title", "value": "Mine", "was": "A guilty conscience"}
    with pytest.raises(Mistake, match="the title of Theirs was changed elsewhere"):
        game.act("set-values", edits=[mine])


def test_an_edit_misses_a_card_that_another_program_has_replaced(session):
    write("cards.csv", "Name,Cost\nGull,1\nCrab,1\n")
    game = session("cards.csv")
    key = game.card("gull")["key"]
    write("cards.csv", "Name,Cost\nShark,1\nCrab,1\n")
    with pytest.raises(Mistake, match="no longer in the deck"):
        game.act("set-values", edits=[{"key": key, "field": "cost", "value": "2", "was": "1"}])


def test_a_card_keeps_its_key_when_another_program_retitles_and_moves_it(session):
    write("cards.csv", "Name,Text\nGull,Steal a fish.\nCrab,Pinch a toe.\n")
    game = session("cards.csv")
    key = game.card("gull")["key"]
    write("cards.csv", "Name,Text\nCrab,Pinch a toe.\nSeagull,Steal a fish.\n")
    assert game.card("seagull")["key"] == key


def test_undo_takes_back_the_step_that_it_names_between_lines_changed_elsewhere(session):
    write("cards.csv", "Name,Cost\nGull,1\nCrab,1\nEel,1\nRay,1\n")
    game = session("cards.csv")
    step = game.set("crab", cost="2")["step"]
    game.set("ray", cost="5")
    write("cards.csv", text("cards.csv").replace("Gull,1", "Gull,7").replace("Eel,1", "Eel,8"))
    game.editor.go("", back=True, step_id=step)
    assert text("cards.csv") == "Name,Cost\nGull,7\nCrab,1\nEel,8\nRay,5\n"


@pytest.mark.parametrize(
    ("file", "right", "wrong"),
    [("deck.yaml", "types:", "typse:"), ("deck.yaml", "fish.yaml", "fsh.yaml"), ("fish.yaml", "Eel}", "Eel")],
)
def test_a_slip_that_loses_a_list_keeps_the_last_good_cards_and_is_the_only_mistake(session, file, right, wrong):
    write("deck.yaml", "cards: [Net]\ntypes:\n  fish: {cards: fish.yaml}\nchecks: [{count: fish, is: 1}]\n")
    write("fish.yaml", "- {title: Eel}\n")
    game = session("deck.yaml")
    key = game.card("eel")["key"]
    write(file, text(file).replace(right, wrong))
    assert game.card("eel")["key"] == key
    game.live.finish()
    assert [problem["where"].split(",")[0] for problem in game.live.state["problems"]] == [file]
    write(file, text(file).replace(wrong, right))
    assert game.card("eel")["key"] == key and not game.live.state["unreadable"]


def test_the_back_of_a_game_of_pictures_can_be_taken_away(session):
    Path("faces").mkdir()
    for name in ("ash", "oak", "back"):
        Image.new("RGB", (750, 1050), "red").save(f"faces/{name}.png")
    game = session("faces")
    game.act("set-key", path=["back"], value="none", was=None)
    assert [card.back for card in game.live.project.deck.cards] == [None, None]


@pytest.mark.parametrize("since", ["columns swapped", "field deleted", "field renamed"])
def test_an_undo_is_refused_if_its_lines_would_be_read_otherwise_now_and_blocks_no_other(session, since):
    write("deck.yaml", "cards: [cards.csv, more.yaml]\n")
    write("cards.csv", "Title,Cost,Power\nImp,1,2\nElf,1,1\nOrc,3,4\n")
    write("more.yaml", "- {title: Ant, power: 1}\n- Bee\n- {title: Eel, power: 2}\n")
    game = session("deck.yaml")
    game.act("add-value", name="goal")
    game.on("delete-cards", "eel" if since == "field renamed" else "orc")
    if since == "columns swapped":
        write("cards.csv", "Title,Power,Cost\nImp,2,1\nElf,1,1\n")
    elif since == "field deleted":
        game.act("delete-field", tab="other", name="cost")
    else:
        game.act("rename-field", tab="other", name="power", label="Secret")
    with pytest.raises(Mistake, match="can't be taken back"):
        game.undo()
    assert game.undo() == "adding the number goal"


def test_a_default_and_a_check_that_repeat_a_card_s_value_keep_it(session, cards):
    write(
        "deck.yaml",
        """
        cards: [&imp {title: Imp, power: &p 3, copies: &n 3}]
        types:
          orc: {defaults: {<<: *imp}, cards: [Orc]}
          elf: {defaults: {power: *p}, cards: [Elf]}
        checks: [{rule: Three, count: imp, is: *n}]
        """,
    )
    game, before = session("deck.yaml"), cards("deck.yaml")
    game.set("imp", power="5", copies="9", text="Bites.")
    assert cards("deck.yaml")[1:] == before[1:]
    assert not game.live.project.verdicts()[0][0].holds


@pytest.mark.parametrize("items", [["Fire, ice"], ["a|b", "c"], ["[x]"], ["one, two", "three"]])
def test_a_list_in_a_cell_reads_back_item_by_item(session, cards, items):
    write("deck.yaml", "fields: {tags: list}\ncards: cards.csv\n")
    write("cards.csv", "Name,Tags\nImp,\n")
    session("deck.yaml").set("imp", tags=items)
    assert cards("deck.yaml")[0]["tags"] == items


def test_a_card_keeps_its_id_for_a_variant_beside_it_and_for_a_picture_called_after_it(session, listing):
    write("deck.yaml", "template: own\ncards: [Imp, Orc, Elf, Ant]\n")
    write("templates/own.yaml", "layers: [{picture: 'art/{{ card.id }}.png'}]\n")
    write("more.yaml", "extends: deck.yaml\nremove: [orc]\ncards: [{title: Imp, text: Hi.}]\n")
    Path("art").mkdir()
    Image.new("RGB", (9, 9)).save("art/elf.png")
    game = session("deck.yaml")
    for card in ("imp", "orc", "elf", "ant"):
        game.set(card, title=f"Big {card}")
    assert [card["id"] for card in listing("more.yaml")] == ["imp", "elf", "big-ant"]


def test_passing_through_a_type_leaves_nothing_of_it(session, cards):
    write("deck.yaml", "types: {a: {cards: [Imp, Orc]}, b: {fields: {hp: {required: yes}}, cards: []}, c: {cards: []}}")
    typing(session("deck.yaml"), "imp", "type", ["b", "c"])
    assert cards("deck.yaml")[1] == {"title": "Imp", "copies": 1}


@pytest.mark.parametrize("file", ["cards.csv", "cards.yaml"])
def test_a_field_that_is_deleted_from_one_type_stays_on_the_others(session, cards, file):
    write("cards.csv", "Name,Type,Flavor\nImp,beast,Grr.\nRing,relic,Shiny.\n")
    write("cards.yaml", "- {title: Imp, type: beast, flavor: Grr.}\n- {title: Ring, type: relic, flavor: Shiny.}\n")
    session(file).act("delete-field", name="flavor", type="relic")
    assert [card.get("flavor") for card in cards(file)] == ["Grr.", None]


@pytest.mark.parametrize("translator", ["de.yaml", "de.csv"])
def test_a_copy_has_its_card_s_translations(session, cards, translator):
    write("deck.yaml", f"languages: [en, de]\ntranslations: {{de: {translator}}}\ncards: [{{title: Frog, text: Hop.}}]")
    write("de.yaml", "cards: {frog: {title: Frosch, text: Hüpf.}}\n")
    write("de.csv", "id,title,text\nfrog,Frosch,Hüpf.\n")
    session("deck.yaml").on("duplicate-cards", "frog")
    assert [card["text"] for card in cards("deck.yaml", "--language", "de")] == ["Hüpf.", "Hüpf."]


def test_a_file_in_an_old_encoding_takes_any_character_once_it_is_saved_as_utf_8(session, cards):
    Path("cards.csv").write_bytes("Name,Text\r\nCrème,Süß.\r\n".encode("cp1252"))
    write("deck.yaml", "encoding: cp1252\ncards: cards.csv\n")
    game = session("deck.yaml")
    with pytest.raises(Mistake, match="no character →") as refusal:
        game.set("crème", text="Pay → 2")
    assert refusal.value.code == "old-encoding"
    game.act("save-as-unicode")
    game.set("crème", text="Pay → 2")
    assert cards("deck.yaml") == [{"title": "Crème", "text": "Pay → 2", "copies": 1}]


def test_a_number_says_what_uses_it_and_a_setting_between_braces_can_be_cleared(session):
    write("deck.yaml", "rulebook: rules.md\nvalues: {goal: 9}\nlook: {footer: Me, ink: red}\ncards: [Imp]\n")
    write("rules.md", "Reach {{ values.goal }}.\n")
    game = session("deck.yaml")
    assert game.act("uses-of-value", name="goal")["uses"] == ["The rule sheet, rules.md"]
    game.act("set-key", path=["look", "footer"], value="", was="Me")
    assert list(game.live.project.deck.look) == ["ink"]


def test_a_failed_check_leads_to_the_blank_field_behind_a_formula(session):
    write(
        "deck.yaml",
        """
        fields: {worth: {formula: card.power | default(0)}}
        checks: [{rule: Fair, each: all, expect: card.worth <= card.cost}]
        cards: [{title: Imp, power: 1}, {title: Orc, power: 1, cost: 2}]
        """,
    )
    game = session("deck.yaml")
    game.live.finish()
    assert game.live.state["checks"][0]["cards"] == [(game.card("imp")["key"], "cost")]
