"""The `pcio` export: a whole table in one file, for PlayingCards.io and for VirtualTabletop, which imports it.

Each pile lies shuffled and face down beside its discard. Each kind of token has a stack, unless its pile has so many
kinds that they are shuffled like cards. Boards lie on the right and the hand below, and the pages of the rules are
large cards that grow under the pointer. The pictures are inside the file.

The format has no specification, so this follows the source of VirtualTabletop's importer.
"""

from __future__ import annotations

import json
import random
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from PIL.Image import Image

from cardgen.core.face import Face
from cardgen.core.geometry import Box
from cardgen.core.outlines import Polygonal
from cardgen.core.phrasebook import Phrasebook
from cardgen.core.problems import Problem
from cardgen.core.sizes import Size
from cardgen.core.surface import name_of
from cardgen.core.units import INCH
from cardgen.export.archive import zip_bytes
from cardgen.export.files import Export, ExportJob, File, lost_backs
from cardgen.export.images import finished, png_bytes
from cardgen.export.pcio_table import EDGE, HAND, HEIGHT, RIM, WIDTH, TableArea, arrange
from cardgen.export.raster import RasterSpec, cut_spec, draw
from cardgen.images.icons import icon_credit
from cardgen.pdf.paint import fingerprint
from cardgen.project.output.ownership import digest
from cardgen.project.output.writing import safe_name
from cardgen.project.render import Piece

Json = dict[str, Any]

_DPI = 200
_LONGEST = 1800  # pixels
_LARGEST = 2 * 1024 * 1024  # bytes: some versions of the importer skip a picture of this size
_MOST_WIDGETS = 1200
_MOST_SUPPLIES = 12  # a pile with more kinds of token is one of tiles to draw from
_BOARD = 200  # mm
_RULES_HEIGHT = 150  # mm on the table, where it is enlarged under the pointer


class _Kind(NamedTuple):
    """A card type."""

    id: str
    label: str
    copies: int
    front: Face
    back: Face


class _Deck(NamedTuple):
    label: str
    size: Size
    kinds: list[_Kind]
    use: str  # "draw", "supply", "board" or "rules"

    @property
    def group(self) -> TableArea:
        return TableArea(self.size, {"draw": 2, "supply": len(self.kinds), "board": 0, "rules": 1}[self.use])


def export_pcio(job: ExportJob) -> Export:
    decks = [*_decks(job.pieces), *_rules(job.rendered.rule_pages)]
    faces = {_asset(face): face for deck in decks for kind in deck.kinds for face in _shown(deck, kind)}
    widgets: list[Json] = [{"id": "hand", "type": "hand", "enabled": True, **_place(HAND)}]
    shuffler = random.Random(job.deck.name)  # the same deck gives the same file
    for number, (deck, places) in enumerate(zip(decks, arrange([deck.group for deck in decks]), strict=True), 1):
        widgets += _widgets(deck, f"deck-{number}", places, shuffler, job.deck.phrasebook)
    if credit := icon_credit({icon for face in faces.values() for icon in face.icons()}, job.deck.phrasebook):
        style = {"labelContent": credit, "textSize": 12, "textAlign": "center", "bold": False}
        widgets.append({"id": "credit", "type": "labelText", **style, **_place(Box(EDGE, HEIGHT - 26, WIDTH - 60, 20))})
    for z, widget in enumerate(widgets, 1):
        widget["z"] = z
    name = f"{safe_name(job.deck.stem)}.pcio"

    def files() -> Iterator[File]:
        yield name, zip_bytes(_members(widgets, faces))

    problems = lost_backs(list(filter(_is_board, job.pieces)), "a board on this table has one side")
    if len(widgets) > _MOST_WIDGETS:
        message = f"the table has {len(widgets):,} things on it, and PlayingCards.io may take only {_MOST_WIDGETS:,}"
        problems.append(
            Problem(message, hint=f"export a part with {name_of('only')}", severity="warning", code="shop-limit")
        )
    advice = [f"Send {name} to whoever hosts. They import it into a room at PlayingCards.io or VirtualTabletop.io."]
    return Export(files(), job.pieces, advice, problems)


def _decks(pieces: Sequence[Piece]) -> Iterator[_Deck]:
    piles: dict[tuple[str, Size, bool], list[_Kind]] = {}
    for piece in pieces:
        card, front, back = piece
        kind = _Kind(card.id, card.title, card.copies, front, back or Face(front.size.mirrored, ()))
        if _is_board(piece):
            yield from [_Deck(card.title, front.size, [kind], "board")] * card.copies
        else:
            piles.setdefault((card.pile, front.size, card.size.is_token or card.form == "standee"), []).append(kind)
    for (pile, size, are_tokens), kinds in piles.items():
        is_supply = are_tokens and len(kinds) <= _MOST_SUPPLIES and not _are_tiles(size, kinds)
        yield _Deck(pile, size, kinds, "supply" if is_supply else "draw")


def _is_board(piece: Piece) -> bool:
    card = piece.card
    return card.form == "tiled" or min(card.size.width, card.size.height) >= _BOARD


