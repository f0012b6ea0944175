"""Whole games. The balance targets take thousands of them, so benchmarks/balance.py holds those."""

import json
from collections import Counter

import pytest
from support import copy_game, edit

from cardgen.deck.load import load_deck
from cardgen.playtest import Game
from cardgen.playtest.engines.purgatory import Purgatory, rules

DECK = load_deck("purgatory")


def playtest(cardgen, deck, *flags):
    return json.loads(cardgen("playtest", deck, "--json", "--cores", 1, *flags).stdout)


def every_card(table):
    piles = [table.purgatory, *table.piles.values()]
    held = [card for player in table.players for card in (*player.hand, *(entry.card for entry in player.lasting))]
    return Counter(card.id for card in (*held, *(card for pile in piles for card in pile.cards + pile.discards)))


@pytest.mark.parametrize("advanced", [False, True])
@pytest.mark.parametrize("players", [3, 6])
@pytest.mark.parametrize("bot", Purgatory.bots)
def test_no_card_is_ever_created_or_lost(monkeypatch, bot, players, advanced):
    printed = {card.id: card.copies for card in DECK.cards if card.pile in ("purgatory", "heaven", "hell")}
    engine, take_turn, counts = Purgatory(DECK, players, {"advanced": advanced}), rules.take_turn, []

    def counted_turn(table, player):
        take_turn(table, player)
        counts.append(every_card(table))
        assert all(0 <= player.lives <= player.character.hearts for player in table.players)

    monkeypatch.setattr(rules, "take_turn", counted_turn)
    for seed in range(8):
        engine.play(Game([Purgatory.bots[bot]] * players, seed, telling=True))
    assert len(counts) > 40 and all(count == printed for count in counts)


@pytest.mark.parametrize("advanced", ["no", "yes"])
def test_games_finish_every_card_is_played_and_grails_win_now_and_then(cardgen, advanced):
    report = playtest(cardgen, "purgatory", "--games", 200, "--set", f"advanced={advanced}")
    assert report["finished"] == 200 and report["never_playable"] == []
    assert all(card["played"] for card in report["cards"])
    assert 0 < next(ending["share"] for ending in report["endings"] if ending["ending"] == "Holy Grails") < 0.2


def test_the_sensible_bot_beats_the_random_one(cardgen):
    assert playtest(cardgen, "purgatory", "--games", 120, "--versus", "random")["versus"]["high"] < 0.25


def test_an_effect_that_the_engine_lacks_is_an_error_at_its_card(cardgen):
    mine = copy_game("purgatory")
    edit(mine / "deck.yaml", "effects:\n", "effects:\n  dance: Dance.\n")
    line = edit(mine / "buffs.yaml", "effect: ward", "effect: dance")
    said = cardgen("playtest", mine, "--games", 1, status=1).stderr
    assert f"buffs.yaml:{line}:" in said and '"dance"' in said
