import pytest

from cardgen.core.colors import hex_of, read_color
from cardgen.core.problems import Mistake


@pytest.mark.parametrize(
    ("typed", "color"),
    [
        ("rgb(26, 127, 107)", "#1a7f6b"),
        ("RGB(100% 0% 20%)", "#ff0033"),
        ("rgba(0,0,0,.5)", "#00000080"),
        ("rgb(0 0 255 / 20%)", "#0000ff33"),
        ("hsl(120, 100%, 25%)", "#008000"),
        ("hsla(-120deg 100% 50% / 0.2)", "#0000ff33"),
    ],
)
def test_css_functions(typed, color):
    assert hex_of(read_color(typed)) == color


@pytest.mark.parametrize("typed", ["rgb(26", "rgb(300, 0, 0)", "rgb(1, 2, x)", "hsl(1, 2, 3, 4, 5)", "rgb()"])
def test_a_wrong_one_shows_the_form(typed):
    with pytest.raises(Mistake) as caught:
        read_color(typed)
    assert "in quotes" in caught.value.hint
