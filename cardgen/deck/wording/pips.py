"""Rows of pips, such as `2RR` or `{2}{R}{R}`, and the costs that they stand for."""

from __future__ import annotations

import re
from collections.abc import Iterable, Iterator, Mapping
from typing import Any

from cardgen.core.colors import read_color
from cardgen.core.problems import Mistake, Problem
from cardgen.core.values import Record, Whole
from cardgen.core.words import listed
from cardgen.deck.keys.text_keys import PIP_NUMBER, Pip
from cardgen.deck.model import Deck

NUMBER = "number"  # the name under which a deck says how 1, 2, 3... look
LONGEST_ROW = 200  # characters

_PART = re.compile(r"\s*(?:\{([^{}\s]+)\}|([^{}\s]+))")
_BRACED = re.compile(r"(?<![\\{])\{[^{}\s]{1,20}\}(?!\})")
_LIKE_A_COST = re.compile(r"[0-9]*[A-Z]{1,8}")


class Cost(Whole, Record):
    """`2RR` prints as it was typed, and computes as its total, 4."""

    symbols: list[str]
    counts: dict[str, int]  # of every declared pip

    @property
    def row(self) -> str:
        """The card text that prints as its pips wherever it stands."""
        return "".join(f"{{{symbol}}}" for symbol in self.symbols)

    def lookup(self, name: str) -> Any:
        if name == "total":
            return int(self)
        return getattr(self, name) if name in ("symbols", "row") else self.counts[name]

    def names(self) -> Iterable[str]:
        return ["total", "symbols", "row", *self.counts]

    def __contains__(self, symbol: object) -> bool:
        return str(symbol) in self.symbols

    def __eq__(self, other: object) -> bool:
        if isinstance(other, str):
            return re.sub(r"[{}\s]", "", other) == "".join(self.symbols)
        return int(self) == other

    def __ne__(self, other: object) -> bool:
        return not self == other

    def __bool__(self) -> bool:
        return int(self) != 0 or not all(map(str.isdigit, self.symbols))

    __hash__ = int.__hash__


class PipReader:
    def __init__(self, pips: Mapping[str, Pip]) -> None:
        self._pips = pips
        self._names = [name for name in pips if name != NUMBER]
        longest_first = sorted((name for name in self._names if not name.isdigit()), key=len, reverse=True)
        self._symbol = re.compile("|".join([*map(re.escape, longest_first), f"{PIP_NUMBER}(?![0-9])"]))
        letters = "|".join(re.escape(name) for name in longest_first if name.isalpha()) or "(?!)"
        # Without braces, only what can't be an ordinary word is a row: `2RR` and `RR`, but not `R` or `BUG`.
        row = f"[0-9]{{1,3}}(?>{letters}){{1,20}}|(?P<pip>{letters})(?P=pip){{1,20}}"
        self.bare_pattern = rf"(?<![\w{{])(?<![0-9][.,])(?:{row})(?![\w}}])"

    def symbols(self, text: str) -> list[str]:
        """Return the pips that a text is made of, or none if it holds anything else."""
        text, found, at = text.strip(), [], 0
        while at < len(text) <= LONGEST_ROW and (part := _PART.match(text, at)):
            run, at = part[1] or part[2], part.end()
            symbols = self._symbol.findall(run)
            if "".join(symbols) != run:
                return []
            found += symbols
        return found if at == len(text) else []

    def pip(self, symbol: str, is_half: bool = False) -> Pip:
        pip = self._pips.get(symbol) or self._pips.get(NUMBER, Pip())
        if symbol.isdigit():
            pip = pip._replace(text=pip.text or symbol, value=int(symbol))
        if pip.halves and not is_half:
            pip = pip._replace(sides=tuple(self._side(half.name) for half in pip.halves))
        shows = any(each.icon or each.text for each in (pip, *pip.sides))
        return pip if shows else pip._replace(text=symbol)

    def _side(self, name: str) -> Pip:
        is_pip = name in self._pips or re.fullmatch(PIP_NUMBER, name)
        return self.pip(name, is_half=True) if is_pip else Pip(read_color(name))

    def cost(self, text: str) -> Cost:
        if not (symbols := self.symbols(text)):
            hint = f"use numbers, {listed(self._names)}, or declare more" if self._names else "declare the symbols"
            raise Mistake(f'"{text[:40]}" is not a row of pips', f"{hint} under pips", code="unknown-pip")
        cost = Cost(sum(self.pip(symbol).value for symbol in symbols), text.strip())
        assert isinstance(cost, Cost)
        cost.symbols, cost.counts = symbols, {name: symbols.count(name) for name in self._names}
        return cost


def near_pips(deck: Deck, reader: PipReader) -> Iterator[Problem]:
    """Warn of what looks like pips but prints as text, since a symbol in it is not declared."""
    for card in deck.cards:
        for name, value in card.fields.items():
            if type(value) is str:
                rows = [value] if name == "cost" and _LIKE_A_COST.fullmatch(value) else _BRACED.findall(value)
                for row in dict.fromkeys(rows):
                    if not reader.symbols(row) and not any(row in typed for typed in deck.replace):
                        hint = "declare its symbols under pips, or put \\ before a brace that is meant to print"
                        yield Problem(
                            f'"{row}" is not a row of pips', card.place_of(name), hint, "warning", "near-miss"
                        )
