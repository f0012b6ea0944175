"""A folder of pictures as a list of finished cards."""

import re
from pathlib import Path

from cardgen.core.problems import Place, Source, display_path
from cardgen.core.words import counted, natural_order
from cardgen.deck.doubts import doubt, or_ignore
from cardgen.deck.model import Deck
from cardgen.sources.kinds import PICTURE
from cardgen.sources.nodes import Node

_COPIES = r"(?:[ _-]+[x×] ?([0-9]{1,6}))?"
_NAME = re.compile(rf"(.+?){_COPIES}(?:([ _-]+)(back|front|face))?{_COPIES}", re.IGNORECASE | re.DOTALL)
_SHARED_BACK = re.compile(r"(card[ _-]?)?back", re.IGNORECASE)


def read_picture_folder(deck: Deck) -> list[Node]:
    paths = sorted(deck.sources.under(deck.folder, PICTURE, deep=False), key=lambda path: natural_order(path.stem))
    shared = next((path for path in paths if _SHARED_BACK.fullmatch(path.stem)), None)
    names = {path: found for path in paths if path != shared and (found := _NAME.fullmatch(path.stem))}
    sides = {path: (found[4] or "").lower() for path, found in names.items()}
    fronts = {names[path][1].casefold() for path, side in sides.items() if side != "back"}
    backs = {found[1].casefold(): path for path, found in names.items() if sides[path] == "back"}
    backs = {name: path for name, path in backs.items() if name in fronts}
    rows, paired = [], set(backs.values())
    for path, found in names.items():
        if path in paired:
            continue
        place, own = Place(Source(path)), backs.get(found[1].casefold())
        if sides[path] == "back" and found[3] != " ":
            message = "this prints as a front, because no picture is called as it is without -back"
            hint = f"name it after its front, or back{path.suffix} for all cards; {or_ignore(deck, 'unread-picture')}"
            doubt(deck, "unread-picture", message, place, hint)
        title = found[1] if own or not found[4] else f"{found[1]}{found[3]}{found[4]}"
        values = {"title": title, "art": path.name, "copies": found[2] or found[5]}
        values["back"] = own.name if own else shared.name if shared and not deck.options.back else None
        rows.append(Node({key: Node(value, place) for key, value in values.items() if value}, place))
    _account(deck, len(rows), shared, len(backs))
    return rows


def _account(deck: Deck, fronts: int, shared: Path | None, backs: int) -> None:
    parts = [counted(fronts, "front"), *([f"{shared.name} as their back"] if shared else [])]
    parts += [f"{counted(backs, 'back')} of their own"] if backs else []
    deck.notes.append(f"Read {display_path(deck.folder)} as finished cards: {', '.join(parts)}.")
    if inner := [path for path in deck.sources.under(deck.folder, PICTURE) if path.parent != deck.folder]:
        message = f"{counted(len(inner), 'picture')} in folders within this one won't print"
        hint = f"move them up, or print each folder by itself; {or_ignore(deck, 'unread-picture')}"
        doubt(deck, "unread-picture", message, Place(Source(inner[0].parent)), hint)
