"""The grammar of card markup, for all that reads it, writes it or must step over it.

`text/markup.py` gives it its meaning.
"""

import re
from bisect import bisect_right
from collections.abc import Iterator

ESCAPABLE = "\\*=:"  # in every deck; a dialect adds to them

_ICON_NAME = r"(?=[\w-]{0,80}[^\W\d_])\w[\w-]{0,80}"
ICON = rf":{_ICON_NAME}:"
NUMBERED_ICON = rf":{_ICON_NAME}=[^\s:=]{{1,4}}:"
HTML_COLOR = re.compile(r"""(?:color\s*=|style\s*=\s*["']\s*color\s*:)\s*["']?([^"';]+);?\s*["']?""", re.IGNORECASE)
TAG_NAME = r"[^\W\d][\w-]{0,99}"
TAG_ATTRIBUTES = r"[\s/][^<>\n]{0,200}"
TAG = rf"</?{TAG_NAME}(?:{TAG_ATTRIBUTES})?>"
ENTITY = r"&#?\w{1,32};"
BRACED_PIPS = r"\{[^{}\s]{1,40}\}"
EMPHASIS = r"\*+|={2,}"
STRIKE = "~{2,}"

BASIC_TOKENS = rf"\\[{re.escape(ESCAPABLE)}n]|{EMPHASIS}|{ICON}"
# Escapes, icons, tags and entities, whose names aren't words of the text.
NOT_WORDS = rf"\\.|(?<![^\W_])(?:{ICON}|{NUMBERED_ICON})(?![^\W_])|{TAG}|{ENTITY}"

MARKERS = {"bold": "**", "italic": "*", "highlight": "==", "strike": "~~"}
MEANINGS = {typed: (meaning,) for meaning, typed in MARKERS.items()} | {"***": ("bold", "italic")}

_MARKER = re.compile(rf"{NOT_WORDS}|{BRACED_PIPS}|({EMPHASIS}|{STRIKE})")
_TYPED_LINE_END = re.compile(r"\\[\\n]")
# Chinese and Japanese, with their punctuation. Korean has spaces, and breaks at them.
# These are the first and the one past the last of each range; a regular expression this wide is slow to compile.
_UNSPACED = "\u2e80\u3130\u3190\ua000\uf900\ufb00\ufe30\ufe50\uff01\uffa0\uffe0\uffe7\U00020000\U00040000"


def escaped(text: str, escapable: str = ESCAPABLE) -> str:
    """Return text in which these characters print as they are."""
    return "".join("\\" + character if character in escapable else character for character in text)


def with_line_ends(text: str) -> str:
    """Turn each typed \\n into the line end that it stands for."""
    return _TYPED_LINE_END.sub(lambda found: "\n" if found[0] == "\\n" else found[0], text)


def neighbours(found: re.Match[str]) -> tuple[str, str]:
    """Return the characters before and after a token. The ends of the text count as spaces."""
    text, (start, end) = found.string, found.span()
    return text[start - 1 : start] or " ", text[end : end + 1] or " "


def can_open(before: str, after: str) -> bool:
    return not after.isspace() and not in_word(before)


def can_close(before: str, after: str) -> bool:
    return not before.isspace() and not in_word(after)


def in_word(character: str) -> bool:
    # Chinese and Japanese have no spaces to set a marker off with.
    return character.isalnum() and not is_unspaced(character)


def is_unspaced(character: str) -> bool:
    return bisect_right(_UNSPACED, character) % 2 == 1


def markers_in(text: str) -> Iterator[re.Match[str]]:
    """Yield each run of stars, equals signs or tildes that is no part of another token."""
    return (found for found in _MARKER.finditer(text) if found[1])


def unpaired_markers(text: str) -> list[re.Match[str]]:
    """Return the runs that find no partner at all, and so print."""
    waiting: dict[str, list[re.Match[str]]] = {meaning: [] for meaning in MARKERS}
    runs, paired = list(markers_in(text)), set()
    for run in runs:
        for meaning in MEANINGS.get(run[0], ()):
            if waiting[meaning] and can_close(*neighbours(run)):
                paired |= {waiting[meaning].pop(), run}
            elif can_open(*neighbours(run)):
                waiting[meaning].append(run)
    return [run for run in runs if run not in paired]
