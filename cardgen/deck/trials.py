"""Trying cures before they are offered: the deck is read again with them, and those that do harm are left out."""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from typing import NamedTuple

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.problems import DeckError, Mistake, Place, Problem
from cardgen.core.words import listed
from cardgen.deck.doubts import joined
from cardgen.deck.lists.vocabulary import is_header_like, role_of
from cardgen.deck.load import load_deck
from cardgen.deck.model import Card, Deck
from cardgen.deck.options import is_for_deck
from cardgen.sources.kinds import PICTURE, PICTURE_ENDINGS

_MOST_ROUNDS = 4  # of a cure that leads to more doubts, with cures of their own
_MOST_TRIED = 12  # cures that are tried one by one, where they do harm together
_HARMFUL_DOUBTS = {
    "second-header": "print a header as a card",
    "placeholder-row": "print blank rows",
    "empty-card": "print blank rows",
}


class Harm(NamedTuple):
    effect: str  # follows "it would"
    place: Place | None = None

    @property
    def sheet(self) -> str:
        return self.place.sheet if self.place else ""

    def __str__(self) -> str:
        spot = self.place and (self.place.cell or (self.place.line and f"line {self.place.line}"))
        return f"{self.effect}, at {spot}" if spot else self.effect


class Trial(NamedTuple):
    cure: Cure
    deck: Deck  # as it reads with the cure
    later: Sequence[Problem] = ()  # what only came up with a part of the cure, and is cured by the rest
    harms: Sequence[Harm] = ()


class Suggestion(NamedTuple):
    """All the cures that can be taken together."""

    cure: Cure
    later: Sequence[Problem]
    errors: Sequence[Problem]  # those that it leaves
    changed: Mapping[Cure, tuple[Cure, str]]  # for each cure that did harm: what is left of it, and why

    def amended(self, problems: Sequence[Problem]) -> list[Problem]:
        """Return the problems, with what the trials showed in their cures and hints."""
        amended = []
        for problem in problems:
            if problem.cure in self.changed:
                cure, reason = self.changed[problem.cure]
                problem = problem._replace(cure=cure, hint=f"{problem.hint}. {reason}")
            amended.append(problem)
        return amended


def try_cures(deck: Deck, found: Sequence[Problem]) -> Suggestion:
    """`found` are the deck's doubts and problems, with any that came up as it was laid out."""
    offered = list(dict.fromkeys(each.cure for each in found if is_for_deck(each.cure)))
    best, changed = Trial(joined(offered), deck), dict[Cure, tuple[Cure, str]]()
    if offered and deck.tables:
        trials = _Trials(deck)
        best = trials.followed(best.cure)
        if best.harms:
            best, changed = trials.one_by_one(offered[:_MOST_TRIED])
    # An error in the layout is taken to stay, unless it has a cure of its own.
    of_reading = set(deck.problems)
    of_layout = [each for each in found if each not in of_reading]
    unsolved = [each for each in of_layout if not is_for_deck(each.cure) or each.cure in changed]
    errors = [each for each in (*best.deck.problems, *unsolved) if each.severity == "error"]
    return Suggestion(best.cure, best.later, errors, changed)


class _Trials:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.known = {_spot(harm) for harm in _harms(deck)}
        self.offered = {each.cure for each in (*deck.problems, *deck.doubts)}
        self.lacks_pictures = any(_lacks_picture(deck, card) for card in deck.cards)

    def one_by_one(self, offered: Sequence[Cure]) -> tuple[Trial, dict[Cure, tuple[Cure, str]]]:
        best, changed = Trial(NO_CURE, self.deck), {}
        # Further sheets come last, since the other cures may be what makes them sound.
        for cure in sorted(offered, key=lambda cure: "sheet" in cure):
            trial = self.followed(joined([best.cure, cure]))
            if trial.harms:
                changed[cure] = NO_CURE, f"That is not suggested, as it would {trial.harms[0]}"
                spoilt = dict.fromkeys(harm.sheet for harm in trial.harms)
                sound = dict.fromkeys(table.sheet for table in trial.deck.tables if table.sheet not in spoilt)
                if "sheet" in cure and sound.keys() - {table.sheet for table in self.deck.tables}:
                    reason = f"The suggestion leaves out {listed(spoilt)}, which would {trial.harms[0]}"
                    fewer = Cure(sheet=list(sound))
                    trial = self.followed(joined([best.cure, fewer]))
                    changed[cure] = changed[cure] if trial.harms else (fewer, reason)
            if not trial.harms:
                best = trial._replace(later=[*best.later, *trial.later])
        return best, changed

    def followed(self, cure: Cure) -> Trial:
        """Try a cure, then with the cures of what it brings up. Return the last trial that did no harm, if any."""
        trials = [self._tried(cure, [])]
        while len(trials) < _MOST_ROUNDS:
            last = trials[-1]
            met = (*last.deck.problems, *last.deck.doubts) if last.deck is not self.deck else ()
            new = [each for each in met if self._is_new(each) and joined([last.cure, each.cure]) != last.cure]
            if not new:
                break
            trials.append(self._tried(joined([last.cure, *(each.cure for each in new)]), [*last.later, *new]))
        return next((trial for trial in reversed(trials) if not trial.harms), trials[0])

    def _is_new(self, problem: Problem) -> bool:
        """A cure that was offered from the start has a trial of its own."""
        return is_for_deck(problem.cure) and problem.cure not in self.offered

    def _tried(self, cure: Cure, later: Sequence[Problem]) -> Trial:
        deck = self.deck
        try:
            again = load_deck(deck.path, deck.options.cured(cure), deck.sources.cache, deck.sources.unsaved)
        except DeckError as error:
            return Trial(cure, deck, later, [_stopping(error.problems[-1])])
        except Mistake as mistake:
            return Trial(cure, deck, later, [_stopping(mistake.at(None))])
        harms = [harm for harm in _harms(again) if _spot(harm) not in self.known]
        if not self.lacks_pictures:
            lacking = (card for card in again.cards if _lacks_picture(again, card))
            harms += [Harm("stop for want of a picture", card.place_of("art")) for card in lacking]
        return Trial(cure, again, later, harms)


def _harms(deck: Deck) -> Iterator[Harm]:
    yield from (_stopping(each) for each in deck.problems if each.severity == "error")
    yield from (Harm(_HARMFUL_DOUBTS[each.code], each.place) for each in deck.doubts if each.code in _HARMFUL_DOUBTS)
    yield from (Harm(_HARMFUL_DOUBTS["second-header"], card.place) for card in deck.cards if _is_header(card))


def _stopping(error: Problem) -> Harm:
    return Harm(f"stop with an error ({error.message})", error.place)


def _spot(harm: Harm) -> tuple[object, ...]:
    """A row that was wrong already is no worse for being wrong in other words."""
    return harm.place.row_key if harm.place else (harm.effect,)


def _is_header(card: Card) -> bool:
    texts = [value for name, value in card.fields.items() if isinstance(value, str) and name != "type"]
    return len(texts) > 1 and any(map(role_of, texts)) and sum(map(is_header_like, texts)) * 2 > len(card.fields)


def _lacks_picture(deck: Deck, card: Card) -> bool:
    name = str(card.fields.get("art", ""))
    if not name.lower().endswith(PICTURE_ENDINGS) or name in deck.art.embedded:
        return False
    with suppress(Mistake):
        return not deck.sources.find(name, PICTURE, [*deck.art.folders, *deck.sources.folders()])
    return True
