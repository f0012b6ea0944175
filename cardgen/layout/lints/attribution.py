"""Faults to Problems: whether the card or the template is at fault, and one report for a fault that cards share."""

from collections.abc import Hashable

from cardgen.core.problems import Place, Problem
from cardgen.core.words import counted
from cardgen.deck.model import Card
from cardgen.expressions import FormulaMistake, as_text
from cardgen.expressions.blanks import brief
from cardgen.layout.notes import LayerProblem
from cardgen.layout.template.model import Template, Value, place_of

# These come of where and how the template sets a text, whatever the text says.
_TEMPLATE_WARNINGS = ("safe-zone", "contrast", "small-text", "font-embedding")


class ProblemCollector:
    def __init__(self, problems: list[Problem]) -> None:
        self._problems = problems
        self._seen: dict[Hashable, tuple[int, Problem, set[Card | None]]] = {}

    def add(self, fault: LayerProblem, template: Template, card: Card | None) -> None:
        mistake, value = fault.mistake, fault.value
        typed_at = place_of(mistake, value)
        in_template = isinstance(mistake, FormulaMistake) or mistake.code in _TEMPLATE_WARNINGS
        # A bundled template is not the designer's to mend, so the card is the place to look.
        on_card = _place_on(card, value, template) if card and (template.is_bundled or not in_template) else None
        key = (
            (on_card or typed_at, mistake.message)
            if mistake.code not in _TEMPLATE_WARNINGS
            else (typed_at, mistake.code)
        )
        if key in self._seen:
            index, first, cards = self._seen[key]
            cards.add(card)
            if len(cards) > 1:
                others = counted(len(cards) - 1, "other card")
                self._problems[index] = first._replace(message=f"{first.message} (and on {others})")
            return
        problem = Problem(
            f'on "{brief(card.title)}", {mistake.message}' if card else mistake.message,
            on_card or typed_at,
            f"{mistake.hint} (drawn by {typed_at})" if on_card and not template.is_bundled else mistake.hint,
            fault.severity,
            mistake.code,
            mistake.forceable,
            mistake.cure,
        )
        self._seen[key] = len(self._problems), problem, {card}
        self._problems.append(problem)


def _place_on(card: Card, value: Value, template: Template) -> Place | None:
    """Return where the card's part in a value was typed: the longest of the fields that went into it."""
    reads, waiting = set(), list(value.reads)
    while waiting:
        if (read := waiting.pop()) not in reads:
            reads.add(read)
            waiting += template.vars[read[0]].reads if read[0] in template.vars else ()
    fields = sorted(field for name, field in reads if name == "card" and field and field in card.fields)
    if fields:
        return card.place_of(max(fields, key=lambda field: len(as_text(card.fields[field]))))
    is_fixed = not value.varies or all(name in template.vars or name in ("deck", "values") for name, _ in reads)
    return None if is_fixed else card.place
