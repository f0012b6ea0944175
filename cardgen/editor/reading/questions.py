"""Doubts and mistakes as questions, each with its answers. The page words the questions themselves."""

import re
from collections import Counter
from collections.abc import Callable, Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple, NotRequired, TypedDict

from cardgen.core.cures import Cure
from cardgen.core.problems import Place, Problem
from cardgen.core.sizes import CARD_SIZES
from cardgen.core.words import counted, listed
from cardgen.deck.doubts import MOST_OF_A_KIND
from cardgen.deck.keys.deck_keys import ROLES, WORDED_FIELDS
from cardgen.deck.lists.card_doubts import foreign_marks
from cardgen.deck.model import Deck
from cardgen.deck.options import LIST_OPTIONS, PAGE_OPTIONS, is_for_deck
from cardgen.editor.reading.grid import BEYOND_HEADER, TableColumn, columns_of
from cardgen.editor.reading.marks import ColumnMark, Mark, PageCure
from cardgen.editor.reading.pages import name_of_list
from cardgen.editor.reading.sheets import Sheet, locate
from cardgen.editor.summary import Json, Locator
from cardgen.editor.wording import button_for
from cardgen.sources.kinds import PICTURE_ENDINGS
from cardgen.sources.tables.worksheet import letters

_ASKED_ONE_BY_ONE = 3  # rows of one kind; more make one question
_MOST_QUESTIONS = 30
_MOST_READINGS = 4  # of a Markdown file; its headings and items come last
_MOST_MARKS = 40  # that one answer replaces; the rest are asked about again
_MOST_LEFT_OUT = 4  # fields that are offered, for a card that is too full
_LEAST_SHARE = 0.1  # of that card's words; leaving out less would make no room
_TOO_FULL = "Choose one of these, or shorten it afterwards in the editor."
_LONGEST_STRAY = 40  # characters that are quoted of each of several lines
_LARGE_SIZE = "tarot"
_ODD_ROWS = ("note-row", "placeholder-row", "empty-card")
_LOST_NAMES = ("missing-row", "missing-header", "invalid-column")
_ENCODINGS = ("cp1250", "cp1251", "cp1253", "cp1254", "cp1257", "mac_roman", "cp850", "cp932", "gbk")


class Answer(TypedDict):
    label: str
    mark: NotRequired[Mark]
    cure: NotRequired[PageCure]


class _Subject(NamedTuple):
    """A problem, and the sheet and rows that it and its likes are about."""

    deck: Deck
    problem: Problem
    sheet: Sheet | None
    rows: list[int]
    sheets: Sequence[Sheet]  # all of the deck's
    is_of_several: bool  # its likes lie on other sheets too

    def cured(self, label: str, cure: Cure) -> Answer:
        """A list's own options go to its sheet alone."""
        values = {
            name: dict(cure.pairs(name)) or (value if isinstance(value, str) else list(cure.texts(name)))
            for name, value in cure.items()
        }
        is_of_sheet = cure.keys() <= set(LIST_OPTIONS) and not (self.deck.is_bare and "encoding" in cure)
        if self.sheet and is_of_sheet:
            return {"label": label, "mark": {"sheet": self.sheet.id, "cure": values, "isForAll": self.is_of_several}}
        return {"label": label, "cure": values}

    def settled(self, label: str) -> Answer:
        return self.cured(label, Cure(ignore=[self.problem.code]))

    def column(self, sheet: Sheet) -> tuple[int, TableColumn] | None:
        """Return the column of the cell that it is about."""
        cell = self.problem.place.cell_on_sheet if self.problem.place else ""
        columns = columns_of(sheet, sheet.table_at(self.rows[0])).items()
        if sheet.is_records:  # which has no cells, but whose values have their places
            fields = {name for card in self.deck.cards for name, at in card.places.items() if at == self.problem.place}
            return next((each for each in columns if each[1].field in fields), None)
        return next((each for each in columns if cell == f"{letters(each[0])}{self.rows[0]}"), None)

    def with_role(self, label: str, sheet: Sheet, index: int, role: str) -> Answer:
        column: ColumnMark = {"table": sheet.table_at(self.rows[0]).header_row, "index": index, "role": role}
        return {"label": label, "mark": {"sheet": sheet.id, "column": column}}


