"""The pictures in an Excel sheet's cells, and those that float over them."""

from collections.abc import Iterator
from xml.etree.ElementTree import Element

from cardgen.sources.tables.worksheet import SheetPicture
from cardgen.sources.tables.xlsx_parts import Package, child, children, position, reference

_EMU = 12_700  # in a point
_STRAYED = 0.7  # a picture that starts this far down a row was meant for the next


def cell_pictures(package: Package, book: str) -> dict[str, str]:
    """Return the part of each picture that Excel placed in a cell, by that cell's `vm` attribute."""
    if not (links := package.related(book, "richValueRel")):
        return {}
    targets = package.relationships(links)
    parts = [targets.get(reference(each)) for each in package.tree(links)]
    structures = list(package.tree(package.related(book, "rdRichValueStructure")))
    values = list(package.tree(package.related(book, "rdRichValue")))
    metadata = package.tree(package.related(book, "sheetMetadata"))
    rich = next((each for each in children(metadata, "futureMetadata") if each.get("name") == "XLRICHVALUE"), metadata)
    indexes = [int(each.get("i", 0)) for each in children(rich, "bk", "extLst", "ext", "rvb")]
    found = {}
    for number, block in enumerate(children(metadata, "valueMetadata", "bk"), 1):
        value = values[indexes[int(child(block, "rc").get("v", 0))]]
        for key, entry in zip(structures[int(value.get("s", 0))], children(value, "v"), strict=False):
            if key.get("n") == "_rvRel:LocalImageIdentifier" and (target := parts[int(entry.text or 0)]):
                found[str(number)] = target.part
    return found


def sheet_pictures(package: Package, sheet: str, in_cells: dict[str, str]) -> list[SheetPicture]:
    drawing = package.related(sheet, "drawing")
    if not in_cells and not package.related(drawing, "image"):
        return []
    tree = package.tree(sheet)
    placed = [
        (*position(cell.attrib["r"]), in_cells[cell.attrib["vm"]])
        for cell in children(tree, "sheetData", "row", "c")
        if cell.get("vm") in in_cells
    ]
    placed += _floating(package, drawing, tree) if drawing else ()
    return [SheetPicture(row, column, part, package.content(part)) for row, column, part in placed]


def _floating(package: Package, drawing: str, sheet: Element) -> Iterator[tuple[int, int, str]]:
    """Return the row, column and part of each picture over the sheet."""
    usual = float(child(sheet, "sheetFormatPr").get("defaultRowHeight", 15))
    heights = {int(row.get("r", 0)): float(row.get("ht", usual)) for row in children(sheet, "sheetData", "row")}
    targets = package.relationships(drawing)
    for anchor in package.tree(drawing):
        if not (target := targets.get(reference(child(anchor, "pic", "blipFill", "blip"), "embed"))):
            continue
        if not len(child(anchor, "from")):
            yield 0, 0, target.part
            continue
        row = int(child(anchor, "from", "row").text or 0) + 1
        if float(child(anchor, "from", "rowOff").text or 0) / _EMU > heights.get(row, usual) * _STRAYED:
            row += 1
        yield row, int(child(anchor, "from", "col").text or 0), target.part
