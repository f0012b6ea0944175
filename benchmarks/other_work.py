"""Time the preview, an export, playtests and a deck of photos.

    python benchmarks/other_work.py [--runs N] [PART ...]

It needs git and Chromium, and runs on Linux. It exits with 1 if a goal is missed.
"""

import random
import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from figures import Figure, report
from PIL import Image
from save_delay import pdf_delays
from timing import CARDGEN, released, timed, workload


def edited_decks(folder: Path) -> dict[str, tuple[Path, str]]:
    """Return the file to edit in each deck, and the field."""
    if not (folder / "mine").exists():
        timed([*CARDGEN, "new", folder / "mine", "--from", "bigfoot"])
    return {
        "Bigfoot": (folder / "mine" / "sightings.yaml", "flavor"),
        "1,080 cards": (workload(folder / "edited", 1080) / "deck.yaml", "text"),
    }


def preview(folder: Path, runs: int) -> Iterator[Figure]:
    from preview_delay import delays

    for (name, (file, field)), goal in zip(edited_decks(folder).items(), (100, 150), strict=True):
        delay = 1000 * median(delays(file, field, 2 * runs + 1))
        yield Figure(f"A save, to its picture in the browser: {name}", f"{delay:.0f} ms", f"{goal} ms", delay <= goal)


def saves(folder: Path, runs: int) -> Iterator[Figure]:
    for name, (file, field) in edited_decks(folder).items():
        delay = 1000 * median(pdf_delays(file, field, 2 * runs + 1))
        yield Figure(f"A save, to verdicts and a PDF that hold it: {name}", f"{delay:.0f} ms", "300 ms", delay <= 300)


def png(folder: Path, runs: int) -> Iterator[Figure]:
    """Both export the release's Purgatory, with its templates, so that the work is the same."""
    old = released(folder, "764fdc3")
    timed([*old, "new", folder / "purgatory", "--from", "purgatory"])
    before, after = (
        timed([*command, "export", folder / "purgatory", "--to", "png", "-o", folder / name]).cpu_seconds
        for name, command in (("png-before", old), ("png-after", CARDGEN))
    )
    measured = f"{after / before:.2f} × the release's CPU time ({after:.1f} s to {before:.1f} s)"
    yield Figure("Purgatory to `png`", measured, "0.5 ×", after <= before / 2)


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


if __name__ == "__main__":
    sys.exit(report(preview, saves, png, playtests, photos))
