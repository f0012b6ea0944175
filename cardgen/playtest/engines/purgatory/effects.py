"""What the printed effects do. Each takes the table, whose card it is, the other player, and its number."""

from __future__ import annotations

from collections.abc import Callable

from cardgen.playtest.engines.purgatory.kit import LASTING_BUFFS, LASTING_DEBUFFS, GameCard
from cardgen.playtest.engines.purgatory.state import GameState, Lasting, Player

# In an edited deck, cards that draw cards could otherwise feed each other for ever.
MOST_DRAWS_IN_A_TURN = 100
_LASTING = frozenset(LASTING_BUFFS + LASTING_DEBUFFS)


def draw(table: GameState, player: Player, pile: str, number: int) -> None:
    """Draw cards one at a time. A Debuff acts before the next is drawn."""
    for _ in range(number):
        if not table.acts(player) or table.draws >= MOST_DRAWS_IN_A_TURN:
            return
        card = table.piles[pile].draw(player.seat)
        if card is None:
            return
        table.draws += 1
        table.game.say(player.seat, "draws {} from {}", card, pile.title())
        if card.kind == "debuff":
            table.game.played(player.seat, card)
            resolve(table, card, player, player)
            use_gift(table, player, "debuff")
        else:
            table.give(player, [card])


def resolve(table: GameState, card: GameCard, owner: Player, other: Player) -> None:
    """Do what a card says, then leave it in front of the other player if it lasts, or else discard it."""
    _apply(table, card.effect, owner, other)
    lasting = {key: number for key, number in card.effect.items() if key in _LASTING}
    if lasting and other.lives:
        other.lasting.append(Lasting(card, lasting))
    else:
        table.discard(card)


def use_gift(table: GameState, player: Player, moment: str) -> None:
    """Do a character's effect, if this is its moment."""
    if moment in player.character.when and table.acts(player):
        table.game.say(player.seat, "uses the gift of {}", player.character.title)
        _apply(table, player.character.effect, player, player)


def _apply(table: GameState, effect: dict[str, int], owner: Player, other: Player) -> None:
    for key, number in effect.items():
        if key in _ON_YOURSELF and table.acts(owner):
            _ON_YOURSELF[key](table, owner, number)
        elif key in _ON_ANOTHER and table.acts(owner) and other.lives:
            _ON_ANOTHER[key](table, owner, other, number)


def _pass(table: GameState, card: GameCard, giver: Player, taker: Player) -> None:
    table.game.say(taker.seat, "gets {} from Player {}", card, giver.seat + 1)
    giver.hand.remove(card)
    table.give(taker, [card])


def _steal(table: GameState, thief: Player, victim: Player, number: int) -> None:
    """The thief sees the backs, and so chooses the deck that each card is from, but not the card."""
    for _ in range(min(number, len(victim.hand))):
        backs = sorted({card.pile for card in victim.hand})
        back = thief.bot.choose_back(table.view(thief), backs) if len(backs) > 1 else backs[0]
        _pass(table, table.game.chance.choice([card for card in victim.hand if card.pile == back]), victim, thief)


def _take_discards(table: GameState, player: Player, pile: str, kind: str, number: int) -> None:
    discards = table.piles[pile].discards
    for _ in range(number):
        if offered := tuple(card for card in discards if card.kind == kind):
            card = player.bot.take(table.view(player), offered)
            table.game.say(player.seat, "takes {} from the discards", card)
            discards.remove(card)
            table.give(player, [card])


def _collect(table: GameState, _owner: Player, taker: Player, number: int) -> None:
    for giver in table.living(taker.seat)[1:]:
        _give(table, giver, taker, number)


def _pick(table: GameState, thief: Player, victim: Player, number: int) -> None:
    for _ in range(min(number, len(victim.hand))):
        _pass(table, thief.bot.take(table.view(thief), tuple(victim.hand)), victim, thief)


def _swap(table: GameState, one: Player, other: Player, _: int) -> None:
    table.game.say(one.seat, "swaps hands with Player {}", other.seat + 1)
    one.hand, other.hand = other.hand, one.hand


def _cleanse(table: GameState, _owner: Player, player: Player, _: int) -> None:
    for entry in [entry for entry in player.lasting if entry.card.kind == "debuff"]:
        table.lift(player, entry)


def _discard(table: GameState, player: Player, number: int) -> None:
    for _ in range(number):
        if spare := tuple(card for card in player.hand if card.kind != "grail"):
            card = player.bot.give_up(table.view(player), spare)
            table.game.say(player.seat, "discards {}", card)
            player.hand.remove(card)
            table.discard(card)


def _donate(table: GameState, player: Player, number: int) -> None:
    _give(table, player, table.living(player.seat)[1], number)


def _give(table: GameState, giver: Player, taker: Player, number: int) -> None:
    for _ in range(min(number, len(giver.hand))):
        _pass(table, giver.bot.give_up(table.view(giver), tuple(giver.hand)), giver, taker)


_ON_ANOTHER: dict[str, Callable[[GameState, Player, Player, int], None]] = {
    "heal": lambda table, _, other, number: table.heal(other, number),
    "bless": lambda table, _, other, number: draw(table, other, "heaven", number),
    "tempt": lambda table, _, other, number: draw(table, other, "hell", number),
    "steal": _steal,
    "pick": _pick,
    "confiscate": lambda table, _, other, number: _discard(table, other, number),
    "swap": _swap,
    "cleanse": _cleanse,
    "recall": lambda table, _, other, number: _take_discards(table, other, "heaven", "defence", number),
    "rekindle": lambda table, _, other, number: _take_discards(table, other, "hell", "attack", number),
    "collect": _collect,
}
_ON_YOURSELF: dict[str, Callable[[GameState, Player, int], None]] = {
    "recover": GameState.heal,
    "draw_heaven": lambda table, player, number: draw(table, player, "heaven", number),
    "draw_hell": lambda table, player, number: draw(table, player, "hell", number),
    "suffer": lambda table, player, number: table.hurt([player], number),
    "discard": _discard,
    "donate": _donate,
    "plague": lambda table, _, number: table.hurt(table.living(), number),
}
