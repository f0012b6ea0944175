"""An export from start to finish: prove the deck, draw it for a target, and write the files."""

from collections.abc import Sequence
from itertools import chain
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import DeckError, Problem
from cardgen.deck.model import Deck
from cardgen.export.drivethru import export_drivethru
from cardgen.export.files import Export, credits_for
from cardgen.export.png import export_png
from cardgen.export.record import write_export
from cardgen.export.screentop import export_screentop
from cardgen.export.shops import MPC, TGC, export_for_shop
from cardgen.export.tts import export_tts
from cardgen.project.render import Piece, render_deck


class ExportOptions(NamedTuple):
    target: str
    folder: Path
    dpi: int = 300
    bleed: float = 0
    base_url: str | None = None
    force: bool = False


class Exported(NamedTuple):
    written: list[str]
    removed: list[str]
    pieces: Sequence[Piece]
    advice: list[str]
    problems: list[Problem]


def export_deck(deck: Deck, options: ExportOptions) -> Exported:
    rendered = render_deck(deck)
    rendered.require(force=options.force)
    if not rendered.pieces:
        raise DeckError(
            [Problem("the deck has no cards to export", deck.place, "give a card 1 or more copies", code="no-cards")]
        )
    export = _planned(deck, rendered.pieces, options)
    written, removed = write_export(options.folder, chain(export.files, credits_for(export.pieces)))
    return Exported(written, removed, export.pieces, export.advice, [*rendered.problems, *export.problems])


def _planned(deck: Deck, pieces: Sequence[Piece], options: ExportOptions) -> Export:
    match options.target:
        case "png":
            return export_png(pieces, options.dpi, options.bleed)
        case "tts":
            return export_tts(deck, pieces, options.folder, options.base_url)
        case "screentop":
            return export_screentop(pieces)
        case "drivethru":
            return export_drivethru(deck, pieces)
        case shop:
            return export_for_shop({"mpc": MPC, "tgc": TGC}[shop], pieces)
