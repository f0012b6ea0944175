"""A table file to the same entries that a YAML list of cards would give."""

import math
import re
import unicodedata
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property, partial
from pathlib import Path

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.problems import Mistake, Place, Problem, Source, display_path
from cardgen.core.surface import terminal
from cardgen.core.words import counted, listed
from cardgen.deck.doubts import advice, doubt, or_ignore, to_add
from cardgen.deck.keys.deck_keys import CARD_KEYS, ROLES
from cardgen.deck.lists.account import CardList, card_list, give_type
from cardgen.deck.lists.card_doubts import keep_cards
from cardgen.deck.lists.cells import amount_of, decimal_mark, fault_of, marked_up, number_of, readings_of
from cardgen.deck.lists.choices import ListChoices
from cardgen.deck.lists.column_doubts import doubt_columns, lacks_headers
from cardgen.deck.lists.column_groups import grouped_headers
from cardgen.deck.lists.columns import Column, assign_keys, for_table, without_dropped
from cardgen.deck.lists.first_row import is_number
from cardgen.deck.lists.header import Survey, best_reading, is_comment, survey
from cardgen.deck.lists.outcome_doubts import doubt_unused
from cardgen.deck.lists.row_names import find_rows, numbers_in
from cardgen.deck.lists.rows import Block, read_blocks
from cardgen.deck.lists.sheet_pictures import place_pictures
from cardgen.deck.lists.sheets import EMPTY_HINT, choose_sheets
from cardgen.deck.lists.side_tables import parts_of, read_split, split_name
from cardgen.deck.model import Deck, NamedRows
from cardgen.sources import limits
from cardgen.sources.kinds import MARKDOWN_ENDINGS
from cardgen.sources.nodes import Node, inside
from cardgen.sources.tables.delimited import readings
from cardgen.sources.tables.worksheet import Cell, SheetRow, Worksheet, letters

SEPARATORS = {"comma": ",", "semicolon": ";", "tab": "\t", "bar": "|", "none": "\0"}
_ABOUT_UNUSED = ("unread-sheet", "header-row", "second-header", "card-depth", "unused-data")  # each names a cause


def is_workbook(path: Path, data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"\xd0\xcf\x11\xe0")) or path.suffix.lower() in (".xlsx", ".xlsm", ".ods")


def _named_sheets(deck: Deck, path: Path, choices: ListChoices, notes: list[str]) -> list[Worksheet] | None:
    """Return the sheets of a workbook or a Markdown file, and None for any other file. Raises Mistake."""
    if path.suffix.lower() in MARKDOWN_ENDINGS:
        from cardgen.deck.lists.markdown import markdown_sheets

        return markdown_sheets(deck, deck.sources.read_source(path, choices.encoding), choices, notes)
    if is_workbook(path, data := deck.sources.read_bytes(path)):
        from cardgen.sources.tables.workbook import read_workbook

        return read_workbook(path, data)
    return None


def survey_text(source: Source, choices: ListChoices) -> Survey:
    """Survey a text file with the separator that the user names, or else with the likeliest."""
    sheets = readings(source)
    if choices.separator:
        chosen = (sheet for sheet in sheets if sheet.separator == SEPARATORS[choices.separator])
        return survey(next(chosen, sheets[-1]), choices)
    surveys = [survey(sheet, choices) for sheet in sheets]
    best = best_reading(surveys)
    return best if best.chosen else next((each for each in surveys if each.chosen), best)


