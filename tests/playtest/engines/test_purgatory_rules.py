"""A scripted position for each rule, ruling and effect."""

from functools import cache

import pytest

from cardgen.deck.load import load_deck
from cardgen.playtest.engines.purgatory import Purgatory, effects, hands, rules
from cardgen.playtest.engines.purgatory.bots import Bot
from cardgen.playtest.engines.purgatory.kit import Character, GameCard
from cardgen.playtest.engines.purgatory.state import GRAILS, RAN_OUT, SURVIVOR, TOGETHER, GameState
from cardgen.playtest.engines.purgatory.view import LIE, PERSUADE, TRUTH, Move
from cardgen.playtest.game import Game

T, L = TRUTH, LIE


def piece(kind, pile, lvl=0, **effect):
    return GameCard(f"{kind}-{lvl}-{'-'.join(effect)}", kind, kind, pile, lvl, effect)


def attack(lvl, **effect):
    return piece("attack", "hell", lvl, **effect)


def defence(lvl, **effect):
    return piece("defence", "heaven", lvl, **effect)


def buff(**effect):
    return piece("buff", "heaven", **effect)


def debuff(**effect):
    return piece("debuff", "hell", **effect)


def soul(number=1, hearts=4, when=(), **effect):
    return Character(f"soul-{number}", "Soul", number, hearts, when, effect)


GRAIL, HOLY, UNHOLY = piece("grail", "heaven"), defence(9), attack(9)


class Actor(Bot):
    """Follows its script, and otherwise tells the truth, believes, passes and goes again."""

    def __init__(self, dice):
        self.says, self.votes, self.plays, self.answers, self.again = [], [], [], [], True

    def read(self, view, kind):
        return self.says.pop(0) if self.says else T

    def vote(self, suspicious):
        return self.votes.pop(0) if self.votes else T

    def go_again(self, view):
        return self.again

    def play(self, view, moves):
        return self.plays.pop(0) if self.plays and self.plays[0] in moves else None

    def answer(self, view, clash, cards):
        return self.answers.pop(0) if self.answers and self.answers[0] in cards else None

    def give_up(self, view, cards):
        return cards[0]

    def take(self, view, cards):
        return cards[-1]

    def choose_back(self, view, backs):
        return "hell"


@cache
def printed_kit():
    return Purgatory(load_deck("purgatory"), 4).kit


def seated(players=4, first=None, **changes):
    """Players of four hearts, with decks of one known card each."""
    kit = printed_kit()._replace(**{"heaven": [HOLY] * 9, "hell": [UNHOLY] * 9} | changes)
    return GameState(kit, Game([Actor] * players), [first or soul(), *map(soul, range(2, players + 1))])


def turn(table, says, *votes):
    """Play seat 0's turn. Each of `votes` is one reading's, from seat 1 on."""
    table.players[0].bot.says = list(says)
    for player, own in zip(table.players[1:], zip(*votes, strict=True), strict=True):
        player.bot.votes = list(own)
    rules.take_turn(table, table.players[0])
    return table.players[0].hand


def play(table, card, target=1, **answers):
    """Seat 0 plays a card. `seat1=[...]` are cards that seat 1 holds, and answers with where it may."""
    table.players[0].hand.append(card)
    for name, cards in answers.items():
        player = table.players[int(name[-1])]
        player.hand += cards
        player.bot.answers = list(cards)
    hands.play_card(table, table.players[0], Move(card, target))


def suffer(table, card, seat=0):
    table.piles["hell"].cards.append(card)
    effects.draw(table, table.players[seat], "hell", 1)


def lives(table):
    return [player.lives for player in table.players]


def test_the_three_decks_are_shuffled_apart():
    one, other = (rules.set_up(printed_kit(), Game([Actor] * 4, seed)) for seed in (1, 2))
    for name in ("heaven", "hell"):
        assert [card.pile for card in one.piles[name].cards] == [name] * 36
        assert one.piles[name].cards != other.piles[name].cards
    assert [card.pile for card in one.purgatory.cards] == ["purgatory"] * 90
    assert one.purgatory.cards != other.purgatory.cards


