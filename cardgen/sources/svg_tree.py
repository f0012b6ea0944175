"""An SVG file, read strictly into a tree."""

from pathlib import Path
from typing import Any
from xml.parsers import expat

from lxml import etree

from cardgen.core.problems import Mistake, display_path
from cardgen.sources.limits import MOST_LEVELS

Element = Any  # lxml has no types

_MOST_ELEMENTS = 30_000
_LONGEST_ENTITY = 300
_SVG = ("", "http://www.w3.org/2000/svg")
_ATTRIBUTE_PREFIXES = {
    "": "",
    "http://www.w3.org/1999/xlink": "",
    "http://www.w3.org/XML/1998/namespace": "{http://www.w3.org/XML/1998/namespace}",
}


def too_complex(path: Path, limit: str) -> Mistake:
    return Mistake(
        f"the picture {display_path(path)} is over the limit of {limit}",
        "simplify it, or save it as a PNG",
        code="over-limit",
    )


def undrawable(path: Path, error: Exception) -> Mistake:
    message = f"the picture {display_path(path)} is an SVG file that can't be drawn ({str(error)[:100]})"
    return Mistake(message, "save it again as plain SVG, or as a PNG", forceable=True, code="unreadable-picture")


class _Builder:
    """Takes expat's events. Namespaces go, and with them whatever an editor keeps for itself."""

    def __init__(self, path: Path) -> None:
        self.tree = etree.TreeBuilder()
        self._path = path
        self._open: list[str] = []  # "" for an element that is left out
        self._count = 0

    def start(self, name: str, attributes: dict[str, str]) -> None:
        space, _, tag = name.rpartition(" ")
        self._count += 1
        if self._count == 1 and (tag != "svg" or space not in _SVG):
            hint = "it may be a web page: save the picture itself"
            raise Mistake(
                f"{display_path(self._path)} is not a picture", hint, forceable=True, code="unreadable-picture"
            )
        if self._count > _MOST_ELEMENTS:
            raise too_complex(self._path, f"{_MOST_ELEMENTS:,} elements")
        if len(self._open) >= MOST_LEVELS:
            raise too_complex(self._path, f"{MOST_LEVELS} levels of nesting")
        self._open.append(tag if space in _SVG and all(self._open[-1:]) else "")
        if self._open[-1]:
            named = [(*key.rpartition(" "), value) for key, value in attributes.items()]
            self.tree.start(
                tag, {_ATTRIBUTE_PREFIXES[s] + key: v for s, _, key, v in named if s in _ATTRIBUTE_PREFIXES}
            )

    def end(self, name: str) -> None:
        if tag := self._open.pop():
            self.tree.end(tag)

    def text(self, text: str) -> None:
        if self._open and self._open[-1]:
            self.tree.data(text)

    def entity(self, name: str, is_parameter: bool, value: str | None, *_: object) -> None:
        # Illustrator names its namespaces and styles with short entities, which can do no harm.
        if is_parameter or value is None or "&" in value or len(value) > _LONGEST_ENTITY:
            raise Mistake(
                f"the picture {display_path(self._path)} uses XML entities, "
                "which could read other files or fill the memory",
                "save it as plain SVG",
                code="unreadable-picture",
            )


def parse_svg(path: Path, data: bytes) -> Element:
    builder = _Builder(path)
    parser = expat.ParserCreate(namespace_separator=" ")
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = builder.start, builder.end
    parser.CharacterDataHandler, parser.EntityDeclHandler = builder.text, builder.entity
    try:
        parser.Parse(data.removeprefix(b"\xef\xbb\xbf").lstrip(), True)
    except (expat.ExpatError, ValueError, LookupError) as error:
        message = f"the picture {display_path(path)} is a damaged or incomplete SVG file ({error})"
        raise Mistake(message, "save or download it again", forceable=True, code="unreadable-picture") from None
    return builder.tree.close()
