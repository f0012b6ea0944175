"""Reads a deck into the game's own pieces, and plays games with them."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from random import Random
from typing import Any, ClassVar

from cardgen.core.words import listed, suggest
from cardgen.deck.model import Card
from cardgen.playtest.engine import Engine
from cardgen.playtest.engines.bigfoot.bots import AlwaysCall, NeverHoax, RandomBot, Sensible
from cardgen.playtest.engines.bigfoot.effects import EFFECTS, PENALTIES, SEARCH
from cardgen.playtest.engines.bigfoot.pieces import EVIDENCE, HOAX, KINDS, LEAD, SIGHTING, Effects, GameCard, Rules
from cardgen.playtest.engines.bigfoot.state import GameState
from cardgen.playtest.game import Game


class Bigfoot(Engine):
    player_counts: ClassVar[range] = range(2, 21)
    bots: ClassVar[Mapping[str, Any]] = {
        "sensible": Sensible,
        "random": RandomBot,
        "never-hoax": NeverHoax,
        "always-call": AlwaysCall,
    }
    model = (
        "Bots read no faces: they suspect a Hoax only from the cards that they have seen, the needs announced, "
        "and how often that player has hoaxed before."
    )

    def read(self) -> None:
        cards = list(dict.fromkeys(self.cards()))
        pieces = {card.id: GameCard(card.id, card.title, card.type, int(card.copies)) for card in cards}
        for card in cards:
            self._read_card(card, pieces)
        self.rules = Rules(
            hand=self.value("hand"),
            draw=self.value("draw", 1),
            goal=self.value("goal", 1),
            wait=self.value("wait", 1),
            hoax_covers=self.value("hoax_covers", 1),
            pieces=tuple(pieces.values()),
            hoaxes=tuple(piece for piece in pieces.values() if piece.kind == HOAX),
            kinds_of_evidence=sum(piece.kind == EVIDENCE for piece in pieces.values()),
        )

    def play(self, game: Game) -> None:
        table = self.deal(game)
        for seat in game.turns():
            table.take_turn(seat)

    def deal(self, game: Game) -> GameState:
        # Each bot has dice of its own, since the game's would let it work out the shuffle.
        return GameState(self.rules, game, [bot(Random(game.chance.random())) for bot in game.bots])

    def _read_card(self, card: Card, pieces: dict[str, GameCard]) -> None:
        piece = pieces[card.id]
        if card.type == SIGHTING:
            piece.points = self.number(card, "points")
            piece.needs = self._needs(card, pieces)
        elif card.type == HOAX:
            piece.credited = self._effects(card, "credited", EFFECTS)
            piece.discredited = self._effects(card, "discredited", PENALTIES)
        elif card.type == LEAD:
            piece.effect = self._effects(card, "effect", EFFECTS)
        elif card.type != EVIDENCE:
            self.refuse(card, f'the engine has no rules for the type "{card.type}"', f"it plays {listed(KINDS)}")

    def _needs(self, card: Card, pieces: dict[str, GameCard]) -> tuple[GameCard, ...]:
        needs = card.fields.get("needs")
        if not (needs and isinstance(needs, list) and all(isinstance(n, Card) and n.type == EVIDENCE for n in needs)):
            hint = "list one or more, and declare needs: {type: list, of: evidence}"
            self.refuse(card, 'the engine needs "needs" to name Evidence cards', hint, "needs")
            return ()
        # Evidence with no copies is never drawn, but a Hoax can still cover it.
        return tuple(pieces.get(need.id) or GameCard(need.id, need.title, EVIDENCE, 0) for need in needs)

    def _effects(self, card: Card, field: str, known: Collection[str]) -> Effects:
        effects = self.effect(card, field, known)
        for key, value in effects.items():
            if key == SEARCH and value not in KINDS:
                self.refuse(card, f'"{key}" takes a type of card, not "{value}"', suggest(str(value), KINDS), field)
            elif key != SEARCH and not (isinstance(value, int) and 0 <= value <= 100):
                self.refuse(card, f'"{key}" takes a whole number up to 100, not "{value}"', f"write {key}: 1", field)
        return effects
