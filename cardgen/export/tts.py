"""The `tts` export: sheets and a saved object for Tabletop Simulator, with a deck for each pile."""

import json
import os
import re
from collections.abc import Iterator
from itertools import chain, count
from pathlib import Path
from typing import Any
from urllib.parse import quote

from cardgen.core.outlines import CIRCLE
from cardgen.core.sizes import CARD_SIZES
from cardgen.export.atlases import AtlasPair, Stack, atlas_files, plan_stacks
from cardgen.export.files import Export, ExportJob
from cardgen.project.output import safe_name

Json = dict[str, Any]

_ROUNDED, _SQUARE, _CIRCLE = 0, 1, 4  # the game's numbers for a card's shape
_POKER = CARD_SIZES["poker"]
_SPACING = 1 / 28  # of the table's units to a millimetre
_BBCODE = re.compile(r"\[(?=/?(?:[bius]|su[bp]|c|url\b[^\]]*|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\])", re.IGNORECASE)


def export_tts(job: ExportJob, *, base_url: str | None = None) -> Export:
    deck, pieces, folder = job.deck, job.pieces, job.folder
    # Other exporters keep to grids of 2 x 2 and up, so those are the safest.
    stacks = plan_stacks(pieces, cut_out=False, least=2)
    numbers, objects, x = count(1), [], 0.0
    for stack in stacks:
        room = (stack.size.width + 20) * _SPACING
        objects.append(_object(stack, x + room / 2, numbers, folder, base_url))
        x += room
    saved = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules", "LuaScript", "LuaScriptState"), "")
    content = json.dumps({"SaveName": deck.name, **saved, "ObjectStates": objects}, indent=1).encode()
    name = f"{safe_name(deck.stem)}.json"
    advice = [
        f"Copy {name} into Tabletop Simulator's Saves/Saved Objects folder.",
        f"Upload the images to {base_url}"
        if base_url
        else "Other players will see the images only if you host them: see --base-url.",
    ]
    return Export(chain(atlas_files(stacks), [(name, content)]), pieces, advice)


def _object(stack: Stack, x: float, numbers: Iterator[int], folder: Path, base_url: str | None) -> Json:
    is_token = stack.size.is_token  # a token keeps its corners, and starts face up
    scale = round(stack.size.height / _POKER.height, 3)
    transform = {"posX": round(x, 3), "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 0 if is_token else 180}
    transform |= {"scaleX": scale, "scaleY": 1, "scaleZ": scale}
    shape = _CIRCLE if stack.size.outline == CIRCLE else _SQUARE if is_token else _ROUNDED
    sheets: Json = {}
    states: dict[str, Json] = {}
    for sheet in stack.sheets:
        number = next(numbers)
        sheets |= (own := {str(number): _custom_deck(sheet, shape, folder, base_url)})
        for slot, alike in enumerate(sheet.cells):
            for card in alike:
                state = _state("Card", card.title, transform)
                states[card.id] = state | {"CardID": number * 100 + slot, "CustomDeck": own}
    cards = [states[card.id] for card in stack.cards for _ in range(card.copies)]
    if len(cards) == 1:  # the game has no deck of one
        return cards[0] | {"Name": "CardCustom"}
    ids = [card["CardID"] for card in cards]
    state = _state("Deck", stack.pile, transform) | {"Hands": False}
    return state | {"DeckIDs": ids, "CustomDeck": sheets, "ContainedObjects": cards}


def _state(kind: str, name: str, transform: Json) -> Json:
    nickname = _BBCODE.sub("[\N{ZERO WIDTH SPACE}", name)  # else the game would take `[b]` for markup
    return {"Name": kind, "Transform": transform, "Nickname": nickname, "Description": "", "Hands": True}


def _custom_deck(sheet: AtlasPair, shape: int, folder: Path, base_url: str | None) -> Json:
    def address(name: str) -> str:
        if base_url:
            return f"{base_url.rstrip('/')}/{quote(name)}"
        # The game's own saves hold a plain path after the prefix, with nothing encoded.
        return "file:///" + Path(os.path.abspath(folder / name)).as_posix().removeprefix("/")

    return {
        "FaceURL": address(sheet.fronts.name),
        "BackURL": address(sheet.backs.name),
        "NumWidth": sheet.fronts.columns,
        "NumHeight": sheet.fronts.rows,
        "BackIsHidden": True,  # which frees the sheet's last slot for a card
        "UniqueBack": not sheet.shares_back,
        "Type": shape,
    }
