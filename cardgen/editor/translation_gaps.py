"""What the cards lack in a language, as one warning that names the fields as their forms do."""

from collections import Counter
from collections.abc import Sequence
from contextlib import suppress

from cardgen.core.problems import DeckError, Problem
from cardgen.core.words import counted, listed
from cardgen.deck.cards.fields import label_of
from cardgen.editor.live import LiveDeck


def with_gaps_joined(live: LiveDeck, problems: Sequence[Problem]) -> Sequence[Problem]:
    if any(problem.code == "missing-translation" for problem in problems):
        for language in live.project.deck.languages[1:]:
            with suppress(DeckError):  # its mistakes are among the problems
                problems = _joined(live, language, problems)
    return problems


def _joined(live: LiveDeck, language: str, problems: Sequence[Problem]) -> list[Problem]:
    of_cards = (gap for gap in live.in_language(language).deck.gaps if gap.path[:1] == ("cards",))
    paths = {(gap.problem(language).message, str(gap.place)): gap.path for gap in of_cards}
    found = {problem: path for problem in problems if (path := paths.get((problem.message, str(problem.place))))}
    if not found:
        return list(problems)
    labels, first = live.project.deck.labels, next(iter(found))
    counts = Counter(field for _, _, field in found.values())
    blanks = [
        f"“{labels.get(field) or label_of(field)} ({language})” on {counted(count, 'card')}"
        for field, count in counts.items()
    ]
    message = f"the translation into {language} lacks {listed(blanks)}"
    hint = "fill in these fields, or your spreadsheet's columns of these names; to keep a text as it is, repeat it"
    whole = first._replace(message=message, hint=hint)
    return [whole if problem == first else problem for problem in problems if problem == first or problem not in found]
