"""The doubt about a file that isn't Unicode."""

import re
from collections.abc import Iterable

from cardgen.core.cures import Cure
from cardgen.core.problems import Place, Source
from cardgen.deck.doubts import advice, doubt, to_add
from cardgen.deck.model import Deck
from cardgen.sources.decoding import likeliest_encoding

# These are slow to compile and seldom needed, so they wait as text.
_WORD = r"[\w\x80-\U0010ffff]{0,20}[^\0-\x7f][\w\x80-\U0010ffff]{0,20}"
# What other alphabets turn into as Windows-1252: a sign within a word, a rare letter, or a word of accents alone.
_GARBLED = (
    r"[a-zà-ÿ][¢-¬¯±¶-¹³¼-¾×÷ƒ†‡ˆ‰‹›˜][a-zà-ÿ]|[¯¹³][a-zà-ÿ]|[a-z][¹ŽšŸ]|[À-ÿ]{4}|[ðþÐÞý]|[\x80-\x9f]"
    # Shift-JIS starts its characters with the bytes of these signs.
    r"|[ƒˆ‰˜]\S|‚[Ÿ\xa0-ñ]|[‹›†‡•™–—‘’“”ŒŽœž][¢-ª¬-º¼-¾]"
)


def doubt_encodings(deck: Deck, sources: Iterable[Source] = ()) -> None:
    """Doubt each file that the deck has read so far, and each of these, unless that has been done."""
    doubted = {each.place.source.path for each in deck.doubts if each.code == "old-encoding" and each.place}
    for source in [*deck.sources.texts.values(), *sources]:
        if source.guessed and source.path not in doubted:
            doubted.add(source.path)
            _doubt_encoding(deck, source)


def _doubt_encoding(deck: Deck, source: Source) -> None:
    """Show a word as it was read. The cure is another encoding only if the text looks garbled."""
    garbled = re.search(_GARBLED, source.text)
    start = source.text.rfind("\n", 0, garbled.start()) + 1 if garbled else 0
    if not (word := re.compile(_WORD).search(source.text, start)):
        return
    likeliest = (garbled and likeliest_encoding(source.data)) or "cp1252"
    line, column = source.text.count("\n", 0, word.start()) + 1, word.start() - source.text.rfind("\n", 0, word.start())
    cure = Cure(encoding=likeliest)
    message = f'the file is not Unicode, so it is read as Windows-1252, which gives "{word[0]}"'
    if likeliest == "cp1252":
        hint = f"if that is right, {advice(deck, cure)}; if not, name another, such as cp1250, or save it as UTF-8"
    else:
        other = word[0].encode("cp1252", "replace").decode(likeliest, "replace")
        hint = f'for "{other}", {advice(deck, cure)}; '
        hint += f"if it is right as it is, {to_add(deck, Cure(encoding='cp1252'))}"
    doubt(deck, "old-encoding", message, Place(source, line, column, len(word[0])), hint, cure)
