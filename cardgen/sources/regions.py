"""Names for a part of a PDF's page or of a picture, such as `game.pdf#page=2&box=10,20,63.5,88.9&bleed=3&turn=180`."""

import re
from dataclasses import dataclass

from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.sources.kinds import PDF_ENDINGS, PICTURE_ENDINGS

_NAME = re.compile(r"(.+\.\w+)#((?:page|box|bleed|turn)=[^#/\\]*)", re.DOTALL)
_NUMBER = r"\d{1,5}(?:\.\d{1,20})?"
_VALUES = {
    "page": r"[1-9]\d{0,5}",
    "box": rf"-?{_NUMBER},-?{_NUMBER},{_NUMBER},{_NUMBER}",
    "bleed": _NUMBER,
    "turn": "0|90|180|270",
}
_LEAST_SIDE = 1  # mm


@dataclass(frozen=True)
class Region:
    file: str
    page: int = 1
    box: Box | None = None  # the cut, in mm from the top left of the page as shown. None is the TrimBox, or all of it
    bleed: float = 0  # what is really there round the box
    turn: int = 0  # degrees clockwise, to stand it upright

    @property
    def name(self) -> str:
        parts = [f"page={self.page}"] if self.file.lower().endswith(PDF_ENDINGS) else []
        if self.box:
            parts.append(f"box={','.join(map(_written, self.box))}")
        if self.bleed:
            parts.append(f"bleed={_written(self.bleed)}")
        if self.turn % 360:
            parts.append(f"turn={self.turn % 360}")
        return f"{self.file}#{'&'.join(parts)}" if parts else self.file

    @staticmethod
    def read(name: str) -> "Region":
        """Read any picture's name. Raises Mistake."""
        if not (found := _NAME.fullmatch(name)):
            return Region(name)
        values: dict[str, str] = {}
        for part in found[2].replace(" ", "").split("&"):
            key, _, value = part.partition("=")
            if key not in _VALUES or key in values or not re.fullmatch(_VALUES[key], value):
                raise _unreadable(name, part)
            values[key] = value
        box = Box(*map(float, values["box"].split(","))) if "box" in values else None
        if box and min(box.width, box.height) < _LEAST_SIDE:
            raise _unreadable(name, f"box={values['box']}")
        page, bleed, turn = values.get("page", 1), values.get("bleed", 0), values.get("turn", 0)
        return Region(found[1], int(page), box, float(bleed), int(turn))


def file_of(name: str) -> str:
    """Return a picture's name without the part of the file that it names."""
    found = _NAME.fullmatch(name) if "#" in name else None
    return found[1] if found else name


def names_picture(name: str) -> bool:
    """Whether a name is that of a picture or a PDF, or of a part of one."""
    return file_of(name).lower().endswith((*PICTURE_ENDINGS, *PDF_ENDINGS))


def _written(length: float) -> str:
    return f"{round(length, 3) + 0.0:.3f}".rstrip("0").rstrip(".")


def _unreadable(name: str, part: str) -> Mistake:
    return Mistake(
        f'"{part[:60]}" names no part of {file_of(name)[:200]}',
        "write it like game.pdf#page=2&box=10,20,63.5,88.9&bleed=3&turn=180, in millimetres from the top left",
        forceable=True,
        code="missing-picture",
    )
