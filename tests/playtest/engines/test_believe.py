from collections import Counter

import pytest
from support import copy_game, edit

from cardgen.core.problems import DeckError
from cardgen.deck.load import load_deck
from cardgen.playtest import Game
from cardgen.playtest.engines.believe import Believe
from cardgen.playtest.engines.believe.bank import Bank
from cardgen.playtest.engines.believe.bots import Listening, SensibleBot, Telling
from cardgen.playtest.engines.believe.state import GameState

TRUTH, LIE = True, False


class Scripted:
    """Does as it is told, and remembers what it was shown."""

    def __init__(self, says=TRUTH, cards=1, true=TRUTH, curious=True):
        self.says, self.cards, self.true, self.curious = says, cards, true, curious
        self.seen = []

    def draw(self, view, chance):
        self.seen.append(view)
        return self.cards

    def tells_truth(self, chance):
        return self.true

    def asks(self, chance):
        return self.curious

    def verdict(self, view, chance):
        self.seen.append(view)
        return self.says


@pytest.fixture(scope="module")
def deck():
    return load_deck("believe")


@pytest.fixture
def seat(deck):
    def make(*bots, scores=(), seed=1, deck=deck, **settings):
        table = GameState(Believe(deck, len(bots), settings).rules, Game(bots, seed))
        for player, score in enumerate(scores):
            table.scores[player] = score
            assert table.bank.settle(player, score)
        return table

    return make


def test_the_published_example(seat):
    table = seat(Scripted(cards=2, true=TRUTH), Scripted(LIE), Scripted(LIE), Scripted(TRUTH), Scripted(TRUTH))
    table.turn(0)
    assert table.scores == [4, 0, 0, 1, 1]


@pytest.mark.parametrize("cards", [1, 2, 3])
@pytest.mark.parametrize("true", [TRUTH, LIE])
def test_a_wrong_verdict_pays_the_cards_drawn_and_a_right_one_pays_one(seat, cards, true):
    table = seat(Scripted(cards=cards, true=true), Scripted(not true), Scripted(true), Scripted(not true))
    table.turn(0)
    assert table.scores == [2 * cards, 0, 1, 0]


@pytest.mark.parametrize("cards", [0, 4])
def test_a_storyteller_draws_one_to_three(seat, cards):
    with pytest.raises(ValueError, match="1 to 3 cards"):
        seat(Scripted(cards=cards), Scripted()).turn(0)


def test_storytellers_follow_clockwise(seat):
    table = seat(*[Scripted(cards=cards) for cards in (1, 2, 3)])
    tellers = []
    table.turn = lambda teller: tellers.append(teller)
    table.play()
    assert tellers[:7] == [0, 1, 2, 0, 1, 2, 0]


def test_verdicts_start_on_the_storytellers_left(seat):
    bots = [Scripted(LIE), Scripted(TRUTH), Scripted(), Scripted(TRUTH)]
    seat(*bots).turn(2)
    assert [bots[n].seen[0].earlier for n in (3, 0, 1)] == [(), (TRUTH,), (TRUTH, LIE)]


def test_listeners_see_neither_coin_nor_cards(seat):
    """With hunches no better than a guess, what they are shown doesn't depend on the story."""
    hunches = Counter()
    for seed in range(400):
        listener = Scripted()
        seat(Scripted(true=LIE), listener, seed=seed, spot=0.5, per_question=0).turn(0)
        (view,) = listener.seen
        assert view._asdict() == {"hunch": view.hunch, "trust": 0.5, "earlier": ()}
        hunches[view.hunch] += 1
    assert 170 < hunches[TRUTH] < 230


@pytest.mark.parametrize(
    ("curious", "questions"), [([True, True, True], 1), ([False, False, True], 1), ([False] * 3, 0)]
)
def test_the_listeners_may_ask_one_question_between_them(seat, curious, questions):
    listeners = [Scripted(curious=each) for each in curious]
    seat(Scripted(), *listeners, spot=0.5, per_question=0.1).turn(0)
    assert listeners[0].seen[0].trust == pytest.approx(0.5 + 0.1 * questions)


def test_questioners_ask_but_neither_judge_nor_score(seat):
    listener = Scripted(LIE)
    table = seat(Scripted(), listener, questioners=2, spot=0.5, per_question=0.1)
    table.turn(0)
    assert listener.seen[0].trust == pytest.approx(0.8)
    assert table.scores == [1, 0]


@pytest.mark.parametrize(("players", "goal"), [(2, 10), (3, 15), (4, 20), (5, 20), (6, 20)])
def test_the_goal(seat, players, goal):
    table = seat(*[Scripted() for _ in range(players)], scores=[0, goal - 2])
    table.turn(0)
    assert not table.game.ending
    table.turn(0)
    assert table.game.winners == (1,)


def test_the_highest_of_those_at_the_goal_wins(seat):
    table = seat(Scripted(cards=3), Scripted(LIE), Scripted(TRUTH), scores=[14, 0, 14])
    table.turn(0)
    assert (table.scores, table.game.winners) == ([17, 0, 15], (0,))


def test_equals_share_the_win(seat):
    table = seat(Scripted(), Scripted(), Scripted(), scores=[0, 14, 14])
    table.turn(0)
    assert table.game.winners == (1, 2)


