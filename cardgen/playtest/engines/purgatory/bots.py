"""The players. They decide from a View, and choose only among what they are offered."""

from __future__ import annotations

from collections.abc import Sequence
from random import Random

from cardgen.playtest.engines.purgatory.kit import LASTING_BUFFS, GameCard
from cardgen.playtest.engines.purgatory.view import LIE, TRUTH, Clash, Move, Seen, View


class Bot:
    """Makes every choice at random, passing included. It never commits the foul of persuading."""

    def __init__(self, dice: Random) -> None:
        self.dice = dice

    def read(self, view: View, kind: str) -> str:
        return self.dice.choice((TRUTH, LIE))

    def vote(self, suspicious: bool) -> str:
        return self.dice.choice((TRUTH, LIE))

    def go_again(self, view: View) -> bool:
        return self.dice.random() < 0.5

    def play(self, view: View, moves: Sequence[Move]) -> Move | None:
        return self.dice.choice([*moves, None])

    def answer(self, view: View, clash: Clash, cards: Sequence[GameCard]) -> GameCard | None:
        return self.dice.choice([*cards, None])

    def give_up(self, view: View, cards: Sequence[GameCard]) -> GameCard:
        return self.dice.choice(cards)

    def take(self, view: View, cards: Sequence[GameCard]) -> GameCard:
        return self.dice.choice(cards)

    def choose_back(self, view: View, backs: Sequence[str]) -> str:
        return self.dice.choice(backs)


class SensibleBot(Bot):
    """Keeps a defence in hand, helps only itself, and attacks whoever it can finish off, or else is ahead."""

    def read(self, view: View, kind: str) -> str:
        if view.me.has("alibi"):
            return LIE
        if view.me.has("oath") or view.me.has("witness"):
            return TRUTH
        # Never quite predictable, or people would learn to read it.
        return LIE if self.dice.random() < (0.35 if _needs_heaven(view) else 0.8) else TRUTH

    def vote(self, suspicious: bool) -> str:
        return LIE if suspicious else TRUTH

    def go_again(self, view: View) -> bool:
        return True

    def play(self, view: View, moves: Sequence[Move]) -> Move | None:
        gains = [_gain(view, move.card, view.players[move.target]) for move in moves]
        best = max(gains)
        if best <= 0:
            return None
        return self.dice.choice([move for move, gain in zip(moves, gains, strict=True) if gain == best])

    def answer(self, view: View, clash: Clash, cards: Sequence[GameCard]) -> GameCard | None:
        ahead = clash.attack - clash.defence
        if view.seat == clash.target:
            enough = [card for card in cards if clash.worth(view.seat, card) >= ahead]
            return None if ahead <= 0 else min(enough, key=_lvl) if enough else max(cards, key=_lvl)
        # Add Lvls only to finish the target off, or while they would still be ahead.
        left = view.players[clash.target].lives - max(ahead, 0)
        others = [rival.lives for rival in view.rivals if rival.seat != clash.target]
        attacks = [card for card in cards if card.kind == "attack" and card.lvl + ahead > 0]
        fatal = sum(map(_lvl, attacks)) + min(ahead, 0) >= left
        return min(attacks, key=_lvl) if attacks and left > 0 and (fatal or left >= max(others, default=1)) else None

    def give_up(self, view: View, cards: Sequence[GameCard]) -> GameCard:
        return min(cards, key=_worth)

    def take(self, view: View, cards: Sequence[GameCard]) -> GameCard:
        return max(cards, key=_worth)

    def choose_back(self, view: View, backs: Sequence[str]) -> str:
        return "heaven" if _needs_heaven(view) else "hell"


def _needs_heaven(view: View) -> bool:
    held = [card.kind for card in view.hand]
    return "defence" not in held or held.count("grail") > 1


def _lvl(card: GameCard) -> int:
    return card.lvl


def _worth(card: GameCard) -> float:
    return 5 if card.kind == "grail" else card.lvl or 1.5


def _gain(view: View, card: GameCard, target: Seen) -> float:
    """Guess what a play is worth, counting a card as 1. Zero or less means that it is better kept."""
    if card.kind == "attack":
        return _gain_by_attack(view, card, target)
    if target.seat == view.seat:
        gain = sum(_gain_for_me(view, key, number) for key, number in card.effect.items())
    else:
        gain = sum(_gain_from(view, target, key, number) for key, number in card.effect.items())
    return gain + sum(_gain_anyway(view, key, number) for key, number in card.effect.items())


def _gain_by_attack(view: View, card: GameCard, target: Seen) -> float:
    """Stay under 1, so that Buffs go first: they may take the defence away."""
    known_block = any(held.kind == "defence" and held.lvl >= card.lvl for held in target.shown or ())
    fatal = target.lives <= (card.lvl if view.advanced else 1) and not known_block and not target.has("ward")
    if target.has("thorns") and view.me.lives == 1:
        return 0
    # A hand with no Heaven backs holds no defence.
    return 0.5 * fatal + (target.lives + (0.1 if known_block else 0.5 if target.heaven else 0.9) + card.lvl / 100) / 100


def _gain_for_me(view: View, effect: str, number: int) -> float:
    if effect == "heal":
        return 2 * min(number, view.me.character.hearts - view.me.lives)
    if effect == "cleanse":
        return sum(card.kind == "debuff" for card in view.me.lasting)
    if effect == "collect":
        return sum(min(number, rival.cards) for rival in view.rivals) - 0.5
    if effect in ("recall", "rekindle"):
        return 1.2 * min(number, view.discarded["defence" if effect == "recall" else "attack"])
    return number if effect in ("bless", "tempt", *LASTING_BUFFS) else 0


def _gain_from(view: View, rival: Seen, effect: str, number: int) -> float:
    if effect in ("steal", "pick", "confiscate"):
        return min(number, rival.cards) * (1 + rival.lives / 10)
    if effect == "swap":
        return rival.cards - (len(view.hand) - 1) - 2 * sum(card.kind == "grail" for card in view.hand)
    return -number


def _gain_anyway(view: View, effect: str, number: int) -> float:
    """Weigh the effects that fall on the player of a card, whoever its target is."""
    me = view.me
    if effect == "suffer":
        return -2 * number if me.lives - number > 1 else -100
    if effect == "plague":
        return 1 if me.lives > max(number, *(rival.lives for rival in view.rivals)) else -100
    if effect == "recover":
        return _gain_for_me(view, "heal", number)
    if effect in ("discard", "donate"):
        return -min(number, len(view.hand) - 1) / 2
    return number if effect in ("draw_heaven", "draw_hell") else 0
