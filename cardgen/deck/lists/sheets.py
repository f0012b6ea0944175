"""Which of a workbook's sheets hold cards."""

import unicodedata
from collections.abc import Callable, Sequence

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.problems import Mistake, Place
from cardgen.core.surface import terminal
from cardgen.core.words import listed, suggest
from cardgen.deck.doubts import advice, doubt, to_add
from cardgen.deck.lists.choices import ListChoices, refuse
from cardgen.deck.lists.first_row import is_number, texts_by_column
from cardgen.deck.lists.header import Survey
from cardgen.deck.lists.vocabulary import CARD_WORDS, role_of, squashed, words_in
from cardgen.deck.model import Deck, Named
from cardgen.sources.tables.worksheet import Worksheet

EMPTY_HINT = "put headers such as title and text in a row, and cards below them"
_ASIDES = """
    about analysis balance calc calculations changelog changes config credits economy feedback glossary help ideas
    instructions keywords legend log lookup lookups notes old players playtest playtests readme results rules score
    scores scoring settings statistics stats summary tags todo totals variables
"""
_OTHER_WORDS = set(_ASIDES.split())
_LOOK_UPS = "symbols icons colors colours fonts styles templates layouts assets lists syntax"
_RETIRED = {"removed", "deleted", "unused", "retired", "rejected", "scrapped", "archived", "obsolete", "deprecated"}


def choose_sheets(
    deck: Deck,
    sheets: Sequence[Worksheet],
    choices: ListChoices,
    survey: Callable[[Worksheet], Survey],
    notes: list[str],
) -> tuple[list[Survey], bool]:
    """Return the sheets to read, and whether each is a type."""
    named = {name: _sheet_called(name.name, sheets) for name in choices.sheet}
    if named and all(named.values()):
        distinct = {sheet.name: sheet for sheet in named.values() if sheet}
        return list(map(survey, distinct.values())), len(distinct) > 1
    for name in (name for name, sheet in named.items() if not sheet and name.name.lower() != "all"):
        _refuse_sheet(deck, name, sheets)
        return [], False
    filled = [each for each in map(survey, sheets) if each.header]
    if not filled:
        raise Mistake("the workbook is empty", EMPTY_HINT, code="no-cards")
    tables = [each for each in filled if not _is_index(each, sheets)] or filled
    visible = [each for each in tables if not each.sheet.hidden and (each.below or choices.header == ())]
    if named:
        read = [each for each in tables if each in visible or each.sheet in named.values()] or tables[:1]
    else:
        tables = [each for each in tables if each.chosen] or tables  # a header that is named by its words
        read = [max(tables, key=lambda each: (not each.sheet.hidden, each.known > 1, bool(each.below), each.known > 0))]
        _doubt_unread(deck, read[0], visible)
    if others := [f'"{each.sheet.name}"' for each in filled if each not in read and not _is_other_reading(each.sheet)]:
        verb = "Sheets {} are" if len(others) > 1 else "Sheet {} is"
        how = terminal(" Choose a sheet with --sheet, or `sheet` in a deck file.")
        notes.append(f"{verb.format(listed(others))} not read.{how}")
    return read, bool(named)


def _is_other_reading(sheet: Worksheet) -> bool:
    """A text file's hidden sheet holds the same words as the others, divided in another way."""
    return sheet.hidden and bool(sheet.source.text)


def _sheet_called(name: str, sheets: Sequence[Worksheet]) -> Worksheet | None:
    return next(
        (each for each in sheets if unicodedata.normalize("NFC", each.name).strip().lower() == name.lower()), None
    )


def _refuse_sheet(deck: Deck, name: Named, sheets: Sequence[Worksheet]) -> None:
    names = [sheet.name for sheet in sheets]
    hint = suggest(name.name, names, f"its sheets are {listed(names)}")
    holder = "the file" if sheets and sheets[0].source.text else "the workbook"
    refuse(name, Mistake(f'{holder} has no sheet "{name.name}"', hint, code="invalid-value"), deck.problems)


