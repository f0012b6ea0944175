"""What a default was when a translation of it was written. If it is another now, the translation is out of date."""

from collections.abc import Sequence
from itertools import accumulate
from pathlib import Path
from typing import Any

from cardgen.deck.cards.field_reader import plain
from cardgen.deck.editions.extends import DeckFile
from cardgen.deck.editions.languages import spelt
from cardgen.sources.nodes import Node, inside, merged


class DefaultHistory:
    def __init__(self, files: Sequence[DeckFile], first_language: str) -> None:
        """`files` are the deck's, the base's first."""
        self._tops = dict(zip((file.path for file in files), accumulate((f.top for f in files), merged), strict=True))
        self._last = files[-1].path
        self._suffix = f"_{spelt(first_language)}"

    def is_unchanged(self, since: Path, kind: str, name: str) -> bool:
        """Tell whether a type's default for a field is still what it was in one of the files."""
        return bool(self._default(since, kind, name) == self._default(self._last, kind, name))

    def is_current(self, translation: Node, kind: str, name: str) -> bool:
        """Tell whether a translation among the defaults is of the text that a type's cards get."""
        path = translation.place.source.path
        for_all = inside(inside(self._tops[path]).get("defaults")).values()
        is_for_all = any(node.place == translation.place for node in for_all)
        if is_for_all and (translated := self._default(path, None, name)) is not None:
            return bool(translated == self._default(self._last, kind, name))
        return self.is_unchanged(path, kind, name)

    def _default(self, path: Path, kind: str | None, name: str) -> Any:
        top = inside(self._tops[path])
        for keys in (inside(inside(top.get("types")).get(kind or "")), top):
            defaults, declared = inside(keys.get("defaults")), inside(inside(keys.get("fields")).get(name))
            if node := defaults.get(name) or defaults.get(name + self._suffix) or declared.get("default"):
                return plain(node)
        return None