def test_each_gets_a_random_character_with_its_lives_and_the_lowest_number_starts():
    tables = [rules.set_up(printed_kit(), Game([Actor] * 4, seed)) for seed in range(30)]
    for table in tables:
        numbers = [player.character.number for player in table.players]
        assert len(set(numbers)) == 4 and numbers[0] == min(numbers)
        assert lives(table) == [player.character.hearts for player in table.players]
    assert len({player.character.id for table in tables for player in table.players}) == 9


def test_a_tie_for_the_lowest_number_is_settled_by_chance():
    kit = printed_kit()._replace(characters=[soul(1, 3), soul(1, 4), soul(2, 5)])
    assert {rules.set_up(kit, Game([Actor] * 3, seed)).players[0].lives for seed in range(20)} == {3, 4}


@pytest.mark.parametrize(
    ("said", "votes", "drawn"),
    [(T, [T, T, L], [HOLY]), (L, [T, L, T], [UNHOLY]), (L, [L, L, T], []), (PERSUADE, [T, T, T], [])],
)
def test_the_majority_decides_what_a_reading_draws_and_the_turn_ends(said, votes, drawn):
    table = seated()
    assert turn(table, [said], votes) == drawn
    assert (len(table.purgatory), len(table.purgatory.discards)) == (89, 1)


@pytest.mark.parametrize("kind", ["fact", "headline", "topic"])
@pytest.mark.parametrize(("said", "drawn"), [(T, HOLY), (L, UNHOLY)])
def test_each_kind_is_read_either_way_and_a_tied_vote_believes(kind, said, drawn):
    table = seated(3, purgatory=[card for card in printed_kit().purgatory if card.type == kind])
    assert turn(table, [said], [T, L]) == [drawn]


def test_a_doubted_truth_may_go_again_and_may_then_lie():
    table = seated()
    assert turn(table, [T, L], [L, L, T], [T, T, T]) == [UNHOLY]
    assert len(table.purgatory) == 88


def test_a_doubted_truth_need_not_go_again():
    table = seated()
    table.players[0].bot.again = False
    assert turn(table, [T], [L, L, L]) == []
    assert len(table.purgatory) == 89


@pytest.mark.parametrize(
    ("third", "votes", "drawn"),
    [(T, [L, L, L], [HOLY] * 3), (T, [L, L, T], []), (L, [L, L, L], []), (T, [T, T, T], [HOLY])],
)
def test_the_third_reading_is_the_last_and_pays_three_only_if_true_and_doubted_by_all(third, votes, drawn):
    table = seated()
    assert turn(table, [T, T, third], [L, L, L], [L, T, L], votes) == drawn
    assert len(table.purgatory) == 87


def test_the_dead_vote_and_take_no_turn():
    table = seated()
    table.hurt(table.players[1:3], 4)
    assert turn(table, [L], [L, L, T]) == []
    order = table.game.turns()
    assert [next(order) for _ in range(4)] == [0, 3, 0, 3]


def test_cards_are_played_in_another_players_turn():
    table = seated()
    table.players[2].hand, table.players[2].bot.plays = [attack(1)], [Move(attack(1), 0)]
    turn(table, [L], [L, L, L])
    assert lives(table) == [3, 4, 4, 4]


@pytest.mark.parametrize("lvl", [1, 2, 3])
@pytest.mark.parametrize("block", [1, 2, 3])
def test_only_the_same_lvl_or_higher_blocks_and_a_hit_costs_one_life(lvl, block):
    table = seated()
    play(table, attack(lvl), seat1=[defence(block)])
    assert lives(table) == [4, 4 if block >= lvl else 3, 4, 4]


