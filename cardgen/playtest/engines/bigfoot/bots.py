"""The players. Each decides from a View alone."""

from __future__ import annotations

from collections.abc import Iterator, Sequence
from operator import itemgetter
from random import Random

from cardgen.playtest.engines.bigfoot.pieces import (
    EVIDENCE,
    HOAX,
    LEAD,
    SIGHTING,
    Action,
    Add,
    Call,
    Claim,
    Discard,
    Effects,
    Follow,
    GameCard,
    Open,
)
from cardgen.playtest.engines.bigfoot.plans import Plan, chance_of_lasting, plan_for, plans_of, suspicions
from cardgen.playtest.engines.bigfoot.view import View

# An action, and roughly how many points it is worth.
Option = tuple[float, Action]
_worth = itemgetter(0)


class RandomBot:
    """Takes any legal action: each card that it could play or call is as likely as a discard, or a pass."""

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def act(self, view: View) -> Action:
        actions: list[Action] = [None, *[Call(claim) for claim in view.rival_claims()]]
        actions += [Discard(self.give_up(view))] if view.hand else []
        for card in view.hand:
            if card.kind == LEAD:
                actions.append(Follow(card))
            elif card.kind != SIGHTING and (ways := list(self._ways_to_lay(view, card))):
                actions.append(self.chance.choice(ways))
        return self.chance.choice(actions)

    def _ways_to_lay(self, view: View, card: GameCard) -> Iterator[Action]:
        covers = view.rules.hoax_covers
        for case in view.cases[view.seat]:
            if needs := case.open_needs():
                yield Add(case, card, self._announce(needs, case.sighting, card)[:covers])
        for sighting in view.hand:
            if sighting.needs and (card.kind == HOAX or card in sighting.needs):
                yield Open(sighting, card, self._announce(range(len(sighting.needs)), sighting, card)[:covers])

    def _announce(self, needs: Sequence[int], sighting: GameCard, card: GameCard) -> tuple[int, ...]:
        """Put the needs in any order, but one that the card fits first."""
        return tuple(sorted(self.chance.sample(needs, len(needs)), key=lambda need: sighting.needs[need] is not card))

    def take(self, view: View, cards: Sequence[GameCard]) -> GameCard:
        return self.chance.choice(cards)

    def give_up(self, view: View) -> GameCard:
        return self.chance.choice(view.hand)

    def rob(self, view: View, seats: Sequence[int]) -> int:
        return self.chance.choice(seats)

    def peek(self, view: View, claims: Sequence[Claim]) -> Claim:
        return self.chance.choice(claims)

    rush = peek

    def shows(self, view: View, claim: Claim) -> bool:
        return self.chance.random() < 0.5


