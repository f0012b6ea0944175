"""A document is a run of items, such as lines of text and rows of tables, between which a column may end."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from cardgen.core.colors import Color
from cardgen.core.face import Mark, Shape
from cardgen.core.geometry import Box, rectangle


class Measure(NamedTuple):
    """The part of a column's width that an element may use."""

    x: float
    width: float

    def within(self, start: float, width: float, backwards: bool) -> Measure:
        """Return a part, measured from the side where lines start."""
        return Measure(self.x + (self.width - start - width if backwards else start), width)


@dataclass(eq=False)
class Background:
    """The background of a panel, which is drawn once its items have found their columns."""

    measure: Measure
    draw: Callable[[Box], list[Mark]]


@dataclass(eq=False)
class FlowItem:
    height: float
    marks: list[Mark] = field(default_factory=list)  # from the column's left edge and the item's top
    space: float = 0  # above it, except at the top of a column
    keep: bool = False  # with the next item
    baseline: float = 0
    backgrounds: tuple[Background, ...] = ()
    header: Sequence[FlowItem] = ()  # to repeat above it at the top of a column
    ends: str = ""  # "column" or "page"


class Section(NamedTuple):
    items: list[FlowItem]
    across: bool


def keep_together(items: list[FlowItem]) -> list[FlowItem]:
    for item in items[:-1]:
        item.keep = True
    return items


def keep_ends(items: list[FlowItem]) -> list[FlowItem]:
    """Leave no single line at the foot or the head of a column."""
    keep_together(items[:2])
    keep_together(items[-2:])
    return items


def spaced(items: list[FlowItem], space: float) -> list[FlowItem]:
    if items:
        items[0].space = max(items[0].space, space)
    return items


def bar(measure: Measure, y: float, thickness: float, color: Color) -> Shape:
    return Shape(rectangle(Box(measure.x, y - thickness / 2, measure.width, thickness)), color)
