from pathlib import Path

import pytest
from support import examples, write

import cardgen


def test_the_manual_s_example_runs(capsys):
    exec(examples("docs/python.md", "python")[0], {})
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
