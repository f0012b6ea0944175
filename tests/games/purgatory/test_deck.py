import json
from collections import Counter
from itertools import permutations
from pathlib import Path

import pdfplumber
import pytest
from support import ROOT, build_game, copy_game_without_art, edit, manifest, pdf_text, slot_texts


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_game("purgatory", tmp_path_factory.mktemp("purgatory"))


@pytest.fixture
def cards(cardgen):
    return {card["id"]: card for card in json.loads(cardgen("list", "purgatory", "--json").stdout)}


def test_every_component_is_printed_with_its_pile_s_back_behind_it(built, cards):
    def centre(slot, mirrored):
        x = slot["x"] + slot["width"] / 2
        return slot["page"] - mirrored, round(210 - x if mirrored else x, 1), round(slot["y"], 1)

    backs = {centre(slot, True): text.partition(" Play cards")[0] for slot, text in slot_texts(built, "back")}
    fronts = [slot for slot in manifest(built)["slots"] if slot["side"] == "front"]
    assert Counter((cards[slot["id"]]["pile"], backs[centre(slot, False)]) for slot in fronts) == {
        ("purgatory", "Purgatory"): 90,
        ("heaven", "Heaven"): 36,
        ("hell", "Hell"): 36,
        ("characters", "Character"): 9,
        ("indicators", "Verdict"): 12,
        ("lives", ""): 30,
        ("aids", "Heaven and Hell"): 6,
    }
    types = Counter(slot["type"] for slot in fronts)
    assert [types[kind] for kind in ("fact", "headline", "topic", "grail")] == [36, 30, 24, 3]


def test_each_statement_is_under_its_own_label_and_the_real_one_is_not_always_first(built, cards):
    real_first = 0
    for slot, text in slot_texts(built):
        if slot["type"] == "fact":
            fields = cards[slot["id"]]["fields"]
            assert f"REAL {fields['real']}" in text and f"INVENTED {fields['invented']}" in text
            real_first += text.index("REAL") < text.index("INVENTED")
    assert 12 <= real_first <= 24


def test_the_rule_sheet_teaches_the_game(built):
    text = " ".join(pdf_text(built / "purgatory-rules.pdf"))
    for words in ("unofficial edition", "The advanced game", "Our rulings", "An example", "Wikinews", "Delapouite"):
        assert words in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_rule_sheet_has_three_pages_with_the_whole_turn_on_the_first(cardgen, paper):
    cardgen("build", "purgatory", "--paper", paper, "-o", "out")
    first, _, _ = pdf_text("out/purgatory-rules.pdf")
    for words in ("Commit†", "a tie counts as Truth†", "only to the player on your left", "Draw 1 Hell card"):
        assert words in first


def test_the_rule_sheet_answers_what_was_open_and_says_what_is_ours(built):
    text = " ".join(pdf_text(built / "purgatory-rules.pdf"))
    for words in ("gift†", "either side†", "whoever plays it†", "the others clockwise†", "down to nothing†"):
        assert words in text
    for words in ("save a last life", "You still vote.", "You may play a Buff, or", "We estimate", "don’t confer"):
        assert words in text


def test_the_rule_sheet_gives_no_answer_away(built, cards):
    text = " ".join(pdf_text(built / "purgatory-rules.pdf"))
    answers = [card["fields"].get("real") or card["fields"].get("headline") for card in cards.values()]
    assert [answer for answer in answers if answer and answer in text] == []
    assert "/wiki/" not in text


def test_addresses_are_in_the_credits_file_and_a_defence_names_the_attacker(built, cards):
    credits = (ROOT / "decks/purgatory/CREDITS.md").read_text(encoding="utf-8")
    for slot, text in slot_texts(built):
        assert "http" not in text and not (slot["type"] == "defence" and "They" in text)
        if slot["type"] == "headline":
            assert "{date}: <{source}>".format(**cards[slot["id"]]["fields"]) in credits


def test_no_buff_speaks_of_a_lvl(built):
    assert [slot["id"] for slot, text in slot_texts(built) if slot["type"] == "buff" and "Lvl" in text] == []


def test_no_type_is_under_six_and_a_half_points(built):
    pages = {slot["page"] for slot in {slot["type"]: slot for slot in manifest(built)["slots"][::-1]}.values()}
    with pdfplumber.open(built / "purgatory-cards.pdf") as pdf:
        for page in (pdf.pages[number - 1] for number in pages):
            chars = page.crop((30, 45, page.width - 30, page.height - 45)).chars
            assert [char["text"] for char in chars if char["upright"] and round(char["size"], 1) < 6.5] == []