def questions(deck: Deck, sheets: Sequence[Sheet], problems: Sequence[Problem]) -> list[Json]:
    found = {problem: locate(sheets, problem.place) for problem in problems}
    for problem in problems:
        if problem.code in _LOST_NAMES and (sheet := _named_above(sheets, problem.place)):
            found[problem] = sheet, 0
    kinds: dict[object, list[Problem]] = {}
    for problem, at in found.items():
        # One answer settles every stray line, so they are asked about together.
        kind = problem.code if problem.code == "stray-line" else _kind_of(problem, at[0]) if at else problem
        kinds.setdefault(kind, []).append(problem)
    groups = []
    for alike in kinds.values():
        is_one = len(alike) > _ASKED_ONE_BY_ONE or alike[0].code not in _ODD_ROWS
        groups += [alike] if is_one else [[each] for each in alike]
    asked = []
    for group in groups[:_MOST_QUESTIONS]:
        places = [at for each in group if (at := found[each])]
        sheet, rows = places[0][0] if places else None, [row for _, row in places]
        is_of_several = any(other is not sheet for other, _ in places)
        question = _question(_Subject(deck, group[0], sheet, rows, sheets, is_of_several))
        asked.append(question | _stray_lines(deck, group) if group[0].code == "stray-line" else question)
    return asked


def _stray_lines(deck: Deck, doubts: Sequence[Problem]) -> Json:
    """Return what their question says. No mark can make a line a card, so it tells how to."""
    lines = Locator(None, {}, deck.folder).entries(doubts)
    way = lines[0]["hint"].partition(";")[0].replace("`", '"')
    hint = f"Only the file itself can make a line a card. {way}."
    if not lines[1:]:
        return {"hint": hint}
    count = f"{len(lines)} or more" if len(lines) >= MOST_OF_A_KIND else len(lines)
    return {
        "message": f"{count} lines stand among the cards, but are no cards of their own",
        "where": f"{lines[0]['where']} (and {counted(len(lines) - 1, 'more line')})",
        "quote": " · ".join(line["quote"][:_LONGEST_STRAY] for line in lines),
        "hint": hint,
    }


def _kind_of(problem: Problem, sheet: Sheet) -> object:
    """Problems of one kind make one question. Rows that one cure skips are of a kind, whatever their sheets."""
    if problem.code in _ODD_ROWS and "skip" in problem.cure:
        return sheet.file.path, problem.code, problem.cure
    is_of_rows = problem.severity == "error" or problem.code in ("second-header", *_ODD_ROWS)
    return (sheet, _fault_in(problem), problem.code) if is_of_rows else problem


def _fault_in(problem: Problem) -> tuple[str, str]:
    """Messages about one column that differ only in what they quote have the same answers."""
    column = problem.place.cell.rstrip("0123456789") if problem.place else ""
    return re.sub(r'"[^"]*"', "", problem.message), column if '"' in problem.message else ""


def _question(subject: _Subject) -> Json:
    deck, problem, sheet, rows, *_ = subject
    question: Json = {**Locator(None, {}, deck.folder).entries([problem])[0], "answers": _answers(subject)}
    if sheet and rows[0] in sheet.cells.rows:
        words = " · ".join(cell.text for cell in sheet.cells.rows[rows[0]].cells.values())
        question |= {"sheet": sheet.id, "row": rows[0], "quote": words[:160]}
    if problem.place and not problem.place.cell and not (sheet and rows[0]) and not problem.place.source.text:
        question["where"] = ""  # a workbook as a whole has no lines
    if problem.code in ("card-grid", "card-backs", "unmatched-backs", "no-cards"):
        holding = (at for at, each in enumerate(deck.page_lists) if each.holds(problem.place))
        if (at := next(holding, None)) is not None:
            name = name_of_list(deck.page_lists[at])
            question |= {"pageList": at, "where": name if deck.page_lists[1:] else "", "quote": ""}
            for answer in question["answers"]:
                if answer.get("cure", {}).keys() <= set(PAGE_OPTIONS):  # switching a doubt off is for the whole deck
                    answer["pageList"] = {"at": at, "name": name}
    if problem.code == "overflow" and question["answers"]:
        question["hint"] = _TOO_FULL
    if len(rows) > 1:
        question["where"] += f" (and {counted(len(rows) - 1, 'more row')})"
    return question


