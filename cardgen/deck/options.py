"""The options that say how to read a deck."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import Any

from cardgen.core.cures import Cure
from cardgen.core.options import PAIRS, TEXT, TEXTS, option, options_of
from cardgen.core.problems import SLIPS
from cardgen.core.words import listed

LIST = "Reading a list"  # each is also a key beside a list's `file`
PAGES = "Cutting cards from a PDF or a sheet"  # and so is each of these
DECK = "Reading a deck"  # each is also a key of the deck
EDITION = "Language and values"


def _column_button(pair: str) -> str:
    role, _, header = pair.partition("=")
    return f"take {'no column' if header == 'none' else header} as the {role}"


def _header_button(rows: str) -> str:
    if rows == "none":
        return "read it with no header"
    return f"take rows {listed(rows.split(','))} as headers" if "," in rows else f"take row {rows} as the header"


@dataclass(frozen=True)
class DeckOptions:
    """Every command that takes a DECK has these. Each wins over the deck's key, and is read as that key is."""

    columns: Mapping[str, str] = option(
        PAIRS,
        LIST,
        "Columns' roles",
        "The header of the column for title, text, art, copies, or another role or field.",
        metavar="ROLE=HEADER",
        example="title=Card name",
        button=_column_button,
    )
    sheet: tuple[str, ...] = option(
        TEXTS,
        LIST,
        "Sheets to read",
        "A workbook's sheet or a Markdown file's table that holds cards, or all.",
        example="all",
        button=lambda name: "read every sheet" if name == "all" else f"read the sheet {name}",
    )
    header: str | None = option(
        TEXT,
        LIST,
        "Header's row",
        "The header's row, or none. Several, as in 1,12, each start a table.",
        metavar="N",
        example="1",
        button=_header_button,
    )
    header_row: tuple[str, ...] = option(
        TEXTS,
        LIST,
        "Header's words",
        "A header, by some of its cells with | between them. Several each start a table.",
        metavar="WORDS",
        example="Name | Cost",
        button="take {} as a header".format,
    )
    side_table: tuple[str, ...] = option(
        TEXTS,
        LIST,
        "Tables side by side",
        "The letter of a column where another table starts, beside the one before it.",
        metavar="COLUMN",
        example="F",
        button="start another table at column {}".format,
    )
    drop_row: tuple[str, ...] = option(
        TEXTS,
        LIST,
        "Rows that are no cards",
        "A row to leave out, by some of its cells with | between them.",
        metavar="WORDS",
        example="Ideas for later",
        button="leave out the row {}".format,
    )
    keep_row: tuple[str, ...] = option(
        TEXTS,
        LIST,
        "Rows that are cards",
        "A row that is a card whatever it looks like, by some of its cells with | between them.",
        metavar="WORDS",
        example="Total | 9",
        button="print the row {}".format,
    )
    separator: str | None = option(
        TEXT,
        LIST,
        "Between cells",
        "What parts the cells of a text file: comma, semicolon, tab, bar or none.",
        example="semicolon",
        choices={"comma": "Commas", "semicolon": "Semicolons", "tab": "Tabs", "bar": "Bars", "none": "Nothing"},
        button="part the cells at each {}".format,
    )
    depth: str | None = option(
        TEXT,
        LIST,
        "Cards' depth",
        "How many levels down in a YAML or JSON list the cards are.",
        metavar="N",
        example="2",
        button="take the cards from level {}".format,
    )
    comments: str | None = option(
        TEXT,
        LIST,
        "Comments start with",
        "What the rows start with that are left out, or none.",
        metavar="MARK",
        example="#",
        button="leave out rows that start with {}".format,
    )
    drop: tuple[str, ...] = option(
        TEXTS,
        LIST,
        "Columns to leave out",
        "A column to leave out, by its header or letter.",
        metavar="COLUMN",
        example="Notes",
        button="leave out {}".format,
    )
    skip: tuple[str, ...] = option(
        TEXTS,
        LIST,
        "Rows to leave out",
        "A kind of doubtful row to leave out: placeholders, notes or headings.",
        metavar="KIND",
        choices={"placeholders": "Placeholders", "notes": "Notes", "headings": "Headings", "none": "None"},
        button="leave out the {}".format,
    )
    quotes: str | None = option(
        TEXT,
        LIST,
        "Quotes round a cell",
        "Whether quotes round a whole cell of a TSV are part of its text.",
        metavar="keep|strip",
        choices={"keep": "Keep them", "strip": "Strip them"},
        button="{} the quotes".format,
    )
    encoding: str | None = option(
        TEXT,
        LIST,
        "Encoding",
        "The encoding of a file that isn't Unicode, such as cp1250.",
        example="cp1250",
        button="read it as {}".format,
    )
    pages: str | None = option(
        TEXT,
        PAGES,
        "Pages with cards",
        "The pages that hold cards, counted on through the files of one list.",
        metavar="2-9,12",
        example="2-9,12",
        button="use pages {}".format,
    )
    cut: str | None = option(
        TEXT,
        PAGES,
        "Columns and rows",
        "The columns and rows of cards on a page or a picture.",
        metavar="3x3",
        example="3x3",
        button="cut each page into {}".format,
    )
    cut_size: str | None = option(
        TEXT,
        PAGES,
        "Size at the cut",
        "Each card's width and height, as it lies on the page.",
        metavar="SIZE",
        example="63.5x88.9mm",
        button="cut cards of {}".format,
    )
    cut_from: str | None = option(
        TEXT,
        PAGES,
        "First card's corner",
        "Where the first card starts, from the page's top left corner.",
        metavar="X,Y",
        example="10,15",
        button="start at {}".format,
    )
    cut_gap: str | None = option(
        TEXT,
        PAGES,
        "Gaps",
        "The room between two cards, across and down. Gaps that differ are given in turn, as in 0/8/0,3.",
        metavar="X,Y",
        example="3,3",
        button="leave gaps of {}".format,
    )
    cut_on: Mapping[str, str] = option(
        PAIRS,
        PAGES,
        "Grids of their own",
        "Another grid for some pages: its columns and rows, size, corner and gaps.",
        metavar="PAGES=GRID",
        example="2,4=3x3 63x88mm 12,15 0,0",
        button=lambda pair: f"give page {pair.partition('=')[0]} its own grid",
    )
    cut_at: Mapping[str, str] = option(
        PAIRS,
        PAGES,
        "Cards off the grid",
        "Where a card starts that lies off its page's grid.",
        metavar="PAGE:CELL=X,Y",
        example="3:5=77,104",
        button=lambda pair: f"move the cell {pair.partition('=')[0]}",
    )
    cut_turn: str | None = option(
        TEXT,
        PAGES,
        "Turn",
        "Degrees clockwise that stand the fronts upright. Without it, their text tells.",
        metavar="0|90|180|270",
        choices={"0": "None", "90": "To the right", "180": "Upside down", "270": "To the left"},
        button="turn the cards by {} degrees".format,
    )
    strike: str | None = option(
        TEXT,
        PAGES,
        "Cells to leave out",
        "Cells to leave out, each as its page and its number there.",
        metavar="3:8,3:9",
        example="3:8,3:9",
        button="leave out the cells {}".format,
    )
    card_copies: Mapping[str, str] = option(
        PAIRS,
        PAGES,
        "Copies of a card",
        "How many to print of the card in a cell, in place of how often the pages show it.",
        metavar="PAGE:CELL=N",
        example="3:5=4",
    )
    backs: str | None = option(
        TEXT,
        PAGES,
        "Where the backs are",
        "Where the backs are: none, alternate, alternate-short, last, fold, fold-right, fold-below, "
        "fold-left, fold-above, the numbers of their pages, or their file.",
        metavar="WHERE",
        example="alternate",
        choices={
            "none": "There are none",
            "alternate": "On every second page",
            "alternate-short": "On every second page, flipped on the short edge",
            "last": "On the last page",
            "fold": "Across a fold",
            "fold-right": "To the right of a fold",
            "fold-below": "Below a fold",
            "fold-left": "To the left of a fold",
            "fold-above": "Above a fold",
        },
        button=lambda where: "print all as fronts" if where == "none" else "take those as the backs",
    )
    art_folder: str | None = option(
        TEXT,
        DECK,
        "Pictures' folder",
        "The folder where the paths of pictures start.",
        metavar="DIR",
        example="art",
        button="look for the pictures in {}".format,
    )
    art_bleed: str | None = option(
        TEXT,
        DECK,
        "Pictures' own bleed",
        "The bleed that finished faces and backs already have.",
        metavar="3mm",
        example="3mm",
        button="cut off a bleed of {}".format,
    )
    markup: tuple[str, ...] = option(
        TEXTS,
        DECK,
        "More markup",
        "More markup for card text: html tags and entities, or markdown's lists, tables and dividers.",
        metavar="html|markdown",
        choices={"html": "HTML", "markdown": "Markdown"},
        button=lambda kind: f"read it as {'HTML' if kind == 'html' else 'Markdown'}",
    )
    replace: Mapping[str, str] = option(
        PAIRS,
        DECK,
        "Text to replace",
        "Typed text, and the card text that prints in its place.",
        metavar="TYPED=TEXT",
        example="[gold]=Gold",
        button=lambda pair: f"replace {pair.rpartition('=')[0]}",
    )
    template: str | None = option(
        TEXT,
        DECK,
        "Template",
        "The template for the fronts; picture is the art alone.",
        button=lambda name: "print them as they are" if name == "picture" else f"use the template {name}",
    )
    back: str | None = option(TEXT, DECK, "Back", "A template or picture for the backs.")
    size: str | None = option(
        TEXT, DECK, "Card size", "The cards' size, such as tarot or 63x88mm.", metavar="SIZE", example="tarot"
    )
    ignore: tuple[str, ...] = option(
        TEXTS,
        DECK,
        "Warnings to switch off",
        "A warning to switch off, or a doubt to settle.",
        metavar="CODE",
        example="small-text",
        button=lambda code: SLIPS.get(code, "it is right as it is"),
    )
    language: str | None = option(TEXT, EDITION, "Language", "One of the deck's languages, such as de.", metavar="CODE")
    values: Mapping[str, str] = option(
        PAIRS, EDITION, "Values to try", "Try another number for one of the deck's values.", example="goal=12"
    )
    # No flag: the editor's answers about a list that has no deck file yet. Each holds the keys beside one `file`.
    # Where several lists are read together, each entry has its `file` too.
    entries: tuple[Mapping[str, Any], ...] = ()
    rulebook: str = ""  # no flag either: the rules that came with such a list

    def __bool__(self) -> bool:
        return bool(self.entries) or any(getattr(self, name) for name in READING)

    @property
    def names_files(self) -> bool:
        """Whether the entries say which files are read."""
        return any("file" in entry for entry in self.entries)

    def as_cure(self) -> Cure:
        """Return those that were given and stand for a deck's keys."""
        given = {name: getattr(self, name) for name in (*LIST_OPTIONS, *DECK_OPTIONS)}
        return Cure(**{name: value for name, value in given.items() if value not in (None, (), {})})

    def cured(self, cure: Cure) -> "DeckOptions":
        """Return the options of a command that has this cure too."""
        return replace(self, **(self.as_cure() | cure))  # type: ignore[arg-type]  # a cure's values have these shapes


READING = options_of(DeckOptions)
PAGE_OPTIONS = tuple(name for name, each in READING.items() if each.group == PAGES)
LIST_OPTIONS = tuple(name for name, each in READING.items() if each.group in (LIST, PAGES))
DECK_OPTIONS = tuple(name for name, each in READING.items() if each.group == DECK)
NO_OPTIONS = DeckOptions()


def is_for_deck(cure: Cure) -> bool:
    """Whether there is a cure, and a deck file can hold it."""
    return bool(cure) and cure.keys() <= {*LIST_OPTIONS, *DECK_OPTIONS}
