"""Bringing a record's fingerprints up to date, so that equal ones mean equal cards."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from typing import TYPE_CHECKING

from cardgen.core.face import Face
from cardgen.pdf.paint import fingerprint
from cardgen.printing.changes.records import PrintedCopies, Record, Sides
from cardgen.printing.changes.snapshot import DocumentFaces, fingerprint_of
from cardgen.project.render import Piece

if TYPE_CHECKING:
    from cardgen.printing.changes.kept_faces import OldFaces


def sides_of(piece: Piece, *, low_ink: bool) -> list[Face | None]:
    """Return a piece's sides without their stamps, in the order of `Sides`."""
    sides = [side and (side.unstamped or side) for side in (piece.front, piece.back)]
    if not low_ink:
        return [*sides, None, None]
    from cardgen.layout.drawing.low_ink import low_ink as paled

    return [*sides, *(side and paled(side) for side in sides)]


def faces_by_fingerprint(pieces: Sequence[Piece], *, low_ink: bool) -> dict[str, Face]:
    return {fingerprint_of(side): side for piece in pieces for side in sides_of(piece, low_ink=low_ink) if side}


def entry_of(piece: Piece, copies: int, *, low_ink: bool, backs: bool) -> PrintedCopies:
    """Return what lies on the table once these copies are printed."""
    card, front, back = piece
    if not backs and card.form != "standee":  # both sides of a standee are on the front of the paper
        back = None
    sides = sides_of(Piece(card, front, back), low_ink=True) if low_ink else (front, back)
    return PrintedCopies(card.id, card.title, copies, Sides(*map(fingerprint_of, sides)), card.form)


def up_to_date(record: Record, old_faces: OldFaces, pieces: Sequence[Piece], documents: DocumentFaces) -> Record:
    """A side can have a new fingerprint and yet be the same. Return the record with the new ones for those sides."""
    # A layer that has since been called a stamp was part of the old fingerprint.
    stamped = (side for piece in pieces for side in (piece.front, piece.back) if side and side.unstamped)
    renamed = {fingerprint(side): fingerprint_of(side) for side in stamped}
    # A later painter may write the same picture differently, which only the pixels can tell.
    pairs = list(_old_and_new(record, pieces, documents))
    today = {fingerprint_of(face) for _, face in pairs}
    doubtful = {old: face for old, face in reversed(pairs) if old and face and old not in renamed and old not in today}
    renamed |= {old: fingerprint_of(doubtful[old]) for old in old_faces.unchanged(doubtful)}
    return _with_forms(_with_fingerprints(record, renamed) if renamed else record, pieces)


def _old_and_new(record: Record, pieces: Sequence[Piece], today: DocumentFaces) -> Iterator[tuple[str, Face | None]]:
    """Yield each of a record's fingerprints with the Face that has taken its place."""
    by_id = {piece.card.id: piece for piece in pieces}
    rows = [(entry.id, entry.sides) for entry in record.cards]
    rows += [(state.id, Sides(state.front, state.back)) for state in record.snapshot.cards]
    for id, sides in rows:
        if piece := by_id.get(id):
            yield from zip(sides, sides_of(piece, low_ink=bool(sides.low_front)), strict=True)
    if documents := record.snapshot.documents:
        yield from zip(documents.rule_pages, today.rule_pages, strict=False)
        yield documents.box, today.box


def _with_fingerprints(record: Record, renamed: dict[str, str]) -> Record:
    def new(old: str) -> str:
        return renamed.get(old, old)

    cards = [entry._replace(sides=Sides(*map(new, entry.sides))) for entry in record.cards]
    states = [state._replace(front=new(state.front), back=new(state.back)) for state in record.snapshot.cards]
    if documents := record.snapshot.documents:
        documents = documents._replace(rule_pages=list(map(new, documents.rule_pages)), box=new(documents.box))
    return record._replace(cards=cards, snapshot=record.snapshot._replace(cards=states, documents=documents))


def _with_forms(record: Record, pieces: Sequence[Piece]) -> Record:
    """An older record doesn't say which pieces stood or were tiled, so they are taken to have been as they are."""
    by_id = {card.id: card.form for card, _, _ in pieces}
    by_front = {fingerprint_of(front): card.form for card, front, _ in pieces}
    cards = [
        entry._replace(form=entry.form or by_id.get(entry.id) or by_front.get(entry.sides.front, "flat"))
        for entry in record.cards
    ]
    return record._replace(cards=cards)
