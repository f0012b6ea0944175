"""Messages as the page words them: an option by its label, a cure as a button, and no path of cardgen's own."""

import os
import re
from collections.abc import Collection
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.cures import Cure
from cardgen.core.markup import ICON
from cardgen.core.surface import Surface
from cardgen.core.words import listed
from cardgen.deck.options import READING
from cardgen.export.options import EXPORTING
from cardgen.printing.options import PRINTING
from cardgen.printing.printers import SAVE

_OPTIONS = {**READING, **EXPORTING, **PRINTING, SAVE.name: SAVE}


def sentence(message: str) -> str:
    """Give a message its capital, unless it starts with a name that is spelt as it is, such as cards.csv."""
    starts_with_word = re.match(r"(?!cardgen\b)[a-z']+(,? |$)", message)
    return message[0].upper() + message[1:] if starts_with_word else message


def button_for(cure: Cure) -> str:
    return sentence(listed(part for name in cure for part in _parts(cure, name)))


def _parts(cure: Cure, name: str) -> list[str]:
    option, texts = _OPTIONS[name], cure.texts(name)
    if name == "replace" and all(re.fullmatch(ICON, typed) for typed in cure.pairs(name)):
        first, *others = cure.pairs(name)
        return [f"print {first} and {len(others)} more as words" if others else f"print {first} as a word"]
    if option.button:
        return [option.button(text) for text in texts]
    return [f"{option.label}: {option.choices.get(text, text)}" for text in texts] or [option.label]


class Page(Surface):
    """`offered` are the options that the user can set just now.

    `dropped` is the temporary folder of files that were dropped on the page, which means nothing to the user.
    """

    is_page = True

    def __init__(self, offered: Collection[str] = _OPTIONS, *, dropped: Path | None = None) -> None:
        self._offered, self._dropped = offered, dropped

    def offers(self, option: str) -> bool:
        return option in self._offered

    def name_of(self, option: str) -> str:
        return f"“{_OPTIONS[option].label}”"

    def worded(self, cure: Cure) -> str:
        return f"“{button_for(cure)}”"

    def path(self, path: Path) -> str:
        whole = Path(os.path.abspath(path))
        if whole == self._dropped:
            return "your pictures"
        for folder in (self._dropped, bundled.DECKS, bundled.TEMPLATES, bundled.FONTS):
            if folder and folder in whole.parents:
                return whole.relative_to(folder).as_posix()
        return super().path(path)


PAGE = Page()


def file_name(path: Path, folder: Path) -> str:
    """Name a file by its way from the open deck's folder, since a base's files are often called as the deck's are."""
    whole, folder = Path(os.path.abspath(path)), Path(os.path.abspath(folder))
    is_bundled = whole.is_relative_to(bundled.DECKS) or bundled.is_bundled_template(whole)
    if whole == folder:
        return whole.name
    if whole.anchor != folder.anchor or (is_bundled and not whole.is_relative_to(folder)):
        return PAGE.path(whole)
    return Path(os.path.relpath(whole, folder)).as_posix()
