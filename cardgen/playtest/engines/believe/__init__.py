"""Believe: tell a story from your prompts, and let the table judge whether it is true."""

from __future__ import annotations

from collections.abc import Mapping
from typing import Any, ClassVar

from cardgen.core.words import counted
from cardgen.playtest.engine import Engine, Option
from cardgen.playtest.engines.believe.bots import RandomBot, SensibleBot
from cardgen.playtest.engines.believe.state import GameState, Judging, Rules
from cardgen.playtest.game import Game


class Believe(Engine):
    player_counts = range(2, 21)
    bots: ClassVar[Mapping[str, Any]] = {"sensible": SensibleBot(), "random": RandomBot()}
    options: ClassVar[Mapping[str, Option]] = {
        "spot": Option(0.55, "the chance that a listener tells a one-card lie from the truth; 0.5 is a guess", 0, 1),
        "per_card": Option(0.03, "what each further card adds to that chance", 0, 1),
        "per_question": Option(0.02, "what each question adds to that chance", 0, 1),
        "places": Option(False, "play on for the other places"),
        "finish_round": Option(False, "once the goal is reached, play on until everybody has told as many stories"),
        "questioners": Option(0, "people who only ask questions", 0, 20),
    }

    def read(self) -> None:
        settings: Mapping[str, Any] = self.settings
        judging = Judging(settings["spot"], settings["per_card"], settings["per_question"])
        fewest = self.value("fewest_cards", least=1)
        self.rules = Rules(
            prompts=self.cards("prompt"),
            tokens=[self.number(token, "points", least=1) for token in self.cards("token")],
            goal=self._goal(),
            draws=range(fewest, self.value("most_cards", least=fewest) + 1),
            right_verdict=self.value("right_verdict"),
            questions=self.value("questions"),
            questioners=settings["questioners"],
            places=settings["places"],
            finish_round=settings["finish_round"],
            judging=judging,
        )
        self._need("prompt", self.rules.draws[-1], "for the longest story")
        self._need("coin", self.players, "so that every player has one")
        self.model = (
            f"Bots tell no stories, so all prompts play alike and none is ever left out. "
            f"Each listener has a hunch of their own, which is right "
            f"{judging.spot:.0%} of the time for a story from one card, plus {judging.per_card * 100:g} points for "
            f"each further card and {judging.per_question * 100:g} for each question. A listener also "
            f"sees the verdicts already given. These are assumptions, not measurements of people."
        )

    def play(self, game: Game) -> None:
        GameState(self.rules, game).play()

    def _goal(self) -> int:
        goals = self.deck.values.get("goal")
        goal = goals.get(str(self.players)) if isinstance(goals, dict) else None
        if isinstance(goal, int) and goal >= 1:
            return int(goal)
        hint = f"write values: {{goal: {{{self.players}: 20}}}}, with your number"
        self.refuse(None, f"the engine needs a goal for {self.players} players, a whole number of 1 or more", hint)
        return 1

    def _need(self, kind: str, least: int, why: str) -> None:
        held = len(self.cards(kind))  # which itself refuses a deck without the type
        if held < least and kind in self.deck.types:
            self.refuse(None, f"the engine needs {counted(least, kind)} {why}", f"add {least - held}")
