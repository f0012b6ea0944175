"""The lines and lettering that cardgen itself puts on a page."""

from __future__ import annotations

import math
from collections.abc import Iterable

from cardgen.core.colors import WHITE, Color
from cardgen.core.face import Shape, Stroke
from cardgen.core.geometry import Line, Path, Step, path_of
from cardgen.core.markup import escaped
from cardgen.core.problems import Mistake
from cardgen.text.block import Block
from cardgen.text.scripts import clusters
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

GUIDE = Color(0.1, 0.1, 0.1)
QUIET = Color(0.33, 0.33, 0.33)
HAIRLINE = 0.12
FOLD_DASH = (1.6, 1.2)


def path_through(lines: Iterable[Line]) -> Path:
    steps: list[Step] = []
    for start, end in lines:
        steps += [("m", start), ("l", end)]
    return path_of(steps)


def stroked(lines: Iterable[Line], color: Color = GUIDE, width: float = HAIRLINE) -> Shape:
    return Shape(path_through(lines), stroke=Stroke(color, width))


def guide(path: Path, dash: tuple[float, ...] = ()) -> list[Shape]:
    """Return a hairline with a white edge, which shows on any colour."""
    return [
        Shape(path, stroke=Stroke(WHITE, 2.5 * HAIRLINE, dash), low_ink="keep"),
        Shape(path, stroke=Stroke(GUIDE, HAIRLINE, dash), low_ink="keep"),
    ]


def literal(text: str) -> str:
    """Return text on one line, in which nothing is read as markup."""
    return escaped(" ".join(text.split()))


def can_write(typesetter: Typesetter, text: str) -> bool:
    try:
        typesetter.set(literal(text), TextStyle(), math.inf)
    except Mistake:
        return False
    return True


def caption(typesetter: Typesetter, texts: Iterable[str], style: TextStyle, width: float, height: float) -> Block:
    """Set the first of the texts that the fonts can write, with its end left off if it is too long."""
    for text in texts:
        try:
            block = typesetter.fit(literal(text), style, width, height)
            letters = [] if block.fits else clusters(text[:1000])
            kept = min(len(letters), 300)
            while block.overflow and kept:
                kept = kept * 9 // 10
                block = typesetter.fit(
                    literal("".join(letters[:kept]).rstrip() + "…" * bool(kept)), style, width, height
                )
        except Mistake:
            continue
        return block
    return typesetter.set("", style, width)
