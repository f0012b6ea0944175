"""Write the manual's tables of keys and options from their descriptions in the code: python docs/make_tables.py

A table stands between two comments. The first names one or more of SOURCES, and may choose rows after a colon:

    <!-- table build: paper margin -->
    <!-- end -->

A table that chooses none gets the rows that no other table has, so a new key or option needs no edit to a page.
"""

import re
import shlex
from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import Any, NamedTuple

import click

from cardgen.checks.keys import CHANCE_KEYS, CHECK_KEYS, KINDS, SELECTORS
from cardgen.cli import odds, playtest, stats
from cardgen.cli.flags import Flag
from cardgen.core.cures import flag_of
from cardgen.core.options import Option
from cardgen.core.problems import WARNINGS
from cardgen.core.words import listed
from cardgen.deck.keys import deck_keys
from cardgen.deck.options import DECK, EDITION, LIST, PAGES, READING
from cardgen.export.options import EXPORTING
from cardgen.layout.layers.table import LAYER_KINDS
from cardgen.layout.template.keys import FILE
from cardgen.layout.template.settings import COMMON, STROKE
from cardgen.printing.options import PRINTING

TABLE = re.compile(r"(?P<start><!-- table (?P<sources>[\w -]+)(?:: (?P<names>[\w -]+))? -->\n).*?<!-- end -->", re.S)
MOST_CHOICES = 8  # a longer list is left to the prose

# Where the manual says more of a deck's keys.
LINKS = {
    "balance.md#what-counts": "better",
    "card-text.md#language-and-size": "smart_quotes hyphenate same_size",
    "card-text.md#pips": "pips icon_numbers",
    "card-text.md#replacements-and-keywords": "replace keywords",
    "card-text.md#styles-html-and-markdown": "markup text_styles column_lines",
    "checks.md": "checks",
    "checks.md#what-every-deck-gets-unasked": "ignore",
    "editions.md#languages": "languages translations phrases",
    "editions.md#variants-and-expansions": "extends remove",
    "limits.md#the-files-that-a-deck-may-name": "encoding",
    "looks.md#fonts-and-colours": "look",
    "pictures.md": "icons art_folder",
    "pieces.md#boards-and-mats": "tiled",
    "pieces.md#shapes": "size",
    "pieces.md#standees": "standee",
    "playtests.md": "engine",
    "printing.md#a-box-and-a-booklet": "box",
    "printing.md#bleed": "art_bleed",
    "printing.md#paper-and-margins": "paper",
    "releases.md": "version",
    "rule-sheets.md": "rulebook",
    "spreadsheets.md#a-deck-around-a-table": "cards",
    "templates.md": "template",
    "text.md#languages": "fonts",
}
# The kinds of layer whose keys have a section of their own.
LAYER_SECTIONS = {"text": "#text", "grid": "#grids-and-tracks", "track": "#grids-and-tracks"}


class Row(NamedTuple):
    label: str
    words: str


Rows = dict[str, Row]  # by the name that a page chooses them by


def code(text: str) -> str:
    return f"`{text}`"


def escaped(words: str) -> str:
    """Keep Markdown from reading a description as markup, outside the description's own backticks."""
    return re.sub(r"(`[^`]*`)|[*<]", lambda found: found[1] or f"\\{found[0]}", words)


def key_row(name: str, description: str, schema: Mapping[str, Any]) -> Row:
    choices = schema.get("anyOf", [schema])[0].get("enum", [])
    if 0 < len(choices) <= MOST_CHOICES:
        description += f" It is {listed([code(choice) for choice in choices], 'or')}."
    return Row(code(name), description)


def key_rows(keys: Mapping[str, Any]) -> Rows:
    return {name: key_row(name, key.doc, key.kind.schema) for name, key in keys.items()}


def setting_rows(settings: Mapping[str, Any]) -> Rows:
    return {name: key_row(name, setting.doc, setting.schema) for name, setting in settings.items()}


def inner_rows(deck_key: str) -> Rows:
    """Return the keys of one entry under a deck's key, such as one pip's."""
    entry = deck_keys.DECK_KEYS[deck_key].kind.schema["additionalProperties"]
    keys = next(form["properties"] for form in entry.get("anyOf", [entry]) if "properties" in form)
    return {name: key_row(name, schema["description"], schema) for name, schema in keys.items()}


def deck_rows() -> Rows:
    rows = key_rows(deck_keys.DECK_KEYS)
    for address, names in LINKS.items():
        for name in names.split():
            rows[name] = rows[name]._replace(label=f"[{code(name)}]({address})")
    return rows


def with_keys(name: str, description: str, keys: Iterable[str]) -> Row:
    names = [code(key) for key in keys]
    return Row(code(name), f"{description} It takes {listed(names)}." if names else description)


def layer_row(name: str) -> Row:
    kind = LAYER_KINDS[name]
    if name in LAYER_SECTIONS:
        return Row(f"[{code(name)}]({LAYER_SECTIONS[name]})", kind.value.doc)
    return with_keys(name, kind.value.doc, [key for key in kind.settings if key not in STROKE])


def check_row(name: str) -> Row:
    """The page says once how cards are selected, so no row repeats it."""
    return with_keys(name, CHECK_KEYS[name].doc.replace(f": {SELECTORS}", ""), KINDS.get(name, ()))


