"""A text that has no translation."""

import re
from typing import NamedTuple

from cardgen.core.problems import Place, Problem
from cardgen.core.surface import terminal
from cardgen.core.values import as_typed

_CREDIT = re.compile(r"(card_?)?(artist|illustrator|photographer|author|designer)s?(_?name)?|(art|illustrat\w+)_by")


class Gap(NamedTuple):
    path: tuple[str, ...]  # the keys that lead to its place in a translator's file
    text: str
    place: Place
    what: str
    cure: str = ""

    def problem(self, language: str) -> Problem:
        cure = self.cure or f"add {self.path[-1]}_{language} beside it"
        hint = cure + terminal("; or see `cardgen translate`, which writes a file for a translator")
        message = f"{self.what} has no translation into {language}"
        return Problem(message, self.place, hint, "warning", "missing-translation")


def phrase_gap(text: str, place: Place, language: str) -> Gap:
    return Gap(("phrases", text), text, place, f'"{text[:60]}"', f"add it under phrases_{language}")


def names_a_person(field: str) -> bool:
    """Whether a field holds a name that is the same in every language."""
    return bool(_CREDIT.fullmatch(field.lower()))


def has_words(value: object) -> bool:
    return isinstance(value, str) and type(as_typed(value)) is str and any(map(str.isalpha, value))
