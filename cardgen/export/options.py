"""What an export can be asked for."""

import re
from dataclasses import dataclass

from cardgen.core.face import MAX_BLEED
from cardgen.core.options import LENGTH, SWITCH, OptionKind, check_options, option, options_of, same_as
from cardgen.core.problems import Mistake
from cardgen.printing.options import PRINTING

FOR_TARGETS = "For some targets"  # each target names those of this group that it takes


def _read_dpi(text: str) -> int:
    if not re.fullmatch(r"0*[1-9][0-9]{0,8}", text.strip()):
        raise Mistake(f'"{text}" is not a resolution', "write a whole number, like 300", code="invalid-value")
    return int(text)


def _read_url(text: str) -> str:
    if not re.fullmatch(r"(?i)(https?|file)://[^\s?#]+", text):
        hint = "write one such as https://example.org/my-game/"
        raise Mistake(f'"{text}" is not the address of a folder', hint, code="invalid-value")
    return text


@dataclass(frozen=True, kw_only=True)
class ExportOptions:
    only: tuple[str, ...] = same_as(PRINTING["only"])
    dpi: int | None = option(
        OptionKind("number", _read_dpi, "N"), FOR_TARGETS, "Resolution", "Pixels to the inch.", default_words="300"
    )
    bleed: float | None = option(
        LENGTH, FOR_TARGETS, "Bleed", "How far the images run past the cut.", default_words="0mm", limits=(0, MAX_BLEED)
    )
    numbered: bool = option(
        SWITCH, FOR_TARGETS, "Number the files", "Start each front's name with its place in the deck."
    )
    base_url: str | None = option(
        OptionKind("text", _read_url, "URL"),
        FOR_TARGETS,
        "Images' address",
        "Where you will host the images.",
        example="https://example.org/my-game/",
    )
    force: bool = same_as(PRINTING["force"])

    def __post_init__(self) -> None:
        check_options(self)


EXPORTING = options_of(ExportOptions)
