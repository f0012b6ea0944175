"""The comments at the top of a deck file that cardgen wrote, which say where its cards are and where they came from."""

import re
from collections.abc import Sequence

from cardgen.deck.doubts import as_yaml

PICTURES_HEADING = (
    "# The cards are listed under cards: below. A picture that you put in this folder is no card until it is listed.\n"
    "# Add a line for it there, or in the editor add a card and choose its picture."
)
PAGES_HEADING = "# The keys under cards: say where the cards lie on the pages. The editor shows them as a grid."
_LIST_HEADING = "# The cards are in {}. Edit them there, and all else here."


def list_heading(names: Sequence[str]) -> str:
    return _LIST_HEADING.format(", ".join(as_yaml(name) for name in names))


def replaced_line(name: str) -> str:
    """The editor knows by this line which deck to open for a list that no deck reads any more."""
    return f"# Cards were copied from {as_yaml(name)}, which this deck no longer reads."


def with_lists_replaced(text: str, old: Sequence[str], new: Sequence[str]) -> str:
    """Return a deck file's text, with comments that are true once it reads the `new` lists in place of the `old`."""
    lines = "".join(f"{replaced_line(name)}\n" for name in old if replaced_line(name) not in text)
    for name in old:
        heading = re.compile(rf"^{re.escape(list_heading([name]))}\n", re.MULTILINE)
        if found := heading.search(text):
            return f"{text[: found.start()]}{list_heading(new)}\n{lines}{text[found.end() :]}"
    return lines + text
