"""The files whose pages hold cards, and what each page shows. That is worked out once for each version of a file."""

from __future__ import annotations

import warnings
from collections.abc import Callable, Sequence
from functools import lru_cache
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple, TypeVar

from cardgen.core.geometry import IDENTITY, Box
from cardgen.core.problems import Mistake, display_path
from cardgen.deck.pages.guesses import CONVINCING, Guess, guesses_of
from cardgen.deck.pages.profiles import profiles_of
from cardgen.deck.pages.survey import Survey, survey_page
from cardgen.sources.deck_files import Stamp, stamp_of
from cardgen.sources.files import absolute
from cardgen.sources.kinds import PDF_ENDINGS
from cardgen.sources.limits import OverLimit
from cardgen.sources.pdf_file import PdfFile, open_pdf
from cardgen.sources.pdf_worker import OpenPdf, PdfPage

if TYPE_CHECKING:
    from PIL.Image import Image

T = TypeVar("T")

_MOST_PIXELS = 100_000_000
_OVERVIEW_SIDE = 1000  # pixels
_KEPT_SIDE = 4000  # pixels of a sheet, which is enough to tell its cards apart


class Pictures:
    """Pictures of sheets, as the pages of one file."""

    def __init__(self, paths: Sequence[Path]) -> None:
        self.paths = paths
        self.pages = [PdfPage(*_millimetres(path), IDENTITY, None, None) for path in paths]
        self._last: tuple[int, Image] | None = None

    def call(self, function: Callable[..., T], *arguments: object) -> T:
        try:
            return function(self, *arguments)
        finally:
            self._last = None

    def overview(self, number: int) -> tuple[tuple[int, int], bytes]:
        page = self.pages[number - 1]
        width, height = (max(round(side / max(page[:2]) * _OVERVIEW_SIDE), 1) for side in page[:2])
        return (width, height), self.draw(number, (width, height))

    def draw(self, number: int, size: tuple[int, int], area: Box | None = None) -> bytes:
        from PIL import Image

        if not self._last or self._last[0] != number:
            self._last = number, _decoded(self.paths[number - 1])
        image, page = self._last[1], self.pages[number - 1]
        shown = (area and area.overlap(page.box)) or page.box
        x, y, width, height = (length * image.width / page.width for length in shown)
        box = x, y, min(x + width, image.width), min(y + height, image.height)
        return image.resize(size, Image.Resampling.HAMMING, box).tobytes()


def _unreadable(path: Path) -> Mistake:
    message = f"{display_path(path)} can't be read as a picture of a sheet"
    return Mistake(message, "save it as a PNG, a JPEG or a PDF", code="unreadable-picture")


def _millimetres(path: Path) -> tuple[float, float]:
    from cardgen.sources.picture_size import picture_millimetres, picture_size

    if path.suffix.lower() == ".svg" or not (pixels := picture_size(path)) or not (size := picture_millimetres(path)):
        raise _unreadable(path)
    if pixels[0] * pixels[1] > _MOST_PIXELS:
        message = f"the picture {display_path(path)} is over the limit of {_MOST_PIXELS // 10**6} megapixels"
        raise OverLimit(message, "save it smaller")
    return size


def _decoded(path: Path) -> Image:
    from PIL import Image, ImageOps

    try:
        with warnings.catch_warnings(action="ignore"), Image.open(path) as opened:
            image = ImageOps.exif_transpose(opened)
            if image.mode.startswith("I;16"):  # Pillow's own conversion clips at 255
                image = image.point(lambda level: level / 256)
            if image.has_transparency_data:
                image = Image.alpha_composite(Image.new("RGBA", image.size, "white"), image.convert("RGBA"))
            return image.convert("RGB").reduce(-(-max(image.size) // _KEPT_SIDE))
    except Exception:  # Pillow's decoders raise many kinds for a damaged file
        raise _unreadable(path) from None


class Page(NamedTuple):
    number: int  # from 1, counted on through all of a list's files
    file: PdfFile | Pictures
    own_number: int  # within that file
    path: Path
    survey: Survey
    guesses: Sequence[Guess]


def is_pdf(path: Path) -> bool:
    return path.suffix.lower() in PDF_ENDINGS


def open_pages(paths: Sequence[Path]) -> list[Page]:
    """Return the pages of the PDFs, and then the pictures. Raises Mistake."""
    groups = [[path] for path in paths if is_pdf(path)]
    groups += [pictures] if (pictures := [path for path in paths if not is_pdf(path)]) else []
    pages: list[Page] = []
    for group in groups:
        file, surveys = _surveyed(tuple(map(absolute, group)), tuple(map(stamp_of, group)))
        for index, (survey, guesses) in enumerate(surveys):
            path = group[0] if isinstance(file, PdfFile) else group[index]
            pages.append(Page(len(pages) + 1, file, index + 1, path, survey, guesses))
    return pages


def damage_of(path: Path) -> Mistake | None:
    """Raises Mistake."""
    return _opened_pdf(path).damage


def _opened_pdf(path: Path) -> PdfFile:
    try:
        return open_pdf(path)
    except OSError as error:
        message = f"{display_path(path)} can't be read: {error.strerror}"
        raise Mistake(message, "close any program that has it open", code="unreadable-picture") from None


@lru_cache(maxsize=64)
def _surveyed(
    paths: tuple[Path, ...], _versions: tuple[Stamp, ...]
) -> tuple[PdfFile | Pictures, list[tuple[Survey, list[Guess]]]]:
    file = _opened_pdf(paths[0]) if is_pdf(paths[0]) else Pictures(paths)
    return file, file.call(_survey_all)


def _survey_all(file: OpenPdf | Pictures) -> list[tuple[Survey, list[Guess]]]:
    from PIL import Image

    found = []
    for number, page in enumerate(file.pages, 1):
        is_picture = isinstance(file, Pictures)
        survey = survey_page(file, number) if isinstance(file, OpenPdf) else Survey(page.width, page.height)
        survey.has_scale = not is_picture
        guesses = guesses_of(survey)
        if not guesses or guesses[0].score < CONVINCING:
            image = Image.frombytes("RGB", *file.overview(number))
            survey.profiles = profiles_of(image, page.width, page.height)
            guesses = guesses_of(survey)
        survey.upright, survey.level = [], []  # nothing else needs them, and they may be many
        found.append((survey, guesses))
    return found
