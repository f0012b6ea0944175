"""What every export has: legal and distinct names, a table of cards, and the credits."""

import csv
import io
import re
import unicodedata
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple

from cardgen.core.face import Face
from cardgen.core.problems import Problem
from cardgen.core.words import counted, listed
from cardgen.deck.model import Card, Deck
from cardgen.images.icons import icon_authors
from cardgen.pdf.paint import fingerprint
from cardgen.project.output.writing import safe_name
from cardgen.project.render import Piece, RenderedDeck

File = tuple[str, bytes]
Cell = str | int

TABLE = "quantities.csv"

# A spreadsheet that expects semicolons starts a cell after each one.
_FORMULA = re.compile(r"^(?=[\t\r]|\s*[-=+@＝＋－＠])|(?<=;)(?=[-=+@])")


class ExportJob(NamedTuple):
    """What every target is given."""

    rendered: RenderedDeck
    pieces: Sequence[Piece]  # those to export, in the deck's order
    folder: Path  # where the files will be

    @property
    def deck(self) -> Deck:
        return self.rendered.deck


@dataclass
class Export:
    files: Iterable[File]  # drawn as they are asked for
    pieces: Sequence[Piece]  # those that it holds
    advice: list[str] = field(default_factory=list)  # what to do with the files
    problems: list[Problem] = field(default_factory=list)


def lost_backs(pieces: Sequence[Piece], why: str) -> list[Problem]:
    """Return a warning if any of these pieces, which an export shows from one side only, has a back."""
    if not (cards := [piece.card for piece in pieces if piece.back and piece.back.marks]):
        return []
    others = f" (and of {counted(len(cards) - 1, 'other piece')})" if cards[1:] else ""
    message = f'the back of "{cards[0].title}"{others} is left out: {why}'
    hint = "if players need that side, make it a piece of its own"
    return [Problem(message, cards[0].place_of("back"), hint, "warning", "lost-back")]


class Names:
    """Gives out file names that differ even where case and the encoding of accents don't count."""

    def __init__(self) -> None:
        self._taken: set[str] = set()

    def new(self, text: str) -> str:
        name = wanted = safe_name(text)
        number = 1
        while (key := unicodedata.normalize("NFD", name).upper().casefold()) in self._taken:
            number += 1
            name = f"{wanted}-{number}"
        self._taken.add(key)
        return name


def numbered_ids(pieces: Sequence[Piece]) -> list[str]:
    """Return the ids, each after a number that sorts them in this order."""
    digits = max(len(str(len(pieces))), 3)
    return [f"{number:0{digits}}-{piece.card.id}" for number, piece in enumerate(pieces, 1)]


def named_backs(pairs: Sequence[tuple[Card, Face]]) -> dict[str, tuple[str, Face]]:
    """Name each distinct back, by its fingerprint, after the pile, the type or the card that has it."""
    users: dict[str, list[Card]] = {}
    faces: dict[str, Face] = {}
    in_pile: dict[str, set[str]] = {}
    for card, back in pairs:
        faces[key := fingerprint(back)] = back
        users.setdefault(key, []).append(card)
        in_pile.setdefault(card.pile, set()).add(key)
    names = Names()

    def name(cards: list[Card]) -> str:
        first = cards[0]
        return names.new(first.pile if len(in_pile[first.pile]) == 1 else first.type if cards[1:] else first.id)

    return {key: (name(cards), faces[key]) for key, cards in users.items()}


def table(rows: Sequence[tuple[Card, Mapping[str, Cell]]]) -> File:
    """Return a line for each card: what it is, how many, and then its own cells."""
    writer = csv.writer(text := io.StringIO())
    writer.writerow(["id", "title", "type", "pile", "quantity", *rows[0][1]])
    for card, own in rows:
        cells: list[Cell] = [card.id, card.title, card.type, card.pile, card.copies, *own.values()]
        writer.writerow([_FORMULA.sub("'", cell) if isinstance(cell, str) else cell for cell in cells])
    # Without the mark, Excel takes UTF-8 for the local code page.
    return TABLE, text.getvalue().encode("utf-8-sig", errors="replace")


def credits_for(pieces: Sequence[Piece]) -> Iterator[File]:
    """The icons' licence asks that their authors be named wherever the cards go."""
    faces = dict.fromkeys(face for piece in pieces for face in (piece.front, piece.back) if face)
    if authors := icon_authors(icon for face in faces for icon in face.icons()):
        licence = "CC BY 3.0 (https://creativecommons.org/licenses/by/3.0/)"
        yield (
            "credits.txt",
            f"Icons made by {listed(authors)}, from https://game-icons.net, under {licence}.\n".encode(),
        )