def _are_tiles(size: Size, kinds: Sequence[_Kind]) -> bool:
    """Shaped pieces that differ, but share a printed back, are meant to lie face down."""
    backs = {fingerprint(kind.back) for kind in kinds}
    return isinstance(size.outline, Polygonal) and len(kinds) > 1 and len(backs) == 1 and bool(kinds[0].back.marks)


def _rules(pages: Sequence[Face]) -> Iterator[_Deck]:
    if pages:
        size = Size(pages[0].size.width * _RULES_HEIGHT / pages[0].size.height, _RULES_HEIGHT)
        kinds = [_Kind(f"page-{number}", str(number), 1, page, page) for number, page in enumerate(pages, 1)]
        yield _Deck("", size, kinds, "rules")


def _shown(deck: _Deck, kind: _Kind) -> tuple[Face, ...]:
    return (kind.front,) if deck.use == "board" else (kind.front, kind.back)


def _widgets(deck: _Deck, id: str, places: Sequence[Box], shuffler: random.Random, words: Phrasebook) -> Iterator[Json]:
    if deck.use == "board":
        yield {"id": id, "type": "board", "boardImage": _address(deck.kinds[0].front), **_place(places[0])}
        return
    if deck.use == "supply":
        stacks = [(kind.label, [kind] * kind.copies) for kind in deck.kinds]
    elif deck.use == "rules":
        stacks = [(words.say("Rules"), deck.kinds[::-1])]
    else:
        shuffler.shuffle(copies := [kind for kind in deck.kinds for _ in range(kind.copies)])
        stacks = [(words.own(deck.label), copies), (words.say("Discard"), [])]
    holders = [f"{id}-holder-{number}" for number in range(1, len(stacks) + 1)]
    for holder, (label, stack), place in zip(holders, stacks, places, strict=True):
        shuffles = deck.use == "draw" and bool(stack)
        frame = _place(place.grown(RIM, RIM, RIM, RIM))
        yield {"id": holder, "type": "holder", "label": label, "hasShuffleButton": shuffles, **frame}
    are_pieces = deck.use == "supply" or deck.size.is_token
    yield {
        "id": id,
        "parent": holders[0],
        "x": places[0].x,
        "y": places[0].y,
        **_collection(deck, places[0], are_pieces),
    }
    for holder, (_, stack), place in zip(holders, stacks, places, strict=True):
        for number, kind in enumerate(stack, 1):
            yield {
                "id": f"{holder}-{number}",
                "type": "piece" if are_pieces else "card",
                "deck": id,
                "cardType": kind.id,
                "parent": holder,
                "faceup": deck.use != "draw" or len(deck.kinds) == 1,
                "x": place.x,
                "y": place.y,
            }


def _collection(deck: _Deck, place: Box, are_pieces: bool) -> Json:
    def template(value_type: str, value: str) -> Json:
        image = {"type": "image", "x": 0, "y": 0, "w": place.width, "h": place.height, "color": "transparent"}
        return {
            "includeBorder": False,
            "includeRadius": deck.size.is_rectangle and deck.use == "draw" and not are_pieces,
            "objects": [{**image, "valueType": value_type, "value": value}],
        }

    backs = [_address(kind.back) for kind in deck.kinds]
    is_shared = len(set(backs)) == 1
    types = {
        kind.id: {"label": kind.label, "image": _address(kind.front), **({} if is_shared else {"back": back})}
        for kind, back in zip(deck.kinds, backs, strict=True)
    }
    return {
        "type": "cardDeck",
        # Only pieces are drawn with nothing behind them, which a shape that is no rectangle needs.
        **({"collectionType": "pieces"} if are_pieces or not deck.size.is_rectangle else {}),
        "cardTypes": types,
        "cardWidth": place.width,
        "cardHeight": place.height,
        "enlarge": not are_pieces,
        "faceTemplate": template("dynamic", "image"),
        "backTemplate": template("static", backs[0]) if is_shared else template("dynamic", "back"),
    }


def _place(box: Box) -> Json:
    return dict(box._asdict())


def _asset(face: Face) -> str:
    return f"userassets/{fingerprint(face)}.png"


def _address(face: Face) -> str:
    return f"package://{_asset(face)}"


def _members(widgets: list[Json], faces: dict[str, Face]) -> Iterator[File]:
    table = json.dumps(widgets, separators=(",", ":")).encode()
    yield from (("widgets.json", table), ("schemaVersion", b"8"), ("variantId", digest(table)[:24].encode()))
    yield "variantDate", b"946684800000"
    jobs = [(face, cut_spec(face.size, _DPI / INCH, _LONGEST)) for face in faces.values()]
    yield from zip(faces, draw(jobs, _finish), strict=True)


def _finish(image: Image, spec: RasterSpec) -> bytes:
    image = finished(image, spec)
    while len(content := png_bytes(image)) >= _LARGEST:
        image = image.resize((max(image.width * 4 // 5, 1), max(image.height * 4 // 5, 1)))
    return content
