"""Playing cards from the hand: Buffs, attacks, and the answers to an attack."""

from __future__ import annotations

from cardgen.playtest.engines.purgatory.effects import resolve, use_gift
from cardgen.playtest.engines.purgatory.kit import GameCard
from cardgen.playtest.engines.purgatory.state import GameState, Player
from cardgen.playtest.engines.purgatory.view import Clash, Move


def open_floor(table: GameState, first: int) -> None:
    """Cards may be played at any time, so offer everybody a play, round and round until all have passed."""
    played = True
    while played:
        played = False
        for player in table.living(first):
            if player.hand and table.acts(player) and (offered := moves(table, player)):
                table.game.playable([move.card for move in offered])
                if move := player.bot.play(table.view(player), offered):
                    play_card(table, player, move)
                    played = True


def moves(table: GameState, player: Player) -> list[Move]:
    found: list[Move] = []
    for card in player.hand:
        if card.kind == "buff":
            found += [Move(card, target.seat) for target in table.living()]
        elif card.kind == "attack" and not player.has("truce"):
            found += [Move(card, target.seat) for target in table.living() if target is not player]
    return found


def play_card(table: GameState, player: Player, move: Move) -> None:
    target = table.players[move.target]
    _lay_down(table, player, move.card, target)
    if move.card.kind == "attack":
        _fight(table, player, move.card, target)
    else:
        resolve(table, move.card, player, target)


def _lay_down(table: GameState, player: Player, card: GameCard, target: Player) -> None:
    table.game.say(player.seat, "plays {} on Player {}", card, target.seat + 1)
    table.game.played(player.seat, card)
    player.hand.remove(card)


def _fight(table: GameState, attacker: Player, card: GameCard, target: Player) -> None:
    table.game.count("Attacks")
    clash = Clash(
        attacker.seat, target.seat, card.lvl + table.spend(attacker, "empower"), 0, table.spend(target, "weaken")
    )
    laid = [(attacker, card)]
    while target.lives and not table.game.ending and (answer := _next_answer(table, clash)):
        player, move = answer
        if move.card.kind == "buff":
            play_card(table, player, move)
            continue
        _lay_down(table, player, move.card, target)
        laid.append((player, move.card))
        if move.card.kind == "attack":
            clash = clash._replace(attack=clash.attack + move.card.lvl)
        else:
            clash = clash._replace(defence=clash.defence + clash.worth(player.seat, move.card))
    if target.lives and not table.game.ending:
        _settle(table, clash, laid)
    else:  # a Buff that was played meanwhile has left nothing to settle
        for _, card in laid:
            table.discard(card)


def _next_answer(table: GameState, clash: Clash) -> tuple[Player, Move] | None:
    """Buffs may be played while an attack waits for answers. Another attack must wait until it is settled."""
    for player in table.living(clash.target):
        if offered := tuple(card for card in player.hand if _may_answer(table, clash, player, card)):
            table.game.playable(offered)
            if card := player.bot.answer(table.view(player), clash, offered):
                return player, Move(card, clash.target)
        buffs = [move for move in moves(table, player) if move.card.kind == "buff"]
        if buffs and (move := player.bot.play(table.view(player), buffs)):
            return player, move
    return None


def _may_answer(table: GameState, clash: Clash, player: Player, card: GameCard) -> bool:
    if card.kind == "attack":
        return table.kit.advanced and player.seat != clash.target and not player.has("truce")
    if card.kind != "defence" or player.seat == clash.attacker:
        return False
    worth = clash.worth(player.seat, card)
    return worth > 0 if table.kit.advanced else not clash.defence and worth >= clash.attack


def _settle(table: GameState, clash: Clash, laid: list[tuple[Player, GameCard]]) -> None:
    """Take the lives, then do the effects of the side that won, then its characters' gifts."""
    attacker, target = table.players[clash.attacker], table.players[clash.target]
    hit = clash.attack > clash.defence
    if hit:
        cost = clash.attack - clash.defence if table.kit.advanced else table.kit.wound
        cost += table.spend(attacker, "sharpen")
        thorns = table.spend(target, "thorns")
        table.hurt([target], max(0, cost - table.spend(target, "ward")))
        if thorns and table.acts(attacker):
            table.hurt([attacker], thorns)
    else:
        table.game.say(target.seat, "is safe")
        table.game.count("Attacks blocked")
    winners = []
    for player, card in laid:
        if (card.kind == "attack") == hit:
            resolve(table, card, player, target if hit else attacker)
            winners.append(player)
        else:
            table.discard(card)
    for player in dict.fromkeys(winners):
        use_gift(table, player, "hits" if hit else "blocks")
    if hit:
        use_gift(table, target, "wounded")
