import pytest
from hypothesis import given
from hypothesis import strategies as st

from cardgen.expressions import expression
from cardgen.text.markup import read_markup


def sketch(text):
    """Write spans as b(bold), i(italic), h(highlight) and @(icon)."""
    sketches = []
    for span in read_markup(text):
        marks = "b" * span.bold + "i" * span.italic + "h" * span.highlight + "@" * span.icon
        sketches.append(f"{marks}({span.text})" if marks else span.text)
    return "".join(sketches)


@pytest.mark.parametrize(
    ("text", "meaning"),
    [
        ("**Never** goes *off*, ==ever==.", "b(Never) goes i(off), h(ever)."),
        ("***both*** and **bold *inner***", "bi(both) and b(bold )bi(inner)"),
        ("==a **b**==", "h(a )bh(b)"),
        ("(*aside*)", "(i(aside))"),
        ("*two\nlines*", "i(two\nlines)"),
        ("Pay :coins::coins:, heal **1 :hearts:**.", "Pay @(coins)@(coins), heal b(1 )b@(hearts)."),
        ("Cost::3d-hammer:", "Cost:@(3d-hammer)"),
        (r"one\ntwo", "one\ntwo"),
        ("one\r\ntwo\vthree", "one\ntwo\nthree"),
        (r"\*stars\* \==bars\== \:hearts: \\n", r"*stars* ==bars== :hearts: \n"),
        ("これは**太字**です", "これはb(太字)です"),
    ],
)
def test_markers(text, meaning):
    assert sketch(text) == meaning


@pytest.mark.parametrize(
    "text",
    [
        *("2*3*4", "a:b:c", "12:30:45", "2 * 3 * 4", "x == y == z", "*unpaired", "**odd*", "f***ing", "a**b**", "*a*b"),
        *(
            "***** stars",
            "=== TITLE ===",
            "<b>&amp;</b>",
            "{{ 7*7 }}",
            "_under_",
            r"C:\temp",
            ": colon :",
            ":30:",
            "\\",
        ),
    ],
)
def test_all_else_is_text(text):
    assert sketch(text) == text


@given(st.text("*=:\\n ab\n", max_size=20))
def test_the_plain_filter_makes_any_text_print_as_typed(text):
    assert sketch(expression("text | plain")({"text": text})) == text


@given(st.text("*= ab,", max_size=20))
def test_only_markers_are_ever_removed(text):
    kept = "".join(span.text for span in read_markup(text))
    assert kept.replace("*", "").replace("=", "") == text.replace("*", "").replace("=", "")
    assert (text.count("*") - kept.count("*")) % 2 == (text.count("=") - kept.count("=")) % 4 == 0
