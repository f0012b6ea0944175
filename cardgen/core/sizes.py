"""The size and outline of a piece or a page."""

from typing import NamedTuple

from cardgen.core.outlines import CIRCLE, RECTANGLE, Outline
from cardgen.core.problems import Mistake
from cardgen.core.units import read_length, read_pair
from cardgen.core.words import suggest

BACK_BLEED = 2.0  # how far a back runs past its cut, which is how far a printer may drift unseen
SLACK = 1e-6  # so that an exact fit survives rounding

_SMALLEST_CARD = 40  # mm, on its longer side


class Size(NamedTuple):
    width: float
    height: float
    outline: Outline = RECTANGLE

    def __str__(self) -> str:
        return self.outline.describe(self.width, self.height)

    @property
    def is_rectangle(self) -> bool:
        return self.outline == RECTANGLE

    @property
    def is_token(self) -> bool:
        """Whether people would call a piece of this size a token rather than a card."""
        return not self.is_rectangle or max(self.width, self.height) < _SMALLEST_CARD


CARD_SIZES = {
    "poker": Size(63.5, 88.9),
    "metric-poker": Size(63, 88),
    "bridge": Size(57.15, 88.9),
    "tarot": Size(69.85, 120.65),
    "metric-tarot": Size(70, 120),
    "mini": Size(44.45, 63.5),
    "mini-us": Size(41.3, 63.5),
    "mini-euro": Size(44, 68),
    "euro": Size(59, 92),
    "us-game": Size(56, 87),
    "small-square": Size(63.5, 63.5),
    "square": Size(70, 70),
    "large-square": Size(88.9, 88.9),
    "jumbo": Size(88.9, 139.7),
}


def lying(size: Size, turned: bool) -> Size:
    """Return the size after a quarter turn, if it is `turned`."""
    return Size(size.height, size.width, size.outline) if turned else size


def read_size(text: str) -> Size:
    """Read a preset, `63x88mm`, either of those with `landscape`, or `30mm round`."""
    words = text.lower().replace("_", " ").split()
    rest = " ".join(word for word in words if word not in ("landscape", "round"))
    if "round" in words:
        across = read_length(rest)
        size: Size | None = Size(across, across, CIRCLE)
    else:
        size = CARD_SIZES.get(rest.replace(" ", "-")) or (Size(*pair) if (pair := read_pair(rest)) else None)
    if size is None:
        otherwise = "write a preset such as poker, a size such as 63x88mm, or 30mm round"
        raise Mistake(f'no card size is called "{text}"', suggest(rest, CARD_SIZES, otherwise), code="invalid-size")
    short, long = sorted(size[:2])
    if short < 5 or long > 2000:
        raise Mistake(
            f"a piece of {size} can't be printed",
            "each side must be 5 to 2000 mm; write inches as 2.5x3.5in",
            code="invalid-size",
        )
    return Size(long, short, size.outline) if "landscape" in words else size
