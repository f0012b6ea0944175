"""What drawing a template yields besides marks."""

import pathlib
from collections.abc import Callable
from typing import NamedTuple

from cardgen.core.face import Mark, Picture, Run, Shape
from cardgen.core.geometry import Box, Matrix, Path
from cardgen.core.problems import Mistake, Severity
from cardgen.layout.template.model import Value

MARK_COST = 10  # of the card's budget, at each level that a mark passes through


class LayerProblem(NamedTuple):
    mistake: Mistake
    value: Value
    severity: Severity = "error"
    lacks: str = ""  # what the card is printed without, under --force


class PlacedText(NamedTuple):
    """A text layer's runs, for the checks on legibility."""

    runs: list[Run]
    box: Box  # on the Face
    text: str
    value: Value


class PlacedPicture(NamedTuple):
    picture: Picture
    value: Value


class PlacedCode(NamedTuple):
    """A QR code's dark squares, each of which is 1 wide in the shape's own space."""

    shape: Shape
    value: Value


class NamedArea(NamedTuple):
    """The room that a layer with a `name` takes."""

    name: str
    file: pathlib.Path  # in which the layer is typed
    outline: Callable[[], tuple[Path, Matrix]]  # few cards ask for it


class Stamp(NamedTuple):
    """The marks of a layer with `stamp: true`."""

    marks: frozenset[Mark]


Drawn = Mark | Stamp | LayerProblem | PlacedText | PlacedPicture | PlacedCode | NamedArea
