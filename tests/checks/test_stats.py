import json

import pytest
from support import write

DECK = """
    cards:
      - {title: Imp, type: unit, cost: 1, attack: 1, tags: [fire, small], copies: 3}
      - {title: Ogre, type: unit, cost: 4, attack: 5, tags: [fire]}
      - {title: Bolt, type: spell, cost: 1, copies: 2}
      - {title: Storm, type: spell, cost: X}
      - {title: Off, type: spell, cost: 9, copies: 0}
"""


@pytest.fixture
def stats(cardgen):
    write("deck.yaml", DECK)
    return lambda *flags: json.loads(cardgen("stats", "deck.yaml", "--json", *flags).stdout)


def counts(table):
    return [(group["value"], group["copies"]) for group in table["groups"]]


def test_totals_count_every_copy_and_leave_out_blanks_and_words(stats):
    found = stats()
    assert (found["copies"], found["different"]) == (7, 4)
    assert found["totals"] == {
        "cost": {"total": 9, "average": 1.5, "least": 1, "most": 4},
        "attack": {"total": 8, "average": 2, "least": 1, "most": 5},
    }
    by_type = found["by"][0]
    assert counts(by_type) == [("unit", 4), ("spell", 3)]
    assert [group["totals"]["cost"]["average"] for group in by_type["groups"]] == [1.75, 1]


def test_a_curve_shows_its_gaps_and_a_list_counts_under_each_entry(stats):
    cost, tags = stats("--by", "Cost", "--by", "tags")["by"]
    assert counts(cost) == [(1, 5), (2, 0), (3, 0), (4, 1), ("X", 1)]
    assert counts(tags) == [("fire", 4), ("small", 3), (None, 3)]


def test_one_field_against_another_for_some_cards(stats):
    [table] = stats("--by", "type", "--against", "cost", "--only", "cost != 4")["by"]
    assert table["columns"] == [1, "X"]
    assert [group["against"] for group in table["groups"]] == [[3, 0], [2, 1]]


def test_an_unknown_field_and_one_of_too_many_values_are_refused(cardgen):
    write("deck.yaml", "cards: [{title: A, for: {cost: 1..201}}]")
    assert 'did you mean "cost"?' in cardgen("stats", "deck.yaml", "--by", "cots", status=2).stderr
    assert "past the limit of 200" in cardgen("stats", "deck.yaml", "--by", "cost", status=2).stderr


def test_cards_are_counted_by_their_keywords(stats):
    write("deck.yaml", "keywords: {Fly: , Dig: }\ncards: [{text: 'Fly, Dig', copies: 2}, {text: Fly}, {text: Rest.}]")
    assert counts(stats("--by", "keywords")["by"][0]) == [("Fly", 3), ("Dig", 2), (None, 1)]


def test_values_that_differ_in_capitals_are_pointed_out_where_they_are_counted(cardgen):
    rows = "Name,Guild\nA,Moths\nB,moths \nC,Bees\nD,Bees\nE,Bees\nF,Moths\n"
    deck, said = write("moths.csv", rows), '"Moths" and "moths" under Guild differ only in capitals'
    assert said in cardgen("stats", deck).stderr
    assert said in cardgen("odds", deck, "--draw", 1, "--want", "guild=Moths >= 1").stderr
    assert "capitals" not in cardgen("odds", deck, "--draw", 1, "--want", "guild=Bees >= 1").stderr
    assert "capitals" not in cardgen("check", deck, "--strict").output
