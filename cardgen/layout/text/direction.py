"""Text that runs both ways: which way each character runs, and the order of a line from left to right."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby

from cardgen.layout.text.voice import Piece


def levels_of(text: str) -> tuple[int, list[int]]:
    """Return the embedding level of a paragraph and of each of its characters. Odd levels run right to left."""
    from bidi import get_base_level, get_display

    # The library's complete algorithm, which knows paired brackets and isolates, gives its levels only in this report.
    text = text.encode(errors="replace").decode()
    report = str(get_display(text, debug=True)).partition("\n    levels: [")[2].partition("]")[0]
    by_byte = [int(level) for level in re.findall(r"\d+", report)]
    ends = accumulate(len(character.encode()) for character in text)
    return get_base_level(text), [by_byte[end - 1] for end in ends]


def left_to_right(line: Sequence[Piece]) -> list[Piece]:
    """Reverse each stretch of a line once for every level that it lies at or above."""
    pieces = list(line)
    for level in range(max((piece.level for piece in pieces), default=0), 0, -1):
        stretches = [(deep, list(group)) for deep, group in groupby(pieces, lambda piece: piece.level >= level)]  # noqa: B023
        pieces = [piece for deep, stretch in stretches for piece in (reversed(stretch) if deep else stretch)]
    return pieces
