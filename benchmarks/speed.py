"""Time cardgen beside Typst and its own first release, and print the table in docs/programming/speed.md.

    python benchmarks/speed.py [--runs N] [PART ...]

It needs the `bench` extra, git, Chromium and Debian's fonts-dejavu-core, and runs on Linux. It exits with 1 if a goal
is missed.
"""

import argparse
import compileall
import random
import shutil
import sys
import tempfile
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median
from typing import NamedTuple

from PIL import Image
from save_delay import pdf_delays
from timing import CARDGEN, YARDSTICK, Run, alternated, timed, workload

import cardgen

ROOT = YARDSTICK.parent.parent
RELEASE = "764fdc3"
# For each number of cards, the goals with the same design and with the default template, as multiples of Typst's time.
GOALS = {10800: (0.9, 1.2), 1080: (1.5, None), 108: (3, None)}


class Figure(NamedTuple):
    work: str
    measured: str
    goal: str = ""
    met: bool = True


def ratio(ours: Sequence[Run], theirs: Sequence[Run]) -> float:
    return median(a.seconds / b.seconds for a, b in zip(ours, theirs, strict=True))


def seconds(runs: Sequence[Run]) -> str:
    return f"{median(run.seconds for run in runs):.2f} s"


def built(folder: Path, count: int, runs: int) -> Iterator[Figure]:
    deck = workload(folder, count)
    shutil.copytree(YARDSTICK, deck / "templates", ignore=shutil.ignore_patterns("*.py", "*.typ"), dirs_exist_ok=True)
    (deck / "same.yaml").write_bytes(b"template: same-design\n" + (deck / "deck.yaml").read_bytes())
    designs = zip(("same design", "default template"), ("same", "deck"), GOALS[count], strict=True)
    rows = [
        (design, goal, [*CARDGEN, "build", deck / f"{name}.yaml", "--layout", "fronts", "-o", deck / f"out-{name}"])
        for design, name, goal in designs
        if goal
    ]
    peer = [sys.executable, YARDSTICK / "typst_peer.py", deck, deck / "peer.pdf"]
    typst, *builds = alternated([peer, *(command for _, _, command in rows)], runs)
    for (design, goal, command), ours in zip(rows, builds, strict=True):
        times = ratio(ours, typst)
        measured = f"{times:.2f} × Typst ({seconds(ours)} to {seconds(typst)})"
        yield Figure(f"{count:,} cards, {design}", measured, f"{goal} ×", times <= goal)
        if count == max(GOALS) and design == "same design":
            megabytes = timed(command, watch_memory=True).megabytes
            yield Figure("The same, memory of all processes", f"{megabytes:.0f} MB", "400 MB", megabytes < 400)


def cards(folder: Path, runs: int) -> Iterator[Figure]:
    for count in GOALS:
        yield from built(folder, count, runs)


def edited_decks(folder: Path) -> dict[str, tuple[Path, str]]:
    """Return the file to edit in each deck, and the field."""
    if not (folder / "mine").exists():
        timed([*CARDGEN, "new", folder / "mine", "--from", "bigfoot"])
    return {
        "Bigfoot": (folder / "mine" / "sightings.yaml", "flavor"),
        "1,080 cards": (workload(folder / "edited", 1080) / "deck.yaml", "text"),
    }


def preview(folder: Path, runs: int) -> Iterator[Figure]:
    from preview_delay import delays, keystroke_delays

    for (name, (file, field)), goal in zip(edited_decks(folder).items(), (100, 150), strict=True):
        delay = 1000 * median(delays(file, field, 2 * runs + 1))
        yield Figure(f"A save, to its picture in the browser: {name}", f"{delay:.0f} ms", f"{goal} ms", delay <= goal)
    delay = 1000 * median(keystroke_delays(workload(folder / "typed", 1080), "text", 4 * runs + 1))
    yield Figure("A keystroke in the editor, to its picture: 1,080 cards", f"{delay:.0f} ms", "150 ms", delay <= 150)


def saves(folder: Path, runs: int) -> Iterator[Figure]:
    for name, (file, field) in edited_decks(folder).items():
        delay = 1000 * median(pdf_delays(file, field, 2 * runs + 1))
        yield Figure(f"A save, to verdicts and a PDF that hold it: {name}", f"{delay:.0f} ms", "300 ms", delay <= 300)


def png(folder: Path, runs: int) -> Iterator[Figure]:
    """Both export the release's Purgatory, with its templates, so that the work is the same."""
    (release := folder / "release").mkdir()
    timed(["git", "-C", ROOT, "archive", "-o", folder / "release.tar", RELEASE])
    timed(["tar", "-xf", folder / "release.tar", "-C", release])
    compileall.compile_dir(release / "cardgen", quiet=1)
    old = ["env", "-C", release, f"PYTHONPATH={release}", *CARDGEN]
    timed([*old, "new", folder / "purgatory", "--from", "purgatory"])
    before, after = (
        timed([*command, "export", folder / "purgatory", "--to", "png", "-o", folder / name]).cpu_seconds
        for name, command in (("png-before", old), ("png-after", CARDGEN))
    )
    measured = f"{after / before:.2f} × the release's CPU time ({after:.1f} s to {before:.1f} s)"
    yield Figure("Purgatory to `png`", measured, "0.5 ×", after <= before / 2)


def bigfoot(folder: Path, runs: int) -> Iterator[Figure]:
    build = [*CARDGEN, "build", "bigfoot", "--copies-per-rule", "-o", folder / "bigfoot"]
    deck = workload(folder, 108)
    ours, bare = alternated([build, [sys.executable, YARDSTICK / "floor.py", deck, deck / "floor.pdf"]], runs)
    measured = f"{seconds(ours)}, {ratio(ours, bare):.1f} × the bare script's 108 cards"
    yield Figure("Bigfoot, with its rule sheet", measured, "3 ×", ratio(ours, bare) <= 3)
    megabytes = sum(pdf.stat().st_size for pdf in (folder / "bigfoot").glob("*.pdf")) / 1e6
    yield Figure("Bigfoot's PDFs", f"{megabytes:.1f} MB", "3 MB", megabytes < 3)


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


PARTS = {part.__name__: part for part in (cards, preview, saves, png, bigfoot, playtests, photos)}


def main() -> int:
    parser = argparse.ArgumentParser(description="Time cardgen against its goals.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(PARTS)}; all by default")
    parser.add_argument("--runs", type=int, default=5, help="of each build; 5 by default")
    given = parser.parse_args()
    if given.runs < 1 or not set(given.parts) <= set(PARTS):
        parser.error(f"give 1 or more --runs, and any of {', '.join(PARTS)}")
    compileall.compile_dir(Path(cardgen.__file__).parent, quiet=1)  # as pip does when it installs
    print("| Work | Measured | Goal |\n|---|---|---|")
    met = True
    with tempfile.TemporaryDirectory() as folder:
        for part in given.parts or PARTS:
            for figure in PARTS[part](Path(folder), given.runs):
                goal = figure.goal + ("" if figure.met else " **(missed)**")
                print(f"| {figure.work} | {figure.measured} | {goal} |", flush=True)
                met = met and figure.met
    return 0 if met else 1


if __name__ == "__main__":
    sys.exit(main())
