"""A Markdown file's cards as sheets: one for each table, one for its headings, and one for the items of its lists."""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from pathlib import Path
from statistics import median
from typing import NamedTuple

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.problems import Mistake, Place, Source
from cardgen.core.words import counted, listed
from cardgen.deck.doubts import advice, doubt, to_add
from cardgen.deck.lists.choices import ListChoices
from cardgen.deck.lists.markdown_doubts import doubt_joined_lines, doubt_lines
from cardgen.deck.lists.outcome_doubts import doubt_unused_from
from cardgen.deck.lists.vocabulary import LONGEST_TITLE, role_of, squashed, words_in
from cardgen.deck.model import Deck
from cardgen.sources import limits
from cardgen.sources.tables.markdown import Heading, Line, Part, Table, line_of, read_parts
from cardgen.sources.tables.worksheet import Cell, SheetRow, Worksheet

HEADINGS, ITEMS = "headings", "items"  # the names of their sheets

_DOCUMENTS = {"readme", "rules", "rulebook", "rule", "manual", "changelog", "license", "licence", "contributing"}
_LONGEST_CARD = 120  # words; longer sections are chapters
_LONGEST_GROUP = 3  # words; a longer line before a list introduces it
_LEAST_UNUSED = 300  # characters; an introduction is shorter
_LONGEST_NAME = 4  # words
_TO_MAKE_A_CARD = {
    HEADINGS: "if it is a card, give it a heading like the others', or move it under its card's heading",
    ITEMS: "if it is a card, start it with `- `, or indent it under its card",
}
_TO_MAKE_A_ROW = "if it is a card, make it a row of the table"
_COLUMNS = {"title": "Name", "copies": "Qty", "type": "Type", "text": "Text"}
_BOLD_LABEL = re.compile(r"\*\*([^*]{1,80}?)[:：.]?\*\*\s*[-–—:：|]?\s*(.*)", re.DOTALL)
_LABEL = re.compile(r"([^:：*]{1,50}?)(?::(?:\s+|$)|：|\s[-–—]\s)(.*)", re.DOTALL)
_NUMBERING = re.compile(r"^[0-9]{1,4}[.)]\s+(?=\S)")
_COUNT_FIRST = re.compile(r"(?P<count>[0-9]{1,4}) ?[x×]\s+(?P<rest>.+)", re.DOTALL)
_COUNT_LAST = re.compile(r"(?P<rest>.{1,200}?)\s+\(?(?:[x×] ?(?P<count>[0-9]{1,4}))\)?", re.DOTALL)


@dataclass
class _Entry:
    """A heading or an item, with the lines under it."""

    first: Cell
    group: str
    lines: list[Line] = field(default_factory=list)
    label_line: int = 0  # of the line such as `Animals:` that names its group

    @property
    def size(self) -> int:
        return len(self.first.text) + sum(len(line.cell.text) for line in self.lines)


class _Reading(NamedTuple):
    sheets: list[Worksheet]
    size: int  # how many of the file's characters it uses
    lines: set[int]
    what: str  # that it takes for a card
    is_clear: bool = False
    is_in_chapters: bool = False  # its items stand in sections that are too long to be cards
    is_close: bool = False  # another reading is about as likely


def is_document(path: Path) -> bool:
    """Whether a Markdown file's name says that it is about a game."""
    words = words_in(path.stem)
    return bool(_DOCUMENTS & set(words)) and not any(word.startswith("card") for word in words)


