"""What Unicode says about characters: which belong together, which are invisible, and where a line may break."""

import re
import unicodedata
from functools import lru_cache

from cardgen.core.markup import is_unspaced

SOFT_HYPHEN = "\xad"

KANA = re.compile("[\u3041-\u30ff]")
RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\u200f\u202b\u202e\u2067\ufb1d-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
# Scripts whose letters join or stack: tracking would tear them apart, and their lines may need more room.
JOINED = re.compile("[\u0600-\u109f\u1780-\u18af\ufb50-\ufdcf\ufdf0-\ufdff\ufe70-\ufefc]")
# Besides marks and format characters, these join their neighbours: a few Indic and Thai letters, the parts of Korean
# syllables, halfwidth voicing marks, the halves of flags, and skin tones.
_ATTACHED = re.compile(
    "[\u0d4e\u0e33\u0eb3\u1100-\u11ff\ua960-\ua97f\ud7b0-\ud7ff\uff9e\uff9f\U0001f1e6-\U0001f1ff\U0001f3fb-\U0001f3ff]"
)

# Kinsoku: what may not start a line, and what may not end one.
_NEVER_FIRST = frozenset(
    "!%),.:;?]}’”»…‥—–、。，．：；？！％）］｝〉》」』】〕〗〙〟｠｡｣､・･ーｰ〜～゠々〻ゝゞヽヾ゛゜℃°\u3000"
    "ぁぃぅぇぉっゃゅょゎゕゖァィゥェォッャュョヮヵヶｧｨｩｪｫｬｭｮｯ"
)
_NEVER_LAST = frozenset("([{‘“«$£¥€（［｛〈《「『【〔〖〘〝｟｢＄￥＃")
_GLUE = frozenset("\xa0\u2007\u202f\u2060\ufeff")
_BREAK_AFTER = frozenset("\xad\u200b\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2008\u2009\u200a\u205f\u0f0b")
_EM_DASH = re.compile(r"(?<=\w—)(?=\w)")
# After a dash or slash between words, but not in "e-mail", "2-5" or "+1/+1".
_COMPOUND = re.compile(r"(?<=[^\W\d_]{2}[-‐–/—])(?=[^\W\d_]{2})")
# A short compound is kept whole if it can be: PDF readers drop a hyphen that ends a line, and a search then misses it.
_LONGEST_KEPT_WHOLE = 24


def clusters(text: str) -> list[str]:
    """Split into graphemes, which a reader takes for single characters: a letter with its accents, or a whole emoji."""
    if text.isascii() or not any(map(_may_join, text)):
        return list(text)
    import regex

    return regex.findall(r"\X", text)


@lru_cache(maxsize=4096)
def _may_join(character: str) -> bool:
    kind = unicodedata.category(character)
    return character >= "\u0300" and (kind[0] == "M" or kind == "Cf" or bool(_ATTACHED.match(character)))


@lru_cache(maxsize=4096)
def script_of(character: str) -> str:
    """Return `LATIN`, `ARABIC` and so on for a letter, and nothing for anything else."""
    return unicodedata.name(character, "").partition(" ")[0] if character.isalpha() else ""


def may_break(before: str, after: str) -> bool:
    """Say whether a line may end between two characters that have no space between them."""
    if before in _GLUE or after in _GLUE:
        return False
    if before in _BREAK_AFTER:
        return True
    return (is_unspaced(before) or is_unspaced(after)) and after not in _NEVER_FIRST and before not in _NEVER_LAST


def compound_joints(word: str) -> set[int]:
    return {found.start() for found in _COMPOUND.finditer(word)}


def unbreakable_parts(word: str) -> list[str]:
    """Split text that has no spaces at each place where a line may end."""
    compounds = (_COMPOUND if len(word) > _LONGEST_KEPT_WHOLE else _EM_DASH).split(word)
    if word.isascii():
        return compounds
    parts: list[str] = []
    for compound in compounds:
        before = ""
        for cluster in clusters(compound):
            if not before or may_break(before[0], cluster[0]):
                parts.append("")
            parts[-1] += cluster
            before = cluster
    return parts
