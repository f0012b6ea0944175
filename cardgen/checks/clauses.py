"""Cuts an expression at its `and`, `or` and comparisons, so that a failure can say what failed, and by how much."""

from __future__ import annotations

import re
from collections.abc import Collection, Iterator
from functools import lru_cache
from typing import NamedTuple

TOKEN = re.compile(r"""'(?:[^'\\]|\\.)*'|"(?:[^"\\]|\\.)*"|not\s+in\b|\w+|[<>=!]=|\S""", re.S)
_COMPARISONS = ("==", "!=", "<=", ">=", "<", ">", "in", "not in")


class Comparison(NamedTuple):
    left: str
    sign: str
    right: str

    def __str__(self) -> str:
        return " ".join(self)


def _outer(source: str) -> Iterator[re.Match[str]]:
    """Yield the tokens that lie in no brackets, with the outermost opening brackets."""
    depth = 0
    for token in TOKEN.finditer(source):
        if not depth:
            yield token
        depth += (token[0] in "([{") - (token[0] in ")]}")


def _cut(source: str, signs: Collection[str]) -> list[str]:
    """Return the parts, with the signs between them."""
    parts, start, before = [], 0, ""
    for token in _outer(source):
        if (sign := " ".join(token[0].split())) in signs and before not in (".", "is"):
            parts += [source[start : token.start()].strip(), sign]
            start = token.end()
        before = token[0]
    return [*parts, source[start:].strip()]


def unwrapped(source: str) -> str:
    """Remove brackets that hold the whole expression."""
    source = source.strip()
    while (
        [token[0] for token in _outer(source)] == ["("] and len(_cut(source[1:-1], ",")) == 1 and source[1:-1].strip()
    ):
        source = source[1:-1].strip()
    return source


@lru_cache(maxsize=1024)
def clauses(source: str, word: str) -> tuple[str, ...]:
    """Return what `word`, which is `and` or `or`, joins at the top of an expression; else the whole of it."""
    source = unwrapped(source)
    looser = ["if"] if word == "or" else ["if", "or"]
    parts = _cut(source, [word])[::2]
    if len(parts) == 1 or len(_cut(source, looser)) > 1:
        return (source,)
    return tuple(clause for part in parts for clause in clauses(part, word))


@lru_cache(maxsize=1024)
def comparisons(clause: str) -> tuple[Comparison, ...]:
    """Return the comparisons that a clause consists of: two for `1 <= x <= 5`, and none if it is something else."""
    if len(_cut(clause, ["if", "or", "and", "not", "is"])) > 1:
        return ()
    parts = _cut(clause, _COMPARISONS)
    return tuple(Comparison(*parts[start : start + 3]) for start in range(0, len(parts) - 2, 2))


def fields_in(source: str) -> list[str]:
    """Return the fields of `card` that an expression reads, in order."""
    tokens = TOKEN.findall(source)
    triples = zip(tokens, tokens[1:], tokens[2:], strict=False)
    return list({name.strip("'\""): None for a, b, name in triples if a == "card" and b in (".", "[")})
