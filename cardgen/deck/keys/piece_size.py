"""The `size` key: a size in words, or an outline's file and how large to make it."""

from typing import Any, NamedTuple

from cardgen.core.problems import Mistake, Place, Problem
from cardgen.core.sizes import CARD_SIZES, Size, read_size
from cardgen.core.units import read_length
from cardgen.sources.deck_files import DeckFiles
from cardgen.sources.kinds import FileKind
from cardgen.sources.nodes import Node
from cardgen.sources.schema import Key, Kind, read_keys, scalar, schema_of, text_of

_LENGTH = scalar(read_length, type=["string", "number"])
_OUTLINE_KEYS = {
    "outline": Key(scalar(str.strip, type="string"), "An SVG file that holds one closed shape."),
    "width": Key(_LENGTH, "The piece's width. Its height follows, unless that is given too."),
    "height": Key(_LENGTH, "The piece's height. Its width follows, unless that is given too."),
}
_EXAMPLES = [*CARD_SIZES, "63x88mm", "poker rounded", "30mm round", "50mm hex", "40mm triangle"]


class _OutlineFile(NamedTuple):
    name: str
    place: Place
    width: float | None
    height: float | None


def read_outline(keys: dict[str, Any], sources: DeckFiles, problems: list[Problem]) -> None:
    """Make a Size of the file that a deck's or a type's `size` names."""
    if isinstance(file := keys.get("size"), _OutlineFile):
        from cardgen.sources.svg_outline import outline_size

        try:
            path = sources.require(file.name, FileKind((".svg",)), sources.folders(file.place.source.path)[0])
            keys["size"] = outline_size(path, sources.read_bytes(path), file.width, file.height)
        except Mistake as mistake:
            problems.append(mistake.at(file.place))
            del keys["size"]


def _read(node: Node, problems: list[Problem]) -> Size | _OutlineFile | None:
    if not isinstance(node.value, dict):
        return read_size(text_of(node))
    before = len(problems)
    keys = read_keys(node, _OUTLINE_KEYS, "a size", problems)
    if len(problems) > before:
        return None
    if "outline" not in keys or not keys.keys() & {"width", "height"}:
        hint = "write {outline: art/shield.svg, width: 40mm}, or a size such as 63x88mm"
        raise Mistake("this size needs an outline, and a width or a height", hint, code="invalid-size")
    return _OutlineFile(keys["outline"], node.place, keys.get("width"), keys.get("height"))


SIZE = Kind(
    _read, {"anyOf": [{"type": "string", "examples": _EXAMPLES}, schema_of(_OUTLINE_KEYS) | {"required": ["outline"]}]}
)
