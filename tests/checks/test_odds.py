import json
import operator
from collections import Counter
from fractions import Fraction
from itertools import combinations
from math import comb
from random import Random

import pytest
from hypothesis import given
from hypothesis import strategies as st
from support import write

from cardgen.checks.hands import Bounds, exact_odds

SIGNS = {">=": operator.ge, "<=": operator.le, "==": operator.eq, ">": operator.gt, "<": operator.lt}
SUBJECTS = {
    "unit": lambda card: card["type"] == "unit",
    "type:spell": lambda card: card["type"] == "spell",
    "c0": lambda card: card["id"] == "c0",
    "c1 or unit": lambda card: card["id"] == "c1" or card["type"] == "unit",
    "(cost <= 1)": lambda card: card.get("cost", 9) <= 1,
    "card.cost != 2": lambda card: card.get("cost", 2) != 2,
    "suit=sun": lambda card: card["suit"] == "sun",
    "(suit == 'moon' and cost > 0)": lambda card: card["suit"] == "moon" and card.get("cost", 0) > 0,
    "unit where cost>=2": lambda card: card["type"] == "unit" and card.get("cost", 0) >= 2,
}


def odds(cardgen, draw, *wants):
    words = [word for want in wants for word in ("--want", want)]
    found = json.loads(cardgen("odds", "deck.yaml", "--draw", draw, *words, "--json").stdout)
    chance = Fraction(found["fraction"])
    assert found == {"probability": float(chance), "fraction": f"{chance.numerator}/{chance.denominator}"}
    return chance


@pytest.mark.parametrize("seed", range(60))
def test_odds_equal_brute_force(cardgen, seed):
    chance = Random(seed)
    cards = [
        {"id": f"c{n}", "type": ["unit", "spell"][n % 2], "suit": chance.choice(["sun", "moon"])}
        | {"copies": chance.randint(n < 2, 3)}
        | ({"cost": chance.randint(0, 3)} if n == 0 or chance.random() < 0.8 else {})
        for n in range(chance.randint(2, 6))
    ]
    write("deck.yaml", json.dumps({"name": "X", "cards": cards}))
    pile = [card for card in cards for _ in range(card["copies"])]
    draw = chance.randint(1, min(len(pile), 5))
    # Wants that one real hand meets, so that the answer is seldom a plain 0.
    sample, wants = chance.sample(pile, draw), []
    for subject in chance.sample(sorted(SUBJECTS), chance.randint(1, 4)):
        sign = chance.choice(sorted(SIGNS))
        wants.append((subject, sign, max(sum(map(SUBJECTS[subject], sample)) + {">": -1, "<": 1}.get(sign, 0), 0)))
    hands = list(combinations(pile, draw))
    good = sum(all(SIGNS[sign](sum(map(SUBJECTS[what], hand)), n) for what, sign, n in wants) for hand in hands)
    assert odds(cardgen, draw, *(f"{what}{sign}{n}" for what, sign, n in wants)) == Fraction(good, len(hands))


BOUNDS = st.builds(
    lambda least, more: Bounds(least, None if more is None else least + more),
    st.integers(0, 3),
    st.none() | st.integers(0, 3),
)


@given(st.lists(st.integers(0, 63), min_size=1, max_size=10), st.lists(BOUNDS, min_size=1, max_size=6))
def test_every_size_of_hand_equals_brute_force(cards, wants):
    def meets(hand):
        counts = [sum(card >> want & 1 for card in hand) for want in range(len(wants))]
        return all(least <= n and (most is None or n <= most) for n, (least, most) in zip(counts, wants, strict=True))

    draws = range(len(cards) + 1)
    expected = [Fraction(sum(map(meets, combinations(cards, n))), comb(len(cards), n)) for n in draws]
    assert exact_odds(Counter(cards), wants, draws) == expected


@pytest.fixture
def thousand():
    chance = Random(1)
    cards = [{"title": f"Card {n}"} | {field: chance.randint(0, 1) for field in "abcdef"} for n in range(1000)]
    write("deck.yaml", json.dumps({"name": "X", "cards": cards}))
    return cards


