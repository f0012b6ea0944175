"""A sheet's rows, sorted into headers, cards, and what is neither."""

import math
import re
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.problems import Mistake, display_path
from cardgen.core.words import counted, listed
from cardgen.deck.doubts import MOST_OF_A_KIND, advice, doubt, or_ignore, to_add
from cardgen.deck.lists.card_doubts import TOTAL
from cardgen.deck.lists.cells import amount_of, fault_of
from cardgen.deck.lists.choices import ListChoices
from cardgen.deck.lists.first_row import is_number, may_be_card, may_be_header, texts_by_column
from cardgen.deck.lists.header import Survey, is_comment
from cardgen.deck.lists.row_names import numbers_in
from cardgen.deck.model import Deck, NamedRows
from cardgen.sources import limits
from cardgen.sources.tables.worksheet import SheetRow, Worksheet

_NO_COMMENT = re.compile(r"#([0-9a-fA-F]{6}|[0-9a-fA-F]{8}|[0-9]+\b.*|[0-9a-f]{3})")  # a colour, or a number's sign


class Block(NamedTuple):
    """One table on a sheet."""

    header: SheetRow | None
    rows: list[SheetRow]
    cure: Cure = NO_CURE  # for a doubt about its header. Until that is settled, its columns raise none


def read_blocks(deck: Deck, found: Survey, choices: ListChoices, named: NamedRows, notes: list[str]) -> list[Block]:
    sheet = found.sheet
    starts = choices.header if choices.header is not None else [found.header.number] if found.header else []
    blocks = [] if starts else [Block(None, [])]
    above, repeated, comments = list[SheetRow](), list[int](), 0
    dropped, kept = numbers_in(named, "drop_row"), numbers_in(named, "keep_row")
    kept_above = list[SheetRow]()
    for row in _within_limits(sheet):
        if row.number in starts:
            blocks.append(Block(row, [] if blocks else kept_above))
        elif row.number in dropped:
            continue
        elif row.number in kept:
            (blocks[-1].rows if blocks else kept_above).append(row)
        elif is_comment(row, choices.comments):
            comments += 1
        elif not blocks:
            above.append(row)
        elif _repeats(row, blocks[-1].header):
            repeated.append(row.number)
        else:
            blocks[-1].rows.append(row)
    if missing := sorted(set(starts) - {block.header.number for block in blocks if block.header}):
        where = f'the sheet "{sheet.name}"' if sheet.name else display_path(sheet.source.path)
        message = f"row {missing[0]} of {where} is empty, so it can't be a header"
        raise Mistake(message, "count the rows as a spreadsheet does, from 1", code="invalid-value")
    if above:
        notes.append(f"The header is row {min(starts)}; what is above it is not a card.")
    if repeated:
        notes.append(f"The header is repeated in row {listed(repeated[:10])}, which is not a card.")
    if dropped:
        notes.append(f"Left out by name: {counted(len(dropped), 'row')}.")
    if comments:
        notes.append(f"Left out: {counted(comments, 'row')} starting with {choices.comments}.")
    for block in blocks:
        if len(block.rows) > 2 and block.rows[-1].number not in kept and _is_total(block.rows[-1], block.rows[:-1]):
            notes.append(f"Row {block.rows.pop().number} adds up the others, so it is not a card.")
    if choices.comments is None:
        _doubt_comments(deck, sheet, [row for block in blocks for row in block.rows if row.number not in kept])
    if choices.header is None and (header := blocks[0].header):
        return [blocks[0]._replace(cure=_doubt_headers(deck, found, header, above, blocks[0].rows))]
    return blocks


def _within_limits(sheet: Worksheet) -> list[SheetRow]:
    rows, values = [], 0
    for row in sheet.rows():
        rows.append(row)
        values += sum([limits.weight(cell.text) for cell in row.cells.values()])
        if len(rows) > limits.MOST_CARDS + 100:  # with room for what is no card; the cards are counted later
            raise limits.too_many_cards()
        if values > limits.MOST_TYPED:
            raise limits.too_many_typed()
    return rows


