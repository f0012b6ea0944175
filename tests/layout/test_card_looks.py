"""The trading, market, playing, statistics and reference looks."""

import itertools
import json
import re
from pathlib import Path

import pdfplumber
import pytest
import yaml
from PIL import Image
from support import manifest, pdf_text, render, slot_texts, write

from cardgen.core.sizes import CARD_SIZES

LOOKS = ["trading-card", "market-card", "playing-card", "stats-card", "reference-card"]
FULL = {
    "title": "Ember Drake",
    "text": "Deal 2 to each foe.",
    "art": "owl",
    "cost": 0,
    "type": "Dragon",
    "flavor": "Warm feet.",
    "attack": 7,
    "habitat": "Caves",
}
RED, BLUE = (255, 0, 0), (0, 0, 255)


def save(look, cards, /, **keys):
    image = Image.new("RGB", (1400, 1400), RED)
    image.paste(BLUE, (900, 0, 1400, 1400))
    image.save("photo.png")
    deck = {"name": "Night Market", "template": look, "ignore": ["alike", "low-dpi"], **keys}
    return write(
        "deck.yaml", yaml.safe_dump(deck | ({"cards": cards} if cards else {}), allow_unicode=True, sort_keys=False)
    )


def printed(cardgen, path, side="front"):
    assert "warning" not in cardgen("build", path, "-o", "out").stderr
    return {slot["id"]: text for slot, text in slot_texts("out", side)}


def picture_of(index=0):
    slot = manifest("out")["slots"][index]
    page = render(Path("out") / manifest("out")["files"]["cards"], slot["page"], per_mm=4)
    return page.crop([4 * n for n in (slot["x"], slot["y"], slot["x"] + slot["width"], slot["y"] + slot["height"])])


def share_of(color, image):
    near = (
        count
        for count, seen in image.getcolors(10**6)
        if max(abs(a - b) for a, b in zip(seen, color, strict=True)) < 30
    )
    return sum(near) / image.width / image.height


@pytest.mark.parametrize("look", LOOKS)
def test_every_size_takes_a_full_card(cardgen, look):
    sizes = [*CARD_SIZES, *(f"{name} landscape" for name in CARD_SIZES), "50mm round", "60mm hex"]
    cards = {
        size: FULL | {"id": f"c{n}", "title": f"Drake {n}", "art": ("owl", "photo.png")[n % 2]}
        for n, size in enumerate(sizes)
    }
    types = {
        f"t{n}": {"size": size, "pile": f"p{n}", "cards": [{k: v for k, v in cards[size].items() if k != "type"}]}
        for n, size in enumerate(sizes)
    }
    path = save(look, None, back=f"{look}-back", types=types, piles={kind["pile"]: {} for kind in types.values()})
    found = json.loads(cardgen("check", path, "--json", status=None).stdout)["problems"]
    assert [each["message"] for each in found] == []


@pytest.mark.parametrize("look", LOOKS)
def test_any_field_may_be_blank_and_none_is_dropped(cardgen, look):
    cards = [{key: FULL[key] for key in keys} for n in (1, 7, 8) for keys in itertools.combinations(FULL, n)]
    texts = printed(cardgen, save(look, [card | {"id": f"c{n}"} for n, card in enumerate(cards)]))
    for n, card in enumerate(cards):
        text = re.sub(r"\d{3}/\d{3}", "", texts[f"c{n}"]).lower().replace(" ", "")
        assert [it for key, it in card.items() if key != "art" and str(it).lower().replace(" ", "") not in text] == []


@pytest.mark.parametrize("look", LOOKS)
def test_any_colour_of_the_deck_s_is_made_legible(cardgen, look):
    colors = {"Dragon": "#00c000", "pale": "#fff8c0"}
    cards = [FULL, FULL | {"id": "b", "color": "pale"}, FULL | {"id": "c", "color": "black", "notes": "Too strong"}]
    own = {"colors": colors, "dark": "yellow", "heading_font": "Caveat", "emblem": "oak", "hide": ["notes"]}
    texts = printed(cardgen, save(look, cards, back=f"{look}-back", look=own))
    assert "strong" not in texts["c"] and "pale" not in texts["b"]
    assert share_of((0, 120, 0), picture_of()) > 0.003
    assert b"Caveat" in Path("out", manifest("out")["files"]["cards"]).read_bytes()


