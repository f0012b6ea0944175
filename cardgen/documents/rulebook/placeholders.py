"""What Jinja prints is hidden from Markdown behind stand-ins, made of code points that Unicode keeps for such use."""

import re

from cardgen.deck.wording.pips import Cost
from cardgen.expressions import as_text
from cardgen.expressions.loose_markers import call_with_twins, with_loose_escaped

_VALUE, _ELEMENT, _END, _PRINTED = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
# A hidden text that starts with one of these is code, or has the deck's wording in it already.
CODE, WORDED = "\ufdd4", "\ufdd5"
VALUE = re.compile(f"{_VALUE}((?:[0-9a-f]{{2}})*){_END}", re.IGNORECASE)
ELEMENT = re.compile(f"{_ELEMENT}([0-9]{{1,6}}){_END}")
RESERVED = re.compile("[\ufdd0-\ufdef]")

# These can't be taken for Markdown, and staying as they are lets them serve in it: `{{ n }}. Draw`, `:{{ icon }}:`.
_HARMLESS = re.compile(r"[^\W_]+(?:[ _-][^\W_]+)*|")


class CardField(str):
    """Computes as it was typed, and prints as it does on its card, whose name may be in it."""

    printed: str


def for_element(index: int) -> str:
    return f"{_ELEMENT}{index}{_END}"


def for_text(text: str) -> str:
    return f"{_VALUE}{text.encode(errors='replace').hex()}{_END}"


def for_value(value: object) -> str:
    """Return what to print for `{{ value }}`. What a macro or a `set` block has printed already is let through."""
    if isinstance(value, CardField | Cost):
        return _PRINTED + for_text(WORDED + (value.row if isinstance(value, Cost) else value.printed))
    text = with_loose_escaped(call_with_twins(as_text, value))
    return _PRINTED + (text if _HARMLESS.fullmatch(text) or RESERVED.search(text) else for_text(text))


def finished(printed: str) -> str:
    return printed.replace(_PRINTED, "")


def text_of(digits: str) -> str:
    return bytes.fromhex(digits).decode(errors="replace")


def restored(text: str) -> str:
    return VALUE.sub(lambda found: text_of(found[1]).removeprefix(WORDED), text)
