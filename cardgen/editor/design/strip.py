"""The few other cards on which a change to a template is most likely to show a fault."""

from collections.abc import Callable
from functools import cache

from cardgen.deck.model import Card, Named
from cardgen.expressions import as_text
from cardgen.expressions.blanks import is_filled
from cardgen.layout.renderer import CardRenderer, front_of
from cardgen.layout.template.model import Template

_MOST = 8


def _length(card: Card) -> int:
    """A picture's name and nested data don't print as words."""
    values = [value for name, value in card.fields.items() if name != "art" and type(value) is not dict]
    return sum(len(as_text(value)) for value in values)


def _filled_fields(card: Card) -> int:
    return sum(map(is_filled, card.fields.values()))


def strip_cards(renderer: CardRenderer, template: Template, back: bool = False) -> dict[Card, str]:
    """Return cards that have this template or share a file with it, each with why it is there, if for a reason."""

    @cache
    def loaded(named: Named | None) -> Template | None:
        return renderer.templates.get(named)[0] if named else None

    templates = {card: loaded(card.back if back else front_of(card)) for card in renderer.deck.cards if not card.faulty}
    related = [card for card, its in templates.items() if its and not set(its.files).isdisjoint(template.files)]
    alike = [card for card in related if templates[card] is template] or related
    lengths = {card: _length(card) for card in related}
    measures: dict[str, Callable[[Card], int]] = {
        "Fullest": lambda card: lengths[card],
        "Emptiest": lambda card: -lengths[card],
        "Longest title": lambda card: len(card.title),
        "Most fields": _filled_fields,
    }
    chosen: dict[Card, str] = {}
    for reason, measure in measures.items() if len(alike) > 1 else ():
        # In a tie for the most fields, a card that is there already will do.
        candidates = [*chosen, *alike] if measure is _filled_fields else alike
        chosen.setdefault(max(candidates, key=measure), reason)
    sorts = {(card.type, card.size, templates[card]) for card in chosen}
    for card in sorted(related, key=lambda card: -lengths[card]):
        if (sort := (card.type, card.size, templates[card])) not in sorts:
            sorts.add(sort)
            chosen[card] = ""
    return dict(list((chosen | {card: "" for card in alike if card not in chosen}).items())[:_MOST])
