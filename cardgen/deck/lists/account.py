"""What a list gives the deck, and the note that says how it was read."""

import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.problems import Source
from cardgen.core.surface import terminal
from cardgen.core.words import counted
from cardgen.deck.keys.deck_keys import CARD_KEYS, ROLES
from cardgen.deck.lists.choices import COMMAND_LINE, ListChoices
from cardgen.deck.lists.columns import Column
from cardgen.deck.model import TableReading
from cardgen.sources.nodes import Node


class CardList(NamedTuple):
    rows: list[Node]
    labels: dict[str, str]
    note: str
    reading: TableReading


def card_list(
    source: Source, sheet: str, rows: list[Node], columns: Sequence[Column], choices: ListChoices, notes: Sequence[str]
) -> CardList:
    roles = {column.key: column.header for column in columns if column.key in ROLES}
    lines = [f"Columns: {', '.join(f'{role} = {header}' for role, header in roles.items())}."] if roles else []
    if others := [column.header for column in columns if column.key not in ROLES]:
        lines.append(f"Other fields: {', '.join(others)}.")
    if not choices.columns and not choices.declared:
        if "copies" not in roles:
            lines.append("No column gives the number of copies.")
        if any(column.key != column.header.lower() for column in columns):
            lines.append(
                terminal('To read a column otherwise, add --column "title=HEADER" (or text, art, copies, ...).')
            )
    if _is_settled(choices):
        lines = []
    part = f', sheet "{sheet}"' if sheet else ""
    said = [f"Read {source.name}{part}: {counted(len(rows), 'row')}.", *lines, *notes]
    roles |= {role: "" for role in choices.columns if role in ROLES and role not in roles}
    fields = {column.key: column.index for column in columns}
    headers = {column.index: column.header for column in columns}
    return CardList(
        rows,
        {column.key: column.header.lstrip(":") for column in columns if column.key not in CARD_KEYS},
        "\n  ".join("".join(c for c in line if unicodedata.category(c) != "Cc") for line in said if line),
        TableReading(source.path, sheet, roles, fields, choices.entry, headers=headers),
    )


def _is_settled(choices: ListChoices) -> bool:
    """Whether a deck file says how the list is read, and no flag says otherwise."""
    chosen = [*choices.columns.values(), *choices.sheet]
    return bool(chosen) and all(each.place is not COMMAND_LINE for each in chosen)


def give_type(rows: Sequence[Node], name: str) -> None:
    """Make a sheet's or a group's name the type of its cards that have none."""
    for row in rows:
        if isinstance(row.value, dict) and not ("type" in row.value and row.value["type"].value):
            row.value["type"] = Node(name, row.place._replace(cell=""))
