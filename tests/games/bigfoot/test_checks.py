"""Each of Bigfoot's checks fails, alone and at the right place, when the deck is broken in that one way."""

import json
from pathlib import Path

import pytest
from support import copy_game_without_art, edit


@pytest.fixture
def deck():
    return copy_game_without_art("bigfoot")


def line_of(path, text):
    return edit(path, text, text)


def assert_fails(cardgen, deck, rule, file, line):
    found = json.loads(cardgen("check", deck, "--json", status=1).stdout)
    assert [check["rule"] for check in found["checks"] if not check["holds"]] == [rule]
    places = [(Path(fault["file"]).name, fault["line"]) for fault in found["problems"] if rule in fault["message"]]
    assert places == [(file, line)]


def test_the_game_passes_every_check_strictly(cardgen):
    found = json.loads(cardgen("check", "bigfoot", "--strict", "--json").stdout)
    assert (found["ok"], found["problems"], len(found["checks"])) == (True, [], 13)


@pytest.mark.parametrize(
    ("file", "rule"),
    [
        ("sightings.yaml", "Two copies of each Sighting"),
        ("evidence.yaml", "Three copies of each Evidence"),
        ("hoaxes.yaml", "Two copies of each Hoax"),
        ("leads.yaml", "Two copies of each Lead"),
    ],
)
def test_a_card_with_the_wrong_copies(cardgen, deck, file, rule):
    line = edit(deck / file, "  flavor:", "  copies: 4\n  flavor:")
    assert_fails(cardgen, deck, rule, file, line)


@pytest.mark.parametrize(
    ("needs", "rule"),
    [
        ("[]", "A Sighting has one to five needs"),
        ("[footprint, droppings, eyewitness, shaky-film, taped-howl, claw-marks]", "A Sighting has one to five needs"),
        ("[footprnt]", "Each need names a real Evidence"),
        ("[dog-in-a-wig]", "Each need names a real Evidence"),
        ("[footprint, footprint, footprint, footprint]", "No Sighting needs more of an Evidence than the deck holds"),
    ],
)
def test_a_sighting_with_bad_needs(cardgen, deck, needs, rule):
    line = edit(deck / "sightings.yaml", "[bitten-lunch]", needs)
    assert_fails(cardgen, deck, rule, "sightings.yaml", line)


def test_evidence_that_nothing_needs(cardgen, deck):
    line = edit(deck / "evidence.yaml", "- title: Droppings", "- title: Odd Sock\n- title: Droppings")
    assert_fails(cardgen, deck, "Every Evidence is needed by a Sighting", "evidence.yaml", line)


@pytest.mark.parametrize("field", ["credited", "discredited"])
def test_a_hoax_without_a_bonus_or_a_penalty(cardgen, deck, field):
    new = f"- title: Half a Prank\n  {field}: {{draw: 1}}\n- title: Dog in a Wig"
    line = edit(deck / "hoaxes.yaml", "- title: Dog in a Wig", new)
    assert_fails(cardgen, deck, "Every Hoax has a bonus and a penalty", "hoaxes.yaml", line)


def test_a_hoax_with_a_back_of_its_own(cardgen, deck):
    line = edit(deck / "hoaxes.yaml", "  flavor:", "  back: bigfoot/box\n  flavor:")
    assert_fails(cardgen, deck, "Every card has the same back", "hoaxes.yaml", line)


@pytest.mark.parametrize(
    ("old", "new", "rule", "bound"),
    [
        ("hand: 5", "hand: 19", "Every player can be dealt a hand", "values.hand * players"),
        ("goal: 15", "goal: 40", "Somebody reaches the goal, however the points are shared", "(values.goal - 1)"),
        ("hand: 5", "hand: 3", "Most opening hands hold a Sighting", "80%"),
    ],
)
def test_a_value_that_the_deck_cannot_serve(cardgen, deck, old, new, rule, bound):
    edit(deck / "deck.yaml", old, new)
    assert_fails(cardgen, deck, rule, "deck.yaml", line_of(deck / "deck.yaml", f"at_least: {bound}"))