def test_lvls_do_not_stack_in_the_basic_game():
    table = seated()
    play(table, attack(3), seat1=[defence(1), defence(2)], seat2=[attack(1)])
    assert lives(table)[1] == 3
    assert [len(player.hand) for player in table.players] == [0, 2, 1, 0]


@pytest.mark.parametrize(("holders", "blocker"), [((1, 2, 3), 2), ((1, 3), 3), ((1,), 1)])
def test_the_target_answers_first_and_then_the_others_clockwise(holders, blocker):
    table = seated()
    play(table, attack(1), 2, **{f"seat{seat}": [defence(1)] for seat in holders})
    assert [seat for seat in holders if not table.players[seat].hand] == [blocker]
    assert lives(table) == [4] * 4


@pytest.mark.parametrize(
    ("attacks", "defences", "lost"),
    [([3], [], 3), ([3], [1], 2), ([3], [1, 2], 0), ([1, 2], [1], 2), ([1], [3], 0), ([1, 1, 1, 2], [1, 1, 2], 1)],
)
def test_in_the_advanced_game_lvls_stack_and_the_defender_alone_loses_the_difference(attacks, defences, lost):
    table = seated(advanced=True)
    play(table, attack(attacks[0]), seat0=[*map(attack, attacks[1:])], seat1=[*map(defence, defences)])
    assert lives(table) == [4, 4 - lost, 4, 4]
    assert [len(table.piles[name].discards) for name in ("hell", "heaven")] == [len(attacks), len(defences)]


def test_in_the_advanced_game_others_may_join_either_side():
    table = seated(advanced=True)
    play(table, attack(1), seat2=[attack(3)], seat3=[defence(2)])
    assert lives(table) == [4, 2, 4, 4]


def test_a_buff_waits_in_hand_and_may_be_played_on_anyone_alive_but_an_attack_only_on_a_rival():
    table = seated(heaven=[buff(heal=1)])
    table.hurt([table.players[3]], 4)
    assert turn(table, [T], [T, T, T]) == [buff(heal=1)]
    table.players[0].hand += [attack(1), defence(1), GRAIL]
    offered = [(move.card.kind, move.target) for move in hands.moves(table, table.players[0])]
    assert offered == [("buff", 0), ("buff", 1), ("buff", 2), ("attack", 1), ("attack", 2)]


def test_a_debuff_acts_when_drawn_and_only_once():
    table = seated()
    table.piles["hell"].cards.append(debuff(suffer=1))
    assert turn(table, [L], [T, T, T]) == []
    assert (lives(table)[0], table.piles["hell"].discards) == (3, [debuff(suffer=1)])
    turn(table, [T], [T, T, T])
    assert lives(table)[0] == 3


def test_nobody_has_more_lives_than_hearts():
    table = seated()
    table.players[1].lives = 3
    play(table, buff(heal=3))
    assert lives(table)[1] == 4


def test_played_cards_go_to_their_own_discards_which_refill_an_empty_deck():
    table = seated(heaven=[], hell=[])
    play(table, attack(1), seat1=[defence(2)])
    assert turn(table, [T], [T, T, T]) == [defence(2)]
    assert turn(table, [L], [T, T, T]) == [defence(2), attack(1)]
    assert turn(table, [L], [T, T, T]) == [defence(2), attack(1)]


def test_three_grails_win_at_once_and_two_do_not():
    table = seated(heaven=[GRAIL] * 5)
    effects.draw(table, table.players[2], "heaven", 2)
    assert not table.game.ending
    effects.draw(table, table.players[2], "heaven", 3)
    assert (table.game.ending, table.game.winners, len(table.players[2].hand)) == (GRAILS, (2,), 3)


def test_a_stolen_grail_wins_too():
    table = seated()
    table.players[0].hand = [GRAIL, GRAIL]
    play(table, buff(steal=1), seat1=[GRAIL])
    assert (table.game.ending, table.game.winners) == (GRAILS, (0,))


