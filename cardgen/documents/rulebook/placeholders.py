"""What Jinja prints is hidden from Markdown behind stand-ins, made of code points that Unicode keeps for such use."""

import re

from cardgen.expressions import as_text

_VALUE, _ELEMENT, _END, _PRINTED = "\ufdd0", "\ufdd1", "\ufdd2", "\ufdd3"
VALUE = re.compile(f"{_VALUE}((?:[0-9a-f]{{2}})*){_END}", re.IGNORECASE)
ELEMENT = re.compile(f"{_ELEMENT}([0-9]{{1,6}}){_END}")
RESERVED = re.compile("[\ufdd0-\ufdef]")

# These can't be taken for Markdown, and staying as they are lets them serve in it: `{{ n }}. Draw`, `:{{ icon }}:`.
_HARMLESS = re.compile(r"[^\W_]+(?:[ _-][^\W_]+)*|")


def for_element(index: int) -> str:
    return f"{_ELEMENT}{index}{_END}"


def for_text(text: str) -> str:
    return f"{_VALUE}{text.encode(errors='replace').hex()}{_END}"


def for_value(value: object) -> str:
    """Return what to print for `{{ value }}`. What a macro or a `set` block has printed already is let through."""
    text = as_text(value)
    return _PRINTED + (text if _HARMLESS.fullmatch(text) or RESERVED.search(text) else for_text(text))


def finished(printed: str) -> str:
    return printed.replace(_PRINTED, "")


def text_of(digits: str) -> str:
    return bytes.fromhex(digits).decode(errors="replace")


def restored(text: str) -> str:
    return VALUE.sub(lambda found: text_of(found[1]), text)