def read_table(deck: Deck, path: Path, choices: ListChoices) -> list[CardList]:
    """Return each table that is read. Raise Mistake if there is none; report what is wrong with their cells."""
    notes, are_types = list[str](), False
    before, sound = len(deck.doubts), len(deck.problems)
    if (sheets := _named_sheets(deck, path, choices, notes)) is not None:
        _check_splits(path, sheets, choices)
        sheets = [each for sheet in sheets for each in _to_choose_from(sheet, choices)]
        surveys, are_types = choose_sheets(deck, sheets, choices, partial(survey, choices=choices), notes)
        for name in choices.sheet:
            choices.matches.hit(name)
    else:
        surveys = _text_surveys(deck, path, choices)
        sheets = [found.sheet for found in surveys]
    if choices.side_table:
        are_types = are_types and len({found.sheet.whole_name for found in surveys}) > 1
        parts = [survey(part, choices) for found in surveys for part in parts_of(found.sheet, choices.side_table)]
        surveys = [each for each in parts if each.header] or parts[:1]
        sheets = [part for sheet in sheets for part in parts_of(sheet, choices.side_table)]
    about_sheets, lists = [each for each in deck.doubts[before:] if each.code == "unread-sheet"], []
    is_alone = len(surveys) == 1 and not about_sheets
    for found in surveys:
        own, named = replace(choices, header=found.chosen), find_rows(found.sheet, choices)
        if found.header is None and not own.header:
            raise Mistake(f"{display_path(path)} is empty", EMPTY_HINT, code="no-cards")
        blocks = read_blocks(deck, found, own, named, notes)
        place_pictures(deck, found.sheet, blocks, notes)
        for block in blocks:
            table = _Reader(deck, found, block, own, named, is_alone).read(notes)
            lists.append(table._replace(reading=table.reading._replace(is_type=are_types)))
            notes = []
            if are_types and not choices.type:
                give_type(lists[-1].rows, found.sheet.whole_name)
    if surveys and not any(each.code in _ABOUT_UNUSED for each in deck.doubts[before:]):
        _doubt_unused(deck, sheets, surveys, lists, choices)
    # The cures for a sheet that is the wrong one would not suit the right one.
    if any(each.cure and not {"all", surveys[0].sheet.name} & set(each.cure.texts("sheet")) for each in about_sheets):
        deck.doubts[before:] = about_sheets
    elif len(surveys) > 1:
        _keep_shared_cures(deck, before, len(lists))
    # `--header` goes for every sheet, so one sheet's is no part of a command that reads others too.
    if about_sheets:
        deck.doubts[before:] = _without_header(deck.doubts[before:])
    if not is_alone:
        deck.problems[sound:] = _without_header(deck.problems[sound:])
    return lists


def _check_splits(path: Path, sheets: Sequence[Worksheet], choices: ListChoices) -> None:
    names = {"", *(sheet.name.strip().lower() for sheet in sheets)}
    if wrong := [each for each in choices.side_table if read_split(each)[0] not in names]:
        message = f'"{wrong[0][:60]}" is to start a table, but {display_path(path)} has no such sheet'
        raise Mistake(message, "correct the sheet's name, or give the letter alone", code="invalid-value")


def _to_choose_from(sheet: Worksheet, choices: ListChoices) -> list[Worksheet]:
    """A sheet that is split is chosen whole, unless one of its tables is named."""
    parts, named = parts_of(sheet, choices.side_table), {name.name.lower() for name in choices.sheet}
    return parts if any(part.name.lower() in named for part in parts) else [sheet]


def _text_surveys(deck: Deck, path: Path, choices: ListChoices) -> list[Survey]:
    """A text file has sheets to choose from only if it is split."""
    whole = survey_text(deck.sources.read_source(path, choices.encoding), choices)
    _check_splits(path, [], choices)
    parts = {part.name.lower(): part for part in parts_of(whole.sheet, choices.side_table) if part.name}
    chosen = {}
    for name in choices.sheet:
        if part := parts.get(name.name.lower()):
            choices.matches.hit(name)
            chosen[part.name] = survey(part, choices)
        else:
            names = listed([each.name for each in parts.values()])
            hint = f"its tables are {names}" if parts else "only xlsx, ods and Markdown files do"
            lacks = f'no table "{name.name}"' if parts else "no sheets"
            choices.matches.miss(name, Mistake(f"{display_path(path)} has {lacks}", hint, code="invalid-value"))
    return list(chosen.values()) or [whole]


