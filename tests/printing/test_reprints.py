"""--only, --changed and saved prints."""

import json
from pathlib import Path

import pytest
from printshop import cards_of, listing, make_deck, sides, snapshot
from support import edit, pdf_text, write


def printed(part="changed"):
    return [(slot["id"], slot["copy"]) for slot in sides("front", name=f"manifest-{part}.json")]


def taken_out(result):
    return [line.strip() for line in result.stdout.splitlines() if " x " in line]


def by_rule(*titles):
    return make_deck([], types={"lead": {"copies_per_rule": 2, "cards": [{"title": title} for title in titles]}})


def test_only_picks_by_type_pile_or_id_and_leaves_the_full_build_alone(cardgen):
    types = {"hero": {"cards": cards_of({"A": 2, "B": 1})}, "foe": {"pile": "lair", "cards": cards_of({"C": 1})}}
    deck = make_deck([], types=types, piles={"main": {}, "lair": {}})
    cardgen("build", deck)
    before = snapshot()
    for selectors, ids in (("hero", "aab"), ("lair", "c"), ("id:b", "b"), ("c hero a", "aabc")):
        cardgen("build", deck, *(f"--only={selector}" for selector in selectors.split()))
        assert "".join(id for id, _ in printed("only")) == ids
    assert listing("manifest-only.json")["files"] == {"cards": "game-only.pdf"}
    assert before.items() < snapshot().items()


def test_changed_prints_what_looks_different_or_gained_copies(cardgen):
    cardgen("build", make_deck([*cards_of({"A": 2, "B": 1, "C": 3, "D": 1}), {"id": "e", "title": "E", "copies": 2}]))
    before = snapshot()
    make_deck([*cards_of({"A": 2, "B": 3, "C": 1, "N": 1}), {"id": "e", "title": "F", "copies": 2}])
    for _ in range(2):
        result = cardgen("build", "game", "--changed")
        assert printed() == [("b", 2), ("b", 3), ("n", 1), ("e", 1), ("e", 2)]
        assert taken_out(result) == ["2 x C (c): too many", "1 x D (d): no longer in the deck", "2 x E (e): changed"]
    assert pdf_text("output/game/game-changed.pdf")[0].replace(" ", "").startswith("BBNFF")
    assert before.items() < snapshot().items()


@pytest.mark.parametrize("flags", ["", "--low-ink", "--paper letter --bleed 2", "--layout fronts"])
def test_nothing_is_written_when_no_card_looks_different(cardgen, flags):
    cardgen("build", make_deck(cards_of({"A": 2, "B": 1}), back="blue"))
    before = snapshot()
    cards = [{"title": "B", "note": "unprinted"}, {"id": "one", "title": "A"}, {"id": "two", "title": "A"}]
    result = cardgen("build", make_deck(cards, back="blue"), "--changed", *flags.split())
    assert result.stdout == "Nothing has changed since the last full build, so there is nothing to print.\n"
    assert snapshot() == before


def test_a_new_back_or_template_changes_its_cards(cardgen):
    cardgen("build", make_deck(cards_of({"A": 1}, back="blue") + cards_of({"B": 1}, back="green")))
    edit("game/templates/green.yaml", "#009600", "#007000")
    cardgen("build", "game", "--changed")
    assert printed() == [("b", 1)]
    result = cardgen("build", "game", "--changed", "--layout", "fronts")
    assert "Nothing has changed" in result.stdout and "out of date: game-changed.pdf" in result.stdout


def test_a_card_that_is_only_dropped_is_listed_and_nothing_is_written(cardgen):
    cardgen("build", make_deck(cards_of({"A": 1, "B": 2})))
    before = snapshot()
    result = cardgen("build", make_deck(cards_of({"A": 1, "B": 0})), "--changed")
    assert taken_out(result) == ["2 x B (b): no longer in the deck"]
    assert snapshot() == before


def test_after_a_proof_the_playable_deck_needs_only_the_extra_copies(cardgen):
    cardgen("build", by_rule("A", "B"))
    cardgen("build", "game", "--changed", "--copies-per-rule")
    assert printed() == [("a", 2), ("b", 2)]


def test_changes_to_a_playable_deck_are_playable_without_the_flag(cardgen):
    cardgen("build", by_rule("A"), "--copies-per-rule")
    result = cardgen("build", by_rule("A", "B"), "--changed")
    assert printed() == [("b", 1), ("b", 2)]
    assert not taken_out(result) and "proof" not in result.stdout


def test_a_saved_print_outlives_rebuilds_and_can_be_carried_on(cardgen):
    cardgen("build", make_deck(cards_of({"A": 1})), "--save-print", "Friday night")
    cardgen("build", make_deck(cards_of({"A": 1, "B": 1})))
    cardgen("build", "game", "--since", "friday night", "--save-print", "monday")
    assert printed() == [("b", 1)]
    cardgen("build", make_deck(cards_of({"A": 1, "B": 1, "C": 1})))
    assert Path("output/game/game-changed.pdf").exists()
    cardgen("build", "game", "--changed", "--since", "monday")
    assert printed() == [("c", 1)]
    assert 'did you mean "monday"' in cardgen("build", "game", "--since", "mondy", status=2).stderr


def test_changed_and_only_narrow_each_other(cardgen):
    cardgen("build", make_deck(cards_of({"A": 1, "B": 1})))
    cardgen("build", make_deck(cards_of({"A": 2, "B": 2})), "--changed", "--only", "b")
    assert printed() == [("b", 2)]


@pytest.mark.parametrize("text", ["", "[]", '{"format": 2}', '{"format": 1, "cards": [[1, 2, 3, 4, 5]]}'])
def test_a_damaged_record_is_named_and_a_full_build_mends_it(cardgen, text):
    cardgen("build", make_deck(cards_of({"A": 1})))
    write("output/game/.game.print.json", text)
    assert ".game.print.json is damaged" in cardgen("build", "game", "--changed", status=2).stderr
    cardgen("build", "game")
    assert "Nothing has changed" in cardgen("build", "game", "--changed").stdout


@pytest.mark.parametrize("condition", ["'Fly' in keywords", "set=tides", "set=Gezeiten"])
def test_only_takes_keywords_and_either_language_s_words(cardgen, condition):
    write(
        "x.yaml",
        """
        languages: [en, de]
        keywords: {Fly: }
        keywords_de: {Flug: }
        cards: [{id: gull, text: Fly, text_de: Flug, set: tides, set_de: Gezeiten}, {id: ant, cost: 1}]
        """,
    )
    cardgen("build", "x.yaml", "--language", "de", "--only", condition, "-o", "out")
    assert [slot["id"] for slot in json.loads(Path("out/manifest-only.json").read_text())["slots"]] == ["gull"]
