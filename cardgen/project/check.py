"""Checking a deck, as the command line and the Python API both do it."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace
from typing import Any, NamedTuple

from cardgen.checks.run import Verdict
from cardgen.core.problems import DeckError, Problem
from cardgen.core.sizes import Size
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck
from cardgen.imposition.paper_choice import paper_for
from cardgen.imposition.slots import Setup
from cardgen.project.fitting import misfits
from cardgen.project.project import Project
from cardgen.project.render import RenderedDeck

_BOX_FRONT = Size(65, 90)


class _Findings(NamedTuple):
    ok: bool
    checks: list[Verdict]
    problems: list[Problem]


class CheckResult(_Findings):
    """Programs unpack this as three values, so `doubts` is an attribute and no part of the tuple."""

    doubts: Sequence[Problem] = ()

    def as_json(self) -> dict[str, Any]:
        return {
            "ok": self.ok,
            "checks": [{"rule": check.rule, "holds": check.holds, "found": check.found} for check in self.checks],
            "problems": [problem.as_json() for problem in self.problems],
            "doubts": [doubt.as_json() for doubt in self.doubts],
        }


def check_deck(project: Project, *, strict: bool = False) -> CheckResult:
    """Find everything that a build would. With `strict`, a warning is a failure too."""
    deck, rendered = project.deck, project.render()
    problems = [*rendered.problems, *_printing_problems(rendered)]
    for language in () if deck.options.language else deck.languages[1:]:
        problems += _problems_in(language, deck, problems)
    ok = not any(strict or problem.severity == "error" for problem in problems)
    result = CheckResult(ok, rendered.verdicts, problems)
    result.doubts = deck.doubts
    return result


def _problems_in(language: str, deck: Deck, known: list[Problem]) -> list[Problem]:
    """Return what only another of the deck's languages has."""
    try:
        rendered = Project(load_deck(deck.path, replace(deck.options, language=language), deck.sources.cache)).render()
        found = [*rendered.problems, *_printing_problems(rendered)]
    except DeckError as error:
        found = error.problems
    # The same fault at the same place differs only in the card's title.
    seen = {(str(problem.place), problem.code) for problem in known if problem.code != "missing-translation"}
    return [
        problem
        if problem.code == "missing-translation"
        else problem._replace(message=f"in {language}, {problem.message}")
        for problem in found
        if (str(problem.place), problem.code) not in seen
    ]


def _printing_problems(rendered: RenderedDeck) -> list[Problem]:
    """Return what a build would meet only as it prints. A build's flags can lift these, so `render` leaves them."""
    deck, renderer = rendered.deck, rendered.renderer
    found = renderer.render(deck.box, _BOX_FRONT).problems if deck.box else []
    problems = [problem for problem in found if problem.code not in deck.ignore and problem not in rendered.problems]
    with suppress(DeckError):  # an unknown paper is among the deck's problems
        problems += misfits((piece.card for piece in rendered.pieces), Setup(paper_for(deck, None)))
    return problems
