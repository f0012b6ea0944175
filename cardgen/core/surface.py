"""How a message names an option, a command or a file. That depends on where it is read: its surface.

A message gives an option by its name and value, never as a flag: `f"{add(box=True)} first"`. The running command or
the editor's page has said that it is the surface, as a program sets its locale, so the words are right from the
start and stay right in whatever sentence they are put.

A flag or a command is spelt out only inside `terminal(...)`, which the page leaves out. A test holds that.
"""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from pathlib import Path

from cardgen.core.cures import Cure, Value, command_line, flag_of


class Surface:
    """A terminal where any flag can be typed, which is how the Python API words its messages."""

    is_page = False

    def offers(self, option: str) -> bool:
        return True

    def name_of(self, option: str) -> str:
        return flag_of(option)

    def worded(self, cure: Cure) -> str:
        return command_line(cure.flags)

    def path(self, path: Path) -> str:
        whole, here = Path(os.path.abspath(path)), Path.cwd()
        return str(whole.relative_to(here) if whole.is_relative_to(here) else whole)


TERMINAL = Surface()
_current = ContextVar("surface", default=TERMINAL)


def surface() -> Surface:
    return _current.get()


@contextmanager
def worded_for(chosen: Surface) -> Iterator[None]:
    token = _current.set(chosen)
    try:
        yield
    finally:
        _current.reset(token)


def name_of(option: str) -> str:
    """Return an option's flag, or on the page its label."""
    return surface().name_of(option)


def setting(**values: Value | list[str]) -> str:
    """Return options with their values, as they are typed or chosen."""
    return surface().worded(Cure(**values))


def add(**values: Value | list[str]) -> str:
    """Return the advice to set options."""
    return f"{terminal('add', page='choose')} {setting(**values)}"


def or_elsewhere(advice: str) -> str:
    """Add that another folder can be chosen for the output, where it can."""
    return advice + if_offered("output", f", or choose another folder with {flag_of('output')}")


def if_offered(option: str, words: str) -> str:
    """Return advice that is of no use where the option can't be set, and there nothing."""
    return words if surface().offers(option) else ""


def where_ids_are() -> str:
    return terminal("`cardgen list DECK` shows the ids", page="each card's form shows its id")


def terminal(words: str, *, page: str = "") -> str:
    """Return words that only suit a terminal, such as a command to run, or else those for the page."""
    return page if surface().is_page else words
