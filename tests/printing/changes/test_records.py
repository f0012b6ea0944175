"""A record says what is on the table: whose cards, which sides, in which ink, whatever becomes of the painter."""

import json
import shutil
from pathlib import Path

import pytest
from printshop import cards_of, make_deck
from support import ROOT, edit, examples, pdf_text, write

from cardgen.pdf import paint

RELEASED = ROOT / "tests/compatibility/format-1"
PAINTER_CHANGED = """
The painter's operators have changed for a feature of the first release.

Print records of format 1 hold only a hash of those operators, so `--since` would tell everybody who has one to print
these cards again. Either keep the operators as they were, byte for byte, and write the new ones only for new features;
or keep a copy of the old painter for `fingerprint_of` to use when it reads such a record.
Never update the stored hashes.
"""


def reprint(cardgen, *words, folder="output/game"):
    """Return the ids that a build with --changed or --since prints, and what it says."""
    path = Path(folder, "manifest-changed.json")
    path.unlink(missing_ok=True)
    said = cardgen("build", *words).stdout
    slots = json.loads(path.read_bytes())["slots"] if path.exists() else []
    return [slot["id"] for slot in slots if slot["side"] == "front"], said


@pytest.mark.parametrize("name", ["every-key", "default", "full-art", "text-only", "creature", "token", "back"])
def test_the_painter_still_gives_the_hashes_in_records_of_format_1(cardgen, monkeypatch, name):
    monkeypatch.setenv("CARDGEN_FONT_PATH", "")
    cardgen("build", RELEASED / (name if name == "every-key" else f"looks/{name}.yaml"), "-o", "out")
    paths = RELEASED / f"output/{name}/.{name}.print-old.json", Path(f"out/.{name}.print.json")
    then, today = ({card[0]: card[3:5] for card in json.loads(path.read_bytes())["cards"]} for path in paths)
    assert today == then, PAINTER_CHANGED


@pytest.mark.parametrize("flags", [[], ["--low-ink"]])
def test_a_named_print_outlasts_a_change_of_the_painter(cardgen, monkeypatch, flags):
    cards = [{"id": id, "title": title, "back": "blue"} for id, title in zip("abc", "A6C", strict=True)]
    cardgen("build", make_deck(cards), "--save-print", "old", *flags)
    painter = paint.paint
    monkeypatch.setattr(
        paint, "paint", lambda *args: (old := painter(*args))._replace(operators=f"q Q {old.operators}")
    )
    assert reprint(cardgen, "game", "--changed")[0] == ["a", "b", "c"]  # so every hash has indeed changed
    edit("game/deck.yaml", '"6"', '"8"')
    assert reprint(cardgen, "game", "--since", "old", "--save-print", "new")[0] == ["b"]
    assert reprint(cardgen, "game", "--since", "new")[0] == []
    assert json.loads(cardgen("diff", "game", "--since", "old", "--json").stdout)["redrawn"] == ["b"]


def test_a_print_of_fronts_claims_no_back_that_it_did_not_print(cardgen):
    cards = cards_of({"A": 1}, back="blue") + cards_of({"B": 1}, back="green")
    cardgen("build", make_deck(cards), "--save-print", "a")
    make_deck(cards + cards_of({"C": 1}, back="green"))
    edit("game/templates/blue.yaml", "#0000c8", "#000080")
    assert reprint(cardgen, "game", "--layout", "fronts", "--since", "a", "--save-print", "b")[0] == ["c"]
    assert reprint(cardgen, "game", "--layout", "fronts", "--since", "b")[0] == []
    printed, said = reprint(cardgen, "game", "--since", "b")
    assert printed == ["a", "c"] and "1 x A (a): changed" in said and "1 x C (c): printed without its back" in said


def test_a_standees_back_is_printed_with_the_fronts(cardgen):
    deck = make_deck([], types={"hero": {"standee": True, "size": "25x35mm", "cards": cards_of({"A": 1}, back="blue")}})
    cardgen("build", deck, "--layout", "fronts")
    assert reprint(cardgen, deck, "--changed")[0] == []
    edit("game/templates/blue.yaml", "#0000c8", "#000080")
    assert reprint(cardgen, deck, "--changed", "--layout", "fronts")[0] == ["a"]


@pytest.mark.parametrize(("flags", "expected"), [(["--low-ink"], ["a"]), ([], [])])
def test_a_change_that_shows_only_in_low_ink_counts_in_a_low_ink_print(cardgen, flags, expected):
    write("game/deck.yaml", "template: t\ncards: [A]")
    write("game/templates/t.yaml", "layers: [{text: A, inset: 9}, {rect: red, box: [9,30,9,9], low_ink: hide}]")
    cardgen("build", "game", *flags)
    assert reprint(cardgen, "game", "--changed", *flags)[0] == []
    edit("game/templates/t.yaml", "hide", "keep")
    printed, said = reprint(cardgen, "game", "--changed", *flags)
    assert printed == expected and ("A: changed in low ink" in said) == bool(expected)


