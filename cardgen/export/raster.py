"""Drawing many Faces as pixels: each distinct one once, on every core."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple, TypeVar

from PIL.Image import Image

from cardgen.core.face import NO_BLEED, Edges, Face
from cardgen.core.outlines import RECTANGLE, Outline
from cardgen.core.problems import Mistake
from cardgen.core.progress import tracked
from cardgen.pdf.document import write_pdf
from cardgen.pdf.paint import fingerprint
from cardgen.pdf.raster import Pixels, page_for, render_pages
from cardgen.project.parallel import parallel_map, usable_cores

T = TypeVar("T")

_BATCH = 4  # Faces in each PDF that a worker is given
_WORTH_SHARING = 8_000_000  # pixels: fewer are drawn sooner than workers start
_MOST_CORES = 8


class RasterSpec(NamedTuple):
    """What becomes of a Face."""

    pixels: Pixels
    bleed: Edges = NO_BLEED
    outline: Outline = RECTANGLE  # what lies outside it is cleared
    turn: int = 0  # degrees clockwise, afterwards


RasterJob = tuple[Face, RasterSpec]
Finish = Callable[[Image, RasterSpec], T]  # runs in a worker, so it must be a module's function, or a partial of one
_Batch = tuple[bytes, list[RasterSpec]]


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
    pages = [page_for(face, spec.pixels, spec.bleed) for face, spec in jobs]
    return write_pdf(pages, title=""), [spec for _, spec in jobs]


def _work(batch: _Batch, finish: Finish[T]) -> list[T]:
    pdf, specs = batch
    images = render_pages(pdf, [spec.pixels for spec in specs])
    return [finish(image, spec) for image, spec in zip(images, specs, strict=True)]
