"""Ids: unique, readable, and the same whatever the order of the cards."""

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Container, Mapping, Sequence
from pathlib import Path
from typing import NamedTuple

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.pauses import with_pauses
from cardgen.core.problems import Problem
from cardgen.core.surface import add
from cardgen.deck.model import Named
from cardgen.sources.nodes import Node

_LONGEST = 48
_ASCII_WORD = re.compile(r"[a-z0-9]+")


class IdSource(NamedTuple):
    """What a card's id is made from."""

    given: Named | None
    type: str
    entries: Mapping[str, Node]
    series: Sequence[str]  # the fields that its `for` set


def slug(text: str) -> str:
    text = text[:400].lower().replace("\\n", " ").replace("'", "").replace("’", "")
    words = "-".join(words_of(text))
    return words if len(words) <= _LONGEST else words[: _LONGEST + 1].rpartition("-")[0] or words[:_LONGEST]


def words_of(text: str) -> list[str]:
    """Split lower-case text at all but letters, digits and the marks that belong to them."""
    if text.isascii():
        return _ASCII_WORD.findall(text)
    return "".join(
        c if unicodedata.category(c)[0] in "LMN" else " " for c in unicodedata.normalize("NFC", text)
    ).split()


def assign_ids(id_sources: Sequence[IdSource], problems: list[Problem], tables: Container[Path] = ()) -> list[str]:
    """`tables` are the files whose columns can be chosen."""
    wanted = [wanted_id(id_source) for id_source in with_pauses(id_sources)]
    # Ids become file names, and most disks can't tell A from a.
    counts = Counter(name.lower() for name in wanted)
    first: dict[str, Named] = {}
    repeats: Counter[str] = Counter()
    ids = []
    for id_source, name in zip(id_sources, wanted, strict=True):
        if counts[name.lower()] > 1:
            if id_source.given and name.lower() not in first:
                first[name.lower()] = id_source.given
            else:
                if id_source.given:
                    hint = f"it is also at {first[name.lower()].place}; change one of them"
                    cure = Cure(columns={"id": "none"}) if id_source.given.place.source.path in tables else NO_CURE
                    hint += f", or {add(**cure)} if that column holds no ids" if cure else ""
                    problems.append(
                        Problem(
                            f'two cards have the id "{name}"',
                            id_source.given.place,
                            hint,
                            code="repeated-id",
                            forceable=True,
                            cure=cure,
                        )
                    )
                base = name = f"{name}-{_digest(id_source)}"
                while name.lower() in counts:
                    repeats[base] += 1
                    name = f"{base}-{repeats[base] + 1}"
                counts[name.lower()] = 1
        ids.append(name)
    return ids


def wanted_id(id_source: IdSource) -> str:
    if id_source.given:
        name, source = id_source.given.name, "id"
    elif name := _slug_of(id_source.entries.get("title")):
        source = "title"
    else:
        name, source = _slug_of(id_source.entries.get("text")), "text"
    if id_source.series:
        parts = [name, *(_slug_of(id_source.entries[key]) for key in id_source.series if key != source)]
        name = name if source == "id" and "id" in id_source.series else "-".join(filter(None, parts))
    return name or slug(id_source.type) or "card"


def _slug_of(node: Node | None) -> str:
    while node and node.value and not isinstance(node.value, str):
        node = node.value[0] if isinstance(node.value, list) else next(iter(node.value.values()))
    return slug(node.value) if node and isinstance(node.value, str) else ""


def _digest(id_source: IdSource) -> str:
    entries = {key: node for key, node in id_source.entries.items() if key != "copies"}
    text = unicodedata.normalize("NFC", id_source.type + _spelled(entries))
    return f"{zlib.crc32(text.encode('utf-8', 'replace')):08x}"[:6]


def _spelled(value: str | list[Node] | dict[str, Node] | None) -> str:
    if isinstance(value, dict):
        return "\1".join(f"{key}\2{_spelled(value[key].value)}" for key in sorted(value) if value[key].value)
    return "\3".join(_spelled(item.value) for item in value) if isinstance(value, list) else value or ""
