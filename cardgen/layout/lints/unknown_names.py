"""Names in a deck or a template that stand for nothing, found before any card uses them."""

from collections.abc import Iterator
from contextlib import suppress

from cardgen.core.problems import Mistake, Problem
from cardgen.core.words import closest, suggest
from cardgen.deck.model import KEYWORD_NAMES, OWN_NAMES, Deck
from cardgen.expressions import as_text
from cardgen.images.loader import ImageLoader
from cardgen.layout.template.cases import case_name, field_of, values_of
from cardgen.layout.template.model import Template
from cardgen.sources.nodes import inside


def symbol_problems(deck: Deck, images: ImageLoader) -> Iterator[Problem]:
    """Load the deck's own symbols, and the icons of its pips."""
    for name, file in deck.icons.items():
        try:
            images.symbol(name)
        except Mistake as mistake:
            yield mistake.at(file.place)
    for pip in deck.pips.values():
        with suppress(Mistake):  # one of the deck's symbols, which was reported above
            if pip.icon and not images.symbol(pip.icon):
                hint = f"{images.suggest(pip.icon)}; a picture file needs a name under icons"
                yield Problem(f'no icon is called "{pip.icon}"', pip.place, hint, code="unknown-icon", forceable=True)
    for name, number in deck.icon_numbers.items():
        with suppress(Mistake):
            if not images.symbol(name):
                hint = images.suggest(name)
                yield Problem(f'no icon is called "{name}"', number.place, hint, code="unknown-icon", forceable=True)


def misspelt_fields(deck: Deck, template: Template) -> Iterator[Problem]:
    """A test for a field that no card has is allowed, so a slip in one would hide a layer in silence."""
    if template.is_bundled:
        return
    tested = [(field, value) for value in template.conditions() for name, field in value.reads if name == "card"]
    for field, value in sorted(tested, key=lambda entry: (entry[1].place.line, entry[0] or "")):
        if field and field not in deck.labels and (near := closest(field, deck.labels, 0.8)):
            message, hint = f'no card has a field "{field}"', f'did you mean "{near}"?'
            yield Problem(message, value.place, hint, "warning", "near-miss")


def misspelt_cases(deck: Deck, template: Template) -> Iterator[Problem]:
    """A case that no card has is allowed, but one that is nearly a card's value is a slip."""
    for node in dict.fromkeys(value.cases for value in template.values() if value.cases):
        field, entries = field_of(node), inside(node)
        names = [*deck.labels, *OWN_NAMES, *KEYWORD_NAMES]
        if field not in names:
            hint = suggest(field, names, "add it to the cards, or name another")
            yield Problem(f'no card has a field "{field}"', entries["by"].place, hint, "warning", "near-miss")
            continue
        values = {case_name(value): as_text(value) for card in deck.cards for value in values_of(card, field)}
        cases = inside(entries["cases"])
        without_case = sorted(values.keys() - map(case_name, cases))
        for case, each in cases.items():
            if case_name(case) not in values and (near := closest(case_name(case), without_case, 0.75)):
                message, hint = f'no card has "{case}" as its {field}', f'did you mean "{values[near]}"?'
                yield Problem(message, each.key_place, hint, "warning", "near-miss")
