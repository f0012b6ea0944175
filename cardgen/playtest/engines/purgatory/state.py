"""Where every card and life token lies, and the three ways of winning."""

from __future__ import annotations

from collections.abc import Iterable
from dataclasses import dataclass, field
from random import Random

from cardgen.playtest.engines.purgatory.bots import Bot
from cardgen.playtest.engines.purgatory.kit import Character, GameCard, Kit
from cardgen.playtest.engines.purgatory.view import Seen, View
from cardgen.playtest.game import Game

GRAILS, SURVIVOR, TOGETHER, RAN_OUT = "Holy Grails", "Last one alive", "Died together", "Purgatory ran out"


@dataclass(slots=True, eq=False)
class Lasting:
    """A card that stays face up, and those of its effects that are not spent yet."""

    card: GameCard
    left: dict[str, int]


@dataclass(slots=True, eq=False)
class Player:
    seat: int
    character: Character
    bot: Bot
    lives: int
    hand: list[GameCard] = field(default_factory=list)
    lasting: list[Lasting] = field(default_factory=list)

    def has(self, effect: str) -> bool:
        return bool(self.lasting) and any(effect in entry.left for entry in self.lasting)

    def seen(self) -> Seen:
        lasting = tuple([entry.card for entry in self.lasting])
        shown = tuple(self.hand) if self.has("reveal") else None
        heaven = [card.pile for card in self.hand].count("heaven")
        return Seen(self.seat, self.character, self.lives, heaven, len(self.hand) - heaven, lasting, shown)


class GameState:
    def __init__(self, kit: Kit, game: Game, characters: list[Character]) -> None:
        self.kit = kit
        self.game = game
        self.purgatory = game.pile(kit.purgatory, refill=False)
        self.piles = {"heaven": game.pile(kit.heaven), "hell": game.pile(kit.hell)}
        # Each bot has dice of its own: the game's would let it foresee a shuffle.
        self.players = [
            Player(seat, character, game.bots[seat](Random(game.chance.random())), character.hearts)
            for seat, character in enumerate(characters)
        ]
        self.draws = 0  # from Heaven and Hell, in this turn

    def view(self, player: Player) -> View:
        seen = tuple([each.seen() for each in self.players])
        discards = (*self.piles["heaven"].discards, *self.piles["hell"].discards)
        return View(player.seat, tuple(player.hand), seen, self.kit.advanced, discards)

    def living(self, first: int = 0) -> list[Player]:
        """Return the living, clockwise from a seat."""
        return [player for player in self.players[first:] + self.players[:first] if player.lives]

    def acts(self, player: Player) -> bool:
        return player.lives > 0 and not self.game.ending

    def give(self, player: Player, cards: Iterable[GameCard]) -> None:
        player.hand.extend(cards)
        grails = [card for card in player.hand if card.kind == "grail"]
        self.game.playable(grails)
        if len(grails) >= self.kit.grails and not self.game.ending:
            self.game.say(player.seat, "shows {} Holy Grails", len(grails))
            self.game.played(player.seat, grails[0])
            self.game.end(GRAILS, [player.seat])

    def discard(self, card: GameCard) -> None:
        self.piles[card.pile].discard(card)

    def spend(self, player: Player, effect: str, most: int | None = None) -> int:
        """Use up a lasting effect, or `most` of it on each card, and return how much there was."""
        total = 0
        for entry in [entry for entry in player.lasting if effect in entry.left]:
            used = min(entry.left[effect], most or entry.left[effect])
            total += used
            entry.left[effect] -= used
            if not entry.left[effect]:
                del entry.left[effect]
            if not entry.left:
                self.lift(player, entry)
        return total

    def lift(self, player: Player, entry: Lasting) -> None:
        self.game.say(player.seat, "is done with {}", entry.card)
        player.lasting.remove(entry)
        self.discard(entry.card)

    def heal(self, player: Player, lives: int) -> None:
        player.lives = min(player.lives + lives, player.character.hearts)
        self.game.say(player.seat, "has {} of {} lives", player.lives, player.character.hearts)

    def hurt(self, players: list[Player], lives: int) -> None:
        """Take lives from several players at the same instant."""
        for player in players:
            self.game.count("Lives lost", min(lives, player.lives))
            player.lives = max(0, player.lives - lives)
            self.game.say(player.seat, "loses {}, and has {} of {} lives", lives, player.lives, player.character.hearts)
            if not player.lives:
                self._bury(player)
        living = self.living()
        if len(living) < 2:
            self.game.end(SURVIVOR if living else TOGETHER, [player.seat for player in living or players])

    def count_lives(self) -> None:
        most = max(player.lives for player in self.players)
        self.game.end(RAN_OUT, [player.seat for player in self.players if player.lives == most])

    def _bury(self, player: Player) -> None:
        self.game.say(player.seat, "dies")
        self.game.count("Deaths")
        self.game.leave(player.seat)
        cards = player.hand + [entry.card for entry in player.lasting]
        player.hand, player.lasting = [], []
        for name, pile in self.piles.items():
            if returned := [card for card in cards if card.pile == name]:
                pile.shuffle(*returned)
