"""The pages of `diff --pdf`: each card before and after, with its reasons beside it."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from typing import NamedTuple

from cardgen.core.face import Face, Stroke
from cardgen.core.geometry import Box
from cardgen.core.paper import Paper
from cardgen.core.words import counted
from cardgen.deck.comparison.diff import Diff
from cardgen.deck.model import Deck
from cardgen.documents.flow.canvas import BODY, GREY, RULE, SMALL, TINT, Canvas
from cardgen.printing.changes.wording import headline, limits_of_record, reasons, sections, with_copies

_MOST_ROWS = 300
_TITLE = BODY._replace(size=22, bold=True, line_height=1.1)
_HEADING = BODY._replace(size=12, bold=True)
_GAP, _CAPTION = 5.0, 4.5
_OTHER_BACK = "the back looks different"  # as `reasons` words it, so that a shared back makes one row
_TALLEST = 70.0
_MOST_LINES, _LONGEST_LINE = 8, 240


class Row(NamedTuple):
    title: str
    lines: list[str]
    old: str | None  # fingerprints; None where there is no card, and empty for a blank reverse
    new: str | None


def shown_rows(diff: Diff) -> list[Row]:
    return _distinct(_rows(diff))[:_MOST_ROWS]


def _rows(diff: Diff) -> Iterator[Row]:
    for change in diff.changed:
        old, new, lines = change.old, change.new, reasons(change)
        if change.sides != ["back"]:
            yield Row(new.title, lines, old.front, new.front)
        if "back" in change.sides:
            yield Row(f"{new.title}, back", lines if change.sides == ["back"] else [_OTHER_BACK], old.back, new.back)
    yield from (Row(with_copies(card), ["added"], None, card.front) for card in diff.added)
    yield from (Row(with_copies(card), ["removed"], card.front, None) for card in diff.removed)


def diff_pages(deck: Deck, diff: Diff, subject: str, faces: Mapping[str, Face], paper: Paper) -> list[Face]:
    """`faces` has the framed picture of each fingerprint for which there is one."""
    canvas = Canvas(deck, paper)
    canvas.paragraph(f"{deck.name}: what changed", _TITLE)
    canvas.paragraph(f"{subject}: {headline(diff)}.", BODY._replace(color=GREY), 2)
    for line in limits_of_record(diff, deck):
        canvas.paragraph(line, SMALL, 1)
    for heading, lines in sections(diff._replace(added=[], removed=[], changed=[])):
        canvas.paragraph(heading, _HEADING, 5, keep=True)
        for line in lines:
            canvas.paragraph(_shortened(line), BODY, 1)
    rows = _distinct(_rows(diff))
    for row in rows[:_MOST_ROWS]:
        _draw_row(canvas, row, faces)
    if rows[_MOST_ROWS:]:
        canvas.paragraph(
            f"{counted(len(rows) - _MOST_ROWS, 'more side')} changed: the comparison in words lists all.", BODY, 5
        )
    return canvas.faces(f"{deck.name}: {subject}")


def _distinct(rows: Iterator[Row]) -> list[Row]:
    """A back that many cards share is shown once."""
    alike: dict[tuple[object, ...], list[Row]] = {}
    for row in rows:
        alike.setdefault((row.old, row.new, *row.lines), []).append(row)
    return [
        first._replace(title=f"{first.title} (and {counted(len(others), 'other')})") if others else first
        for first, *others in alike.values()
    ]


def _draw_row(canvas: Canvas, row: Row, faces: Mapping[str, Face]) -> None:
    room = canvas.width * 0.28
    pair = [faces.get(side or "") for side in (row.old, row.new)]
    sizes = [face.size for face in pair if face]
    scale = min([1, *(min(room / size.width, _TALLEST / size.height) for size in sizes)])
    height = max((size.height * scale for size in sizes), default=12)
    left = 2 * (room + _GAP)
    texts = [(row.title, _HEADING), *((line, BODY) for line in row.lines[:_MOST_LINES])]
    texts += [(f"and {len(row.lines) - _MOST_LINES} more", SMALL)] if row.lines[_MOST_LINES:] else []
    blocks = [canvas.set(_shortened(text), style, canvas.width - left) for text, style in texts]
    canvas.start(_CAPTION + max(height, sum(block.height + 1.5 for block in blocks)), space=4)
    canvas.line((0, 0), (canvas.width, 0), Stroke(RULE, 0.2))
    for column, (caption, side, face) in enumerate(zip(("Before", "After"), (row.old, row.new), pair, strict=True)):
        x = column * (room + _GAP)
        canvas.label(caption, SMALL, x, _CAPTION / 2 + 0.3)
        if face:
            canvas.marks.append(face.inset(x, _CAPTION, scale=scale))
        else:
            canvas.fill(box := Box(x, _CAPTION, room, height), TINT, 2)
            words = "not in the deck" if side is None else "no picture was kept" if side else "blank"
            canvas.label(words, SMALL, *box.center, "center")
    y = _CAPTION
    for block in blocks:
        canvas.put(block, left, y)
        y += block.height + 1.5


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_LINE else text[:_LONGEST_LINE] + "..."
