"""Checking a deck, as the command line and the Python API both do it."""

from typing import Any, NamedTuple

from cardgen.build.proof import prove
from cardgen.common.problems import Problem
from cardgen.deck.model import Deck
from cardgen.rules.checks import Verdict


class Findings(NamedTuple):
    ok: bool
    checks: list[Verdict]
    problems: list[Problem]

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "checks": [{"rule": check.rule, "holds": check.holds, "found": check.found} for check in self.checks],
            "problems": [problem.as_json() for problem in self.problems],
        }


def check(deck: Deck, *, strict: bool = False) -> Findings:
    """Find everything that a build would. With `strict`, a warning is a failure too."""
    proof = prove(deck)
    ok = not any(strict or problem.severity == "error" for problem in proof.problems)
    return Findings(ok, proof.verdicts, proof.problems)
