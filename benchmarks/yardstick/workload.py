"""Write the seeded speed workload of N distinct cards: python workload.py N DIR."""

import csv
import json
import random
import sys
from pathlib import Path

import yaml
from PIL import Image, ImageDraw

PICTURES = 12
ADJECTIVES = ["Ashen", "Bold", "Cursed", "Dire", "Elder", "Frozen", "Gilded", "Hollow", "Iron", "Jade"]
NOUNS = ["Archer", "Beacon", "Crow", "Drake", "Forge", "Golem", "Herald", "Mage", "Oath", "Tower"]
WORDS = """a ally and attack card choose creature damage deal deck discard draw each end enemy from gain gold hand if
may of one opponent play player return reveal shield target the then this to token turn two until when you your
""".split()  # noqa: SIM905


def picture(rng: random.Random) -> Image.Image:
    """Return 600x400 RGB flat-colour art with smoothed edges."""

    def colour() -> tuple[int, ...]:
        return tuple(rng.randrange(40, 240) for _ in range(3))

    image = Image.new("RGB", (1200, 800), colour())
    draw = ImageDraw.Draw(image)
    for _ in range(60):
        x, y, r = rng.randrange(1200), rng.randrange(800), rng.randrange(20, 160)
        draw.ellipse((x - r, y - r, x + r, y + r), fill=colour())
    return image.resize((600, 400), Image.Resampling.LANCZOS)


def card(rng: random.Random, index: int) -> dict[str, str | int]:
    """Return one card; the index makes its title unique."""
    sentences = (" ".join(rng.choices(WORDS, k=rng.randint(10, 13))) for _ in range(3))
    return {
        "title": f"{rng.choice(ADJECTIVES)} {rng.choice(NOUNS)} {index + 1}",
        "cost": rng.randrange(10),
        "text": " ".join(f"{sentence.capitalize()}." for sentence in sentences),
        "art": f"art/{index % PICTURES:02}.png",
    }


def main(count: int, folder: Path) -> None:
    rng = random.Random(1)
    (folder / "art").mkdir(parents=True, exist_ok=True)
    for number in range(PICTURES):
        picture(rng).save(folder / f"art/{number:02}.png")
    cards = [card(rng, index) for index in range(count)]
    with (folder / "cards.csv").open("w", encoding="utf-8", newline="") as file:
        writer = csv.DictWriter(file, ["title", "cost", "text", "art"])
        writer.writeheader()
        writer.writerows(cards)
    (folder / "cards.json").write_text(json.dumps(cards), encoding="utf-8")
    deck = yaml.safe_dump({"name": "Workload", "cards": cards}, sort_keys=False, width=1000)
    (folder / "deck.yaml").write_text(deck, encoding="utf-8")


if __name__ == "__main__":
    main(int(sys.argv[1]), Path(sys.argv[2]))