def _doubt_unused(
    deck: Deck, sheets: Sequence[Worksheet], surveys: Sequence[Survey], lists: Sequence[CardList], choices: ListChoices
) -> None:
    """What the user chose to leave out doesn't count."""
    read = {found.sheet.name for found in surveys}
    above = [(found.sheet, found.above) for found in surveys if found.chosen is None]
    others = [(sheet, sheet.rows()) for sheet in sheets if not (choices.sheet or sheet.hidden or sheet.name in read)]
    unused = (sheet.place(row, at) for sheet, rows in (*above, *others) for row in rows for at in row.cells)
    used = sum(len(each.reading.headers) + sum(len(inside(row)) for row in each.rows) for each in lists)
    doubt_unused(deck, used, unused)


def _without_header(problems: Sequence[Problem]) -> list[Problem]:
    return [each._replace(cure=NO_CURE) if "header" in each.cure else each for each in problems]


def _keep_shared_cures(deck: Deck, first: int, tables: int) -> None:
    """A choice goes for all the sheets that are read, so one that would spoil the others is no cure."""
    counts = Counter(each.cure for each in deck.doubts[first:])
    for index, each in enumerate(deck.doubts[first:], first):
        if each.code in ("header-row", "second-header", "ids-as-copies") and each.cure and counts[each.cure] < tables:
            hint = f"mend the sheet, or name it by itself in a deck file's `cards`; {or_ignore(deck, each.code)}"
            deck.doubts[index] = each._replace(hint=hint, cure=NO_CURE)


