"""A player's sums: how near each of their Sightings is to proof, and how likely a rival's card is to be a Hoax."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.playtest.engines.bigfoot.pieces import HOAX, SIGHTING, Action, Add, Case, Claim, GameCard, Open
from cardgen.playtest.engines.bigfoot.view import View

# How much of a Sighting's worth is left for each Evidence that is still to be found, and for each still to be played.
TO_FIND = 0.4
TO_PLAY = 0.85
# A stranger is taken to have laid this many Hoaxes, and as many real cards. The fewer, the sooner a mind is changed.
BENEFIT_OF_DOUBT = 1.0


class Plan(NamedTuple):
    """An open Sighting, or one in hand, with the needs that no card under it will meet."""

    sighting: GameCard
    case: Case | None
    held: list[int]  # those whose Evidence is in hand
    missing: list[int]

    def worth(self, found: int = 0) -> float:
        """Return its points, less what is still to do once `found` of the missing needs are seen to."""
        return self.sighting.points * TO_FIND ** max(len(self.missing) - found, 0) * TO_PLAY ** len(self.held)

    def lay(self, card: GameCard, needs: Sequence[int], covers: int) -> Action:
        """Return the action that plays a card for these needs, announced with as many more as the rules ask for."""
        still_open = self.case.open_needs() if self.case else range(len(self.sighting.needs))
        announced = tuple(dict.fromkeys([*needs, *self.missing, *self.held, *still_open]))[:covers]
        return Add(self.case, card, announced) if self.case else Open(self.sighting, card, announced)


def plans_of(view: View) -> list[Plan]:
    plans = [plan_for(case.sighting, view.hand, case, _unmet(view, case)) for case in view.cases[view.seat]]
    return plans + [plan_for(card, view.hand) for card in view.hand if card.kind == SIGHTING]


def plan_for(sighting: GameCard, hand: Sequence[GameCard], case: Case | None = None, unmet: Sequence[int] = ()) -> Plan:
    plan, spare = Plan(sighting, case, [], []), list(hand)
    for need in unmet if case else range(len(sighting.needs)):
        if sighting.needs[need] in spare:
            spare.remove(sighting.needs[need])
            plan.held.append(need)
        else:
            plan.missing.append(need)
    return plan


def _unmet(view: View, case: Case) -> list[int]:
    if not case.claims:
        return case.open_needs()
    faked = [need for claim in case.claims if view.known[claim].kind == HOAX for need in claim.needs]
    return [need for need in case.open_needs() if need not in faked]


def suspicions(view: View, claims: Sequence[Claim]) -> list[float]:
    """Return the chance that each of these rivals' cards is a Hoax, from the unseen cards and its owner's past."""
    seen = view.seen()
    hoaxes = sum([piece.copies - seen.get(piece, 0) for piece in view.rules.hoaxes])
    return [_suspicion(view, claim, seen, hoaxes / max(view.rules.kinds_of_evidence, 1)) for claim in claims]


def chance_of_lasting(view: View) -> float:
    """Return the chance that nobody calls out this seat's next card, going by its earlier ones."""
    hoaxes, genuine, called = view.reputations[view.seat]
    return (hoaxes + genuine - called + 1) / (hoaxes + genuine + 2)


def _suspicion(view: View, claim: Claim, seen: Counter[GameCard], hoaxes_per_kind: float) -> float:
    if claim.cleared or claim in view.known:
        return 0.0
    # Nobody spends a card on a need that their own Hoax covers.
    for other in claim.case.claims:
        if other.turn > claim.turn and other.needs[0] in claim.needs[1:]:
            return 0.0
    evidence, past = claim.said_to_be, view.reputations[claim.case.owner]
    real = evidence.copies - seen.get(evidence, 0)
    fake = hoaxes_per_kind * (past.hoaxes + BENEFIT_OF_DOUBT) / (past.genuine + BENEFIT_OF_DOUBT)
    return fake / (fake + real) if real > 0 else 1.0
