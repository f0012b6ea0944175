"""A scripted position for each rule and ruling of It Was Bigfoot, and for each effect."""

from collections import Counter
from random import Random

import pytest
from support import ROOT

from cardgen.deck.load import load_deck
from cardgen.playtest import Game
from cardgen.playtest.engines.bigfoot import Bigfoot
from cardgen.playtest.engines.bigfoot.bots import Sensible
from cardgen.playtest.engines.bigfoot.pieces import Add, Call, Discard, Follow, GameCard, Open
from cardgen.playtest.engines.bigfoot.state import GameState, Illegal

DECK = load_deck(ROOT / "decks" / "bigfoot")

# Cards of the tests' own, so that tuning the real ones changes no position.
FUR, HOWL, TOOTH, FILLER = (GameCard(name, name, "evidence", 3) for name in ("fur", "howl", "tooth", "filler"))
SMALL = GameCard("small", "small", "sighting", 2, 2, (FUR,))
PAIR = GameCard("pair", "pair", "sighting", 2, 4, (FUR, HOWL))
BIG = GameCard("big", "big", "sighting", 2, 7, (FUR, HOWL, TOOTH))
HOAX = GameCard("hoax", "hoax", "hoax", 2, credited={"draw": 2}, discredited={"skip_draw": 1})


def lead(**effect):
    return GameCard("lead", "lead", "lead", 2, effect=effect)


class Puppet(Sensible):
    action = None
    turns_up = True

    def act(self, view):
        return self.action

    def shows(self, view, claim):
        return self.turns_up


class Position(GameState):
    """A table with these hands and this deck. `turn` plays the next seat's whole turn."""

    def __init__(self, *hands, deck=(FILLER,) * 40):
        game = Game([Puppet] * len(hands))
        super().__init__(Bigfoot(DECK, len(hands)).rules, game, [Puppet(Random(0)) for _ in hands])
        self.deck.cards[:] = deck
        for seat, hand in zip(self.seats, hands, strict=True):
            seat.hand[:] = hand
        self.order = game.turns()
        self.ada, self.ben = self.seats[:2]

    def turn(self, action=None):
        seat = next(self.order)
        self.seats[seat].player.action = action
        self.take_turn(seat)

    def passes(self, turns):
        for _ in range(turns):
            self.turn()

    @property
    def case(self):
        return self.ada.cases[0]

    @property
    def claim(self):
        return next(iter(self.face_down))


def opened(sighting, card, needs, ada=(), ben=()):
    """Ada has just opened a Sighting, and it is Ben's turn."""
    table = Position([sighting, card, *ada], ben)
    table.turn(Open(sighting, card, needs))
    return table


def dealt(players):
    return Bigfoot(DECK, players).deal(Game([Sensible] * players))


def test_one_shared_deck_has_the_published_copies():
    table = dealt(2)
    cards = Counter([*table.deck.cards, *table.seats[0].hand, *table.seats[1].hand])
    assert {(card.kind, n) for card, n in cards.items()} == {("sighting", 2), ("evidence", 3), ("hoax", 2), ("lead", 2)}


@pytest.mark.parametrize("players", [2, 3, 4, 5])
def test_everyone_starts_with_five_cards(players):
    assert [len(seat.hand) for seat in dealt(players).seats] == [5] * players


@pytest.mark.parametrize("players", [1, 6])
def test_the_game_is_for_two_to_five(cardgen, players):
    assert "2 to 5" in cardgen("playtest", "bigfoot", "--players", players, status=2).stderr


def test_play_goes_clockwise_and_each_turn_draws_one_card():
    table = Position([], [], [], deck=[BIG, TOOTH, HOWL, FUR])
    table.passes(4)
    assert [seat.hand for seat in table.seats] == [[FUR, BIG], [HOWL], [TOOTH]]


def test_the_draw_comes_before_the_action():
    table = Position([SMALL], [], deck=[FUR])
    table.turn(Open(SMALL, FUR, (0,)))
    assert table.ada.hand == []


@pytest.mark.parametrize("card", [FUR, HOAX])
def test_a_sighting_opens_with_a_fitting_evidence_or_a_hoax_face_down(card):
    table = opened(PAIR, card, (0, 1))
    assert table.case.sighting is PAIR
    assert table.face_down == {table.case.claims[0]: card}
    assert table.view(1).known == {}


@pytest.mark.parametrize("card", [TOOTH, HOWL, SMALL, lead(draw=1)])
def test_a_sighting_opens_with_nothing_else(card):
    with pytest.raises(Illegal):
        opened(PAIR, card, (0, 1))


def test_only_cards_in_hand_are_played():
    with pytest.raises(Illegal, match="from your hand"):
        Position([SMALL], []).turn(Open(SMALL, FUR, (0,)))


def test_cards_go_only_under_your_own_sightings():
    table = opened(PAIR, FUR, (0, 1), ben=[HOWL])
    with pytest.raises(Illegal, match="your own"):
        table.turn(Add(table.case, HOWL, (1,)))


