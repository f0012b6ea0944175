"""What a document must know of a Face besides its operators: its words, and how large its pictures print."""

from __future__ import annotations

import math
from collections import defaultdict
from typing import NamedTuple

from cardgen.core.face import Face, Inset, Picture, Run
from cardgen.core.font import Word


class Usage(NamedTuple):
    words: dict[str, set[Word]]  # by the font's key
    pictures: list[tuple[str, float, float]]  # each one's key, with its width and height on the Face
    insets: list[tuple[Face, float]]  # each with its scale


def usage_of(face: Face) -> Usage:
    usage = Usage(defaultdict(set), [], [])
    for mark in face.marks:
        if type(mark) is Run:
            usage.words[mark.font.key].update(mark.words)
        elif type(mark) is Picture:
            a, b, c, d, _, _ = mark.matrix
            usage.pictures.append((mark.bitmap.key, math.hypot(a, b), math.hypot(c, d)))
        elif type(mark) is Inset:
            usage.insets.append((mark.face, math.hypot(*mark.matrix[:2])))
    return usage
