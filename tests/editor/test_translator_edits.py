"""A translator's table follows the edits to its deck."""

from pathlib import Path

import pytest
from support import write

from cardgen.core.problems import Mistake

DECK = """\
languages: [en, fr]
translations: {fr: fr.csv}
cards:
- {title: Frog, type: beast, motto: Hop to it.}
- {title: Heron}
"""
HEAD = ["Key,en,fr", "phrases/beast,beast,bête"]
FROG = ["cards/frog/title,Frog,Grenouille", "cards/frog/motto,Hop to it.,Saute."]
HERON = "cards/heron/title,Heron,"


@pytest.fixture
def game(session):
    write("fr.csv", "\n".join([*HEAD, *FROG, HERON, ""]))
    return session(write("deck.yaml", DECK))


def rows():
    return Path("fr.csv").read_text(encoding="utf-8-sig").splitlines()


def test_translations_are_typed_into_their_rows(game):
    assert game.card("frog")["values"]["title_fr"] == "Grenouille"
    game.set("frog", title_fr="Rainette")
    game.set("heron", title_fr="Héron")
    assert rows() == [*HEAD, "cards/frog/title,Frog,Rainette", FROG[1], f"{HERON}Héron"]


def test_keys_follow_new_names(game):
    game.set("frog", id="toad")
    game.act("rename-field", name="motto", label="Slogan")
    game.act("rename-type", name="beast", to="animal")
    keys = ["Key", "phrases/animal", "cards/toad/title", "cards/toad/slogan", "cards/heron/title"]
    assert [row.split(",")[0] for row in rows()] == keys


def test_rows_are_copied_and_deleted_with_their_card_or_field(game, listing):
    game.on("duplicate-cards", "frog")
    assert [card["fields"].get("motto") for card in listing("deck.yaml", "--language", "fr")] == ["Saute."] * 2 + [None]
    game.act("delete-field", name="motto")
    assert not any("motto" in row for row in rows())
    game.on("delete-cards", "frog")
    assert FROG[0] not in rows() and len(listing("deck.yaml", "--language", "fr")) == 2


def test_a_workbook_is_only_read(session, xlsx):
    xlsx("fr.xlsx", Texts=[row.split(",") for row in (*HEAD, *FROG)])
    game = session(write("deck.yaml", DECK.replace("fr.csv", "fr.xlsx")))
    with pytest.raises(Mistake, match=r"fr\.xlsx is only read"):
        game.set("frog", title_fr="Rainette")


@pytest.mark.parametrize("declared", ["", "fields: {guild: text}\n"])
def test_a_translation_can_be_added_to_any_field(session, listing, problems, declared):
    write("game/deck.yaml", f"languages: [en, de]\n{declared}cards: [{{title: Frog, title_de: Frosch, guild: Pond}}]\n")
    game = session("game")
    game.act("add-field", label="Guild (de)", declaration={"type": "text"})
    assert "Guild (de)" in [field["label"] for field in game.live.state["types"][0]["fields"]]
    game.set("frog", guild_de="Teich")
    assert listing("game", "--language", "de")[0]["fields"]["guild"] == "Teich"
    assert problems("game", status=0) == [] and "label" not in Path("game/deck.yaml").read_text()


@pytest.mark.parametrize("cards", ["cards.csv", "[{title: Frog, rank: Low}]"])
def test_a_translation_is_added_by_its_field_s_label(session, listing, cards):
    write("game/cards.csv", "Title,Rank\nFrog,Low\n")
    write("game/deck.yaml", f"languages: [en, de]\nfields: {{rank: {{type: text, label: Standing}}}}\ncards: {cards}\n")
    game = session("game")
    game.act("add-field", label="Standing (de)", declaration={"type": "text"})
    (name,) = [field["name"] for field in game.live.state["types"][0]["fields"] if field["label"] == "Standing (de)"]
    game.set("frog", **{name: "Niedrig"})
    assert listing("game")[0]["fields"] == {"title": "Frog", "rank": "Low"}
    assert listing("game", "--language", "de")[0]["fields"] == {"title": "Frog", "rank": "Niedrig"}


@pytest.mark.parametrize(
    ("base", "is_offered"),
    [
        ("cards: cards.csv", True),
        ("fields: {note: text}\ncards: [{title: Frog, note: It hops.}]", True),
        ("cards: [{title: Frog, note: It hops.}]", False),
    ],
)
def test_a_variant_offers_only_translations_that_are_read_as_such(session, listing, base, is_offered):
    write("game/base/cards.csv", "Title,Note\nFrog,It hops.\n")
    write("game/base/deck.yaml", f"languages: [en, de]\n{base}")
    game = session(write("game/deck.yaml", "extends: base\n"))
    assert ("note_de" in [field["name"] for field in game.live.state["types"][0]["fields"]]) == is_offered
    if is_offered:
        game.set("frog", note_de="Er hüpft.")
        assert listing("game", "--language", "de")[0]["fields"]["note"] == "Er hüpft."
