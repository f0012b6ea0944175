from pathlib import Path

import pytest
from support import examples, write

import cardgen


def test_the_manual_s_example_runs(capsys):
    exec(examples("docs/programming/python.md", "python")[0], {})
    assert "bigfoot-cards.pdf" in capsys.readouterr().out
    assert Path("prints/bigfoot-rules.pdf").is_file()


def test_a_deck_can_be_checked_and_built_more_than_once():
    deck = cardgen.load_deck(write("game.yaml", "cards: [title: Ash]"))
    for _ in range(2):
        assert cardgen.check_deck(deck).ok
        assert [path.name for path in cardgen.build_deck(deck)] == ["game-cards.pdf", "manifest.json"]
    assert sorted(cardgen.__all__) == ["DeckError", "Mistake", "build_deck", "check_deck", "load_deck"]


def test_errors_carry_their_places():
    with pytest.raises(cardgen.DeckError) as raised:
        cardgen.load_deck(write("game.yaml", "cards:\n  - {title: Ash, copies: many}"))
    assert [problem.as_json()["line"] for problem in raised.value.problems] == [2]
    with pytest.raises(cardgen.Mistake, match="no deck is called"):
        cardgen.load_deck("nothing")


@pytest.mark.parametrize(
    "options",
    [
        *({"offset": value} for value in ((1,), 5, "1", ("a", "b"), (1, None), {1: 2, 3: 4})),
        *({"bleed": value} for value in ("wide", [3], float("nan"), 10**400, -1, True)),
        *({"paper": value} for value in (5, "a9", b"a4")),
        {"colour": "red"},
        {"only": [1]},
        {"layout": ["duplex"]},
        {"low_ink": "no"},
        {"grid": (1.5, 2)},
        {"folder": 5},
    ],
    ids=lambda options: str(options)[:30],
)
def test_a_wrong_option_is_a_mistake(options):
    deck = cardgen.load_deck(write("game.yaml", "cards: [title: Ash]"))
    with pytest.raises(cardgen.Mistake):
        cardgen.build_deck(deck, **options)


@pytest.mark.parametrize(
    "call",
    [
        lambda: cardgen.build_deck("bigfoot"),
        lambda: cardgen.check_deck("bigfoot"),
        lambda: cardgen.check_deck(cardgen.load_deck("believe"), stict=True),
        lambda: cardgen.load_deck(None),
        lambda: cardgen.load_deck("believe", columns=["title"]),
        lambda: cardgen.load_deck("believe", sheet=2),
        lambda: cardgen.load_deck("believe", langage="de"),
        lambda: cardgen.load_deck("believe", values={"goal": object()}),
    ],
)
def test_a_wrong_argument_is_a_mistake(call):
    with pytest.raises(cardgen.Mistake):
        call()


def test_options_may_be_typed_as_flags_are():
    text = "languages: [en, de]\nvalues: {goal: 1}\nback: back\ncards: [{title: Ash, title_de: Esche}]"
    deck = cardgen.load_deck(write("game.yaml", text), language="de", values={"goal": 12})
    assert (deck.values["goal"], deck.cards[0].fields["title"]) == (12, "Esche")
    typed = cardgen.build_deck(deck, "a", bleed="3mm", offset="1,-0.5", only="ash")
    numbers = cardgen.build_deck(deck, "b", bleed=3, offset=[1, -0.5], only=["ash"])
    assert typed[0].read_bytes() == numbers[0].read_bytes()