def test_a_large_hand_from_a_thousand_cards_equals_the_direct_sum(cardgen, thousand):
    groups = Counter((card["a"], card["b"]) for card in thousand)
    good = sum(
        comb(groups[1, 1], both) * comb(groups[1, 0], a) * comb(groups[0, 1], b) * comb(groups[0, 0], 60 - both - a - b)
        for both in range(29)
        for a in range(31 - both, 61 - both)
        for b in range(min(28 - both, 60 - both - a) + 1)
    )
    assert odds(cardgen, 60, "(a==1)>=31", "(b==1)<=28") == Fraction(good, comb(1000, 60))


@pytest.mark.parametrize("draw", [12, 400])
def test_six_overlapping_wants_add_up(cardgen, thousand, draw):
    five = [f"({field}==1)>=4" for field in "abcde"]
    parts = [odds(cardgen, draw, *five, f"(f==1){last}") for last in (">=4", "==3", "<=2")]
    assert all(0 < part < 1 for part in parts)
    assert sum(parts) == odds(cardgen, draw, *five)


def test_a_question_past_the_limit_is_refused(cardgen, thousand):
    wants = [word for n in range(30) for word in ("--want", f"(a==1 or title=='Card {n}')>=2")]
    assert "past the limit" in cardgen("odds", "deck.yaml", "--draw", 30, *wants, status=2).stderr
    write("deck.yaml", "name: X\ncards: [{title: A, copies: 50000}, {title: B, copies: 50000}]")
    assert "past the limit" in cardgen("odds", "deck.yaml", "--draw", 40000, "--want", "a>=20000", status=2).stderr


PILES = """
    name: X
    cards:
      - {title: Ace, pile: red, cost: 1}
      - {title: Two, pile: red, cost: 2, copies: 49999}
      - {title: Jack, pile: black, copies: 3}
    """


def test_the_table_never_rounds_to_certain_or_impossible(cardgen):
    write("deck.yaml", PILES)
    assert (
        "under 0.01%, exactly 1/50000"
        in cardgen("odds", "deck.yaml", "--draw", 1, "--want", "ace", "--pile", "red").stdout
    )
    lines = cardgen("odds", "deck.yaml", "--draw", 1, "--want", "two", "--pile", "red").stdout.splitlines()
    assert [line.rstrip("# ").split() for line in lines[-4:-2]] == [[">", "1", "over", "99.99%"], ["2", "100%"]]


def test_a_want_from_another_pile_is_pointed_out(cardgen):
    write("deck.yaml", PILES)
    result = cardgen("odds", "deck.yaml", "--draw", 2, "--want", "ace>=1", "--pile", "black", "--json")
    assert json.loads(result.stdout) == {"probability": 0, "fraction": "0/1"}
    assert 'no card in the pile "black" matches ace' in result.stderr


@pytest.mark.parametrize(
    ("words", "said"),
    [
        (["--want", "ace"], "red or black"),
        (["--want", "ace", "--pile", "rad"], 'did you mean "red"'),
        (["--want", "jack", "--pile", "black"], "draw 3 or fewer"),
        (["--want", "ase>=1", "--pile", "red"], 'did you mean "ace"'),
        (["--want", "ace>=", "--pile", "red"], "how many cards"),
        (["--want", "ace>=-1", "--pile", "red"], "how many cards"),
        (["--want", "cost<=2", "--pile", "red"], "'(cost<=2) >= 1'"),
        (["--want", "card.cost<=2", "--pile", "red"], "'(card.cost<=2) >= 1'"),
        (["--want", "red where cost>1", "--pile", "red"], "'(red where cost>1) >= 1'"),
        (["--want", "cost > 1 and cost + 1 < 5", "--pile", "red"], "number of cards is missing"),
        (["--want", "(cots<=2)>=1", "--pile", "red"], "cost"),
        (["--want", "(cost<=)>=1", "--pile", "red"], "can't be read"),
    ],
)
def test_a_wrong_question_gets_its_cure(cardgen, words, said):
    write("deck.yaml", PILES)
    assert said in cardgen("odds", "deck.yaml", "--draw", 4, *words, status=2).stderr
