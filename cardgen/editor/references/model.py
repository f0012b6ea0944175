"""A reference: a name, and the stretch of a typed text that holds it."""

from pathlib import Path
from typing import Literal, NamedTuple

from cardgen.core.problems import Place
from cardgen.sources.spans import KeyPath

Kind = Literal["card", "type", "pile", "field", "value"]


class Mention(NamedTuple):
    kind: Kind
    name: str  # as the deck has it: a card's id, or the name of a type, pile, field or value
    start: int
    end: int
    # An `attribute` follows a dot in Jinja. A `word` is a value without quotes. A `selector` doesn't say its kind.
    form: Literal["plain", "attribute", "word", "selector"] = "plain"

    def shifted(self, by: int) -> "Mention":
        return self._replace(start=self.start + by, end=self.end + by)


class Site(NamedTuple):
    """A text in a file: a key or a value in YAML, a table's cell, or a whole rule sheet."""

    file: Path
    text: str
    where: str  # for the user
    path: KeyPath | None = None
    is_key: bool = False
    cell: Place | None = None


class Reference(NamedTuple):
    mention: Mention
    site: Site
    is_removable: bool = False  # it only says something about what it names, and so goes when that does
