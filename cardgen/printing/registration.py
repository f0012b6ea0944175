"""The marks by which a Silhouette finds the pieces, and the settings that its program must be given."""

from __future__ import annotations

from collections.abc import Sequence

from cardgen.core.colors import BLACK
from cardgen.core.face import Mark, Shape
from cardgen.core.geometry import Box, rectangle
from cardgen.documents.drafting import QUIET, caption
from cardgen.imposition.cutters import CLEAR, INSET, THICKNESS, MarkCount, arm_length, registration_marks
from cardgen.imposition.guides import FOOTER_HEIGHT, MarksOn, Strip
from cardgen.imposition.slots import MARGIN, SlotGrid
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

_STYLE = TextStyle(size=6.5, min_size=4, color=QUIET, line_height=1, valign="middle", align="center", max_lines=1)


class Registration:
    """One length of arm serves every sheet, so that the settings are typed once."""

    def __init__(self, grids: Sequence[SlotGrid], count: MarkCount, on: MarksOn) -> None:
        self._page = grids[0].page
        self._count = count
        fronts = [slot for grid in set(grids) for slot in grid.fronts] if on != "backs" else []
        backs = [slot for grid in set(grids) for slot in grid.backs] if on != "fronts" else []
        self._arm = arm_length(self._page, (slot.inked for slot in fronts + backs))

    @property
    def settings(self) -> str:
        lie = "portrait" if self._page.width <= self._page.height else "landscape"
        count = "four marks, " if self._count == "4" else ""
        return f"{count}{lie}, length {self._arm} mm, thickness {THICKNESS:g} mm, inset {INSET:g} mm"

    @property
    def footer(self) -> Strip:
        """Between the marks, and nearer the paper's edge than any piece."""
        start = INSET + self._arm + CLEAR + 1
        return Strip(start, self._page.height - MARGIN - FOOTER_HEIGHT, self._page.width - 2 * start, False)

    def marks(self, typesetter: Typesetter) -> list[Mark]:
        box = Box(self.footer.x, MARGIN, self.footer.length, FOOTER_HEIGHT)
        note = caption(typesetter, [f"Silhouette registration marks: {self.settings}"], _STYLE, box.width, box.height)
        bars = registration_marks(self._page, self._arm, self._count)
        return [*(Shape(rectangle(bar), BLACK) for bar in bars), *note.marks(box)]
