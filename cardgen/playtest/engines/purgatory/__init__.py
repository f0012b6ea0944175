"""A Life in Purgatory: lie or tell the truth to draw the cards that keep you alive."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from cardgen.playtest.engine import Engine, Option
from cardgen.playtest.engines.purgatory import rules
from cardgen.playtest.engines.purgatory.bots import Bot, SensibleBot
from cardgen.playtest.engines.purgatory.kit import read_kit
from cardgen.playtest.game import Game


class Purgatory(Engine):
    player_counts = range(2, 13)
    bots: ClassVar[Mapping[str, Any]] = {"sensible": SensibleBot, "random": Bot}
    options: ClassVar[Mapping[str, Option]] = {
        "advanced": Option(False, "play the advanced game, in which Lvls stack"),
        "spot": Option(0.55, "the chance that a listener suspects a lie", 0, 1),
        "doubt": Option(0.45, "the chance that a listener suspects the truth", 0, 1),
    }

    def read(self) -> None:
        self.kit = read_kit(self)
        self.model = (
            f"Bots can't judge a statement, so each listener suspects a lie {self.kit.spot:.0%} of the time (spot) "
            f"and the truth {self.kit.doubt:.0%} of the time (doubt), whatever the card and whatever the others think."
        )

    def play(self, game: Game) -> None:
        rules.play(rules.set_up(self.kit, game))
