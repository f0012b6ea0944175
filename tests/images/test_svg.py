import base64
import gc
import gzip
import io
import subprocess
import sys
import threading
import time
from pathlib import Path

import pypdf
import pytest
from PIL import Image
from support import render, write

from cardgen.core.colors import Color
from cardgen.core.face import Face
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.images.loader import ImageLoader
from cardgen.pdf import raster

RED, BLUE, GREEN, BLACK, WHITE = (255, 0, 0), (0, 0, 255), (0, 255, 0), (0, 0, 0), (255, 255, 255)
SQUARE = '<rect width="100" height="100" {}/>'
FADE = '<linearGradient id="g"><stop offset=".4" stop-color="red"/>'
FADE += '<stop offset=".6" stop-color="blue" {}/></linearGradient>'
BLUR = '<filter id="f"><feGaussianBlur stdDeviation="4"/></filter>'
Image.new("RGB", (2, 2), RED).save(_file := io.BytesIO(), "PNG")
PIXELS = f"data:image/png;base64,{base64.b64encode(_file.getvalue()).decode()}"


def svg(body, root='viewBox="0 0 100 100"', before=""):
    names = 'xmlns="http://www.w3.org/2000/svg" xmlns:xlink="http://www.w3.org/1999/xlink"'
    return write("art.svg", f"{before}<svg {names} {root}>{body}</svg>")


def art():
    return ImageLoader(Path()).find("art.svg")


def drawn():
    """Draw the file with green as the colour that is offered to it."""
    return raster.render(Face(Size(50, 50), art().marks((50, 0, 0, 50, 0, 0), Color(0, 1, 0))), (100, 100))


@pytest.mark.parametrize(
    ("body", "colors"),
    [
        ('<circle cx="25" cy="25" r="20" fill="red"/>', {(25, 25): RED, (7, 7): WHITE, (25, 75): WHITE}),
        ('<style>.a {fill: blue}</style><path class="a" d="M0 0H99L0 99"/>', {(20, 20): BLUE, (80, 80): WHITE}),
        ('<path d="M0 0h99v99H0zM30 30h40v40H30z" fill-rule="evenodd" fill="red"/>', {(9, 9): RED, (50, 50): WHITE}),
        (SQUARE.format('fill="url(#g)"') + FADE.format(""), {(30, 50): RED, (70, 50): BLUE}),
        (FADE.format('stop-opacity="0"') + SQUARE.format('fill="url(#g)"'), {(30, 50): RED, (70, 50): WHITE}),
        ('<g opacity=".5">' + SQUARE.format('fill="red"') + "</g>", {(50, 50): (255, 127, 127)}),
        ('<path d="M5 0V99" stroke="red" stroke-width="2" transform="scale(10 1)"/>', {(42, 50): RED, (37, 50): WHITE}),
        (
            SQUARE.format('fill="red" clip-path="url(#c)"') + '<clipPath id="c"><circle r="50"/></clipPath>',
            {(20, 20): RED, (45, 45): WHITE},
        ),
        (
            '<mask id="m"><circle r="50" fill="white"/></mask>' + SQUARE.format('fill="red" mask="url(#m)"'),
            {(20, 20): RED, (45, 45): WHITE},
        ),
        (
            '<defs><circle id="c" r="9"/></defs><use xlink:href="#c" x="70" y="20" fill="blue"/>',
            {(70, 20): BLUE, (2, 2): WHITE},
        ),
        (f'<image href="{PIXELS}" x="50" y="10" width="30" height="30"/>', {(65, 25): RED, (65, 60): WHITE}),
        ('<text y="95" font-size="130" font-weight="bold" fill="red">L</text>', {(19, 40): RED, (55, 40): WHITE}),
        (
            '<circle r="30"/><circle cx="99" r="30" fill="currentColor"/><circle cy="99" r="30" fill="red"/>',
            {(5, 5): BLACK, (95, 5): GREEN, (5, 95): RED},
        ),
        (
            '<filter id="f"><feOffset dx="50"/></filter>' + SQUARE.format('fill="red" style="filter: url(#f)"'),
            {(20, 50): WHITE, (80, 50): RED},
        ),
        (
            '<mask id="m"><circle r="50" fill="grey"/></mask>' + SQUARE.format('fill="red" mask="url(#m)"'),
            {(20, 20): (255, 127, 127), (45, 45): WHITE},
        ),
        (
            '<pattern id="p" width=".5" height="1"><rect width="25" height="100" fill="currentColor"/></pattern>'
            + SQUARE.format('fill="url(#p)"'),
            {(10, 50): GREEN, (40, 50): WHITE, (60, 50): GREEN},
        ),
        (
            BLUR + '<text y="95" font-size="130" font-weight="bold" fill="red">L</text><g filter="url(#f)"/>',
            {(19, 40): RED, (55, 40): WHITE},
        ),
    ],
)
def test_what_is_drawn(body, colors):
    svg(body)
    image = drawn()
    for point, color in colors.items():
        assert image.getpixel(point) == pytest.approx(color, abs=3), point
    assert art().warnings == [] and not art().is_icon


