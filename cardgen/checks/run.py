"""Runs a deck's composition rules as tests."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from fractions import Fraction
from typing import Any, NamedTuple

from cardgen.checks.assertions import check_each, check_expect, check_referenced, check_same, check_unique
from cardgen.checks.conditions import Scope
from cardgen.checks.evaluation import PERCENTAGE, Evaluation, Outcome, Players, at
from cardgen.checks.keys import BOUNDS, CHECK_KEYS, SELECTOR_KEYS, read_check
from cardgen.checks.names import compile_checked
from cardgen.checks.odds import choose_pile, read_want
from cardgen.checks.scope import view_scope
from cardgen.checks.selectors.grammar import parse_selector, parse_where
from cardgen.checks.selectors.selection import Selection
from cardgen.checks.time_limit import TimeLimit
from cardgen.checks.totals import check_chance, check_count, check_sum
from cardgen.checks.view import DeckView
from cardgen.core.problems import DeckError, Mistake, Problem, Severity
from cardgen.core.surface import terminal
from cardgen.core.words import listed
from cardgen.deck.model import Deck
from cardgen.expressions import Formula
from cardgen.expressions.blanks import brief
from cardgen.sources.nodes import Node
from cardgen.sources.schema import text_of

__all__ = ["CHECK_KEYS", "Trial", "Verdict", "run_checks", "try_check"]


def _fair_price(evaluation: Evaluation) -> Outcome:
    from cardgen.checks.prices.checks import check_fair_price

    return check_fair_price(evaluation)


def _none_outclassed(evaluation: Evaluation) -> Outcome:
    from cardgen.checks.prices.checks import check_none_outclassed

    return check_none_outclassed(evaluation)


_KINDS: dict[str, Callable[[Evaluation], Outcome]] = {
    "count": check_count,
    "sum": check_sum,
    "each": check_each,
    "unique": check_unique,
    "same": check_same,
    "referenced": check_referenced,
    "chance": check_chance,
    "fair_price": _fair_price,
    "none_outclassed": _none_outclassed,
    "expect": check_expect,
}
_MOST_COUNTS = 100


class Verdict(NamedTuple):
    rule: str
    holds: bool
    found: str  # the figure, in a few words
    severity: Severity = "error"


def run_checks(deck: Deck) -> tuple[list[Verdict], list[Problem]]:
    """Return a verdict for every check. One that can't be run doesn't hold, and `--force` can't get past it."""
    deck = deck.original  # a check that compares words must hold in every language
    if not deck.checks:
        return [], []
    limit = TimeLimit()
    view = DeckView(deck, limit)
    scope = view_scope(view)
    checks = [_Check(node, view, scope) for node in deck.checks]
    verdicts = [check.run(limit) for check in checks]
    return verdicts, [problem for check in checks for problem in check.problems]


class Trial(NamedTuple):
    verdict: Verdict
    problems: list[Problem]
    missed: tuple[str, Fraction] | None  # as in Outcome


def try_check(deck: Deck, node: Node) -> Trial:
    """Run one check, which need not be among the deck's."""
    limit = TimeLimit()
    view = DeckView(deck.original, limit)
    check = _Check(node, view, view_scope(view))
    return Trial(check.run(limit), check.problems, check.missed)


