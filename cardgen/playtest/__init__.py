"""Deck to simulated games. The names here are all that a designer's own engine needs: see docs/engines.md."""

from cardgen.playtest.engine import Engine, Option
from cardgen.playtest.game import Game, Pile

__all__ = ["Engine", "Game", "Option", "Pile"]
