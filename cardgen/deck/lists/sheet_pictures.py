"""A workbook's pictures as values in its cards' cells."""

import zlib
from pathlib import PurePosixPath

from cardgen.core.words import counted
from cardgen.deck.lists.rows import Block
from cardgen.deck.lists.vocabulary import role_of
from cardgen.deck.model import Deck
from cardgen.sources.kinds import PICTURE_ENDINGS
from cardgen.sources.tables.worksheet import Cell, SheetPicture, SheetRow, Worksheet


def place_pictures(deck: Deck, sheet: Worksheet, blocks: list[Block], notes: list[str]) -> None:
    """Put each picture's name in its cell, or in a column after the others if that cell has text."""
    every = sheet.pictures()
    pictures = [each for each in every if each.part.lower().endswith(PICTURE_ENDINGS)]
    unused = len(every)
    for block in reversed(blocks) if pictures else ():
        top, named = (block.header.number, block.header.cells) if block.header else (0, {})
        own, pictures = [each for each in pictures if each.row > top], [each for each in pictures if each.row <= top]
        rows = {row.number: row for row in block.rows}
        spare = 1 + max([*named, *(max(row.cells) for row in block.rows), *(each.column for each in own)], default=0)
        written = {column for row in block.rows for column in row.cells}
        # One picture beside a table is a logo or a sketch. Art has a column of its own, or goes with many cards.
        is_art = len({each.row for each in own} & rows.keys()) * 2 >= len(rows)
        for picture in own:
            has_column = picture.column in named and picture.column not in written
            if not has_column and not (picture.row in rows and (is_art or picture.column in named)):
                continue
            row = rows.setdefault(picture.row, SheetRow(picture.row, {}))
            column = picture.column if has_column or _is_art_column(named.get(picture.column), row, picture) else spare
            if column not in row.cells:
                row.cells[column] = Cell(_embed(deck, sheet, picture))
                unused -= 1
        block.rows[:] = [rows[number] for number in sorted(rows)]
    if unused:
        notes.append(f"{counted(unused, 'picture')} on the sheet can't be told to be a card's art, and won't print.")


def _is_art_column(header: Cell | None, row: SheetRow, picture: SheetPicture) -> bool:
    return bool(header and role_of(header.text) == "art") and picture.column not in row.cells


def _embed(deck: Deck, sheet: Worksheet, picture: SheetPicture) -> str:
    # Named by its content, a card changes when its picture does, and not when the workbook numbers them anew.
    name = f"{sheet.source.path.name}#{zlib.crc32(picture.data):08x}{PurePosixPath(picture.part).suffix.lower()}"
    deck.art.embedded[name] = picture.data
    return name
