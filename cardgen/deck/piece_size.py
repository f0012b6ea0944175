"""The `size` key: a size in words, or an outline's file and how large to make it."""

from cardgen.core.problems import Mistake, Problem
from cardgen.core.sizes import CARD_SIZES, Size, read_size
from cardgen.core.units import read_length
from cardgen.sources.files import named_file, read_bytes
from cardgen.sources.nodes import Node
from cardgen.sources.schema import Key, Kind, read_keys, scalar, schema_of, text_of

_LENGTH = scalar(read_length, type=["string", "number"])
_OUTLINE_KEYS = {
    "outline": Key(scalar(str.strip, type="string"), "An SVG file that holds one closed shape."),
    "width": Key(_LENGTH, "The piece's width. Its height follows, unless that is given too."),
    "height": Key(_LENGTH, "The piece's height. Its width follows, unless that is given too."),
}
_EXAMPLES = [*CARD_SIZES, "63x88mm", "poker rounded", "30mm round", "50mm hex", "40mm triangle"]


def _read(node: Node, problems: list[Problem]) -> Size | None:
    if not isinstance(node.value, dict):
        return read_size(text_of(node))
    from cardgen.sources.svg_outline import outline_size

    before = len(problems)
    keys = read_keys(node, _OUTLINE_KEYS, "a size", problems)
    if len(problems) > before:
        return None
    if "outline" not in keys or not keys.keys() & {"width", "height"}:
        hint = "write {outline: art/shield.svg, width: 40mm}, or a size such as 63x88mm"
        raise Mistake("this size needs an outline, and a width or a height", hint, code="invalid-size")
    path = named_file(node.place.source.path.parent, keys["outline"], (".svg",))
    return outline_size(path, read_bytes(path), keys.get("width"), keys.get("height"))


SIZE = Kind(
    _read, {"anyOf": [{"type": "string", "examples": _EXAMPLES}, schema_of(_OUTLINE_KEYS) | {"required": ["outline"]}]}
)
