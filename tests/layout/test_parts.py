"""The named parts of the bundled looks and games."""

import re
from pathlib import Path

import pdfplumber
import pytest
import yaml
from PIL import Image
from support import ROOT, manifest, render, slot_texts, write

from cardgen.deck.load import load_deck
from cardgen.deck.model import Named
from cardgen.layout.renderer import CardRenderer, front_of
from cardgen.project.starting.starters import starter_folder, starters, templates_of

LOOKS = sorted({name for look in starters() for name in templates_of(look) or ()})
BACKS = [look for look in LOOKS if look.endswith("back")]
MANUAL = (ROOT / "docs/looks.md").read_text(encoding="utf-8").partition("## Parts")[2].partition("\n## ")[0]
ROWS = re.findall(r"(?m)^\| `(.+?)` \| (.+) \|$", MANUAL)
DOCUMENTED = {look: parts for looks, parts in ROWS for look in looks.split("`, `")}
# A variant's `change` relies on these names.
GAMES_PARTS = {
    "believe/prompt": (
        "frame, pattern, confetti, bunting, art, trim, panel, type, title, text, details, spine (spine_title)"
    ),
    "believe/back": "frame, pattern, confetti, emblem, title, motto",
    "bigfoot/sighting": (
        "frame, panel, title, art, needs, divider, flavor, type_bar (type), badge (points), stains, scuffs"
    ),
    "bigfoot/back": "pattern, emblem, subtitle, title, need_label, need_track, hoax_label, hoax_track",
    "purgatory/attack": (
        "art, panel, pattern, border, type_bar (type), left_badge, right_badge, banner (title), caption, text, flavor"
    ),
    "purgatory/back-hell": "backdrop, emblem, banner (title)",
}
GAMES = [*sorted(ROOT.glob("decks/*")), ROOT / "templates/starter", *map(starter_folder, starters())]
FULL = {
    "title": "Drake",
    "text": "Deal 2.",
    "art": "owl",
    "cost": 3,
    "type": "Dragon",
    "flavor": "Warm feet.",
    "attack": 7,
    "rarity": "Rare",
    "home": "Caves",
}
CARDS = [
    FULL,
    FULL | {"art": "photo.png"},
    {"title": "Bare", "pile": "other"},
    {"title": "King", "rank": "K", "suit": "hearts"},
]


def renderer_of(look, size="poker"):
    Image.new("RGB", (900, 900), "teal").save("photo.png")
    cards = [card | {"id": f"card-{index}"} for index, card in enumerate(CARDS)]
    deck = {"name": "Night Market", "size": size, "template": look, "cards": cards}
    return CardRenderer(load_deck(write("deck.yaml", yaml.safe_dump(deck))))


def inspect(renderer, look, card):
    return renderer.inspect(Named(look, renderer.deck.place), card.size, card)


def outline(layers):
    """Write the names as the manual does: each once, with those that it holds in brackets."""

    def parts(layers):
        for layer in layers:
            yield from [layer] if "name" in layer.fixed else parts(layer.children)

    inner = {}
    for layer in parts(layers):
        inner.setdefault(layer.fixed["name"], []).extend(layer.children)
    return ", ".join(f"`{name}` ({outline(held)})".removesuffix(" ()") for name, held in inner.items())


def unnamed(inspection):
    """Return where the layers are typed that draw outside every part. A template's `background` is no layer."""
    is_named, own = {None: False}, {}
    for drawn in inspection.layers:
        is_named[drawn] = "name" in drawn.keys or is_named[drawn.parent]
        own |= dict.fromkeys(drawn.marks, drawn)
    loose = {drawn for drawn in own.values() if not is_named[drawn]}
    return [drawn.layer.place for drawn in loose if not (drawn.layer.kind == "use" and drawn.parent is None)]


def test_the_manual_has_every_look():
    assert sorted(DOCUMENTED) == LOOKS


