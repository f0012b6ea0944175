"""What drawing a template yields besides marks."""

from typing import NamedTuple

from cardgen.common.problems import Mistake
from cardgen.layout.face import Mark, Picture, Run
from cardgen.layout.geometry import Box
from cardgen.layout.template.model import Value


class Fault(NamedTuple):
    mistake: Mistake
    value: Value
    code: str = ""  # set for a warning
    lacks: str = ""  # what the card is printed without, under --force


class Written(NamedTuple):
    """A text layer's runs, for the checks on legibility."""

    runs: list[Run]
    box: Box  # on the Face
    text: str
    value: Value


class Pictured(NamedTuple):
    picture: Picture
    value: Value


Drawn = Mark | Fault | Written | Pictured
