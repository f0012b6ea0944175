"""What the flags and a deck's keys say about reading one list."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any

from cardgen.core.problems import WARNINGS, Mistake, Place, Problem, Source, UsageError
from cardgen.deck.model import Named
from cardgen.deck.options import PAGE_OPTIONS

COMMAND_LINE = Place(Source(Path("the command line")))  # where a flag's value was typed


class Matches:
    """Names such as a column's may be given for several lists at once, and are wrong only if none has them."""

    def __init__(self) -> None:
        self._found: dict[Named, Mistake | None] = {}

    def hit(self, name: Named) -> None:
        self._found[name] = None

    def miss(self, name: Named, mistake: Mistake) -> None:
        self._found.setdefault(name, mistake)

    def report(self, problems: list[Problem]) -> None:
        for name, mistake in self._found.items():
            if mistake:
                refuse(name, mistake, problems)


def refuse(name: Named, mistake: Mistake, problems: list[Problem]) -> None:
    """A wrong flag is a mistake in the command, and a wrong key is one in the deck."""
    if name.place is COMMAND_LINE:
        raise UsageError(mistake.message, mistake.hint)
    problem = mistake.at(name.place)
    problems.append(problem._replace(severity="warning") if problem.code in WARNINGS else problem)


@dataclass
class ListChoices:
    """The fields are named as the keys are. None stands for a choice that nobody has made."""

    matches: Matches
    declared: Mapping[str, str]  # the deck's fields, and their types
    columns: Mapping[str, Named] = field(default_factory=dict)
    sheet: Sequence[Named] = ()
    header: Sequence[int] | None = None  # empty for a list with no header
    header_row: Sequence[Named] = ()
    side_table: Sequence[str] = ()
    drop_row: Sequence[Named] = ()
    keep_row: Sequence[Named] = ()
    separator: str | None = None
    type: Named | None = None
    depth: int = 0
    comments: str | None = None
    drop: Sequence[Named] = ()
    skip: Sequence[str] = ()
    quotes: str | None = None
    encoding: str = ""
    # Whose columns, such as `text_en`, take roles: empty for the first. None in a deck, whose templates may name them.
    language: str | None = None
    entry: Place | None = None  # where a deck file names the list

    @classmethod
    def of(cls, keys: Mapping[str, Any], flags: Mapping[str, Any], **others: Any) -> "ListChoices":
        """A flag wins over its key, but columns are added to those that the deck names."""
        merged = {**keys, **flags, "columns": {**keys.get("columns", {}), **flags.get("columns", {})}}
        added_to = ("drop", "skip", "drop_row", "keep_row", "side_table")
        merged |= {key: [*keys.get(key, ()), *flags.get(key, ())] for key in added_to}
        if "header" in flags and "header_row" not in flags:
            merged.pop("header_row", None)
        own = merged.keys() - {"file", "url", *PAGE_OPTIONS}
        return cls(**{key: merged[key] for key in own}, **others)
