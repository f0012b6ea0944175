"""The PDF beside a named print's record, with a page for each side and page of rules that was printed.

It gives `diff --pdf` the old cards. It also frees the record from the painter. A fingerprint is a hash of PDF
operators, so when two differ, the kept page is drawn beside today's, and if the pixels agree then nothing has changed.
"""

from __future__ import annotations

from collections.abc import Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from cardgen.core.colors import Color
from cardgen.core.face import Face, Shape, Stroke
from cardgen.core.geometry import shift
from cardgen.core.progress import tracked
from cardgen.core.sizes import Size
from cardgen.core.units import INCH
from cardgen.pdf.document import Page, write_pdf
from cardgen.printing.changes.records import KeptFaces
from cardgen.project.output.ownership import digest, read_own

if TYPE_CHECKING:
    from PIL.Image import Image

_BORDER = 0.5
_EDGE = Stroke(Color(0.45, 0.45, 0.45), 0.15)
_COARSE, _FINE = 30, 200  # dpi: most changes show at the first, which is quick
_LONGEST = 2500  # pixels
_NOISE = 1  # levels of 255, by which PDFium's own drawings of one page differ


def framed(face: Face) -> Face:
    """Return a side with a line round its cut, on a little white."""
    size = Size(face.size.width + 2 * _BORDER, face.size.height + 2 * _BORDER)
    edge = Shape(face.window(), stroke=_EDGE, matrix=shift(_BORDER, _BORDER))
    return Face(size, [face.inset(_BORDER, _BORDER), edge])


def keep(faces: Mapping[str, Face]) -> tuple[KeptFaces, bytes]:
    """Return the PDF of sides, which are given by their fingerprints, and what the record must know of it."""
    content = _pdf(faces.values())
    return KeptFaces(digest(content), list(faces)), content


def _pdf(faces: Iterable[Face]) -> bytes:
    return write_pdf([Page(framed(face)) for face in faces], title="Printed sides")


class OldFaces:
    """The kept sides of a print. It holds none if the PDF is missing, or is not the record's."""

    def __init__(self, record: Path, kept: KeptFaces) -> None:
        content = read_own(record.with_suffix(".pdf")) if kept.fingerprints else None
        self._content = content if content and digest(content) == kept.digest else b""
        self._pages = {name: number for number, name in enumerate(kept.fingerprints)} if self._content else {}

    def pictures(self, fingerprints: Iterable[str], dpi: int) -> Iterable[tuple[str, Size, Image]]:
        """Yield each fingerprint whose side was kept, with its framed size and its pixels."""
        if wanted := [name for name in fingerprints if name in self._pages]:
            from cardgen.pdf.raster import pictures_of_pages

            pages = pictures_of_pages(self._content, [self._pages[name] for name in wanted], dpi / INCH, _LONGEST)
            for name, (size, image) in zip(wanted, pages, strict=False):
                yield name, size, image

    def unchanged(self, pairs: Mapping[str, Face]) -> list[str]:
        """Return the old fingerprints whose sides come out as the Face that each is paired with."""
        alike = [name for name in pairs if name in self._pages]
        for dpi in (_COARSE, _FINE):
            if not alike:
                break
            from PIL import ImageChops

            from cardgen.pdf.raster import pictures_of_pages

            today = pictures_of_pages(_pdf(pairs[name] for name in alike), range(len(alike)), dpi / INCH, _LONGEST)
            both = tracked(zip(self.pictures(alike, dpi), today, strict=False), "Comparing", len(alike))
            alike = [
                name
                for (name, old_size, old), (size, new) in both
                if old_size == size and not ImageChops.difference(old, new).point(lambda n: n > _NOISE).getbbox()
            ]
        return alike
