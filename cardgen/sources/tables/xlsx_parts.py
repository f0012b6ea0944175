"""The XML parts of an Excel workbook, and the relationships between them.

Tags are matched without their namespaces, which are all that sets Strict Open XML apart.
"""

import posixpath
from collections.abc import Iterator, Mapping
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element


class Relationship(NamedTuple):
    kind: str  # the last word of its type, such as worksheet
    part: str


class Package:
    def __init__(self, parts: Mapping[str, bytes]) -> None:
        self._parts = {name.replace("\\", "/").lower(): content for name, content in parts.items()}

    def content(self, part: str) -> bytes:
        return self._parts.get(part.lower(), b"")

    def tree(self, part: str) -> Element:
        """Return a part's root, which is empty if there is no such part."""
        return ElementTree.fromstring(self.content(part) or b"<none/>")

    def relationships(self, part: str) -> dict[str, Relationship]:
        folder, name = posixpath.split(part)
        return {
            each.get("Id", ""): Relationship(
                each.get("Type", "").rpartition("/")[2],
                posixpath.normpath(posixpath.join("/", folder, each.get("Target", ""))).lstrip("/"),
            )
            for each in self.tree(posixpath.join(folder, "_rels", f"{name}.rels"))
            if each.get("TargetMode") != "External"
        }

    def related(self, part: str, kind: str) -> str:
        """Return the name of the first part of a kind that `part` refers to, or nothing."""
        return next((each.part for each in self.relationships(part).values() if each.kind == kind), "")


def tag_of(element: Element) -> str:
    return element.tag.rpartition("}")[2]


def children(element: Element, *path: str) -> Iterator[Element]:
    return element.iterfind("/".join(f"{{*}}{tag}" for tag in path))


def child(element: Element, *path: str) -> Element:
    """Return the first element at a path, or an empty one."""
    return next(children(element, *path), Element("none"))


def reference(element: Element, name: str = "id") -> str:
    """Return the id of the relationship that an element points through."""
    return next((value for key, value in element.items() if key.endswith(f"}}{name}")), "")


def position(name: str) -> tuple[int, int]:
    """Return the row from 1 and the column from 0 of a cell such as `B3`."""
    letters = name.rstrip("0123456789")
    if not 0 < len(letters) <= 3:
        raise ValueError(name)
    column = 0
    for letter in letters.upper():
        column = column * 26 + ord(letter) - ord("A") + 1
    return int(name[len(letters) :]), column - 1