def _answers(subject: _Subject) -> list[Answer]:
    problem, sheet = subject.problem, subject.sheet
    if problem.code == "old-encoding":
        return _encodings(subject)
    if problem.code == "foreign-markup":
        return _marks(subject)
    if problem.code == "card-grid" and subject.deck.page_lists:
        return [subject.cured("Yes, the grid is right", problem.cure)]
    if problem.code == "near-sizes" and problem.cure:
        return [
            subject.cured(f"Yes, print all at {problem.cure['size']}", problem.cure),
            subject.settled("No, they differ"),
        ]
    if problem.code == "card-backs":
        return _backs(subject)
    if problem.code == "unmatched-backs" and problem.cure:
        is_flip = str(problem.cure["backs"]).startswith("alternate")
        label = "No, flip on the other edge" if is_flip else "No, take those pages as the backs"
        return [subject.cured(label, problem.cure), subject.settled("Yes, it is right as it is")]
    if problem.code == "unused-data":
        return _unused(subject)
    if sheet and sheet.tables and problem.code in _OF_SHEETS:
        return _OF_SHEETS[problem.code](subject, sheet)
    if sheet and problem.code in _LOST_NAMES:
        return [{"label": "Forget it", "mark": {"sheet": sheet.id, "forget": True}}]
    if problem.severity == "error":
        return _ways_past(subject)
    if is_for_deck(problem.cure):
        return [_yes(subject), subject.settled("No, it is right as it is")]
    yes, path = subject.settled("Yes, it is right as it is"), problem.place and problem.place.source.path
    if problem.code == "unread-picture" and path and path.suffix.lower() in PICTURE_ENDINGS:
        return [yes, subject.cured("No, it is the back of the others", Cure(back=str(path)))]
    return [yes]


def _yes(subject: _Subject) -> Answer:
    words = button_for(subject.problem.cure)
    return subject.cured(f"Yes, {words[0].lower()}{words[1:]}", subject.problem.cure)


def _backs(subject: _Subject) -> list[Answer]:
    cure, fronts = subject.problem.cure, Cure(backs="none")
    if cure == fronts:
        return [subject.cured("Yes, all are fronts", fronts)]
    return [subject.cured("Yes, those are the backs", cure), subject.cured("No, all are fronts", fronts)]


def _named_above(sheets: Sequence[Sheet], place: Place | None) -> Sheet | None:
    """Return the sheet whose entry in the deck file holds a place."""
    if bare := [sheet for sheet in sheets if sheet.tables and not sheet.file.entry]:
        return bare[0]
    entries = [(sheet.file.entry, sheet) for sheet in sheets if sheet.tables and sheet.file.entry]
    above = [each for each in entries if place and each[0].source is place.source and each[0].line <= place.line]
    return max(above, key=lambda each: each[0].line)[1] if above else None


def _header(subject: _Subject, sheet: Sheet) -> list[Answer]:
    return [
        {"label": "Yes, it names the columns", "mark": {"sheet": sheet.id, "headers": sheet.headers}},
        {"label": "No, it is a card", "mark": {"sheet": sheet.id, "headers": []}},
    ]


def _second_header(subject: _Subject, sheet: Sheet) -> list[Answer]:
    rows = subject.rows
    no: Answer = {"label": "No, it is one table", "mark": {"sheet": sheet.id, "headers": sheet.headers}}
    if rows == list(sheet.tables[0].card_rows[:1]):
        label = "No, it is more of the header: leave it out"
        both: Mark = {"sheet": sheet.id, "headers": [*sheet.headers, *rows]}
        return [
            {"label": "Yes, a table starts here", "mark": both},
            {"label": label, "mark": {"sheet": sheet.id, "strike": rows}},
            {"label": "No, it is a card", "mark": no["mark"]},
        ]
    label = f"Yes, {'tables start at rows' if rows[1:] else 'a table starts at row'} {listed(rows)}"
    return [{"label": label, "mark": {"sheet": sheet.id, "headers": [*sheet.headers, *rows]}}, no]


def _odd_rows(subject: _Subject, sheet: Sheet) -> list[Answer]:
    rows, cure = subject.rows, subject.problem.cure
    strike: Answer = {"label": "Yes, leave it out", "mark": {"sheet": sheet.id, "strike": rows}}
    if len(rows) == 1 and subject.problem.code != "empty-card":
        return [strike, {"label": "No, it is a card", "mark": {"sheet": sheet.id, "keep": rows}}]
    if len(rows) == 1:
        return [strike, subject.settled("No, print blank cards")]
    yes = _yes(subject) if cure else Answer(label="Yes, leave them out", mark=strike["mark"])
    return [yes, subject.settled("No, they are cards")]


def _quantity(subject: _Subject, sheet: Sheet) -> list[Answer]:
    no = subject.cured("No, print each card once", Cure(columns={"copies": "none"}))
    if column := subject.column(sheet):
        return [subject.with_role("Yes, it gives the copies", sheet, column[0], "copies"), no]
    return [*_if_curable(subject), no]