def _repeats(row: SheetRow, header: SheetRow | None) -> bool:
    if not header or not len(row.cells) == len(header.cells) > 1:
        return False
    return all(column in header.cells and header.cells[column].text == cell.text for column, cell in row.cells.items())


def _is_total(last: SheetRow, rows: list[SheetRow]) -> bool:
    amounts = {column: amount for column, cell in last.cells.items() if (amount := amount_of(cell)) is not None}
    words = [cell.text for column, cell in last.cells.items() if column not in amounts]
    if len(words) > 1 or (words and not TOTAL.fullmatch(words[0])):
        return False
    if not words and not all(any(amount_of(cell) is None for cell in row.cells.values()) for row in rows):
        return False  # 1, 2, 3 is a deck of number cards
    sums = dict.fromkeys(amounts, 0.0)
    for row in rows:
        for column in row.cells.keys() & amounts.keys():
            sums[column] += amount_of(row.cells[column]) or 0
    return any(amount and math.isclose(amount, sums[column]) for column, amount in amounts.items())


def _doubt_comments(deck: Deck, sheet: Worksheet, rows: Sequence[SheetRow]) -> None:
    for mark in ("#", "//"):
        marked = [row for row in rows if is_comment(row, mark)]
        notes = [
            row
            for row in marked
            if not _NO_COMMENT.fullmatch((cell := row.cells[min(row.cells)]).text) and not fault_of(cell)
        ]
        # Where quantities come first, #3 is a card that was switched off.
        if not notes and marked and all(is_number(row.cells[min(row.cells)].text.lstrip("#")) for row in rows):
            notes = marked
        if notes and len(marked) < len(rows):
            cure, first = Cure(comments=mark), notes[0]
            message = (
                f"{counted(len(marked), 'row')} starting with {mark} would print, but may be notes or switched off"
            )
            hint = f"to leave them out, {advice(deck, cure)}; to print them, {to_add(deck, Cure(comments='none'))}"
            doubt(deck, "comment-rows", message, sheet.place(first, min(first.cells)), hint, cure)
            return


def _doubt_headers(deck: Deck, found: Survey, header: SheetRow, above: list[SheetRow], rows: list[SheetRow]) -> Cure:
    """Raise doubts about where the header is, and return their cure."""
    sheet, keep = found.sheet, to_add(deck, Cure(header=str(header.number)))
    below = texts_by_column(rows)
    numeric = {column for column, texts in below.items() if sum(map(is_number, texts)) * 2 > len(texts)}
    others = [row for row in rows if may_be_header(row, header, below, numeric)][:MOST_OF_A_KIND]
    cards = [row for row in rows if row not in others] if others else rows
    if found.known < 2 and may_be_card(header, cards):
        cure = Cure(header="none")
        lost = f", and the {counted(len(above), 'row')} above it left out" if above else ""
        message = f"this row is taken for the header{lost}, but it may be a card"
        hint = f"if it is a card, {advice(deck, cure)}; if it is the header, {keep}"
        doubt(deck, "header-row", message, sheet.place(header, min(header.cells)), hint, cure)
        return cure
    wide = [row for row in above if len(row.cells) > max(len(header.cells) / 2, 1) and not is_comment(row, "#")]
    if len(wide) > 1:
        others.insert(0, wide[0])
    numbers = sorted(row.number for row in (header, *others) if row not in rows[:1])
    cure = Cure(header=",".join(map(str, numbers)))
    for row in others:
        message = "this row prints as a card, but it may be the header of another table"
        if row.number < header.number:
            message = f"what is above the header in row {header.number} is left out, but this may be a table of cards"
        hint = f"to read each table under its own header, {advice(deck, cure)}; if not, {keep}"
        if is_first := row in rows[:1]:
            message = "this row prints as a card, but it may be a second line of the header"
            hint = f"if it is, delete it; {or_ignore(deck, 'second-header')}"
        doubt(deck, "second-header", message, sheet.place(row, min(row.cells)), hint, NO_CURE if is_first else cure)
    return cure if numbers[1:] else NO_CURE
