"""The rules: one game's cards, and everything that may happen to them."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.core.words import counted, listed
from cardgen.playtest.engines.bigfoot.effects import resolve
from cardgen.playtest.engines.bigfoot.pieces import (
    EVIDENCE,
    HOAX,
    LEAD,
    SIGHTING,
    Action,
    Add,
    Call,
    Case,
    Claim,
    Discard,
    Follow,
    GameCard,
    Open,
    Reputation,
    Rules,
)
from cardgen.playtest.engines.bigfoot.view import Player, Seat, View
from cardgen.playtest.game import Game


class Illegal(Exception):
    """A bot chose an action that the rules forbid."""


class GameState:
    def __init__(self, rules: Rules, game: Game, players: Sequence[Player]) -> None:
        self.rules = rules
        self.game = game
        self.deck = game.pile(piece for piece in rules.pieces for _ in range(piece.copies))
        self.seats = [Seat(player, []) for player in players]
        self.face_down: dict[Claim, GameCard] = {}  # in the order of play
        self._quiet_turns = 0
        for seat in range(len(players)):
            self.draw(seat, rules.hand)

    def view(self, seat: int) -> View:
        seats = self.seats
        return View(
            self.rules,
            seat,
            tuple(seats[seat].hand),
            dict(seats[seat].known),
            [other.cases for other in seats],
            [other.points for other in seats],
            [len(other.hand) for other in seats],
            [other.reputation for other in seats],
            tuple(self.deck.discards),
            len(self.deck),
        )

    def rivals(self, seat: int) -> list[int]:
        """Return the other seats, clockwise."""
        return [(seat + step) % len(self.seats) for step in range(1, len(self.seats))]

    def take_turn(self, seat: int) -> None:
        drew = self._draw_for_turn(seat)
        self.game.playable(self._playable(seat))
        action = self.seats[seat].player.act(self.view(seat))
        self.act(seat, action)
        busy = drew or action is not None or bool(self.face_down)
        self._keep_count(seat)
        self._quiet_turns = 0 if busy else self._quiet_turns + 1
        if self._quiet_turns == len(self.seats):
            most = max(other.points for other in self.seats)
            self.game.end("Nothing left to do", [n for n, other in enumerate(self.seats) if other.points == most])

    def draw(self, seat: int, number: int) -> list[GameCard]:
        cards = self.deck.deal(seat, number)
        self.seats[seat].hand += cards
        if cards and self.game.telling:
            self.game.say(seat, "draws {}", listed(cards))
        return cards

    def act(self, seat: int, action: Action) -> None:
        match action:
            case Open(sighting, card, needs):
                self._open(seat, sighting, card, needs)
            case Add(case, card, needs):
                _require(case in self.seats[seat].cases, "cards go beside your own Sightings")
                self._check_claim(seat, case, card, needs)
                self._lay(case, card, needs)
            case Follow(lead):
                _require(lead.kind == LEAD, "only a Lead is played for its effect")
                self._play(seat, lead)
                self.game.say(seat, "plays {}", lead)
                resolve(self, lead.effect, seat)
                self.deck.discard(lead)
            case Call(claim):
                _require(claim in self.face_down and claim.case.owner != seat, "call out a rival's face-down card")
                self.call_out(seat, claim)
            case Discard(card):
                self.discard(seat, card)
            case None:
                self.game.say(seat, "passes")

    def discard(self, seat: int, card: GameCard) -> None:
        self._from_hand(seat, card)
        self.deck.discard(card)
        self.game.say(seat, "discards {}", card)

    def call_out(self, caller: int, claim: Claim) -> None:
        owner, card = claim.case.owner, self.face_down[claim]
        sighting = claim.case.sighting
        self.game.say(caller, "calls out the {} beside Player {}'s {}", claim.said_to_be, owner + 1, sighting)
        if card.kind == HOAX:
            self.game.count("Hoaxes Discredited")
            self.game.say(owner, "is Discredited: it was {}", card)
            self.deck.discard(self._lift(claim, called=True))
            resolve(self, card.discredited, owner, caller)
            self._prove(claim.case)
        else:
            self.game.count("Wrong calls")
            claim.cleared = True
            self.seats[caller].known[claim] = card
            if self.seats[owner].player.shows(self.view(owner), claim):
                self.turn_up(claim)
            else:
                self.game.say(owner, "shows the caller that it is no Hoax, and leaves it face down")

    def turn_up(self, claim: Claim) -> None:
        case, card = claim.case, self._lift(claim, called=claim.cleared)
        if card.kind == HOAX:
            self.game.count("Hoaxes Credited")
            self.game.say(case.owner, "turns up {}, and is Credited", card)
            case.locked.append(card)
            case.met.update(claim.needs)
            resolve(self, card.credited, case.owner)
        elif card is claim.said_to_be:
            self.game.say(case.owner, "turns up {}", card)
            case.locked.append(card)
            case.met.add(claim.needs[0])
        else:
            self.game.say(case.owner, "turns up {}, which doesn't fit and is discarded", card)
            self.deck.discard(card)
        self._prove(case)

    def _draw_for_turn(self, seat: int) -> bool:
        if self.seats[seat].draws_to_skip:
            self.seats[seat].draws_to_skip -= 1
            self.game.say(seat, "skips the draw")
            return False
        return bool(self.draw(seat, self.rules.draw))

    def _open(self, seat: int, sighting: GameCard, card: GameCard, needs: tuple[int, ...]) -> None:
        _require(sighting.kind == SIGHTING, "only a Sighting is opened")
        case = Case(seat, sighting)
        self._check_claim(seat, case, card, needs)
        _require(card.kind == HOAX or card is sighting.needs[needs[0]], "open with a fitting Evidence or a Hoax")
        self._play(seat, sighting)
        self.seats[seat].cases.append(case)
        self.game.say(seat, "opens {}", sighting)
        self._lay(case, card, needs)

    def _check_claim(self, seat: int, case: Case, card: GameCard, needs: tuple[int, ...]) -> None:
        _require(card.kind in (EVIDENCE, HOAX), "only Evidence and Hoaxes go beside a Sighting")
        _require(card in self.seats[seat].hand, "play cards from your hand")
        still_open = case.open_needs()
        due = min(self.rules.hoax_covers, len(still_open))
        named = len(set(needs).intersection(still_open))
        _require(0 < due == named == len(needs), "announce as many open needs as a Hoax would cover")

    def _lay(self, case: Case, card: GameCard, needs: tuple[int, ...]) -> None:
        self._play(case.owner, card)
        claim = Claim(case, needs, self.game.turn)
        case.claims.append(claim)
        self.face_down[claim] = self.seats[case.owner].known[claim] = card
        if self.game.telling:
            first, *others = [case.sighting.needs[need] for need in needs]
            also = f", and {listed(others)} if it is a Hoax" if others else ""
            self.game.say(case.owner, "lays {} face down beside {}: “{}{}”", card, case.sighting, first, also)

    def _lift(self, claim: Claim, *, called: bool) -> GameCard:
        """Show a face-down card to everybody."""
        claim.case.claims.remove(claim)
        for seat in self.seats:
            seat.known.pop(claim, None)
        card, owner = self.face_down.pop(claim), self.seats[claim.case.owner]
        hoaxes, genuine, calls = owner.reputation
        owner.reputation = Reputation(hoaxes + (card.kind == HOAX), genuine + (card.kind != HOAX), calls + called)
        return card

    def _keep_count(self, seat: int) -> None:
        for claim in [claim for claim in self.face_down if claim.case.owner == seat]:
            claim.waited += claim.turn != self.game.turn
            # An earlier card's bonus may have turned this one up already, or won the game.
            if claim.waited >= self.rules.wait and claim in self.face_down and not self.game.ending:
                self.turn_up(claim)

    def _prove(self, case: Case) -> None:
        owner = self.seats[case.owner]
        if case.claims or len(case.met) < len(case.sighting.needs) or case not in owner.cases:
            return
        owner.cases.remove(case)
        owner.proven.append(case.sighting)
        owner.points += case.sighting.points
        self.deck.discard(*case.locked)
        self.game.count("Sightings proven")
        self.game.say(case.owner, "proves {}, and has {}", case.sighting, counted(owner.points, "point"))
        if owner.points >= self.rules.goal:
            self.game.end("Reached the goal", [case.owner])

    def _play(self, seat: int, card: GameCard) -> None:
        self._from_hand(seat, card)
        self.game.played(seat, card)

    def _from_hand(self, seat: int, card: GameCard) -> None:
        _require(card in self.seats[seat].hand, "play cards from your hand")
        self.seats[seat].hand.remove(card)

    def _playable(self, seat: int) -> list[GameCard]:
        """Return the cards in hand that could be played to some purpose, so not Evidence that fits nothing."""
        hand = self.seats[seat].hand
        wanted = {case.sighting.needs[need] for case in self.seats[seat].cases for need in case.open_needs()}
        wanted.update([need for card in hand for need in card.needs])
        hoaxes = [card for card in hand if card.kind == HOAX and wanted]
        fitting = wanted.intersection(hand)
        sightings = [card for card in hand if card.needs and (hoaxes or not fitting.isdisjoint(card.needs))]
        return [*hoaxes, *fitting, *sightings, *[card for card in hand if card.kind == LEAD]]


def _require(holds: bool, rule: str) -> None:
    if not holds:
        raise Illegal(rule)
