"""Somebody who changes their copy of the game is told where the slip is, and how to go on."""

import pytest
from support import edit


@pytest.fixture(autouse=True)
def mine(cardgen):
    cardgen("new", "mine", "--from", "bigfoot")


def test_a_wrong_scene_is_the_card_s_fault(problems):
    line = edit("mine/sightings.yaml", "scene: wash-day", "scene: wash-dya")
    [problem] = problems("mine")
    assert (problem["file"], problem["line"], problem["code"]) == ("mine/sightings.yaml", line, "unknown-template")
    assert problem["hint"].startswith('did you mean "wash-day"?')


def test_a_failed_count_says_where_to_change_the_rule(problems):
    line = edit("mine/deck.yaml", "- rule: Two copies of each Sighting", "- rule: Two copies of each Sighting")
    edit("mine/sightings.yaml", "scene: wash-day", "copies: 3")
    [problem] = problems("mine")
    assert f"change the rule, at mine/deck.yaml:{line}:" in problem["hint"]


def test_an_unknown_effect_says_how_to_add_it(cardgen, problems):
    edit("mine/leads.yaml", "inspect: 2, draw: 1", "inspect: 2, teleport: 1")
    [problem] = problems("mine")
    edit("mine/deck.yaml", "effects:\n", f"effects:\n  {problem['hint'].partition('effects: {')[2].rstrip('}')}\n")
    cardgen("check", "mine", "--strict")
    assert "write an engine" in cardgen("playtest", "mine", "--games", 1, status=1).stderr


@pytest.mark.parametrize("scene", ["7", "[sun, stars]"])
def test_what_is_no_scene_at_all_does_not_print_an_empty_sky(problems, scene):
    line = edit("mine/sightings.yaml", "scene: wash-day", f"scene: {scene}")
    assert [(each["file"], each["line"]) for each in problems("mine")] == [("mine/sightings.yaml", line)]
