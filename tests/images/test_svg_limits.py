"""Small SVG files that ask for much."""

import base64
import io
from pathlib import Path

import pytest
from PIL import Image
from support import render, write

from cardgen.images import resvg

SQUARE = '<rect width="100" height="100" {}/>'


def pattern(name, side, content):
    return f'<pattern id="{name}" width="{side}" height="{side}" patternUnits="userSpaceOnUse">{content}</pattern>'


def tiled(side):
    return pattern("p", side, f'<rect width="{side}" height="{side}" fill="red"/>') + SQUARE.format('fill="url(#p)"')


def nested_patterns():
    levels = [pattern(f"p{n + 1}", 50, SQUARE.format(f'fill="url(#p{n})"') * 10) for n in range(8)]
    return pattern("p0", 50, SQUARE.format('fill="red"')) + "".join(levels) + SQUARE.format('fill="url(#p8)"')


def large_pictures():
    Image.new("1", (8000, 8000)).save(file := io.BytesIO(), "PNG")
    picture = f'<image href="data:image/png;base64,{base64.b64encode(file.getvalue()).decode()}" width="9" height="9"/>'
    return tiled(10) + picture * 50


def deck(body):
    write("art.svg", f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 100 100">{body}</svg>')
    write("templates/t.yaml", "layers: [{picture: art.svg}]")
    return write("my.yaml", "name: A\ntemplate: t\ncards: [{title: Card, for: {n: 1..3}}]")


COSTLY = {
    "a pattern that no computer can hold": lambda: tiled(100_000),
    "a pattern that fills the memory": lambda: tiled(6000),
    "a pattern that does so only as it prints": lambda: tiled(1500),
    "nested patterns": nested_patterns,
    "large pictures": large_pictures,
    "a selector": lambda: f"<style>x {'g ' * 12} rect {{fill: red}}</style>{'<g>' * 45}<rect/>{'</g>' * 45}",
    "a shared clip": lambda: (
        f'<clipPath id="c"><path d="M0 0{"l1 1 1-1" * 2000}"/></clipPath>' + SQUARE.format('clip-path="url(#c)"') * 900
    ),
}


@pytest.mark.parametrize("kind", COSTLY)
def test_check_refuses_it(problems, kind):
    (problem,) = problems(deck(COSTLY[kind]()))
    assert problem["code"] == "over-limit" and "art.svg is over the limit" in problem["message"]
    assert "PNG" in problem["hint"]


def test_the_next_picture_is_drawn(cardgen):
    cardgen("build", deck(nested_patterns()), status=1)
    assert not Path("output").exists()
    cardgen("build", deck(tiled(10)))
    assert (255, 0, 0) in {color for _, color in render("output/my/my-cards.pdf").getcolors(9999)}


def test_a_build_draws_it_once_at_its_printed_size(cardgen, monkeypatch):
    sizes, limit = [], resvg._limit
    monkeypatch.setattr(resvg, "_limit", lambda pixels, length: sizes.append(pixels) or limit(pixels, length))
    cardgen("build", deck(tiled(10)))
    assert len([pixels for pixels in sizes if pixels > resvg.PIXELS_IN_A_SECOND]) == 1
