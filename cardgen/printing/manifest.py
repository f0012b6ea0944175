"""manifest.json: the files of a build, and where each side of each copy lies."""

from __future__ import annotations

import json
from collections.abc import Mapping
from json.encoder import encode_basestring_ascii as quoted

from cardgen.imposition.slots import Slot, SlotGrid
from cardgen.printing.card_sheets import CardSheets


def manifest(files: Mapping[str, str], sheets: CardSheets) -> bytes:
    """One slot a line, written by hand because `json` takes several times as long over a large deck."""
    places: dict[SlotGrid, tuple[list[str], list[str]]] = {}
    slots: list[str] = []
    blanks: list[str] = []
    step = 2 if sheets.two_sided else 1
    for index, (grid, copies) in enumerate(sheets.filled):
        if grid not in places:
            places[grid] = [_place(slot) for slot in grid.fronts], [_place(slot) for slot in grid.backs]
        pages = index * step + 1, (index + 1) * step
        for side, page, where in zip(("front", "back"), pages, places[grid], strict=True):
            on = f'"side": "{side}", "page": {page}'
            for (card, number, _, back), place in zip(copies, where, strict=True):
                if side == "back" and back is None:
                    continue
                if card is None:
                    blanks.append(f"{{{on}, {place}}}")
                else:
                    slots.append(
                        f'{{"id": {quoted(card.id)}, "type": {quoted(card.type)}, "copy": {number}, {on}, {place}}}'
                    )
    fields = ['"format": 1', f'"files": {json.dumps(files)}', _listing("slots", slots)]
    fields += [_listing("blanks", blanks)] if blanks else []
    return ("{\n  " + ",\n  ".join(fields) + "\n}\n").encode()


def _place(slot: Slot) -> str:
    cut = {name: round(float(length), 3) + 0.0 for name, length in slot.cut._asdict().items()}
    return json.dumps({**cut, "rotation": slot.rotation})[1:-1]


def _listing(name: str, lines: list[str]) -> str:
    return f'"{name}": [\n    ' + ",\n    ".join(lines) + "\n  ]"
