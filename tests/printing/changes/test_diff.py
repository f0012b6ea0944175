"""`cardgen diff`, and that a reprint turns the old print into the new deck."""

import copy
import json
import random
import shutil
from collections import Counter
from pathlib import Path

import pytest
from support import ROOT, edit, manifest, pdf_text, render, slot_texts, write

OLD = """
    name: Drakes
    values: {goal: 10, hand: {2: 5, 3: 4}}
    template: t
    cards:
      - {title: Cinder Drake, cost: 3, color: red, copies: 2}
      - {title: Imp, cost: 1, color: white, copies: 2, text: Draw a card and then give one card to the next player.}
      - {title: Toad, cost: 2, color: white}
    checks:
      - {rule: A cheap start, chance: {draw: 2, want: "(cost <= 1) >= 1"}, at_least: 60%}
      - {rule: Five cards, count: all, is: 5}
"""
FRONT = 'background: "{{ card.color }}"\nlayers: [{text: "{{ card.title }} {{ card.cost }}", inset: 5, color: black}]'


@pytest.fixture
def versions():
    write("templates/t.yaml", FRONT)
    write("old.yaml", OLD)
    write("new.yaml", OLD)
    for old, new in [
        ("cost: 3, color: red", "cost: 4, color: yellow"),
        ("give one card", "give two cards"),
        ("{title: Toad, cost: 2, color: white}", "{title: Newt, cost: 2, color: white, copies: 3}"),
        ("3: 4}", "3: 6}"),
    ]:
        edit("new.yaml", old, new)


def test_two_decks_differ_in_a_designers_words(cardgen, versions):
    assert cardgen("diff", "old.yaml", "new.yaml").stdout.splitlines() == [
        "From old.yaml to new.yaml: 1 card added, 1 removed and 2 changed.",
        "Added:",
        "  Newt (3 copies)",
        "Removed:",
        "  Toad",
        "Changed:",
        "  Cinder Drake: cost 3 → 4; color red → yellow",
        '  Imp: text "... then give one card to the ..." → "... then give two cards to the ..."',
        "Values:",
        "  hand.3 4 → 6",
        "Checks and odds:",
        "  A cheap start: 70.0% (at least 60%) → FAILS: 52.4%, the rule says at least 60%: "
        "add 1 card matching (cost <= 1), which gives 64.3%",
        "  Five cards: 5 cards → FAILS: 7 cards, the rule says 5: remove 2",
    ]
    assert not Path("output").exists()
    assert "nothing has changed" in cardgen("diff", "old.yaml", "old.yaml").stdout


def test_a_print_gives_the_same_as_its_deck_and_changed_the_same_reasons(cardgen, versions):
    between = json.loads(cardgen("diff", "old.yaml", "new.yaml", "--json").stdout)
    assert between["values"] == {"hand": {"old": {"2": 5, "3": 4}, "new": {"2": 5, "3": 6}}}
    assert [(check["old"]["holds"], check["new"]["holds"]) for check in between["checks"]] == [(True, False)] * 2
    cardgen("build", "old.yaml", "--save-print", "friday")
    shutil.copy("new.yaml", "old.yaml")
    assert json.loads(cardgen("diff", "old.yaml", "--since", "friday", "--json").stdout) == between
    said = cardgen("build", "old.yaml", "--changed", "--force").stdout
    assert "Cinder Drake: cost 3 → 4" in said and "Newt: new" in said and "Imp" not in said


@pytest.mark.parametrize("since", [False, True])
def test_the_pdf_shows_each_card_before_and_after(cardgen, versions, since):
    cardgen("build", "old.yaml", "--save-print", "friday", "-o", "out")
    if since:
        shutil.copy("new.yaml", "old.yaml")
    cardgen("diff", "old.yaml", *(["--since", "friday"] if since else ["new.yaml"]), "--pdf", "-o", "out")
    (path,) = Path("out").glob("*-diff.pdf")
    text = " ".join(pdf_text(path))
    assert all(words in text for words in ("cost 3 → 4", "Cinder Drake 4", "Newt 2", "removed", "hand.3 4 → 6"))
    page = render(path, per_mm=1)
    places = {color: [] for color in [(255, 0, 0), (255, 255, 0)]}
    for x, y in ((x, y) for x in range(page.width) for y in range(page.height)):
        places.get(page.getpixel((x, y)), []).append(x)
    before, after = places.values()
    assert len(before) > 2000 < len(after) and max(before) < min(after)


