import json
import operator
from fractions import Fraction
from itertools import combinations
from random import Random

import pytest
from support import write

SIGNS = {">=": operator.ge, "<=": operator.le, "==": operator.eq}
SUBJECTS = {
    "land": lambda card: card["type"] == "land",
    "spell": lambda card: card["type"] == "spell",
    "c0": lambda card: card["id"] == "c0",
    "(cost <= 1)": lambda card: card["cost"] <= 1,
}


def meets(hand, wants):
    return all(SIGNS[sign](sum(map(SUBJECTS[subject], hand)), number) for subject, sign, number in wants)


def brute_force(pile, size, later, wants, keeps, mulligans, cost):
    """Try every opening hand, and every set of later cards after it."""
    chances = []
    again = brute_force(pile, size - cost, later, wants, keeps, mulligans - 1, cost) if mulligans else None
    for opening in combinations(range(len(pile)), size):
        hand, rest = [pile[at] for at in opening], [card for at, card in enumerate(pile) if at not in opening]
        if mulligans and not meets(hand, keeps or wants):
            chances.append(again)
        else:
            results = [meets([*hand, *more], wants) for more in combinations(rest, later)]
            chances.append(Fraction(sum(results), len(results)))
    return sum(chances) / len(chances)


@pytest.mark.parametrize("seed", range(30))
def test_odds_by_turn_equal_brute_force(cardgen, seed):
    chance = Random(seed)
    cards = [
        {"id": f"c{n}", "type": ["land", "spell"][n % 2], "cost": chance.randint(0, 3), "copies": 2} for n in range(4)
    ]
    cards[chance.randrange(4)]["copies"] = 3
    write("deck.yaml", json.dumps({"cards": cards}))
    pile = [card for card in cards for _ in range(card["copies"])]

    def some_wants(most):
        return [
            (chance.choice(list(SUBJECTS)), chance.choice([">=", *SIGNS]), chance.randint(1, 2)) for _ in range(most)
        ]

    wants, keeps = some_wants(chance.randint(1, 2)), some_wants(chance.randint(0, 1))
    size, per_turn, mulligans, cost = chance.randint(2, 3), chance.randint(1, 2), chance.randint(1, 2), seed % 2
    words = [
        word
        for flag, some in (("--want", wants), ("--keep", keeps))
        for want in some
        for word in (flag, "{}{}{}".format(*want))
    ]
    words += ["--draw", size, "--turns", 2, "--per-turn", per_turn, "--mulligan", mulligans, "--mulligan-cost", cost]
    found = json.loads(cardgen("odds", "deck.yaml", *words, "--json").stdout)
    right = [brute_force(pile, size, turn * per_turn, wants, keeps, mulligans, cost) for turn in range(3)]
    assert [Fraction(turn["fraction"]) for turn in found["turns"]] == right
    assert Fraction(found["fraction"]) == right[-1]


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        (["--turns", 9], "11 cards can't be drawn"),
        (["--mulligan", 3, "--mulligan-cost", 1], "would cost more than the 2 cards"),
        (["--keep", "a"], "go with --mulligan"),
        (["--per-turn", 2], "goes with --turns"),
    ],
)
def test_impossible_draws_are_refused(cardgen, flags, words):
    write("deck.yaml", "cards: [{title: A, copies: 4}, {title: B, copies: 4}]")
    assert words in cardgen("odds", "deck.yaml", "--draw", 2, "--want", "a", *flags, status=2).stderr


def test_too_many_kinds_of_opening_hand_are_refused(cardgen):
    write("deck.yaml", "cards: [{title: A, copies: 9, for: {n: 1..12}}]")
    wants = [word for n in range(1, 13) for word in ("--want", f"a-{n}")]
    said = cardgen("odds", "deck.yaml", "--draw", 30, *wants, "--mulligan", status=2).stderr
    assert "limit of 5,000 kinds of opening hand" in said
