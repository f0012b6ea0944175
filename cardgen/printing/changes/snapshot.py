"""The snapshot of a deck that has been laid out: its data, with a fingerprint of all that it prints."""

from __future__ import annotations

from dataclasses import replace
from typing import NamedTuple

from cardgen.core.face import Face, Inset
from cardgen.core.sizes import Size
from cardgen.deck.cards.listing import as_json
from cardgen.deck.comparison.snapshot import (
    CheckSnapshot,
    DeckSnapshot,
    Documents,
    card_snapshot,
    reverse_fields,
    shared_settings,
)
from cardgen.pdf.paint import fingerprint
from cardgen.project.check import BOX_FRONT
from cardgen.project.render import RenderedDeck, typeset_rules


class DocumentFaces(NamedTuple):
    rule_pages: list[Face]
    box: Face | None


def fingerprint_of(face: Face | None) -> str:
    """Return a side's fingerprint without its stamps. It is empty for a blank reverse."""
    return fingerprint(face.unstamped or face) if face else ""


def document_faces(rendered: RenderedDeck, like: Documents | None = None) -> DocumentFaces:
    """Another paper is no change, so to be compared with earlier rules, today's are set on the same."""
    deck, pages = rendered.deck, rendered.rule_pages
    if pages and like and like.page_size and (size := Size(like.page_size[0], like.page_size[1])) != pages[0].size:
        pages = typeset_rules(rendered.renderer, rendered.pieces, size, []).pages
    box = rendered.renderer.render(deck.box, BOX_FRONT).face if deck.box else None
    return DocumentFaces(list(map(_without_stamps, pages)), box and (box.unstamped or box))


def _without_stamps(face: Face) -> Face:
    """A rule sheet shows cards, and their stamps are no change there either."""
    if face.unstamped:
        return face.unstamped
    marks = list(face.marks)
    for at, mark in enumerate(marks):
        if isinstance(mark, Inset) and (inner := _without_stamps(mark.face)) is not mark.face:
            marks[at] = replace(mark, face=inner)
    return face if marks == list(face.marks) else Face(face.size, marks)


def snapshot_of(rendered: RenderedDeck, faces: DocumentFaces | None = None) -> DeckSnapshot:
    deck = rendered.deck
    cards = [card_snapshot(card, fingerprint_of(front), fingerprint_of(back)) for card, front, back in rendered.pieces]
    checks = [CheckSnapshot(verdict.rule, verdict.holds, verdict.found) for verdict in rendered.verdicts]
    pages, box = faces or document_faces(rendered)
    size = pages[0].size[:2] if pages else ()
    documents = Documents(size, list(map(fingerprint, pages)), rendered.rule_text, fingerprint_of(box))
    shared, reverses = shared_settings(deck), reverse_fields(deck)
    return DeckSnapshot(cards, as_json(deck.values), checks, deck.version, True, shared, documents, reverses)
