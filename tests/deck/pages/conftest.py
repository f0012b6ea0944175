import pytest
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

PROSE = "On your turn draw a card and then play one to the table or pass if you can not follow the suit that was led"


def draw_card(canvas, label, x, y, size):
    """A label is a card's word, and its colour follows from that. None leaves the cell empty."""
    if label:
        canvas.setFillColorRGB(*(0.5 + ord(letter) % 7 / 15 for letter in (label * 3)[:3]))
        canvas.rect(x * mm, (297 - y - size[1]) * mm, size[0] * mm, size[1] * mm, stroke=1, fill=1)
        canvas.setFillColorRGB(0, 0, 0)
        canvas.setFont("Helvetica", 14)
        canvas.drawCentredString((x + size[0] / 2) * mm, (297 - y - size[1] / 2) * mm, label)


@pytest.fixture
def sheets():
    """Write a PDF as another program would. A page is "title", "rules", or rows of labels."""

    def save(path, *pages, size=(60, 85), start=(12, 15), gap=0, is_centred=False, even_shift=0):
        canvas = Canvas(str(path), (210 * mm, 297 * mm))
        for at, page in enumerate(pages):
            if page == "rules":
                canvas.setFont("Helvetica", 10)
                for line in range(50):
                    canvas.drawString(15 * mm, (280 - 5 * line) * mm, (PROSE * 2)[line : line + 100])
            elif page == "title":
                canvas.drawCentredString(105 * mm, 230 * mm, "Pond")
            else:
                for row, labels in enumerate(page):
                    indent = (len(page[0]) - len(labels)) / 2 * is_centred
                    for column, label in enumerate(labels):
                        x, y = start[0] + (column + indent) * (size[0] + gap), start[1] + row * (size[1] + gap)
                        draw_card(canvas, label, x + at % 2 * even_shift, y, size)
            canvas.showPage()
        canvas.save()
        return path

    return save
