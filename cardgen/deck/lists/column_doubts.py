"""Doubts about a list's columns: which gives the quantity, and which was never meant to print."""

import re
from collections.abc import Sequence
from itertools import pairwise
from statistics import median

from cardgen.core.cures import NO_CURE, Cure
from cardgen.deck.doubts import MOST_OF_A_KIND, advice, doubt, or_ignore, to_add
from cardgen.deck.keys.deck_keys import ROLES
from cardgen.deck.lists.choices import ListChoices
from cardgen.deck.lists.columns import Column
from cardgen.deck.lists.row_names import BETWEEN
from cardgen.deck.lists.vocabulary import role_of, squashed, words_in
from cardgen.deck.model import Deck

_COUNT = re.compile(r"[x×]? ?([0-9]{1,9})(?:\.0+)? ?[x×]?", re.IGNORECASE)
_QUANTITY = re.compile(
    r"cop(y|ies)|qty|qte|qnt\w*|quant\w*|dup\w*|freq\w*|multipl(es?|icity)|instances?|occurr?[ea]nces?|repe(at|tition)s?"
    r"|exempla\w+|stuck\w*|stk|pcs|antall?|kpl|pocet|darab|adet|sztuk|haufigkeit|колво|数量|枚数|張數|张数|수량|매수"
)
# These speak of copies alone or with a word of _OF_CARDS, but not in `Player count` or `Damage amount`.
_AMOUNTS = {"amount", "amt", "count", "cnt", "ct", "number", "num", "nb", "nbr", "no", "n", "q", "x", "many", "times"}
_AMOUNTS |= {"cards", "print", "prints", "printed", "stock", "supply", "total", "deck", "liczba", "numero"}
_OF_CARDS = {"card", "cards", "deck", "of", "in", "per", "to", "the", "how", "box", "game", "set", "de", "cartes"}
_OF_CARDS |= {"item"}  # as in the lists of playingcards.io
_HOLDERS = {"hand", "pile", "pack", "starter", "starting"}  # `Cards in hand` alone is more often a limit
_MOST_STRAYS = 3  # columns with no header that may just be notes
_MOST_COPIES = 99  # of one card, in a real game


def doubt_columns(deck: Deck, columns: Sequence[Column], choices: ListChoices, rows: int) -> None:
    copies = next((column for column in columns if column.key == "copies"), None)
    chosen = choices.columns.get("copies")
    quantity = None
    # A choice for several lists settles nothing for one that lacks its column.
    if not chosen or (not copies and chosen.name not in ("", "none")):
        if copies:
            _doubt_ids(deck, copies)
        else:
            free = [column for column in columns if column.key not in (*ROLES, *choices.declared)]
            quantity = _doubt_quantity(deck, free, rows, [chosen.name] if chosen else [])
    if any(column.named for column in columns):
        are_many = lacks_headers(columns, choices)
        for column in [each for each in _strays(columns, choices) if each is not quantity][:MOST_OF_A_KIND]:
            cure = Cure(drop=[column.header])
            message = f'this column has no header, so it prints as "{column.header}: {column.texts[0][:30]}"'
            hint = f"to leave it out, {advice(deck, cure)}; to keep it, type a header"
            if are_many:
                hint = f"if another table starts at such a column, {advice(deck, Cure(side_table=['LETTER']))}; "
                hint += f"to leave one out, {to_add(deck, Cure(drop=['LETTER']))}; to keep it, type a header"
            doubt(deck, "stray-column", message, column.place, hint, NO_CURE if are_many else cure)


def _strays(columns: Sequence[Column], choices: ListChoices) -> list[Column]:
    return [column for column in columns if not column.named and column.key not in (*ROLES, *choices.declared)]


def lacks_headers(columns: Sequence[Column], choices: ListChoices) -> bool:
    """Whether a header leaves so many columns unnamed that leaving them out would lose a part of the game."""
    return any(column.named for column in columns) and len(_strays(columns, choices)) > _MOST_STRAYS


def _counts(column: Column) -> list[int]:
    return [int(found[1]) for text in column.texts if (found := _COUNT.fullmatch(text))]


def _runs_on(counts: Sequence[int]) -> bool:
    """Whether numbers mostly go up by one, as those of rows and ranks do."""
    return len(counts) > 2 and sum(after == before + 1 for before, after in pairwise(counts)) > 0.7 * (len(counts) - 1)


def _doubt_ids(deck: Deck, column: Column) -> None:
    counts = _counts(column)
    distinct = len(set(counts)) == len(counts)
    if len(counts) > 1 and distinct and (median(counts) > _MOST_COPIES or (_runs_on(counts) and max(counts) > 5)):
        cure = Cure(columns={"copies": "none"})
        message = f'"{column.header}" is read as the quantity, which makes {sum(counts):,} cards, but it looks like ids'
        hint = f"if it is no quantity, {advice(deck, cure)}; if it is, {_choosing(deck, column.header)}"
        doubt(deck, "ids-as-copies", message, column.place, hint, cure)


def _doubt_quantity(deck: Deck, columns: Sequence[Column], rows: int, elsewhere: Sequence[str]) -> Column | None:
    """Return the column that is doubted. `elsewhere` is the header that was chosen for other lists."""
    claims = [(_claim(column, rows, len(columns) == 1), -column.index, column) for column in columns]
    claim, _, column = max(claims, key=lambda each: each[:2], default=(0, 0, None))
    if claim and column:
        cure = Cure(columns={"copies": BETWEEN.join([*elsewhere, column.header])})
        message = f'each card prints once, but "{column.header}" may be its quantity'
        otherwise = or_ignore(deck, "quantity-column") if elsewhere else f"if not, {_choosing(deck, 'none')}"
        hint = f"if it is, {advice(deck, cure)}; {otherwise}"
        doubt(deck, "quantity-column", message, column.place, hint, cure)
    return column if claim else None


def _choosing(deck: Deck, header: str) -> str:
    return to_add(deck, Cure(columns={"copies": header}))


def _claim(column: Column, rows: int, is_only: bool) -> int:
    """Return how strongly a column suggests a quantity: 0 for not at all. `is_only` says that all others have roles."""
    counts, words = _counts(column), words_in(column.header)
    if not counts or len(counts) <= len(column.texts) * 0.7 or median(counts) > _MOST_COPIES or set(counts) == {1}:
        return 0
    if _QUANTITY.fullmatch(squashed(column.header)) or any(map(_QUANTITY.fullmatch, words)):
        return 3
    if _runs_on(counts) or (len(counts) == 2 and counts[1] == counts[0] + 1 == 2):
        return 0
    # A sum in the header's place. It may be out of date, so it need only be near.
    if column.header.isdecimal() and len(column.header) < 7 and len(counts) > 2:
        return 2 * (int(column.header) > max(counts) and 0.75 < int(column.header) / max(sum(counts), 1) < 1.33)
    amounts = [word for word in words if word in _AMOUNTS or role_of(word) == "copies"]
    holders = _HOLDERS if len(amounts) > 1 else ()
    if (amounts or "#" in column.header) and set(words) <= {*amounts, *_OF_CARDS, *holders} and words != ["deck"]:
        return 2 if len(set(counts)) < len(counts) or len(counts) < 8 else 0
    if all(text[0] in "x×" or text[-1] in "x×" for text in column.texts):
        return 1
    if column.named or len(counts) != rows or min(counts) < 1:
        return 0
    # With no header, a quantity comes first, or else it is the one small number after each name.
    are_small = len(counts) > 4 and min(counts) == 1 and median(counts) <= 3
    return int(column.index == 0 or (column.index == 1 and is_only and are_small))
