"""Reading a deck file, which may name its own encoding."""

from collections.abc import Callable
from pathlib import Path

from cardgen.core.problems import Place, Problem
from cardgen.deck.keys.deck_keys import DECK_KEYS
from cardgen.deck.model import Deck
from cardgen.sources.nodes import Node, inside
from cardgen.sources.schema import read_keys


def read_deck_file(
    deck: Deck, path: Path, *, belongs: Callable[[Node], bool], named_at: Place | None = None
) -> Node | None:
    """The first encoding that is named, by an option, the deck or a base, holds for the files that follow."""
    sources, problems = deck.sources, list[Problem]()
    top = sources.read_yaml(path, problems, named_at=named_at, belongs=belongs)
    if top and not deck.options.encoding and (named := inside(top).get("encoding")):
        encoding = read_keys(Node({"encoding": named}, top.place), DECK_KEYS, "a deck", []).get("encoding", "")
        sources.encoding = sources.encoding or encoding
        if not top.place.source.encoding.startswith("utf"):
            problems = []
            top = sources.read_yaml(path, problems, encoding, named_at=named_at, belongs=belongs)
    deck.problems += problems
    return top