class _Reader:
    def __init__(
        self, deck: Deck, found: Survey, block: Block, choices: ListChoices, named: NamedRows, is_alone: bool
    ) -> None:
        """`is_alone` says that no other sheet is read with this one, or may come to be."""
        self.named, self.is_alone = named, is_alone
        self.deck, self.found, self.sheet, self.choices = deck, found, found.sheet, choices
        self.header, self.rows, self.cure = block
        self.numeric = {name for name, kind in choices.declared.items() if kind in ("integer", "number")}
        self.broken: dict[int, Cure] = {}  # for each column that is mostly errors, the cure that leaves it out

    def read(self, notes: list[str]) -> CardList:
        every_column = self._columns()
        deck, choices = self.deck, for_table(self.choices, every_column)
        columns = without_dropped(every_column, choices)
        self._check_header(columns)
        assign_keys(columns, choices, deck.problems)
        keys = {column.index: column.key for column in columns}
        self.broken = self._broken(columns)
        numbers = {self._entry(row, keys): row.number for row in self.rows if not row.cells.keys().isdisjoint(keys)}
        entries, kept = list(numbers), numbers_in(self.named, "keep_row")
        if not self.cure:
            doubt_columns(deck, columns, choices, len(entries))
            sure = {entry for entry in entries if numbers[entry] in kept}
            before = len(deck.doubts)
            entries = self._cards(entries, list(keys.values()), sure, notes)
            if lacks_headers(columns, choices):  # then a row with no title may be a card of another table
                deck.doubts[before:] = [each._replace(cure=NO_CURE) for each in deck.doubts[before:]]
        if self.sheet.separator == "\t" and choices.quotes is None:
            self._doubt_quotes()
        if not deck.markup and any(cell.runs for row in self.rows for cell in row.cells.values()):
            cure = terminal("--markup html", page="`markup: html` to the deck's file")
            notes.append(f"Some words are bold, italic or coloured. To print them so, add {cure}.")
        result = card_list(self.sheet.source, self.sheet.name, entries, columns, choices, notes)
        header_row = self.header.number if self.header else 0
        headers = {column.index: column.header for column in every_column}
        reading = result.reading._replace(separator=self.sheet.separator, header_row=header_row, headers=headers)
        reading = reading._replace(card_rows=[numbers[entry] for entry in entries], named_rows=self.named)
        return result._replace(reading=reading._replace(is_part=self.sheet.part_of is not None))

    def _cards(self, entries: list[Node], keys: Sequence[str], sure: set[Node], notes: list[str]) -> list[Node]:
        before = len(self.deck.doubts)
        kept = keep_cards(self.deck, entries, keys, self.choices, notes, sure)
        # One doubt is enough for a row that starts like a comment, and an error says more than a doubt.
        said = {self._place(row, 0).line for row in self.rows if is_comment(row, "#") or is_comment(row, "//")}
        said |= {
            each.place.line
            for each in self.deck.problems
            if each.place and each.place.source is self.sheet.source and each.severity == "error"
        }
        self.deck.doubts[before:] = [
            each for each in self.deck.doubts[before:] if each.place and each.place.line not in said
        ]
        for entry in kept:
            if isinstance(card := entry.value, dict) and list(card) == ["copies"] and card["copies"].value != "0":
                message, hint = "this row has a quantity and nothing else", "empty the row, unless you want blank cards"
                self.deck.problems.append(Problem(message, entry.place, hint, "warning", code="blank-card"))
        return kept

    def _columns(self) -> list[Column]:
        header, cells = self.header, self.header.cells if self.header else {}
        names = {index: self._name(cell) for index, cell in cells.items()}
        names |= grouped_headers(self.sheet, header.number, names) if header else {}
        # Whoever names the header by its words has seen the columns, so one without a name is only a doubt.
        width = math.inf if "header_row" in self.named else (header and header.width) or math.inf
        columns = {
            index: Column(index, name, [], self._place(header, index)) for index, name in names.items() if header
        }
        for row in self.rows:
            for index, cell in row.cells.items():
                if index not in columns:
                    columns[index] = Column(index, f"Column {letters(index)}", [], self._place(row, index), named=False)
                columns[index].texts.append(cell.text)
        kept = {column.index for column in without_dropped(list(columns.values()), self.choices)}
        for row in self.rows if max(kept, default=0) >= width else ():
            if extra := [column for column in row.cells if column >= width and column in kept]:
                message = f"this row has {counted(extra[-1] + 1, 'cell')}, and the header has {width}"
                hint = "put quotes round text that holds the separator, or name the column"
                self._report(self._place(row, extra[0]), message, hint, self.cure)
        return [columns[index] for index in sorted(columns) if index < width]

    @staticmethod
    def _name(cell: Cell) -> str:
        return unicodedata.normalize("NFC", " ".join(cell.text.split()))

    def _check_header(self, columns: Sequence[Column]) -> None:
        seen: dict[str, int] = {}
        filled = {*(self.header.cells if self.header else ()), *(index for row in self.rows for index in row.cells)}
        for column in columns:
            if self.header and (cell := self.header.cells.get(column.index)) and cell.fault:
                self._report(column.place, *cell.fault)
            first = seen.setdefault(re.sub(r"[\s_]", "", column.header.casefold()), column.index)
            if first != column.index:
                # A letter would drop that column from the other sheets too.
                cure = self.cure or (Cure(drop=[letters(column.index)]) if self.is_alone else NO_CURE)
                # Past a blank column it heads another table, which would lose its cells by that cure.
                if blanks := [index for index in range(first, column.index) if index not in filled]:
                    cure = Cure(side_table=[split_name(self.sheet.whole_name, blanks[-1] + 1)])
                hint = f"column {letters(first)} has it too; rename or remove one"
                hint += f", or {advice(self.deck, cure)}" if cure else ""
                self._report(column.place, f'the header "{column.header}" appears twice', hint, cure)
        numeric = [each for each in columns if each.texts and all(map(is_number, [each.header, *each.texts[:20]]))]
        if numeric and not self.found.known and self.choices.header is None and self.header:
            cure = self.cure or Cure(header=str(self.header.number))
            hint = "add a row above it that names the columns, such as title, text and copies; "
            hint += f"or {advice(self.deck, cure)}"
            self._report(numeric[0].place, "the first row looks like a card, not a header", hint, cure)

    def _broken(self, columns: Sequence[Column]) -> dict[int, Cure]:
        faults = Counter(index for row in self.rows for index, cell in row.cells.items() if fault_of(cell))
        return {
            column.index: Cure(drop=[column.header])
            for column in columns
            if faults[column.index] * 2 > max(len(column.texts), 2) and column.key not in ROLES
        }

    def _report(self, place: Place, message: str, hint: str, cure: Cure = NO_CURE) -> None:
        self.deck.problems.append(Problem(message, place, hint, code="invalid-cell", cure=cure))

    def _place(self, row: SheetRow, column: int) -> Place:
        return self.sheet.place(row, column if column in row.cells else min(row.cells))

    def _entry(self, row: SheetRow, keys: Mapping[int, str]) -> Node:
        entries = {}
        for column in sorted(row.cells.keys() & keys.keys()):
            cell, place, key = row.cells[column], self.sheet.place(row, column), keys[column]
            if fault := fault_of(cell):
                (message, hint), cure = fault, self.broken.get(column, NO_CURE)
                hint += f"; or, to leave the column out, {advice(self.deck, cure)}" if cure else ""
                self._report(place, message, hint, cure)
                continue
            text, number = unicodedata.normalize("NFC", self._text(cell, key)), number_of(cell)
            if key in self.numeric and amount_of(cell) is None and (numbers := readings_of(text, self._decimal_marks)):
                number = numbers[0]
                if len(numbers) > 1:
                    message = f'"{text}" could be {listed((f"{each:g}" for each in numbers), "or")} in this file'
                    self._report(place, message, f"write {numbers[0]:g} or {numbers[1]:g}")
            entries[key] = Node(text, place, None, False, limits.weight(text), number)
        return Node(entries, entries["title"].place if "title" in entries else self._place(row, 0))

    def _text(self, cell: Cell, key: str) -> str:
        is_prose = key not in (*CARD_KEYS, "type", "art") and self.choices.declared.get(key, "text") == "text"
        if cell.runs and self.deck.markup and is_prose:
            return marked_up(cell, "html" in self.deck.markup)
        return f'"{cell.text}"' if self.choices.quotes == "keep" and _may_be_saying(cell) else cell.text

    @cached_property
    def _decimal_marks(self) -> set[str]:
        """Spreadsheets that write decimal commas part their cells with semicolons."""
        marks = {decimal_mark(cell.text) for row in self.rows for cell in row.cells.values()}
        return {".", *marks, *("," if self.sheet.separator == ";" and "." not in marks else "")}

    def _doubt_quotes(self) -> None:
        """Between tabs, some programs quote as in a CSV and others write a cell as it is."""
        if self.header and any(cell.quoted and "," not in cell.text for cell in self.header.cells.values()):
            return
        cells = [(row, column, cell) for row in self.rows for column, cell in row.cells.items()]
        unescaped = any('"' in cell.text and not cell.quoted for _, _, cell in cells)
        for row, column, cell in cells:
            # Excel also quotes a cell that holds a comma.
            if _may_be_saying(cell) and (unescaped or not set(cell.text) & set(",;")):
                cure = Cure(quotes="keep")
                message = "this cell's quotes are taken for the file's own, so they won't print"
                hint = f"if they are part of the text, {advice(self.deck, cure)}; "
                hint += f"if not, {to_add(self.deck, Cure(quotes='strip'))}"
                doubt(self.deck, "lost-quotes", message, self.sheet.place(row, column), hint, cure)
                return


def _may_be_saying(cell: Cell) -> bool:
    """Whether a cell is in quotes that nothing in it calls for."""
    return cell.quoted and not set(cell.text) & set('"\t\n')
