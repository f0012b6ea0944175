"""A playtest's report as headings, rows and figures. The terminal prints it, and the PDF draws it."""

from __future__ import annotations

from collections import Counter
from collections.abc import Sequence
from typing import Literal, NamedTuple

from cardgen.deck.model import Deck
from cardgen.playtest.statistics import Share

LETTERS = "ABCDEF"  # one for each version that can be compared


class VersionResult(NamedTuple):
    """One version's part of a row."""

    cells: tuple[str, ...]
    span: tuple[float, float, float] | None = None  # the value that a chart draws, and its interval


class ReportRow(NamedTuple):
    label: str
    entries: Sequence[VersionResult | None] = ()  # one for each version; a row with none is a subheading
    starred: bool = False


class Histogram(NamedTuple):
    unit: str  # of a game's length
    counts: Sequence[Counter[int]]  # for each version, the games of each length


class ReportTable(NamedTuple):
    title: str
    note: str
    heads: tuple[str, ...]
    rows: list[ReportRow]
    chart: Literal["shares", "counts", "links", ""] = ""
    fair: float | None = None
    histogram: Histogram | None = None


class Passage(NamedTuple):
    title: str
    lines: list[str]


class Report(NamedTuple):
    deck: Deck
    setup: str
    headlines: Sequence[dict[str, str]]  # for each version, its chief figures by the words that follow them
    names: Sequence[str]  # of the versions, when there are several
    opening: list[Passage]
    tables: list[ReportTable]
    findings: list[Passage]
    key: str  # how to read the figures
    footer: str  # who played


def percent(share: float) -> str:
    """A share that is not quite nothing, or not quite all, never prints as if it were."""
    text = f"{share:.1%}"
    return "<0.1%" if text == "0.0%" and share > 1e-9 else ">99.9%" if text == "100.0%" and share < 1 - 1e-9 else text


def share_result(share: Share | None) -> VersionResult | None:
    if not share or not share.games:
        return None
    low, high = share.interval
    return VersionResult((percent(share.value), f"{low * 100:.1f} to {high * 100:.1f}"), (share.value, low, high))
