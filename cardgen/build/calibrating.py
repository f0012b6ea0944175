"""Writes the calibration sheet."""

from pathlib import Path

from cardgen.build.options import PrintOptions
from cardgen.common.files import write_files
from cardgen.layout.art.gallery import Gallery
from cardgen.layout.text.fonts import FontShelf
from cardgen.layout.text.typesetter import Typesetter
from cardgen.pdf.calibration import calibration_pages
from cardgen.pdf.document import write_pdf
from cardgen.sheets.imposition import MARGIN
from cardgen.sheets.papers import paper_for

_NAME = "calibration.pdf"


def write_calibration(folder: Path, options: PrintOptions) -> Path:
    typesetter = Typesetter(FontShelf(folder), Gallery(folder))
    paper = paper_for(None, options.paper)
    pages = calibration_pages(typesetter, paper, options.flip, options.offset, saving_flags(options))
    write_files(folder, {_NAME: write_pdf(pages, title="Calibration", duplex=options.flip)})
    return folder / _NAME


def saving_flags(options: PrintOptions) -> str:
    """Return the flags that must be saved with a reading for it to hold."""
    flags = [f"--flip {options.flip}"] if options.flip != "long" else []
    flags += ["--paper " + options.paper.replace(" ", "").replace('"', "in")] if options.paper else []
    flags += [f"--margin {options.margin:g}"] if options.margin != MARGIN else []
    return " ".join(flags)
