"""Whole games: nothing is lost, nothing is leaked, and the deck meets its balance targets."""

import gc
import json
from collections import Counter
from dataclasses import is_dataclass

import pytest
from support import ROOT, copy_game, edit

from cardgen.deck.load import load_deck
from cardgen.playtest import Game
from cardgen.playtest.engines.bigfoot import Bigfoot
from cardgen.playtest.engines.bigfoot.effects import PENALTIES
from cardgen.playtest.engines.bigfoot.pieces import Case, Claim, GameCard, Rules

DECK = load_deck(ROOT / "decks" / "bigfoot")


def playtest(cardgen, deck, *flags):
    return json.loads(cardgen("playtest", deck, "--json", "--cores", 1, *flags).stdout)


def every_card(table):
    cards = Counter([*table.deck.cards, *table.deck.discards, *table.face_down.values()])
    for seat in table.seats:
        cards.update([*seat.hand, *seat.proven])
        for case in seat.cases:
            cards.update([case.sighting, *case.locked])
    return cards


@pytest.mark.parametrize("players", [2, 3, 4, 5])
@pytest.mark.parametrize("bot", Bigfoot.bots)
def test_no_card_is_ever_created_or_lost(players, bot):
    engine = Bigfoot(DECK, players)
    printed = {piece: piece.copies for piece in engine.rules.pieces}
    for seed in range(6):
        game = Game([Bigfoot.bots[bot]] * players, seed, telling=True)
        table = engine.deal(game)
        for seat in game.turns():
            table.take_turn(seat)
            assert dict(every_card(table)) == printed


def test_a_view_is_the_same_whatever_is_hidden_from_its_seat():
    game = Game([Bigfoot.bots["sensible"]] * 3, 4)
    table = Bigfoot(DECK, 3).deal(game)
    turns = game.turns()
    while not (secret := [claim for claim in table.view(0).rival_claims() if claim not in table.seats[0].known]):
        table.take_turn(next(turns))
    before = repr(table.view(0))
    other = table.rules.pieces[0]
    for hidden in (table.deck.cards, table.seats[1].hand, table.seats[2].hand):
        hidden[:] = [other] * len(hidden)
    table.face_down[secret[0]] = other
    assert repr(table.view(0)) == before

    reached, waiting = set(), [table.view(0)]
    while waiting:
        if id(thing := waiting.pop()) not in reached and not isinstance(thing, type):
            reached.add(id(thing))
            assert not is_dataclass(thing) or isinstance(thing, Case | Claim | GameCard | Rules)
            assert thing is not table and thing is not table.deck and thing is not table.face_down
            waiting += gc.get_referents(thing)


@pytest.mark.parametrize("players", [2, 5])
@pytest.mark.parametrize("bot", ["random", "never-hoax", "always-call"])
def test_the_sensible_bot_beats_each_of_the_others(players, bot):
    engine, wins, games = Bigfoot(DECK, players), 0, 150 if players == 2 else 60
    for seed in range(games):
        bots = [Bigfoot.bots[bot if seat == seed % players else "sensible"] for seat in range(players)]
        engine.play(game := Game(bots, seed))
        wins += seed % players in game.winners
    assert wins / games < 0.9 / players


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_games_finish_in_good_time_from_fair_seats(cardgen, players):
    games = 900 if players == 2 else 300  # a share near a half is the noisiest
    report = playtest(cardgen, "bigfoot", "--players", players, "--games", games)
    assert report["finished"] >= games - 1
    assert report["turns"]["median"] <= 30 * players
    assert all(abs(wins / games - 1 / players) <= 0.07 for wins in report["wins_by_seat"])


def test_every_card_gets_played():
    engine, played = Bigfoot(DECK, 3), set()
    for seed in range(30):
        game = Game([Bigfoot.bots["sensible"]] * 3, seed)
        game.played = lambda seat, card: played.add(card.id)
        engine.play(game)
    assert played == {card.id for card in DECK.cards}


def test_the_printed_cards_use_every_effect_of_the_engine():
    pieces = Bigfoot(DECK, 2).rules.pieces
    assert {key for piece in pieces for key in piece.effect | piece.credited | piece.discredited} == set(PENALTIES)


def test_an_edited_copy_is_played_with_its_own_values(cardgen):
    deck = copy_game("bigfoot")
    usual = playtest(cardgen, deck, "--games", 20)["turns"]["median"]
    edit(deck / "deck.yaml", "goal: 15", "goal: 2")
    assert playtest(cardgen, deck, "--games", 20)["turns"]["median"] < usual / 2


@pytest.mark.parametrize(
    ("effect", "message"),
    [
        ("{dance: 1}", 'the effect "dance"'),
        ("{give: 1}", 'the effect "give"'),
        ("{search: monster}", "takes a type of card"),
        ("{dance: 1, steal: lots}", "takes a whole number"),
    ],
)
def test_an_effect_that_cannot_be_played_is_an_error_at_its_card(cardgen, effect, message):
    deck = copy_game("bigfoot")
    edit(deck / "deck.yaml", "effects:\n", "effects:\n  dance: Dance.\n")
    edit(deck / "deck.yaml", "Steal {{ n | plural('card') }}", "Steal {{ n }}")
    line = edit(deck / "leads.yaml", "{search: sighting}", effect)
    said = cardgen("playtest", deck, "--games", 1, status=1).stderr
    assert f"leads.yaml:{line}:" in said
    assert message in said
