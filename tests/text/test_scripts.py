from itertools import groupby
from pathlib import Path

import pytest
from support import PT, pdf_chars, pdf_text

from cardgen.text.bidi import levels_of
from cardgen.text.fonts import FontResolver

SHELF = FontResolver(Path(__file__).parent)


def font_for(text):
    choice = SHELF.covering(text, "Nunito", False, False, False)
    return choice.font if choice else pytest.skip(f"no installed font has {text}")


def lines_from_the_left(path):
    lines = groupby(pdf_chars(path), lambda char: round(char["matrix"][5]))
    return ["".join(char["text"] for char in sorted(line, key=lambda char: char["x0"])) for _, line in lines]


def test_levels_know_brackets_numbers_and_isolates():
    assert levels_of("א a(b) 12") == (1, [1, 1, 2, 2, 2, 2, 2, 2, 2])
    assert levels_of("a א 1 ב") == (0, [0, 0, 1, 1, 2, 1, 1])
    assert levels_of("\u2067א\u2069 a")[0] == 0


def test_hebrew_wraps_from_its_first_word_and_keeps_to_the_right(printed):
    font_for("אבגדה")
    path = printed("אאא 12 בבב\xa0גגג **דדד** big cat ההה.", box=[4, 4, 34, 80])
    first, second = lines_from_the_left(path)[0], " ".join(reversed(lines_from_the_left(path)[1:]))
    assert first.endswith("גגג\xa0בבב 12 אאא")
    assert second.startswith(".ההה")
    assert "big cat" in second
    assert max(char["x1"] for char in pdf_chars(path)) / PT == pytest.approx(38, abs=0.1)


def test_hebrew_inside_english_is_reversed_in_place(printed):
    font_for("אבגד")
    assert lines_from_the_left(printed("Say אב גד twice")) == ["Say דג בא twice"]


def test_arabic_letters_join_even_when_tracked(printed):
    font = font_for("بسلام")
    assert len({glyph.id for glyph in font.shape("ببب", True).glyphs}) >= 3
    widths = [
        [char["x0"] for char in pdf_chars(printed("بسلام", tracking=tracking, align="left"))] for tracking in (0, 0.3)
    ]
    assert widths[0] == widths[1]
    assert pdf_text(printed("سلام بسلام")) == ["سلام بسلام"]


def test_devanagari_is_shaped(printed, no_installed_fonts):
    font = font_for("किष")
    assert font.shape("कि").glyphs[-1].id == font.glyph("क")  # the vowel is drawn before its consonant
    assert len(font.shape("क्ष").glyphs) == 1
    assert pdf_text(printed("किसी क्षत्रिय")) == ["किसी क्षत्रिय"]


@pytest.mark.parametrize("width", [22, 26, 30, 35])
def test_japanese_breaks_between_characters_but_not_before_closing_marks(printed, width):
    text = "カードを引き、「ちょっと待って」と言う。それから、手札を捨てる。"
    font_for(text)
    lines = lines_from_the_left(printed(text, box=[4, 4, width, 80]))
    assert "".join(lines) == text
    assert len(lines) > 3
    assert not any(line[0] in "、。」ーょっ" or line[-1] == "「" for line in lines)


def test_an_accent_typed_apart_prints_on_its_letter(printed, no_installed_fonts):
    apart = [(char["x1"], char["fontname"][7:]) for char in pdf_chars(printed("cafe\u0301s"))]
    assert apart == [(char["x1"], char["fontname"][7:]) for char in pdf_chars(printed("cafés"))]


def test_a_greek_word_is_in_one_font_though_the_first_has_some_of_its_letters(printed, no_installed_fonts):
    assert len({char["fontname"] for char in pdf_chars(printed("Ωραίαπ", font="Young Serif"))}) == 1
