"""How long 1,000 distinct hexes take to build beside 1,000 cards, both with backs: python hexes.py [RUNS]

It exits with 1 if the hexes take more than twice as long.
"""

import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import CARDGEN, alternated

PIECES = 1000
ICONS = ("pine-tree", "mining", "wheat", "sheep", "castle", "flame", "anchor", "owl")


def deck_of(size: str) -> str:
    cards = (f"  - {{title: Place {n}, art: {ICONS[n % len(ICONS)]}, text: Take {n % 7} ore.}}" for n in range(PIECES))
    return "\n".join([f"size: {size}", "back: back", "cards:", *cards, ""])


def main(runs: int) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        commands = []
        for name, size in (("cards", "poker"), ("hexes", "50mm hex")):
            deck = Path(scratch, f"{name}.yaml")
            deck.write_text(deck_of(size), encoding="utf-8")
            commands.append([*CARDGEN, "build", deck, "-o", Path(scratch, name)])
        results = alternated(commands, runs)
    ratios = []
    for name, field in (("wall", 0), ("CPU", 1)):
        cards, hexes = (median(run[field] for run in each) for each in results)
        ratios.append(hexes / cards)
        print(f"{name}: {cards:.2f} s for cards, {hexes:.2f} s for hexes: {ratios[-1]:.2f} x")
    return max(ratios) <= 2


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 5))
