"""An export from start to finish: check the deck, draw it for a target, and write the files."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import DeckError, Problem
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


def export_rendered(rendered: RenderedDeck, target: str, folder: Path | None, options: ExportOptions) -> Exported:
    """The folder is output/NAME/TARGET unless one is given."""
    check_target(target, options)
    rendered.require(force=options.force)
    deck, pieces = rendered.deck, rendered.pieces
    if not pieces:
        raise DeckError(
            [Problem("the deck has no cards to export", deck.place, "give a card 1 or more copies", code="no-cards")]
        )
    if options.only:
        ids = selected_ids(rendered, options.only)
        pieces = [piece for piece in pieces if piece.card.id in ids]
    folder = folder or default_folder(deck.folder, safe_name(deck.stem), target)
    export: Export = TARGETS[target].load()(ExportJob(rendered, pieces, folder), **own_options(options))
    written = write_export(folder, chain(export.files, credits_for(export.pieces)), deck)
    return Exported(folder, written, export.pieces, export.advice, [*rendered.problems, *export.problems])
