"""What people's games show, in plain words. Nothing is claimed that luck could explain."""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Iterable, Iterator

from cardgen.core.words import counted, listed, some
from cardgen.playtest.people.cells import CardNames
from cardgen.playtest.people.evidence import LARGE_LEAD, LENGTH, SMALL_LEAD, Evidence
from cardgen.playtest.people.figures import Figures, Subject
from cardgen.playtest.people.games_file import PlayedGame
from cardgen.playtest.statistics import average_of, median_of

_MOST_NOTES = 100


def name_of(subject: Subject, names: CardNames) -> str:
    kind, key = subject
    return f"Seat {key}" if kind == "seat" else names.label(key)


def setup(figures: Figures) -> str:
    counts = sorted(figures.player_counts)
    players = counted(counts[0], "player") if len(counts) == 1 else f"{counts[0]} to {counts[-1]} players"
    return f"{counted(len(figures.games), 'game')} played by people, with {players}"


def findings(evidence: Evidence, names: CardNames) -> list[str]:
    figures = evidence.all
    found = [f"People played {counted(len(figures.games), 'game')}.{_length(figures)}"]
    if len(evidence.versions) > 1:
        found.append(f"Findings that name no version take {some(evidence.versions)} together.")
    if not figures.has_rivals:
        low, high = figures.finished.interval
        won = f"The players won {figures.finished.hits:,} of them"
        return [*found, f"{won}; in the long run that may be {low:.0%} to {high:.0%}. No game set one against another."]
    if drawn := len(figures.games) - figures.finished.hits:
        found.append(f"Nobody won {drawn:,} of them, and those don't count towards wins.")
    for kind in ("seat", "character", "card"):
        for version, part in (evidence.apart(kind) or {"": evidence}).items():
            found += _in_version(version, _unfair(part, kind, names))
        if skipped := figures.winners_only[kind]:
            found.append(
                f"Only winners' {kind}s are listed in {counted(len(skipped), 'game')}, which can't show whether a "
                f"{kind} goes with winning. List the losers' too."
            )
    seats = evidence.of_seats
    if not any(map(seats.stands_out, seats.all.of_kind("seat"))):
        found += _in_version("" if seats is evidence else next(iter(seats.versions)), _more_games(seats))
    return found


def _in_version(version: str, lines: Iterable[str]) -> list[str]:
    return [f"Version {version}: {line}" if version else line for line in lines]


def _length(figures: Figures) -> str:
    if figures.minutes.total() < 2:
        return ""
    longest = f"the longest took {max(figures.minutes):,}"
    return f" Half were over within {counted(median_of(figures.minutes), 'minute')}, and {longest}."


def _unfair(evidence: Evidence, kind: str, names: CardNames) -> Iterator[str]:
    wins = evidence.all.of_kind(kind)
    claimed = sorted(filter(evidence.stands_out, wins), key=lambda subject: -abs(wins[subject].gap))

    def described(subject: Subject) -> str:
        share, fair = wins[subject]
        return f"{name_of(subject, names)} ({share.value:.0%} of {share.games:,}, where {fair:.0%} is fair)"

    for word, sign in (("more", 1), ("less", -1)):
        if subjects := [subject for subject in claimed if sign * wins[subject].gap > 0]:
            who = some(map(described, subjects))
            who = f"A player who has {who} wins" if kind == "card" else f"{who} win{'s' * (len(subjects) == 1)}"
            yield f"{who} {word} often than luck would explain."
    if wins and not claimed:
        yield f"No {kind} is clearly away from a fair share of wins."


def _more_games(evidence: Evidence) -> Iterator[str]:
    large, small = (evidence.games_needed(lead) for lead in (LARGE_LEAD, SMALL_LEAD))
    for_small = f"about {counted(small, 'more game')} to show a lead of {SMALL_LEAD * 100:.0f} wins in 100"
    if large:
        yield (
            f"These are too few games to call the seats fair. It takes about {counted(large, 'more game')} to show "
            f"a seat that wins {LARGE_LEAD * 100:.0f} in 100 more than its share, and {small:,} more to show "
            f"{SMALL_LEAD * 100:.0f} in 100."
        )
    elif small:
        yield f"A large lead for a seat would probably have shown by now. It takes {for_small}."


def differences(evidence: Evidence, names: CardNames) -> list[str]:
    if not (comparison := evidence.comparison):
        has_two = len(evidence.versions) > 1
        return ["The last two versions had no number of players in common, so they can't be compared."] * has_two
    (old_name, new_name), found = comparison.names, []
    if evidence.has_changed(LENGTH):
        before, after = (average_of(figures.minutes).value for figures in (comparison.old, comparison.new))
        word = "longer" if after > before else "shorter"
        found.append(f"Games are {word} in {new_name}: {after:,.0f} minutes on average, against {before:,.0f}.")
    for subject, (old, new) in (comparison.pairs("seat") | comparison.pairs("character")).items():
        if evidence.has_changed(subject):
            change = f"wins {'more' if new.share.value > old.share.value else 'less'} often in {new_name}"
            found.append(f"{name_of(subject, names)} {change}: {new.share.value:.0%}, against {old.share.value:.0%}.")
    old_games, new_games = len(comparison.old.games), len(comparison.new.games)
    games = f"{counted(old_games, 'game')} of {old_name} and {new_games:,} of {new_name}"
    rest = f"No {'other ' if found else ''}difference in length or wins is beyond the noise"
    return [*found, f"{rest}, in {games} with {counted(comparison.new.players, 'player')}."]


def notes(evidence: Evidence, names: CardNames) -> list[str]:
    """Each card's notes stand together, with the most noted card first."""
    on_cards: defaultdict[str, list[str]] = defaultdict(list)
    others: list[str] = []
    for game in evidence.all.games:
        for card, text in game.notes:
            (on_cards[card] if card else others).append(f"{text} ({_game_name(game)})")
    ordered = sorted(on_cards.items(), key=lambda entry: -len(entry[1]))
    lines = [*(f"{names.label(card)}: {'; '.join(texts)}" for card, texts in ordered), *others]
    more = len(lines) - _MOST_NOTES
    return lines[:_MOST_NOTES] + [f"And {counted(more, 'more note')}."] * (more > 0)


def _game_name(game: PlayedGame) -> str:
    return listed(filter(None, [f"game {game.name}", game.version and f"version {game.version}"]), "of")
