"""One game of Believe, a story at a time."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.words import counted, listed
from cardgen.deck.model import Card
from cardgen.playtest.engines.believe.bank import Bank
from cardgen.playtest.engines.believe.bots import Listening, Telling
from cardgen.playtest.game import Game

_SIDES = {True: "Truth", False: "Lie"}


class Judging(NamedTuple):
    """The model of people listening to a story. See `Believe.options`."""

    spot: float
    per_card: float
    per_question: float

    def chance(self, cards: int, questions: int) -> float:
        return min(self.spot + self.per_card * (cards - 1) + self.per_question * questions, 1)


class Rules(NamedTuple):
    prompts: Sequence[Card]
    tokens: Sequence[int]  # what each is worth
    goal: int
    draws: range
    right_verdict: int
    questions: int  # that the listeners share
    questioners: int
    places: bool
    finish_round: bool
    judging: Judging


class GameState:
    def __init__(self, rules: Rules, game: Game) -> None:
        self.rules = rules
        self.game = game
        self.prompts = game.pile(rules.prompts, refill=False)
        self.bank = Bank(rules.tokens, game.players)
        self.scores = [0] * game.players
        self.playing = list(range(game.players))
        self.places: list[list[int]] = []  # first place first; equals share one

    def play(self) -> None:
        for seat in self.game.turns():
            self.turn(seat)

    def turn(self, teller: int) -> None:
        game = self.game
        at = self.playing.index(teller)
        listeners = self.playing[at + 1 :] + self.playing[:at]
        cards = self._draw(teller, len(listeners))
        true = game.bots[teller].tells_truth(game.chance)
        game.say(teller, "covers the coin and tells a story from {}", counted(len(cards), "card"))
        verdicts = self._judge(listeners, true, self.rules.judging.chance(len(cards), self._ask(listeners)))
        self._reveal(teller, true, cards)
        for seat, verdict in verdicts.items():
            if verdict == true:
                self._score(seat, self.rules.right_verdict)
        wrong = sum(verdict != true for verdict in verdicts.values())
        self._score(teller, wrong * len(cards))
        game.count("Right verdicts", len(verdicts) - wrong)
        game.count("Wrong verdicts", wrong)
        if not self.rules.finish_round or teller == self.playing[-1]:
            self._award_places()

    @property
    def _extra_questions(self) -> int:
        return self.rules.questioners + self.game.players - len(self.playing)

    def _draw(self, teller: int, listeners: int) -> list[Card]:
        rules = self.rules
        questions = rules.questions + self._extra_questions
        view = Telling(listeners, rules.right_verdict, {n: rules.judging.chance(n, questions) for n in rules.draws})
        number = self.game.bots[teller].draw(view, self.game.chance)
        if number not in rules.draws:
            raise ValueError(f"a storyteller draws {rules.draws[0]} to {rules.draws[-1]} cards, not {number}")
        return self.prompts.deal(teller, number)

    def _ask(self, listeners: Sequence[int]) -> int:
        """Return how many questions are asked. Those who only ask have nothing else to do, so they always do."""
        wanted = any(self.game.bots[seat].asks(self.game.chance) for seat in listeners)
        asked = (self.rules.questions if wanted else 0) + self._extra_questions
        self.game.say(None, "The table asks {}", counted(asked, "question"))
        self.game.count("Questions", asked)
        return asked

    def _judge(self, listeners: Sequence[int], true: bool, trust: float) -> dict[int, bool]:
        game = self.game
        verdicts: dict[int, bool] = {}
        for seat in listeners:
            hunch = true if game.chance.random() < trust else not true
            verdicts[seat] = game.bots[seat].verdict(Listening(hunch, trust, tuple(verdicts.values())), game.chance)
            game.say(seat, "says {}", _SIDES[verdicts[seat]])
        return verdicts

    def _reveal(self, teller: int, true: bool, cards: Sequence[Card]) -> None:
        if self.game.telling:
            self.game.say(teller, "shows {}, and {}", _SIDES[true], listed(f'"{card.title}"' for card in cards))
        for card in cards:
            self.game.played(teller, card)
        self.prompts.discard(*cards)
        if len(self.prompts) < self.rules.draws[-1]:
            self.prompts.reshuffle()

    def _score(self, seat: int, points: int) -> None:
        if points:
            self.scores[seat] += points
            self.game.say(seat, "scores {} and has {}", points, self.scores[seat])
            if not self.bank.settle(seat, self.scores[seat]):
                self.game.count("Scores that the tokens could not show")

    def _award_places(self) -> None:
        home = [seat for seat in self.playing if self.scores[seat] >= self.rules.goal]
        for score in sorted({self.scores[seat] for seat in home}, reverse=True):
            self._place([seat for seat in home if self.scores[seat] == score])
            if not self.rules.places:
                break
        if self.rules.places and len(self.playing) == 1:
            self._place(list(self.playing))
        if self.places and not (self.rules.places and self.playing):
            first = self.places[0]
            self.game.end("Reached the goal" if len(first) == 1 else "Reached the goal level with another", first)

    def _place(self, seats: list[int]) -> None:
        place = self.game.players - len(self.playing) + 1
        self.places.append(seats)
        for seat in seats:
            self.game.say(seat, "takes place {} and hands back the tokens", place)
            self.playing.remove(seat)
            self.bank.hand_back(seat)
            self.game.leave(seat)
