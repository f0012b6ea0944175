"""The `tts` export: sheets and a saved object for Tabletop Simulator, with a deck for each pile."""

import json
import os
import re
from collections.abc import Callable, Iterator, Sequence
from itertools import chain, count
from pathlib import Path
from urllib.parse import quote

from cardgen.core.sizes import CARD_SIZES
from cardgen.core.surface import name_of
from cardgen.export.atlases import AtlasPair, Stack, atlas_files, plan_stacks
from cardgen.export.files import Export, ExportJob, lost_backs
from cardgen.export.tts_pieces import Json, PieceImages, custom_object, is_card, is_token
from cardgen.project.output.writing import safe_name
from cardgen.project.render import Piece

_ROUNDED, _SQUARE, _CIRCLE = 0, 1, 4  # the game's numbers for a card's shape
_SHAPES = {"circle": _CIRCLE, "rounded": _ROUNDED}
_POKER = CARD_SIZES["poker"]
_SPACING = 1 / 28  # of the table's units to a millimetre
_BBCODE = re.compile(r"\[(?=/?(?:[bius]|su[bp]|c|url\b[^\]]*|-|[0-9a-f]{2}|[0-9a-f]{6}|[0-9a-f]{8})\])", re.IGNORECASE)


def export_tts(job: ExportJob, *, base_url: str | None = None) -> Export:
    deck, pieces, folder = job.deck, job.pieces, job.folder
    # Other exporters keep to grids of 2 x 2 and up, so those are the safest.
    stacks = plan_stacks([piece for piece in pieces if is_card(piece)], cut_out=False, least=2)
    others = [piece for piece in pieces if not is_card(piece)]
    images = PieceImages(others)

    def addresses(piece: Piece) -> list[str]:
        return [_address(name, folder, base_url) for name in images.names_of(piece)]

    numbers, objects, x = count(1), [], 0.0
    for stack in stacks:
        room = (stack.size.width + 20) * _SPACING
        objects.append(_object(stack, x + room / 2, numbers, folder, base_url))
        x += room
    for group in _groups(others):
        room = (group[0].front.size.width + 20) * _SPACING
        objects.append(_loose(group, x + room / 2, addresses))
        x += room
    saved = dict.fromkeys(("GameMode", "Date", "Table", "Sky", "Note", "Rules", "LuaScript", "LuaScriptState"), "")
    content = json.dumps({"SaveName": deck.name, **saved, "ObjectStates": objects}, indent=1).encode()
    name = f"{safe_name(deck.stem)}.json"
    advice = [
        f"Copy {name} into Tabletop Simulator's Saves/Saved Objects folder.",
        f"Upload the images to {base_url}"
        if base_url
        else f"Other players will see the images only if you host them: see {name_of('base_url')}.",
    ]
    problems = lost_backs(list(filter(is_token, others)), "the game has no two-sided piece of that shape")
    return Export(chain(atlas_files(stacks), images.files(), [(name, content)]), pieces, advice, problems)


def _groups(pieces: Sequence[Piece]) -> list[list[Piece]]:
    """A pile's shaped tokens of one size go together. Each board and standee stands alone."""
    groups: dict[object, list[Piece]] = {}
    for piece in pieces:
        card = piece.card
        for copy in range(card.copies):
            groups.setdefault((card.pile, card.size) if card.form == "flat" else (card.id, copy), []).append(piece)
    return list(groups.values())


def _loose(pieces: Sequence[Piece], x: float, addresses: Callable[[Piece], list[str]]) -> Json:
    """Several go in a bag, which can be shuffled as a deck can."""
    states = []
    for piece in pieces:
        kind, scale, keys = custom_object(piece, addresses(piece))
        transform = _transform(x, scale) | ({"scaleY": round(scale, 3)} if piece.card.form == "standee" else {})
        states.append(_state(kind, piece.card.title, transform) | keys)
    if len(states) == 1:
        return states[0]
    return _state("Bag", pieces[0].card.pile, _transform(x, 0.7)) | {"Hands": False, "ContainedObjects": states}


def _transform(x: float, scale: float, *, face_down: bool = False) -> Json:
    place = {"posX": round(x, 3), "posY": 1, "posZ": 0, "rotX": 0, "rotY": 180, "rotZ": 180 if face_down else 0}
    return place | {"scaleX": round(scale, 3), "scaleY": 1, "scaleZ": round(scale, 3)}


def _object(stack: Stack, x: float, numbers: Iterator[int], folder: Path, base_url: str | None) -> Json:
    are_tokens = stack.size.is_token  # a token keeps its corners, and starts face up
    transform = _transform(x, stack.size.height / _POKER.height, face_down=not are_tokens)
    shape = _SHAPES.get(stack.size.outline.name, _SQUARE if are_tokens else _ROUNDED)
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


def _address(name: str, folder: Path, base_url: str | None) -> str:
    if base_url:
        return f"{base_url.rstrip('/')}/{quote(name)}"
    # The game's own saves hold a plain path after the prefix, with nothing encoded.
    return "file:///" + Path(os.path.abspath(folder / name)).as_posix().removeprefix("/")


def _custom_deck(sheet: AtlasPair, shape: int, folder: Path, base_url: str | None) -> Json:
    return {
        "FaceURL": _address(sheet.fronts.name, folder, base_url),
        "BackURL": _address(sheet.backs.name, folder, base_url),
        "NumWidth": sheet.fronts.columns,
        "NumHeight": sheet.fronts.rows,
        "BackIsHidden": True,  # which frees the sheet's last slot for a card
        "UniqueBack": not sheet.shares_back,
        "Type": shape,
    }
