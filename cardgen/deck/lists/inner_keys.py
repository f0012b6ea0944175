"""The keys inside a card's values in a YAML or JSON list, such as `moves.sprite`, which `drop` can leave out."""

import re
from collections import Counter
from collections.abc import Collection, Iterator, Sequence

from cardgen.sources.nodes import Node

# A link, a path with an ending, or a picture's or a sound's name.
_FILE = re.compile(
    r"(https?://|data:)\S+|\S*[/\\]\S*\.[a-z]\w{1,4}|\S+\.(png|jpe?g|gif|webp|svg|mp3|ogg|wav)", re.IGNORECASE
)
_LONGEST_NAME = 300  # characters that are looked at


def key_lengths(cards: Sequence[Node]) -> dict[str, int]:
    """Return how many characters each inner key takes, on the card where it takes most."""
    longest = Counter[str]()
    for card in cards:
        own = Counter[str]()
        for key, value in card.value.items() if isinstance(card.value, dict) else ():
            for name, node in _entries(value):
                own[f"{key}.{name}"] += len(name) + _length(node)
        longest |= own
    return dict(longest)


def file_keys(cards: Sequence[Node]) -> list[str]:
    """Return the inner keys that only ever name files."""
    are_files: dict[str, bool] = {}
    for card in cards:
        for key, value in card.value.items() if isinstance(card.value, dict) else ():
            for name, node in _entries(value):
                for text in _texts(node):
                    path = f"{key}.{name}"
                    are_files[path] = are_files.get(path, True) and bool(_FILE.fullmatch(text[:_LONGEST_NAME]))
    return [path for path, is_files in are_files.items() if is_files]


def without_keys(card: Node, dropped: Collection[str]) -> Node:
    if not dropped or not isinstance(card.value, dict):
        return card
    return _holding(card, {key: _pruned(value, key, dropped) for key, value in card.value.items()})


def _entries(node: Node) -> Iterator[tuple[str, Node]]:
    for each in node.value if isinstance(node.value, list) else [node]:
        if isinstance(each.value, dict):
            yield from each.value.items()


def _texts(node: Node) -> Iterator[str]:
    if isinstance(node.value, list | dict):
        for each in node.value.values() if isinstance(node.value, dict) else node.value:
            yield from _texts(each)
    elif node.value and node.value != "null":
        yield node.value


def _length(node: Node) -> int:
    if isinstance(node.value, dict):
        return sum(len(key) + _length(each) for key, each in node.value.items())
    return sum(map(_length, node.value)) if isinstance(node.value, list) else len(node.value or "")


def _pruned(node: Node, key: str, dropped: Collection[str]) -> Node:
    if isinstance(node.value, list):
        return _holding(node, [_pruned(each, key, dropped) for each in node.value])
    if isinstance(node.value, dict):
        return _holding(node, {name: each for name, each in node.value.items() if f"{key}.{name}" not in dropped})
    return node


def _holding(node: Node, value: list[Node] | dict[str, Node]) -> Node:
    return Node(value, node.place, node.key_place, size=node.size, end=node.end)
