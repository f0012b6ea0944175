import itertools
import json
from pathlib import Path

import pytest
import yaml
from PIL import Image
from support import examples, manifest, render, slot_texts, write

from cardgen.core.sizes import CARD_SIZES

FRONTS = ["full-art", "text-only", "creature", "token"]
FULL = {
    "title": "Ember Drake",
    "text": "Deal 2 :flame: to each foe.",
    "art": "owl",
    "cost": 0,
    "type": "Dragon",
    "flavor": "Warm feet.",
    "attack": 0,
    "habitat": "Deep caves",
}


def save(deck):
    Image.new("RGB", (1000, 1000), "#f0e8c0").save("photo.png")
    return write("deck.yaml", yaml.safe_dump({"name": "Night Market"} | deck, sort_keys=False, allow_unicode=True))


def printed(cardgen, deck, side="front"):
    """Build a deck that must raise no warning, and return the text of each piece."""
    assert "warning" not in cardgen("build", save(deck), "-o", "out").stderr
    return {slot["id"]: text for slot, text in slot_texts("out", side)}


def colour_at(slot, across, down):
    page = render(Path("out") / manifest("out")["files"]["cards"], slot["page"], per_mm=2)
    return page.getpixel((2 * (slot["x"] + across * slot["width"]), 2 * (slot["y"] + down * slot["height"])))


@pytest.mark.parametrize("template", FRONTS)
def test_every_size_takes_a_full_card(cardgen, template):
    sizes = [*CARD_SIZES, *(f"{name} landscape" for name in CARD_SIZES), "50mm round"]
    card = {key: value for key, value in FULL.items() if key != "type"}
    types = {
        f"t{n}": {"size": size, "pile": f"p{n}", "cards": [card | {"id": f"c{n}", "art": ("owl", "photo.png")[n % 2]}]}
        for n, size in enumerate(sizes)
    }
    deck = {"template": template, "back": "back", "ignore": ["alike"], "types": types}
    deck["piles"] = {kind["pile"]: {} for kind in types.values()}
    assert json.loads(cardgen("check", save(deck), "--json").stdout)["problems"] == []


@pytest.mark.parametrize("template", FRONTS)
def test_any_field_may_be_blank_and_none_is_dropped(cardgen, template):
    cards = [{key: FULL[key] for key in keys} for n in (1, 2, 7, 8) for keys in itertools.combinations(FULL, n)]
    deck = {"template": template, "cards": [card | {"id": f"c{n}"} for n, card in enumerate(cards)]}
    texts = printed(cardgen, deck)
    for n, card in enumerate(cards):
        expected = [str(value).replace(":flame:", "") for key, value in card.items() if key != "art"]
        expected += [key.title() for key in ("attack", "habitat") if key in card]
        assert sorted(texts[f"c{n}"].replace(":", "").split()) == sorted(" ".join(expected).split())


@pytest.mark.parametrize("template", FRONTS)
def test_a_deck_that_has_only_one_field(cardgen, template):
    assert printed(cardgen, {"template": template, "cards": [{"id": "a", "text": "Ποιος; Кто?"}]}) == {
        "a": "Ποιος; Кто?"
    }


def test_statistics_that_find_no_shield_are_printed_as_lines(cardgen):
    stats = {name: n for n, name in enumerate(["wit", "grit", "luck", "pace", "lore", "guile"])}
    text = printed(cardgen, {"template": "creature", "cards": [{"title": "Sage"} | stats]})["sage"]
    assert text == "Sage Lore: 4 Guile: 5 0 Wit 1 Grit 2 Luck 3 Pace"


@pytest.mark.parametrize("size", ["16x16mm", "20mm round", "30mm round"])
def test_small_tokens(cardgen, size):
    cards = [{"id": "a", "title": "Gold", "art": "two-coins"}, {"id": "b", "cost": 10}, {"id": "c", "title": "Stunned"}]
    assert printed(cardgen, {"size": size, "cards": cards}) == {"a": "Gold", "b": "10", "c": "Stunned"}


@pytest.mark.parametrize("template", [*FRONTS, "back"])
def test_the_decks_look_is_followed(cardgen, template):
    printed(cardgen, {"template": template, "look": {"dark": "#005a00", "heading_font": "Cinzel"}, "cards": [FULL]})
    red, green, blue = colour_at(manifest("out")["slots"][0], 0.5, 0.985)
    assert green > max(red, blue) + 10
    assert b"Cinzel" in (Path("out") / manifest("out")["files"]["cards"]).read_bytes()


def test_a_back_tells_the_pile_and_nothing_else(cardgen):
    cards = [{"title": "A", "type": "x", "pile": "day"}, {"title": "B", "type": "y", "pile": "day"}]
    cards.append({"title": "C", "type": "x", "pile": "night"})
    texts = printed(cardgen, {"back": "back", "piles": {"day": {}, "night": {}}, "cards": cards}, "back")
    assert texts == {"a": "Night Market day", "b": "Night Market day", "c": "Night Market night"}
    a, b, c = (colour_at(slot, 0.5, 0.68) for slot in manifest("out")["slots"] if slot["side"] == "back")
    assert a == b != c


def test_the_documented_deck(cardgen):
    cardgen("build", write("deck.yaml", examples("docs/looks.md", "yaml")[0]), "-o", "out")
    assert slot_texts("out")[0][1].endswith("0 Attack 3 Health")