def option_row(option: Option) -> Row:
    shape, words = option.kind.shape, [option.help]
    if shape == "choice":
        value = "|".join(option.choices)
    else:
        value = shlex.quote(option.example) if option.example else option.metavar or option.kind.metavar
    if shape in ("texts", "pairs"):
        words.append("May be repeated.")
    if option.limits and shape in ("length", "two-lengths"):
        words.append("From {:g} to {:,g} mm.".format(*option.limits))
    if option.usual:
        words.append(f"Default: {option.usual}.")
    return Row(code(f"{flag_of(option.name)} {value}".strip()), " ".join(words))


def option_rows(options: Mapping[str, Option], *groups: str) -> Rows:
    return {name: option_row(option) for name, option in options.items() if not groups or option.group in groups}


def command_rows(command: click.Command) -> Rows:
    """Return a command's own flags, without those that read its deck."""
    own = [flag for flag in command.params if isinstance(flag, click.Option) and not isinstance(flag, Flag)]
    rows = {}
    for flag in own:
        name = flag.opts[-1]
        words = re.sub(r"\[default: (.*)\]", r"Default: \1.", flag.help or "")
        rows[name.removeprefix("--")] = Row(code(f"{name} {flag.metavar or ''}".strip()), words)
    return rows


OWN_TYPE_KEYS = {name: key for name, key in deck_keys.TYPE_KEYS.items() if name not in deck_keys.DECK_KEYS}

# Each source has the heading of its first column, and its rows.
SOURCES: dict[str, tuple[str, Rows]] = {
    "build": ("Flag", option_rows(PRINTING)),
    "export": ("Flag", option_rows(EXPORTING)),
    "list": ("Flag", option_rows(READING, LIST)),
    "pages": ("Flag", option_rows(READING, PAGES)),
    "reading": ("Flag", option_rows(READING, DECK, EDITION)),
    "odds": ("Flag", command_rows(odds.command)),
    "playtest": ("Flag", command_rows(playtest.command)),
    "stats": ("Flag", command_rows(stats.command)),
    "deck": ("Key", deck_rows()),
    "type": ("Key", key_rows(OWN_TYPE_KEYS)),
    "pile": ("Key", inner_rows("piles")),
    "card": ("Key", key_rows(deck_keys.CARD_KEYS)),
    "field": ("Key", key_rows(deck_keys.FIELD_KEYS)),
    "look": ("Key", key_rows(deck_keys.LOOK_KEYS)),
    "pip": ("Key", inner_rows("pips")),
    "icon-number": ("Key", inner_rows("icon_numbers")),
    "text-style": ("Key", inner_rows("text_styles")),
    "check-kind": ("Kind", {name: check_row(name) for name in KINDS}),
    "check": ("Key", {name: check_row(name) for name in CHECK_KEYS if name not in KINDS}),
    "chance": ("Key", key_rows(CHANCE_KEYS)),
    "warning": ("Code", {name: Row(code(name), words) for name, words in WARNINGS.items()}),
    "template": ("Key", setting_rows(FILE)),
    "layer-kind": ("Layer", {name: layer_row(name) for name in LAYER_KINDS}),
    "layer": ("Key", setting_rows(COMMON)),
    **{name: ("Key", setting_rows(kind.settings)) for name, kind in LAYER_KINDS.items()},
}
OWNERS = {"export": "build", "type": "card", "pile": "card", **dict.fromkeys(LAYER_KINDS, "layer")}


def offered(source: str) -> dict[str, tuple[str, Row]]:
    """Return a source's rows, each with its owner. A row that one owner's sources share is listed once."""
    owner = OWNERS.get(source, source)
    return {name: (owner, row) for name, row in SOURCES[source][1].items()}


def chosen(table: re.Match[str]) -> list[tuple[str, Row]]:
    rows = {name: row for source in table["sources"].split() for name, row in offered(source).items()}
    return [rows[name] for name in (table["names"] or "").split()]


def markdown(heading: str, rows: list[Row]) -> str:
    labels: dict[str, list[str]] = {}  # keys that are described alike share a line
    for row in rows:
        labels.setdefault(row.words, []).append(row.label)
    cells = [(", ".join(names), escaped(words)) for words, names in labels.items()]
    lines = ["| " + " | ".join(cell.replace("|", r"\|") for cell in line) + " |" for line in cells]
    return "\n".join([f"| {heading} | Meaning |", "|---|---|", *lines])


def current_pages() -> dict[Path, str]:
    """Return each page of the reference as it should be."""
    pages = {path: path.read_text(encoding="utf-8") for path in sorted(Path(__file__).parent.glob("*.md"))}
    shown = {row for text in pages.values() for table in TABLE.finditer(text) for row in chosen(table)}

    def filled(table: re.Match[str]) -> str:
        sources = table["sources"].split()
        others = [row for source in sources for row in offered(source).values() if row not in shown]
        rows = chosen(table) or list(dict.fromkeys(others))
        shown.update(rows)
        heading, _ = SOURCES[sources[0]]
        return f"{table['start']}{markdown(heading, [row for _, row in rows])}\n<!-- end -->"

    pages = {path: TABLE.sub(filled, text) for path, text in pages.items()}
    missing = [f"{source}: {name}" for source in SOURCES for name, row in offered(source).items() if row not in shown]
    if missing:
        raise SystemExit(f"No table has {listed(missing)}. Add each to a table's opening comment.")
    return pages


if __name__ == "__main__":
    for page, text in current_pages().items():
        page.write_text(text, encoding="utf-8", newline="\n")
