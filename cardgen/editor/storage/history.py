"""Undo and redo. A step holds its files' bytes, so undoing it gives back exactly what was there."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypedDict

from cardgen.core.problems import Mistake
from cardgen.deck.options import DeckOptions
from cardgen.editor.storage.saving import Contents

_MOST_STEPS = 500
_MOST_BYTES = 200_000_000


class Checkpoint(NamedTuple):
    """How things are before a step, or after it."""

    files: Contents  # those that the step changes
    opened: tuple[Path, DeckOptions]  # differs once a list gains a deck file
    keys: Mapping[str, int]  # by id, of the cards that the step changes


class Step(NamedTuple):
    id: int
    label: str  # such as `editing the text of Rope`
    merge: str  # steps that follow each other with the same one are a single step
    before: Checkpoint
    after: Checkpoint

    @property
    def size(self) -> int:
        return sum(len(content or b"") for side in (self.before, self.after) for content in side.files.values())


class HistoryLabels(TypedDict):
    undo: str
    redo: str


@dataclass
class History:
    """Of one tab."""

    done: list[Step] = field(default_factory=list)
    undone: list[Step] = field(default_factory=list)  # each as the step that undid it

    def labels(self) -> HistoryLabels:
        undo, redo = (steps[-1].label if steps else "" for steps in (self.done, self.undone))
        return {"undo": undo, "redo": redo}

    def add(self, step: Step) -> Step:
        """Return the step that an undo would take back, which may hold earlier ones too."""
        if self.done and _goes_on(self.done[-1], step):
            step = _joined(self.done.pop(), step)
        if step.before.files != step.after.files:  # or what was typed has been deleted again
            self.done.append(step)
        self.undone.clear()
        while len(self.done) > _MOST_STEPS or (len(self.done) > 1 and sum(s.size for s in self.done) > _MOST_BYTES):
            del self.done[0]
        return step

    def to_take_back(self, *, undo: bool, step_id: int | None = None) -> Step | None:
        """Return the last step that was done or undone, or else the one with this id."""
        steps = self.done if undo else self.undone
        if step_id is None:
            return steps[-1] if steps else None
        if found := next((step for step in steps if step.id == step_id), None):
            return found
        raise Mistake("this has been undone already", code="gone")

    def taken_back(self, step: Step, by: Step | None, *, undo: bool) -> None:
        source, target = (self.done, self.undone) if undo else (self.undone, self.done)
        source.remove(step)
        if by:  # or somebody else had taken it back already
            target.append(by._replace(id=step.id, label=step.label))


def _goes_on(last: Step, step: Step) -> bool:
    is_unchanged = all(last.after.files.get(path, old) == old for path, old in step.before.files.items())
    return bool(step.merge) and last.merge == step.merge and is_unchanged


def _joined(last: Step, step: Step) -> Step:
    changed_first, changed_last = set(last.before.keys.values()), set(step.after.keys.values())
    keys_before = {name: key for name, key in step.before.keys.items() if key not in changed_first}
    keys_after = {name: key for name, key in last.after.keys.items() if key not in changed_last}
    before = Checkpoint(
        {**step.before.files, **last.before.files}, last.before.opened, {**keys_before, **last.before.keys}
    )
    after = Checkpoint({**last.after.files, **step.after.files}, step.after.opened, {**keys_after, **step.after.keys})
    return last._replace(before=before, after=after)
