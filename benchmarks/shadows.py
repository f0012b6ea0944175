"""How much longer 1,080 distinct cards take with shadows on their panels, pictures and text: python shadows.py [RUNS]

The goal is at most twice as long.
"""

import shutil
import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import CARDGEN, alternated, workload

CARDS = 1080
TEMPLATE = """\
background: "#35506e"
styles:
  raised: {shadow: SHADOW}
  lit: {glow: SHADOW}
layers:
  - {text: "{{ card.title }}", style: raised, box: [16, 5, 42, 9], size: 13, bold: true, color: white, valign: middle}
  - {text: "{{ card.cost }}", style: lit, box: [5, 5, 9, 9], background: ivory, radius: 50%,
     align: center, valign: middle}
  - {picture: "{{ card.art }}", style: raised, box: [5, 16, 53.5, 32], radius: 2}
  - {text: "{{ card.text }}", style: raised, box: [5, 51, 53.5, 33], background: ivory, radius: 2, padding: 2, size: 9}
"""


def main(runs: int) -> None:
    with tempfile.TemporaryDirectory() as scratch:
        commands = []
        for shadow in ("false", "true"):
            deck = Path(shutil.copytree(workload(Path(scratch), CARDS), Path(scratch, shadow)))
            (deck / "templates").mkdir()
            (deck / "templates/default.yaml").write_text(TEMPLATE.replace("SHADOW", shadow), encoding="utf-8")
            commands.append([*CARDGEN, "build", deck, "-o", deck / "out"])
        plain, shaded = alternated(commands, runs)
    for name, field in (("wall", 0), ("CPU", 1)):
        without, with_them = (median(run[field] for run in each) for each in (plain, shaded))
        print(f"{name}: {without:.2f} s plain, {with_them:.2f} s with shadows: {with_them / without:.2f} x")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 5)
