"""An export from start to finish: check the deck, draw it for a target, and write the files."""

from collections.abc import Mapping, Sequence
from itertools import chain
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.problems import DeckError, Problem
from cardgen.export.files import Export, ExportJob, credits_for
from cardgen.export.record import Written, write_export
from cardgen.export.targets import TARGETS, check_settings
from cardgen.printing.orders import selected_ids
from cardgen.project.output.writing import default_folder, safe_name
from cardgen.project.project import Project
from cardgen.project.render import Piece, RenderedDeck


class ExportOptions(NamedTuple):
    target: str
    folder: Path | None = None  # output/NAME/TARGET
    settings: Mapping[str, Any] = {}  # the target's own flags, by their keywords
    only: tuple[str, ...] = ()
    force: bool = False


class Exported(NamedTuple):
    folder: Path
    written: Written
    pieces: Sequence[Piece]
    advice: list[str]
    problems: list[Problem]


def export_deck(project: Project, options: ExportOptions) -> Exported:
    return export_rendered(project.render(), options)


def export_rendered(rendered: RenderedDeck, options: ExportOptions) -> Exported:
    """Export a deck that is laid out already."""
    check_settings(options.target, options.settings)
    rendered.require(force=options.force)
    deck, pieces = rendered.deck, rendered.pieces
    if not pieces:
        raise DeckError(
            [Problem("the deck has no cards to export", deck.place, "give a card 1 or more copies", code="no-cards")]
        )
    if options.only:
        ids = selected_ids(rendered, options.only)
        pieces = [piece for piece in pieces if piece.card.id in ids]
    folder = options.folder or default_folder(deck.folder, safe_name(deck.stem), options.target)
    export: Export = TARGETS[options.target].load()(ExportJob(rendered, pieces, folder), **options.settings)
    written = write_export(folder, chain(export.files, credits_for(export.pieces)), deck)
    return Exported(folder, written, export.pieces, export.advice, [*rendered.problems, *export.problems])
