"""Stamps: layers, such as a version or a collector number, that print but don't count as changes."""

from collections.abc import Iterable, Iterator, Sequence, Set
from dataclasses import replace

from cardgen.core.face import Face, Inset, Mark
from cardgen.layout.notes import Drawn, Stamp


def stamped(drawn: Sequence[Drawn]) -> list[Drawn]:
    return [*drawn, Stamp(frozenset(item for item in drawn if not isinstance(item, tuple)))]


def unstamped(face: Face, notes: Iterable[Drawn]) -> Face | None:
    """Return the Face without its stamps, if it has any."""
    stamps = [note.marks for note in notes if type(note) is Stamp]
    return _without(face, frozenset().union(*stamps)) if stamps else None


def _without(face: Face, stamps: Set[Mark]) -> Face:
    def others() -> Iterator[Mark]:
        for mark in face.marks:
            if mark in stamps:
                continue
            if isinstance(mark, Inset) and (mark.blend or mark.fade):  # a group, which may hold a stamp
                yield replace(mark, face=_without(mark.face, stamps))
            else:
                yield mark

    return Face(face.size, tuple(others()), face.safe)
