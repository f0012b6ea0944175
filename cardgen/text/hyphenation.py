"""Where the words of a language may be broken."""

import re
from collections.abc import Callable
from functools import lru_cache

Hyphenator = Callable[[str], list[int]]  # the offsets in a word at which it may break

_LETTERS = re.compile(r"(?<![^\W\d_])[^\W\d_]{6,60}(?![^\W\d_])")
# The library's first English is British, which breaks far fewer words. It knows Norwegian only by its two forms.
_RULES_FOR = {"en": "en_US", "no": "nb", "no-no": "nb"}


@lru_cache(maxsize=8)
def hyphenator(language: str) -> Hyphenator | None:
    """Return None for a language whose rules aren't known."""
    import pyphen

    if not (known := pyphen.language_fallback(_RULES_FOR.get(language.lower().replace("_", "-"), language))):
        return None
    rules = pyphen.Pyphen(lang=known, left=3, right=3)

    def offsets(word: str) -> list[int]:
        # A break with `data` changes the word's letters, as some do in Hungarian.
        return [run.start() + at for run in _LETTERS.finditer(word) for at in rules.positions(run[0]) if not at.data]

    return offsets
