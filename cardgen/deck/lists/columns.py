"""What each column of a table is for."""

import re
import unicodedata
from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass

from cardgen.core.problems import Mistake, Problem, UsageError
from cardgen.core.values import as_typed
from cardgen.core.words import suggest
from cardgen.deck.ids import words_of
from cardgen.deck.keys import CARD_KEYS, ROLES
from cardgen.deck.model import Named

# The headers for each role, strongest claim first. Case, spaces and accents don't count.
_NAMES = {
    "title": "title name cardtitle cardname",
    "text": "text description effect rules cardtext rulestext effecttext",
    "art": "art image icon",
    "copies": "copies qty quantity count",
    "flavor": "flavor flavour flavortext flavourtext",
    "type": "type cardtype",
    "cost": "cost",
    "id": "id",
    "pile": "pile",
}
# These may mean something else, so they count only if the cells suit the role.
_GUESSES = {
    "title": "titel titre titulo titolo tytul nom nombre nome naam nazwa название имя",
    "text": "texte texto testo tekst beschreibung descripcion descricao descrizione beschrijving opis effekt effet "
    "efecto текст описание",
    "art": "picture artwork illustration gameicon cardart cardimage cardicon imagefile artfile iconname "
    "bild imagen imagem immagine icone icono afbeelding obraz картинка",
    "copies": "anzahl menge quantite nombre exemplaires cantidad copias quantidade quantita copie "
    "aantal ilosc количество",
    "type": "typ tipo тип",
    "cost": "kosten cout coste costo custo koszt стоимость",
    "template": "template",
    "back": "back cardback",
}
_CAMEL = re.compile(r"(?<=[a-z])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z]{2})")
_FILE_OR_NAME = re.compile(r"[\w./\\-]+|.*\.(png|jpe?g|webp|svg|ya?ml)", re.IGNORECASE)


@dataclass
class Column:
    index: int
    header: str
    texts: list[str]  # its cells that are not blank
    key: str = ""  # the field or reserved key that it fills


def squashed(header: str) -> str:
    letters = unicodedata.normalize("NFKD", header[:200].lower().replace("ł", "l"))
    return "".join(c for c in letters if c.isalnum())


_KNOWN = {squashed(name) for names in (*_NAMES.values(), *_GUESSES.values()) for name in names.split()}


def is_known(header: str) -> bool:
    return squashed(header) in _KNOWN


def key_of(header: str) -> str:
    """Return a header in snake_case."""
    return "_".join(words_of(_CAMEL.sub(" ", header[:200]).lower()))


def _is_words(column: Column) -> bool:
    return sum(any(c.isalpha() for c in text[:50]) for text in column.texts) > len(column.texts) / 2


def _is_counts(column: Column) -> bool:
    return sum(isinstance(as_typed(text), int) for text in column.texts) > len(column.texts) / 2


def _is_names(column: Column) -> bool:
    return sum(bool(_FILE_OR_NAME.fullmatch(text)) for text in column.texts) > len(column.texts) * 0.8


_SUITS: dict[str, Callable[[Column], bool]] = {
    "title": _is_words,
    "copies": _is_counts,
    "art": _is_names,
    "template": _is_names,
    "back": _is_names,
}


def assign_keys(
    columns: Sequence[Column], chosen: Mapping[str, Named | str], declared: Sequence[str], problems: list[Problem]
) -> None:
    """Give each column its `key`: the user's choices first, then declared fields, then roles, then its own header."""
    taken = _take_chosen(columns, chosen, declared, problems)

    def give(key: str, candidates: Sequence[Column]) -> None:
        if key not in taken and (column := next((each for each in candidates if not each.key), None)):
            column.key = key
            taken.add(key)

    by_name: dict[str, list[Column]] = {}
    for column in sorted(columns, key=lambda column: not column.header.startswith("@")):
        by_name.setdefault(squashed(column.header), []).append(column)
    for name in declared:
        give(name, by_name.get(squashed(name), []))
    for role, names in _NAMES.items():
        give(role, [column for name in names.split() for column in by_name.get(name, [])])
    for role, names in _GUESSES.items():
        named = [column for name in names.split() for column in by_name.get(squashed(name), [])]
        give(role, list(filter(_SUITS.get(role), named)))
    if "title" not in taken:
        most_filled = max(len(column.texts) for column in columns)
        filled = [column for column in columns if len(column.texts) * 2 > most_filled and not is_known(column.header)]
        give("title", list(filter(_is_words, filled)))
    taken |= {*ROLES, *CARD_KEYS}
    for column in columns:
        key = key_of(column.header) or f"column_{column.index + 1}"
        for name in (key, f"{key}_2", f"{key}_column_{column.index + 1}"):
            give(name, [column])


def _take_chosen(
    columns: Sequence[Column], chosen: Mapping[str, Named | str], declared: Sequence[str], problems: list[Problem]
) -> set[str]:
    taken = set()
    for role, choice in chosen.items():
        try:
            key = role if role in declared else role.lower()
            if key not in (*ROLES, *declared):
                raise Mistake(
                    f'a column can\'t be read as "{role}"', suggest(role, [*ROLES, *declared]), code="invalid-column"
                )
            header = choice if isinstance(choice, str) else choice.name
            if header not in ("", "none"):
                _column_called(header, columns).key = key
            taken.add(key)
        except Mistake as mistake:
            if isinstance(choice, str):
                raise UsageError(mistake.message, mistake.hint) from None
            problems.append(mistake.at(choice.place))
    return taken


def _column_called(header: str, columns: Sequence[Column]) -> Column:
    found = [column for column in columns if column.header == header]
    found = found or [column for column in columns if squashed(column.header) == (squashed(header) or None)]
    if not found:
        raise Mistake(
            f'the table has no column "{header}"',
            suggest(header, [column.header for column in columns]),
            code="invalid-column",
        )
    if found[0].key:
        raise Mistake(
            f'the column "{header}" is already read as {found[0].key}',
            "give each column one role",
            code="invalid-column",
        )
    return found[0]
