"""Releasing a game must take at most four times as long as one build of its playable deck."""

import argparse
import statistics
import sys
import tempfile

from timing import CARDGEN, alternated

GOAL = 4


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("deck", nargs="?", default="bigfoot")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        commands = [
            [*CARDGEN, *words, options.deck, "-o", folder] for words in (["build", "--copies-per-rule"], ["release"])
        ]
        builds, releases = alternated(commands, options.runs)
    for name, runs in (("build", builds), ("release", releases)):
        seconds, cpu = (statistics.median(run[column] for run in runs) for column in (0, 1))
        print(f"{name:8} {seconds:.2f} s, {cpu:.2f} s of CPU")
    ratio = statistics.median(release.seconds / build.seconds for build, release in zip(builds, releases, strict=True))
    print(f"A release takes {ratio:.1f} times one build; the goal is {GOAL}.")
    sys.exit(ratio > GOAL)


if __name__ == "__main__":
    main()