def test_a_grail_is_never_discarded():
    table = seated()
    play(table, buff(confiscate=3), seat1=[GRAIL, HOLY])
    suffer(table, debuff(discard=1), seat=1)
    assert table.players[1].hand == [GRAIL]


def test_the_dead_shuffle_their_cards_back():
    table = seated()
    suffer(table, debuff(oath=1), seat=1)
    table.players[1].lives = 1
    play(table, attack(3, steal=1), seat1=[GRAIL, attack(2)])
    assert table.players[0].hand == table.players[1].hand == table.players[1].lasting == []
    assert GRAIL in table.piles["heaven"].cards
    assert attack(2) in table.piles["hell"].cards and debuff(oath=1) in table.piles["hell"].cards


def test_the_last_one_alive_wins():
    table = seated(3)
    table.hurt([table.players[2]], 4)
    table.players[1].lives = 1
    assert not table.game.ending
    play(table, attack(1))
    assert (table.game.ending, table.game.winners) == (SURVIVOR, (0,))


def test_the_last_players_share_the_win_if_they_die_together():
    table = seated(3)
    table.hurt([table.players[1]], 4)
    suffer(table, debuff(plague=4))
    assert (table.game.ending, table.game.winners) == (TOGETHER, (0, 2))


@pytest.mark.parametrize(("left", "winners"), [([2, 3, 1, 2], (1,)), ([3, 1, 3, 2], (0, 2))])
def test_when_purgatory_runs_out_the_most_lives_win_and_equals_share(left, winners):
    table = seated(purgatory=printed_kit().purgatory[:1])
    for player, number in zip(table.players, left, strict=True):
        player.lives = number
    turn(table, [T], [L, L, L])
    assert (table.game.ending, table.game.winners) == (RAN_OUT, winners)


A1, D1 = attack(1), defence(1)


@pytest.mark.parametrize(
    ("effect", "mine", "theirs", "left"),
    [
        ({"heal": 1}, [A1], [D1, D1, HOLY], [2, 3]),
        ({"bless": 2}, [A1], [D1, D1, HOLY, HOLY, HOLY], [2, 2]),
        ({"tempt": 1}, [A1], [D1, D1, HOLY, UNHOLY], [2, 2]),
        ({"steal": 5}, [A1, D1, D1, HOLY], [], [2, 2]),
        ({"pick": 1}, [A1, HOLY], [D1, D1], [2, 2]),
        ({"confiscate": 2}, [A1], [HOLY], [2, 2]),
        ({"swap": 1}, [D1, D1, HOLY], [A1], [2, 2]),
        ({"recover": 1}, [A1], [D1, D1, HOLY], [3, 2]),
        ({"draw_heaven": 1, "draw_hell": 1}, [A1, HOLY, UNHOLY], [D1, D1, HOLY], [2, 2]),
        ({"suffer": 1}, [A1], [D1, D1, HOLY], [1, 2]),
        ({"discard": 1}, [], [D1, D1, HOLY], [2, 2]),
        ({"donate": 1}, [], [D1, D1, HOLY, A1], [2, 2]),
        ({"plague": 1}, [A1], [D1, D1, HOLY], [1, 1]),
    ],
)
def test_each_instant_effect(effect, mine, theirs, left):
    table = seated()
    me, they = table.players[:2]
    me.hand, me.lives, they.lives = [A1], 2, 2
    play(table, buff(**effect), seat1=[D1, D1, HOLY])
    assert [sorted(me.hand), sorted(they.hand), lives(table)[:2]] == [sorted(mine), sorted(theirs), left]


@pytest.mark.parametrize(("lvl", "mine", "theirs"), [(2, [UNHOLY], [defence(1, draw_heaven=1)]), (1, [], [HOLY])])
def test_only_the_side_that_wins_gets_its_effect(lvl, mine, theirs):
    table = seated()
    play(table, attack(lvl, draw_hell=1), seat1=[defence(1, draw_heaven=1)])
    assert [player.hand for player in table.players[:2]] == [mine, theirs]


