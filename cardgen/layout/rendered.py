"""What rendering one side of a card gives: its Face, its problems, and what it read."""

from collections.abc import Hashable, Iterable
from pathlib import Path
from typing import NamedTuple

from cardgen.core.face import Face
from cardgen.core.problems import Problem
from cardgen.deck.doubts import DOUBTS
from cardgen.deck.model import Card
from cardgen.expressions.formula import Read
from cardgen.layout.lints.attribution import ProblemCollector
from cardgen.layout.notes import LayerProblem
from cardgen.layout.template.model import Template

ARRANGED = ("arranged", None)  # among the reads of a template that calls it


class Reads(NamedTuple):
    """What a Face depends on, besides the deck's settings, fonts and symbols, on which every Face does."""

    files: frozenset[Path] = frozenset()  # templates and pictures
    values: frozenset[Read] = frozenset()  # such as ("card", "title"), ("values", "goal") or ("deck", "cards")


class RenderedFace(NamedTuple):
    face: Face  # with a problem, it holds as much as could be drawn
    card: Card | None = None
    reads: Reads = Reads()
    template: Template | None = None
    template_problems: tuple[Problem, ...] = ()
    faults: tuple[LayerProblem, ...] = ()
    work: int = 0  # in the units of a card's budget; what was remembered costs less

    @property
    def problems(self) -> list[Problem]:
        return problems_of([self])


class RenderedCard(NamedTuple):
    card: Card
    front: RenderedFace
    back: RenderedFace | None

    @property
    def sides(self) -> tuple[RenderedFace, ...]:
        return (self.front, self.back) if self.back else (self.front,)

    @property
    def problems(self) -> list[Problem]:
        return problems_of(self.sides)

    @property
    def work(self) -> int:
        return self.front.work + (self.back.work if self.back else 0)


def problems_of(faces: Iterable[RenderedFace]) -> list[Problem]:
    """Return the problems of several Faces, with one report for a fault that cards share."""
    problems: list[Problem] = []
    collector = ProblemCollector(problems)
    told: set[Hashable] = set()
    for face, card, reads, template, template_problems, faults, _ in faces:
        for problem in template_problems:
            if problem not in told:
                told.add(problem)
                problems.append(problem)
        for fault in faults:
            assert template
            if fault.mistake.code in DOUBTS:  # these are the deck's, and are told apart from its problems
                continue
            # A back that no card changes has one fault, however many cards it is on.
            if fault.severity == "warning" and not any(name == "card" for name, _ in reads.values):
                if (key := (template, face.size, fault.value, fault.mistake.message)) in told:
                    continue
                told.add(key)
            collector.add(fault, template, card)
    return problems
