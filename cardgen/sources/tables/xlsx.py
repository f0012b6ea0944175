"""Excel workbooks. Only the cells that are stored are visited, so a far-off one costs no more than a near one."""

import io
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from functools import cached_property, partial
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from cardgen.core.problems import Source
from cardgen.sources import limits
from cardgen.sources.tables.damage import as_damage
from cardgen.sources.tables.number_formats import show
from cardgen.sources.tables.worksheet import (
    NO_RESULT,
    Cell,
    Run,
    RunStyle,
    SheetPicture,
    SheetRow,
    Worksheet,
    shows_error,
)
from cardgen.sources.tables.xlsx_parts import Package, child, children, position, reference, tag_of
from cardgen.sources.tables.xlsx_pictures import cell_pictures, sheet_pictures

_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}):[A-Z]{1,3}([0-9]{1,7})"')
_ESCAPED = re.compile(r"_x(00[01][0-9A-Fa-f]|005F)_")
_LAST_ROW = 1_048_576
_YES = ("1", "true")
_THEME_COLORS = ("lt1", "dk1", "lt2", "dk2", *(f"accent{number}" for number in range(1, 7)))
_UNCOMPUTED = Cell("=", fault=NO_RESULT)


@dataclass(eq=False, slots=True)
class _Text:
    plain: Cell
    runs: tuple[tuple[str, Element | None], ...]  # each with its font; there are none unless some run has one


def read_xlsx(source: Source, parts: Mapping[str, bytes]) -> list[Worksheet]:
    return _Workbook(source, Package(parts)).sheets()