def test_the_pdf_shows_a_shared_back_once(cardgen):
    write("a.yaml", "name: One\nback: back\ncards: [{title: Ant, cost: 1}, Bee, Cat]")
    write("b.yaml", "name: Two\nback: back\ncards: [{title: Ant, cost: 2}, Bee, Cat]")
    cardgen("diff", "a.yaml", "b.yaml", "--pdf")
    text = " ".join(pdf_text("output/b/b-diff.pdf"))
    assert text.count(", back") == 1 and "Ant, back (and 2 others)" in text


def test_a_lost_or_damaged_picture_file_costs_only_the_pictures(cardgen, versions):
    cardgen("build", "old.yaml", "--save-print", "friday")
    write("output/old/.old.print-friday.pdf", "damaged")
    shutil.copy("new.yaml", "old.yaml")
    assert "cost 3 → 4" in cardgen("diff", "old.yaml", "--since", "friday", "--pdf").stdout
    assert "no picture was kept" in pdf_text("output/old/old-diff.pdf")[0]


def test_a_new_template_is_one_line_and_its_cards_have_no_fields(cardgen, versions):
    cardgen("build", "old.yaml")
    edit("templates/t.yaml", "inset: 5", "inset: 6")
    assert "  Cinder Drake, Imp and Toad: the front looks different" in cardgen("diff", "old.yaml").stdout
    assert json.loads(cardgen("diff", "old.yaml", "--json").stdout)["changed"][0] == {
        "id": "cinder-drake",
        "fields": {},
    }


def test_a_record_of_format_1_gives_what_it_can(cardgen, monkeypatch):
    monkeypatch.setenv("CARDGEN_FONT_PATH", "")
    for name in ("every-key", "output"):
        shutil.copytree(ROOT / "tests/compatibility/format-1" / name, name)
    words = ["diff", "every-key", "--since", "old"]
    assert "nothing has changed" in cardgen(*words).stdout
    edit("every-key/quests.yaml", "Climb.", "Dive.")
    found = json.loads(cardgen(*words, "--json").stdout)
    assert (found["changed"], found["complete"]) == ([{"id": "well", "fields": {}}], False)
    said = cardgen(*words, "--pdf").stdout
    assert (
        "The Old Well: the front looks different" in said
        and "holds only titles, copies and how each card looked" in said
    )


@pytest.mark.parametrize(
    "words", ["old.yaml new.yaml --since a", "old.yaml --since a", "old.yaml --since ../a", "a b c"]
)
def test_wrong_calls(cardgen, versions, words):
    cardgen("diff", *words.split(), status=2)


def random_card(dice, number):
    return {"id": f"c{number}", "title": dice.choice("ABC"), "cost": dice.randrange(3), "copies": dice.randint(1, 3)}


def edited(cards, dice, first_id):
    """Return the cards after some random edits, and what a diff should say."""
    new, expected = [], {"added": [], "removed": [], "changed": []}
    for card in cards:
        if dice.random() < 0.15 and card is not cards[0]:
            expected["removed"].append(card["id"])
            continue
        other = random_card(dice, 0) | {
            "note": dice.choice([None, "007", [1, "x"], {"a": 1.5}]),
            "mark": dice.choice("yz"),
        }
        after = copy.deepcopy(card) | {name: other[name] for name in list(other)[1:] if dice.random() < 0.15}
        fields = {name: {"old": card.get(name), "new": after[name]} for name in after if card.get(name) != after[name]}
        new.append({name: value for name, value in after.items() if value is not None})
        expected["changed"] += [{"id": card["id"], "fields": fields}] if fields else []
    for number in range(first_id, first_id + dice.randrange(3)):
        new.append(random_card(dice, number) | {"mark": "x"})
        expected["added"].append(f"c{number}")
    return new, expected


def save(path, cards):
    write("templates/t.yaml", 'layers: [{text: "{{ card.title }}{{ card.cost }}", inset: 5}]')
    write("templates/b.yaml", 'layers: [{text: "{{ card.mark }}", inset: 5}]')
    deck = {"template": "t", "back": "b", "size": "mini", "ignore": ["alike", "pile-backs"], "cards": cards}
    return write(path, json.dumps(deck))