@pytest.mark.parametrize("look", [*LOOKS, "default", "full-art", "creature", "text-only", "token"])
def test_a_card_zooms_and_pans_its_picture(cardgen, look):
    cards = [{"title": "Ash", "art": "photo.png", "zoom": 4, "focus": "90%, 50%"}]
    if look not in LOOKS:
        assert "Zoom" in printed(cardgen, save(look, cards))["ash"] and share_of(RED, picture_of()) > 0.005
    text = printed(cardgen, save(look, cards, look={} if look in LOOKS else {"framing": True}))["ash"]
    assert "zoom" not in text.lower() and share_of(RED, picture_of()) < 0.001 < share_of(BLUE, picture_of())


@pytest.mark.parametrize(
    ("look", "card", "shown"),
    [
        ("trading-card", {"cost": 7}, "7"),
        ("market-card", {"coins": "+2"}, "+2"),
        ("playing-card", {"rank": "Queen", "suit": "♥"}, "Q"),
        ("stats-card", {"speed": 88}, "88"),
        ("reference-card", {"title": "Setup"}, "SETUP"),
    ],
)
def test_what_a_player_needs_is_within_16_mm_of_the_left_edge(cardgen, look, card, shown):
    cardgen("build", save(look, [{"id": "a", "art": "owl"} | card]), "-o", "out", "--layout", "single", "--bleed", "0")
    with pdfplumber.open(Path("out", manifest("out")["files"]["cards"])) as pdf:
        assert shown in "".join(char["text"] for char in pdf.pages[0].chars if char["x1"] < 16 / 25.4 * 72)


def test_a_playing_card_has_as_many_pips_as_its_rank(cardgen):
    cards = [{"rank": rank, "suit": "diamonds"} for rank in range(2, 11)]
    printed(cardgen, save("playing-card", cards, look={"colors": {"diamonds": "blue"}}))
    shares = [share_of(BLUE, picture_of(at).crop((46, 0, 208, 355))) for at in range(9)]
    assert [round(2 * share / shares[0]) for share in shares] == list(range(2, 11))


def test_a_statistic_s_bar_is_its_share_of_the_highest(cardgen):
    cards = [{"id": "a", "mass": "1,000 kg"}, {"id": "b", "mass": "250 kg"}, {"id": "c", "mass": "500 kg"}]
    printed(cardgen, save("stats-card", cards, look={"colors": {"mass": "blue"}}))

    def bar(at):
        image = picture_of(at).crop((100, 60, 240, 120))
        return max(
            x for x in range(140) for y in range(60) if image.getpixel((x, y))[0] < 99 < image.getpixel((x, y))[2]
        )

    assert (bar(0) - bar(2)) / (bar(2) - bar(1)) == pytest.approx(2, abs=0.15)


def test_the_worked_example(cardgen):
    for line in ("new emberwake --look trading-card", "check emberwake --strict", "build emberwake"):
        assert "warning" not in cardgen(*line.split()).stderr
    deck = Path("emberwake/deck.yaml").read_text(encoding="utf-8")
    assert deck.count("\n") < 50 and not Path("emberwake/templates").exists()
    fronts = slot_texts("output/emberwake")
    texts = {slot["id"]: text for slot, text in fronts}
    assert len(fronts) == 30
    assert "Flying (Only fliers can block it.) Whenever Ember Drake attacks" in texts["ember-drake"]
    assert "4/3" in texts["ember-drake"] and "004/030" in texts["ember-drake"] and "rival’s" in texts["ember-drake"]
    assert sum("Dead of Night" in text for _, text in slot_texts("output/emberwake", "back")) == 2
    assert "Only fliers can block it." in " ".join(pdf_text("output/emberwake/emberwake-rules.pdf"))
