"""The figures of a playtest, which the terminal, the JSON and the PDF all report."""

from __future__ import annotations

import math
from collections import Counter
from dataclasses import dataclass
from typing import Any, NamedTuple

from cardgen.deck.model import Card
from cardgen.playtest.engine import Engine
from cardgen.playtest.plan import Plan
from cardgen.playtest.runner import play_games
from cardgen.playtest.statistics import FEWEST_GAMES, Average, Share, average_of, median_of, p95_of
from cardgen.playtest.tally import Tally


class CardResult(NamedTuple):
    card: Card
    name: str  # its title, with its id if another card has that title
    drawn: list[int]  # by seat
    played: list[int]
    playable: int  # games in which it could be played
    link: Average | None  # how much more often a player wins on drawing it than on drawing another card of its pile


@dataclass
class Results:
    plan: Plan
    model: str
    turns: Counter[int]
    rounds: Counter[int]
    finished: Share
    first_unfinished: int | None  # a game to replay
    endings: dict[str, Share]
    seats: list[Share]
    characters: dict[str, Share]  # by id
    versus: Share | None
    events: dict[str, float]  # in an average game
    cards: dict[str, CardResult]  # by id, in file order
    names: dict[str, str]  # of every card, by id
    knows_playable: bool  # the engine says which cards could be played, and not only which were

    @property
    def fair(self) -> float:
        return 1 / self.plan.players

    @property
    def never_playable(self) -> list[CardResult]:
        return [row for row in self.cards.values() if self.knows_playable and any(row.drawn) and not row.playable]

    def as_json(self) -> dict[str, Any]:
        plan = self.plan
        return {
            "games": plan.games,
            "players": plan.players,
            "finished": self.finished.hits,
            "turns": length_json(self.turns),
            "wins_by_seat": [round(share.hits, 6) for share in self.seats],
            "cards": [self._card_json(row) for row in self.cards.values()],
            "deck": plan.deck.name,
            "seed": plan.seed,
            "bots": list(plan.bots),
            "settings": plan.settings,
            "model": self.model or None,
            "rounds": length_json(self.rounds),
            "endings": [
                {"ending": name, "games": share.hits, **_share_json(share)} for name, share in self.endings.items()
            ],
            "seats": [{"seat": seat, **wins_json(share)} for seat, share in enumerate(self.seats, 1)],
            "characters": [
                {"id": id, "title": self.names[id], **wins_json(share)} for id, share in self.characters.items()
            ],
            "versus": {"bot": plan.versus, **wins_json(self.versus)} if self.versus else None,
            "events": {name: round(times, 6) for name, times in self.events.items()},
            "never_playable": [row.card.id for row in self.never_playable],
        }

    def _card_json(self, row: CardResult) -> dict[str, Any]:
        link = row.link and dict(
            zip(("value", "low", "high"), rounded(row.link.value, *row.link.interval), strict=True)
        )
        return {
            "id": row.card.id,
            "title": row.card.title,
            "type": row.card.type,
            "drawn": sum(row.drawn),
            "played": sum(row.played),
            "drawn_by_seat": row.drawn,
            "played_by_seat": row.played,
            "playable_games": row.playable if self.knows_playable else None,
            "win_link": link,
        }


def rounded(*numbers: float) -> list[float]:
    return [round(number, 6) + 0.0 for number in numbers]


def _share_json(share: Share) -> dict[str, float]:
    return dict(zip(("share", "low", "high"), rounded(share.value, *share.interval), strict=True))


def wins_json(share: Share) -> dict[str, float]:
    return {"games": share.games, "wins": round(share.hits, 6), **_share_json(share)}


def length_json(counts: Counter[int]) -> dict[str, float]:
    return {"median": median_of(counts), "p95": p95_of(counts), "mean": round(average_of(counts).value, 6)}


def run_playtest(plan: Plan, engine: Engine | None = None, cores: int | None = None) -> Results:
    engine = engine or plan.start_engine()
    tally = play_games(plan, engine, cores)
    games, names = plan.games, _names(plan.deck.cards)

    def wins(kind: str, key: object) -> Share:
        return Share(tally.wins.get((kind, key), 0.0), tally.seated[kind, key])

    endings = sorted(tally.endings.items(), key=lambda entry: (-entry[1], entry[0]))
    rows = [_card_result(card, names[card.id], tally, plan.players) for card in plan.deck.cards]
    return Results(
        plan=plan,
        model=" ".join(str(engine.model).split()),
        turns=tally.turns,
        rounds=tally.rounds,
        finished=Share(games - tally.endings[""], games),
        first_unfinished=min(tally.unfinished, default=None),
        endings={str(name): Share(times, games) for name, times in endings if name},
        seats=[wins("seat", seat) for seat in range(plan.players)],
        characters={id: wins("character", id) for id in names if tally.seated["character", id]},
        versus=wins("versus", "") if plan.versus else None,
        events={str(name): times / games for name, times in sorted(tally.events.items())},
        cards={row.card.id: row for row in rows if tally.dealt[row.card.id] or any(row.drawn) or row.playable},
        names=names,
        knows_playable=bool(tally.asked_playable[True]),
    )


def _names(cards: list[Card]) -> dict[str, str]:
    titles = Counter(card.title for card in cards)
    return {card.id: card.title if titles[card.title] == 1 else f"{card.title} ({card.id})" for card in cards}


def _card_result(card: Card, name: str, tally: Tally, players: int) -> CardResult:
    link = None
    if (games := tally.link_games[card.id]) >= FEWEST_GAMES:
        weight = tally.link_weight[card.id]
        link = Average(tally.link_gain[card.id] / weight, math.sqrt(tally.link_square[card.id]) / weight, games)
    drawn = [tally.drawn[seat, card.id] for seat in range(players)]
    played = [tally.played[seat, card.id] for seat in range(players)]
    return CardResult(card, name, drawn, played, tally.playable[card.id], link)