def _ways_past(subject: _Subject) -> list[Answer]:
    """A cell can't be mended here, but its column or its row can be left out."""
    problem, sheet, rows = subject.problem, subject.sheet, subject.rows
    worded = problem.cure
    if folder := worded.get("art_folder"):  # the path of dropped files means nothing to the user
        worded = Cure(**{**worded, "art_folder": Path(str(folder)).name})
    if marks := worded.pairs("replace"):  # the button names the first, which should be the one asked about
        own = [mark for mark in marks if f'"{mark[1:-1]}"' in problem.message]
        worded = Cure(**{**worded, "replace": {mark: marks[mark] for mark in (*own, *marks)}})
    answers = [subject.cured(button_for(worded), problem.cure)] if is_for_deck(problem.cure) else []
    if not sheet or not sheet.tables or rows[0] not in sheet.table_at(rows[0]).card_rows:
        return answers
    if found := subject.column(sheet):
        index, column = found
        if column.field == BEYOND_HEADER:
            answers = [subject.with_role("Print the extra cells", sheet, index, "field")]
        if column.field in ROLES and column.field not in WORDED_FIELDS:
            answers.append(subject.with_role(f"Print {column.header} as it is typed", sheet, index, "field"))
        if column.field != "title" and "drop" not in problem.cure:
            answers.append(subject.with_role(f"Leave out {column.header}", sheet, index, "out"))
    if problem.code == "overflow":
        answers = [*_more_room(subject, sheet, found[1].name if found else ""), *answers]  # the least loss first
    if len(rows) <= _ASKED_ONE_BY_ONE and not (rows[1:] and len(rows) >= len(subject.deck.cards)):
        label = f"Leave out row{'s' * (len(rows) > 1)} {listed(rows)}"
        answers.append({"label": label, "mark": {"sheet": sheet.id, "strike": rows}})
    return answers


def _more_room(subject: _Subject, sheet: Sheet, offered: str) -> list[Answer]:
    """Offer larger cards, and to leave out what takes most room. `offered` is a column that has its answer already."""
    table, cells = sheet.table_at(subject.rows[0]), sheet.cells.rows[subject.rows[0]].cells
    lengths = Counter(table.inner_keys)
    for index, column in columns_of(sheet, table).items():
        if index in cells and column.field not in ("", BEYOND_HEADER, *ROLES) and column.name != offered:
            lengths[column.name] = len(column.header) + len(cells[index].text)
    tables = [each for each in subject.deck.tables if each.path == table.path]
    answers = []
    least = _LEAST_SHARE * sum(len(cell.text) for cell in cells.values())
    names = [name for name, length in lengths.most_common(_MOST_LEFT_OUT) if length >= least]
    for name in sorted(names, key=lambda name: name not in table.inner_keys):  # a part before the whole
        is_shared = all(name in (*each.headers.values(), *each.inner_keys) for each in tables)
        answers.append(subject._replace(is_of_several=is_shared).cured(f"Leave out {name}", Cure(drop=[name])))
    large = CARD_SIZES[_LARGE_SIZE]
    if all(card.size.width < large.width and card.size.height < large.height for card in subject.deck.cards):
        answers.append(subject.cured(f"Print larger cards ({_LARGE_SIZE})", Cure(size=_LARGE_SIZE)))
    return answers


def _stray(subject: _Subject, sheet: Sheet) -> list[Answer]:
    no = subject.settled("No, it is right as it is")
    if not (found := subject.column(sheet)):
        return [*_if_curable(subject), no]
    index, column = found
    answers = [subject.cured(f"Yes, leave out {column.header}", Cure(drop=[column.header])), no]
    if index in sheet.cells.columns[1:]:
        answers.append({"label": "No, another table starts there", "mark": {"sheet": sheet.id, "split": index}})
    return answers


def _ids(subject: _Subject, sheet: Sheet) -> list[Answer]:
    header = sheet.table_at(subject.rows[0]).roles.get("copies", "none")
    return [
        subject.cured("Yes, print each card once", Cure(columns={"copies": "none"})),
        subject.cured("No, they are copies", Cure(columns={"copies": header})),
    ]


def _comments(subject: _Subject, _: Sheet) -> list[Answer]:
    return [*_if_curable(subject), subject.cured("No, they are cards", Cure(comments="none"))]


