"""The flags that describe a printer, which `build` and `calibrate` share."""

from collections.abc import Callable
from typing import Any, TypeVar

import click

from cardgen.core.problems import Mistake
from cardgen.core.units import read_length

Command = TypeVar("Command", bound=Callable[..., Any])


class Parsed(click.ParamType):  # type: ignore[type-arg]  # older clicks take no argument
    """A flag's value, read by a function that raises Mistake."""

    def __init__(self, name: str, read: Callable[[str], Any]) -> None:
        self.name = name
        self._read = read

    def convert(self, value: Any, param: click.Parameter | None, ctx: click.Context | None) -> Any:
        try:
            return self._read(value)
        except Mistake as mistake:
            self.fail(f"{mistake.message}; {mistake.hint}", param, ctx)


def _paper(text: str) -> str:
    from cardgen.core.paper import read_paper

    read_paper(text)
    return text


def _offset(text: str) -> tuple[float, float]:
    from cardgen.printing.options import read_offset

    return read_offset(text)


LENGTH = Parsed("length", read_length)
PAPER = Parsed("paper", _paper)

_FLAGS = (
    click.option(
        "--paper",
        type=PAPER,
        help="a4, letter, a3, a5, legal, tabloid, or a size like 13x19in. [default: the deck's, CARDGEN_PAPER, a4]",
    ),
    click.option(
        "--flip",
        type=click.Choice(["long", "short"], case_sensitive=False),
        help="The edge on which the printer turns the sheet over. [default: long]",
    ),
    click.option("--margin", type=LENGTH, help="The edge of the paper that no cut enters. [default: 6.35mm]"),
    click.option(
        "--offset",
        type=Parsed("x,y", _offset),
        help="Move the backs this many mm right and down, as you look at them.",
    ),
    click.option("--printer", metavar="NAME", help="Use the paper, flip, margin and offset saved by calibrate --save."),
)


def printer_flags(command: Command) -> Command:
    for flag in reversed(_FLAGS):
        command = flag(command)
    return command


def settings_from(printer: str | None, flags: dict[str, Any]) -> dict[str, Any]:
    """Return the flags that were given, over the saved printer's settings."""
    given = {name: value for name, value in flags.items() if value is not None}
    if printer is None:
        return given
    from cardgen.printing.printers import read_printer

    saved = read_printer(printer)
    flip = saved.get("flip", "long")
    if given.get("flip", flip) != flip and "offset" not in given and any(saved.get("offset", ())):
        click.echo(f'note: the offset of "{printer}" is for the {flip} edge, and may not suit this flip', err=True)
    return saved | given
