"""What the page shows of a reading: some cards, the doubts, and what each panel needs."""

from collections.abc import Sequence
from heapq import nlargest
from itertools import islice
from pathlib import Path

from cardgen.core.problems import Problem
from cardgen.deck.model import DEFAULT_TEMPLATE, Card, Deck
from cardgen.editor.live import LiveDeck
from cardgen.editor.reading.grid import tabs_of
from cardgen.editor.reading.pages import page_lists
from cardgen.editor.reading.questions import questions
from cardgen.editor.reading.sheets import sheets_of
from cardgen.editor.summary import Json, Locator
from cardgen.expressions import as_text
from cardgen.project.lints.unknown_icons import cards_with_unknown_icons, with_words_cure
from cardgen.project.project import Project
from cardgen.project.starting.starters import starters, templates_of

_SAMPLES = 6
_SUSPECTS = 6  # further cards that are laid out for each kind of mistake, since all would take too long
_MOST_PROBLEMS = 20


def varied(deck: Deck, count: int) -> list[Card]:
    cards = [card for card in deck.cards if card.copies and not card.faulty]
    usual = [card for card in cards if card.size == cards[0].size]
    of_each_type = {card.type: card for card in reversed(usual if len(usual) >= count else cards)}
    return list(dict.fromkeys([*reversed(of_each_type.values()), *usual]))[:count]


def _suspects(project: Project) -> list[Card]:
    """Return the cards of a list that are likeliest to be too full, or to name an unknown icon."""
    deck = project.deck
    if not deck.tables:
        return []
    cards = (card for card in deck.cards if card.copies and not card.faulty)
    wordiest = nlargest(_SUSPECTS, cards, key=lambda card: sum(len(as_text(each)) for each in card.fields.values()))
    return [*wordiest, *islice(cards_with_unknown_icons(deck, project.renderer.images), _SUSPECTS)]


def _choices(deck: Deck) -> Json:
    """Return what can be chosen about a dropped list: the look."""
    tables = deck.tables if deck.is_bare else []
    looks = [name for name in starters() if tables and (both := templates_of(name)) and both[0] == name]
    return {"looks": looks, "look": deck.options.template or DEFAULT_TEMPLATE}


def view_of(live: LiveDeck, project: Project, owner: object, *, with_lists: bool = True) -> Json:
    """`owner` tells these faces from those of other readings. A dropped game's lists are marked once it is open."""
    deck = project.deck
    samples = varied(deck, _SAMPLES)
    shown, tried = [project.render_card(card) for card in samples], {*samples, *_suspects(project)}
    drawing = [each for card in deck.cards if card in tried for each in project.render_card(card).problems]
    drawing = with_words_cure(deck, project.renderer.images, drawing)
    problems = dict.fromkeys([*deck.problems, *drawing])
    errors = [each for each in problems if each.severity == "error" or each.code == "missing-row"]
    sheets = sheets_of(deck) if with_lists else []
    return {
        **_choices(deck),
        "title": deck.name,
        "notes": deck.notes,
        "doubts": questions(deck, sheets, deck.doubts),
        "problems": questions(deck, sheets, errors),
        "lists": tabs_of(deck, sheets),
        "pageLists": page_lists(live, project, owner) if with_lists else [],
        "faces": live.pictures.offer(("reading", owner), (card.front.face for card in shown)),
        "cards": sum(card.copies for card in deck.cards),
        "different": len(deck.cards),
    }


def view_of_failure(problems: Sequence[Problem], folder: Path) -> Json:
    entries = Locator(None, {}, folder).entries(problems[:_MOST_PROBLEMS])
    return {"title": "", "faces": [], "notes": [], "doubts": [], "cards": 0, "problems": entries}