@pytest.mark.parametrize(
    ("root", "aspect"),
    [
        ('viewBox="10,10,80,40" width="100%" height="100%"', 2),
        ('width="30mm" height="6cm"', 0.5),
        ('viewBox="0 0 9 9" width="30" height="10" preserveAspectRatio="none"', 3),
        ("", 4),
    ],
)
def test_its_shape(root, aspect):
    svg('<rect x="7" width="400" height="100"/>', root)
    assert art().aspect == pytest.approx(aspect)


@pytest.mark.parametrize("paint", ["", 'fill="currentColor"', 'fill="none" stroke="currentColor" stroke-width="200"'])
def test_a_symbol_without_colours_takes_the_texts(cardgen, paint):
    svg(SQUARE.format(paint))
    write("templates/t.yaml", 'layers: [{text: "{{ card.text }}", color: "#00f", size: 60, inset: 5}]')
    write("my.yaml", "name: A\ntemplate: t\nicons: {gem: art.svg}\ncards: [{text: ':gem:'}]")
    cardgen("build", "my.yaml")
    counts = {color: count for count, color in render("output/my/my-cards.pdf").getcolors(9999)}
    assert art().is_icon and counts[BLUE] > 2000


def test_a_large_drawing_is_stored_once_and_as_vectors(cardgen):
    svg("".join(f'<circle cx="{n % 20 * 5}" cy="{n // 20 * 5}" r="2" fill="#{n:03}"/>' for n in range(400)))
    write("my.yaml", "name: A\ncards: [{title: Card, art: art.svg, for: {n: 1..9}}]")
    cardgen("build", "my.yaml")
    reader = pypdf.PdfReader("output/my/my-cards.pdf")
    streams = [found.get_data() for n in reader.xref[0] if n and hasattr(found := reader.get_object(n), "get_data")]
    assert not reader.pages[0].images and 1600 <= sum(stream.count(b" c ") for stream in streams) < 3200


def test_files_as_editors_save_them():
    doctype = '<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd" [<!ENTITY st0 "fill:red">]>'
    body = '<i:pgf xmlns:i="urn:editor"><rect/></i:pgf>' + SQUARE.format('style="&st0;"')
    text = svg(body, before=doctype).read_text()
    for data in (b"\n" + text.encode(), text.encode("utf-8-sig"), text.encode("utf-16"), gzip.compress(text.encode())):
        Path("art.svg").write_bytes(data)
        assert drawn().getpixel((50, 50)) == RED


@pytest.mark.parametrize(
    ("body", "words"),
    [
        ('<filter id="f"><feMorphology radius="90"/></filter>' + SQUARE.format('filter="url(#f)"'), "limit"),
        ('<filter id="f"><feTurbulence numOctaves="1e6"/></filter>' + SQUARE.format('filter="url(#f)"'), "limit"),
        ('<path d="M0 0H9" stroke="red" marker-end="url(#m)"/>', "markers"),
        (FADE.format("") + SQUARE.format('stroke="url(#g)"'), "gradients along lines"),
        ('<text y="20" font-family="No Such Type">Hi</text>', "No Such Type"),
        ('<text y="20" stroke="red">Hi</text>', "on text"),
        ("<foreignObject><p>Hi</p></foreignObject>", "HTML"),
        (SQUARE.format('fill="reddish"'), "reddish"),
        ("", "nothing to draw"),
    ],
)
def test_what_is_not_drawn_is_a_warning(cardgen, body, words):
    svg(body)
    write("my.yaml", "name: A\ncards: [{title: Card, art: art.svg}]")
    said = cardgen("check", "my.yaml").stderr
    assert "warning" in said and "art.svg" in said and words in said


def test_links_to_other_files_are_not_followed():
    Image.new("RGB", (2, 2), RED).save("other.png")
    write("other.svg", '<svg><rect id="r" width="100" height="100"/></svg>')
    svg('<image href="other.png" width="100" height="100"/><use xlink:href="other.svg#r"/>')
    assert drawn().getcolors() == [(10_000, WHITE)]
    assert "other.png" in art().warnings[0] and "other.svg" in art().warnings[0]


@pytest.mark.parametrize("link", ["{}", "file://{}", "#{}", "data:image/svg+xml,<svg><image href='{}'/></svg>"])
def test_a_file_that_is_drawn_as_pixels_reads_no_other(link):
    Image.new("RGB", (2, 2), RED).save("other.png")
    link = link.format(Path("other.png").resolve()).replace("<", "&lt;")
    body = f'<filter id="f"><feImage href="{link}"/></filter><image xlink:href="{link}" width="100" height="100"/>'
    svg(body + SQUARE.format('filter="url(#f)"'))
    assert drawn().getcolors() == [(10_000, WHITE)]


