"""The DECK argument and the options that say how to read a table, shared by the commands."""

import functools
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import click

if TYPE_CHECKING:
    from cardgen.deck.model import Deck

Command = Callable[..., Any]


def _read_columns(_context: click.Context, _option: click.Parameter, pairs: tuple[str, ...]) -> dict[str, str]:
    columns = {}
    for pair in pairs:
        role, equals, header = pair.partition("=")
        if not equals or not role.strip():
            raise click.BadParameter(f'write a role and a header, as in "title=Card name", not "{pair}"')
        columns[role.strip()] = header.strip()
    return columns


def table_options(command: Command) -> Command:
    """Add --column and --sheet, passed as `columns` and `sheet`."""
    command = click.option("--sheet", metavar="NAME", help="The workbook's sheet that holds the cards.")(command)
    return click.option(
        "--column",
        "columns",
        metavar="ROLE=HEADER",
        multiple=True,
        callback=_read_columns,
        help="The table's column for title, text, art, copies or another role. May be repeated.",
    )(command)


def deck_options(command: Command) -> Command:
    """Add DECK, --column and --sheet, passed as `target`, `columns` and `sheet`."""
    return click.argument("target", metavar="DECK")(table_options(command))


def open_deck(target: str, columns: dict[str, str], sheet: str | None) -> "Deck":
    """Load a deck, and say how its tables were read."""
    from cardgen.deck.load import load_deck

    deck = load_deck(target, columns=columns, sheet=sheet)
    for note in deck.notes:
        click.echo(note, err=True)
    return deck


def deck_argument(command: Command) -> Command:
    """Add DECK, --column and --sheet, and pass the loaded `deck` in their place."""

    @functools.wraps(command)
    def with_deck(*args: Any, target: str, columns: dict[str, str], sheet: str | None, **options: Any) -> Any:
        return command(*args, deck=open_deck(target, columns, sheet), **options)

    return deck_options(with_deck)