def markdown_sheets(deck: Deck, source: Source, choices: ListChoices, notes: list[str]) -> list[Worksheet]:
    """Raises Mistake, unless the file holds cards or the user has chosen a sheet of it."""
    parts = read_parts(source)
    sheets, best, readings = _readings(source, parts)
    if not sheets:
        hint = "write a table, a list with a card in each item, or a heading for each card"
        raise Mistake(f"{source.name} holds no list of cards", hint, code="no-cards")
    if choices.sheet:
        named = {each.name.lower() for each in choices.sheet}
        chosen = [sheet for sheet in sheets if sheet.name.lower() in named or ("all" in named and not sheet.hidden)]
        _doubt_stray_lines(deck, source, parts, readings, chosen)
        return sheets
    names = listed([sheet.name for sheet in sheets[-8:]], "or")
    cells = [cell for part in parts if not isinstance(part, Heading) for cell in _cells(part)]
    unused = [cell for cell in cells if line_of(cell) not in best.lines]
    unused_size = sum(len(cell.text) for cell in unused)
    is_chapter = best.is_in_chapters and unused_size > max(best.size / 2, _LEAST_UNUSED)
    if is_document(source.path) or is_chapter or not best.sheets:
        hint = f"a deck names its rules with `rulebook`; if it does hold cards, choose a sheet of it: {names}"
        raise Mistake(f"{source.name} looks like a document, and not a list of cards", hint, code="not-a-deck")
    if unused_size > max(best.size, _LEAST_UNUSED):
        doubt_unused_from(deck, Place(source, line_of(unused[0])), f"choose their sheet ({names})")
        return sheets
    if lines := sorted(set(map(line_of, unused))):
        notes.append(f"On no card: {counted(len(lines), 'line')} of text, from line {lines[0]}.")
    _doubt_stray_lines(deck, source, parts, readings, best.sheets)
    others = [sheet for sheet in sheets if sheet.hidden]
    if not best.is_clear and (others or best.sheets[0].name == HEADINGS):
        _doubt_reading(deck, best, others, is_likely=unused_size <= _LEAST_UNUSED and not best.is_close)
    return sheets


def every_sheet(source: Source) -> list[Worksheet]:
    return _readings(source, read_parts(source))[0]


def _readings(source: Source, parts: Sequence[Part]) -> tuple[list[Worksheet], _Reading, list[_Reading]]:
    """Return all sheets, the likeliest reading, and every reading. The others' sheets are read only by name."""
    sections, items = _sections(parts), _items(parts)
    tables = _tables(source, parts)
    by_heading, by_item = _cards(source, HEADINGS, sections), _cards(source, ITEMS, items)
    has_fields = _have_fields(sections)
    is_prose = bool(sections) and median(_words(each) for each in sections) > _LONGEST_CARD
    # Headings over long lists name the kinds of card.
    are_groups = len(items) > 3 * len(sections) and by_item.size > by_heading.size * 0.7 and not has_fields
    is_close = are_groups and bool(sections) and _are_forms(sections)
    others = [by_item] if is_prose or (are_groups and not is_close) else [by_heading, by_item]
    best = next((each for each in others if each.sheets), by_item)
    best = tables if tables.size > best.size * 0.7 else best
    readings = [tables, by_heading, by_item]
    sheets = [sheet._replace(hidden=reading is not best) for reading in readings for sheet in reading.sheets]
    is_clear = best is tables or (best is by_heading and has_fields and all(map(_labels, sections)))
    best = best._replace(is_clear=is_clear, is_in_chapters=is_prose and best is by_item, is_close=is_close)
    return sheets, best, readings


def _are_forms(sections: Sequence[_Entry]) -> bool:
    """Whether each list is one card's values: lists of about one length, that open with a name and hold a sentence."""
    lists = [[len(line.cell.text.split()) for line in each.lines if line.starts_item] for each in sections]
    length = median(map(len, lists))
    forms = [
        words
        for words in lists
        if words and abs(len(words) - length) <= 1 and words[0] <= _LONGEST_NAME and max(words) >= 2 * _LONGEST_NAME
    ]
    return len(forms) * 2 > len(lists)


def _doubt_stray_lines(
    deck: Deck, source: Source, parts: Sequence[Part], readings: Sequence[_Reading], chosen: Sequence[Worksheet]
) -> None:
    names, used, unread = {sheet.name for sheet in chosen}, set[int](), set[int]()
    tables, *others = readings
    for sheet in tables.sheets:
        lines = {line_of(cell) for row in sheet.rows() for cell in row.cells.values()}
        (used if sheet.name in names else unread).update(lines)
    for reading in others:
        if any(sheet.name in names for sheet in reading.sheets):
            used |= reading.lines
    if ITEMS in names:
        doubt_joined_lines(deck, source, parts)
    if used:
        hint = _TO_MAKE_A_CARD.get(chosen[0].name, _TO_MAKE_A_ROW)
        doubt_lines(deck, source, parts, used, set() if names & {HEADINGS, ITEMS} else unread, hint)


