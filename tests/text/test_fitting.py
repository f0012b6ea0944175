from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.core.face import Run
from cardgen.core.geometry import Box
from cardgen.core.units import POINT
from cardgen.images.loader import ImageLoader
from cardgen.text.fonts import FontResolver
from cardgen.text.markup import Span, read_markup
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

FAMILIES = [
    *("Nunito", "Young Serif", "Caveat", "Grenze Gotisch"),
    *("Cinzel", "Crimson Text", "IM Fell English", "Courier Prime"),
]
SETTER = Typesetter(FontResolver(Path(__file__).parent), ImageLoader(Path(__file__).parent))
PLAIN = ["a", "the", "Draw", "office,", "12", "quietly.", "Discredited", "Żółć"]
MIXED = ["**two**", "*é*", "==lit up==", ":hearts:.", "Rồng", "Ждёт", "−2", "face-down", "\n", "Donaudampfschiff" * 2]

texts = st.lists(st.sampled_from(PLAIN + MIXED), max_size=30).map(" ".join)
plain_texts = st.lists(st.sampled_from(PLAIN), min_size=1, max_size=40).map(" ".join)
boxes = st.builds(Box, st.just(3), st.just(5), st.integers(8, 70), st.integers(3, 80))
styles = st.builds(
    TextStyle()._replace,
    font=st.sampled_from(FAMILIES),
    size=st.sampled_from([8, 10.3, 14]),
    min_size=st.sampled_from([None, 5]),
    align=st.sampled_from(["start", "center", "right", "justify"]),
    valign=st.sampled_from(["top", "middle", "bottom"]),
    tracking=st.sampled_from([0, 0.1]),
    max_lines=st.sampled_from([None, None, 3]),
    balance=st.booleans(),
)


def runs_of(marks):
    return [mark for mark in marks if isinstance(mark, Run)]


def lines_of(text, width, **style):
    lines = {}
    for run in runs_of(SETTER.fit(text, TextStyle(**style), width, 500).marks(Box(0, 0, width, 500))):
        lines.setdefault(run.matrix[5], []).extend(glyph.text for word in run.words for glyph in word.glyphs)
    return ["".join(line) for line in lines.values()]


@given(texts, styles, boxes)
def test_nothing_is_lost_unless_the_block_says_so(text, style, box):
    block = SETTER.fit(text, style, box.width, box.height)
    marks = block.marks(box)
    drawn = "".join(glyph.text for run in runs_of(marks) for word in run.words for glyph in word.glyphs)
    typed = "".join(span.text for span in read_markup(text) if not span.icon)
    icons = sum(getattr(mark, "icon", "") == "hearts" for mark in marks)
    whole = "".join(drawn.split()) == "".join(typed.split()) and icons == text.count(":hearts:")
    assert whole or block.overflow
    assert block.size == style.smallest if block.overflow else style.smallest <= block.size <= style.size


@given(texts, styles, boxes)
def test_letters_stay_inside_the_box(text, style, box):
    for run in runs_of(SETTER.fit(text, style, box.width, box.height).marks(box)):
        em, (x, y) = run.size * POINT, run.matrix[4:]
        assert box.x - 0.01 <= x <= x + run.width - style.tracking * em <= box.right + 0.01
        for word in run.words:
            ink = run.font.ink(word)  # italics and capitals may overshoot a little
            assert box.y - 0.1 * em <= y - ink.above * em <= y + ink.below * em <= box.bottom + 0.1 * em


@given(plain_texts, styles, boxes, st.integers(0, 20), st.integers(0, 20))
def test_more_room_never_gives_smaller_text(text, style, box, wider, taller):
    tight = SETTER.fit(text, style, box.width, box.height)
    assert SETTER.fit(text, style, box.width + wider, box.height + taller).size >= tight.size


@given(plain_texts, styles, boxes)
def test_text_shrinks_no_more_than_it_must(text, style, box):
    size = SETTER.fit(text, style, box.width, box.height).size
    if size < style.size:
        larger = SETTER.set(text, style, box.width, min(size + 0.25, style.size))
        assert larger.overflow or larger.height > box.height


@given(plain_texts, styles, boxes)
def test_the_quick_way_for_plain_text_gives_the_same_lines(text, style, box):
    quick, general = SETTER.set(text, style, box.width), SETTER.set_spans([Span(text)], style, box.width)
    assert [line[1:3] for line in quick.lines] == [line[1:3] for line in general.lines]
    assert (quick.width, quick.height) == pytest.approx((general.width, general.height))


@pytest.mark.parametrize("font", FAMILIES)
@pytest.mark.parametrize("text", ["THE", "5"])
def test_capitals_and_numbers_are_centred_by_eye(font, text):
    style = TextStyle(font, 20, align="center", valign="middle")
    (run,) = SETTER.fit(text, style, 40, 14).marks(Box(0, 0, 40, 14))
    ink = run.font.ink(run.words[0])
    assert run.matrix[5] - (ink.above - ink.below) / 2 * 20 * POINT == pytest.approx(7, abs=0.3)


@pytest.mark.parametrize("font", FAMILIES)
def test_one_line_fits_a_box_little_taller_than_its_size(font):
    assert SETTER.fit("Highly", TextStyle(font, 12), 40, 12 * POINT * 1.08).size == 12


def test_a_long_word_shrinks_and_is_broken_only_at_the_smallest_size():
    word = "Donaudampfschifffahrt"
    assert lines_of(word, 33) == [word]
    assert SETTER.fit(word, TextStyle(), 33, 50).size < 10
    broken = lines_of(word, 20)
    assert len(broken) == 2
    assert "".join(broken) == word


def test_a_number_is_never_broken():
    assert "too wide" in SETTER.fit("10000", TextStyle(), 5, 50).overflow


def test_a_compound_breaks_at_its_hyphen_only_when_wider_than_the_line():
    assert lines_of("Put it face-down", 20) == ["Put it", "face-down"]
    assert lines_of("Half-Remembered", 22) == ["Half-", "Remembered"]


def test_invisible_characters():
    assert lines_of("Donau\xaddampf\xadschiff", 24) == ["Donau\xaddampf\xad-", "schiff"]
    assert lines_of("Walk for 10\xa0km", 20) == ["Walk for", "10\xa0km"]
    assert lines_of("onehalf\u200botherhalf", 16) == ["onehalf\u200b", "otherhalf"]
    assert lines_of(" a\t b  c \n\n\u2060\nd", 50) == ["a b c", "d"]


@pytest.mark.parametrize("width", range(10, 22))
def test_an_icon_stays_with_its_number_and_full_stop(width):
    assert any("1 ." in line for line in lines_of("You lose 1 :hearts:. Draw", width))


def test_balance_evens_the_lines():
    assert lines_of("A trip that went badly wrong", 40) == ["A trip that went badly", "wrong"]
    assert lines_of("A trip that went badly wrong", 40, balance=True) == ["A trip that went", "badly wrong"]


def test_justified_lines_reach_both_edges_but_for_the_last():
    *full, last = SETTER.set("all the little words " * 9, TextStyle(align="justify"), 50).marks(Box(0, 0, 50, 99))
    assert [run.width for run in full] == pytest.approx([50] * len(full), abs=0.03)
    assert last.width < 45


def test_pale_text_turns_dark_on_a_pale_highlight():
    white = TextStyle().color._replace(red=1, green=1, blue=1)
    _, before, lit = SETTER.set("a ==b==", TextStyle(color=white), 50).marks(Box(0, 0, 50, 9))
    assert before.color == white
    assert max(lit.color[:3]) < 0.2
