"""An export from start to finish: check the deck, draw it for a target, and write the files."""

from collections.abc import Iterator, Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import DeckError, Problem
from cardgen.core.surface import terminal
from cardgen.core.words import counted, listed
from cardgen.export.files import Export, ExportJob, credits_for
from cardgen.export.options import ExportOptions
from cardgen.export.record import Written, write_export
from cardgen.export.targets import TARGETS, check_target, own_options
from cardgen.printing.orders import selected_ids
from cardgen.project.output.writing import default_folder, safe_name
from cardgen.project.render import Piece, RenderedDeck


class Exported(NamedTuple):
    folder: Path
    written: Written
    pieces: Sequence[Piece]
    advice: list[str]
    problems: list[Problem]


def pieces_to_export(rendered: RenderedDeck, options: ExportOptions) -> Sequence[Piece]:
    if not rendered.pieces:
        hint = "give a card 1 or more copies"
        raise DeckError([Problem("the deck has no cards to export", rendered.deck.place, hint, code="no-cards")])
    if not options.only:
        return rendered.pieces
    ids = selected_ids(rendered, options.only)
    return [piece for piece in rendered.pieces if piece.card.id in ids]


def export_rendered(rendered: RenderedDeck, target: str, folder: Path | None, options: ExportOptions) -> Exported:
    """The folder is output/NAME/TARGET unless one is given."""
    check_target(target, options)
    rendered.require(force=options.force)
    deck, pieces = rendered.deck, pieces_to_export(rendered, options)
    folder = folder or default_folder(deck.folder, safe_name(deck.stem), target)
    export: Export = TARGETS[target].load()(ExportJob(rendered, pieces, folder), **own_options(options))
    written = write_export(folder, chain(export.files, credits_for(export.pieces)), deck)
    return Exported(folder, written, export.pieces, export.advice, [*rendered.problems, *export.problems])


def what_next(done: Exported) -> Iterator[str]:
    """Say what became of an earlier export, and what to do with this one."""
    written = done.written
    if written.replaced:
        yield f"This replaced the export of another deck, {written.replaced}." + terminal(" To keep both, use -o.")
    if written.kept:
        yield f"Kept {listed(written.kept)}, which you have edited. Delete a file to have it drawn again."
    if written.removed:
        yield f"Removed {counted(len(written.removed), 'file')} of the earlier export."
    yield from done.advice
