"""What each column of a list is for."""

import re
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from statistics import median

from cardgen.core.problems import Mistake, Place, Problem
from cardgen.core.values import as_typed
from cardgen.core.words import suggest
from cardgen.deck.keys.deck_keys import CARD_KEYS, ROLES
from cardgen.deck.lists.choices import ListChoices, refuse
from cardgen.deck.lists.row_names import BETWEEN
from cardgen.deck.lists.vocabulary import (
    CARD_WORDS,
    LONGEST_TITLE,
    ROLE_GUESSES,
    ROLE_NAMES,
    in_language,
    key_of,
    role_of,
    squashed,
    words_in,
)
from cardgen.sources.kinds import PICTURE_ENDINGS
from cardgen.sources.tables.worksheet import letters

_FILE_OR_NAME = re.compile(r"[\w./\\-]+|card:.+|.*\.(png|jpe?g|webp|svg|ya?ml)", re.IGNORECASE)
_SAMPLE = 200  # the cells that a column's kind is judged by, where judging is slow


@dataclass
class Column:
    index: int
    header: str
    texts: list[str]  # its cells that are not blank
    place: Place  # of its header, or else of its first cell
    named: bool = True  # the file gives it a header
    key: str = ""  # the field or reserved key that it fills

    def is_words(self) -> bool:
        return sum(any(c.isalpha() for c in text[:50]) for text in self.texts) > len(self.texts) / 2

    def is_counts(self) -> bool:
        return sum(isinstance(as_typed(text), int) for text in self.texts) > len(self.texts) / 2

    def is_names(self) -> bool:
        return sum(bool(_FILE_OR_NAME.fullmatch(text)) for text in self.texts) > len(self.texts) * 0.8

    def is_pictures(self) -> bool:
        return sum(text.lower().endswith(PICTURE_ENDINGS) for text in self.texts) > len(self.texts) * 0.8

    def usual_words(self) -> float:
        return median([len(text.split()) for text in self.texts[:_SAMPLE]] or [0])

    def variety(self) -> float:
        return len(set(self.texts)) / max(len(self.texts), 1)


def _suits_title(column: Column) -> bool:
    """Cards may be called 1, 2 and 3. But `Nombre` is a name in Spanish, and a number in French."""
    return column.is_words() or (bool(column.texts) and squashed(column.header) not in ROLE_GUESSES["copies"].split())


_SUITS: dict[str, Callable[[Column], bool]] = {
    "title": _suits_title,
    "copies": Column.is_counts,
    "art": Column.is_names,
    "template": Column.is_names,
    "back": Column.is_names,
}


def without_dropped(columns: Sequence[Column], choices: ListChoices) -> list[Column]:
    dropped = set()
    for name in choices.drop:
        try:
            dropped |= {column.index for column in _columns_called(name.name, columns)}
            choices.matches.hit(name)
        except Mistake as mistake:
            choices.matches.miss(name, mistake)
    return [column for column in columns if column.index not in dropped]


def for_table(choices: ListChoices, columns: Sequence[Column]) -> ListChoices:
    """A role may name a header for each of several tables, as in `Qty | Amount | none`. Take this table's."""
    own = {column.header for column in columns}
    known = {*own, *(letters(column.index) for column in columns), "none"}
    narrowed = dict(choices.columns)
    for role, choice in choices.columns.items():
        header = next((each for each in choice.name.split(BETWEEN) if each in known), None)
        if header and BETWEEN in choice.name and choice.name not in own:
            choices.matches.hit(choice)
            narrowed[role] = choice._replace(name=header)
    return replace(choices, columns=narrowed)


