"""Tracing a mistake in the finished text back to its line in the file."""

import re
from difflib import SequenceMatcher

from cardgen.core.problems import Mistake, Place, Problem, Source


class RulebookProblems:
    def __init__(self, source: Source, problems: list[Problem]) -> None:
        self.source = source
        self._problems = problems
        self._seen: set[tuple[str, int]] = set()

    def add(self, mistake: Mistake, typed: str = "", line: int = 0) -> None:
        """Report a mistake on a known line, or else in the text that `typed` holds."""
        if len(self._seen) >= 100:
            return
        place = Place(self.source, line) if line else self._place(mistake, typed)
        if (mistake.message, place.line) not in self._seen:
            self._seen.add((mistake.message, place.line))
            self._problems.append(mistake.at(place))

    def adopt(self, problems: list[Problem]) -> None:
        self._problems += problems

    def _place(self, mistake: Mistake, typed: str) -> Place:
        """Jinja has moved the lines, so take the one that is most like the text and holds what the message quotes."""
        quoted = re.search(r'"(.+?)"', mistake.message)
        culprit = quoted[1] if quoted else ""
        lines = list(enumerate(self.source.lines, 1))
        holding = [(number, line) for number, line in lines if culprit and culprit in line]
        words = typed.split()[:400]

        def likeness(numbered: tuple[int, str]) -> tuple[float, bool]:
            own = numbered[1].split()[:400]
            shared = sum(match.size for match in SequenceMatcher(None, own, words, False).get_matching_blocks())
            return shared - len(own) / 100, (mistake.message, numbered[0]) not in self._seen

        number, line = max(holding or lines, key=likeness)
        if not holding:
            return Place(self.source, number)
        column = line.find(f":{culprit}:") + 1 or line.index(culprit)
        return Place(self.source, number, column + 1, len(culprit))
