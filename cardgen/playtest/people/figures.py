"""The figures of some games that people played. Their numbers of players may differ."""

from __future__ import annotations

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import Any, NamedTuple

from cardgen.playtest.people.cells import CardNames
from cardgen.playtest.people.games_file import PlayedGame
from cardgen.playtest.results import length_json, rounded, wins_json
from cardgen.playtest.statistics import Share

Subject = tuple[str, str]  # "seat", "character" or "card", and its number or key
KINDS = ("seat", "character", "card")


class Wins(NamedTuple):
    share: Share
    fair: float  # the share that it would win if it made no difference

    @property
    def gap(self) -> float:
        return self.share.value - self.fair

    def p_value(self) -> float:
        """Games with different fair shares vary less than games with their average, so this errs on the safe side."""
        return self.share.p_value(self.fair)


class Figures:
    def __init__(self, games: Sequence[PlayedGame]) -> None:
        self.games = games
        self.player_counts = Counter(len(game.players) for game in games)
        self.minutes = Counter(game.minutes for game in games if game.minutes)
        won = [game for game in games if any(player.won for player in game.players)]
        self.finished = Share(len(won), len(games))
        # A game that all won together, or that one played alone, sets nobody against anybody.
        self.contested = [game for game in won if len(game.players) > 1]
        self.has_rivals = any(not player.won for game in self.contested for player in game.players)
        self.winners_only = {kind: _winners_only(self.contested, kind) for kind in KINDS}
        self.wins = self._wins()
        self.seat_wins = [sum(_part(game, [seat]) for game in won) for seat in range(max(self.player_counts))]

    @property
    def players(self) -> int:
        """The usual number."""
        return self.player_counts.most_common(1)[0][0]

    def of_kind(self, kind: str) -> dict[Subject, Wins]:
        return {subject: wins for subject, wins in self.wins.items() if subject[0] == kind}

    def score(self, seat: int) -> float | None:
        """Return a seat's average."""
        players = [game.players[seat] for game in self.games if seat < len(game.players)]
        scores = [player.score for player in players if player.score is not None]
        return sum(scores) / len(scores) if scores else None

    def _wins(self) -> dict[Subject, Wins]:
        outcomes: defaultdict[Subject, list[tuple[float, float]]] = defaultdict(list)
        for index, game in enumerate(self.contested):
            holders = _holders(game)
            fair = _fair_parts(game, holders)
            for subject, seats in holders.items():
                if index in self.winners_only[subject[0]]:
                    continue
                if len(seats) < len(game.players):  # what everybody had can't tell winners from losers
                    outcomes[subject].append((_part(game, seats), fair[subject]))
        return {
            subject: Wins(Share(sum(won for won, _ in each), len(each)), sum(fair for _, fair in each) / len(each))
            for subject, each in outcomes.items()
        }

    def as_json(self, names: CardNames) -> dict[str, Any]:
        seats = [
            {"seat": int(seat), **_wins_json(wins), "score": self.score(int(seat) - 1)}
            for (_, seat), wins in self.of_kind("seat").items()
        ]
        return {
            "games": len(self.games),
            "players": self.players,
            "player_counts": sorted(self.player_counts),
            "finished": self.finished.hits,
            "minutes": length_json(self.minutes) if self.minutes else None,
            "wins_by_seat": rounded(*self.seat_wins),
            "seats": seats,
            "characters": list(_named_json(self.of_kind("character"), names)),
            "cards": list(_named_json(self.of_kind("card"), names)),
        }


def _winners_only(games: Sequence[PlayedGame], kind: str) -> set[int]:
    """Return the indexes of the games in which people seem to have noted only the winners' characters, or cards.

    Whatever is noted in those always wins. But if other games have only losers', then people note a thing whoever has
    it, as with a traitor, and all the games count.
    """
    winners_only = set()
    for index, game in enumerate(games):
        seats = {seat for subject, some in _holders(game).items() if subject[0] == kind for seat in some}
        outcomes = {game.players[seat].won for seat in seats}
        if outcomes == {False}:
            return set()
        if outcomes == {True} and not all(player.won for player in game.players):
            winners_only.add(index)
    return winners_only


def _holders(game: PlayedGame) -> dict[Subject, list[int]]:
    """Return the seats, from 0, that each subject was with."""
    found: defaultdict[Subject, list[int]] = defaultdict(list)
    for seat, player in enumerate(game.players):
        found["seat", str(seat + 1)].append(seat)
        if player.character:
            found["character", player.character].append(seat)
        for card in sorted(player.cards):
            found["card", card].append(seat)
    return found


def _part(game: PlayedGame, seats: Sequence[int]) -> float:
    """Return how much of the win went to these seats. A shared win is in equal parts."""
    winners = [seat for seat, player in enumerate(game.players) if player.won]
    return sum(seat in seats for seat in winners) / len(winners)


def _fair_parts(game: PlayedGame, holders: Mapping[Subject, Sequence[int]]) -> dict[Subject, float]:
    """Return the part of the win that each subject could expect.

    Winners often end with more cards, which would make every card look good. So a card is set against the cards that
    as many players had in the same game.
    """
    fair = {subject: len(seats) / len(game.players) for subject, seats in holders.items()}
    if sum(bool(player.cards) for player in game.players) > 1:
        alike: defaultdict[int, list[Subject]] = defaultdict(list)
        for subject, seats in holders.items():
            if subject[0] == "card":
                alike[len(seats)].append(subject)
        for cards in alike.values():
            fair |= dict.fromkeys(cards, sum(_part(game, holders[card]) for card in cards) / len(cards))
    return fair


def _wins_json(wins: Wins) -> dict[str, Any]:
    return {**wins_json(wins.share), "fair": round(wins.fair, 6)}


def _named_json(found: Mapping[Subject, Wins], names: CardNames) -> Iterable[dict[str, Any]]:
    for (kind, key), wins in found.items():
        card = names.cards.get(key)
        entry = {"id": key, "title": card.title if card else key, **_wins_json(wins)}
        if kind == "card":
            gaps = rounded(*(share - wins.fair for share in (wins.share.value, *wins.share.interval)))
            entry |= {"type": card and card.type, "win_link": dict(zip(("value", "low", "high"), gaps, strict=True))}
        yield entry
