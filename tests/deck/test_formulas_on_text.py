"""A formula that meets a cost of X, or a power of *, says so, and its cure works."""

import pytest
from support import write


def deck_with(formula, more=""):
    cards = "[{title: Ant, a: 1, b: 2}, {title: Ooze, a: X, b: '*'}]"
    return write("x.yaml", f'{more}fields: {{x: {{formula: "{formula}"}}}}\ncards: {cards}')


@pytest.mark.parametrize(
    ("formula", "status", "said"),
    [
        ("card.a > 2", 1, 'text can\'t be compared with a number, and a is "X"'),
        ("2 / card.b", 1, '/ doesn\'t work on a number and text, and b is "*"'),
        ("card.a ** 2", 1, "** doesn't work on text and a number"),
        ("card.a + 1", 1, "+ doesn't work on text and a number"),
        ("card.a - card.b", 1, "- doesn't work on text and text"),
        ("card.a * 2", 0, 'this gives "XX" and no number on "Ooze"'),
        ("(card.a or 0) + (card.b or 0)", 0, 'this gives "X*" and no number on "Ooze"'),
    ],
)
def test_it_is_reported_and_the_cure_works(problems, listing, formula, status, said):
    [problem] = problems(deck_with(formula), status=status)
    assert said in problem["message"]
    cure = problem["hint"].partition("with: ")[2].partition(";")[0]
    cured = deck_with(f"{formula} {cure}")
    assert problems(cured, status=0) == []
    assert ["x" in card["fields"] for card in listing(cured)] == [True, False]


@pytest.mark.parametrize(
    "formula",
    [
        "card.a",
        "card.a * 2 if card.a is number else card.a",
        "card.a * 2 if card.a is number else 'any'",
        "card.title * 2",
    ],
)
def test_text_that_is_meant_gets_no_warning(problems, formula):
    assert problems(deck_with(formula), status=0) == []


def test_the_warning_can_be_ignored(problems):
    assert problems(deck_with("card.a * 2", "ignore: [near-miss]\n"), status=0) == []
