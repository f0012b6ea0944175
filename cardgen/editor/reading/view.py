"""What the page shows of a reading: some cards, the doubts, and what each panel needs."""

from collections.abc import Sequence

from cardgen.core.problems import Problem
from cardgen.deck.model import Card, Deck
from cardgen.editor.live import LiveDeck
from cardgen.editor.summary import Json, Locator
from cardgen.project.project import Project
from cardgen.project.starting.starters import starters, templates_of

_SAMPLES = 6
_MOST_PROBLEMS = 20


def varied(deck: Deck, count: int) -> list[Card]:
    cards = [card for card in deck.cards if card.copies and not card.faulty]
    usual = [card for card in cards if card.size == cards[0].size]
    of_each_type = {card.type: card for card in reversed(usual if len(usual) >= count else cards)}
    return list(dict.fromkeys([*reversed(of_each_type.values()), *usual]))[:count]


def _choices(deck: Deck) -> Json:
    """Return what can be chosen about a dropped list: the columns' roles, and the look."""
    tables = deck.tables if deck.is_bare else []
    roles = {role: header for table in tables for role, header in table.roles.items()}
    headers = [roles.get(name) or deck.labels.get(name) for table in tables for name in table.columns]
    looks = [name for name in starters() if tables and (both := templates_of(name)) and both[0] == name]
    return {"roles": roles, "headers": list(dict.fromkeys(filter(None, headers))), "looks": looks}


def view_of(live: LiveDeck, project: Project, owner: object) -> Json:
    """`owner` tells these faces from those of other readings."""
    deck = project.deck
    shown = [project.render_card(card) for card in varied(deck, _SAMPLES)]
    drawing = (problem for card in shown for problem in card.problems)
    errors = [each for each in dict.fromkeys([*deck.problems, *drawing]) if each.severity == "error"]
    return {
        **view_of_failure(errors),
        **_choices(deck),
        "title": deck.name,
        "notes": deck.notes,
        "doubts": Locator(None, {}).entries(deck.doubts),
        "faces": live.pictures.offer(("reading", owner), (card.front.face for card in shown)),
        "cards": sum(card.copies for card in deck.cards),
        "different": len(deck.cards),
    }


def view_of_failure(problems: Sequence[Problem]) -> Json:
    entries = Locator(None, {}).entries(problems[:_MOST_PROBLEMS])
    return {"title": "", "faces": [], "notes": [], "doubts": [], "cards": 0, "problems": entries}
