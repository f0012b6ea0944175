"""The fonts, pictures and templates that a deck has opened."""

from __future__ import annotations

from collections.abc import Set
from pathlib import Path
from typing import NamedTuple

from cardgen.deck.model import Deck
from cardgen.images.loader import ImageLoader
from cardgen.layout.template.loader import TemplateLoader
from cardgen.text.fonts import FontResolver


class Resources(NamedTuple):
    fonts: FontResolver
    images: ImageLoader
    templates: TemplateLoader

    @classmethod
    def of(cls, deck: Deck, fonts: FontResolver | None = None) -> Resources:
        fonts = fonts or FontResolver(deck.sources, [font.name for font in deck.fonts])
        templates = TemplateLoader(deck.sources, deck.phrasebook, translating=bool(deck.untranslated))
        replace = {typed: phrase.text for typed, phrase in deck.replace.items()}
        return cls(fonts, ImageLoader(deck.sources, deck.icons, fonts, deck.art, replace), templates)

    def renewed(self, deck: Deck, changed: Set[Path]) -> Resources:
        """Return those for a later reading with the same settings and fonts, without what the changed files gave."""
        renewed = Resources.of(deck, self.fonts.through(deck.sources))
        renewed.images.inherit(self.images, changed)
        renewed.templates.inherit(self.templates, changed)
        return renewed