def test_pixels_are_made_once_at_print_resolution(cardgen):
    svg(BLUR + SQUARE.format('fill="red" filter="url(#f)"'))
    write("templates/t.yaml", 'layers: [{picture: art.svg, size: 1in}, {text: "{{ card.n }}", inset: 30}]')
    cardgen("build", write("my.yaml", "name: A\ntemplate: t\ncards: [{title: Card, for: {n: 1..9}}]"))
    assert [each.image.size for each in pypdf.PdfReader("output/my/my-cards.pdf").pages[0].images] == [(300, 300)]


def doubling(first, each, times):
    return first + "".join(each.format(n=n + 1, before=n) for n in range(times))


@pytest.mark.parametrize(
    ("before", "body", "words"),
    [
        ('<!DOCTYPE svg [<!ENTITY x SYSTEM "notes.txt">]>', "<text>&x;</text>", "XML entities"),
        (
            "<!DOCTYPE svg [" + doubling('<!ENTITY e0 "ha">', '<!ENTITY e{n} "&e{before};&e{before};">', 40) + "]>",
            "<text>&e40;</text>",
            "XML entities",
        ),
        (
            "",
            doubling('<g id="g0"/>', '<g id="g{n}"><use href="#g{before}"/><use href="#g{before}"/></g>', 30),
            "limit",
        ),
        ("", "<g>" * 60 + "</g>" * 60, "50 levels"),
        ("", "<g/>" * 30_001, "30,000 elements"),
        ("", '<circle r="9" transform="scale(1e200)"/>', "can't be drawn"),
    ],
    ids=["other file", "entities", "uses", "nesting", "elements", "numbers"],
)
def test_what_is_refused(before, body, words):
    write("notes.txt", "private")
    svg(body, before=before)
    with pytest.raises(Mistake, match=words):
        art()


def test_an_odd_name_still_links():
    shape = '<defs><rect id="a.b/c" width="50" height="100" fill="url(#g:1)"/></defs><use href="#a.b/c"/>'
    paint = '<linearGradient id="g:1"><stop stop-color="red"/><stop offset="1" stop-color="red"/></linearGradient>'
    paint += '<linearGradient id="h" href="#g:1"/>'
    copied = '<filter id="f" x="0" y="0"><feImage href="#a.b/c"/></filter>' + SQUARE.format('filter="url(#f)"')
    for body in (shape + paint, shape + paint + copied):
        svg(body)
        assert drawn().getpixel((25, 50)) == RED and drawn().getpixel((75, 50)) == WHITE
        assert art().warnings == []


@pytest.mark.parametrize("link", ["#x/../.private/a.png", "#a", "#x\\..\\.private\\a.png", "{whole}"])
@pytest.mark.parametrize("written", ['href="{}"', 'xml:href="{}"', 'href="#r" style="href:{}"', 'class="c"'])
def test_no_link_reaches_a_file(link, written):
    """In a process of its own, so that the renderer's working folder is the deck's."""
    for folder in (".private", "#x"):
        Path(folder).mkdir()
    for name in (".private/a.png", "#a"):
        Image.new("RGB", (2, 2), RED).save(name, "PNG")
    link = link.format(whole=Path(".private/a.png").resolve())
    href = written.format(link)
    svg(
        f'<style>.c {{href: {link}}}</style><foo id="{link[1:]}"/><g id="r"/>'
        f'<filter id="f"><feImage {href}/></filter><image {href} width="100" height="100"/><use {href}/>'
        + SQUARE.format('filter="url(#f)"')
    )
    write("templates/t.yaml", "layers: [{picture: art.svg}]")
    write("my.yaml", "name: A\ntemplate: t\ncards: [Card]")
    subprocess.run([sys.executable, "-m", "cardgen", "build", "my.yaml"], check=True, capture_output=True)
    (picture,) = pypdf.PdfReader("output/my/my-cards.pdf").pages[0].images
    assert picture.image.getchannel("A").getextrema() == (0, 0)


def test_collecting_garbage_does_not_count_against_a_drawing(monkeypatch):
    """Each collection seems to take a minute, and one comes at nearly every step, a style's too."""
    svg("<style>g circle { fill: red }</style><g>" + '<circle r="2"/>' * 5 + "</g>")
    art()  # so that the libraries are loaded
    minutes, thresholds, thread = [], gc.get_threshold(), threading.get_ident()
    monkeypatch.setattr(time, "thread_time", lambda: 60.0 * len(minutes))

    def lengthen(phase, _):
        if phase == "stop" and threading.get_ident() == thread:
            minutes.append(1)

    gc.callbacks.insert(0, lengthen)
    gc.set_threshold(1, 10**9, 10**9)
    try:
        assert art().warnings == []
    finally:
        gc.set_threshold(*thresholds)
        gc.callbacks.remove(lengthen)
    assert minutes
    assert gc.isenabled()