def test_several_sightings_may_be_open():
    table = opened(PAIR, FUR, (0, 1), ada=[BIG, TOOTH])
    table.turn()
    table.turn(Open(BIG, TOOTH, (2, 0)))
    assert [case.sighting for case in table.ada.cases] == [PAIR, BIG]


@pytest.mark.parametrize("players", [2, 5])
def test_evidence_turns_up_after_two_of_its_owners_turns(players):
    table = Position([PAIR, FUR], *[[]] * (players - 1))
    table.turn(Open(PAIR, FUR, (0, 1)))
    table.passes(players)
    assert table.claim.waited == 1
    table.passes(players - 1)
    assert table.case.locked == []
    table.turn()
    assert (table.case.locked, table.case.met) == ([FUR], {0})


def test_turning_up_costs_no_action():
    table = opened(PAIR, FUR, (0, 1), ada=[HOWL])
    table.passes(3)
    table.turn(Add(table.case, HOWL, (1,)))
    assert table.case.locked == [FUR]
    assert list(table.face_down.values()) == [HOWL]


@pytest.mark.parametrize("card", [FUR, HOAX])
def test_a_locked_card_cannot_be_called_out(card):
    table = opened(BIG, card, (0, 1))
    claim = table.claim
    table.passes(4)
    with pytest.raises(Illegal, match="face-down"):
        table.turn(Call(claim))


def test_nobody_calls_out_their_own_card():
    table = opened(BIG, FUR, (0, 1))
    table.turn()
    with pytest.raises(Illegal, match="rival"):
        table.turn(Call(table.claim))


@pytest.mark.parametrize(("turns_up", "locked"), [(True, [FUR]), (False, [])])
def test_evidence_wrongly_called_may_be_locked_at_once(turns_up, locked):
    table = opened(PAIR, FUR, (0, 1))
    table.ada.player.turns_up = turns_up
    table.turn(Call(table.claim))
    assert table.case.locked == locked
    assert len(table.face_down) == 1 - len(locked)


def test_a_card_that_is_called_out_is_shown_to_the_caller():
    table = opened(PAIR, FUR, (0, 1))
    table.ada.player.turns_up = False
    assert table.claim not in table.view(1).known
    table.turn(Call(table.claim))
    assert table.view(1).known[table.claim] is FUR


def test_a_hoax_that_lasts_is_credited_and_covers_the_two_needs_announced():
    table = opened(BIG, HOAX, (2, 0))
    table.passes(4)
    assert (table.case.locked, table.case.open_needs()) == ([HOAX], [1])
    assert len(table.ada.hand) == 3 + 2


def test_a_hoax_keeps_its_needs_even_if_evidence_meets_one_of_them():
    table = opened(BIG, HOAX, (0, 1), ada=[HOWL])
    table.turn()
    table.turn(Add(table.case, HOWL, (1, 2)))
    table.passes(4)
    assert (table.case.open_needs(), table.ada.points) == ([2], 0)


def test_a_hoax_called_out_is_lost_and_discredited_and_its_sighting_stays_open():
    table = opened(PAIR, HOAX, (0, 1))
    table.turn(Call(table.claim))
    assert (table.deck.discards, table.case.open_needs()) == ([HOAX], [0, 1])
    table.turn()
    assert len(table.ada.hand) == 1
    table.passes(2)
    assert len(table.ada.hand) == 2


@pytest.mark.parametrize("card", [FUR, HOAX])
@pytest.mark.parametrize("needs", [(0,), (0, 0), (0, 1, 2), (0, 3)])
def test_every_card_is_announced_with_two_open_needs(card, needs):
    with pytest.raises(Illegal, match="announce"):
        opened(BIG, card, needs)


def test_the_last_open_need_is_announced_alone():
    table = opened(PAIR, FUR, (0, 1), ada=[HOAX])
    with pytest.raises(Illegal, match="announce"):
        table.act(0, Add(table.case, HOAX, (1, 0)))
    table.act(0, Add(table.case, HOAX, (1,)))
    assert table.case.open_needs() == []


def test_evidence_that_turns_up_and_does_not_fit_is_discarded():
    table = opened(PAIR, FUR, (0, 1), ada=[TOOTH])
    table.turn()
    table.turn(Add(table.case, TOOTH, (1,)))
    table.passes(4)
    assert (table.deck.discards, table.case.open_needs(), table.ada.points) == ([TOOTH], [1], 0)


def test_a_sighting_scores_only_when_every_card_under_it_is_face_up():
    table = opened(PAIR, HOAX, (0, 1), ada=[HOWL])
    table.turn()
    table.turn(Add(table.case, HOWL, (1,)))
    table.passes(2)
    assert (table.case.met, table.ada.points) == ({0, 1}, 0)
    table.passes(2)
    assert table.ada.points == 4


