"""Deck to simulated games. A designer's own engine needs only the names here: see docs/programming/engines.md."""

from cardgen.playtest.engine import Engine, Option
from cardgen.playtest.game import Game, Pile

__all__ = ["Engine", "Game", "Option", "Pile"]
