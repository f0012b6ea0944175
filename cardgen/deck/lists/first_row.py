"""Telling a header from a card, by how a row differs from the rows around it."""

import re
from collections.abc import Mapping, Sequence
from statistics import median

from cardgen.core.values import as_typed
from cardgen.deck.lists.vocabulary import is_header_like, role_of
from cardgen.sources.tables.worksheet import SheetRow

# Values that are seldom headers: files, colours, dice, prices and the like.
_CODED = re.compile(r".*\.(png|jpe?g|webp|svg|gif)|#[0-9a-f]{3,8}|[-+$€£]?[0-9][\w/.,%+-]{0,6}|:[\w-]+:", re.IGNORECASE)
_ROWS_SEEN = 200


def is_number(text: str) -> bool:
    return not isinstance(as_typed(text), str)


def _is_name(text: str) -> bool:
    return text == "#" or (sum(c.isalpha() for c in text[:40]) > 1 and not _CODED.fullmatch(text))


def _is_sentence(text: str) -> bool:
    return len(text.split()) > 4 or (text[-1] in ".!?。？" and (" " in text or len(text) > 5)) or "__" in text


def _share(test: Sequence[object]) -> float:
    return sum(map(bool, test)) / len(test)


def texts_by_column(rows: Sequence[SheetRow]) -> dict[int, list[str]]:
    texts: dict[int, list[str]] = {}
    for row in rows[:_ROWS_SEEN]:
        for column, cell in row.cells.items():
            texts.setdefault(column, []).append(cell.text)
    return texts


def may_be_card(header: SheetRow, rows: Sequence[SheetRow]) -> bool:
    """Whether a row that is taken for the header is more like the cards under it than like their names."""
    below = texts_by_column(rows)
    votes = [_vote(cell.text, below.get(column, [])) for column, cell in header.cells.items()]
    if not rows or sum(votes) < 0:
        return False
    # With no sign either way: plain lists of words, and rows of them as for guessing games, often have no header.
    return any(votes) or len(votes) not in (2, 3) or all(" " in cell.text for cell in header.cells.values())


def _vote(text: str, below: Sequence[str]) -> int:
    """Return more than 0 for a cell that looks like a card's, and less for one that looks like a header."""
    if text in below and not is_number(text):
        return 1 if role_of(text) else 3
    if role_of(text):
        return -3
    if not below:
        return -is_header_like(text)
    if _share([is_number(each) or _CODED.fullmatch(each) for each in below]) > 0.7:
        return -3 if _is_name(text) else 2 if is_number(text) or _CODED.fullmatch(text) else -1
    sentences = _share([_is_sentence(each) for each in below]) >= 0.5
    if _is_sentence(text):
        return 3 if sentences else 0
    words, usual = text.split(), median([len(each.split()) for each in below])
    if len(words) > 1 and _share([each.split()[0] == words[0] for each in below]) >= 0.5:
        return 1 - is_header_like(text)
    cased = text[0].islower() or text.isupper() or "_" in text
    unlike = cased and _share([each[0].isupper() and not each.isupper() for each in below]) == 1
    if is_header_like(text) or unlike or (sentences and len(words) < 3 and text[-1] not in ".!?"):
        return -2
    return int(len(words) > 2 and usual > 2) - int(len(words) == 1 and min(len(each.split()) for each in below) > 1)


def may_be_header(row: SheetRow, header: SheetRow, below: Mapping[int, list[str]], numeric: set[int]) -> bool:
    """Whether a row among the cards names the columns of another table. `numeric` are the columns of numbers."""
    if len(row.cells) < 2 or not all(len(cell.text) < 40 and _is_name(cell.text) for cell in row.cells.values()):
        return False
    texts = {column: cell.text for column, cell in row.cells.items()}
    # What a column holds again and again, such as the type Effect, is a value.
    rare = {column: text for column, text in texts.items() if below.get(column, []).count(text) < 3}
    same = [
        column
        for column, text in rare.items()
        if column in header.cells and header.cells[column].text.lower() == text.lower()
    ]
    named = sum(is_header_like(text) for column, text in rare.items() if column not in same)
    roles = sum(bool(role_of(text)) for text in rare.values())
    over_numbers = len(numeric & rare.keys())
    if same:
        has_role = any(role_of(text) for column, text in rare.items() if column not in same)
        return has_role or (named + over_numbers) * 2 >= len(texts) - len(same)
    return named + roles + over_numbers >= 3 and named * 2 > len(texts)
