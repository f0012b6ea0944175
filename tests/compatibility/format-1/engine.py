"""A designer's own engine, which uses every name that engines were promised."""

from typing import ClassVar

from cardgen.playtest import Engine, Option


def sensible(choices, worth, chance):
    return max(choices, key=worth.get)


def random(choices, worth, chance):
    return chance.choice(choices)


class Race(Engine):
    bots: ClassVar = {"sensible": sensible, "random": random}
    options: ClassVar = {
        "luck": Option(0.25, "the chance of a bonus", least=0, most=1),
        "bonus": Option(1, "its size"),
        "mood": Option("calm", "how the table feels", choices=("calm", "wild")),
        "fussy": Option(False, "whether to refuse the coin"),
    }
    player_counts = range(2, 6)

    def read(self):
        self.main, self.quests, self.tools = self.cards("main"), self.cards("quest"), self.cards("tool")
        self.hand, self.goal = self.value("hand"), self.value("goal", least=1)
        self.worth = {card: self.number(card, "cost", least=0, default=1) for card in self.main}
        for card in self.quests:
            self.worth[card] = sum(self.effect(card, "deed", known={"gain", "steal"}).values())
        for card in self.cards("all"):
            if self.settings["fussy"] and (card.id, card.title, card.type) == ("coin", "Coin", "coin"):
                self.refuse(card, f"no {card.fields['art']} in {card.pile}", hint=f"{card.copies} to go", field="art")
        self.model = f"{self.deck.values['motto']}: {self.players} players are {self.settings['mood']}."

    def play(self, game):
        pile, heroes = game.pile(self.main), game.pile(self.tools, refill=False)
        hands = [pile.deal(seat, self.hand) for seat in range(game.players)]
        points = [0] * game.players
        for seat in range(game.players):
            game.character(seat, heroes.cards[seat % len(heroes.cards)])
        for seat in game.turns():
            if drawn := pile.draw(seat):
                hands[seat].append(drawn)
            game.playable(hands[seat])
            card = game.bots[seat](hands[seat], self.worth, game.chance)
            hands[seat].remove(card)
            game.played(seat, card)
            points[seat] += self.worth[card]
            if game.chance.random() < self.settings["luck"]:
                points[seat] += self.settings["bonus"]
                game.drew(seat, self.tools[0])
                game.count("Bonus", times=2)
                pile.shuffle(card)
            else:
                pile.discard(card)
            if len(pile.discards) > 3:
                pile.reshuffle()
            if game.telling:
                game.say(seat, "plays {} in turn {} and has {}", card, game.turn, points[seat])
            if points[seat] >= self.goal:
                game.end("Reached the goal", [seat])
            elif game.round == 2 and seat == 2:
                game.leave(seat)
