"""manifest.json: the files of a build, and where each side of each copy lies."""

from __future__ import annotations

import json
import re
from collections.abc import Iterable, Iterator, Mapping, Sequence
from json.encoder import encode_basestring_ascii as quoted

from cardgen.core.geometry import Box, Point, apply
from cardgen.core.outlines import CIRCLE, RECTANGLE, Outline
from cardgen.imposition.slots import Slot, SlotGrid
from cardgen.printing.assemblies import Assembly
from cardgen.printing.sheets import CardSheets, placing


def manifest(files: Mapping[str, str | list[str]], runs: Mapping[str, CardSheets]) -> bytes:
    """One slot a line, written by hand because `json` takes several times as long over a large deck."""
    slots: list[str] = []
    blanks: list[str] = []
    for role, sheets in runs.items():
        _add_slots(sheets, "" if role == "cards" else f', "file": "{role}"', slots, blanks)
    fields = ['"format": 1', f'"files": {json.dumps(files)}', _listing("slots", slots)]
    fields += [_listing("blanks", blanks)] if blanks else []
    return ("{\n  " + ",\n  ".join(fields) + "\n}\n").encode()


def cards_file_of(content: bytes) -> str:
    """Return the file of cards that a manifest describes, without reading its slots."""
    found = re.search(rb'"files": \{"cards": ("(?:[ !#-\[\]-~]|\\u[0-9a-f]{4})*")', content[:2000])
    return json.loads(found[1]) if found else ""


def _add_slots(sheets: CardSheets, file: str, slots: list[str], blanks: list[str]) -> None:
    places: dict[SlotGrid, list[list[tuple[Slot, str]]]] = {}
    step = 2 if sheets.two_sided else 1
    for index, (grid, copies) in enumerate(sheets.filled):
        if grid not in places:
            places[grid] = [
                [(s, _place(s.cut, s.rotation, s.outline)) for s in some] for some in (grid.fronts, grid.backs)
            ]
        pages = index * step + 1, (index + 1) * step
        for side, page, where in zip(("front", "back"), pages, places[grid], strict=True):
            on = f'"side": "{side}", "page": {page}{file}'
            for (card, number, _, back, assembly), (slot, place) in zip(copies, where, strict=True):
                if side == "back" and back is None:
                    continue
                if card is None:
                    blanks.append(f"{{{on}, {place}}}")
                    continue
                which = f'"id": {quoted(card.id)}, "type": {quoted(card.type)}, "copy": {number}'
                if assembly is None:
                    slots.append(f"{{{which}, {on}, {place}}}")
                else:
                    sides = _assembled(assembly, side == "back", slot)
                    slots += [f'{{{which}, "side": "{name}", "page": {page}{file}, {at}}}' for name, at in sides]


def _assembled(assembly: Assembly, reverse: bool, slot: Slot) -> Iterator[tuple[str, str]]:
    size = assembly.front.size
    matrix = placing(size, slot)
    for side in assembly.back_sides if reverse else assembly.front_sides:
        more: dict[str, object] = {}
        if tile := assembly.tile:
            x = assembly.tiles[-1].shown.right - tile.shown.right if reverse else tile.shown.x
            more |= {"tile": [tile.column, tile.row], "origin": _listed([(x, tile.shown.y)])[0]}
        if side.box.width * side.box.height < size.width * size.height - 1e-3:
            more["cut"] = _listed(slot.outline.points(slot.cut))
        if assembly.folds:
            more["folds"] = [_listed(apply(matrix, *end) for end in fold) for fold in assembly.folds]
        outline = side.outline.turned(slot.rotation // 90)
        yield side.name, _place(side.box.through(matrix), (slot.rotation + side.rotation) % 360, outline, **more)


def _place(cut: Box, rotation: int, outline: Outline, /, **more: object) -> str:
    box = {name: _rounded(length) for name, length in cut._asdict().items()}
    points = {} if outline in (RECTANGLE, CIRCLE) else {"outline": _listed(outline.points(cut))}
    return json.dumps({**box, "rotation": rotation, **points, **more})[1:-1]


def _rounded(length: float) -> float:
    return round(float(length), 3) + 0.0


def _listed(points: Iterable[Point]) -> list[list[float]]:
    return [[_rounded(x), _rounded(y)] for x, y in points]


def _listing(name: str, lines: Sequence[str]) -> str:
    return f'"{name}": [\n    ' + ",\n    ".join(lines) + "\n  ]"
