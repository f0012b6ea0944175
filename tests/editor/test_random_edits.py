"""Seeded edits through the editor's own actions, to every game and look that comes with cardgen."""

import random
import shutil

import pytest
from support import is_of_deck

from cardgen.core import bundled

DECKS = sorted([*bundled.DECKS.glob("*/deck.yaml"), *bundled.TEMPLATES.glob("starters/*/deck.yaml")])
TEXTS = ["no", "007", "a: b", "#1", "=1+1", "One, two", 'it\'s "so"', "two\nlines", "[x]", "Crème"]


@pytest.mark.parametrize("deck", DECKS, ids=lambda deck: deck.parent.name)
def test_edits_give_the_right_data_and_undo_gives_the_same_bytes(deck, session, folder, monkeypatch):
    monkeypatch.setattr("cardgen.editor.live._FEW_EDITS", 0)  # no picture is looked at, and layout takes long
    shutil.copytree(deck.parent, "game")
    original = {path: path.read_bytes() for path in folder.rglob("*") if is_of_deck(path)}
    game, chance = session("game"), random.Random(deck.parent.name)

    def notes():
        return {key: card.fields.get("note") for key, card in game.live.cards.items()}

    for _ in range(4):
        wanted = notes()
        entry = chance.choice([card for card in game.live.state["cards"] if not card["series"]] or [None])
        match entry and chance.choice(["set", "set", "rename", "duplicate"]):
            case "set":
                wanted[entry["key"]] = chance.choice(TEXTS)
                game.set(entry["id"], note=wanted[entry["key"]])
            case "rename":
                game.set(entry["id"], title=chance.choice(TEXTS))
            case "duplicate":
                wanted[game.on("duplicate-cards", entry["id"])["keys"][0]] = wanted[entry["key"]]
            case None:
                game.act("add-value", name=f"n{chance.randrange(10**6)}")
        assert {key: note if note is None else str(note) for key, note in notes().items()} == {
            key: note if note is None else str(note) for key, note in wanted.items()
        }
        assert [str(each) for each in game.live.project.deck.problems if each.severity == "error"] == []
    while game.undo():
        pass
    assert {path: path.read_bytes() for path in folder.rglob("*") if is_of_deck(path)} == original
