"""The rules of one game, as code. An engine reads the deck once, and then plays any number of games with it."""

from __future__ import annotations

from collections.abc import Collection, Mapping
from typing import Any, ClassVar, NamedTuple

from cardgen.core.problems import DeckError, Problem
from cardgen.core.words import listed, suggest
from cardgen.deck.model import Card, Deck, Effect
from cardgen.playtest.game import Game

_NEW_EFFECT = (
    "the cards print without it, but for bots to play it, write an engine that does: see docs/programming/engines.md"
)


class Option(NamedTuple):
    """Something that `--set NAME=VALUE` may change. It keeps the type of its default."""

    default: bool | int | float | str
    about: str
    least: float | None = None
    most: float | None = None
    choices: tuple[str, ...] = ()


class Engine:
    """Subclass this, and write `read` and `play`.

    `play` must keep nothing from one game to the next and take all its chance from `game.chance`, or the same seed
    would give different results on different numbers of cores.
    """

    # What the code can seat. The deck's own `players` narrows it.
    player_counts: ClassVar[range] = range(1, 21)
    # Each bot's name, and whatever `play` wants to find in `game.bots[seat]`: a class, a function, a setting.
    bots: ClassVar[Mapping[str, Any]] = {"sensible": None}
    options: ClassVar[Mapping[str, Option]] = {}
    # What the figures assume about people, in whole sentences, for the report. `read` may set it from the settings.
    model: str = ""

    def __init__(self, deck: Deck, players: int, settings: Mapping[str, Any] | None = None) -> None:
        """Read the deck, and raise DeckError with everything in it that can't be played."""
        self.deck = deck
        self.players = players
        self.settings = {name: option.default for name, option in self.options.items()} | dict(settings or {})
        self._problems: list[Problem] = []
        self._effects_read: set[tuple[str, str]] = set()
        self.read()
        self._refuse_unread_effects()
        if self._problems:
            raise DeckError(dict.fromkeys(self._problems))

    def read(self) -> None:
        """Take what `play` needs from the deck, with the methods below. They note faults and carry on."""

    def play(self, game: Game) -> None:
        """Play one game: set up, then `for seat in game.turns()`, until `game.end(...)`."""
        raise NotImplementedError("an engine needs a method play(self, game)")

    def cards(self, name: str = "all") -> list[Card]:
        """Return the cards of a type or a pile, one entry for each copy. `type:` or `pile:` settles a clash."""
        kind, _, word = name.rpartition(":")
        if kind != "pile" and word in self.deck.types:
            found = [card for card in self.deck.cards if card.type == word]
        elif kind != "type" and word in self.deck.piles:
            found = [card for card in self.deck.cards if card.pile == word]
        elif name == "all":
            found = self.deck.cards
        else:
            self.refuse(None, f'the engine needs a type or pile called "{word}"', "add it, or undo its renaming")
            found = []
        return [card for card in found for _ in range(card.copies)]

    def value(self, name: str, least: int = 0) -> int:
        """Return a whole number from the deck's `values`."""
        value = self.deck.values.get(name)
        if isinstance(value, int) and value >= least:
            return int(value)
        hint = f"write values: {{{name}: {max(least, 1)}}}, with your number"
        self.refuse(None, f'the engine needs the value "{name}", a whole number of {least} or more', hint)
        return least

    def number(self, card: Card, field: str, least: int = 0, default: int | None = None) -> int:
        """Return a card's field as a whole number. It may be blank only if there is a default."""
        value = card.fields.get(field, default)
        if isinstance(value, int) and (value >= least or field not in card.fields):
            return int(value)
        self.refuse(card, f'the engine needs "{field}" to be a whole number of {least} or more', field=field)
        return least

    def effect(self, card: Card, field: str, known: Collection[str]) -> dict[str, Any]:
        """Return a card's effect, like `{"steal": 1}`, or `{}` if it is blank. A key that is not `known` is a fault.

        So is any effect in the deck that is never asked for here: no printed effect is skipped in silence.
        """
        self._effects_read.add((card.id, field))
        effect = card.fields.get(field, {})
        if not isinstance(effect, dict):
            hint = f"write it like {field}: {{{next(iter(sorted(known)), 'draw')}: 1}}"
            self.refuse(card, f'the engine needs "{field}" to be an effect, not text', hint, field)
            return {}
        for key in effect:
            if key not in known:
                hint = suggest(key, sorted(known), f"here it plays {listed(sorted(known)) or 'none'}; {_NEW_EFFECT}")
                self.refuse(card, f'the engine doesn\'t know the effect "{key}"', hint, field)
        return {key: _plain(value) for key, value in effect.items() if key in known}

    def refuse(self, card: Card | None, message: str, hint: str = "", field: str = "") -> None:
        """Note a fault at a card's field, at the card, or with None at the deck. No game will be played."""
        if card:
            self._problems.append(Problem(f'"{card.title}": {message}', card.place_of(field), hint, code="unplayable"))
        else:
            self._problems.append(Problem(message, (self.deck.engine or self.deck).place, hint, code="unplayable"))

    def _refuse_unread_effects(self) -> None:
        for card in self.deck.cards:
            for field, value in card.fields.items():
                if card.copies and isinstance(value, Effect) and (card.id, field) not in self._effects_read:
                    hint = "remove it, or read it with self.effect(...) in an engine of your own"
                    self.refuse(card, f'the engine doesn\'t play the "{field}" of a {card.type}', hint, field)


def _plain(value: Any) -> Any:
    """Python computes faster with its own integers than with those that remember how they were typed."""
    if isinstance(value, dict):
        return {key: _plain(item) for key, item in value.items()}
    return int(value) if isinstance(value, int) else value