def test_a_proven_sighting_stays_and_its_cards_are_discarded():
    table = opened(SMALL, FUR, (0,))
    table.passes(4)
    assert (table.ada.proven, table.ada.cases, table.deck.discards) == ([SMALL], [], [FUR])


@pytest.mark.parametrize(("before", "winners"), [(12, ()), (13, (0,))])
def test_the_first_to_fifteen_wins_even_on_a_rivals_turn(before, winners):
    table = opened(SMALL, FUR, (0,))
    table.ada.points = before
    table.turn(Call(table.claim))
    assert table.game.winners == winners


def test_a_lead_acts_once_and_is_discarded():
    grant = lead(draw=3)
    table = Position([grant], [])
    table.turn(Follow(grant))
    assert (table.ada.hand, table.deck.discards) == ([FILLER] * 4, [grant])


def test_a_discard_is_an_action_and_an_empty_deck_is_refilled_from_the_discards():
    table = Position([BIG], [], deck=[FUR])
    table.turn(Discard(BIG))
    assert (table.deck.cards, table.deck.discards) == ([], [BIG])
    table.turn()
    assert (table.ben.hand, table.deck.discards) == ([BIG], [])


@pytest.mark.parametrize(("points", "winners"), [((4, 6, 2), (1,)), ((6, 2, 6), (0, 2))])
def test_a_round_with_nothing_drawn_or_played_ends_the_game(points, winners):
    table = Position([FUR], [], [], deck=[HOWL])
    for seat, score in zip(table.seats, points, strict=True):
        seat.points = score
    table.passes(3)
    assert not table.game.ending
    table.turn()
    assert table.game.winners == winners
    assert [seat.hand for seat in table.seats] == [[FUR, HOWL], [], []]


def test_a_face_down_card_keeps_the_game_going():
    table = Position([PAIR, FUR], [], deck=[])
    table.turn(Open(PAIR, FUR, (0, 1)))
    table.passes(5)
    assert not table.game.ending
    table.turn()
    assert table.game.winners == (0, 1)


def follow(table, seat, **effect):
    card = lead(**effect)
    table.seats[seat].hand.append(card)
    table.act(seat, Follow(card))


@pytest.mark.parametrize(("kind", "found"), [("sighting", [BIG]), ("evidence", [FUR]), ("hoax", [])])
def test_search_takes_a_card_of_its_type_from_the_deck(kind, found):
    table = Position([], [], deck=[BIG, FUR, lead()])
    follow(table, 0, search=kind)
    assert (table.ada.hand, len(table.deck)) == (found, 3 - len(found))


def test_a_search_of_an_empty_deck_refills_it_first():
    table = Position([], [], deck=[])
    table.deck.discard(FUR, BIG)
    follow(table, 0, search="evidence")
    assert (table.ada.hand, table.deck.cards) == ([FUR], [BIG])


def test_salvage_takes_from_the_discards_but_never_a_lead():
    table = Position([], [])
    table.deck.discard(lead(), HOWL, lead())
    follow(table, 0, salvage=2)
    assert table.ada.hand == [HOWL]


def test_steal_takes_from_one_rival_as_far_as_it_can():
    table = Position([], [FUR], [HOWL, HOWL])
    table.ben.points = 9
    follow(table, 0, steal=2)
    assert [seat.hand for seat in table.seats] == [[FUR], [], [HOWL, HOWL]]


def test_inspect_discredits_a_hoax_and_leaves_evidence_face_down():
    table = opened(BIG, FUR, (0, 1), ada=[HOAX])
    table.act(0, Add(table.case, HOAX, (1, 2)))
    follow(table, 1, inspect=2)
    assert list(table.face_down.values()) == list(table.view(1).known.values()) == [FUR]
    assert table.ada.draws_to_skip == 1


def test_rush_turns_up_a_hoax_early_and_it_is_credited():
    table = opened(PAIR, HOAX, (0, 1))
    follow(table, 0, rush=1)
    assert (table.ada.points, len(table.ada.hand)) == (4, 1 + 2)


@pytest.mark.parametrize(
    ("penalty", "hands"),
    [
        ("discard", [1, 2, 2]),
        ("give", [1, 2, 3]),
        ("caller_steals", [1, 2, 3]),
        ("caller_draws", [2, 2, 3]),
        ("rivals_draw", [2, 3, 3]),
        ("rivals_discard", [2, 1, 1]),
    ],
)
def test_a_penalty_moves_cards_between_the_right_hands(penalty, hands):
    hoax = GameCard("hoax", "hoax", "hoax", 2, discredited={penalty: 1})
    table = Position([SMALL, hoax, FUR, FUR], [FUR, FUR], [FUR, FUR])
    table.act(0, Open(SMALL, hoax, (0,)))
    table.act(2, Call(table.claim))
    assert [len(seat.hand) for seat in table.seats] == hands
