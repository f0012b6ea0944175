"""The printed game, read back from its PDFs."""

import math
import re
import shutil
from collections import Counter
from itertools import permutations
from pathlib import Path

import pdfplumber
import pytest
from PIL import ImageStat
from support import ROOT, SAMPLES, build_game, copy_game, edit, manifest, pdf_text, render, slot_texts

from cardgen.deck.load import load_deck

CARDS = load_deck(ROOT / "decks" / "bigfoot").cards
COPIES = {"sighting": 2, "evidence": 3, "hoax": 2, "lead": 2}


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_game("bigfoot", tmp_path_factory.mktemp("bigfoot"))


def printed_copies(folder):
    """Count each title in the PDF's text. A Sighting also names its needs, so those mentions are taken off."""
    text = " ".join(pdf_text(Path(folder) / "bigfoot-cards.pdf"))
    counts = Counter({card: text.count(card.title) for card in CARDS})
    for card in CARDS:
        for need in card.fields.get("needs", []):
            counts[need] -= counts[card]
    return counts


def pictures(folder, side):
    """Yield each card with its picture, at 2 pixels a millimetre."""
    slots = {slot["id"]: slot for slot in manifest(folder)["slots"] if slot["side"] == side}
    pages = {page: render(folder / "bigfoot-cards.pdf", page, 2) for page in {slot["page"] for slot in slots.values()}}
    for card in CARDS:
        x, y, width, height = (2 * slots[card.id][key] for key in ("x", "y", "width", "height"))
        yield card, pages[slots[card.id]["page"]].crop((x + 1, y + 1, x + width - 1, y + height - 1)).convert("L")


def test_the_flag_prints_the_published_copies_on_ten_full_sheets(built):
    assert printed_copies(built) == {card: COPIES[card.type] for card in CARDS}
    assert Counter(card.type for card in CARDS) == {"sighting": 14, "evidence": 12, "hoax": 6, "lead": 7}
    assert [page.count("Bigfoot") >= 9 for page in pdf_text(built / "bigfoot-cards.pdf")[1::2]] == [True] * 10
    assert sum(path.stat().st_size for path in built.glob("*.pdf")) < 3_000_000


def test_without_the_flag_there_is_one_of_each_and_the_output_says_so(cardgen):
    said = cardgen("build", "bigfoot", "-o", "proof").output
    assert printed_copies("proof") == dict.fromkeys(CARDS, 1)
    assert "proof" in said.replace("Wrote to proof", "")
    assert "--copies-per-rule" in said


def test_every_card_has_its_own_title_flavour_and_scene():
    assert not [(a, b) for a, b in permutations(CARDS, 2) if a.title.lower() in b.title.lower()]
    for field in ("flavor", "scene"):
        assert len({str(card.fields[field]) for card in CARDS}) == len(CARDS)


def test_each_card_prints_its_type_and_all_that_it_says(built):
    by_id = {card.id: card for card in CARDS}
    for slot, text in slot_texts(built):
        card = by_id[slot["id"]]
        said = [card.fields.get(key, "") for key in ("flavor", "points", "effect", "credited", "discredited")]
        for words in (card.type.upper(), *said, *card.fields.get("needs", [])):
            assert re.sub(r"\W", "", str(words)) in re.sub(r"\W", "", text), card


def test_rules_text_is_8_pt_or_more_and_the_rest_7(built):
    smallest = {}
    with pdfplumber.open(built / "bigfoot-cards.pdf") as pdf:
        # The last sheets hold the Hoaxes and Leads, which have the most to say.
        for page in (pdf.pages[n] for n in (4, 6, 14, 16, 18)):
            for char in page.crop((30, 45, page.width - 30, page.height - 45)).chars:
                kind = "rules" if "Crimson" in char["fontname"] else "other"
                size = char["size"] if char["upright"] else char["width"]
                smallest[kind] = min(smallest.get(kind, math.inf), round(size, 1))
    assert smallest["rules"] >= 8
    assert smallest["other"] >= 7


def test_the_types_differ_in_greyscale(built):
    tones = {kind: [] for kind in COPIES}
    for card, picture in pictures(built, "front"):
        parts = picture.crop((40, 6, 118, 24)), picture.crop((6, 80, 10, 110)), picture.crop((10, 135, 115, 165))
        tones[card.type].append([ImageStat.Stat(part).mean[0] for part in parts])
    for one, other in permutations(tones.values(), 2):
        assert min(math.dist(a, b) for a in one for b in other) > 50


def test_no_edge_tells_one_card_from_another(built):
    tones = set()
    for _, picture in pictures(built, "front"):
        right, foot = picture.size
        sides = (0, 20, 2, 150), (right - 2, 20, right, 150), (20, 0, 100, 2), (20, foot - 2, 100, foot)
        tones |= {ImageStat.Stat(picture.crop(side)).mean[0] for side in sides}
    assert max(tones) - min(tones) < 15


def test_rules_are_set_larger_than_jokes(built):
    with pdfplumber.open(built / "bigfoot-cards.pdf") as pdf:
        for slot in {slot["id"]: slot for slot in manifest(built)["slots"] if slot["side"] == "front"}.values():
            left, top = slot["x"] * 72 / 25.4, slot["y"] * 72 / 25.4
            chars = pdf.pages[slot["page"] - 1].crop((left, top + 130, left + 180, top + 252)).chars
            rules = [char["size"] for char in chars if "Crimson" in char["fontname"]]
            jokes = [char["size"] for char in chars if re.search("Fell|Caveat", char["fontname"], re.I)]
            assert min(rules) > max(jokes), slot["id"]


