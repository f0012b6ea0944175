"""How an option is described. Its flag, its help, its keyword in Python and its control in the page follow from that.

Each set of options is a dataclass whose fields are made by `option`: DeckOptions, PrintOptions and ExportOptions.
"""

import re
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, fields, replace
from functools import cache
from pathlib import Path
from typing import Any, Literal, NamedTuple

from cardgen.core.problems import Mistake, UsageError
from cardgen.core.surface import name_of
from cardgen.core.units import read_length
from cardgen.core.words import suggest

# What a value is made of. `texts` and `pairs` may be given several times, and a pair is typed as NAME=VALUE.
ValueShape = Literal["switch", "choice", "text", "texts", "pairs", "length", "two-lengths", "number", "two-numbers"]


class OptionKind(NamedTuple):
    shape: ValueShape
    read: Callable[[str], Any] = str  # takes one value as it is typed, and raises Mistake
    metavar: str = ""


def _read_two_lengths(text: str) -> tuple[float, float]:
    parts = re.split("[,x×]", text.replace("−", "-"))
    if len(parts) != 2:
        raise Mistake(f'"{text}" is not two lengths', "write across and down, like 1.5,-0.5", code="invalid-length")
    return read_length(parts[0]), read_length(parts[1])


def _read_number(text: str) -> int:
    if not re.fullmatch(r"[-+]?0*[0-9]{1,9}", text.strip()):
        raise Mistake(f'"{text[:60]}" is not a whole number', "write it in digits", code="invalid-value")
    return int(text)


def _read_two_numbers(text: str) -> tuple[int, int]:
    if not (found := re.fullmatch(r"\s*([0-9]{1,3})\s*[,x×]\s*([0-9]{1,3})\s*", text)):
        raise Mistake(f'"{text}" is not a grid', "write columns and rows, like 3x7", code="invalid-value")
    return int(found[1]), int(found[2])


SWITCH = OptionKind("switch")
CHOICE = OptionKind("choice", str.lower)
TEXT = OptionKind("text", metavar="NAME")
TEXTS = OptionKind("texts", metavar="NAME")
PAIRS = OptionKind("pairs", metavar="NAME=VALUE")
LENGTH = OptionKind("length", read_length, "LENGTH")
TWO_LENGTHS = OptionKind("two-lengths", _read_two_lengths, "X,Y")
NUMBER = OptionKind("number", _read_number, "N")
TWO_NUMBERS = OptionKind("two-numbers", _read_two_numbers, "CxR")


@dataclass(frozen=True)
class Option:
    """The label and the help are shown in the page too, so neither names a flag."""

    kind: OptionKind
    group: str  # the heading that it stands under
    label: str
    help: str
    name: str = ""  # that of its field
    default: Any = None
    default_words: str = ""  # what holds without it, where `default` doesn't tell
    choices: Mapping[str, str] = field(default_factory=dict)  # with their labels; only CHOICE takes nothing else
    limits: tuple[float, float] | None = None  # the least and the most of each number in it
    metavar: str = ""  # in place of its kind's
    example: str = ""
    needs: str = ""  # the option without which it means nothing
    is_common: bool = False  # the page shows it unfolded
    button: Callable[[str], str] | None = None  # words one of its values as a cure, in the page

    @property
    def usual(self) -> str:
        """What holds when it isn't given, as it would be typed."""
        if self.default_words or self.default is None or self.kind.shape in ("switch", "texts", "pairs"):
            return self.default_words
        return as_typed(self.default) + ("mm" if self.kind.shape == "length" else "")

    def check(self, value: Any) -> None:
        """Raise UsageError if a value is none of the choices, or passes the limits."""
        if value is None:
            return
        if self.kind.shape == "choice" and value not in self.choices:
            raise UsageError(f'{name_of(self.name)} can\'t be "{value}"', suggest(value, self.choices))
        if self.limits:
            least, most = self.limits
            is_length = self.kind.shape in ("length", "two-lengths")
            hint = f"give {least:g} to {most:g} mm" if is_length else f"count from {least}, up to {most:,}"
            for number in value if isinstance(value, tuple) else [value]:
                if not least <= number <= most:
                    raise UsageError(f"{name_of(self.name)} can't be {number:g}{' mm' * is_length}", hint)


def option(kind: OptionKind, group: str, label: str, help: str, **details: Any) -> Any:
    """Return a dataclass's field. The details are the other fields of Option."""
    if kind.shape == "pairs":
        return field(default_factory=dict, metadata={Option: Option(kind, group, label, help, **details)})
    details.setdefault("default", {"switch": False, "texts": ()}.get(kind.shape))
    return field(default=details["default"], metadata={Option: Option(kind, group, label, help, **details)})


def same_as(other: Option) -> Any:
    """Return a dataclass's field for an option that another dataclass describes."""
    return field(default=other.default, metadata={Option: other})


def check_options(chosen: object) -> None:
    kind: type = type(chosen)
    for name, described in options_of(kind).items():
        described.check(getattr(chosen, name))


@cache
def options_of(described: type) -> Mapping[str, Option]:
    own = [each for each in fields(described) if Option in each.metadata]
    return {each.name: replace(each.metadata[Option], name=each.name) for each in own}


def as_typed(value: Any) -> str:
    """Return a value as it would be typed."""
    if isinstance(value, tuple):
        return ",".join(map(as_typed, value))
    return f"{value:g}" if isinstance(value, int | float) else str(value)


OUTPUT = Option(
    OptionKind("text", Path, "DIR"),
    "Output",
    "Folder",
    "Where the files go.",
    name="output",
    default_words="output/NAME",
)
