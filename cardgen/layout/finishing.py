"""From what a template drew to a Face: the checks that it gets unasked, and the band on a card that was forced."""

from collections.abc import Callable, Iterable
from dataclasses import replace

from cardgen.core.colors import WHITE, read_color
from cardgen.core.face import Face, Mark, Shape
from cardgen.core.geometry import Box, rectangle
from cardgen.core.phrasebook import Phrasebook
from cardgen.core.sizes import Size
from cardgen.core.words import listed
from cardgen.layout.drawing.stamps import unstamped
from cardgen.layout.lints.covered import covered_faults
from cardgen.layout.lints.marks import code_faults, default_safe, picture_faults, text_faults
from cardgen.layout.notes import Drawn, LayerProblem, PlacedCode, PlacedPicture, PlacedText
from cardgen.layout.template.model import Template
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

_BAND_COLOR = read_color("#d1006c")
_LACKING = {"text": "TEXT CUT SHORT", "picture": "PICTURE MISSING", "icon": "ICON MISSING"}
_FORCED = {"bare-color": "COLOUR WITHOUT QUOTES", "repeated-id": "ID USED TWICE"}
_MOST_SHARED = 500

Finished = tuple[Face, tuple[LayerProblem, ...]]


class Finisher:
    def __init__(self, typesetter: Typesetter, phrasebook: Phrasebook) -> None:
        self._typesetter, self._phrasebook = typesetter, phrasebook
        self._shared: dict[tuple[Template, Size, tuple[Mark, ...]], Finished] = {}

    def finished(
        self, drawn: list[Drawn], template: Template, size: Size, layer_called: Callable[[int], str]
    ) -> Finished:
        """`layer_called` says which layer made the mark at a position."""
        marks: list[Mark] = []
        notes: list[LayerProblem | PlacedText | PlacedPicture | PlacedCode] = []
        for item in drawn:
            (notes if isinstance(item, tuple) else marks).append(item)  # type: ignore[arg-type]
        faults = [note for note in notes if type(note) is LayerProblem]
        # Layers are remembered, so a back that many cards share comes out as the very same marks.
        key = (template, size, tuple(marks))
        if not (shared := self._shared.get(key)):
            if len(self._shared) > _MOST_SHARED:
                self._shared.clear()
            face = Face(size, key[2], template.base.fixed.get("safe", default_safe(size)))
            face.unstamped = unstamped(face, notes)
            lints: list[LayerProblem] = []
            for note in notes:
                if type(note) is PlacedText:
                    lints += text_faults(face, note)
                elif type(note) is PlacedPicture:
                    lints += picture_faults(note)
                elif type(note) is PlacedCode:
                    lints += code_faults(face, note)
            lints += covered_faults(drawn, lambda mark: layer_called(marks.index(mark)))
            shared = self._shared[key] = face, tuple(lints)
        face, found = shared
        faults += found
        if faults and (lacks := [words for kind, words in _LACKING.items() if any(f.lacks == kind for f in faults)]):
            face = Face(size, [*marks, *self._warning_band(lacks, size)], face.safe)
            face.unstamped = unstamped(face, notes)
        return face, tuple(faults)

    def marked_as_forced(self, face: Face, codes: Iterable[str]) -> Face:
        """`codes` are those of the errors in the card's own data that `--force` got past."""
        if words := [_FORCED[code] for code in codes if code in _FORCED]:
            return replace(face, marks=[*face.marks, *self._warning_band(words, face.size, at_top=True)])
        return face

    def _warning_band(self, warnings: list[str], size: Size, at_top: bool = False) -> list[Mark]:
        """Return the band that tells a forced print's unfinished cards from the others."""
        height = min(4.5, size.height / 5)
        band = Box(0, size.height * (1 if size.is_rectangle else 0.7) - height, size.width, height)
        if at_top:  # so that it hides no other
            band = band._replace(y=size.height - band.bottom)
        words = listed(map(self._phrasebook.say, warnings), "+")
        style = TextStyle(size=7, min_size=2, color=WHITE, bold=True, align="center", valign="middle")
        marks = [
            Shape(rectangle(band), _BAND_COLOR),
            *self._typesetter.fit(words, style, band.width, height).marks(band),
        ]
        for mark in marks:
            mark.low_ink = "keep"
        return marks