def test_the_back_has_nothing_near_its_edge_for_a_drift_to_show(built):
    _, back = next(pictures(built, "back"))
    back.paste(back.getpixel((0, 0)), (10, 10, back.width - 10, back.height - 10))
    darkest, lightest = back.getextrema()
    assert lightest - darkest < 25


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rule_sheet_fits_one_sheet_and_has_every_part(cardgen, paper):
    cardgen("build", "bigfoot", "--paper", paper, "-o", "out")
    pages = pdf_text("out/bigfoot-rules.pdf")
    assert len(pages) == 2
    in_ten = [round(10 * (1 - math.comb(90 - copies, 5) / math.comb(90, 5))) for copies in (28, 12)]
    assert in_ten == [9, 5]
    assert "nine opening hands in ten hold a Sighting, and five hold a Hoax" in pages[1]
    for words in (
        *("unofficial", "90 cards", "28 Sightings", "36 Evidence", "12 Hoaxes", "14 Leads"),
        *("5 cards", "15 points", "Lorc"),
        *("Our rulings", "discard a card or pass†", "A worked example", "extras.yaml", "We estimate 30 minutes"),
        *("must show it to you", "As a bluff", "draw from it or search it", "Mark that number"),
        *("A need is free unless", "discard the Sighting too", "leave alone a card that you laid this turn"),
        *("The fit is checked when", "even one laid this turn", "is Credited: “Draw 2 cards.”"),
    ):
        assert words in " ".join(pages)


def test_the_extras_are_one_sheet_of_markers_and_aids(cardgen):
    cardgen("check", "bigfoot/extras.yaml", "--strict")
    cardgen("build", "bigfoot/extras.yaml", "-o", "out")
    assert Counter(slot["type"] for slot, _ in slot_texts("out")) == {"marker": 40, "aid": 5}
    assert [path.name for path in Path("out").glob("*.pdf")] == ["extras-cards.pdf"]
    front, _ = pdf_text("out/extras-cards.pdf")
    assert "Leave alone a card that you laid this turn" in front and "Icons made by" in front
    with pdfplumber.open("out/extras-cards.pdf") as pdf:
        assert min(round(char["size"], 1) for page in pdf.pages for char in page.chars if char["upright"]) >= 6.5


def test_the_extras_of_a_copy_follow_its_values(cardgen):
    cardgen("new", "mine", "--from", "bigfoot")
    edit("mine/deck.yaml", "goal: 15", "goal: 12")
    edit("mine/deck.yaml", "wait: 2", "wait: 3")
    cardgen("build", "mine/extras.yaml", "-o", "out")
    front, _ = pdf_text("out/extras-cards.pdf")
    assert "12 points win" in front and "waited 3 turns" in front


def test_a_card_is_a_few_lines_and_may_still_have_its_scene_in_place(cardgen):
    deck = copy_game("bigfoot")
    assert len((deck / "sightings.yaml").read_text(encoding="utf-8").splitlines()) < 7 * 14
    props = '[{path: "M0,0 H100 V100 H0Z", color: "#ff00ff"}, {draw: trash-can, size: 20, color: steel, edge: near}]'
    edit(deck / "sightings.yaml", "scene: trash-night", f"scene: {{sky: noon, props: {props}}}")
    cardgen("build", deck, "-o", "out")
    colors = render("out/my-bigfoot-cards.pdf", 1, 2).convert("RGB").getcolors(1 << 24)
    assert {color: count for count, color in colors}[255, 0, 255] > 8000


def test_the_rule_sheet_follows_the_deck_when_cards_are_renamed_or_removed(cardgen):
    deck = copy_game("bigfoot")
    edit(deck / "deck.yaml", "goal: 15", "goal: 21")
    edit(deck / "deck.yaml", "hand: 5", "hand: 6")
    edit(deck / "hoaxes.yaml", "Uncle in a Suit", "Aunt on Stilts")
    sightings = (deck / "sightings.yaml").read_text(encoding="utf-8")
    (deck / "sightings.yaml").write_text(re.sub(r"- title: The Last Bus.*?\n\n", "", sightings, flags=re.S), "utf-8")
    cardgen("build", deck, "-o", "out")
    text = " ".join(pdf_text("out/my-bigfoot-rules.pdf"))
    for words in ("21 points", "6 cards", "88 cards", "26 Sightings", "adds Aunt on Stilts", "A worked example"):
        assert words in text
    assert "15 points" not in text
    assert "Last Bus" not in text


@pytest.mark.parametrize("size", ["poker", "bridge", "tarot"])
def test_new_cards_with_little_or_no_art_pass_strictly_at_other_sizes(cardgen, size):
    deck = copy_game("bigfoot")
    shutil.copy(SAMPLES / "art" / "phone.jpg", deck)
    edit(deck / "deck.yaml", "size: poker", f"size: {size}\nignore: [low-dpi]")
    new = {
        "sightings": "{title: A Rather Long Walk in the Park, points: 12, needs: [unusually-large-nest]}",
        "evidence": "{title: Unusually Large Nest}",
        "hoaxes": "{title: Bear, art: bear-face, credited: {steal: 2, draw: 1}, discredited: discard}",
        "leads": "{title: Postcard, art: phone.jpg, effect: draw}",
    }
    for file, card in new.items():
        edit(deck / f"{file}.yaml", "- title:", f"- {card}\n- title:")
    cardgen("check", deck, "--strict")
