"""Text that runs both ways: which way each character runs, and the order of a line from left to right."""

import re
from collections.abc import Sequence
from itertools import accumulate, groupby
from operator import itemgetter

from cardgen.text.shaper import Fragment


def levels_of(text: str) -> tuple[int, list[int]]:
    """Return the embedding level of a paragraph and of each of its characters. Odd levels run right to left."""
    from bidi import get_base_level, get_display

    # The library's complete algorithm, which knows paired brackets and isolates, gives its levels only in this report.
    text = text.encode(errors="replace").decode()
    report = str(get_display(text, debug=True)).partition("\n    levels: [")[2].partition("]")[0]
    by_byte = [int(level) for level in re.findall(r"\d+", report)]
    ends = accumulate(len(character.encode()) for character in text)
    return get_base_level(text), [by_byte[end - 1] for end in ends]


def left_to_right(line: Sequence[Fragment]) -> list[Fragment]:
    """Reverse each stretch of a line once for every level that it lies at or above."""
    fragments = list(line)
    for level in range(max((fragment.level for fragment in fragments), default=0), 0, -1):
        runs = groupby(zip([each.level >= level for each in fragments], fragments, strict=True), itemgetter(0))
        stretches = [(deep, [fragment for _, fragment in run]) for deep, run in runs]
        fragments = [fragment for deep, stretch in stretches for fragment in (reversed(stretch) if deep else stretch)]
    return fragments
