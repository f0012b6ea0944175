import math
from pathlib import Path

import pytest
from fontTools.pens.areaPen import AreaPen
from fontTools.svgLib.path import parse_path
from hypothesis import given
from hypothesis import strategies as st
from support import render, write

from cardgen.core.art import ICON_GRID
from cardgen.core.colors import BLACK
from cardgen.core.geometry import IDENTITY
from cardgen.core.problems import Mistake
from cardgen.core.svg_path import read_path
from cardgen.images.icons import icon_authors, icon_names, icon_outline
from cardgen.images.loader import ImageLoader


def test_every_icon_unpacks_onto_its_grid_and_has_an_author():
    assert len(icon_names()) == 4134
    for name in icon_names():
        own, path = icon_outline(name)
        assert own == name and path.steps.split(maxsplit=3)[2] == "m"
        assert ICON_GRID / 8 < max(path.bounds[2:]) < ICON_GRID * 1.2
    assert icon_authors(["footprint", "sasquatch", "hearts", "shield"]) == ["Delapouite", "Lorc", "Sbed", "Skoll"]
    assert icon_authors(["tarot-11-justice"]) == ["game-icons.net"]


@pytest.mark.parametrize(
    ("typed", "name"),
    [("Crossed Swords", "crossed-swords"), (" crossed_swords ", "crossed-swords"), ("sattelite", "satellite")],
)
def test_names_forgive_case_gaps_and_renaming(typed, name):
    (shape,) = ImageLoader(Path()).find(typed).marks(IDENTITY, BLACK)
    assert shape.icon == name


@pytest.mark.parametrize("name", ["", "format: 1", "hearts\t0", "\n", "heart"])
def test_other_text_is_no_icon(name):
    assert ImageLoader(Path()).symbol(name) is None


def test_an_unknown_icon_gets_a_suggestion(cardgen):
    write("my.yaml", "name: A\ncards:\n  - {title: Love, art: heart}")
    said = cardgen("check", "my.yaml", status=1).stderr
    assert "my.yaml:3" in said and "Love" in said and 'did you mean "hearts"?' in said


def test_a_symbol_may_rename_an_icon(cardgen):
    for name, head, icon in [("own", "icons: {gold: two-coins}\n", "gold"), ("plain", "", "two-coins")]:
        write(f"{name}.yaml", f"name: A\n{head}cards:\n  - {{title: Pay, art: {icon}, text: 'Pay :{icon}:'}}")
        cardgen("build", f"{name}.yaml")
    assert render("output/own/own-cards.pdf") == render("output/plain/plain-cards.pdf")


def test_path_data_in_every_spelling():
    assert read_path("m1 1 2 0v2H1z l-1-1").steps == "1 1 m 3 1 l 3 3 l 1 3 l h 1 1 m 0 0 l"
    assert read_path("M0,0Q3,3 6,0T12,0").steps == "0 0 m 2 2 4 2 6 0 c 8 -2 10 -2 12 0 c"
    assert read_path("M.5.5a1 1 0 011 1") == read_path("M 0.5 0.5 A 1 1 0 0 1 1.5 1.5")


@pytest.mark.parametrize("data", ["L1 1", "M1", "M0 0 X", "M0 0z 4", "M0 0L1e999 0", "M0 0A1 1 0 2 0 1 1"])
def test_bad_path_data_is_a_mistake(data):
    with pytest.raises(Mistake):
        read_path(data)


number, radius, flag = st.integers(-50, 50), st.integers(1, 50), st.integers(0, 1)
command = st.one_of(
    *(st.tuples(st.sampled_from(letters), *[number] * n) for letters, n in [("LlTt", 2), ("QqSs", 4), ("Cc", 6)]),
    st.tuples(st.just("a"), radius, radius, number, flag, flag, radius, number),
)


@given(st.lists(command, min_size=1, max_size=5))
def test_paths_enclose_the_area_that_fonttools_finds(commands):
    data = "M3 4" + "".join(f"{letter}{' '.join(map(str, numbers))}" for letter, *numbers in commands) + "z"
    theirs, ours = AreaPen(), AreaPen()
    parse_path(data, theirs)
    draw = {"m": ours.moveTo, "l": ours.lineTo, "c": ours.curveTo, "h": ours.closePath}
    for op, numbers in read_path(data).each_step():
        draw[op](*zip(numbers[::2], numbers[1::2], strict=True))
    assert math.isclose(ours.value, theirs.value, rel_tol=0.003, abs_tol=3)
