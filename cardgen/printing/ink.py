"""Applies `--low-ink`."""

from collections.abc import Callable

from cardgen.core.face import Face
from cardgen.printing.options import PrintOptions


def inker(options: PrintOptions) -> Callable[[Face], Face]:
    """Return what makes each Face as it is to be printed."""
    if not options.low_ink:
        return lambda face: face
    from cardgen.layout.drawing.low_ink import low_ink

    return low_ink
