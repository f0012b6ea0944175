"""How long a PDF of 200 cards takes to print again beside a build of Bigfoot: python reprint.py [RUNS]

It exits with 1 if that takes more than twice as long, or the result is more than a quarter larger than the source.
"""

import json
import subprocess
import sys
import tempfile
from pathlib import Path
from statistics import median

from timing import CARDGEN, alternated, timed, workload

CARDS = 200


def main(runs: int) -> bool:
    with tempfile.TemporaryDirectory() as scratch:
        folder = Path(scratch)
        timed([*CARDGEN, "build", workload(folder, CARDS) / "deck.yaml", "--paper", "a4", "-o", folder / "source"])
        (source,) = (folder / "source").glob("*-cards.pdf")
        found = json.loads(subprocess.check_output([*CARDGEN, "list", source, "--json"]))
        if len(found) != CARDS:
            sys.exit(f"{len(found)} cards were found, not {CARDS}")
        bigfoot = [*CARDGEN, "build", "bigfoot", "-o", folder / "bigfoot"]
        reprint = [*CARDGEN, "build", source, "--paper", "letter", "-o", folder / "again"]
        results = alternated([bigfoot, reprint], runs)
        (result,) = (folder / "again").glob("*-cards.pdf")
        before, after = source.stat().st_size, result.stat().st_size
    ratios = []
    for name, field in (("wall", 0), ("CPU", 1)):
        built, printed = (median(run[field] for run in each) for each in results)
        ratios.append(printed / built)
        print(f"{name}: {built:.2f} s for Bigfoot, {printed:.2f} s for the PDF: {ratios[-1]:.2f} x")
    print(f"size: {before / 1e6:.2f} MB before, {after / 1e6:.2f} MB after: {after / before:.2f} x")
    return max(ratios) <= 2 and after <= 1.25 * before


if __name__ == "__main__":
    sys.exit(not main(int(sys.argv[1]) if sys.argv[1:] else 5))
