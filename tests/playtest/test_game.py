from collections import Counter
from types import SimpleNamespace

from cardgen.playtest import Game

CARDS = [SimpleNamespace(id=letter) for letter in "abcde"]


def test_a_pile_refills_from_its_discards_and_loses_nothing():
    pile = Game([None]).pile(CARDS)
    hand = pile.deal(0, 4)
    pile.discard(hand.pop(), hand.pop())
    hand += pile.deal(0, 9)
    assert Counter(card.id for card in hand) == Counter("abcde")
    assert (pile.draw(0), len(pile), pile.discards) == (None, 0, [])


def test_a_pile_may_run_out_for_good():
    pile = Game([None]).pile(CARDS, refill=False)
    pile.discard(*pile.deal(0, 5))
    assert (pile.draw(0), len(pile.discards)) == (None, 5)


def test_turns_skip_those_who_left_and_stop_at_the_first_ending():
    game, seats = Game([None] * 3), []
    for seat in game.turns():
        seats.append(seat)
        game.leave(1)
        if game.turn == 3:
            game.end("First", [2, 0])
            game.end("Second", [1])
    assert (seats, game.round, game.ending, game.winners) == ([0, 2, 0], 2, "First", (0, 2))
