"""Ids: unique, readable, and the same whatever the order of the cards."""

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from cardgen.common.problems import Problem
from cardgen.deck.model import Named
from cardgen.deck.nodes import Node

_LONGEST = 48
_ASCII_WORD = re.compile(r"[a-z0-9]+")


class Claim(NamedTuple):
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


def assign_ids(claims: Sequence[Claim], problems: list[Problem]) -> list[str]:
    wanted = [_wanted(claim) for claim in claims]
    # Ids become file names, and most disks can't tell A from a.
    counts = Counter(name.lower() for name in wanted)
    first: dict[str, Named] = {}
    repeats: Counter[str] = Counter()
    ids = []
    for claim, name in zip(claims, wanted, strict=True):
        if counts[name.lower()] > 1:
            if claim.given and name.lower() not in first:
                first[name.lower()] = claim.given
            else:
                if claim.given:
                    hint = f"it is also at {first[name.lower()].place}; change one of them"
                    problems.append(Problem(f'two cards have the id "{name}"', claim.given.place, hint))
                base = name = f"{name}-{_digest(claim)}"
                while name.lower() in counts:
                    repeats[base] += 1
                    name = f"{base}-{repeats[base] + 1}"
                counts[name.lower()] = 1
        ids.append(name)
    return ids


def _wanted(claim: Claim) -> str:
    if claim.given:
        name, source = claim.given.name, "id"
    elif name := _slug_of(claim.entries.get("title")):
        source = "title"
    else:
        name, source = _slug_of(claim.entries.get("text")), "text"
    if claim.series:
        parts = [name, *(_slug_of(claim.entries[key]) for key in claim.series if key != source)]
        name = name if source == "id" and "id" in claim.series else "-".join(filter(None, parts))
    return name or slug(claim.type) or "card"


def _slug_of(node: Node | None) -> str:
    while node and node.value and not isinstance(node.value, str):
        node = node.value[0] if isinstance(node.value, list) else next(iter(node.value.values()))
    return slug(node.value) if node and isinstance(node.value, str) else ""


def _digest(claim: Claim) -> str:
    entries = {key: node for key, node in claim.entries.items() if key != "copies"}
    text = unicodedata.normalize("NFC", claim.type + _spelled(entries))
    return f"{zlib.crc32(text.encode('utf-8', 'replace')):08x}"[:6]


def _spelled(value: str | list[Node] | dict[str, Node] | None) -> str:
    if isinstance(value, dict):
        return "\1".join(f"{key}\2{_spelled(value[key].value)}" for key in sorted(value) if value[key].value)
    return "\3".join(_spelled(item.value) for item in value) if isinstance(value, list) else value or ""
