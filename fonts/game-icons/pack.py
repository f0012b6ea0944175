"""Pack the game-icons set for cardgen: python fonts/game-icons/pack.py ICONS_JSON

ICONS_JSON is icons.json from the npm package @iconify-json/game-icons. Authors are carried over from index.tsv; fill in
the last column there for icons that are new.
"""

import json
import re
import sys
import zlib
from pathlib import Path

from fontTools.pens.boundsPen import BoundsPen

from cardgen.core.geometry import path_of
from cardgen.core.svg_path import read_steps

HERE = Path(__file__).parent


def outline(body: str) -> bytes:
    """Return an icon's bounds and steps. A tenth of a unit is 0.01 mm on an icon as wide as a card."""
    (data,) = re.findall(r' d="([^"]*)"', body)
    steps = [(op, [round(n, 1) + 0.0 for n in numbers]) for op, numbers in read_steps(data)]
    pen = BoundsPen(None)
    draw = {"m": pen.moveTo, "l": pen.lineTo, "c": pen.curveTo, "h": pen.closePath}
    for op, numbers in steps:
        draw[op](*zip(numbers[::2], numbers[1::2], strict=True))
    left, top, right, bottom = pen.bounds
    return f"{left:.1f} {top:.1f} {right - left:.1f} {bottom - top:.1f}\n{path_of(steps).steps}".encode()


def pack(source: Path) -> None:
    icons = json.loads(source.read_text(encoding="utf-8"))
    rows = [line.split("\t") for line in (HERE / "index.tsv").read_text(encoding="utf-8").splitlines()[1:]]
    authors = {row[0]: row[-1] for row in rows}
    outlines, entries = bytearray(), {}
    for name, icon in sorted(icons["icons"].items()):
        packed = zlib.compress(outline(icon["body"]), 9)
        entries[name] = f"{name}\t{len(outlines)}\t{len(packed)}\t{authors.get(name, '')}"
        outlines += packed
    aliases = [f"{name}\t{alias['parent']}" for name, alias in sorted(icons["aliases"].items())]
    (HERE / "outlines.bin").write_bytes(outlines)
    (HERE / "index.tsv").write_bytes("\n".join(["format: 1", *entries.values(), *aliases, ""]).encode())


if __name__ == "__main__":
    pack(Path(sys.argv[1]))