def test_a_ward_softens_one_hit():
    table = seated(advanced=True)
    play(table, buff(ward=1))
    play(table, attack(1), seat1=[D1])
    play(table, attack(2))
    assert lives(table)[1] == 3
    play(table, attack(2))
    assert lives(table)[1] == 1


def test_an_encore_waits_for_a_reading_that_is_believed():
    table = seated()
    play(table, buff(encore=2), 0)
    assert turn(table, [L], [L, L, L]) == []
    assert turn(table, [L], [T, T, T]) == [UNHOLY] * 3
    assert turn(table, [L], [T, T, T]) == [UNHOLY] * 4


def test_an_oath_punishes_the_next_lie_that_is_caught():
    table = seated()
    suffer(table, debuff(oath=1))
    for votes, left in (([T, T, T], 4), ([L, L, L], 3), ([L, L, L], 3)):
        turn(table, [L], votes)
        assert lives(table)[0] == left


def test_weakness_lasts_for_one_attack():
    table = seated()
    suffer(table, debuff(weaken=1), seat=1)
    play(table, attack(2), seat1=[defence(2)])
    play(table, attack(2))
    assert (lives(table)[1], table.players[1].hand) == (3, [])


def test_a_missed_turn_reads_nothing():
    table = seated()
    suffer(table, debuff(skip=1))
    assert (turn(table, [T], [T, T, T]), len(table.purgatory)) == ([], 90)
    assert turn(table, [T], [T, T, T]) == [HOLY]


def test_an_open_hand_and_a_truce_last_until_the_next_turn():
    table = seated()
    me, they = table.players[:2]
    me.hand = [A1]
    suffer(table, debuff(reveal=1, truce=1))
    assert (table.view(they).players[0].shown, hands.moves(table, me)) == ((A1,), [])
    turn(table, [L], [L, L, L])
    assert (table.view(they).players[0].shown, len(hands.moves(table, me))) == (None, 3)
    assert table.piles["hell"].discards == [debuff(reveal=1, truce=1)]


def test_cleansing_lifts_debuffs_and_leaves_buffs():
    table = seated()
    suffer(table, debuff(skip=1), seat=1)
    play(table, buff(ward=1))
    play(table, buff(cleanse=1))
    assert table.players[1].seen().lasting == (buff(ward=1),)


def hit_seat_0(table, answers):
    table.players[0].hand += answers
    table.players[0].bot.answers = list(answers)
    table.players[1].hand.append(A1)
    hands.play_card(table, table.players[1], Move(A1, 0))


def start_and_stop(table):
    table.game.turns = lambda: ()
    rules.play(table)


MOMENTS = {
    "start": start_and_stop,
    "doubted": lambda table: turn(table, [T, PERSUADE], [L, L, L]),
    "caught": lambda table: turn(table, [L], [L, L, L]),
    "hits": lambda table: play(table, A1),
    "wounded": lambda table: hit_seat_0(table, []),
    "blocks": lambda table: hit_seat_0(table, [D1]),
    "debuff": lambda table: suffer(table, debuff(suffer=1)),
}


@pytest.mark.parametrize("when", MOMENTS)
def test_a_gift_happens_at_its_moment_and_no_other(when):
    for moment, happen in MOMENTS.items():
        table = seated(first=soul(when=(when,), draw_heaven=2))
        happen(table)
        assert table.players[0].hand == [HOLY, HOLY] * (moment == when)


def test_a_view_does_not_change_with_what_is_hidden():
    one, other = seated(), seated(heaven=[GRAIL] * 9)
    one.players[1].hand, other.players[1].hand = [GRAIL], [D1]
    assert one.view(one.players[0]) == other.view(other.players[0])
    assert one.view(one.players[1]) != other.view(other.players[1])


def test_cards_that_draw_each_other_come_to_an_end():
    table = seated(hell=[debuff(draw_hell=2)] * 36)
    assert turn(table, [L], [T, T, T]) == []
    assert len(table.piles["hell"]) + len(table.piles["hell"].discards) == 36


