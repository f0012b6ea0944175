"""Undo and redo. A step holds its files' bytes, so undoing it gives back exactly what was there."""

from __future__ import annotations

from dataclasses import dataclass, field
from itertools import takewhile
from operator import eq
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import display_path
from cardgen.deck.find import folder_of
from cardgen.deck.options import DeckOptions
from cardgen.editor.storage.saving import Contents, conflict, contents_of, save

_MOST_STEPS = 500
_MOST_BYTES = 200_000_000

Opened = tuple[Path, DeckOptions]


class Step(NamedTuple):
    label: str  # such as `editing the text of Rope`
    merge: str  # steps that follow each other with the same one are a single step
    before: Contents
    after: Contents
    opened: tuple[Opened, Opened]  # the deck before and after, which differ once a list gains a deck file

    def reversed(self) -> Step:
        return Step(self.label, "", self.after, self.before, (self.opened[1], self.opened[0]))


@dataclass
class History:
    """Of one tab."""

    done: list[Step] = field(default_factory=list)
    undone: list[Step] = field(default_factory=list)

    def labels(self) -> dict[str, str]:
        steps = {"undo": self.done[-1:], "redo": self.undone[-1:]}
        return {name: last[0].label if last else "" for name, last in steps.items()}

    def add(self, step: Step) -> None:
        last = self.done[-1] if self.done and step.merge and self.done[-1].merge == step.merge else None
        if last and all(last.after.get(path, old) == old for path, old in step.before.items()):
            before, after = {**step.before, **last.before}, {**last.after, **step.after}
            self.done[-1] = Step(last.label, step.merge, before, after, (last.opened[0], step.opened[1]))
        else:
            self.done.append(step)
        self.undone.clear()
        while len(self.done) > _MOST_STEPS or (len(self.done) > 1 and sum(map(_size, self.done)) > _MOST_BYTES):
            del self.done[0]

    def go(self, *, back: bool) -> Step | None:
        """Undo or redo, and return what was done to the files."""
        source, target = (self.done, self.undone) if back else (self.undone, self.done)
        if not source:
            return None
        step = source[-1].reversed()
        now = {path: contents_of(path) for path in step.before}
        step = step._replace(before=now, after={path: _rebased(step, path, now[path]) for path in now})
        save(step.before, step.after, folder_of(step.opened[0][0]))
        source.pop()
        target.append(step)
        return step


def _size(step: Step) -> int:
    return sum(len(content or b"") for contents in (step.before, step.after) for content in contents.values())


def _rebased(step: Step, path: Path, now: bytes | None) -> bytes | None:
    """Return what a step makes of a file that may have been changed elsewhere since, in other lines than its own."""
    base, wanted = step.before[path], step.after[path]
    if now in (base, wanted):
        return wanted
    if base is None or wanted is None or now is None:
        raise conflict(display_path(path))
    lines = base.splitlines(keepends=True)
    first, second = sorted(_difference(lines, other.splitlines(keepends=True)) for other in (wanted, now))
    if first.end > second.start or first.start == second.start:
        raise conflict(display_path(path))
    parts = lines[: first.start], first.lines, lines[first.end : second.start], second.lines, lines[second.end :]
    return b"".join(line for part in parts for line in part)


class _Difference(NamedTuple):
    start: int
    end: int
    lines: list[bytes]  # in place of those from `start` to `end`


def _difference(old: list[bytes], new: list[bytes]) -> _Difference:
    def shared(one: list[bytes], other: list[bytes]) -> int:
        return sum(1 for _ in takewhile(bool, map(eq, one, other)))

    start = shared(old, new)
    tail = shared(old[start:][::-1], new[start:][::-1])
    return _Difference(start, len(old) - tail, new[start : len(new) - tail])
