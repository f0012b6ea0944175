"""Undo and redo. A step holds its files' bytes, so undoing it gives back exactly what was there."""

from __future__ import annotations

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path
from typing import NamedTuple, TypedDict

from cardgen.core.pauses import with_pauses
from cardgen.core.problems import Mistake
from cardgen.deck.options import DeckOptions
from cardgen.editor.storage.saving import Contents
from cardgen.editor.typed_deck import TypedCard, TypedDeck
from cardgen.sources.files import absolute

_MOST_STEPS = 500
_MOST_BYTES = 200_000_000


class Checkpoint(NamedTuple):
    """How things are before a step, or after it."""

    files: Contents  # those that the step changes
    opened: tuple[Path, DeckOptions]  # differs once a list gains a deck file
    keys: Mapping[str, int]  # by id, of the cards that the step changes
    cards: Mapping[int, Mapping[str, str]]  # their types and values, by key
    fields: frozenset[str]  # all that the deck has
    digest: int  # of all its data files


def checkpoint(
    files: Contents, opened: tuple[Path, DeckOptions], deck: TypedDeck | None, other: TypedDeck | None
) -> Checkpoint:
    """`other` is the deck at the step's other end. There is none while the files can't be read."""
    others = {typed.key: (typed.card.id, typed.card.type, typed.texts) for typed in other.cards} if other else {}
    cards = deck.cards if deck else []
    changed = [
        typed for typed in with_pauses(cards) if others.get(typed.key) != (typed.card.id, typed.card.type, typed.texts)
    ]
    return Checkpoint(
        files,
        opened,
        keys={typed.card.id: typed.key for typed in changed},
        cards={typed.key: values_of(typed) for typed in changed},
        fields=frozenset(deck.deck.labels if deck else ()),
        digest=digest_of(deck) if deck else 0,
    )


def values_of(typed: TypedCard) -> dict[str, str]:
    return {**typed.texts, "type": typed.card.type}


def digest_of(typed_deck: TypedDeck) -> int:
    deck = typed_deck.deck
    sources = (deck.sources.texts.get(absolute(file)) for file in deck.files)
    return hash(tuple(source and source.data for source in sources))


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

    def pass_over(self, step: Step, *, undo: bool) -> None:
        """A step that can't be taken back must not stand in the way of those before it."""
        (self.done if undo else self.undone).remove(step)

    def taken_back(self, step: Step, by: Step | None, *, undo: bool) -> None:
        source, target = (self.done, self.undone) if undo else (self.undone, self.done)
        source.remove(step)
        if by:  # or somebody else had taken it back already
            target.append(by._replace(id=step.id, label=step.label))


def _goes_on(last: Step, step: Step) -> bool:
    is_unchanged = all(last.after.files.get(path, old) == old for path, old in step.before.files.items())
    return bool(step.merge) and last.merge == step.merge and is_unchanged


def _joined(last: Step, step: Step) -> Step:
    changed_first, changed_last = ({*each.before.cards, *each.after.cards} for each in (last, step))
    before = _with_others(last.before, step.before, changed_first)
    return last._replace(before=before, after=_with_others(step.after, last.after, changed_last))


def _with_others(outer: Checkpoint, inner: Checkpoint, changed: set[int]) -> Checkpoint:
    """Add the files and the cards that only the other step changes. `changed` are the keys of this one's cards."""
    keys = {name: key for name, key in inner.keys.items() if key not in changed}
    cards = {key: values for key, values in inner.cards.items() if key not in changed}
    files = {**inner.files, **outer.files}
    return outer._replace(files=files, keys={**keys, **outer.keys}, cards={**cards, **outer.cards})
