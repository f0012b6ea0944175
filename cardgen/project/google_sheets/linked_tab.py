"""Which of a workbook's sheets a Google Sheets link shows."""

from itertools import islice
from pathlib import Path

from cardgen.core.problems import Mistake
from cardgen.sources.decoding import decode
from cardgen.sources.google_sheets import download, tab_of
from cardgen.sources.tables.delimited import readings
from cardgen.sources.tables.workbook import read_workbook
from cardgen.sources.tables.worksheet import Worksheet

_ROWS_COMPARED = 500


def linked_sheet(link: str, path: Path, workbook: bytes) -> str:
    """Return the sheet's name, or nothing if the link chooses none.

    A workbook doesn't hold its tabs' numbers, so the tab is fetched by itself and known by its cells.
    """
    # Tab 0 is in a link whether or not anybody chose it.
    if tab_of(link) in ("", "0") or len(sheets := read_workbook(path, workbook)) < 2:
        return ""
    try:
        shown = _cells(readings(decode(download(link, ".csv"), path.with_suffix(".csv")))[0])
    except Mistake:
        return ""  # the workbook is whole, and its doubts say which sheets are not read
    likeness = {sheet.name: len(shown & (own := _cells(sheet))) / max(len(shown | own), 1) for sheet in sheets}
    best = max(likeness, key=likeness.__getitem__)
    return best if likeness[best] > 0.5 else ""


def _cells(sheet: Worksheet) -> set[str]:
    return {cell.text for row in islice(sheet.rows(), _ROWS_COMPARED) for cell in row.cells.values()}
