"""What Leads, bonuses and penalties do. An effect that can't be done in full is done as far as it can be."""

from __future__ import annotations

from collections.abc import Callable
from typing import Protocol

from cardgen.playtest.engines.bigfoot.pieces import HOAX, LEAD, Claim, Effects, GameCard
from cardgen.playtest.engines.bigfoot.view import Seat, View
from cardgen.playtest.game import Game, Pile


class Play(Protocol):
    """What an effect may see of a game in progress, and do to it."""

    game: Game
    deck: Pile[GameCard]
    seats: list[Seat]
    face_down: dict[Claim, GameCard]

    def view(self, seat: int) -> View: ...
    def rivals(self, seat: int) -> list[int]: ...
    def draw(self, seat: int, number: int) -> list[GameCard]: ...
    def discard(self, seat: int, card: GameCard) -> None: ...
    def call_out(self, caller: int, claim: Claim) -> None: ...
    def turn_up(self, claim: Claim) -> None: ...


def resolve(table: Play, effects: Effects, seat: int, caller: int | None = None) -> None:
    """Play each effect in its printed order, for the seat that owns the card."""
    for key, value in effects.items():
        if table.game.ending:
            return
        if key == SEARCH:
            _search(table, seat, value)
        elif key == STEAL:
            _steal(table, seat, value)
        elif key in _WITH_CALLER and caller is not None:
            for _ in range(value):
                _WITH_CALLER[key](table, seat, caller)
        else:
            for _ in range(value):
                _ONE_BY_ONE[key](table, seat)


def _search(table: Play, seat: int, kind: str) -> None:
    if not table.deck.cards and table.deck.discards:
        table.deck.reshuffle()
    _choose_from(table, seat, table.deck.cards, [card for card in table.deck.cards if card.kind == kind], "deck")
    table.deck.shuffle()


def _salvage(table: Play, seat: int) -> None:
    discards = table.deck.discards
    _choose_from(table, seat, discards, [card for card in discards if card.kind != LEAD], "discards")


def _choose_from(table: Play, seat: int, pile: list[GameCard], offered: list[GameCard], where: str) -> None:
    if offered:
        card = table.seats[seat].player.take(table.view(seat), list(dict.fromkeys(offered)))
        pile.remove(card)
        table.seats[seat].hand.append(card)
        table.game.say(seat, "takes {} from the {}", card, where)


def _steal(table: Play, seat: int, number: int) -> None:
    if holders := [rival for rival in table.rivals(seat) if table.seats[rival].hand]:
        victim = table.seats[seat].player.rob(table.view(seat), holders)
        for _ in range(number):
            _lose_at_random(table, victim, seat)


def _lose_at_random(table: Play, seat: int, taker: int) -> None:
    if hand := table.seats[seat].hand:
        _hand_over(table, seat, taker, table.game.chance.choice(hand))


def _give(table: Play, seat: int, taker: int) -> None:
    if table.seats[seat].hand:
        _hand_over(table, seat, taker, table.seats[seat].player.give_up(table.view(seat)))


def _hand_over(table: Play, seat: int, taker: int, card: GameCard) -> None:
    table.seats[seat].hand.remove(card)
    table.seats[taker].hand.append(card)
    table.game.say(taker, "gets {} from Player {}", card, seat + 1)


def _inspect(table: Play, seat: int) -> None:
    view = table.view(seat)
    if unseen := [claim for claim in view.rival_claims() if claim not in view.known]:
        claim = table.seats[seat].player.peek(view, unseen)
        card = table.seats[seat].known[claim] = table.face_down[claim]
        table.game.say(seat, "peeks at Player {}'s {}", claim.case.owner + 1, card)
        if card.kind == HOAX:
            table.call_out(seat, claim)


def _rush(table: Play, seat: int) -> None:
    view = table.view(seat)
    if claims := view.own_claims():
        table.turn_up(table.seats[seat].player.rush(view, claims))


def _draw(table: Play, seat: int) -> None:
    table.draw(seat, 1)


def _discard(table: Play, seat: int) -> None:
    if table.seats[seat].hand:
        table.discard(seat, table.seats[seat].player.give_up(table.view(seat)))


def _skip_draw(table: Play, seat: int) -> None:
    table.seats[seat].draws_to_skip += 1


def _each_rival(step: Callable[[Play, int], None]) -> Callable[[Play, int], None]:
    def for_rivals(table: Play, seat: int) -> None:
        for rival in table.rivals(seat):
            step(table, rival)

    return for_rivals


SEARCH, STEAL = "search", "steal"
_ONE_BY_ONE: dict[str, Callable[[Play, int], None]] = {
    "draw": _draw,
    "salvage": _salvage,
    "inspect": _inspect,
    "rush": _rush,
    "discard": _discard,
    "skip_draw": _skip_draw,
    "rivals_draw": _each_rival(_draw),
    "rivals_discard": _each_rival(_discard),
}
_WITH_CALLER: dict[str, Callable[[Play, int, int], None]] = {
    "caller_draws": lambda table, _seat, caller: _draw(table, caller),
    "caller_steals": _lose_at_random,
    "give": _give,
}

# Only a penalty has a caller.
EFFECTS = (SEARCH, STEAL, *_ONE_BY_ONE)
PENALTIES = (*EFFECTS, *_WITH_CALLER)