def test_no_capital_that_misreads_is_set_in_blackletter(built):
    """Its L looks like a pound sign, and its T like a C."""
    slots = {slot["id"]: slot for slot in manifest(built)["slots"] if slot["side"] == "front"}
    titled = {slots[name]["page"] for name in ("the-tithe", "the-last-laugh")}
    for name, pages in (("rules", None), ("cards", sorted(titled))):
        with pdfplumber.open(built / f"purgatory-{name}.pdf", pages=pages) as pdf:
            gothic = {char["text"] for page in pdf.pages for char in page.chars if "Grenze" in char["fontname"]}
        assert not gothic & {"L", "T"}


def test_no_buff_is_another_or_another_plus_more_and_no_two_gifts_are_alike(cards):
    buffs = [card for card in cards.values() if card["type"] == "buff"]
    effects = [set(card["fields"]["effect"]) for card in buffs]
    assert not any(one <= other for one, other in permutations(effects, 2))
    assert not any({"tempt", "draw_hell"} & set(card["fields"]["effect"]) for card in buffs if card["pile"] == "heaven")
    gifts = [
        (*card["fields"]["when"], *card["fields"]["effect"]) for card in cards.values() if card["type"] == "character"
    ]
    assert len(set(gifts)) == 9


BACK = "back: purgatory/back-character"
# For each rule: the file, the edit that breaks it, and the text at which it is reported when that isn't the edit.
BREAKS = {
    "Exactly three Holy Grails": ("deck.yaml", "copies: 3,", "copies: 4,", "title: Holy Grail"),
    "Every Grail is in Heaven": ("deck.yaml", "copies: 3,", "copies: 3, pile: hell,", None),
    "Every defence is in Heaven": ("defences.yaml", "art: harp", "art: harp, pile: hell", None),
    "Every attack is in Hell": ("attacks.yaml", "art: imp", "art: imp, pile: heaven", None),
    "Purgatory has one back": ("facts.yaml", "art: koala", f"{BACK}\n  art: koala", None),
    "Heaven has one back": ("defences.yaml", "art: harp", f"art: harp, {BACK}", None),
    "Hell has one back": ("attacks.yaml", "art: imp", f"art: imp, {BACK}", None),
    "The three decks have different backs": ("deck.yaml", "back-hell", "back-heaven", "- cards('pile:heaven')"),
    "Truth and Lie indicators share a back": ("deck.yaml", "vote: lie,", f"vote: lie, {BACK},", None),
    "A Truth indicator for every player": ("deck.yaml", "truth, copies: 6", "truth, copies: 5", None),
    "A Lie indicator for every player": ("deck.yaml", "lie, copies: 6", "lie, copies: 5", None),
    "A character for every player": ("deck.yaml", "{type: character}", "{type: character}", None),
    "Life tokens for the largest characters": ("deck.yaml", "copies: 30", "copies: 20", None),
    "Every attack has a defence that blocks it": ("attacks.yaml", "lvl: 3", "lvl: 4", None),
    "The highlighted word is in its headline": ("headlines.yaml", "word: Twine", "word: Twin", None),
    "No swap is the highlighted word": ("headlines.yaml", "[Foil,", "[twine,", None),
    "Every real fact and headline has a source": ("facts.yaml", "source: https://www.chem", "source: #", None),
}


def test_it_passes_every_check_strictly(cardgen):
    found = json.loads(cardgen("check", "purgatory", "--strict", "--json").stdout)
    assert (found["problems"], [check["rule"] for check in found["checks"]]) == ([], list(BREAKS))


@pytest.mark.parametrize("rule", BREAKS)
def test_each_check_catches_its_fault(cardgen, rule):
    mine, (file, old, new, blamed) = copy_game_without_art("purgatory"), BREAKS[rule]
    if rule == "A character for every player":
        characters = (mine / "characters.yaml").read_text(encoding="utf-8")
        (mine / "characters.yaml").write_text(characters.partition("- title: The Hedge Witch")[0], encoding="utf-8")
        line = edit(mine / file, *["count: character\n"] * 2) + 1
    else:
        line = edit(mine / file, old, new)
    found = json.loads(cardgen("check", mine, "--json", status=1).stdout)
    assert [check["rule"] for check in found["checks"] if not check["holds"]] == [rule]
    problem = next(problem for problem in found["problems"] if rule in problem["message"])
    assert (Path(problem["file"]).name, problem["line"]) == (
        file,
        edit(mine / file, blamed, blamed) if blamed else line,
    )
