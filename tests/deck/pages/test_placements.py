"""Copies of one picture, which a browser has placed a fraction of a millimetre apart."""

import random

import pytest
from PIL import Image
from reportlab.lib.units import mm
from reportlab.lib.utils import ImageReader
from reportlab.pdfgen.canvas import Canvas

GRID = ["--cut", "2x1", "--cut-size", "60x90mm", "--cut-from", "10,10", "--cut-gap", "10,0", "--backs", "none"]


def speckles():
    return Image.frombytes("L", (60, 90), random.Random(1).randbytes(60 * 90))


@pytest.mark.parametrize(("difference", "cards"), [("none", 1), ("a dot drawn over it", 2), ("a dot in it", 2)])
def test_a_picture_that_is_a_little_taller_is_a_copy_unless_it_differs(listing, difference, cards):
    second = speckles()
    if difference == "a dot in it":
        second.paste(0, (30, 30, 31, 31))
    canvas = Canvas("cards.pdf", (150 * mm, 110 * mm))
    canvas.drawImage(ImageReader(speckles()), 10 * mm, 10 * mm, 60 * mm, 90 * mm)
    canvas.drawImage(ImageReader(second), 80 * mm, 9.74 * mm, 60 * mm, 90.26 * mm)
    if difference == "a dot drawn over it":
        canvas.circle(100 * mm, 50 * mm, 0.5 * mm, fill=1)
    canvas.save()
    assert len(listing("cards.pdf", *GRID)) == cards
