"""A card with `for` stands for every combination of its lists."""

import itertools
import math
import re
from collections.abc import Iterator

from cardgen.core.problems import Problem
from cardgen.sources.limits import MOST_CARDS
from cardgen.sources.nodes import Node

_RANGE = re.compile(r"(-?[0-9]{1,18}) *\.\. *(-?[0-9]{1,18})")
_EXAMPLE = "write for: {suit: [sun, moon], rank: 1..9}"


class Series:
    def __init__(self, node: Node, entries: dict[str, Node], problems: list[Problem]) -> None:
        self.entries = {key: entry for key, entry in entries.items() if key != "for"}
        self.lists: dict[str, tuple[Node, list[Node] | range]] = {}
        if not isinstance(node.value, dict) or not node.value:
            problems.append(
                Problem("`for` must name fields and their values", node.place, _EXAMPLE, code="invalid-series")
            )
            return
        for key, entry in node.value.items():
            if key == "for" or (key in entries and entries[key].value is not None):
                problems.append(
                    Problem(
                        f'"{key}" is set by both the card and its `for`',
                        entry.key_place,
                        "remove one",
                        code="invalid-series",
                    )
                )
            elif values := _values(entry):
                self.lists[key] = entry, values
            else:
                problems.append(
                    Problem(f'`for` needs a list of values for "{key}"', entry.place, _EXAMPLE, code="invalid-series")
                )

    def count(self) -> int:
        """Return the number of cards, or any number over the limit."""
        lengths = [len(values) for _, values in self.lists.values() if len(values) > 1]
        return math.prod(lengths[: MOST_CARDS.bit_length()])

    def cards(self) -> Iterator[dict[str, Node]]:
        lists = [
            values if isinstance(values, list) else [Node(str(number), entry.place) for number in values]
            for entry, values in self.lists.values()
        ]
        for combination in itertools.product(*lists):
            yield self.entries | dict(zip(self.lists, combination, strict=True))


def _values(node: Node) -> list[Node] | range | None:
    if isinstance(node.value, str) and (ends := _RANGE.fullmatch(node.value)):
        step = 1 if int(ends[1]) <= int(ends[2]) else -1
        return range(int(ends[1]), int(ends[2]) + step, step)
    return node.value if isinstance(node.value, list) else None
