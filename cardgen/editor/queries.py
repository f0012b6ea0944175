"""What the page may ask about the deck. Each query takes the LiveDeck and the address's parameters, and gives data."""

from collections.abc import Callable
from typing import Any, TypedDict

from cardgen.checks import spellings, stats
from cardgen.core.problems import DeckError, Mistake
from cardgen.editor.live import LiveDeck
from cardgen.editor.summary import Json, card_entry
from cardgen.editor.wording import sentence
from cardgen.imposition.paper_choice import paper_for
from cardgen.printing.card_sheets import card_sheets
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import whole_deck
from cardgen.printing.printout import print_deck

Query = Callable[..., Any]

_MOST_CHARTS = 6


def _options(paper: str = "", layout: Any = "duplex", low_ink: str | None = None, **_: str) -> PrintOptions:
    return PrintOptions(
        copies_per_rule=True, force=True, paper=paper or None, layout=layout, low_ink=low_ink is not None
    )


def sheets(live: LiveDeck, language: str = "", **chosen: str) -> list[Json]:
    options = _options(**chosen)
    rendered = live.rendered(None, language)
    pages = card_sheets(rendered, whole_deck(rendered, True), paper_for(rendered.deck, options.paper), options).pages
    return live.pictures.offer(("sheets", language, options), (page.face for page in pages), page=True)


def rules(live: LiveDeck, paper: str = "", language: str = "") -> list[Json]:
    return live.pictures.offer(("rules", language, paper), live.rendered(paper, language).rule_pages, page=True)


def pdf(live: LiveDeck, role: str, language: str = "", **chosen: str) -> tuple[str, bytes]:
    options = _options(**chosen)
    printout = print_deck(live.rendered(options.paper, language), options)
    if role not in printout.names:
        raise Mistake("this deck has no rule sheet", "name one with rulebook: rules.md", code="no-rulebook")
    return printout.names[role], printout.files[printout.names[role]]


def translated(live: LiveDeck, language: str) -> dict[str, Json]:
    """Return what differs in each card's entry, by id."""
    rendered = live.rendered(None, language)
    live.pictures.offer(("cards", language), (face for piece in rendered.pieces for face in piece[1:] if face))
    entries = [card_entry(card, (front, back), rendered.deck) for card, front, back in rendered.pieces]
    differing = ("title", "fields", "front", "back")
    return {entry["id"]: {name: value for name, value in entry.items() if name in differing} for entry in entries}


def make_up(live: LiveDeck, by: str = "type", against: str = "") -> Json:
    deck = live.project.deck
    cards, labels = [card for card in deck.cards if card.copies], stats.field_names(deck)
    found: Json = {"labels": {name: stats.label_of(deck, name) for name in labels}, "charts": []}
    found["totals"] = {name: total._asdict() for name, total in stats.totals(deck, cards).items()}
    try:
        for name in stats.usual_fields(deck, cards)[:_MOST_CHARTS]:
            chart = stats.breakdown(deck, cards, name)
            slips = () if "near-miss" in deck.ignore else spellings.in_breakdown(chart)
            notes = [f"{slip.message}. {sentence(slip.hint)}." for slip in slips]
            found["charts"].append(chart.as_json() | {"notes": notes})
        fields = [stats.field_called(deck, name) for name in (by, against) if name]
        return found | {"chosen": stats.breakdown(deck, cards, *fields).as_json()}
    except Mistake as mistake:
        return found | {"refusal": mistake.message}


class Refused(TypedDict):
    message: str
    code: str


def refusal_of(error: DeckError | Mistake) -> Refused:
    """Return why a request is refused, in a few lines."""
    if isinstance(error, Mistake):
        message = "; ".join(filter(None, (error.message, error.hint)))
        return {"message": sentence(message) + "." * (message[-1] not in ".?"), "code": error.code}
    errors = [problem for problem in error.problems if problem.severity == "error"] or error.problems
    first = min(errors, key=lambda problem: problem.forceable)
    where = f"{first.place}: " if first.place else ""
    return {"message": f"This can't be done until the deck is mended. {where}{first.message}", "code": first.code}


QUERIES: dict[str, Query] = {"sheets": sheets, "rules": rules, "translated": translated, "stats": make_up}
