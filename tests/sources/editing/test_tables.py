import csv
import io
import random
from pathlib import Path

import pytest

from cardgen.core.problems import Mistake
from cardgen.sources.editing.tables import (
    DuplicateRow,
    InsertColumn,
    InsertRow,
    MoveColumn,
    MoveRow,
    RemoveColumn,
    RemoveRow,
    SetCell,
    edit_table,
)

TYPED = ["no", "007", "a: b", "=1+1", "@sum", "+1 gold", "-2", 'a "b"', '"so"', "a,b;c", "two\nlines", "a\tb", "é"]


@pytest.mark.parametrize(
    ("before", "change", "after"),
    [
        ('a,b\r\n"x" , y\r\n', SetCell(2, 1, "z"), 'a,b\r\n"x" ,z\r\n'),
        ('a,b\n"x",y', SetCell(2, 0, "z"), 'a,b\n"z",y'),
        ("a,b\nx\n", SetCell(2, 1, "=1+1"), 'a,b\nx," =1+1"\n'),
        ("a,b\nx,y", InsertRow(["z"]), "a,b\nx,y\nz,"),
        ("a,b\r\nx,y\r\n,\r\n", InsertRow(["z"]), "a,b\r\nx,y\r\nz,\r\n,\r\n"),
        ('a,b\n"1\n2",y\nz,w', RemoveRow(3), 'a,b\n"1\n2",y'),
        ("sep=,\nMy game\n\na,b\nx,y\n", InsertColumn(4, "c"), "sep=,\nMy game\n\na,b,c\nx,y,\n"),
    ],
)
def test_a_change_touches_nothing_else(before, change, after):
    assert edit_table(before.encode("utf-8-sig"), Path("a.csv"), [change], ",") == after.encode("utf-8-sig")


def test_one_column_becomes_two():
    assert edit_table(b"a\nx, y\n", Path("a.csv"), [InsertColumn(1, "b")], "\0") == b'a,b\n"x, y",\n'


def test_a_letter_that_the_encoding_lacks_is_refused():
    with pytest.raises(Mistake, match=r"no character Ż \(U\+017B\)"):
        edit_table("a,b\nCafé,1\n".encode("cp1252"), Path("a.csv"), [SetCell(2, 0, "Żółw")], ",")


@pytest.mark.parametrize(("name", "separator"), [("a.csv", ","), ("a.csv", ";"), ("a.tsv", "\t")])
def test_what_is_typed_prints_as_typed(listing, name, separator):
    rows = [InsertRow([f"Card {number}", typed]) for number, typed in enumerate(TYPED)]
    Path(name).write_bytes(edit_table(f"title{separator}text\n".encode(), Path(name), rows, separator))
    assert [str(card["fields"]["text"]) for card in listing(name)] == TYPED


@pytest.mark.parametrize(("separator", "encoding"), [(",", "utf-8"), (";", "cp1252"), ("\t", "utf-16")])
def test_random_changes(separator, encoding):
    chance, text = random.Random(1), io.StringIO()
    rows = [[f"é{row}.{column}" for column in range(4)] for row in range(6)]
    csv.writer(text, delimiter=separator).writerows(rows)
    data = text.getvalue().encode(encoding)
    for _ in range(150):
        row, other, typed = chance.randrange(len(rows)), chance.randrange(len(rows)), chance.choice(TYPED)
        column, to, kind = chance.randrange(len(rows[0])), chance.randrange(len(rows[0])), chance.randrange(9)
        if kind == 0:
            change = InsertRow([typed] * len(rows[0]), row + 1)
            rows.insert(row, list(change.cells))
        elif kind == 1 and len(rows) > 2:
            change, _ = RemoveRow(row + 1), rows.pop(row)
        elif kind == 2:
            change, _ = MoveRow(row + 1, other + 1), rows.insert(other, rows.pop(row))
        elif kind == 3:
            change, _ = DuplicateRow(row + 1), rows.insert(row, list(rows[row]))
        elif kind == 4:
            change = InsertColumn(1, typed, column)
            rows = [[*cells[:column], "" if at else typed, *cells[column:]] for at, cells in enumerate(rows)]
        elif kind == 5 and len(rows[0]) > 2:
            change, _ = RemoveColumn(column), [cells.pop(column) for cells in rows]
        elif kind == 6:
            change, _ = MoveColumn(column, to), [cells.insert(to, cells.pop(column)) for cells in rows]
        else:
            change, rows[row][column] = SetCell(row + 1, column, typed), typed
        data = edit_table(data, Path("a.csv"), [change], separator)
        found = list(csv.reader(io.StringIO(data.decode(encoding), newline=""), delimiter=separator))
        assert [[cell.strip() for cell in cells] for cells in found] == rows
        assert not any(cell.startswith(("=", "@", "+")) for cells in found for cell in cells)
