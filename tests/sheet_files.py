"""Made-up sheets of finished cards."""

from PIL import Image, ImageDraw
from reportlab.lib.pagesizes import A4
from reportlab.lib.units import mm
from reportlab.pdfgen.canvas import Canvas

BIRDS = ["Gull", "Tern", "Wren", "Wren", "Lark", "Swan"]


def sheet_pdf(path, *pages):
    """Each page is six words, on outlined cards of 60 x 90 mm that start at 15, 20 and are 3 across."""
    canvas = Canvas(path, A4)
    for words in pages or [BIRDS]:
        for at, word in enumerate(words):
            x, y = (15 + at % 3 * 60) * mm, (187 - at // 3 * 90) * mm
            canvas.rect(x, y, 60 * mm, 90 * mm)
            canvas.setFontSize(24)
            canvas.drawCentredString(x + 30 * mm, y + 60 * mm, word)
        canvas.showPage()
    canvas.save()
    return path


def sheet_png(path, colours):
    """Four cards of 600 x 840 pixels, with no margin."""
    image = Image.new("RGB", (1200, 1680))
    for at, colour in enumerate(colours):
        x, y = at % 2 * 600, at // 2 * 840
        ImageDraw.Draw(image).rectangle((x + 30, y + 30, x + 570, y + 810), colour)
    image.save(path)
    return path