def assign_keys(
    columns: Sequence[Column], choices: ListChoices, problems: list[Problem], *, guess: bool = True
) -> None:
    """Give each column its `key`: the user's choices first, then declared fields, then roles, then its own header.

    Of two columns that could have a role, the one whose name comes first in ROLE_NAMES gets it, and the other stays a
    field. A name in ROLE_GUESSES counts only if the cells suit the role, so a `back` or `template` that holds sentences
    is a field. With no deck file, headers such as `name_en` count too, in the first language that they name.

    With `guess`, a role that no header claims may go to a column for what its cells hold: a column of picture files is
    the art, and a column of words the title.
    """
    taken = _take_chosen(columns, choices, problems) | {column.key for column in columns}

    def give(key: str, candidates: Sequence[Column]) -> None:
        if key not in taken and (column := next((each for each in candidates if not each.key), None)):
            column.key = key
            taken.add(key)

    by_name: dict[str, list[Column]] = {}
    for column in sorted(columns, key=lambda column: not column.header.startswith("@")):
        by_name.setdefault(squashed(column.header), []).append(column)
    for name in choices.declared:
        give(name, by_name.get(squashed(name), []))
    for role, names in ROLE_NAMES.items():
        give(role, [column for name in names.split() for column in by_name.get(name, [])])
    for role, names in ROLE_GUESSES.items():
        named = [column for name in names.split() for column in by_name.get(squashed(name), [])]
        give(role, list(filter(_SUITS.get(role), named)))
    if choices.language is not None:
        tagged = [(*found, each) for each in columns if (found := in_language(each.header)) and each.is_words()]
        for role, tag, column in tagged:
            give(role, [column] if tag == (choices.language or tagged[0][1]) else [])
    if guess and "art" not in taken:
        give("art", [column for column in columns if column.is_pictures() and "back" not in words_in(column.header)])
    has_header = any(column.named for column in columns)
    if guess and "title" not in taken:
        free = [
            column for column in columns if not column.key and (has_header or column.usual_words() <= LONGEST_TITLE)
        ]
        give("title", _titles(free, columns))
    if not has_header:
        sentences = [column for column in columns if column.usual_words() > 2 or _ends_sentences(column)]
        give("text", sorted(sentences, key=lambda column: -sum(map(len, column.texts))))
    taken |= {*ROLES, *CARD_KEYS}
    for column in columns:
        key = key_of(column.header) or f"column_{column.index + 1}"
        for name in (key, f"{key}_2", f"{key}_column_{column.index + 1}"):
            give(name, [column])


def _titles(free: Sequence[Column], columns: Sequence[Column]) -> list[Column]:
    """Return the candidates for the title, likeliest first: the first column of words, unless it only sorts cards."""
    most_filled = max((len(column.texts) for column in columns), default=0)
    filled = [column for column in free if len(column.texts) * 2 > most_filled and not role_of(column.header)]
    wordy = list(filter(Column.is_words, filled))
    if not wordy or (wordy[0].variety() == 1 and len(wordy[0].texts) > 1):
        return wordy
    # A column called Card that is left blank says that the cards have no titles, so their groups' names are none.
    blank = [column for column in free if not column.texts and squashed(column.header) in CARD_WORDS]
    if blank and all(column.variety() <= 0.5 for column in wordy) and {"art", "text"} & {each.key for each in columns}:
        return blank
    better = [column for column in wordy if column.variety() >= wordy[0].variety() and column.usual_words() < 5]
    called = [column for column in better if "title" in map(role_of, words_in(column.header))]
    distinct = [column for column in better if column.variety() > 0.8 and not _ends_sentences(column)]
    return called or (distinct if wordy[0].variety() <= 0.5 else []) or wordy


def _ends_sentences(column: Column) -> bool:
    return sum(text[-1] in ".!?。" and len(text) > 2 for text in column.texts) > len(column.texts) / 2


def _take_chosen(columns: Sequence[Column], choices: ListChoices, problems: list[Problem]) -> set[str]:
    taken, known = set(), [*ROLES, *choices.declared]
    for role, choice in choices.columns.items():
        key = role if role in choices.declared else role.lower()
        if key not in known:
            mistake = Mistake(f'a column can\'t be read as "{role}"', suggest(role, known), code="invalid-column")
            refuse(choice, mistake, problems)
            continue
        if choice.name not in ("", "none"):
            try:
                column = _columns_called(choice.name, columns)[0]
            except Mistake as mistake:
                choices.matches.miss(choice, mistake)
                continue
            choices.matches.hit(choice)
            if column.key:
                message = f'the column "{choice.name}" is already read as {column.key}'
                refuse(choice, Mistake(message, "give each column one role", code="invalid-column"), problems)
                continue
            column.key = key
        taken.add(key)
    return taken


def _columns_called(header: str, columns: Sequence[Column]) -> list[Column]:
    """Find columns by their header, or else by their letter."""
    found = [column for column in columns if column.header == header]
    found = found or [column for column in columns if squashed(column.header) == (squashed(header) or None)]
    found = found or [column for column in columns if letters(column.index) == header]
    if not found:
        hint = suggest(header, [column.header for column in columns])
        raise Mistake(f'the table has no column "{header}"', hint, code="invalid-column")
    return found
