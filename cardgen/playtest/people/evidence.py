"""Which figures of people's games are beyond luck, and how many more games would tell."""

from __future__ import annotations

import math
from collections import Counter
from collections.abc import Hashable, Sequence
from typing import NamedTuple

from cardgen.core.problems import UsageError
from cardgen.core.student import chance_beyond
from cardgen.core.words import suggest
from cardgen.playtest.people.figures import KINDS, Figures, Subject, Wins
from cardgen.playtest.people.games_file import PlayedGame
from cardgen.playtest.statistics import average_of, beyond_noise, games_to_show

LENGTH: Subject = ("length", "")
SMALL_LEAD, LARGE_LEAD = 0.1, 0.25  # above a fair share of wins


class Comparison(NamedTuple):
    """Two versions, in the games of one number of players, so that their fair shares are the same."""

    names: tuple[str, str]
    old: Figures
    new: Figures

    def pairs(self, kind: str) -> dict[Subject, tuple[Wins, Wins]]:
        shared = (subject for subject in self.old.of_kind(kind) if subject in self.new.wins)
        return {subject: (self.old.wins[subject], self.new.wins[subject]) for subject in shared}


class Evidence:
    """`chosen` names the versions whose games count; by default all do. The last two of them are compared."""

    def __init__(self, games: Sequence[PlayedGame], chosen: Sequence[str] = (), players: int | None = None) -> None:
        games = _narrowed(games, chosen, players)
        names = list(dict.fromkeys(chosen or [game.version for game in games if game.version]))
        by_version = {name: [game for game in games if game.version == name] for name in names}
        self.all = Figures(games)
        self.versions = {name: Figures(some) for name, some in by_version.items() if some}
        self.comparison = self._comparison()
        self._claimed = beyond_noise(*self._families())

    def stands_out(self, subject: Subject) -> bool:
        return self._tested_as(subject, self.all) in self._claimed

    def has_changed(self, subject: Subject) -> bool:
        if not self.comparison:
            return False
        return ("changed", self._tested_as(subject, self.comparison.new)) in self._claimed

    def apart(self, kind: str) -> dict[str, Evidence]:
        """Return the two versions by name, if wins of this kind changed between them: their sum describes neither."""
        if not self.comparison or not any(map(self.has_changed, self.comparison.pairs(kind))):
            return {}
        return {name: Evidence(self.versions[name].games) for name in self.comparison.names}

    @property
    def of_seats(self) -> Evidence:
        """The games that tell whether the seats are fair now."""
        return [self, *self.apart("seat").values()][-1]

    def games_needed(self, lead: float) -> int:
        """Return how many more games would show a lead of the first seat, four times in five."""
        first, families = self.all.wins.get(("seat", "1")), self._families()
        fair, played = (first.fair, first.share.games) if first else (1 / max(self.all.players, 2), 0)
        tests = max(sum(map(bool, families)) * len(families[0]), 1)
        return max(games_to_show(fair, fair + lead, tests) - played, 0)

    def _comparison(self) -> Comparison | None:
        if len(self.versions) < 2:
            return None
        *_, (old_name, old), (new_name, new) = self.versions.items()
        if not (shared := old.player_counts & new.player_counts):
            return None
        [(players, _)] = shared.most_common(1)
        old, new = (Figures([game for game in each.games if len(game.players) == players]) for each in (old, new))
        return Comparison((old_name, new_name), old, new)

    @staticmethod
    def _tested_as(subject: Subject, figures: Figures) -> Subject:
        """With two players, what one seat gains the other loses, so that is one question and not two."""
        return ("seat", "1") if subject[0] == "seat" and max(figures.player_counts) == 2 else subject

    def _families(self) -> list[dict[Hashable, float]]:
        families: list[dict[Hashable, float]] = [
            {self._tested_as(subject, self.all): wins.p_value() for subject, wins in self.all.of_kind(kind).items()}
            for kind in KINDS
        ]
        if comparison := self.comparison:
            changes: dict[Hashable, float] = {
                ("changed", self._tested_as(subject, comparison.new)): old.share.p_value_against(new.share)
                for kind in ("seat", "character")
                for subject, (old, new) in comparison.pairs(kind).items()
            }
            if comparison.old.minutes.total() > 1 and comparison.new.minutes.total() > 1:
                changes["changed", LENGTH] = _p_value_of_lengths(comparison.old.minutes, comparison.new.minutes)
            families.append(changes)
        return families


def _narrowed(games: Sequence[PlayedGame], versions: Sequence[str], players: int | None) -> Sequence[PlayedGame]:
    known = list(dict.fromkeys(game.version for game in games if game.version))
    for name in versions:
        if name not in known:
            hint = suggest(name, known) or "fill in the column Version"
            raise UsageError(f'no game has the version "{name}"', hint, code="invalid-results")
    games = [game for game in games if not versions or game.version in versions]
    if players and not any(len(game.players) == players for game in games):
        counts = [str(count) for count in sorted({len(game.players) for game in games})]
        raise UsageError(f"no game had {players} players", suggest("", counts), code="invalid-results")
    return [game for game in games if players in (None, len(game.players))]


def _p_value_of_lengths(old: Counter[int], new: Counter[int]) -> float:
    """Welch's test, with the degrees of freedom of the fewer games, which errs on the safe side."""
    a, b = average_of(old), average_of(new)
    # People round to five minutes or so, and then a few games may all seem to be of one length.
    error = max(math.hypot(a.error, b.error), 1 / math.sqrt(min(a.games, b.games)))
    return chance_beyond((a.value - b.value) / error, min(a.games, b.games) - 1)
