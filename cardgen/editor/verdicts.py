"""The deck's checks as the page gets them: each with a lasting key, its verdict, and what is typed for it."""

import re
from collections.abc import Sequence
from fractions import Fraction
from itertools import count
from typing import Any

from cardgen.checks.clauses import fields_in
from cardgen.checks.run import Trial, Verdict, try_check
from cardgen.deck.model import Card, Deck
from cardgen.editor.matching import matched, shared_keys
from cardgen.editor.state import CheckState, Offer
from cardgen.editor.summary import Locator
from cardgen.editor.values import as_node
from cardgen.sources.editing.changes import data_of
from cardgen.sources.nodes import Node, inside

Typed = dict[str, Any]  # a check's keys

# "One" is left out, since it is as often no figure.
_WORDS = "two three four five six seven eight nine ten eleven twelve"
_SPELT = {str(number): word for number, word in enumerate(_WORDS.split(), 2)}


def typed_for(check: Node) -> Typed:
    return {name: data_of(node) for name, node in inside(check).items()}


class CheckKeys:
    def __init__(self) -> None:
        self._unused = count(1)
        self._latest: list[tuple[int, Typed]] = []
        self._by_content: dict[str, int] = {}  # all that there have been, since an undo may bring one back

    def of(self, deck: Deck) -> dict[int, Node]:
        """Return a deck's checks by their keys, in order."""
        checks = deck.original.checks
        typed = [(self._by_content.get(_content(each), 0), each) for each in map(typed_for, checks)]
        pairs = matched(self._latest, typed, lambda check: _content(check[1]), _likeness)
        taken = {self._latest[was][0] for was in pairs.values()}
        for at, (known, keys) in enumerate(typed):
            if at in pairs:
                key = self._latest[pairs[at]][0]
            else:
                key = known if known and known not in taken else next(self._unused)
            taken.add(key)
            typed[at] = key, keys
            self.expect(key, keys)
        self._latest = typed
        return {key: check for (key, _), check in zip(typed, checks, strict=True)}

    def expect(self, key: int, typed: Typed) -> None:
        """Note what a check is, or is about to be changed to."""
        self._by_content[_content(typed)] = key


def _content(typed: Typed) -> str:
    return repr(sorted(typed.items()))


def _likeness(old: tuple[int, Typed], new: tuple[int, Typed]) -> float:
    """A new check has a key if the same one has been seen before."""
    if new[0]:
        return 3 if old[0] == new[0] else 0
    if old[1].get("rule") and old[1]["rule"] == new[1].get("rule"):
        return 2
    return shared_keys(old[1], new[1]) - 0.5


def check_entries(verdicts: Sequence[Verdict], deck: Deck, keys: CheckKeys, locator: Locator) -> list[CheckState]:
    """A check that fails is run once more alone, since a problem doesn't say which check it came from."""
    entries: list[CheckState] = []
    for verdict, (key, check) in zip(verdicts, keys.of(deck).items(), strict=False):
        trial = None if verdict.holds else try_check(deck, check)
        at_fault = filter(None, map(locator.find, trial.problems if trial else ()))
        entries.append(
            {
                "key": key,
                "rule": verdict.rule,
                "holds": verdict.holds,
                "found": verdict.found,
                "severity": verdict.severity,
                "cards": [
                    (card, field or _blank_field(check, deck, locator.cards[card]))
                    for card, field in dict(at_fault).items()
                ],
                "typed": typed_for(check),
                "inherited": deck.sources.is_inherited(check.place.source.path),
                "offer": _offer(deck, check, trial) if trial else None,
            }
        )
    return entries


def _blank_field(check: Node, deck: Deck, card: Card) -> str:
    """A blank field has no place in the files, so a failure there is reported at its card."""
    tests = [str(data_of(node)) for name, node in inside(check).items() if name in ("expect", "unique", "same", "sum")]
    declared = deck.card_types[card.type].fields
    names = [name for test in tests for name in fields_in(test)]
    for name in names:  # which grows by the fields that a formula reads
        formula = declared[name].formula if name in declared else None
        names += [each for each in fields_in(formula.name) if each not in names] if formula else []
    typed_in = [name for name in names if name not in declared or not declared[name].formula]
    return next((name for name in typed_in if name not in card.fields), "")


def _offer(deck: Deck, check: Node, trial: Trial) -> Offer | None:
    """There is none if another bound, or another number of players, would still fail."""
    if not trial.missed:
        return None
    bound, figure = trial.missed
    typed = typed_for(check)
    old, typed[bound] = typed[bound], _as_typed(figure)
    if not try_check(deck, as_node(typed, check.place)).verdict.holds:
        return None
    if isinstance(rule := typed.get("rule"), str):
        typed["rule"] = _reworded(rule, str(old), typed[bound])
    return {"bound": bound, "typed": typed}


def _reworded(rule: str, old: str, new: str) -> str:
    """Change the figure in a rule's words, if they say it just once, in digits or as an English word."""

    def like(found: re.Match[str]) -> str:
        word = _SPELT.get(new, new) if found[0].isalpha() else new
        return word.capitalize() if found[0].istitle() else word

    spelt = rf"|(?<!-){_SPELT[old]}(?!-)" if old in _SPELT else ""
    reworded, times = re.subn(rf"(?<![\w.,])(?:{re.escape(old)}{spelt})(?![.,]?\w)", like, rule, flags=re.IGNORECASE)
    return reworded if times == 1 else rule


def _as_typed(figure: Fraction) -> str:
    return str(figure.numerator if figure.denominator == 1 else float(figure))
