"""A word that stands in for a picture which the game doesn't have yet."""

from html import escape
from pathlib import Path

from cardgen.core.art import Art
from cardgen.images.svg import read_svg
from cardgen.text.fonts import FontResolver

_LONGEST = 40  # characters


def word_art(words: str, fonts: FontResolver) -> Art:
    """The words keep to the middle, since a template may crop its picture."""
    shown = "".join(filter(str.isprintable, words[:_LONGEST]))
    size = min(20, 130 / max(len(shown), 1))
    svg = (
        '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">'
        f'<text x="50" y="{50 + size / 3}" font-size="{size}" font-family="Nunito" font-weight="bold" '
        f'text-anchor="middle" fill="#555555">{escape(shown)}</text></svg>'
    )
    return read_svg(Path("words.svg"), svg.encode(), fonts)