class _Workbook:
    def __init__(self, source: Source, package: Package) -> None:
        self.source, self.package = source, package
        self.part = package.related("", "officeDocument")
        self.tree = package.tree(self.part)
        if tag_of(self.tree) != "workbook":
            raise ValueError("another kind of document")
        # Programs that can't compute store 0 for every formula, and ask for this.
        self.uncomputed = child(self.tree, "calcPr").get("fullCalcOnLoad") in _YES
        self.from_1904 = child(self.tree, "workbookPr").get("date1904") in _YES
        self.in_cells = cell_pictures(package, self.part)
        self.strings = [_read_text(each) for each in children(self._related("sharedStrings"), "si")]
        self._styled: dict[tuple[_Text, int], Cell] = {}  # many cells may share one long text
        styles = self._related("styles")
        self.codes = {each.get("numFmtId"): each.get("formatCode") for each in children(styles, "numFmts", "numFmt")}
        self.formats = [each.get("numFmtId", "0") for each in children(styles, "cellXfs", "xf")]
        fonts = {str(number): font for number, font in enumerate(children(styles, "fonts", "font"))}
        self.fonts = [fonts.get(each.get("fontId", "0")) for each in children(styles, "cellXfs", "xf")]

    def _related(self, kind: str) -> Element:
        return self.package.tree(self.package.related(self.part, kind))

    def sheets(self) -> list[Worksheet]:
        targets = self.package.relationships(self.part)
        return [
            Worksheet(
                self.source,
                sheet.attrib["name"],
                partial(self._rows, target.part),
                sheet.get("state", "visible") != "visible",
                partial(self._pictures, target.part),
            )
            for sheet in children(self.tree, "sheets", "sheet")
            if (target := targets.get(reference(sheet))) and target.kind == "worksheet"
        ]

    def _pictures(self, part: str) -> list[SheetPicture]:
        with as_damage(self.source.path):
            return sheet_pictures(self.package, part, self.in_cells)

    def _rows(self, part: str) -> Iterator[SheetRow]:
        with as_damage(self.source.path):
            xml = self.package.content(part)
            ends = {position(first.decode()): int(end) for first, end in _MERGED.findall(xml)}
            merged: dict[int, tuple[int, Cell]] = {}
            for number, cells in self._stored_rows(xml):
                merged = {column: each for column, each in merged.items() if each[0] >= number}
                merged |= {
                    column: (ends[number, column], cells[column]) for column in cells if (number, column) in ends
                }
                yield SheetRow(number, {column: cell for column, (_, cell) in merged.items()} | cells)

    def _stored_rows(self, xml: bytes) -> Iterator[tuple[int, dict[int, Cell]]]:
        number = 0
        for _, row in ElementTree.iterparse(io.BytesIO(xml)):
            if not row.tag.endswith("}row"):
                continue
            number, column, cells = int(float(row.get("r", number + 1))), -1, {}
            for element in row:
                column = position(name)[1] if (name := element.get("r")) else column + 1
                if len(element) and (cell := self._cell(element)).text:
                    cells[column] = cell
            if not 0 < number <= _LAST_ROW or not -1 <= column < limits.MOST_COLUMNS:
                raise ValueError("more rows or columns than a sheet can have")
            row.clear()
            if cells:
                yield number, cells

    def _cell(self, element: Element) -> Cell:
        parts = {tag_of(each): each for each in reversed(element)}
        kind, stored = element.get("t", "n"), parts["v"].text or "" if "v" in parts else ""
        if "is" in parts:
            return self._formatted(self._text(_read_text(parts["is"]), element), element)
        if "f" in parts and ((not stored and kind != "str") or (stored == "0" and self.uncomputed)):
            return _UNCOMPUTED
        if not stored or element.get("vm") in self.in_cells:
            return Cell("")
        match kind:
            case "s":
                return self._formatted(self._text(self.strings[int(stored)], element), element)
            case "e":
                return Cell(stored, fault=shows_error(stored))
            case "b":
                return Cell("TRUE" if stored in _YES else "FALSE")
            case "n" | "d":
                return self._number(stored, kind == "d", self._format(element))
        return self._formatted(Cell(_unescaped(stored).strip()), element)

    def _formatted(self, cell: Cell, element: Element) -> Cell:
        """A format such as `@" pts"` adds to a cell's text."""
        if cell.text and "s" in element.attrib and "@" in (code := self._format(element)):
            return cell if (shown := show(cell.text, code).strip()) == cell.text else Cell(shown)
        return cell

    def _format(self, cell: Element) -> str:
        style = int(cell.get("s") or 0)
        key = self.formats[style] if style < len(self.formats) else "0"
        if key not in self.codes and key != "0":
            from openpyxl.styles.numbers import builtin_format_code

            self.codes[key] = builtin_format_code(int(key))
        return self.codes.get(key) or "General"

    def _number(self, stored: str, is_iso_date: bool, code: str) -> Cell:
        if code != "General" or is_iso_date:
            from openpyxl.styles.numbers import is_date_format, is_timedelta_format
            from openpyxl.utils.datetime import MAC_EPOCH, WINDOWS_EPOCH, from_excel, from_ISO8601

            if is_iso_date:
                return Cell(show(from_ISO8601(stored), code).strip())
            if is_date_format(code):
                epoch = MAC_EPOCH if self.from_1904 else WINDOWS_EPOCH
                try:
                    return Cell(show(from_excel(float(stored), epoch, is_timedelta_format(code)), code).strip())
                except (OverflowError, ValueError):
                    return Cell(stored, fault=("this number is too large for a date", "format the cell as a number"))
        number = int(stored) if stored.lstrip("-").isdigit() else float(stored)
        return Cell(show(number, code).strip(), number)

    def _text(self, text: _Text, cell: Element) -> Cell:
        """A run with no font of its own, as the first has in Excel, takes the cell's."""
        if not text.runs:
            return text.plain
        style = int(cell.get("s") or 0)
        if (key := (text, style)) not in self._styled:
            usual = self.fonts[style] if style < len(self.fonts) else None
            runs = tuple(Run(words, self._run_style(usual if font is None else font)) for words, font in text.runs)
            self._styled[key] = Cell(text.plain.text, runs=runs) if any(any(run.style) for run in runs) else text.plain
        return self._styled[key]

    def _run_style(self, font: Element | None) -> RunStyle:
        if font is None:
            return RunStyle()
        bold, italic = (any(each.get("val", "1") in _YES for each in children(font, tag)) for tag in "bi")
        color = child(font, "color")
        digits = (color.get("rgb", "")[-6:] or self._theme.get(color.get("theme", ""), "")).lower()
        return RunStyle(bold, italic, f"#{digits}" if re.fullmatch("(?!0{6})[0-9a-f]{6}", digits) else "")

    @cached_property
    def _theme(self) -> dict[str, str]:
        scheme = child(self._related("theme"), "themeElements", "clrScheme")
        return {str(index): child(scheme, name, "srgbClr").get("val", "") for index, name in enumerate(_THEME_COLORS)}


def _read_text(element: Element) -> _Text:
    runs: list[tuple[str, Element | None]] = []
    for part in element:
        if tag_of(part) == "t":
            runs.append((_unescaped(part.text or ""), None))
        elif tag_of(part) == "r":
            runs.append((_unescaped(child(part, "t").text or ""), next(iter(children(part, "rPr")), None)))
    is_rich = any(font is not None for _, font in runs)
    return _Text(Cell("".join([text for text, _ in runs]).strip()), tuple(runs) if is_rich else ())


def _unescaped(text: str) -> str:
    text = _ESCAPED.sub(lambda found: chr(int(found[1], 16)), text) if "_x" in text else text
    return text.replace("\r\n", "\n").replace("\r", "\n")
