"""Print the balance of the bundled games at every number of players, as the tables in decks/*/BALANCE.md.

    python benchmarks/balance.py [--games N] [--seed N] [GAME ...]

It exits with 1 if a figure misses its target.
"""

import argparse
import sys
from collections.abc import Callable, Iterator
from typing import NamedTuple

from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck
from cardgen.playtest.findings import standouts
from cardgen.playtest.plan import make_plan
from cardgen.playtest.report_parts import percent
from cardgen.playtest.results import Results, run_playtest
from cardgen.playtest.statistics import Share, median_of, p95_of

Play = Callable[..., Results]


class Setup(NamedTuple):
    title: str
    deck: str
    settings: tuple[str, ...] = ()
    weaker_bots: tuple[str, ...] = ("random",)
    fair_seats: bool = True  # whether the seats have a target
    most_turns: int | None = None  # for each player, in a median game
    rare_ending: str = ""  # it must happen, but in under 20% of games


SETUPS = [
    Setup("It Was Bigfoot", "bigfoot", weaker_bots=("random", "never-hoax", "always-call"), most_turns=30),
    Setup("A Life in Purgatory", "purgatory", rare_ending="Holy Grails"),
    Setup("A Life in Purgatory, advanced game", "purgatory", ("advanced=yes",), rare_ending="Holy Grails"),
    Setup("Believe", "believe", fair_seats=False),
]


class Figure(NamedTuple):
    name: str
    target: str
    text: str
    met: bool = True


def widest_gap(name: str, shares: list[Share], fair: float, most: int | None) -> Figure:
    gap = max((100 * (share.value - fair) for share in shares), key=abs)
    target = f"within {most}" if most else ""
    return Figure(f"Furthest {name} from fair, in points", target, f"{gap:+.1f}", not most or abs(gap) <= most)


def figures(setup: Setup, play: Play) -> Iterator[Figure]:
    results = play()
    finished, turns = results.finished.value, median_of(results.turns) / results.plan.players
    yield Figure("Finished within 100 rounds", "99.5% or more", percent(finished), finished >= 0.995)
    yield Figure("Turns: median, and 95% within", "", f"{median_of(results.turns)}, {p95_of(results.turns)}")
    most = setup.most_turns
    yield Figure("Median turns a player", f"at most {most}" if most else "", f"{turns:.1f}", not most or turns <= most)
    yield widest_gap("seat", results.seats, results.fair, 7 if setup.fair_seats else None)
    if results.characters:
        yield widest_gap("character", list(results.characters.values()), results.fair, 10)
        # Sensible bots attack the leader, which hides a strong character.
        by_chance = play(bots=["random"]).characters
        yield widest_gap("character of `random` bots", list(by_chance.values()), results.fair, 10)
    if setup.rare_ending:
        share = results.endings.get(setup.rare_ending, Share(0, 1)).value
        yield Figure(f"Won by {setup.rare_ending}", "some, under 20%", percent(share), 0 < share < 0.2)
    dead = sum(not any(row.played) for row in results.cards.values())
    yield Figure("Cards never played", "0", str(dead), not dead)
    yield Figure("A fair share of wins", "", percent(results.fair))
    for bot in setup.weaker_bots:
        trial = play(versus=bot)
        share = trial.versus.value if trial.versus else trial.fair
        worse = share < trial.fair and ("versus", "") in standouts(trial)
        yield Figure(f"Wins of one `{bot}` bot", "clearly under fair", percent(share), worse)


def print_table(setup: Setup, deck: Deck, games: int, seed: int) -> bool:
    def column(players: int) -> list[Figure]:
        def play(**bots) -> Results:
            plan = make_plan(deck, players=players, games=games, seed=seed, settings=setup.settings, **bots)
            return run_playtest(plan)

        return list(figures(setup, play))

    counts = deck.players or ()
    rows = list(zip(*map(column, counts), strict=True))
    print(
        f"### {setup.title}\n\n| Players | Target | {' | '.join(map(str, counts))} |\n|---|---|{'--:|' * len(counts)}"
    )
    for row in rows:
        cells = [figure.text if figure.met else f"**{figure.text} (missed)**" for figure in row]
        print(f"| {row[0].name} | {row[0].target} | {' | '.join(cells)} |")
    print(flush=True)
    return all(figure.met for row in rows for figure in row)


def main() -> int:
    names = sorted({setup.deck for setup in SETUPS})
    parser = argparse.ArgumentParser(description="Print the balance of the bundled games.")
    parser.add_argument("decks", nargs="*", metavar="GAME", help=f"any of {', '.join(names)}; all by default")
    parser.add_argument("--games", type=int, default=4000, help="for each figure; 4000 by default")
    parser.add_argument("--seed", type=int, default=2026)
    given = parser.parse_args()
    if given.games < 1 or not set(given.decks) <= set(names):
        parser.error(f"give 1 or more --games, and any of {', '.join(names)}")
    chosen = [setup for setup in SETUPS if setup.deck in (given.decks or names)]
    met = [print_table(setup, load_deck(setup.deck), given.games, given.seed) for setup in chosen]
    return 0 if all(met) else 1


if __name__ == "__main__":
    sys.exit(main())