def _doubt_reading(deck: Deck, best: _Reading, others: Sequence[Worksheet], is_likely: bool) -> None:
    """The cure confirms the reading that was taken, so there is none unless that is the likelier answer."""
    sheet = best.sheets[0]
    rows = list(sheet.rows())[1:]
    cure = Cure(sheet=[sheet.name])
    hint = f"if that is right, {advice(deck, cure)}"
    if others:
        hint += f"; if not, {listed([to_add(deck, Cure(sheet=[each.name])) for each in others[-4:]], 'or')}"
    message = f"{best.what} is taken for a card, which makes {counted(len(rows), 'row')}, but some may be none"
    doubt(deck, "card-depth", message, sheet.place(rows[0], min(rows[0].cells)), hint, cure if is_likely else NO_CURE)


def _cells(part: Part) -> list[Cell]:
    return [cell for row in part.rows for cell in row.cells.values()] if isinstance(part, Table) else [part.cell]


def _words(entry: _Entry) -> int:
    return sum(len(line.cell.text.split()) for line in entry.lines)


def _tables(source: Source, parts: Sequence[Part]) -> _Reading:
    """Each table is called after the heading over it."""
    sheets, cells, heading = list[Worksheet](), list[Cell](), "Table"
    uses = Counter([HEADINGS, ITEMS, "all"])
    for part in parts:
        if isinstance(part, Heading):
            heading = _group_name(part) or heading
        elif isinstance(part, Table) and part.rows:
            uses[heading.lower()] += 1
            name = heading if uses[heading.lower()] == 1 else f"{heading} {uses[heading.lower()]}"
            sheets.append(Worksheet(source, name, part.rows.__iter__))
            cells += _cells(part)
    return _Reading(sheets, sum(len(cell.text) for cell in cells), set(map(line_of, cells)), "each row")


def _group_name(heading: Heading) -> str:
    return _NUMBERING.sub("", heading.cell.text).strip(" :*")


def _sections(parts: Sequence[Part]) -> list[_Entry]:
    """Return the headings of the level whose headings most often have fields, or else lines, right under them."""
    own: list[tuple[int, _Entry]] = []
    for part in parts:
        if isinstance(part, Heading):
            own.append((part.level, _Entry(part.cell, "")))
        elif isinstance(part, Line) and own:
            own[-1][1].lines.append(part)
    filled = Counter[int]()
    for level, entry in own:
        filled[level] += bool(entry.lines) + bool(_labels(entry))
    level = max(filled, key=lambda level: (filled[level], -level), default=0)
    sections, group, is_open = list[_Entry](), "", False
    for part in parts:
        if isinstance(part, Heading) and part.level <= level:
            is_open = part.level == level and bool(part.cell.text)
            group = _group_name(part) if part.level < level else group
            if is_open:
                sections.append(_Entry(part.cell._replace(text=_group_name(part)), group))
        elif is_open and isinstance(part, Heading):
            sections[-1].lines.append(Line(part.cell._replace(text=f"**{part.cell.text}**"), 0, False))
        elif is_open:
            sections[-1].lines += _as_lines(part)
    return sections if len(sections) > 1 else []


def _as_lines(part: Part) -> list[Line]:
    """Within a card, a table of two columns names its values."""
    if not isinstance(part, Table):
        return [part] if isinstance(part, Line) else []
    rows = [list(row.cells.values()) for row in part.rows]
    texts = [(": " if len(row) == 2 else ", ").join(cell.text for cell in row) for row in rows]
    return [Line(row[0]._replace(text=text), 0, False) for row, text in zip(rows, texts, strict=True)]


def _group_label(line: Line) -> str:
    """Return the words of a line such as `Animals:`, which serves as a heading in a file that has none."""
    words = line.cell.text.strip("*~ ")
    return words[:-1].strip("*~ ") if words.endswith(":") and len(words.split()) <= _LONGEST_GROUP else ""


def _items(parts: Sequence[Part]) -> list[_Entry]:
    items, group, label_line, has_headings = list[_Entry](), "", 0, False
    for part in parts:
        if isinstance(part, Heading):
            group, label_line, has_headings = _group_name(part), 0, True
        elif isinstance(part, Line) and not (part.depth or has_headings) and (label := _group_label(part)):
            group, label_line = label, line_of(part.cell)
        elif isinstance(part, Line) and part.depth == 1 and part.starts_item:
            items.append(_Entry(part.cell, group, label_line=label_line))
        elif isinstance(part, Line) and part.depth and items:
            items[-1].lines.append(part)
    return items


