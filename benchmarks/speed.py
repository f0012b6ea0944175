"""Time cardgen beside Typst and an earlier release, and print the table in docs/programming/speed.md.

    python benchmarks/speed.py [--runs N] [PART ...]

It needs the `bench` extra, git, Chromium and Debian's fonts-dejavu-core, and runs on Linux. It exits with 1 if a goal
is missed.
"""

import shutil
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from statistics import median

from figures import Figure, report
from timing import CARDGEN, YARDSTICK, Command, Run, alternated, released, timed, workload

RELEASE = "8f9db0a"
BIGFOOT_GOAL = 0.7  # as a multiple of that release's time
KEY_GOAL = 0.5  # likewise
LARGE_KEY_GOAL = 2  # with 10,800 cards, as a multiple of the time with 1,080
# For each number of cards, the goals with the same design and with the default template, as multiples of Typst's time.
GOALS = {10800: (0.9, 1.2), 1080: (1.5, None), 108: (3, None)}


def ratio(ours: Sequence[Run], theirs: Sequence[Run]) -> float:
    return median(a.seconds / b.seconds for a, b in zip(ours, theirs, strict=True))


def seconds(runs: Sequence[Run]) -> str:
    return f"{median(run.seconds for run in runs):.2f} s"


def bigfoot(folder: Path, runs: int) -> Iterator[Figure]:
    build = ["build", "bigfoot", "--copies-per-rule", "-o"]
    commands = [*released(folder, RELEASE), *build, folder / "before"], [*CARDGEN, *build, folder / "after"]
    theirs, ours = alternated(commands, runs)
    times = ratio(ours, theirs)
    measured = f"{times:.2f} × release {RELEASE} ({seconds(ours)} to {seconds(theirs)})"
    yield Figure("`build bigfoot --copies-per-rule`", measured, f"{BIGFOOT_GOAL} ×", times <= BIGFOOT_GOAL)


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


def keys(folder: Path, runs: int) -> Iterator[Figure]:
    from preview_delay import keystroke_delays

    def delay(command: Command, name: str, count: int) -> float:
        return 1000 * median(keystroke_delays(command, workload(folder / name, count), "text", 4 * runs + 1))

    theirs = delay(released(folder, RELEASE), "typed-before", 1080)
    ours, large = (delay(CARDGEN, "typed", count) for count in (1080, 10800))
    times = ours / theirs
    measured = f"{times:.2f} × release {RELEASE} ({ours:.0f} ms to {theirs:.0f} ms)"
    yield Figure("A keystroke to its picture, 1,080 cards", measured, f"{KEY_GOAL} ×", times <= KEY_GOAL)
    times = large / ours
    measured = f"{times:.2f} × that of 1,080 ({large:.0f} ms)"
    yield Figure("The same with 10,800 cards", measured, f"{LARGE_KEY_GOAL} ×", times <= LARGE_KEY_GOAL)


if __name__ == "__main__":
    sys.exit(report(bigfoot, cards, keys))