def _quotes(subject: _Subject, _: Sheet) -> list[Answer]:
    return [
        subject.cured("Yes, keep the quotes", Cure(quotes="keep")),
        subject.cured("No, strip them", Cure(quotes="strip")),
    ]


def _other_sheets(subject: _Subject, sheet: Sheet) -> list[Answer]:
    read = [table.sheet for table in subject.deck.tables if table.path == sheet.file.path]
    yes = _if_curable(subject)
    if (more := [name for name in subject.problem.cure.texts("sheet") if name not in read]) and more != ["all"]:
        yes = [subject.cured(f"Yes, read {listed(more)} too", subject.problem.cure)]
    if len(read) > len(sheet.tables):
        return [*yes, subject.settled("No, leave them out")]
    return [*yes, subject.cured(f"No, only {sheet.name}", Cure(sheet=[sheet.name]))]


def _depth(subject: _Subject, sheet: Sheet) -> list[Answer]:
    if not sheet.is_records:
        return _markdown_readings(subject, sheet)
    are_words = all(table.columns.keys() == {"title"} for table in sheet.tables)
    label = "Yes, put each group's words on one card" if are_words else "Yes, make a card of each text"
    return [subject.cured(label, subject.problem.cure), subject.settled("No, it is right as it is")]


def _markdown_readings(subject: _Subject, sheet: Sheet) -> list[Answer]:
    """The other readings are the file's unread sheets."""
    others = [each.name for each in subject.sheets if each.file.path == sheet.file.path and not each.tables]
    answers = [subject.cured(f"Yes, read the sheet “{name}”", Cure(sheet=[name])) for name in others[-_MOST_READINGS:]]
    return [*answers, subject.cured("No, it is right as it is", Cure(sheet=[sheet.name]))]


def _unused(subject: _Subject) -> list[Answer]:
    sheet, answers = subject.sheet, [subject.settled("Yes, it holds no cards")]
    if sheet and not sheet.tables:
        answers.append({"label": f"No, read {sheet.name} too", "mark": {"sheet": sheet.id, "isRead": True}})
    elif sheet and not sheet.is_records and (row := subject.rows[0]):
        mark: Mark = {"sheet": sheet.id, "headers": [row, *sheet.headers]}
        answers.append({"label": f"No, a table starts at row {row}", "mark": mark})
    return answers


def _if_curable(subject: _Subject) -> list[Answer]:
    return [_yes(subject)] if subject.problem.cure else []


def _marks(subject: _Subject) -> list[Answer]:
    answers, marks = [subject.settled("Yes, print them as typed")], foreign_marks(subject.deck)[:_MOST_MARKS]
    words = {mark: "" if "<" in mark or "[/" in mark else " ".join(re.findall(r"[^\W_]+", mark)) for mark in marks}
    if example := next(filter(None, words.values()), ""):
        words |= {mark: mark[1] for mark in marks if mark in ("\\%", "\\&", "\\$", "\\#")}  # LaTeX's own signs
        answers.append(subject.cured(f"No, print only their words, as “{example}”", Cure(replace=words)))
    if marks:
        answers.append(subject.cured("No, leave them out", Cure(replace=dict.fromkeys(marks, ""))))
    return answers


def _encodings(subject: _Subject) -> list[Answer]:
    """Offer the word as each encoding gives it, since few know their encodings by name."""
    place = subject.problem.place
    assert place
    word = place.source.text.split("\n")[place.line - 1][place.column - 1 :][: place.length]
    others: dict[str, str] = {}
    for encoding in (*subject.problem.cure.texts("encoding"), *_ENCODINGS):
        with suppress(UnicodeError):
            place.source.data.decode(encoding)
            others.setdefault(word.encode("cp1252").decode(encoding), encoding)
    others.pop(word, None)
    return [
        subject.cured(f"Yes, “{word}”", Cure(encoding="cp1252")),
        *(subject.cured(f"No, “{other}”", Cure(encoding=encoding)) for other, encoding in others.items()),
    ]


_OF_SHEETS: dict[str, Callable[[_Subject, Sheet], list[Answer]]] = {
    "header-row": _header,
    "second-header": _second_header,
    "note-row": _odd_rows,
    "placeholder-row": _odd_rows,
    "empty-card": _odd_rows,
    "card-depth": _depth,
    "quantity-column": _quantity,
    "ids-as-copies": _ids,
    "comment-rows": _comments,
    "stray-column": _stray,
    "lost-quotes": _quotes,
    "unread-sheet": _other_sheets,
}