def _labelled(text: str) -> tuple[str, str] | None:
    """Return the two parts of `Cost: 3`, `**Cost** 3` or `Otter - Swim.`"""
    found = _BOLD_LABEL.fullmatch(text) or _LABEL.fullmatch(text)
    return (found[1].strip(), found[2]) if found and 0 < len(found[1].split()) <= LONGEST_TITLE else None


def _labels(entry: _Entry) -> set[str]:
    return {squashed(found[0]) for line in entry.lines if (found := _labelled(line.cell.text)) and found[1]} - {""}


def _have_fields(entries: Sequence[_Entry]) -> bool:
    uses = Counter(label for entry in entries for label in _labels(entry))
    return max(uses.values(), default=0) >= max(len(entries) / 2, 2)


def _cards(source: Source, name: str, entries: Sequence[_Entry]) -> _Reading:
    """A label that a quarter of the cards have is a column. Any other line is part of the text."""
    if not entries:
        return _Reading([], 0, set(), "")
    if len(entries) > limits.MOST_CARDS:
        raise limits.too_many_cards()
    uses = Counter(label for entry in entries for label in _labels(entry))
    fields = {label for label, count in uses.items() if count >= max(len(entries) / 4, 2) or role_of(label)}
    are_named = sum(bool(_labelled(entry.first.text)) for entry in entries) * 2 > len(entries)
    are_short = all(len(entry.first.text.split()) <= LONGEST_TITLE for entry in entries)
    has_groups = len({entry.group for entry in entries}) > 1
    headers, cards = dict(_COLUMNS), []
    for entry in entries:
        card = _start(entry.first, are_named and name == ITEMS, are_short or name == HEADINGS)
        _add_lines(card, entry.lines, fields, headers)
        if has_groups and entry.group:
            card.setdefault("type", entry.first._replace(text=entry.group))
        cards.append(card)
    used = {key for card in cards for key in card}
    columns = {key: index for index, key in enumerate(key for key in headers if key in used)}
    if len(columns) > limits.MOST_COLUMNS:
        raise limits.OverLimit(f"the cards pass the limit of {limits.MOST_COLUMNS:,} fields", "give them fewer labels")
    rows = [SheetRow(1, {index: entries[0].first._replace(text=headers[key]) for key, index in columns.items()})]
    for number, card in enumerate(cards, 2):
        rows.append(SheetRow(number, dict(sorted((columns[key], cell) for key, cell in card.items()))))
    lines = {line_of(cell) for entry in entries for cell in (entry.first, *(line.cell for line in entry.lines))}
    if has_groups:
        lines |= {entry.label_line for entry in entries if entry.label_line}
    sheets = [Worksheet(source, name, rows.__iter__)]
    what = "each heading like this" if name == HEADINGS else "each item of a list"
    return _Reading(sheets, sum(entry.size for entry in entries), lines, what)


def _start(first: Cell, is_named: bool, is_title: bool) -> dict[str, Cell]:
    """Return what a card's first line gives."""
    texts, rest = {}, first.text
    if counted_first := _COUNT_FIRST.fullmatch(rest):
        texts["copies"], rest = counted_first["count"], counted_first["rest"]
    title, text = (rest, "") if is_title else ("", rest)
    if is_named and (found := _labelled(rest)):
        title, text = found
    if counted_last := _COUNT_LAST.fullmatch(title):
        texts["copies"], title = counted_last["count"], counted_last["rest"]
    texts |= {"title": title, "text": text}
    return {key: first._replace(text=each) for key, each in texts.items() if each} or {"title": first}


def _add_lines(card: dict[str, Cell], lines: Sequence[Line], fields: set[str], headers: dict[str, str]) -> None:
    labelled = [_labelled(line.cell.text) or ("", "") for line in lines]
    for index, (line, (label, value)) in enumerate(zip(lines, labelled, strict=True)):
        # A blank field, or a label such as `Stats:` over further fields, says nothing.
        if label and not value and any(squashed(name) in fields for name, _ in labelled[index : index + 2]):
            continue
        key = role if (role := role_of(label)) in _COLUMNS else squashed(label)
        if value and squashed(label) in fields and key != "text" and key not in card:
            headers.setdefault(key, label)
            card[key] = line.cell._replace(text=value)
        elif text := value if key == "text" else line.cell.text:
            earlier = card.get("text", line.cell._replace(text=""))
            card["text"] = earlier._replace(text=f"{earlier.text}\n{text}".lstrip())
