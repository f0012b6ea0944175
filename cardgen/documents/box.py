"""Draws a tuck box in the deck's look."""

from __future__ import annotations

from collections.abc import Sequence
from typing import NamedTuple

from cardgen.core.colors import BLACK, WHITE, Color, contrast
from cardgen.core.face import Face, Mark, Shape, Stroke, moved
from cardgen.core.geometry import Box, rectangle, shift, then, turn
from cardgen.core.sizes import BACK_BLEED, Size
from cardgen.documents.box_net import Net, Role
from cardgen.documents.drafting import FOLD_DASH, QUIET, caption, guide, path_through
from cardgen.layout.renderer import CardRenderer
from cardgen.text.style import TextStyle

_CREASE = Stroke(Color(0.55, 0.55, 0.55), 0.2, FOLD_DASH)  # it stays on the box, so it is quieter than a cut
_STEPS = "Cut the solid line. Score and fold the dashed ones. {glue} Fold in the flaps and tuck in the lids."


class Wording(NamedTuple):
    names: Sequence[str]  # the first that the fonts can write is used
    facts: str


class BoxPainter:
    def __init__(self, renderer: CardRenderer, wording: Wording, cover: Face | None) -> None:
        self._renderer = renderer
        self._wording = wording
        self._cover = cover
        look = renderer.look
        self._light = look.paper if contrast(look.paper, look.dark) >= 4.5 else _legible_on(look.dark)
        self._heading = TextStyle(
            font=look.heading_font,
            min_size=5,
            color=self._light,
            align="center",
            valign="middle",
            balance=True,
            language=renderer.deck.language,
        )

    def artwork(self, net: Net, page: Size) -> Face:
        """Return all that `--low-ink` may lighten."""
        shown = [(role, box) for role, box in net.panels if role not in ("tab", "flap")]
        dark = self._renderer.look.dark
        marks: list[Mark] = [Shape(rectangle(box.grown(*(BACK_BLEED,) * 4)), dark) for _, box in shown]
        for ground in marks:
            ground.low_ink = "hide"  # its outline would be a solid line, which is what the steps say to cut
        for role, box in shown:
            marks += self._panel(role, box)
        return Face(page, _centred(marks, net, page))

    def guides(self, net: Net, page: Size, halves: bool) -> list[Mark]:
        marks: list[Mark] = [Shape(path_through(net.folds), stroke=_CREASE), *guide(net.outline)]
        panels = dict(net.panels)
        note = TextStyle(size=8, min_size=5, color=QUIET, align="center", valign="middle")
        say = self._renderer.deck.phrasebook.say
        where = "Glue inside the back" if halves and "front" in panels else "Glue inside the front"
        marks += self._text([say(where)], note, panels["tab"].grown(-BACK_BLEED, -5, 0, -5), sideways=True)
        if front := panels.get("front"):
            glue = "Glue each half's tab inside the other half." if halves else "Glue the tab inside the front."
            steps = say(_STEPS, glue=say(glue))
            waste = Box(0, front.bottom + 5, front.width - 3, net.outline.bounds.bottom - front.bottom - 5)
            block = self._renderer.typesetter.fit(steps, note._replace(align="left", valign="top"), *waste[2:])
            marks += [] if block.overflow else block.marks(waste)
        return _centred(marks, net, page)

    def _panel(self, role: Role, box: Box) -> list[Mark]:
        names = self._wording.names
        if role == "front" and self._cover:
            return [_covering(self._cover, box)]
        if role in ("front", "back"):
            return self._label(box, with_facts=role == "back")
        if role == "lip":
            return []
        across = box.width if role == "side" else box.height
        edge = min(4, across / 6)
        inner = box.grown(-edge, -6, -edge, -6) if role == "side" else box.grown(-5, -edge, -5, -edge)
        frame = self._frame(box.grown(*(-3,) * 4)) if across > 20 else []
        inner = inner.grown(*(-2,) * 4) if frame else inner
        style = self._heading._replace(size=22 if role == "side" else 16)
        return frame + self._text(names, style, inner, sideways=role == "side")

    def _label(self, box: Box, with_facts: bool) -> list[Mark]:
        frame = box.grown(-3, -min(11, box.height / 5) if with_facts else -3, -3, -3)
        inner = frame.grown(*(-min(4, box.width / 15),) * 4)
        name = inner._replace(height=inner.height * (0.6 if with_facts else 1))
        marks = self._frame(frame) + self._text(self._wording.names, self._heading._replace(size=24), name)
        if with_facts:
            style = self._heading._replace(font=self._renderer.look.font, size=11, balance=False)
            rule = Box(inner.center[0] - 6, name.bottom, 12, 0.5)
            marks += [Shape(rectangle(rule), self._renderer.look.accent)]
            below = Box(inner.x, rule.bottom, inner.width, inner.bottom - rule.bottom)
            block = self._renderer.typesetter.fit(self._wording.facts, style, below.width, below.height)
            marks += block.marks(below)
        return marks

    def _frame(self, box: Box) -> list[Mark]:
        return [Shape(rectangle(box, 1.5), stroke=Stroke(self._renderer.look.accent, 0.5))]

    def _text(self, texts: Sequence[str], style: TextStyle, box: Box, sideways: bool = False) -> list[Mark]:
        width, height = (box.height, box.width) if sideways else (box.width, box.height)
        block = caption(self._renderer.typesetter, texts, style, width, height)
        matrix = then(turn(90 if sideways else 0), shift(*box.center))
        return block.marks(Box(-width / 2, -height / 2, width, height), matrix)


def _legible_on(color: Color) -> Color:
    return max(WHITE, BLACK, key=lambda ink: contrast(ink, color))


def _covering(face: Face, panel: Box) -> Mark:
    """Centre a Face on the front, whose open edges are at the left and the bottom. Its bleed fills the rest."""
    turned = face.size.width > face.size.height
    width, height = sorted(face.size[:2])
    x, y = (panel.width - width) / 2, (panel.height - height) / 2
    left, top, right, bottom = x + BACK_BLEED, y, x, y + BACK_BLEED
    bleed = (top, right, bottom, left) if turned else (left, top, right, bottom)
    return face.inset(panel.x + x, panel.y + y, rotation=90 if turned else 0, bleed=bleed)


def _centred(marks: Sequence[Mark], net: Net, page: Size) -> list[Mark]:
    x, y = net.outline.bounds.center
    return [moved(mark, shift(page.width / 2 - x, page.height / 2 - y)) for mark in marks]
