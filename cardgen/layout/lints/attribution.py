"""Faults to Problems: whether the card or the template is at fault, and one report for a fault that cards share."""

from collections.abc import Hashable, Iterator

from cardgen.core.bundled import is_bundled_template
from cardgen.core.problems import Place, Problem
from cardgen.core.words import counted
from cardgen.deck.model import Card
from cardgen.expressions import FormulaMistake, as_text
from cardgen.expressions.blanks import brief
from cardgen.expressions.formula import Read
from cardgen.layout.notes import LayerProblem
from cardgen.layout.template.model import Layer, Template, Value, place_of

# These come of where and how the template sets a text, whatever the text says.
_TEMPLATE_WARNINGS = ("safe-zone", "contrast", "small-text", "font-embedding")


class ProblemCollector:
    def __init__(self, problems: list[Problem]) -> None:
        self._problems = problems
        self._seen: dict[Hashable, tuple[int, Problem, set[Card | None]]] = {}

    def add(self, fault: LayerProblem, template: Template, card: Card | None) -> None:
        mistake = fault.mistake
        typed_at, on_card = blame(fault, template, card)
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


def blame(fault: LayerProblem, template: Template, card: Card | None) -> tuple[Place, Place | None]:
    """Return where a fault's value is typed, and the place on the card if that is the one to mend."""
    names = template.vars | {name: each for name, each in _names_round(template.base, fault.value) if each.cases}
    value = _quoted_variable(fault, template, card) or _case_behind(fault.value, names, card)
    in_template = isinstance(fault.mistake, FormulaMistake) or fault.mistake.code in _TEMPLATE_WARNINGS
    # A bundled template is not the designer's to mend, so the card is the place to look.
    on_card = _place_on(card, value, names) if card and (template.is_bundled or not in_template) else None
    return place_of(fault.mistake, value), on_card


def _quoted_variable(fault: LayerProblem, template: Template, card: Card | None) -> Value | None:
    """A look's formula may fail on a value that the user gave one of its `vars`. The message then quotes that."""
    if not is_bundled_template(fault.value.place.source.path):
        return None
    for variable in template.vars.values():
        value = variable.case_for(card)
        is_own = not is_bundled_template(value.place.source.path)
        if is_own and not value.varies and f'"{value({})}"' in fault.mistake.message:
            return value
    return None


def _names_round(layer: Layer, value: Value) -> list[tuple[str, Value]]:
    """Return the `with` of the layer that has a value, and of those that hold that layer."""
    return [entry for each in _layers_down_to(layer, value) for entry in each.names.items()]


def _layers_down_to(layer: Layer, value: Value) -> list[Layer]:
    if value in layer.values.values():
        return [layer]
    return next(([layer, *line] for child in layer.children if (line := _layers_down_to(child, value))), [])


def _case_behind(value: Value, names: dict[str, Value], card: Card | None) -> Value:
    """Follow a value that goes `by` a field, or only names one that does, to the case that a card gets."""
    value = value.case_for(card)
    if len(value.reads) == 1 and (name := next(iter(value.reads))[0]) in names and names[name].cases:
        return _case_behind(names[name], {other: names[other] for other in names if other != name}, card)
    return value


def _reads_for(value: Value, card: Card) -> Iterator[Read]:
    """A field that only chooses a case puts nothing into the value."""
    value = value.case_for(card)
    for part in value.parts:
        yield from _reads_for(part, card)
    if not value.parts:
        yield from value.reads


def _place_on(card: Card, value: Value, names: dict[str, Value]) -> Place | None:
    """Return where the card's part in a value was typed: the longest of the fields that went into it."""
    reads, waiting = set(), list(_reads_for(value, card))
    while waiting:
        if (read := waiting.pop()) not in reads:
            reads.add(read)
            waiting += _reads_for(names[read[0]], card) if read[0] in names else ()
    fields = sorted(field for name, field in reads if name == "card" and field and field in card.fields)
    if fields:
        return card.place_of(max(fields, key=lambda field: len(as_text(card.fields[field]))))
    is_fixed = not value.varies or all(name in names or name in ("deck", "values") for name, _ in reads)
    return None if is_fixed else card.place
