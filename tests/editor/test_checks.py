"""Adding, editing and deleting checks."""

from pathlib import Path

import pytest
from support import edit, write

from cardgen.core.problems import Mistake
from cardgen.project.starting.starters import starters

DECK = """
    players: 2-3
    checks:
      - rule: There are 3 apples   # no more
        count: fruit
        is: 3
      - {rule: Cheap, each: all, expect: card.cost <= 2}
      - {rule: Cheap, sum: card.cost, at_most: 9}
    cards:
      - {title: Apple, type: fruit, cost: 1, copies: 3}
      - {title: Ladder, type: tool, cost: 2}
    """


@pytest.fixture
def game(session):
    write("game/deck.yaml", DECK)
    return session("game")


def checks(game):
    game.live.refresh()
    game.live.finish()
    return game.live.state["checks"]


def keys(game):
    return [check["key"] for check in checks(game)]


def change(game, check, **typed):
    wanted = {name: value for name, value in (check["typed"] | typed).items() if value is not None}
    return game.act("edit-check", key=check["key"], check=wanted, was=check["typed"])


def text(path="game/deck.yaml"):
    return Path(path).read_text()


def test_an_edit_changes_only_its_keys(game):
    before = text()
    change(game, checks(game)[0], **{"is": None, "at_least": "2", "severity": "warning"})
    assert text() == before.replace("    is: 3\n", "    at_least: 2\n    severity: warning\n")
    assert game.undo() == "editing a check" and text() == before


def test_a_check_keeps_its_key_and_an_edit_reaches_no_other(game):
    first, second, third = checks(game)
    edit("game/deck.yaml", "checks:\n", "checks:\n  - {rule: Cheap, unique: card.title}\n")
    edit("game/deck.yaml", "at_most: 9", "at_most: 8")
    added, *others = keys(game)
    assert others == [first["key"], second["key"], third["key"]] and added not in others
    change(game, third, rule="Not dear")
    assert "{rule: Not dear, sum: card.cost, at_most: 8}" in text()
    with pytest.raises(Mistake, match="changed elsewhere"):
        change(game, third, at_most="7")
    game.act("edit-check", key=first["key"], check={"rule": "New", "same": "card.pile"}, was=first["typed"])
    game.act("delete-check", key=second["key"])
    assert keys(game) == [added, first["key"], third["key"]]
    with pytest.raises(Mistake, match="no longer in the deck"):
        game.act("delete-check", key=second["key"])
    game.undo(), game.undo()
    assert keys(game) == [added, *others]


@pytest.mark.parametrize(
    ("typed", "words"),
    [
        ({"count": "frut"}, "frut"),
        ({"is": None}, "needs a figure"),
        ({"is": "3 +"}, "can't be read"),
        ({"by": "tool"}, "go with"),
    ],
)
def test_a_check_that_cannot_be_run_is_refused(game, typed, words):
    before = text()
    with pytest.raises(Mistake) as refusal:
        change(game, checks(game)[0], **typed)
    assert words in refusal.value.message
    with pytest.raises(Mistake):
        game.act("add-check", check={"count": "frut", "is": "1"})
    assert text() == before


@pytest.mark.parametrize(
    ("check", "offered"),
    [
        ("rule: Just 2 of 20, count: fruit, is: 2", {"rule": "Just 3 of 20", "count": "fruit", "is": "3"}),
        ("rule: 2 and 2, count: fruit, at_most: 2", {"rule": "2 and 2", "count": "fruit", "at_most": "3"}),
        ("count: all, at_least: players * 2", {"count": "all", "at_least": "4"}),
        ("sum: card.cost / 2, is: 1", {"sum": "card.cost / 2", "is": "2.5"}),
        ("count: all, where: card.cost < players, is: 1", None),  # no one figure suits both numbers of players
        ("each: all, expect: card.cost == 1", None),
    ],
)
def test_a_failed_count_offers_the_figure_that_is_there(game, check, offered):
    edit("game/deck.yaml", "checks:\n", f"checks:\n  - {{{check}}}\n")
    failed = checks(game)[0]
    assert not failed["holds"] and (failed["offer"] and failed["offer"]["typed"]) == offered


def test_a_variant_replaces_its_bases_check_and_deleting_that_brings_the_bases_back(game, session):
    before = text()
    write("more/deck.yaml", "extends: ../game\ncards:\n  - {title: Pear, type: fruit, cost: 1}\n")
    variant = session("more")
    failed = checks(variant)[0]
    with pytest.raises(Mistake, match="known by its words"):
        change(variant, checks(variant)[1], rule="Other words")
    change(variant, failed, **failed["offer"]["typed"] | {"rule": failed["rule"]})
    assert [check["holds"] for check in checks(variant)] == [True] * 3 and keys(variant)[0] == failed["key"]
    variant.act("delete-check", key=failed["key"])
    assert [check["holds"] for check in checks(variant)] == [False, True, True] and text() == before


@pytest.mark.parametrize("look", list(starters()))
def test_a_first_new_card_in_a_starter_is_no_dead_end(cardgen, session, look):
    cardgen("new", "game", "--look", look)
    game = session("game")
    game.act("add-cards", type=game.live.state["cards"][0]["type"])
    for check in [check for check in checks(game) if not check["holds"]]:
        assert check["offer"] or "count" not in check["typed"]
        change(game, check, **(check["offer"]["typed"] if check["offer"] else {"severity": "warning"}))
    assert [check["rule"] for check in checks(game) if not check["holds"] and check["severity"] == "error"] == []
