"""Checking a deck, as the command line and the Python API both do it."""

from contextlib import suppress
from typing import Any, NamedTuple

from cardgen.build.fitting import misfits
from cardgen.build.proof import Proof, prove
from cardgen.common.lengths import Size
from cardgen.common.problems import DeckError, Problem
from cardgen.deck.model import Deck
from cardgen.rules.checks import Verdict
from cardgen.sheets.imposition import Setup
from cardgen.sheets.papers import paper_for

_BOX_FRONT = Size(65, 90)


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


def check_deck(deck: Deck, *, strict: bool = False) -> Findings:
    """Find everything that a build would. With `strict`, a warning is a failure too."""
    proof = prove(deck)
    problems = [*proof.problems, *_printing_problems(proof)]
    ok = not any(strict or problem.severity == "error" for problem in problems)
    return Findings(ok, proof.verdicts, problems)


def _printing_problems(proof: Proof) -> list[Problem]:
    """Return what a build would meet only as it prints. A build's flags can lift these, so `prove` leaves them."""
    deck, studio = proof.deck, proof.studio
    known = len(studio.problems)
    if deck.box:
        studio.draw(deck.box, _BOX_FRONT)
    problems = [problem for problem in studio.problems[known:] if problem.code not in deck.ignore]
    with suppress(DeckError):  # an unknown paper is among the proof's problems
        problems += misfits((piece.card for piece in proof.pieces), Setup(paper_for(deck, None)))
    return problems
