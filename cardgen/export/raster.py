"""Drawing many Faces as pixels: each distinct one once, on every core."""

import math
from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from itertools import pairwise, starmap, takewhile
from typing import NamedTuple, TypeVar

from PIL.Image import Image

from cardgen.core.face import NO_BLEED, Edges, Face, Inset
from cardgen.core.problems import Mistake
from cardgen.core.progress import tracked
from cardgen.core.sizes import Size
from cardgen.pdf.document import Page, write_pdf
from cardgen.pdf.paint import fingerprint
from cardgen.pdf.raster import Pixels, page_for, render_pages
from cardgen.processes.parallel import parallel_map, usable_cores

T = TypeVar("T")

_BATCH = 16  # Faces in each PDF that a worker is given
_WORTH_SHARING = 8_000_000  # pixels: fewer are drawn sooner than workers start
_MOST_CORES = 8
_LARGEST_BACKGROUND = 4_000_000  # pixels


class RasterSpec(NamedTuple):
    """What becomes of a Face."""

    pixels: Pixels
    bleed: Edges = NO_BLEED
    cut_to: Size | None = None  # what lies outside this piece and its bleed is cleared
    turn: int = 0  # degrees clockwise, afterwards


def cut_spec(size: Size, per_mm: float, longest: int) -> RasterSpec:
    """Return the spec of a piece that is cut to its outline, at `per_mm` or at no more than `longest` pixels a side."""
    scale = min(per_mm, longest / max(size.width, size.height))
    return RasterSpec((max(round(size.width * scale), 1), max(round(size.height * scale), 1)), cut_to=size)


RasterJob = tuple[Face, RasterSpec]
Finish = Callable[[Image, RasterSpec], T]  # runs in a worker, so it must be a module's function, or a partial of one


class _Step(NamedTuple):
    """How to draw one page of a batch."""

    spec: RasterSpec
    under: int | None  # the page that it is drawn over
    is_card: bool  # or else it is only a background


_Batch = tuple[bytes, list[_Step]]


def draw(jobs: Sequence[RasterJob], finish: Finish[T]) -> Generator[T, None, None]:
    """Yield what `finish` makes of each shot. One that recurs is drawn once, and kept until its last turn."""
    keys = [(fingerprint(face), spec) for face, spec in jobs]
    distinct = list(dict(zip(keys, jobs, strict=True)).values())
    waiting = Counter(keys)
    kept: dict[tuple[str, RasterSpec], T] = {}
    with closing(_drawn(distinct, finish)) as drawn:
        results = tracked(drawn, "Drawing", len(distinct))
        for key in keys:
            if key not in kept:
                kept[key] = next(results)
            waiting[key] -= 1
            yield kept[key] if waiting[key] else kept.pop(key)


def _drawn(jobs: Sequence[RasterJob], finish: Finish[T]) -> Generator[T, None, None]:
    batches = (_batch(jobs[start : start + _BATCH]) for start in range(0, len(jobs), _BATCH))
    work = sum(spec.pixels[0] * spec.pixels[1] for _, spec in jobs)
    cores = min(usable_cores(), _MOST_CORES, len(jobs) // _BATCH) if work > _WORTH_SHARING else 1
    if cores > 1:
        stopped = Mistake(
            "a process that was drawing cards stopped", "it may have run out of memory", code="system-error"
        )
        with closing(parallel_map(partial(_work, finish=finish), batches, cores, stopped)) as results:
            yield from (result for batch in results for result in batch)
    else:
        yield from (result for batch in batches for result in _work(batch, finish))


def _batch(jobs: Sequence[RasterJob]) -> _Batch:
    """Cards of one template start with the same marks, and those backgrounds are most of the work.

    So the marks that neighbours share get a page of their own, which is drawn once, and each card is drawn over it.
    """
    pages: list[Page] = []
    plan: list[_Step] = []

    def add(face: Face, spec: RasterSpec, start: int, end: int | None, under: int | None) -> int:
        part = Face(face.size, face.marks[start:end]) if start or end else face
        pages.append(page_for(part, spec.pixels, spec.bleed))
        plan.append(_Step(spec, under, is_card=end is None))
        return len(pages) - 1

    backgrounds: list[tuple[int, int | None]] = []  # how many marks each holds, and its page; the fullest is last
    shared = [0, *starmap(_shared_marks, pairwise(jobs)), 0]
    for (face, spec), (with_last, with_next) in zip(jobs, pairwise(shared), strict=True):
        backgrounds = [(0, None), *(each for each in backgrounds if 0 < each[0] <= with_last)]
        if with_next > backgrounds[-1][0]:
            backgrounds.append((with_next, add(face, spec, backgrounds[-1][0], with_next, backgrounds[-1][1])))
        add(face, spec, backgrounds[-1][0], None, backgrounds[-1][1])
    return write_pdf(pages, title=""), plan


def _shared_marks(first: RasterJob, second: RasterJob) -> int:
    """Return how many marks at the bottom of two Faces are the same. A large image is not worth its memory twice."""
    (one, spec), (other, other_spec) = first, second
    if (one.size, spec) != (other.size, other_spec) or math.prod(spec.pixels) > _LARGEST_BACKGROUND:
        return 0
    if _blends(one) or _blends(other):  # a blend mixes only with what is on its own page
        return 0
    return sum(1 for _ in takewhile(lambda pair: pair[0] is pair[1], zip(one.marks, other.marks, strict=False)))


def _blends(face: Face) -> bool:
    return any(type(mark) is Inset and (mark.blend or _blends(mark.face)) for mark in face.marks)


def _work(batch: _Batch, finish: Finish[T]) -> list[T]:
    pdf, plan = batch
    images = render_pages(pdf, [step.spec.pixels for step in plan], [step.under for step in plan])
    return [
        finish(image, step.spec) for image, step in zip(images, [step for step in plan if step.is_card], strict=True)
    ]
