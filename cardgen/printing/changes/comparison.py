"""`diff` from start to finish: a deck against another, or against a print."""

from __future__ import annotations

from collections.abc import Collection, Iterator
from pathlib import Path
from typing import NamedTuple

from cardgen.core.bitmap import Bitmap
from cardgen.core.face import Face, Picture
from cardgen.core.geometry import onto
from cardgen.core.paper import Paper
from cardgen.core.problems import display_path
from cardgen.deck.comparison.diff import Diff, compare
from cardgen.deck.comparison.snapshot import DeckSnapshot
from cardgen.pdf.document import Page, write_pdf
from cardgen.printing.changes.fingerprints import faces_by_fingerprint, up_to_date
from cardgen.printing.changes.kept_faces import OldFaces, framed
from cardgen.printing.changes.records import Record, baseline, record_path
from cardgen.printing.changes.snapshot import document_faces, snapshot_of
from cardgen.project.render import RenderedDeck

_DPI = 250


class Comparison(NamedTuple):
    diff: Diff
    subject: str  # what is compared with what
    new: RenderedDeck
    old: RenderedDeck | OldFaces

    def pdf(self, paper: Paper) -> bytes:
        return write_pdf([Page(face) for face in self.pages(paper)], title=f"{self.new.deck.name}: what changed")

    def pages(self, paper: Paper) -> list[Face]:
        from cardgen.printing.changes.pages import diff_pages, shown_rows

        faces = dict(self._faces({side for row in shown_rows(self.diff) for side in (row.old, row.new) if side}))
        return diff_pages(self.new.deck, self.diff, self.subject, faces, paper)

    def _faces(self, fingerprints: Collection[str]) -> Iterator[tuple[str, Face]]:
        pieces = [*self.new.pieces, *(() if isinstance(self.old, OldFaces) else self.old.pieces)]
        drawn = faces_by_fingerprint(pieces, low_ink=False)
        yield from ((name, framed(drawn[name])) for name in fingerprints if name in drawn)
        if isinstance(self.old, OldFaces):
            for name, size, image in self.old.pictures(sorted(set(fingerprints) - drawn.keys()), _DPI):
                yield name, Face(size, [Picture(Bitmap.of(image), onto(size.box))])


def compare_decks(old: RenderedDeck, new: RenderedDeck) -> Comparison:
    """A failed check is a result here, so only errors that `--force` can't pass stop it."""
    old.require(force=True)
    new.require(force=True)
    diff = diff_from(snapshot_of(old), new)
    before, after = (_named(display_path(each.deck.path), each.deck.version) for each in (old, new))
    return Comparison(diff, f"From {before} to {after}", new, old)


def compare_with_print(new: RenderedDeck, folder: Path, name: str | None) -> Comparison:
    """With no name, the print is the last full build."""
    new.require(force=True)
    record, diff, old_faces = since_print(new, folder, name)
    return Comparison(diff, f"Since {_named(record.described(name), record.snapshot.version)}", new, old_faces)


def diff_from(old: DeckSnapshot, new: RenderedDeck) -> Diff:
    return compare(old, snapshot_of(new, document_faces(new, like=old.documents)))


def since_print(rendered: RenderedDeck, folder: Path, name: str | None) -> tuple[Record, Diff, OldFaces]:
    """Return a print's record, with its fingerprints up to date, and what has changed since."""
    record = baseline(folder, rendered.deck, name)
    old_faces = OldFaces(record_path(folder, rendered.deck.stem, name), record.kept)
    documents = document_faces(rendered, like=record.snapshot.documents)
    record = up_to_date(record, old_faces, rendered.pieces, documents)
    today = snapshot_of(rendered, documents)
    if not record.snapshot.is_whole and not record.copies_per_rule:  # it has only the copies of a proof
        pairs = zip(today.cards, rendered.pieces, strict=True)
        today = today._replace(cards=[state._replace(copies=piece.card.proof_copies) for state, piece in pairs])
    return record, compare(record.snapshot, today), old_faces


def _named(name: str, version: str) -> str:
    return f"{name} (version {version})" if version else name