class Sensible:
    """Works on its most promising Sighting, fakes what it can't find, and calls out what is suspect and dangerous."""

    # With two players, no other nerve, Hoax worth or zeal that was tried does clearly better against these.
    card_worth = 0.8  # of one more card in hand
    hoax_nerve = 1.0  # the share of a Hoax's likely gain that it counts on
    hoax_worth = 0.2  # of a Hoax that is kept for later
    call_zeal = 2.5
    patience = 0.1  # it keeps its cards rather than make a play worth less than this

    def __init__(self, chance: Random) -> None:
        self.chance = chance

    def act(self, view: View) -> Action:
        plans, calls = plans_of(view), self._calls(view)
        options = [
            *self._evidence(view, plans),
            *self._hoax(view, plans, calls),
            *[(self._worth_of(view, card.effect, calls), Follow(card)) for card in view.hand if card.kind == LEAD],
            *calls,
            (self.patience, self._idle(view)),
        ]
        return max(options, key=_worth)[1]

    def _evidence(self, view: View, plans: Sequence[Plan]) -> Iterator[Option]:
        if ready := [(plan.worth() * _urgency(view, plan), plan) for plan in plans if plan.held]:
            worth, plan = max(ready, key=_worth)
            yield worth, plan.lay(plan.sighting.needs[plan.held[0]], plan.held[:1], view.rules.hoax_covers)

    def _hoax(self, view: View, plans: Sequence[Plan], calls: Sequence[Option]) -> Iterator[Option]:
        hoaxes, covers = [card for card in view.hand if card.kind == HOAX], view.rules.hoax_covers
        if not hoaxes or not (wanting := [(p.worth(covers) * _urgency(view, p), p) for p in plans if p.missing]):
            return
        gain, plan = max(wanting, key=_worth)
        lasts = chance_of_lasting(view)

        def outcome(hoax: GameCard) -> float:
            credited = (gain + self._worth_of(view, hoax.credited, calls)) * self.hoax_nerve
            return lasts * credited + (1 - lasts) * self._worth_of(view, hoax.discredited, calls)

        worth, hoax = max([(outcome(hoax), hoax) for hoax in hoaxes], key=_worth)
        if worth > self.hoax_worth:
            # It passes the Hoax off as the Evidence of which the fewest copies have been seen.
            seen = view.seen()
            needs = sorted(plan.missing, key=lambda need: seen[plan.sighting.needs[need]])
            yield worth - self.hoax_worth, plan.lay(hoax, needs, covers)

    def _worth_of(self, view: View, effects: Effects, calls: Sequence[Option]) -> float:
        return sum([self._effect_worth(view, key, value, calls) for key, value in effects.items()])

    def _effect_worth(self, view: View, key: str, value: int, calls: Sequence[Option]) -> float:
        match key:
            case "search":
                return 2 * self.card_worth * bool(view.deck_size or view.discards)
            case "draw":
                return min(value, view.deck_size + len(view.discards)) * self.card_worth
            case "steal" | "rivals_discard":
                return value * self.card_worth
            case "salvage":
                return 2 * self.card_worth * min(value, len([card for card in view.discards if card.kind != LEAD]))
            case "inspect":
                return sum(sorted(map(_worth, calls), reverse=True)[:value])
            case "rush":
                hoaxes = [claim for claim in view.own_claims() if view.known[claim].kind == HOAX]
                return sum(claim.case.sighting.points for claim in hoaxes[:value])
        return -value * self.card_worth

    def _calls(self, view: View) -> list[Option]:
        claims = view.rival_claims()
        dangers = _dangers(view, claims) if claims else []
        return [(danger * self.call_zeal, Call(claim)) for claim, danger in zip(claims, dangers, strict=True)]

    def _idle(self, view: View) -> Action:
        """With nothing to draw, a discard keeps the cards moving, which only suits a player who is behind."""
        stuck = not (view.deck_size or view.discards) and view.points[view.seat] < max(view.points)
        return Discard(self.give_up(view)) if stuck and view.hand else None

    def take(self, view: View, cards: Sequence[GameCard]) -> GameCard:
        plans = plans_of(view)
        return max(cards, key=lambda card: self._gain(view, plans, card))

    def give_up(self, view: View) -> GameCard:
        plans = plans_of(view)
        return min(view.hand, key=lambda card: self._loss(view, plans, card))

    def _gain(self, view: View, plans: Sequence[Plan], card: GameCard) -> float:
        if card.kind == EVIDENCE:
            return max([p.worth(1) for p in plans for need in p.missing if p.sighting.needs[need] is card], default=0)
        return self._worth_alone(view, plans, card)

    def _loss(self, view: View, plans: Sequence[Plan], card: GameCard) -> float:
        if card.kind == EVIDENCE:
            return max([p.worth() for p in plans for need in p.held if p.sighting.needs[need] is card], default=0.5)
        return self._worth_alone(view, plans, card)

    def _worth_alone(self, view: View, plans: Sequence[Plan], card: GameCard) -> float:
        if card.kind == SIGHTING:
            return plan_for(card, view.hand).worth()
        if card.kind == HOAX:
            gain = max([p.worth(view.rules.hoax_covers) for p in plans if p.missing], default=1)
            return gain * self.hoax_nerve * chance_of_lasting(view)
        return 2 * self.card_worth

    def rob(self, view: View, seats: Sequence[int]) -> int:
        return max(seats, key=lambda seat: (view.points[seat], view.hand_sizes[seat]))

    def peek(self, view: View, claims: Sequence[Claim]) -> Claim:
        return max(zip(_dangers(view, claims), claims, strict=True), key=_worth)[1]

    def rush(self, view: View, claims: Sequence[Claim]) -> Claim:
        return max(claims, key=lambda claim: (view.known[claim].kind == HOAX, claim.case.sighting.points, claim.turn))

    def shows(self, view: View, claim: Claim) -> bool:
        return True


class NeverHoax(Sensible):
    """Sensible, but honest."""

    hoax_nerve = 0.0


class AlwaysCall(Sensible):
    """Sensible, but calls out whenever a rival has a face-down card that might be a Hoax."""

    def act(self, view: View) -> Action:
        claims = [claim for claim in view.rival_claims() if not claim.cleared and claim not in view.known]
        return Call(self.peek(view, claims)) if claims else super().act(view)


def _urgency(view: View, plan: Plan) -> float:
    return 2.0 if view.points[view.seat] + plan.sighting.points >= view.rules.goal else 1.0


def _dangers(view: View, claims: Sequence[Claim]) -> list[float]:
    """Return what it is worth to call out each of these cards."""
    return [chance * _stake(view, claim) for claim, chance in zip(claims, suspicions(view, claims), strict=True)]


def _stake(view: View, claim: Claim) -> float:
    """Return what a Hoax here would cost this seat. A setback to one rival is shared with the others."""
    case = claim.case
    left = [need for need in case.open_needs() if need not in claim.needs]
    if not left and view.points[case.owner] + case.sighting.points >= view.rules.goal:
        return view.rules.goal
    return case.sighting.points * 0.6 ** len(left) / (len(view.cases) - 1)
