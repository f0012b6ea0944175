"""What comes in the box: the deck's cards and numbers, read once and checked."""

from __future__ import annotations

from typing import NamedTuple

from cardgen.deck.model import Card
from cardgen.playtest.engine import Engine

ON_ANOTHER = (
    "heal",
    "bless",
    "tempt",
    "steal",
    "pick",
    "confiscate",
    "swap",
    "cleanse",
    "recall",
    "rekindle",
    "collect",
)
ON_YOURSELF = ("recover", "draw_heaven", "draw_hell", "suffer", "discard", "donate", "plague")
# No bundled card has "empower", but people's copies of the game do.
LASTING_BUFFS = ("ward", "encore", "empower", "sharpen", "witness", "alibi", "thorns")
LASTING_DEBUFFS = ("oath", "weaken", "skip", "reveal", "truce")
MOMENTS = ("start", "doubted", "caught", "hits", "wounded", "blocks", "debuff")

_EFFECTS = {
    "attack": ON_ANOTHER + ON_YOURSELF,
    "defence": ON_ANOTHER + ON_YOURSELF,
    "buff": ON_ANOTHER + ON_YOURSELF + LASTING_BUFFS,
    "debuff": ON_YOURSELF + LASTING_DEBUFFS,
    "grail": (),
}
_READINGS = ("fact", "headline", "topic")


class GameCard(NamedTuple):
    """A Heaven or Hell card."""

    id: str
    title: str
    kind: str
    pile: str
    lvl: int
    effect: dict[str, int]

    def __str__(self) -> str:
        return f"{self.title} (Lvl {self.lvl})" if self.lvl else self.title


class Character(NamedTuple):
    id: str
    title: str
    number: int
    hearts: int
    when: tuple[str, ...]
    effect: dict[str, int]


class Kit(NamedTuple):
    purgatory: list[Card]
    heaven: list[GameCard]
    hell: list[GameCard]
    characters: list[Character]
    reward: int
    readings: int
    martyr: int
    wound: int
    grails: int
    advanced: bool
    spot: float
    doubt: float


def read_kit(engine: Engine) -> Kit:
    return Kit(
        purgatory=_readings(engine),
        heaven=_pieces(engine, "heaven"),
        hell=_pieces(engine, "hell"),
        characters=_characters(engine),
        reward=engine.value("reward"),
        readings=engine.value("readings", 1),
        martyr=engine.value("martyr"),
        wound=engine.value("wound"),
        grails=engine.value("grails", 1),
        advanced=bool(engine.settings["advanced"]),
        spot=float(engine.settings["spot"]),
        doubt=float(engine.settings["doubt"]),
    )


def _readings(engine: Engine) -> list[Card]:
    cards = engine.cards("pile:purgatory")
    if not cards:
        engine.refuse(None, "the Purgatory deck has no cards", "add a fact, a headline or a topic")
    for card in cards:
        if card.type not in _READINGS:
            engine.refuse(card, f"a {card.type} can't be read out", "move it out of the purgatory pile", "pile")
    return cards


def _pieces(engine: Engine, pile: str) -> list[GameCard]:
    pieces = []
    for card in engine.cards(f"pile:{pile}"):
        if card.type not in _EFFECTS:
            engine.refuse(card, f"a {card.type} can't be played from the hand", f"move it out of {pile}", "pile")
            continue
        lvl = engine.number(card, "lvl", 1) if card.type in ("attack", "defence") else 0
        if not lvl and "lvl" in card.fields:
            engine.refuse(card, "only attacks and defences have a Lvl", "remove it", "lvl")
        pieces.append(GameCard(card.id, card.title, card.type, pile, lvl, _effect(engine, card, _EFFECTS[card.type])))
    return pieces


def _characters(engine: Engine) -> list[Character]:
    characters = []
    for card in engine.cards("type:character"):
        when, effect = tuple(engine.effect(card, "when", MOMENTS)), _effect(engine, card, ON_YOURSELF)
        if "effect" in card.fields and "when" not in card.fields:
            engine.refuse(card, "nothing says when its effect happens", "add a line like when: start", "effect")
        number, hearts = engine.number(card, "number"), engine.number(card, "hearts", 1)
        characters.append(Character(card.id, card.title, number, hearts, when, effect))
    if missing := max(0, engine.players - len(characters)):
        engine.refuse(None, f"{engine.players} players need a character each", f"add {missing}")
    return characters


def _effect(engine: Engine, card: Card, known: tuple[str, ...]) -> dict[str, int]:
    effect = engine.effect(card, "effect", known)
    for key, number in effect.items():
        if not isinstance(number, int) or not 1 <= number <= 99:
            engine.refuse(card, f'"{key}" needs a whole number from 1 to 99', f"write {{{key}: 1}}", "effect")
    return effect