def test_used_cards_come_back_when_fewer_than_three_remain(seat):
    table = seat(Scripted(), Scripted())
    table.prompts.discard(*table.prompts.deal(None, 76))
    table.turn(0)
    assert (len(table.prompts), len(table.prompts.discards)) == (3, 77)
    table.turn(1)
    assert (len(table.prompts), len(table.prompts.discards)) == (80, 0)


def test_with_the_variant_the_round_is_finished_and_the_highest_wins(seat):
    table = seat(Scripted(LIE), Scripted(LIE, cards=3), Scripted(LIE), scores=[14, 12, 0], finish_round=True)
    table.turn(0)
    table.turn(1)
    assert (table.scores, table.game.ending) == ([16, 18, 0], "")
    table.turn(2)
    assert table.game.winners == (1,)


def test_playing_for_places(seat):
    bots = [Scripted(LIE), Scripted(TRUTH), Scripted(LIE)]
    table = seat(*bots, scores=[0, 14, 13], places=True, spot=0.5, per_question=0.1)
    table.turn(0)
    assert table.places == [[1]]
    assert not table.game.ending
    assert table.bank.worth(1) == 0, "a winner hands the tokens back"
    table.turn(2)
    assert len(bots[1].seen) == 1, "a winner judges no more"
    assert bots[0].seen[-1].trust == pytest.approx(0.7), "a winner asks one more question"
    table.turn(2)
    assert (table.places, table.game.winners) == ([[1], [2], [0]], (1,))


def test_a_winner_tells_no_more_stories(seat):
    bots = [Scripted(), Scripted(), Scripted()]
    table = seat(*bots, scores=[0, 14, 0], places=True)
    table.play()
    assert not [view for view in bots[1].seen if isinstance(view, Telling)]
    assert sorted(player for place in table.places for player in place) == [0, 1, 2]


def test_ones_are_changed_for_fives(seat):
    table = seat(Scripted(), Scripted(), scores=[0, 4])
    assert table.bank.purses[1] == {1: 4}
    table.turn(0)
    assert table.bank.purses[1] == {5: 1}
    assert table.bank.supply == {1: 36, 5: 23}


def test_the_tokens_pay_six_players_on_nineteen_and_a_last_story_of_fifteen(seat):
    table = seat(Scripted(cards=3), *[Scripted(LIE) for _ in range(5)], scores=[19] * 6)
    assert table.bank.settle(0, 34)
    assert [table.bank.worth(player) for player in range(6)] == [34, 19, 19, 19, 19, 19]


def test_the_bank_finds_change_that_the_largest_token_would_miss():
    bank = Bank([5, 3, 3], players=1)
    assert bank.settle(0, 6)
    assert not bank.settle(0, 7)
    assert (bank.purses[0], bank.supply) == ({3: 2}, {5: 1})


@pytest.mark.parametrize("players", range(2, 7))
@pytest.mark.parametrize("places", [False, True])
def test_no_card_or_token_is_created_or_lost(seat, deck, players, places):
    prompts = Counter(card.id for card in deck.cards if card.type == "prompt")
    for seed in range(15):
        table = seat(*[Believe.bots[("sensible", "random")[n % 2]] for n in range(players)], seed=seed, places=places)
        for teller in table.game.turns():
            table.turn(teller)
            assert Counter(card.id for card in table.prompts.cards + table.prompts.discards) == prompts
            assert sum(table.bank.purses, table.bank.supply) == {1: 36, 5: 24}
            assert all(table.bank.worth(player) == table.scores[player] for player in table.playing)
        assert table.game.winners


def test_the_sensible_bot_weighs_its_hunch_against_the_table():
    def verdict(trust, *earlier):
        return SensibleBot().verdict(Listening(TRUTH, trust, earlier), None)

    assert [verdict(0.6), verdict(0.6, LIE), verdict(0.6, LIE, LIE), verdict(0.3)] == [TRUTH, TRUTH, LIE, LIE]


def test_the_sensible_bot_draws_fewer_cards_when_more_give_it_away():
    assert SensibleBot().draw(Telling(3, 1, {1: 0.55, 2: 0.58, 3: 0.61}), None) == 3
    assert SensibleBot().draw(Telling(3, 1, {1: 0.5, 2: 0.75, 3: 1}), None) == 1


def test_an_edited_deck_is_played_with_its_own_numbers(seat):
    mine = copy_game("believe")
    edit(mine / "deck.yaml", "{2: 10,", "{2: 4,")
    edit(mine / "deck.yaml", "right_verdict: 1", "right_verdict: 2")
    edit(mine / "deck.yaml", "most_cards: 3", "most_cards: 4")
    table = seat(Scripted(cards=4), Scripted(LIE), deck=load_deck(mine))
    table.turn(1)
    assert table.scores == [2, 0]
    table.turn(0)
    assert (table.scores, table.game.winners) == ([6, 0], (0,))


def test_a_deck_that_cannot_be_played_is_refused_with_every_reason():
    mine = copy_game("believe")
    edit(mine / "deck.yaml", ", 6: 20}", "}")
    edit(mine / "deck.yaml", "copies: 6", "copies: 5")
    with pytest.raises(DeckError) as refusal:
        Believe(load_deck(mine), 6)
    assert "a goal for 6 players" in str(refusal.value)
    assert "6 coins" in str(refusal.value)
