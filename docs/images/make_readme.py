"""Regenerates the README's pictures of the games: python docs/images/make_readme.py"""

from pathlib import Path

from PIL import Image, ImageDraw

from cardgen.pdf.raster import render
from cardgen.project.project import Project

HERE = Path(__file__).resolve().parent
CARD, GAP = (318, 445), 14
SHOWN = {
    "bigfoot": ["moonlight-duet", "footprint", "uncle-in-a-suit", "old-bloodhound"],
    "purgatory": ["the-runaway-nun", "headline", "guardian-angel", "the-reaper-calls", "the-hedge-witch"],
    "believe": [0, 13, 26, 39],
}


def cards(game):
    """Show cards that are named by id, by type or by position, and fill the row with their back."""
    pieces = Project.open(game).render().pieces
    named = {
        name: piece for at, piece in reversed([*enumerate(pieces)]) for name in (at, piece.card.id, piece.card.type)
    }
    faces = [*(named[name].front for name in SHOWN[game]), pieces[0].back][:5]
    corners = Image.new("L", (CARD[0] * 4, CARD[1] * 4))
    ImageDraw.Draw(corners).rounded_rectangle((0, 0, *corners.size), 60, 255)
    row = Image.new("RGB", (5 * (CARD[0] + GAP) + GAP, CARD[1] + 2 * GAP), "#dfe2e6")
    for at, face in enumerate(faces):
        card = render(face, (CARD[0] * 2, CARD[1] * 2)).reduce(2)
        row.paste(card, (GAP + at * (CARD[0] + GAP), GAP), corners.reduce(4))
    row.save(HERE / f"game-{game}.png", optimize=True)


if __name__ == "__main__":
    for game in SHOWN:
        cards(game)
