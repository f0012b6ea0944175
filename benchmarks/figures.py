"""Printing measurements beside their goals."""

import argparse
import compileall
import tempfile
from collections.abc import Callable, Iterator
from pathlib import Path
from typing import NamedTuple

import cardgen


class Figure(NamedTuple):
    work: str
    measured: str
    goal: str = ""
    met: bool = True


Part = Callable[[Path, int], Iterator[Figure]]  # takes a scratch folder, and the number of runs


def report(*measurements: Part) -> int:
    """Print those that the command line names, or all, and return the exit status."""
    parts = {part.__name__: part for part in measurements}
    parser = argparse.ArgumentParser(description="Time cardgen against its goals.")
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(parts)}; all by default")
    parser.add_argument("--runs", type=int, default=5, help="of each build; 5 by default")
    given = parser.parse_args()
    if given.runs < 1 or not set(given.parts) <= set(parts):
        parser.error(f"give 1 or more --runs, and any of {', '.join(parts)}")
    compileall.compile_dir(Path(cardgen.__file__).parent, quiet=1)  # as pip does when it installs
    print("| Work | Measured | Goal |\n|---|---|---|")
    met = True
    with tempfile.TemporaryDirectory() as folder:
        for part in given.parts or parts:
            for figure in parts[part](Path(folder), given.runs):
                goal = figure.goal + ("" if figure.met else " **(missed)**")
                print(f"| {figure.work} | {figure.measured} | {goal} |", flush=True)
                met = met and figure.met
    return 0 if met else 1
