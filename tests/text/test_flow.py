"""Seeded tests that no character is lost or covered, under any markup, wrap or hyphenation."""

import math
import re
from collections import Counter
from itertools import combinations
from pathlib import Path

from hypothesis import given, settings
from hypothesis import strategies as st

from cardgen.core.colors import Color
from cardgen.core.face import Run
from cardgen.core.geometry import IDENTITY, Box, apply
from cardgen.core.units import POINT
from cardgen.deck.keys.text_keys import Pip, SpanStyle
from cardgen.deck.load import load_deck
from cardgen.layout.renderer import CardRenderer
from cardgen.text.curved import arc
from cardgen.text.dialect import Dialect
from cardgen.text.markup import read_markup
from cardgen.text.region import Boundary, Region
from cardgen.text.style import TextStyle

DECK = load_deck(Path(__file__).parents[2] / "templates/starters/token/deck.yaml")
DECK.markup = frozenset(["html", "markdown"])
DECK.text_styles = {"big": SpanStyle(size=1.6), "hot": SpanStyle(color=Color(1, 0, 0), highlight=Color(1, 1, 0))}
DECK.pips = {"R": Pip()}
DIALECT, SETTER = Dialect(DECK), CardRenderer(DECK).typesetter

# What is typed, and the characters that it prints.
WORDS = {word: word for word in ("a", "the", "office,", "12", "extraordinarily", "Żółć", "Ждёт", "<x>", "क्षि")} | {
    **{"**two**": "two", "<u>under it</u>": "underit", "<big>Big</big>": "Big", "<hot>difficulty</hot>": "difficulty"},
    **{"x<sup>2</sup>": "x2", "&amp;": "&", "2RR": "2RR", "{R}": "R", ":shield=3:": "3", "a<br>b": "ab"},
}
phrases = st.lists(st.sampled_from(sorted(WORDS)), min_size=1, max_size=7).map(
    lambda words: (" ".join(words), "".join(map(WORDS.get, words)))
)
starts = st.sampled_from([("", ""), ("", ""), ("- ", "•"), ("\n- a\n  - ", "•a•"), ("7. ", "7."), ("\n---\n", "")])
lines = st.builds(lambda start, phrase: (start[0] + phrase[0], start[1] + phrase[1]), starts, phrases)
rows = st.lists(phrases, min_size=1, max_size=3).map(
    lambda cells: (f"| {' | '.join(typed for typed, _ in cells)} |", "".join(meant for _, meant in cells))
)
texts = st.lists(st.one_of(lines, lines, lines, rows), min_size=1, max_size=4).map(
    lambda parts: ("\n".join(typed for typed, _ in parts), "".join(meant for _, meant in parts))
)
styles = st.builds(
    TextStyle(dialect=DIALECT, min_size=5)._replace,
    size=st.sampled_from([7, 10]),
    align=st.sampled_from(["start", "center", "right", "justify"]),
    valign=st.sampled_from(["top", "middle", "bottom"]),
    balance=st.booleans(),
    hyphenate=st.booleans(),
)
boxes = st.builds(Box, st.just(0), st.just(0), st.integers(25, 70), st.integers(20, 80))
obstacles = st.lists(
    st.builds(Box, st.integers(-5, 60), st.integers(-5, 60), st.integers(3, 25), st.integers(3, 25)), max_size=2
)


def corners(box):
    return (box.x, box.y), (box.right, box.y), (box.right, box.bottom), (box.x, box.bottom)


def overlap(first, second, slack=0.03):
    across = min(first.right, second.right) - max(first.x, second.x)
    return across > slack and min(first.bottom, second.bottom) - max(first.y, second.y) > slack


def ink(run):
    em, reach = run.size * POINT, [run.font.ink(word) for word in run.words]
    above, below = max(each.above for each in reach), max(each.below for each in reach)
    return Box(run.matrix[4], run.matrix[5] - above * em, run.width, (above + below) * em)


def characters(runs):
    return "".join("".join(glyph.text for run in runs for word in run.words for glyph in word.glyphs).split())


@settings(max_examples=250)
@given(texts, styles, boxes, obstacles, st.booleans())
def test_no_character_is_lost_or_covered(text, style, box, obstacles, is_round):
    typed, meant = text
    a, b = box.width / 2, box.height / 2
    oval = tuple((a + a * math.cos(step * math.pi / 16), b + b * math.sin(step * math.pi / 16)) for step in range(32))
    boundaries = [Boundary((corners(each),), 0.5, False) for each in obstacles] + [
        Boundary((oval,), 0.5, True)
    ] * is_round
    block = SETTER.fit(typed, style, box.width, box.height, Region(box.width, boundaries) if boundaries else None)
    runs = [mark for mark in block.marks(box) if isinstance(mark, Run)]
    drawn = characters(runs).replace("-", "") if style.hyphenate else characters(runs)
    if block.overflow:
        assert block.size == 5 and not Counter(drawn) - Counter(meant)
    else:
        assert drawn == meant
    inks = [ink(run) for run in runs if characters([run])]
    for each in inks:
        assert not any(overlap(each, obstacle) for obstacle in obstacles)
        assert all(-0.3 < x < box.width + 0.05 and -0.3 < y < box.height + 0.3 for x, y in corners(each))
        assert not is_round or all(math.hypot((x - a) / a, (y - b) / b) <= 1 for x, y in corners(each))
    assert not any(overlap(first, second) for first, second in combinations(inks, 2))


@given(phrases, boxes, st.sampled_from(["top", "bottom"]))
def test_an_arc_keeps_its_letters_in_order_and_in_its_box(phrase, box, side):
    typed, meant = phrase[0].replace("<br>", " "), phrase[1]
    style, curve = TextStyle(dialect=DIALECT, min_size=5, max_lines=1, align="center"), arc(box, 10, side)
    block = SETTER.fit(typed, style, curve.length, math.inf)
    runs = [mark for mark in curve.marks(block, IDENTITY, ()) if isinstance(mark, Run)]
    assert block.overflow or characters(runs) == meant
    middles = [apply(run.matrix, run.width / 2, -0.3 * run.size * POINT) for run in runs]
    assert all(0 < x < box.width and 0 < y < box.height for x, y in middles)


@settings(max_examples=300)
@given(
    st.lists(
        st.sampled_from([*"<>/*=~\\{}&;:|- \n", "<hot>", "</hot>", "<u>", "</u>", "Ж", "Ю", "Я"]), max_size=25
    ).map("".join)
)
def test_markup_never_swallows_a_letter(typed):
    kept = "".join(span.text for span in read_markup(typed, DIALECT))
    assert re.findall("[ЖЮЯ]", kept) == re.findall("[ЖЮЯ]", typed)
