"""A deck as plain data, which is all that a comparison needs and that a print record keeps."""

from __future__ import annotations

from typing import Any, NamedTuple

from cardgen.core.face import Face
from cardgen.deck.cards.listing import as_json
from cardgen.pdf.paint import fingerprint
from cardgen.project.render import RenderedDeck

# What a card has besides its fields, in the order of `CardState.settings`.
SETTINGS = ("type", "pile", "size", "template", "back")


class CardState(NamedTuple):
    id: str
    title: str
    copies: int
    front: str  # looks: see `look_of`
    back: str
    settings: list[str | None]
    fields: dict[str, Any]  # as `list --json` gives them


class CheckState(NamedTuple):
    rule: str
    holds: bool
    found: str


class Snapshot(NamedTuple):
    cards: list[CardState]  # of the playable deck
    values: dict[str, Any]
    checks: list[CheckState]
    version: str
    is_whole: bool = True  # a record of format 1 has only titles, copies and looks


def look_of(face: Face | None) -> str:
    """Return a name that sides share when they look the same, but for their stamps. It is empty for a blank reverse."""
    return fingerprint(face.unstamped or face) if face else ""


def snapshot_of(rendered: RenderedDeck) -> Snapshot:
    deck = rendered.deck
    sizes = {size: str(size) for size in {piece.card.size for piece in rendered.pieces}}
    cards = [
        CardState(
            card.id,
            card.title,
            card.copies,
            look_of(front),
            look_of(back),
            [
                card.type,
                card.pile,
                sizes[card.size],
                card.template and card.template.name,
                card.back and card.back.name,
            ],
            {name: value if type(value) is str else as_json(value) for name, value in card.fields.items()},
        )
        for card, front, back in rendered.pieces
    ]
    checks = [CheckState(verdict.rule, verdict.holds, verdict.found) for verdict in rendered.verdicts]
    return Snapshot(cards, as_json(deck.values), checks, deck.version)
