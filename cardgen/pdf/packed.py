"""A Face as plain data, which can pass between processes, and the Face that is made of it again.

It holds what a PDF needs, and no marks. Fonts, pictures and inner Faces go by name: their names come from their
content, so the receiver takes them from Faces of its own.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.core.face import Face, Gradient, Mark
from cardgen.core.geometry import Path
from cardgen.core.sizes import Size
from cardgen.pdf.paint import (
    Blend,
    Fade,
    Opacity,
    Painted,
    Resource,
    TransparencyGroup,
    fingerprint,
    painted,
    take_as_painted,
)
from cardgen.pdf.usage import Pictures, Words, glyph_keys, usage_of

_PLAIN = frozenset([Path, Gradient, Fade, Opacity, Blend])


class Packed(NamedTuple):
    fingerprint: str
    operators: str
    resources: dict[str, Resource | None]  # None for those that go by name
    glyphs: list[tuple[str, tuple[str, ...]]]  # each font's key, with its `glyph_keys`
    pictures: Pictures
    insets: list[tuple[str, float]]  # each one's fingerprint and scale
    icons: tuple[str, ...]
    safe: float
    unstamped: Packed | None


def packed(face: Face) -> Packed:
    words: Words = {}
    (operators, resources), (pictures, insets) = painted(face), usage_of(face, words)
    return Packed(
        fingerprint(face),
        operators,
        {name: resource if type(resource) in _PLAIN else None for name, resource in resources.items()},
        [(font, tuple(glyph_keys(some))) for font, some in words.items()],
        pictures,
        [(fingerprint(inner), scale) for inner, scale in insets],
        tuple(face.icons()),
        face.safe,
        packed(face.unstamped) if face.unstamped else None,
    )


class _LaterMarks(Sequence[Mark]):
    def __init__(self, lay_out: Callable[[], Face]) -> None:
        self._lay_out = lay_out

    @cached_property
    def _marks(self) -> Sequence[Mark]:
        return self._lay_out().marks

    def __getitem__(self, index: Any) -> Any:
        return self._marks[index]

    def __iter__(self) -> Iterator[Mark]:
        return iter(self._marks)

    def __len__(self) -> int:
        return len(self._marks)


class UnpackedFace(Face):
    """It goes into a PDF as it is. For whatever needs its marks, such as low ink, it is laid out again."""

    __slots__ = ("glyphs", "icon_names", "insets", "pictures")

    def __init__(self, data: Packed, size: Size, insets: dict[str, Face], lay_out: Callable[[], Face]) -> None:
        super().__init__(size, _LaterMarks(lay_out), data.safe)
        self.glyphs, self.pictures, self.icon_names = data.glyphs, data.pictures, data.icons
        self.insets = [(insets[name], scale) for name, scale in data.insets]

    def icons(self) -> Iterator[str]:
        return iter(self.icon_names)


class Unpacker:
    def __init__(self) -> None:
        self._resources: dict[str, Resource] = {}
        self._insets: dict[str, Face] = {}
        self._faces: dict[Hashable, Face] = {}  # many cards share a back

    def learn(self, face: Face) -> None:
        """Take the fonts, pictures and inner Faces of a Face that this process laid out."""
        if face.unstamped:
            self.learn(face.unstamped)
        resources = painted(face).resources
        for name in resources.keys() - self._resources.keys():
            resource = self._resources[name] = resources[name]
            if isinstance(inner := resource.face if isinstance(resource, TransparencyGroup) else resource, Face):
                self._insets[fingerprint(inner)] = inner

    def unpacked(self, data: Packed, size: Size, lay_out: Callable[[], Face]) -> Face | None:
        """Return None if it names something that hasn't been learnt."""
        key = data.fingerprint, data.safe, data.icons, data.unstamped and data.unstamped.fingerprint
        if key not in self._faces:
            known = self._resources
            try:
                resources = {name: known[name] if own is None else own for name, own in data.resources.items()}
            except KeyError:
                return None
            face = UnpackedFace(data, size, self._insets, lay_out)
            if data.unstamped:
                face.unstamped = self.unpacked(data.unstamped, size, lambda: lay_out().unstamped or face)
                if not face.unstamped:
                    return None
            self._faces[key] = face
            take_as_painted(face, Painted(data.operators, resources), data.fingerprint)
        return self._faces[key]
