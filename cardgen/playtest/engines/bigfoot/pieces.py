"""The cards, what lies on the table, and the actions of a turn. Nothing here holds a secret."""

from __future__ import annotations

from dataclasses import dataclass, field
from typing import Any, NamedTuple

SIGHTING, EVIDENCE, HOAX, LEAD = KINDS = ("sighting", "evidence", "hoax", "lead")

Effects = dict[str, Any]


@dataclass(eq=False, slots=True)
class GameCard:
    """A printed card. Its copies are all this one object."""

    id: str
    title: str
    kind: str
    copies: int
    points: int = 0
    needs: tuple[GameCard, ...] = ()
    effect: Effects = field(default_factory=dict)
    credited: Effects = field(default_factory=dict)
    discredited: Effects = field(default_factory=dict)

    def __str__(self) -> str:
        return self.title


class Rules(NamedTuple):
    """The deck's `values`, and the list of its cards, which every player knows."""

    hand: int
    draw: int
    goal: int
    wait: int
    hoax_covers: int
    pieces: tuple[GameCard, ...]
    hoaxes: tuple[GameCard, ...]
    kinds_of_evidence: int


class Reputation(NamedTuple):
    """What became of the face-down cards that a player has laid so far."""

    hoaxes: int = 0
    genuine: int = 0
    called: int = 0


@dataclass(eq=False, slots=True)
class Case:
    """An open Sighting. A need is known by its position in the Sighting's list."""

    owner: int
    sighting: GameCard
    met: set[int] = field(default_factory=set)
    locked: list[GameCard] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)

    def open_needs(self) -> list[int]:
        """Return the needs that no card meets, or is said to meet. One that only a Hoax would cover is still open."""
        taken = self.met.union([claim.needs[0] for claim in self.claims]) if self.claims else self.met
        return [need for need in range(len(self.sighting.needs)) if need not in taken]


@dataclass(eq=False, slots=True)
class Claim:
    """A face-down card, as it was announced: the need that it meets, then those that it covers if it is a Hoax."""

    case: Case
    needs: tuple[int, ...]
    turn: int  # when it was played
    waited: int = 0
    cleared: bool = False  # it was called out, wrongly, and its owner left it face down

    @property
    def said_to_be(self) -> GameCard:
        return self.case.sighting.needs[self.needs[0]]


class Open(NamedTuple):
    sighting: GameCard
    card: GameCard
    needs: tuple[int, ...]


class Add(NamedTuple):
    case: Case
    card: GameCard
    needs: tuple[int, ...]


class Follow(NamedTuple):
    lead: GameCard


class Call(NamedTuple):
    claim: Claim


class Discard(NamedTuple):
    card: GameCard


# None is a pass.
Action = Open | Add | Follow | Call | Discard | None