def test_the_backs_of_a_hand_show_and_a_thief_chooses_by_them():
    for _ in range(5):
        table = seated()
        play(table, buff(steal=1), seat1=[D1, GRAIL, A1, HOLY])
        assert table.players[0].hand == [A1]
        assert table.view(table.players[0]).players[1][3:5] == (3, 0)


@pytest.mark.parametrize("effect", ["heal", "ward"])
def test_a_buff_may_answer_an_attack_and_save_a_last_life(effect):
    table = seated()
    table.players[1].lives = 1
    table.players[2].hand, table.players[2].bot.plays = [buff(**{effect: 1})], [Move(buff(**{effect: 1}), 1)]
    play(table, attack(3, draw_hell=1))
    assert lives(table)[1] == 1
    assert table.players[0].hand == [UNHOLY]  # it has hit, even if it cost nothing


def test_a_new_attack_waits_until_the_first_is_settled():
    table = seated()
    table.players[1].hand, table.players[1].bot.plays = [A1], [Move(A1, 0)]
    play(table, attack(3))
    assert (lives(table)[:2], table.players[1].hand) == ([4, 3], [A1])


def test_an_attack_lapses_if_a_buff_kills_its_target_meanwhile():
    table = seated()
    fatal = buff(suffer=4)
    table.players[1].hand, table.players[1].bot.plays = [fatal], [Move(fatal, 1)]
    play(table, attack(3, draw_hell=1))
    assert (lives(table), table.players[0].hand) == ([4, 0, 4, 4], [])
    assert table.piles["hell"].discards == [attack(3, draw_hell=1)]


def test_cards_may_be_played_between_the_vote_and_the_draw():
    table = seated()
    table.players[0].hand, table.players[0].bot.plays = [buff(encore=1)], [Move(buff(encore=1), 0)]
    assert turn(table, [T], [T, T, T]) == [HOLY, HOLY]


def test_the_tithe_does_nothing_to_an_empty_hand():
    table = seated()
    suffer(table, debuff(donate=1))
    assert ([player.hand for player in table.players], lives(table)) == ([[]] * 4, [4] * 4)


@pytest.mark.parametrize(("effect", "said", "drawn"), [("alibi", L, UNHOLY), ("witness", T, HOLY)])
def test_an_alibi_or_a_witness_overturns_one_verdict(effect, said, drawn):
    table = seated()
    table.players[0].bot.again = False
    play(table, buff(**{effect: 1}), 0)
    assert [list(turn(table, [said], [L, L, L])) for _ in range(2)] == [[drawn], [drawn]]


def test_thorns_hurt_the_first_attacker_that_hits_and_empowering_raises_one_attack():
    table = seated()
    play(table, buff(thorns=1))
    play(table, buff(empower=2), 0)
    play(table, A1, seat1=[defence(2)])
    assert lives(table)[:2] == [3, 3]
    play(table, A1)
    assert (lives(table)[:2], table.players[1].hand) == ([3, 3], [])


def test_sharpening_waits_for_a_hit_adds_to_its_cost_and_raises_no_lvl():
    table = seated()
    play(table, buff(sharpen=2), 0)
    play(table, A1, seat1=[D1])
    assert lives(table) == [4, 4, 4, 4]
    play(table, A1)
    play(table, A1, 2)
    assert lives(table) == [4, 1, 3, 4]


def test_cards_come_back_from_the_discards_and_from_every_other_hand():
    table = seated()
    table.piles["heaven"].discard(D1, buff(heal=1))
    table.piles["hell"].discard(A1, debuff(skip=1))
    play(table, buff(recall=2, rekindle=2))
    assert table.players[1].hand == [D1, A1]
    play(table, buff(collect=1), 0, seat3=[HOLY])
    assert table.players[0].hand == [D1, HOLY]
