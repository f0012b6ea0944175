"""Writes the calibration sheet."""

from pathlib import Path

from cardgen.core.cures import Cure
from cardgen.documents.calibration import calibration_pages
from cardgen.images.loader import ImageLoader
from cardgen.imposition.paper_choice import paper_for
from cardgen.imposition.slots import MARGIN
from cardgen.pdf.document import Page, write_pdf
from cardgen.printing.options import PrintOptions
from cardgen.project.output.ownership import write_output
from cardgen.text.fonts import FontResolver
from cardgen.text.typesetter import Typesetter

_NAME = "calibration.pdf"


def write_calibration(folder: Path, options: PrintOptions) -> Path:
    typesetter = Typesetter(FontResolver(folder), ImageLoader(folder))
    paper = paper_for(None, options.paper)
    pages = calibration_pages(typesetter, paper, options.flip, options.offset, saving_flags(options))
    write_output(folder, {_NAME: write_pdf([Page(face) for face in pages], title="Calibration", duplex=options.flip)})
    return folder / _NAME


def saving_flags(options: PrintOptions) -> str:
    """Return the flags that must be saved with a reading for it to hold."""
    unusual = {}
    if options.flip != "long":
        unusual["flip"] = str(options.flip)
    if options.paper:
        unusual["paper"] = options.paper.replace(" ", "").replace('"', "in")
    if options.margin != MARGIN:
        unusual["margin"] = f"{options.margin:g}"
    return " ".join(Cure(**unusual).flags)
