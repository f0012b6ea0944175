"""Checking a deck, as the command line and the Python API both do it."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING, Any, NamedTuple

from cardgen.core.paper import Paper
from cardgen.core.problems import DeckError, Problem
from cardgen.core.sizes import Size
from cardgen.deck.lists.encodings import doubt_encodings
from cardgen.deck.load import load_deck
from cardgen.imposition.paper_choice import paper_for
from cardgen.imposition.slots import Setup
from cardgen.project.lints.fitting import misfits
from cardgen.project.project import Project
from cardgen.project.render import RenderedDeck

if TYPE_CHECKING:
    from cardgen.checks.run import Verdict

BOX_FRONT = Size(65, 90)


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


class Edition(NamedTuple):
    """A deck in one of its languages."""

    problems: list[Problem]  # those that no earlier language has
    project: Project | None = None  # None if it can't be read
    rendered: RenderedDeck | None = None


def check_deck(project: Project, *, strict: bool = False) -> CheckResult:
    """Find everything that a build would. With `strict`, a warning is a failure too."""
    problems = [problem for edition in check_editions(project) for problem in edition.problems]
    ok = not any(strict or problem.severity == "error" for problem in problems)
    result = CheckResult(ok, project.verdicts()[0], problems)
    result.doubts = doubts = project.deck.doubts
    if any(each.cure for each in doubts):
        from cardgen.deck.trials import try_cures

        result.doubts = try_cures(project.deck, [*problems, *doubts]).amended(doubts)
    return result


def check_editions(project: Project, paper: Paper | None = None) -> Iterator[Edition]:
    """Check each of the deck's languages, unless it was opened in a chosen one. `paper` replaces the deck's."""
    deck, rendered = project.deck, project.render(paper)
    known = [*rendered.problems, *_printing_problems(rendered, paper)]
    yield Edition(list(known), project, rendered)
    for language in () if deck.options.language else deck.languages[1:]:
        try:
            other = Project(load_deck(deck.path, replace(deck.options, language=language), deck.sources.cache))
            rendered = other.render(paper)
            doubt_encodings(deck, other.deck.sources.texts.values())
            edition = Edition([*rendered.problems, *_printing_problems(rendered, paper)], other, rendered)
        except DeckError as error:
            edition = Edition(error.problems)
        own = _only_in(language, edition.problems, known)
        known += own
        yield edition._replace(problems=own)


def _only_in(language: str, found: list[Problem], known: list[Problem]) -> list[Problem]:
    # The same fault at the same place differs only in the card's title.
    seen = {(str(problem.place), problem.code) for problem in known if problem.code != "missing-translation"}
    return [
        problem
        if problem.code == "missing-translation"
        else problem._replace(message=f"in {language}, {problem.message}")
        for problem in found
        if (str(problem.place), problem.code) not in seen
    ]


def _printing_problems(rendered: RenderedDeck, paper: Paper | None) -> list[Problem]:
    """Return what a build would meet only as it prints. A build's flags can lift these, so `render` leaves them."""
    deck, renderer = rendered.deck, rendered.renderer
    found = renderer.render(deck.box, BOX_FRONT).problems if deck.box else []
    problems = [problem for problem in found if problem.code not in deck.ignore and problem not in rendered.problems]
    with suppress(DeckError):  # an unknown paper is among the deck's problems
        cards = (piece.card for piece in rendered.pieces)
        problems += misfits(
            cards, Setup(paper or paper_for(deck, None)), is_bare=deck.is_bare, is_deck_s_paper=not paper
        )
    return problems
