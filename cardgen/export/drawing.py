"""Drawing many Faces as pixels: each distinct one once, on every core."""

from collections import Counter
from collections.abc import Callable, Generator, Sequence
from contextlib import closing
from functools import partial
from typing import NamedTuple, TypeVar

from PIL.Image import Image

from cardgen.common.cores import shared_out, usable_cores
from cardgen.common.problems import Mistake
from cardgen.common.progress import tracked
from cardgen.layout.face import NO_BLEED, Edges, Face
from cardgen.pdf.document import write_pdf
from cardgen.pdf.paint import fingerprint
from cardgen.pdf.raster import Pixels, page_for, render_pages

T = TypeVar("T")

_BATCH = 4  # Faces in each PDF that a worker is given
_WORTH_SHARING = 8_000_000  # pixels: fewer are drawn sooner than workers start
_MOST_CORES = 8


class Frame(NamedTuple):
    """What becomes of a Face."""

    pixels: Pixels
    bleed: Edges = NO_BLEED
    round: bool = False  # it is cut out of its square
    turn: int = 0  # degrees clockwise, afterwards


Shot = tuple[Face, Frame]
Finish = Callable[[Image, Frame], T]  # runs in a worker, so it must be a module's function, or a partial of one
_Batch = tuple[bytes, list[Frame]]


def draw(shots: Sequence[Shot], finish: Finish[T]) -> Generator[T, None, None]:
    """Yield what `finish` makes of each shot. One that recurs is drawn once, and kept until its last turn."""
    keys = [(fingerprint(face), frame) for face, frame in shots]
    distinct = list(dict(zip(keys, shots, strict=True)).values())
    waiting = Counter(keys)
    kept: dict[tuple[str, Frame], T] = {}
    with closing(_drawn(distinct, finish)) as drawn:
        results = tracked(drawn, "Drawing", len(distinct))
        for key in keys:
            if key not in kept:
                kept[key] = next(results)
            waiting[key] -= 1
            yield kept[key] if waiting[key] else kept.pop(key)


def _drawn(shots: Sequence[Shot], finish: Finish[T]) -> Generator[T, None, None]:
    batches = (_batch(shots[start : start + _BATCH]) for start in range(0, len(shots), _BATCH))
    work = sum(frame.pixels[0] * frame.pixels[1] for _, frame in shots)
    cores = min(usable_cores(), _MOST_CORES, len(shots) // _BATCH) if work > _WORTH_SHARING else 1
    if cores > 1:
        stopped = Mistake("a process that was drawing cards stopped", "it may have run out of memory")
        with closing(shared_out(partial(_work, finish=finish), batches, cores, stopped)) as results:
            yield from (result for batch in results for result in batch)
    else:
        yield from (result for batch in batches for result in _work(batch, finish))


def _batch(shots: Sequence[Shot]) -> _Batch:
    pages = [page_for(face, frame.pixels, frame.bleed) for face, frame in shots]
    return write_pdf(pages, title=""), [frame for _, frame in shots]


def _work(batch: _Batch, finish: Finish[T]) -> list[T]:
    pdf, frames = batch
    images = render_pages(pdf, [frame.pixels for frame in frames])
    return [finish(image, frame) for image, frame in zip(images, frames, strict=True)]