def on_paper(folder, name):
    """Read the cards off a finished PDF: the words on both sides of each."""
    if not Path(folder, name).exists():
        return Counter()
    shutil.rmtree("read", ignore_errors=True)
    shutil.copytree(folder, "read")
    Path("read", name).replace("read/manifest.json")
    assert manifest("read")["slots"]
    backs = {(slot["id"], slot["copy"]): text for slot, text in slot_texts("read", "back")}
    return Counter((text, backs[slot["id"], slot["copy"]]) for slot, text in slot_texts("read"))


@pytest.mark.parametrize("seed", range(12))
def test_diff_reports_exactly_the_random_edits(cardgen, seed):
    dice = random.Random(seed)
    cards = [random_card(dice, number) | {"mark": "x"} for number in range(12)]
    for _ in range(2):
        save("old.yaml", cards)
        cards, expected = edited(cards, dice, 100 + len(cards) + dice.randrange(10**6))
        found = json.loads(cardgen("diff", "old.yaml", save("new.yaml", cards), "--json").stdout)
        assert {key: found[key] for key in expected} == expected


@pytest.mark.parametrize("seed", range(8))
def test_the_old_print_and_the_reprint_less_the_cards_taken_out_are_the_new_deck(cardgen, seed):
    dice = random.Random(seed)
    cards = [random_card(dice, number) | {"mark": "x"} for number in range(8)]
    cardgen("build", save("game.yaml", cards), "--save-print", "0", "-o", "out")
    table = on_paper("out", "manifest.json")
    for turn in range(3):
        looks = {card["id"]: (f"{card['title']}{card['cost']}", card["mark"]) for card in cards}
        cards, _ = edited(cards, dice, 100 * (turn + 1))
        Path("out/manifest-changed.json").unlink(missing_ok=True)
        said = cardgen("build", save("game.yaml", cards), "--since", turn, "--save-print", turn + 1, "-o", "out").stdout
        printed, taken = on_paper("out", "manifest-changed.json"), Counter()
        for line in said.partition("Take out")[2].splitlines():
            if " x " in line:
                taken[looks[line.partition("(")[2].partition(")")[0]]] += int(line.split()[0])
        assert taken <= table and not taken & printed
        table = table - taken + printed
        cardgen("build", "game.yaml", "-o", "whole")
        assert table == on_paper("whole", "manifest.json")


TWO_FACED = """\
cards:
  - {title: Villager, attack: 1, back: "card:werewolf"}
  - {title: Werewolf, attack: 4}
"""


def test_a_changed_reverse_is_told_by_its_fields(cardgen):
    write("deck.yaml", TWO_FACED)
    cardgen("build", "deck.yaml")
    write("deck.yaml", TWO_FACED.replace("attack: 4", "attack: 6"))
    changed = json.loads(cardgen("diff", "deck.yaml", "--json").stdout)["changed"]
    assert changed == [{"id": "villager", "fields": {"back.attack": {"old": 4, "new": 6}}}]
    assert "  Villager: back.attack 4 → 6\n" in cardgen("build", "deck.yaml", "--changed", "--mark-printed").output
    assert "nothing has changed" in cardgen("diff", "deck.yaml").output
    write("deck.yaml", TWO_FACED.replace("attack: 4", "attack: 7") + "template: text-only\n")
    assert "back.attack 6 → 7" in cardgen("diff", "deck.yaml").output


def test_a_reworded_paragraph_is_paired_with_itself_beside_a_new_one(cardgen):
    write("deck.yaml", "rulebook: rules.md\ncards: [Ant]\n")
    write("rules.md", "Deal five cards.\n\nFirst to 7 wins.\n")
    cardgen("build", "deck.yaml")
    write("rules.md", "Shuffle well.\n\nDeal six cards.\n\nNobody may peek.\n\nFirst to 9 wins.\n")
    assert json.loads(cardgen("diff", "deck.yaml", "--json").stdout)["rules"] == [
        {"old": None, "new": "Shuffle well."},
        {"old": "Deal five cards.", "new": "Deal six cards."},
        {"old": None, "new": "Nobody may peek."},
        {"old": "First to 7 wins.", "new": "First to 9 wins."},
    ]
