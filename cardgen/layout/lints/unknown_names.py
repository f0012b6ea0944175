"""Names in a deck or a template that stand for nothing, found before any card uses them."""

from collections.abc import Iterator
from contextlib import suppress

from cardgen.core.problems import Mistake, Problem
from cardgen.core.words import closest
from cardgen.deck.model import Deck
from cardgen.images.loader import ImageLoader
from cardgen.layout.template.model import Template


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


def misspelt_fields(deck: Deck, template: Template) -> Iterator[Problem]:
    """A test for a field that no card has is allowed, so a slip in one would hide a layer in silence."""
    if template.is_bundled:
        return
    tested = [(field, value) for value in template.conditions() for name, field in value.reads if name == "card"]
    for field, value in sorted(tested, key=lambda entry: (entry[1].place.line, entry[0] or "")):
        if field and field not in deck.labels and (near := closest(field, deck.labels, 0.8)):
            message, hint = f'no card has a field "{field}"', f'did you mean "{near}"?'
            yield Problem(message, value.place, hint, "warning", "near-miss")
