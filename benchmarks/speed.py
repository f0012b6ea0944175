"""Time cardgen beside a bare ReportLab script and Typst, and print the tables in docs/speed.md.

    python benchmarks/speed.py [--runs N] [PART ...]

It needs the `bench` extra, Chromium and Debian's fonts-dejavu-core, and runs on Linux. It exits with 1 if a goal is
missed.
"""

import argparse
import compileall
import random
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image
from preview_delay import delays
from timing import CARDGEN, YARDSTICK, alternated, timed, workload

import cardgen


class Figure(NamedTuple):
    work: str
    measured: str
    goal: str = ""
    met: bool = True


def script(name: str, deck: Path) -> list[str | Path]:
    return [sys.executable, YARDSTICK / name, deck, deck / "peer.pdf"]


def cards(folder: Path, runs: int) -> Iterator[Figure]:
    for count, most in ((108, None), (1080, 2.5), (10800, 2)):
        deck = workload(folder, count)
        build = [*CARDGEN, "build", deck, "--layout", "fronts", "-o", deck / "out"]
        ours, bare, typst = alternated([build, script("floor.py", deck), script("typst_peer.py", deck)], runs)
        ratio = median(a.seconds / b.seconds for a, b in zip(ours, bare, strict=True))
        seconds = [median(run.seconds for run in some) for some in (ours, bare, typst)]
        measured = "{:.2f} s, {ratio:.1f} × the bare script's {:.2f} s; Typst {:.2f} s".format(*seconds, ratio=ratio)
        yield Figure(f"{count:,} cards", measured, f"{most} ×" if most else "", not most or ratio <= most)
    megabytes = timed(build, watch_memory=True).megabytes
    yield Figure(f"{count:,} cards: memory", f"{megabytes:.0f} MB", "400 MB", megabytes < 400)


def bigfoot(folder: Path, runs: int) -> Iterator[Figure]:
    build = [*CARDGEN, "build", "bigfoot", "--copies-per-rule", "-o", folder / "bigfoot"]
    ours, bare = alternated([build, script("floor.py", workload(folder, 108))], runs)
    ratio = median(a.seconds / b.seconds for a, b in zip(ours, bare, strict=True))
    measured = f"{median(run.seconds for run in ours):.2f} s, {ratio:.1f} × the bare script's 108 cards"
    yield Figure("Bigfoot, with its rule sheet", measured, "3 ×", ratio <= 3)
    megabytes = sum(pdf.stat().st_size for pdf in (folder / "bigfoot").glob("*.pdf")) / 1e6
    yield Figure("Bigfoot's PDFs", f"{megabytes:.1f} MB", "3 MB", megabytes < 3)


def preview(folder: Path, runs: int) -> Iterator[Figure]:
    timed([*CARDGEN, "new", folder / "mine", "--from", "bigfoot"])
    edits = {
        "Bigfoot": (folder / "mine" / "sightings.yaml", "flavor"),
        "1,080 cards": (workload(folder / "previewed", 1080) / "deck.yaml", "text"),
    }
    for name, (file, field) in edits.items():
        delay = 1000 * median(delays(file, field, 3 * runs))
        yield Figure(f"From a save to its picture: {name}", f"{delay:.0f} ms", "300 ms", delay < 300)


def exports(folder: Path, runs: int) -> Iterator[Figure]:
    for target in ("png", "tts"):
        run = timed([*CARDGEN, "export", "purgatory", "--to", target, "-o", folder / target])
        busy = run.cpu_seconds / run.seconds
        yield Figure(f"Purgatory to `{target}`", f"{run.seconds:.1f} s, {busy:.1f} cores busy", "both", busy > 1.5)


def playtests(folder: Path, runs: int) -> Iterator[Figure]:
    for game in ("bigfoot", "purgatory", "believe"):
        run = timed([*CARDGEN, "playtest", game, "--players", "4", "--games", "1000", "--json"])
        yield Figure(f"1,000 four-player games of {game.title()}", f"{run.seconds:.1f} s", "15 s", run.seconds < 15)


def photos(folder: Path, runs: int) -> Iterator[Figure]:
    (deck := folder / "photos").mkdir()
    chance = random.Random(1)
    for number in range(60):
        grain = Image.frombytes("RGB", (500, 375), chance.randbytes(500 * 375 * 3))
        grain.resize((4000, 3000), Image.Resampling.BILINEAR).save(deck / f"{number}.jpg", quality=90)
    rows = "".join(f"Photo {number},{number}.jpg\n" for number in range(60))
    (deck / "photos.csv").write_text(f"title,art\n{rows}", encoding="utf-8")
    run = timed([*CARDGEN, "build", deck / "photos.csv", "-o", deck], watch_memory=True)
    size = (deck / "photos-cards.pdf").stat().st_size / 1e6
    measured = f"{run.seconds:.1f} s, {run.megabytes:.0f} MB of memory, a PDF of {size:.0f} MB"
    yield Figure("Sixty 12-megapixel photos", measured, "400 MB, 30 MB", run.megabytes < 400 and size < 30)


PARTS = {part.__name__: part for part in (cards, bigfoot, preview, exports, playtests, photos)}


def main() -> int:
    parser = argparse.ArgumentParser(description="Time cardgen against its goals.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--runs", type=int, default=7, help="of each build; 7 by default")
    given = parser.parse_args()
    if given.runs < 1 or not set(given.parts) <= set(PARTS):
        parser.error(f"give 1 or more --runs, and any of {', '.join(PARTS)}")
    compileall.compile_dir(Path(cardgen.__file__).parent, quiet=1)  # as pip does when it installs
    print("| Work | Measured | Goal |\n|---|---|---|")
    met = True
    with tempfile.TemporaryDirectory() as folder:
        for part in given.parts or PARTS:
            for figure in PARTS[part](Path(folder), given.runs):
                print(f"| {figure.work} | {figure.measured} | {figure.goal}{'' if figure.met else ' **(missed)**'} |")
                met = met and figure.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
