"""Making the record of a print, and the files that keep one under a name."""

from __future__ import annotations

from collections.abc import Sequence
from pathlib import Path

from cardgen.printing.changes.fingerprints import entry_of, faces_by_fingerprint
from cardgen.printing.changes.records import PrintedCopies, Record, record_path
from cardgen.printing.changes.snapshot import document_faces, fingerprint_of, snapshot_of
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import Order
from cardgen.project.output.origin import origin_of
from cardgen.project.render import RenderedDeck


def as_printed(orders: Sequence[Order], options: PrintOptions) -> list[PrintedCopies]:
    low_ink, backs = options.low_ink, options.layout != "fronts"
    return [entry_of(piece, len(copies), low_ink=low_ink, backs=backs) for piece, copies in orders]


def record_of(rendered: RenderedDeck, options: PrintOptions, table: list[PrintedCopies]) -> Record:
    return Record(options.copies_per_rule, table, {}, origin_of(rendered.deck), snapshot_of(rendered))


def named_print(rendered: RenderedDeck, record: Record, name: str) -> dict[str, bytes]:
    """Return the record and the PDF of its sides, by their names in the output folder."""
    from cardgen.printing.changes.kept_faces import keep

    faces = faces_by_fingerprint(rendered.pieces, low_ink=any(entry.sides.low_front for entry in record.cards))
    rule_pages, box = document_faces(rendered)
    kept, pdf = keep(faces | {fingerprint_of(face): face for face in (*rule_pages, box) if face})
    path = record_path(Path(), rendered.deck.stem, name)
    return {path.name: record._replace(kept=kept).as_bytes(), path.with_suffix(".pdf").name: pdf}
