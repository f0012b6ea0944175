"""The keys that say how a list is read. Each but `file`, `url` and `type` is a flag too."""

import re

from cardgen.core.problems import Mistake, Problem
from cardgen.deck.lists.side_tables import read_split
from cardgen.deck.options import LIST_OPTIONS, READING
from cardgen.deck.pages.keys import PAGE_KINDS
from cardgen.sources.decoding import encoding_named
from cardgen.sources.nodes import Node
from cardgen.sources.schema import Key, Keyed, Kind, choice, list_of, mapping_of, scalar, text_of

ENCODING = Key(
    scalar(encoding_named, type="string", examples=["cp1252", "cp1250", "cp1251"]),
    READING["encoding"].help,
)


def _read_header(node: Node, _: list[Problem]) -> list[int]:
    text = ",".join(map(text_of, node.value)) if isinstance(node.value, list) else text_of(node)
    if text.strip().lower() == "none":
        return []
    if not re.fullmatch(r" *[1-9][0-9]{0,6}( *, *[1-9][0-9]{0,6})* *", text):
        raise Mistake(f'"{text[:40]}" is not a row', "write its number, like 3, or none", code="invalid-value")
    return sorted({int(number) for number in text.split(",")})


def _read_depth(text: str) -> int:
    if not re.fullmatch(r"[1-9]", text):
        raise Mistake(f'"{text[:40]}" is not a depth', "write a number from 1 to 9", code="invalid-value")
    return int(text)


def _read_split(text: str) -> str:
    read_split(text)
    return text


def list_keys(name: Kind) -> dict[str, Key]:
    """`name` reads a text with its place."""
    kinds = {
        "sheet": list_of(name),
        "columns": mapping_of(name),
        "header": Kind(_read_header, {"type": ["integer", "string", "array"]}),
        "header_row": list_of(name),
        "side_table": list_of(scalar(_read_split, type="string")),
        "drop_row": list_of(name),
        "keep_row": list_of(name),
        "separator": choice(tuple(READING["separator"].choices)),
        "depth": scalar(_read_depth, type="integer", minimum=1, maximum=9),
        "comments": scalar(lambda text: "" if text == "none" else text, type="string"),
        "drop": list_of(name),
        "skip": list_of(choice(tuple(READING["skip"].choices))),
        "quotes": choice(tuple(READING["quotes"].choices)),
        "encoding": ENCODING.kind,
        **PAGE_KINDS,
    }
    names = {"columns": Keyed("field")}
    return {
        "file": Key(
            name,
            "A CSV, TSV, xlsx, ods, YAML, JSON or PDF file, a picture of a sheet, or a pattern such as cards/*.csv.",
        ),
        "url": Key(name, "A Google Sheets link, from which the file is pulled."),
        "type": Key(name, "The type of the list's cards that name none.", "type"),
        **{option: Key(kinds[option], READING[option].help, names.get(option)) for option in LIST_OPTIONS},
    }