def _is_index(found: Survey, sheets: Sequence[Worksheet]) -> bool:
    """Whether a sheet only lists the others, as the summary does that Numbers adds in any language."""
    texts = {cell.text for row in (*found.above, found.header, *found.below) if row for cell in row.cells.values()}
    others = [sheet.name for sheet in sheets if sheet is not found.sheet]
    return not found.known and bool(others) and found.sheet is sheets[0] and texts >= set(others[:10])


def _headers(found: Survey) -> set[str]:
    return {squashed(cell.text) for cell in found.header.cells.values()} if found.header else set()


def _likeness(found: Survey) -> int:
    """Return 2 for a sheet that surely holds cards, 1 for one that may, and 0 for one that doesn't seem to."""
    roles, words = set(map(role_of, _headers(found))) - {""}, set(words_in(found.sheet.name))
    if (words & _OTHER_WORDS or squashed(found.sheet.name) in _OTHER_WORDS) and not words & CARD_WORDS:
        return int("copies" in roles and len(roles) > 2)
    if words & CARD_WORDS or (len(roles) > 1 and roles - {"id", "title", "type"}):
        return 2
    wordy = [row for row in found.below if sum(cell.text[0].isalpha() for cell in row.cells.values()) > 1]
    return int(bool(roles & {"title", "text", "art"}) or len(wordy) * 2 > len(found.below))


def _is_look_up(found: Survey, sheets: Sequence[Survey]) -> bool:
    """Whether a sheet only explains what the cards use: its name says so, or another's column repeats its entries."""
    words, roles = set(words_in(found.sheet.name)), set(map(role_of, _headers(found)))
    if words & CARD_WORDS or roles & {"copies", "cost"}:
        return False
    if words.intersection(_LOOK_UPS.split()):
        return True
    entries = {row.cells[min(row.cells)].text for row in found.below}
    if len(entries) < len(found.below) or any(map(is_number, entries)):
        return False
    columns = (texts for other in sheets if other is not found for texts in texts_by_column(other.below).values())
    return any(len(texts) >= 2 * len(set(texts)) and set(texts) <= entries for texts in columns)


def _doubt_unread(deck: Deck, read: Survey, visible: Sequence[Survey]) -> None:
    own = _headers(read)

    def holds_cards(found: Survey) -> bool:
        is_alike = len(own & _headers(found)) * 2 > len(own | _headers(found))
        is_aside = bool(set(words_in(found.sheet.name)) & _OTHER_WORDS)
        return _likeness(found) > 0 or (not is_aside and (is_alike or not read.known))

    others = [each for each in visible if each is not read and holds_cards(each)]
    if not others:
        return
    is_wrong = _likeness(read) == 0 and any(_likeness(each) == 2 for each in others)
    look_ups = [each for each in others if not is_wrong and _is_look_up(each, [read, *others])]
    retired = [each for each in others if not is_wrong and _RETIRED & set(words_in(each.sheet.name))]
    likely = [each for each in others if each not in look_ups and each not in retired]
    others = likely or others
    wanted = [each for each in visible if each in others or (each is read and not is_wrong)]
    names = ["all"] if len(wanted) == len(visible) else [each.sheet.name for each in wanted]
    cure = Cure(sheet=names)
    unread = listed(f'"{each.sheet.name}"' for each in others)
    message = (
        f'only the sheet "{read.sheet.name}" is read, but {unread} may hold {"the cards" if is_wrong else "cards too"}'
    )
    hint = f"if so, {advice(deck, cure)}; if not, {to_add(deck, Cure(sheet=[read.sheet.name]))}"
    if look_ups:
        tables = listed(f'"{each.sheet.name}"' for each in look_ups)
        hint += f". {tables} may only be there to look values up in"
    if retired:
        tables = listed(f'"{each.sheet.name}"' for each in retired)
        hint += f". {tables} may hold cards that are no longer in the game"
    doubt(deck, "unread-sheet", message, Place(read.sheet.source, 1), hint, cure if likely else NO_CURE)
