"""The statistics, against toy games whose truth is known."""

from collections import Counter
from dataclasses import replace
from math import comb

import pytest
from support import write

from cardgen.deck.load import load_deck
from cardgen.playtest.comparison import real_differences
from cardgen.playtest.findings import findings, standouts
from cardgen.playtest.plan import make_plan
from cardgen.playtest.results import run_playtest
from cardgen.playtest.statistics import Share, beyond_noise, median_of, p95_of

# The winner is picked by lot and then draws far more cards than the others, so a naive link would flatter every card.
LOTTERY = """
    from cardgen.playtest import Engine, Option

    class Lottery(Engine):
        options = {"favour": Option("", "what wins more often than it should")}

        def read(self):
            self.tickets, self.heroes = self.cards("ticket"), self.cards("hero")

        def play(self, game):
            pile, heroes = game.pile(self.tickets), game.chance.sample(self.heroes, game.players)
            weights = []
            for seat, hero in enumerate(heroes):
                game.character(seat, hero)
                owns = [f"seat{seat}", hero.id, *(card.id for card in pile.deal(seat, 2))]
                weights.append(4 if self.settings["favour"] in owns else 1)
            [winner] = game.chance.choices(range(game.players), weights)
            pile.deal(winner, 8)
            game.end("By lot", [winner])
    """


def lottery(favour="", games=150):
    write("lottery.py", LOTTERY)
    cards = [
        f"{{title: {kind}{n}, type: {kind}}}" for kind, count in (("ticket", 20), ("hero", 6)) for n in range(count)
    ]
    deck = load_deck(write("deck.yaml", f"name: Lottery\ncards: [{', '.join(cards)}]"))
    return make_plan(deck, games=games, settings=[f"favour={favour}"], engine_file=deck.folder / "lottery.py")


def test_a_fair_game_seldom_gets_a_claim_and_its_intervals_hold():
    plan = lottery()
    runs = [run_playtest(replace(plan, seed=seed), cores=1) for seed in range(80)]
    # The promise is one report in 20. So few runs can only show that it is not more than twice that.
    assert sum(bool(standouts(run)) for run in runs) <= 8
    assert sum(bool(real_differences(a, b)) for a, b in zip(runs[::2], runs[1::2], strict=True)) <= 4
    links = [row.link for run in runs for row in run.cards.values()]
    assert 0.93 < sum(link.interval[0] < 0 < link.interval[1] for link in links) / len(links) < 0.97
    # Without the allowance for how many figures there are, most of these runs would claim something.
    assert sum(any(row.link.p_value() < 0.05 for row in run.cards.values()) for run in runs) > 40


@pytest.mark.parametrize(
    ("favour", "key", "words"),
    [
        ("seat2", ("seat", 2), "Seat 3 (5"),
        ("hero1", ("character", "hero1"), "hero1 (5"),
        ("ticket7", ("card", "ticket7"), "their pile: ticket7 (+"),
    ],
)
def test_a_real_advantage_is_found(favour, key, words):
    results = run_playtest(lottery(favour, games=3000), cores=1)
    assert key in standouts(results)
    assert {kind for kind, _ in standouts(results)} == {key[0]}
    assert words in " ".join(findings(results))


def test_a_few_games_claim_nothing():
    assert standouts(run_playtest(lottery("seat0", games=3))) == set()


def test_wilsons_interval():
    assert Share(0, 100).interval == pytest.approx((0, 0.037), abs=5e-4)
    assert Share(50, 100).interval == pytest.approx((0.4038, 0.5962), abs=1e-4)


@pytest.mark.parametrize(("hits", "tail"), [(18, range(18, 41)), (3, range(4)), (40, [40])])
def test_luck_is_the_binomial_tail(hits, tail):
    assert Share(hits, 40).p_value(0.25) == pytest.approx(
        2 * sum(comb(40, n) * 0.25**n * 0.75 ** (40 - n) for n in tail)
    )


def test_holms_method_shares_the_risk_between_families():
    assert beyond_noise({"a": 0.016, "b": 0.024, "c": 0.06}, {}) == {"a", "b"}
    assert beyond_noise({"a": 0.016, "b": 0.024}, {"c": 0.024}) == {"c"}


def test_ranks():
    assert (median_of(Counter(range(1, 101))), p95_of(Counter(range(1, 101)))) == (50.5, 95)
    assert (median_of(Counter([7, 7, 30])), p95_of(Counter([7, 7, 30]))) == (7, 30)
