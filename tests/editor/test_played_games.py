"""Entering and deleting the results of games."""

import json
from pathlib import Path

import pytest
from support import write

from cardgen.core.problems import Mistake
from cardgen.editor.editor import QUERIES


@pytest.fixture
def game(session):
    write("game/deck.yaml", "cards: [{title: Titan}, {title: 'Imp; the Second'}, {title: =1+1}]")
    return session("game")


def record(game, winner=1, cards=(), notes=(), **keys):
    seats = [{"won": seat == winner, "score": "", "character": "", "cards": []} for seat in (1, 2)]
    seats[0]["cards"] = [game.card(id)["key"] for id in cards]
    seats[0]["score"] = keys.pop("score", "")
    notes = [{"card": id and game.card(id)["key"], "text": text} for id, text in notes]
    return game.act("record-game", **{"seats": seats, "minutes": "", "version": "", "notes": notes, **keys})


def test_what_is_entered_is_what_the_command_line_reads(game, cardgen):
    record(game, 1, ["1-1", "titan", "imp-the-second"], [("titan", "too cheap"), (None, "Fun")], minutes="1h 5")
    record(game, 2, version="=2", score="-3")
    report = json.loads(cardgen("playtest", "game", "--results", "game/games.csv", "--json").stdout)
    assert report["wins_by_seat"] == [1, 1] and report["minutes"]["median"] == 65
    assert [(note["card"], note["text"]) for note in report["notes"]] == [("titan", "too cheap"), (None, "Fun")]
    assert {card["id"] for card in report["cards"]} <= {"1-1", "titan", "imp-the-second"}
    assert ",=" not in Path("game/games.csv").read_text(encoding="utf-8")
    game.undo()
    game.undo()
    assert not Path("game/games.csv").exists()


def test_a_file_made_by_hand_keeps_its_rows_and_gains_columns(game):
    typed = b"Who;Game;Seat;Won\r\nAnn;7;1;x\r\nBen;;2;\r\n"
    Path("game/games.csv").write_bytes(typed)
    record(game, minutes="20")
    assert Path("game/games.csv").read_bytes().splitlines() == [
        b"Who;Game;Seat;Won;Minutes",
        b"Ann;7;1;x;",
        b"Ben;;2;;",
        b";8;1;yes;20",
        b";8;2;no;20",
    ]
    game.act("delete-game", name="7", version="")
    assert [each["name"] for each in QUERIES["played-games"](game.live)["latest"]] == ["8"]


def test_a_slip_or_a_broken_file_is_refused_and_nothing_is_written(game):
    with pytest.raises(Mistake, match="is not a score"):
        record(game, score="lots")
    assert not Path("game/games.csv").exists()
    write("game/games.csv", broken := "Game,Seat,Won\n1,1,maybe\n")
    with pytest.raises(Mistake, match="neither yes nor no"):
        record(game)
    assert Path("game/games.csv").read_text() == broken


def test_a_list_with_no_deck_file_can_still_be_found_beside_its_results(session, listing):
    write("game/cards.csv", "Name\nTitan\nImp\n")
    record(session("game/cards.csv"))
    assert len(listing("game")) == 2


def test_a_renamed_card_keeps_its_results(game):
    record(game, 2, ["titan"], [("titan", "weak")])
    game.set("titan", title="Colossus")
    assert ("What the players noted", ["Colossus: weak (game 1)"]) in QUERIES["played-games"](game.live)["findings"]