class _Check:
    def __init__(self, node: Node, view: DeckView, scope: Scope) -> None:
        self.node, self.view, self.scope = node, view, scope
        self.problems: list[Problem] = []
        self.missed: tuple[str, Fraction] | None = None
        self.kind, self.keys = read_check(node, self.problems)
        self.severity: Severity = self.keys.get("severity", "error")
        self.rule = (
            " ".join(text_of(self.keys["rule"]).split())
            if "rule" in self.keys
            else f"The check on line {node.place.line}"
        )

    def run(self, limit: TimeLimit) -> Verdict:
        with self._noting():
            with at(self.node):
                limit.start_check()
            counts = self._player_counts()
            uses_players = self._look_up_names(self._scope_for(counts[-1]))
            outcomes = {}
            for count in counts if uses_players else counts[-1:]:
                scope = self._scope_for(count)
                if not self.problems and count != counts[-1]:
                    self._look_up_names(scope)  # `values.goal[players]` may lack just this count
                if not self.problems:
                    outcomes[count] = _KINDS[self.kind](Evaluation(self.view, self.keys, scope, limit))
            if not self.problems:
                return self._verdict(outcomes, uses_players)
        return Verdict(self.rule, False, "can't be checked")

    @contextmanager
    def _noting(self) -> Iterator[None]:
        try:
            yield
        except DeckError as error:
            self.problems += error.problems

    def _player_counts(self) -> list[int]:
        """Return the numbers of players to try, or 0 alone if none is known."""
        allowed, counts = self.view.deck.players, set[int]()
        for node in self.keys.get("players", ()):
            with at(node):
                word = text_of(node).strip()
                if word.isdecimal() and len(word) < 5 and int(word):
                    counts.add(int(word))
                elif word not in ("all", "min", "max"):
                    raise Mistake(
                        f'"{word}" is not a number of players',
                        "write all, min, max, a number or a list",
                        code="invalid-check",
                    )
                elif not allowed:
                    raise Mistake(
                        "the deck doesn't say how many can play",
                        "give it players: {min: 2, max: 4}",
                        code="invalid-check",
                    )
                else:
                    counts.update({"all": _thinned(allowed), "min": allowed[:1], "max": allowed[-1:]}[word])
        return sorted(counts or _thinned(allowed or range(1)))

    def _scope_for(self, count: int) -> Scope:
        if not count:
            return self.scope
        players = Players(count)
        players.counts = self.view.deck.players or range(count, count + 1)
        return self.scope | {"players": players}

    def _look_up_names(self, scope: Scope) -> bool:
        """Note every name that means nothing. Return whether the check depends on the number of players."""
        keys, chance = self.keys, self.keys.get("chance", {})
        formulas: list[Formula] = []
        selectors = [(node, parse_selector) for key in SELECTOR_KEYS for node in keys.get(key, ())]
        selectors += [(keys["where"], parse_where)] if "where" in keys else []
        for node, parse in selectors:
            with self._noting(), at(node):
                selection = Selection(parse(text_of(node), self.view.names), self.view.names, scope)
                selection.require_known_words()
                formulas += selection.formulas
        sources = [(keys[key], True) for key in ("sum", "unique", "same") if key in keys]
        sources += [(keys["expect"], "each" in keys)] if "expect" in keys else []
        sources += [(node, False) for node in (*map(keys.get, BOUNDS), chance.get("draw")) if node]
        for node, per_card in sources:
            with self._noting(), at(node):
                if not PERCENTAGE.fullmatch(text_of(node)):
                    formulas.append(compile_checked(text_of(node), self.view.names, scope, per_card=per_card))
        self._look_up_wants(chance, scope)
        in_wants = any("players" in text_of(node) for node in chance.get("want", ()))
        return in_wants or any(("players", None) in formula.reads for formula in formulas)

    def _look_up_wants(self, chance: dict[str, Any], scope: Scope) -> None:
        if "want" not in chance:
            return
        pile = ""  # if it is unknown, the wants are still read, for no card
        with self._noting(), at(chance.get("pile") or chance["want"][0]):
            pile = choose_pile(self.view, text_of(chance["pile"]) if "pile" in chance else None)
        for node in chance["want"]:
            with self._noting(), at(node):
                read_want(self.view, text_of(node), pile, scope)

    def _verdict(self, outcomes: dict[int, Outcome], uses_players: bool) -> Verdict:
        failing = [count for count, outcome in outcomes.items() if outcome.faults]
        # A cure for the number of players that misses by most is the one that may cure them all.
        count = max(failing or outcomes, key=lambda count: (outcomes[count].miss, count))
        outcome = outcomes[count]
        self.missed = outcome.missed
        lead = f"with {count} player{'s' * (count != 1)}, " if uses_players else ""
        also = [other for other in failing if other != count]
        tail = f" (it also fails with {brief(listed(also))})" if also else ""
        own_hint = text_of(self.keys["hint"]).strip() if "hint" in self.keys else ""
        way_out = f"if the game has changed, {terminal(self._how_to_change(), page='change the rule, in Checks')}"
        for fault in outcome.faults:
            message = f"{self.rule}: {lead}{fault.message}{tail}"
            hint = "; ".join(filter(None, (own_hint, fault.hint, None if own_hint else way_out)))
            self.problems.append(
                Problem(message, fault.place, hint, self.severity, forceable=True, code="check-failed")
            )
        if not failing and all(outcome.empty for outcome in outcomes.values()):
            return self._unmatched()
        return Verdict(self.rule, not failing, lead + outcome.found, self.severity)

    def _how_to_change(self) -> str:
        """A base deck's rule is right for the base, so it is not to be changed there."""
        if not self.view.deck.sources.is_inherited(self.node.place.source.path):
            return f"change the rule, at {self.node.place}"
        if "rule" not in self.keys:
            return f"give the base's check at {self.node.place} a `rule`, and name that under `remove` in this deck"
        return "name this rule of the base under `remove` in this deck, or give a check here the same `rule`"

    def _unmatched(self) -> Verdict:
        if "no-match" not in self.view.deck.ignore:
            place = self.keys["where"].place if "where" in self.keys else self.node.place
            hint = "it proves nothing as it is: see that it names the cards you mean"
            self.problems.append(
                Problem(f"{self.rule}: this check matches no card", place, hint, "warning", "no-match")
            )
        return Verdict(self.rule, True, "matches no card", self.severity)


def _thinned(counts: range) -> list[int]:
    """A party game may allow thousands. Beyond the first hundred, only the most are tried."""
    return [*counts[:_MOST_COUNTS], counts[-1]][: len(counts)]
