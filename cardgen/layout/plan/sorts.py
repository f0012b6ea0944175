"""What a field holds, judged by most of its values, so that one odd cell moves nothing."""

import re
from collections.abc import Callable, Sequence
from statistics import median_low
from typing import Any, Literal

from cardgen.deck.wording.pips import Cost
from cardgen.expressions import as_text
from cardgen.layout.plan.vocabulary import chief_rank, is_question, is_rules
from cardgen.layout.scope.look_functions import as_number

Sort = Literal["number", "flag", "words", "list", "sentence"]

LONGEST_NUMBER = 10  # in characters, with its unit
LONGEST_WORDS = 30
_YES = {"x", "y", "yes", "true", "✓", "✔", "*", "ja", "oui", "sí", "si", "wahr", "vrai"}
_NO = {"n", "no", "false", "nein", "non", "falsch", "faux"}
_DASHES = {"-", "–", "—"}
_LIKE_A_NUMBER = re.compile(
    r"(?=.*\d)\S{1,5}|\d*[dD]\d+([+-]\d+)?|\d+ ?[-–/] ?\d+|[+-]?[XYN]|[AJQK]|[IVX]{1,4}|[*?∞½–—-]"
)


def _mostly(test: Callable[[Any], object], values: Sequence[Any]) -> bool:
    return sum(bool(test(value)) for value in values) * 2 > len(values)


def is_yes(value: Any) -> bool:
    return as_text(value).lower() in (*_YES, "1")


def as_ticked(value: Any) -> Any:
    """Return a tick for a mark such as `x`, and any other value as it is."""
    return "✓" if as_text(value).lower() in ("x", "true") else value


def is_flag(value: Any) -> bool:
    return as_text(value).lower() in (*_YES, *_NO, *_DASHES, "0", "1")


def fits_as_number(value: Any) -> bool:
    return isinstance(value, Cost) or len(as_text(value)) <= LONGEST_NUMBER


def items_in(value: Any) -> list[str]:
    if isinstance(value, list):
        return [as_text(item) for item in value]
    text = as_text(value)
    items = [item.strip() for item in re.split(r"\n" if "\n" in text else r"[;|]|,(?!\d)", text) if item.strip()]
    return items if all(map(_is_item, items)) else [text]


def _is_item(text: str) -> bool:
    return len(text.split()) <= 3 and len(text) <= LONGEST_WORDS and not text.endswith(".")


def holds_numbers(label: str, values: Sequence[Any]) -> bool:
    is_chief = chief_rank(label) is not None

    def is_number(value: Any) -> bool:
        if isinstance(value, list | dict) or not fits_as_number(value):
            return False
        text = as_text(value)
        is_court = is_chief and (len(text) <= 3 or text.lower() in ("jack", "queen", "king", "joker"))
        return is_court or as_number(value) is not None or bool(_LIKE_A_NUMBER.fullmatch(text))

    return _mostly(is_number, values)


def holds_only_ranks(values: Sequence[Any]) -> bool:
    return bool(values) and all(re.fullmatch(r"\d\d?|[AJQK]", as_text(value)) for value in values)


def holds_flags(label: str, values: Sequence[Any]) -> bool:
    marks = {*_YES, *_NO, *(("0", "1") if is_question(label) else ())}
    return chief_rank(label) is None and _mostly(lambda value: as_text(value).lower() in marks, values)


def _is_list(value: Any) -> bool:
    items = items_in(value)
    return all(map(_is_item, items)) and len(items) >= (1 if isinstance(value, list) else 3)


def holds_only_lists(values: Sequence[Any]) -> bool:
    """Commas don't count here, since rules such as `Flying, Haste, Ward` have them too."""
    return bool(values) and all(_is_list(value) and (isinstance(value, list) or "\n" in value) for value in values)


def _is_sentence(value: Any) -> bool:
    text = as_text(value)
    words = len(text.split())
    return len(text) > LONGEST_WORDS or words > 3 or (words > 1 and text[-1] in ".!?") or text[-1:] in "。！？"


def without_dashes(values: Sequence[Any]) -> list[Any]:
    """A dash stands for nothing, in a column of any sort."""
    return [value for value in values if as_text(value) not in _DASHES]


def sort_of(label: str, values: Sequence[Any]) -> Sort:
    values = without_dashes(values) or values
    if holds_flags(label, values):
        return "flag"
    if holds_numbers(label, values):
        return "number"
    if _mostly(_is_list, values):
        return "list"
    if is_rules(label):
        return "sentence"
    # A column of rules has many short ones, such as Flying.
    return "sentence" if sum(map(_is_sentence, values)) * 3 >= len(values) else "words"


def usual_length(values: Sequence[Any]) -> int:
    return median_low([len(as_text(value)) for value in values] or [0])
