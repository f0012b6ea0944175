"""Bringing a record's looks up to date, so that equal names mean equal cards."""

from __future__ import annotations

from collections.abc import Sequence
from typing import TYPE_CHECKING

from cardgen.core.face import Face
from cardgen.pdf.paint import fingerprint
from cardgen.printing.changes.records import PrintedCopies, Record
from cardgen.printing.changes.snapshot import look_of
from cardgen.project.render import Piece

if TYPE_CHECKING:
    from cardgen.printing.changes.kept_faces import OldFaces


def sides_of(piece: Piece, *, low_ink: bool) -> list[Face | None]:
    """Return a piece's sides without their stamps, in the order of an PrintedCopies's looks."""
    sides = [side and (side.unstamped or side) for side in (piece.front, piece.back)]
    if not low_ink:
        return [*sides, None, None]
    from cardgen.layout.drawing.low_ink import low_ink as paled

    return [*sides, *(side and paled(side) for side in sides)]


def faces_by_look(pieces: Sequence[Piece], *, low_ink: bool) -> dict[str, Face]:
    return {look_of(side): side for piece in pieces for side in sides_of(piece, low_ink=low_ink) if side}


def entry_of(piece: Piece, copies: int, *, low_ink: bool, backs: bool) -> PrintedCopies:
    """Return what lies on the table once these copies are printed."""
    card, front, back = piece
    if not backs and card.form != "standee":  # both sides of a standee are on the front of the paper
        back = None
    sides = sides_of(Piece(card, front, back), low_ink=True) if low_ink else (front, back)
    return PrintedCopies(card.id, card.title, copies, *map(look_of, sides))


def renamed(record: Record, old_faces: OldFaces, pieces: Sequence[Piece]) -> Record:
    """Give today's name to each old look that only a stamp, or a change of the painter, tells from today's."""
    # A layer that has since been called a stamp was part of the old look.
    stamped = (side for piece in pieces for side in (piece.front, piece.back) if side and side.unstamped)
    names = {fingerprint(side): look_of(side) for side in stamped}
    by_id = {piece.card.id: piece for piece in pieces}
    rows = [(entry.id, entry[3:]) for entry in record.cards]
    rows += [(state.id, (state.front, state.back, "", "")) for state in record.snapshot.cards]
    today: set[str] = set()
    doubtful: dict[str, Face] = {}
    for id, looks in rows:
        if piece := by_id.get(id):
            for look, side in zip(looks, sides_of(piece, low_ink=bool(looks[2])), strict=True):
                today.add(look_of(side))
                if look and side and look not in names:
                    doubtful.setdefault(look, side)
    doubtful = {look: side for look, side in doubtful.items() if look not in today}
    names |= {look: look_of(doubtful[look]) for look in old_faces.unchanged(doubtful)}
    if not names:
        return record
    cards = [PrintedCopies(*entry[:3], *(names.get(look, look) for look in entry[3:])) for entry in record.cards]
    states = [
        state._replace(front=names.get(state.front, state.front), back=names.get(state.back, state.back))
        for state in record.snapshot.cards
    ]
    return record._replace(cards=cards, snapshot=record.snapshot._replace(cards=states))
