"""Icons and pictures: finding them, bringing a picture in, and framing it on a card."""

import os
from contextlib import suppress
from pathlib import Path
from typing import TypedDict

from cardgen.core.art import ICON_GRID
from cardgen.core.colors import BLACK
from cardgen.core.face import Face
from cardgen.core.geometry import IDENTITY, Box, onto
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.core.svg_path import path_data
from cardgen.editor.actions.cards import set_values
from cardgen.editor.live import LiveDeck
from cardgen.editor.messages import Data
from cardgen.editor.summary import Json
from cardgen.editor.transaction import Transaction
from cardgen.images.icon_search import find_icons
from cardgen.images.icons import icon_names, icon_outline
from cardgen.images.signatures import bitmap_format
from cardgen.layout.renderer import front_of
from cardgen.layout.template.readers import HALF
from cardgen.project.output.writing import safe_name
from cardgen.sources.editing.changes import Set
from cardgen.sources.files import absolute
from cardgen.sources.kinds import PICTURE, PICTURE_ENDINGS

_MOST_FOUND = 96
_MOST_OWN = 32


def _alone(live: LiveDeck, name: str, *, square: bool) -> Face:
    art = live.project.renderer.images.find(name)
    width, height = 30 * min(art.aspect, 1), 30 / max(art.aspect, 1)
    size = Size(30, 30) if square else Size(width, height)
    return Face(size, art.marks(onto(Box((size.width - width) / 2, (size.height - height) / 2, width, height)), BLACK))


def icons(live: LiveDeck, words: str = "", pictures: str = "") -> Json:
    """The deck's own symbols, and with `pictures` its picture files, come first."""
    deck, faces = live.project.deck, {}
    files = deck.sources.under(deck.folder, PICTURE) if pictures else []
    own = [*deck.icons, *(path.relative_to(deck.folder).as_posix() for path in files)]
    for name in [name for name in own if all(word in name.lower() for word in words.lower().split())][:_MOST_OWN]:
        with suppress(Mistake):
            faces[name] = _alone(live, name, square=True)
    entries = live.pictures.offer("icons", faces.values(), page=True)
    found: list[Json] = [{"name": name, "face": entry} for name, entry in zip(faces, entries, strict=True)]
    names = find_icons([words[:200]]) if words.strip() else icon_names()
    for name, outline in filter(None, map(icon_outline, names[:_MOST_FOUND])):
        found += [] if name in faces else [{"name": name, "path": path_data(outline)}]
    return {"found": found, "count": len(faces) + len(names), "grid": ICON_GRID}


class AddedPicture(TypedDict):
    name: str


def _picture_field(edit: Transaction, key: int) -> str:
    """Return where a dropped picture goes: into `art`, unless the template shows only another field as a picture."""
    card = edit.cards([key])[0].card
    if card.faulty or ("card", "art") in edit.live.project.render_card(card).front.reads.values:
        return "art"
    fields = next(kind["fields"] for kind in edit.live.state["types"] if kind["name"] == card.type)
    return next((field["name"] for field in fields if field["kind"] == "picture"), "art")


def add_picture(edit: Transaction, name: str, content: bytes, key: int | None = None, field: str = "") -> AddedPicture:
    """Copy a picture into the deck's folder, and give it to a card if there is a `key`."""
    deck, typed = edit.deck, Path(name.replace("\\", "/"))
    if typed.suffix.lower() not in PICTURE_ENDINGS or not (bitmap_format(content) or b"<svg" in content):
        raise Mistake(f"{typed.name[:80]} is not a picture", "use a PNG, JPEG, WebP or SVG file", code="file-kind")
    home = next((each for each in deck.art.folders if absolute(each).is_relative_to(absolute(deck.folder))), None)
    path = edit.unused((home or deck.folder / "art") / f"{safe_name(typed.stem)}{typed.suffix.lower()}", content)
    edit.write(path, content)
    named = Path(os.path.relpath(path, home or deck.folder)).as_posix()
    if key is not None:
        framed = [each for each in ("zoom", "focus") if each in edit.cards([key])[0].own]
        values = {field or _picture_field(edit, key): named} | dict.fromkeys(
            framed if framing(edit.live, str(key)) else ()
        )
        set_values(edit, [{"key": key, "field": each, "value": value} for each, value in values.items()])
    edit.label = f"adding the picture {path.name}"
    return {"name": named}


def framing(live: LiveDeck, key: str) -> Json | None:
    """Return the frame of a card's picture, if its template follows the card's `zoom` and `focus`."""
    card, renderer = live.cards.get(int(key)), live.project.renderer
    name = str(card.fields.get("art", "")) if card and not card.faulty else ""
    if not card or not name.lower().endswith(PICTURE_ENDINGS):
        return None
    rendered, layers = renderer.inspect(front_of(card), card.size, card)
    for drawn in reversed(layers) if ("card", "focus") in rendered.reads.values else ():
        if drawn.keys.get("picture") == name and "focus" in drawn.layer.values:
            try:
                picture = live.pictures.offer("framing", [_alone(live, name, square=False)], page=True)[0]
            except Mistake:
                return None
            box = drawn.box if drawn.matrix is IDENTITY else drawn.box.through(drawn.matrix)
            focus = [length.of(1) for length in drawn.keys.get("focus", (HALF, HALF))]
            found = {"key": int(key), "art": name, "box": box._asdict(), "picture": picture}
            return found | {"fit": drawn.keys.get("fit", "cover"), "focus": focus}
    return None


def frame_picture(edit: Transaction, key: int, values: dict[str, Data], was: dict[str, Data]) -> None:
    set_values(edit, [{"key": key, "field": name, "value": values[name], "was": was.get(name)} for name in values])
    # The plainer looks print these two as fields, until they are asked to frame by them.
    card = edit.cards([key])[0].card
    front = edit.live.project.render_card(card).front
    if "framing" not in edit.deck.look and ("look", "framing") in front.reads.values:
        edit.edit(edit.deck_file(), [Set(("look", "framing"), True)])
    edit.label = "framing the picture"


ACTIONS = (frame_picture,)
UPLOADS = (add_picture,)
QUERIES = (icons, framing)
