"""Timing whole processes, on Linux."""

import compileall
import resource
import subprocess
import sys
import time
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import NamedTuple

YARDSTICK = Path(__file__).with_name("yardstick")
CARDGEN = [sys.executable, "-m", "cardgen"]

Command = Sequence[str | Path]


class Run(NamedTuple):
    seconds: float
    cpu_seconds: float
    megabytes: float


def timed(command: Command, watch_memory: bool = False) -> Run:
    """Watching memory takes a share of a core, so such a run is not for comparing times."""
    before, began, most = _cpu_of_children(), time.perf_counter(), 0.0
    with subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL) as process:
        while watch_memory and process.poll() is None:
            most = max(most, _megabytes(process.pid))
            time.sleep(0.02)
    seconds = time.perf_counter() - began
    if process.returncode:
        sys.exit(f"{' '.join(map(str, command))} failed: run it alone to see why")
    return Run(seconds, _cpu_of_children() - before, most)


def alternated(commands: Sequence[Command], runs: int) -> list[tuple[Run, ...]]:
    """Take the commands in turn, so that a slow minute falls on all alike. The first round only warms the disk."""
    rounds = [[timed(command) for command in commands] for _ in range(runs + 1)]
    return list(zip(*rounds[1:], strict=True))


def workload(folder: Path, count: int) -> Path:
    deck = folder / f"cards-{count}"
    if not deck.exists():
        timed([sys.executable, YARDSTICK / "workload.py", str(count), deck])
    return deck


def released(folder: Path, commit: str) -> list[str | Path]:
    """Return the command that runs a release's code, with the libraries that are installed now."""
    code, archive = folder / commit, folder / f"{commit}.tar"
    if not code.exists():
        code.mkdir()
        timed(["git", "-C", YARDSTICK.parent.parent, "archive", "-o", archive, commit])
        timed(["tar", "-xf", archive, "-C", code])
        compileall.compile_dir(code / "cardgen", quiet=1)
    return ["env", "-C", code, f"PYTHONPATH={code}", *CARDGEN]


def _cpu_of_children() -> float:
    usage = resource.getrusage(resource.RUSAGE_CHILDREN)
    return usage.ru_utime + usage.ru_stime


def _megabytes(pid: int) -> float:
    """Return the memory of a process and its children, with the pages that they share counted once."""
    with suppress(OSError, IndexError):
        own = int(Path(f"/proc/{pid}/smaps_rollup").read_text().split("Pss:")[1].split()[0]) * 1024 / 1e6
        children = Path(f"/proc/{pid}/task/{pid}/children").read_text().split()
        return own + sum(_megabytes(int(child)) for child in children)
    return 0