@pytest.mark.parametrize("look", DOCUMENTED)
def test_the_manual_s_names_are_the_template_s(cardgen, look):
    renderer = renderer_of("default")
    template = inspect(renderer, look, renderer.deck.cards[0]).rendered.template
    assert outline(template.base.children) == DOCUMENTED[look]


@pytest.mark.parametrize("name", GAMES_PARTS)
def test_the_bundled_games_keep_their_parts_names(cardgen, name):
    renderer = renderer_of("default")
    template = inspect(renderer, name, renderer.deck.cards[0]).rendered.template
    assert outline(template.base.children).replace("`", "") == GAMES_PARTS[name]


@pytest.mark.parametrize("look", LOOKS)
def test_every_mark_of_a_look_lies_in_a_part(cardgen, look):
    for size in ("poker", "88x63mm", "30mm round"):
        renderer = renderer_of("default", size)
        for card in renderer.deck.cards:
            inspection = inspect(renderer, look, card)
            assert len(inspection.rendered.face.marks) > 1 and not unnamed(inspection)


@pytest.mark.parametrize("folder", GAMES, ids=lambda folder: folder.name)
def test_every_mark_of_a_game_lies_in_a_part(folder):
    renderer = CardRenderer(load_deck(folder))
    sides = {
        (named.name, card.type): (named, card)
        for card in renderer.deck.cards
        for named in (front_of(card), card.back)
        if named
    }
    assert sides
    for named, card in sides.values():
        assert not unnamed(renderer.inspect(named, card.size, card))


def pixels(cardgen, look, change):
    write("templates/mine.yaml", f"extends: {look}\nchange: {change}")
    write("deck.yaml", yaml.safe_dump({"name": "Night Market", "template": "mine", "back": "none", "cards": [FULL]}))
    cardgen("build", "deck.yaml", "-o", "out", "--layout", "single", "--force")
    page = render(Path("out") / manifest("out")["files"]["cards"], per_mm=4).convert("RGB")
    return {color: count for count, color in page.getcolors(1 << 24)}


def green_in(colors):
    return sum(count for (red, green, blue), count in colors.items() if green > max(red, blue) + 100)


@pytest.mark.parametrize("look", LOOKS)
def test_a_frame_and_a_title_take_colours(cardgen, look):
    found = pixels(cardgen, look, "{frame: {background: lime}, title: {color: magenta, size: 14}}")
    assert green_in(found) > 2000
    assert any(min(red, blue) > green + 150 for red, green, blue in found)


@pytest.mark.parametrize("look", BACKS)
def test_a_back_s_emblem_takes_a_picture(cardgen, look):
    Image.new("RGB", (900, 900), "lime").save("green.png")
    assert green_in(pixels(cardgen, look, "{emblem: {picture: green.png}}")) > 200


def test_a_long_credit_stays_at_the_foot_of_a_trading_card(cardgen):
    artists = ["Inkpot", "The Long Lane Studio", "WWW MAXIMUM WOMBAT WORKSHOP", "Ash, Oak and Elm, " * 6 + "and Yew"]
    rows = [f'Imp {n},Uncommon,"{artist}",Saltmarch,2,2,Draw a card.,It bites.' for n, artist in enumerate(artists)]
    write("cards.csv", "\n".join(["Name,Rarity,Artist,Set,Power,Toughness,Text,Flavor", *rows]))
    said = cardgen("build", "cards.csv", "--template", "trading-card", "-o", "out", "--layout", "single").stderr
    assert "warning" not in said
    with pdfplumber.open(Path("out") / manifest("out")["files"]["cards"]) as pdf:
        for artist, (slot, _) in zip(artists, slot_texts("out"), strict=True):
            tops = {word["text"]: word["top"] for word in pdf.pages[slot["page"] - 1].extract_words()}
            assert min(tops["Saltmarch"], tops[artist.split()[-1]]) > max(tops["bites."], tops["2/2"])
