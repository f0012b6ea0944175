"""Setting up, and a turn: read, be judged, draw."""

from __future__ import annotations

from cardgen.playtest.engines.purgatory.effects import draw, use_gift
from cardgen.playtest.engines.purgatory.hands import open_floor
from cardgen.playtest.engines.purgatory.kit import Kit
from cardgen.playtest.engines.purgatory.state import GameState, Player
from cardgen.playtest.engines.purgatory.view import LIE, PERSUADE
from cardgen.playtest.game import Game


def set_up(kit: Kit, game: Game) -> GameState:
    """Deal the characters, and turn the table so that the lowest number sits at seat 0."""
    dealt = game.chance.sample(kit.characters, game.players)
    lowest = min(character.number for character in dealt)
    # Rock, paper, scissors is a fair draw between those who tie.
    first = game.chance.choice([seat for seat, character in enumerate(dealt) if character.number == lowest])
    table = GameState(kit, game, dealt[first:] + dealt[:first])
    for player in table.players:
        game.character(player.seat, player.character)
        game.say(player.seat, "is {}, with {} lives", player.character.title, player.lives)
    return table


def play(table: GameState) -> None:
    for player in table.players:
        use_gift(table, player, "start")
    open_floor(table, 0)
    for seat in table.game.turns():
        take_turn(table, table.players[seat])


def take_turn(table: GameState, player: Player) -> None:
    table.draws = 0
    table.spend(player, "reveal", 1)
    if table.spend(player, "truce", 1):
        open_floor(table, player.seat)
    if not table.acts(player):
        return
    if table.spend(player, "skip", 1):
        table.game.say(player.seat, "misses a turn")
        return
    for reading in range(1, table.kit.readings + 1):
        may_go_on = _read(table, player, last=reading == table.kit.readings)
        open_floor(table, player.seat)
        if not table.purgatory:
            table.count_lives()
        if not (may_go_on and table.acts(player) and player.bot.go_again(table.view(player))):
            return


def _read(table: GameState, reader: Player, last: bool) -> bool:
    """Play one Purgatory card, and return whether the reader may take another."""
    game, card = table.game, table.purgatory.draw(reader.seat)
    assert card is not None  # the game ends with the last one
    game.played(reader.seat, card)
    table.purgatory.discard(card)
    # The reader's own indicator is laid before the vote, so the answer can't be chosen to suit it.
    said = reader.bot.read(table.view(reader), card.type)
    if said == PERSUADE:
        game.say(reader.seat, "tries to persuade, and draws nothing")
        return False
    lied = said == LIE
    doubters, voters = _vote(table, reader, lied)
    believed = doubters * 2 <= voters
    game.say(reader.seat, "reads a {} and tells {}: {} of {} vote Lie", card.type, _SAID[lied], doubters, voters)
    game.count(_OUTCOMES[lied, believed])
    open_floor(table, reader.seat)
    if not table.acts(reader):
        return False
    believed = believed or bool(table.spend(reader, "alibi" if lied else "witness"))
    if believed:
        draw(table, reader, "hell" if lied else "heaven", table.kit.reward + table.spend(reader, "encore"))
    elif lied:
        if penalty := table.spend(reader, "oath"):
            table.hurt([reader], penalty)
        use_gift(table, reader, "caught")
    else:
        use_gift(table, reader, "doubted")
        if last and doubters == voters:
            draw(table, reader, "heaven", table.kit.martyr)
    return not (believed or lied or last)


def _vote(table: GameState, reader: Player, lied: bool) -> tuple[int, int]:
    """Count the votes for Lie, and all the votes. The dead vote too. A listener has only a hunch to go on."""
    suspicion, chance = table.kit.spot if lied else table.kit.doubt, table.game.chance
    votes = [player.bot.vote(chance.random() < suspicion) for player in table.players if player is not reader]
    return votes.count(LIE), len(votes)


_SAID = {False: "the truth", True: "a lie"}
_OUTCOMES = {
    (False, True): "Truths believed",
    (False, False): "Truths doubted",
    (True, True): "Lies believed",
    (True, False): "Lies caught",
}
