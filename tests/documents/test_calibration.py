"""Prints the calibration sheet on a simulated printer that misplaces the backs, and reads it as a person would."""

import json
import re
from pathlib import Path

import pdfplumber
import pytest
from printshop import cards_of, make_deck, sides, snapshot
from support import PT, write


def strokes(page):
    return [[line[key] / PT for key in ("x0", "top", "x1", "bottom")] for line in page.lines]


def read_against_the_light(flip, drift):
    """Return the numbers on the two lines that run straight on. `drift` is right and down, seen from the back."""
    with pdfplumber.open("output/calibration.pdf") as pdf:
        front, back = pdf.pages
        width, height = front.width / PT, front.height / PT
        partners = [
            (width - x1, y0, width - x0, y1) if flip == "long" else (x0, height - y1, x1, height - y0)
            for x0, y0, x1, y1 in strokes(front)
        ]
        numbers = [word for word in back.extract_words(x_tolerance=1) if re.fullmatch(r"-?[\d.]+", word["text"])]
        lines = strokes(back)
    reading = []
    for axis, other in ((0, 1), (1, 0)):

        def is_on_scale(line, axis=axis, other=other):
            return abs(line[axis] - line[axis + 2]) < 0.01 and 6 < line[other + 2] - line[other] < 17

        def step(line, axis=axis, other=other):
            start, end = line[other] + drift[other], line[other + 2] + drift[other]
            meeting = [p for p in filter(is_on_scale, partners) if p[other] < end + 3 and p[other + 2] > start]
            return min((abs(p[axis] - line[axis] - drift[axis]) for p in meeting), default=99)

        best = min(filter(is_on_scale, lines), key=step)
        label = min(
            numbers,
            key=lambda word, best=best: (
                abs((word["x0"] + word["x1"]) / 2 / PT - best[0]) * (1 + other * 9)
                + abs((word["top"] + word["bottom"]) / 2 / PT - best[1]) * (1 + axis * 9)
            ),
        )
        reading.append(label["text"])
    return ",".join(reading)


@pytest.mark.parametrize("flip", ["long", "short"])
@pytest.mark.parametrize(
    ("paper", "drift", "start"),
    [("a4", (1.3, -0.7), "0,0"), ("letter", (-2.5, 2.0), "0,0"), ("a5", (0.5, 1.0), "0,0"), ("a4", (5.2, 0), "-4,1")],
)
def test_the_reading_puts_the_backs_behind_the_fronts(cardgen, flip, paper, drift, start):
    cardgen("calibrate", "--flip", flip, "--paper", paper, "--offset", start)
    reading = read_against_the_light(flip, drift)
    cardgen("calibrate", "--save", "home", "--offset", reading, "--flip", flip, "--paper", paper)
    cardgen("build", make_deck(cards_of({"A": 1}), back="blue"), "--printer", "home")
    with pdfplumber.open("output/game/game-cards.pdf") as pdf:
        width, height = pdf.pages[0].width / PT, pdf.pages[0].height / PT
    [front], [back] = sides("front"), sides("back")
    x, y = back["x"] + drift[0], back["y"] + drift[1]
    through = (width - x - back["width"], y) if flip == "long" else (x, height - y - back["height"])
    assert through == pytest.approx((front["x"], front["y"]), abs=0.13)


def test_a_printer_keeps_its_settings_and_flags_beat_them(cardgen):
    deck = make_deck(cards_of({"A": 9}), back="blue", paper="a3")
    cardgen("calibrate", "--save", "Attic laser", "--paper", "letter", "--margin", "0.5in", "--flip", "short")
    result = cardgen("calibrate", "--save", "attic laser", "--offset", "1,-0.5")
    assert "--offset 1,-0.5 --margin 12.7 --paper letter --flip short" in result.stdout
    assert not Path("output").exists()
    stored = json.loads(Path(".settings/printers/attic laser.json").read_text())
    assert stored == {"format": 1, "offset": [1, -0.5], "margin": 12.7, "paper": "letter", "flip": "short"}
    for flags, same in (("", "--paper letter --offset 1,-0.5"), ("--paper a4 --offset 0,0", "--paper a4")):
        cardgen("build", deck, "--printer", "attic laser", *flags.split())
        cardgen("build", deck, "-o", "typed", "--margin", 12.7, "--flip", "short", *same.split())
        assert snapshot("typed") == snapshot()
    assert "is for the short edge" in cardgen("build", deck, "--printer", "attic laser", "--flip", "long").stderr
    assert 'did you mean "attic laser"' in cardgen("build", deck, "--printer", "attic", status=2).stderr


@pytest.mark.parametrize(
    "text",
    [
        "{",
        "[]",
        '{"format": 2}',
        '{"format": 1, "offset": ["a", 1]}',
        '{"format": 1, "margin": -3}',
        '{"format": 1, "paper": 4}',
    ],
)
def test_a_damaged_printer_is_named_and_can_be_saved_again(cardgen, text):
    write(".settings/printers/home.json", text)
    assert "home.json" in cardgen("calibrate", "--printer", "home", status=2).stderr
    cardgen("calibrate", "--save", "home", "--offset", "1,1")
    cardgen("calibrate", "--printer", "home")


def test_a_printer_that_was_written_by_hand_needs_no_format(cardgen):
    write(".settings/printers/home.json", '{"offset": [1, 1]}')
    cardgen("calibrate", "--printer", "home")
    write(".settings/printers/home.json", '{"ofset": [1, 1]}')
    assert 'did you mean "offset"' in cardgen("calibrate", "--printer", "home", status=2).stderr


@pytest.mark.parametrize("flags", ["--save home", "--save a/b --flip long", "--paper 100x150", "--offset 1"])
def test_wrong_calls(cardgen, flags):
    cardgen("calibrate", *flags.split(), status=2)
    assert not list(Path().iterdir())