@pytest.fixture
def namesakes(xlsx):
    write("pond/cards.csv", "title\nFrog\nNewt")
    write("space/cards.csv", "title\nComet\nMoon")
    xlsx(Pond=[["title"], ["Frog"], ["Newt"]], Space=[["title"], ["Comet"], ["Moon"]])


@pytest.mark.parametrize(
    ("first", "second", "owner"),
    [
        ("pond/cards.csv", "space/cards.csv", "pond/cards.csv"),
        ("cards.xlsx --sheet Pond", "cards.xlsx --sheet Space", "cards.xlsx (sheet Pond)"),
    ],
)
def test_another_decks_output_is_named_and_never_compared_with(cardgen, namesakes, first, second, owner):
    cardgen("build", *first.split(), "--save-print", "a")
    for words in (["build", "--changed"], ["build", "--since", "a"], ["diff", "--since", "a"]):
        assert f"another deck, {owner}" in cardgen(*words, *second.split(), status=2).stderr
    assert f"replaced the output of another deck, {owner}" in cardgen("build", *second.split()).stdout
    assert "another" not in cardgen("build", *second.split()).stdout
    assert "Nothing has changed" in cardgen("build", *first.split(), "--since", "a").stdout


def test_a_manifest_that_described_a_deck_of_another_name_is_named(cardgen, namesakes):
    cardgen("build", write("été.csv", "title\nSun"), "-o", "out")
    said = [cardgen("build", "pond/cards.csv", "-o", "out").stdout for _ in range(2)]
    assert ["manifest here was that of été-cards.pdf" in each for each in said] == [True, False]


def test_a_deck_that_has_moved_is_still_itself(cardgen, namesakes, monkeypatch):
    cardgen("build", "pond/cards.csv")
    shutil.move("pond", "lake")
    assert "Nothing has changed" in cardgen("build", "lake/cards.csv", "--changed").stdout
    cardgen("build", "space/cards.csv", "--changed", status=2)
    monkeypatch.chdir("lake")
    assert "Nothing has changed" in cardgen("build", "cards.csv", "--changed", "-o", "../output/cards").stdout


def test_a_record_of_format_1_is_not_taken_for_a_deck_with_no_card_in_common(cardgen, namesakes):
    cards = [["frog", "Frog", 1, "0", ""], ["newt", "Newt", 1, "1", ""]]
    write(
        "output/cards/.cards.print.json",
        json.dumps({"format": 1, "copies_per_rule": False, "cards": cards, "files": {}}),
    )
    assert 'another deck, the one with "Frog"' in cardgen("build", "space/cards.csv", "--changed", status=2).stderr
    cardgen("build", "pond/cards.csv", "--changed")


STAMPS = {
    "text": '{text: "v{{ deck.version }}", box: [5, 78, 30, 6], stamp: true}',
    "group": '{group: [{rect: white}, {text: "v{{ deck.version }}"}], box: [5, 78, 30, 6], stamp: true}',
    "shadow": '{text: "v{{ deck.version }}", box: [5, 78, 30, 6], shadow: grey, stamp: true}',
    "blended": '{group: [{text: "v{{ deck.version }}", box: [5, 78, 30, 6], stamp: true}], blend: multiply}',
}


@pytest.mark.parametrize("flags", [[], ["--low-ink"]])
@pytest.mark.parametrize("stamp", STAMPS.values(), ids=STAMPS)
def test_a_stamp_prints_but_is_no_change(cardgen, stamp, flags):
    write("game/deck.yaml", "version: 1.0\ntemplate: t\ncards: [{id: a, title: A}, B]")
    write("game/templates/t.yaml", f'layers: [{{text: "{{{{ card.title }}}}", box: [9, 9, 30, 9]}}, {stamp}]')
    cardgen("build", "game", *flags)
    edit("game/deck.yaml", "1.0", "1.1")
    assert reprint(cardgen, "game", "--changed", *flags)[0] == []
    assert json.loads(cardgen("diff", "game", "--json").stdout)["changed"] == []
    edit("game/deck.yaml", "title: A", "title: Z")
    assert reprint(cardgen, "game", "--changed", *flags)[0] == ["a"]
    assert pdf_text("output/game/game-changed.pdf")[0].count("v1.1") == 2  # on the card and in the footer


def test_calling_a_layer_a_stamp_is_no_change_either(cardgen):
    write("game/deck.yaml", "version: 1\ntemplate: t\ncards: [A]")
    write("game/templates/t.yaml", f"layers: [{STAMPS['text'].replace('true', 'false')}]")
    cardgen("build", "game")
    edit("game/templates/t.yaml", "false", "true")
    assert reprint(cardgen, "game", "--changed")[0] == []


def test_the_manuals_stamp_is_no_change(cardgen):
    write("game/deck.yaml", "version: 1\ntemplate: t\ncards: [A]")
    write("game/templates/t.yaml", next(block for block in examples("docs/printing.md", "yaml") if "stamp" in block))
    cardgen("build", "game")
    edit("game/deck.yaml", "1", "2")
    assert reprint(cardgen, "game", "--changed")[0] == []
