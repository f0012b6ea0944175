import json
import re
from pathlib import Path

import pytest
from support import examples, pdf_text, slot_texts, write

from cardgen.project.starting.starters import starters, templates_of

CARDS = "Name,Cost,Text,Icon\nAsh,1,Burn it.,flame\nOak,2,Stand firm.,oak\n"


@pytest.mark.parametrize("look", starters())
def test_each_look_starts_a_sound_game(cardgen, look):
    cardgen("new", "pond-life", "--look", look)
    assert "Pond Life is ready to print" in cardgen("check", "pond-life", "--strict").stdout
    deck = Path("pond-life/deck.yaml").read_text(encoding="utf-8")
    assert "checks:" in deck and "rulebook:" in deck and look in deck


@pytest.mark.parametrize("look", starters())
def test_a_starter_s_rules_give_the_number_of_players_that_its_deck_has(cardgen, look):
    cardgen("new", "pond", "--look", look)
    deck = Path("pond/deck.yaml")
    deck.write_text(re.sub(r"(?m)^players: .*", "players: {min: 7, max: 9}", deck.read_text("utf-8")), "utf-8")
    cardgen("build", "pond", "--force", "-o", "out")
    rules = " ".join(pdf_text("out/pond-rules.pdf"))
    assert "7–9" in rules and not re.search(r"(two|\d) players", rules)


def test_an_unknown_look_makes_no_folder(cardgen):
    assert 'did you mean "creature"' in cardgen("new", "pond", "--look", "creatures", status=2).stderr
    assert not Path("pond").exists()


@pytest.mark.parametrize("source", ["cards.csv", "deck.yaml"])
def test_a_look_is_put_on_the_user_s_own_cards(cardgen, source):
    write("cards.csv", CARDS)
    write("deck.yaml", "name: Wood\ntemplate: creature\ncards: cards.csv")
    cardgen("new", "wood", "--from", source, "--look", "full-art")
    text = Path("wood/deck.yaml").read_text(encoding="utf-8")
    assert "\ntemplate: full-art\nback: back\n" in text and "creature" not in text
    cardgen("check", "wood", "--strict")


def test_looks_shows_each_on_the_user_s_cards(cardgen):
    write("wood.csv", CARDS + "Elm,3," + "Far too many words. " * 90 + ",oak\n")
    found = json.loads(cardgen("looks", "wood.csv", "--json").stdout)
    assert [each["name"] for each in found["looks"]] == [look for look in starters() if templates_of(look)]
    assert Path(found["file"]) == Path("output/wood/wood-looks.pdf")
    for look, page in zip(found["looks"], pdf_text(found["file"]), strict=True):
        assert page.startswith(look["name"]) and "Stand firm." in page and "game-icons.net" in page
        assert look["misfits"] == 1 and "TEXT CUT SHORT" in page


def test_with_no_deck_it_shows_the_starter_games(cardgen):
    said = cardgen("looks").stdout
    assert all(summary in said for summary in starters().values())
    assert [page.split()[0] for page in pdf_text("output/looks.pdf")] == list(starters())


def test_the_manual_s_commands(cardgen):
    write("cards.csv", CARDS)
    for line in examples("docs/looks.md", "console")[0].splitlines():
        cardgen(*line.split()[2:])
    assert Path("output/cards/cards-looks.pdf").exists() and Path("bazaar/rules.md").exists()
    assert "back: stats-card-back" in Path("my-game/deck.yaml").read_text(encoding="utf-8")


@pytest.mark.parametrize("source", [(), ("--from", "cards.csv")])
def test_a_blank_card_prints_its_title_from_the_game_s_own_template(cardgen, source):
    write("cards.csv", CARDS)
    cardgen("new", "wood", "--look", "blank", *source)
    cardgen("check", "wood", "--strict")
    template = Path("wood/templates/blank.yaml")
    template.write_text(template.read_text("utf-8") + "  - {text: Mine, at: [50%, 50%]}\n", "utf-8")
    cardgen("build", "wood", "-o", "out")
    assert {" ".join(text.split()) for _, text in slot_texts("out")} == (
        {"Ash Mine", "Oak Mine"} if source else {"Lantern Mine", "Rope Mine"}
    )


def test_a_deck_around_a_list_holds_no_copy_of_a_look(cardgen):
    write("cards.csv", CARDS)
    cardgen("new", "wood", "--from", "cards.csv")
    cardgen("check", "wood", "--strict")
    assert not Path("wood/templates").exists()
