"""The keys that say how a list is read. Each but `file` and `url` is a flag too."""

import re

from cardgen.core.problems import Mistake, Problem
from cardgen.sources.decoding import encoding_named
from cardgen.sources.nodes import Node
from cardgen.sources.schema import Key, Kind, choice, list_of, mapping_of, scalar, text_of

ENCODING = Key(
    scalar(encoding_named, type="string", examples=["cp1252", "cp1250", "cp1251"]),
    "The encoding of a file that isn't Unicode.",
)


def _read_header(node: Node, _: list[Problem]) -> list[int]:
    text = ",".join(map(text_of, node.value)) if isinstance(node.value, list) else text_of(node)
    if text.strip().lower() == "none":
        return []
    if not re.fullmatch(r" *[1-9][0-9]{0,6}( *, *[1-9][0-9]{0,6})* *", text):
        raise Mistake(f'"{text[:40]}" is not a row', "write its number, like 3, or none", code="invalid-value")
    return sorted({int(number) for number in text.split(",")})


def list_keys(name: Kind) -> dict[str, Key]:
    """`name` reads a text with its place."""
    return {
        "file": Key(name, "A CSV, TSV, xlsx, ods, YAML or JSON file, or a pattern such as cards/*.csv."),
        "url": Key(name, "A Google Sheets link, which `cardgen pull` saves as the file."),
        "sheet": Key(list_of(name), "The workbook's sheets that hold the cards, or all."),
        "columns": Key(mapping_of(name), "The header of the column for each role or field, as in {title: Card name}."),
        "header": Key(
            Kind(_read_header, {"type": ["integer", "string", "array"]}),
            "The header's row, or none. Several rows each start a table.",
        ),
        "comments": Key(
            scalar(lambda text: "" if text == "none" else text, type="string"),
            "What the rows start with that are left out, or none.",
        ),
        "drop": Key(list_of(name), "Columns to leave out, by header or letter."),
        "skip": Key(
            list_of(choice(("placeholders", "notes", "headings", "none"))), "Kinds of doubtful row to leave out."
        ),
        "quotes": Key(choice(("keep", "strip")), "Whether quotes round a whole cell of a TSV are part of its text."),
        "encoding": ENCODING,
    }
