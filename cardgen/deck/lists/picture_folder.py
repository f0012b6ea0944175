"""A folder of pictures as a list of finished cards."""

import re
from pathlib import Path
from typing import NamedTuple

from cardgen.core.problems import Place, Source, display_path
from cardgen.core.words import counted, listed, natural_order
from cardgen.deck.doubts import doubt, or_ignore
from cardgen.deck.find import FOLDERS_OF_FRONTS
from cardgen.deck.flags import from_deck
from cardgen.deck.model import Deck
from cardgen.sources.kinds import PDF, PICTURE
from cardgen.sources.nodes import Node
from cardgen.sources.picture_size import picture_size

_COPIES = r"(?:[ _-]+[x×] ?([0-9]{1,6}))?"
_NAME = re.compile(rf"(.+?){_COPIES}(?:([ _-]+)(back|front|face))?{_COPIES}", re.IGNORECASE | re.DOTALL)
_SHARED_BACK = re.compile(r"(card[ _-]?)?back", re.IGNORECASE)
_FOLDERS_OF_BACKS = ("backs", "back")
_LEAST_SHEET = 1200  # pixels on the shorter side


class _Picture(NamedTuple):
    path: Path
    name: re.Match[str]
    is_back: bool
    card: tuple[Path, str]  # which a front and its back have in common


def files_to_cut(deck: Deck, is_told_to_cut: bool) -> list[Path]:
    """Return the folder's PDFs, or its pictures as sheets. There are none if each picture is a card."""
    pdfs = sorted(deck.sources.under(deck.folder, PDF, deep=False), key=lambda path: natural_order(path.stem))
    pictures = _paths(deck)
    has_fronts = not all(_SHARED_BACK.fullmatch(path.stem) for path in pictures)
    if pdfs and (is_told_to_cut or not has_fronts):
        return [*pdfs, *(path for path in pictures if path.parent == deck.folder or not has_fronts)]
    if pdfs:
        deck.notes.append(f"No cards are read from {listed(path.name for path in pdfs)}; name a PDF to print it.")
    return pictures if is_told_to_cut else []


def read_picture_folder(deck: Deck) -> list[Node]:
    paths = _paths(deck)
    # The picture that is named as the back is no front as well.
    chosen = deck.options.back and deck.folder / from_deck(deck.options.back, deck.folder, is_folder=False)
    shared = {path.parent: path for path in reversed(paths) if _SHARED_BACK.fullmatch(path.stem)}
    pictures = [_picture(deck, path) for path in paths if path not in shared.values() and path != chosen]
    fronts = {each.card for each in pictures if not each.is_back}
    backs = {each.card: each.path for each in pictures if each.is_back and each.card in fronts}
    # The one picture in a folder of backs, whatever it is called, is the back of all.
    unpaired = [path for path in paths if _is_among_backs(deck, path) and path not in backs.values()]
    if len(unpaired) == 1:
        shared.setdefault(deck.folder, unpaired[0])
    rows, taken, used = [], {*backs.values(), *shared.values()}, dict[Path, None]()
    for picture in pictures:
        if picture.path in taken:
            continue
        own = backs.get(picture.card)
        nearest = next((shared[folder] for folder in picture.path.parents if folder in shared), None)
        used |= {nearest: None} if nearest else {}
        rows.append(_row(deck, picture, own or (None if deck.options.back else nearest), is_paired=bool(own)))
    _account(deck, len(rows), list(used), len(backs))
    _doubt_unread(deck, paths)
    _doubt_sheets(deck, [each.path for each in pictures if not each.is_back])
    return rows


def _paths(deck: Deck) -> list[Path]:
    """The folders within it are read only if it has no fronts of its own."""
    paths = deck.sources.under(deck.folder, PICTURE, deep=False)
    if all(_SHARED_BACK.fullmatch(path.stem) for path in paths):
        paths = deck.sources.under(deck.folder, PICTURE)
    return sorted(paths, key=lambda path: (natural_order(path.parent.as_posix()), natural_order(path.stem)))


def _picture(deck: Deck, path: Path) -> _Picture:
    name = _NAME.fullmatch(path.stem)
    assert name  # any text fits its first part
    is_back = (name[4] or "").lower() == "back" or _is_among_backs(deck, path)
    is_of_one_side = path.parent.name.lower() in (*FOLDERS_OF_FRONTS, *_FOLDERS_OF_BACKS)
    return _Picture(path, name, is_back, (path.parent.parent if is_of_one_side else path.parent, name[1].casefold()))


def _is_among_backs(deck: Deck, path: Path) -> bool:
    return path.parent != deck.folder and path.parent.name.lower() in _FOLDERS_OF_BACKS


def _row(deck: Deck, picture: _Picture, back: Path | None, *, is_paired: bool) -> Node:
    path, place = picture.path, Place(Source(picture.path))
    title, copies_before, gap, side, copies_after = picture.name.groups()
    if picture.is_back and gap != " ":
        lacking = (
            "front is called as it is" if _is_among_backs(deck, path) else "picture is called as it is without -back"
        )
        hint = f"name it after its front, or back{path.suffix} for all cards; {or_ignore(deck, 'unread-picture')}"
        doubt(deck, "unread-picture", f"this prints as a front, because no {lacking}", place, hint)
    values = {
        "title": title if is_paired or not side else f"{title}{gap}{side}",
        "art": _name(deck, path),
        "copies": copies_before or copies_after,
        "back": _name(deck, back) if back else None,
    }
    return Node({key: Node(value, place) for key, value in values.items() if value}, place)


def _name(deck: Deck, path: Path) -> str:
    return path.relative_to(deck.folder).as_posix()


def _account(deck: Deck, fronts: int, shared: list[Path], backs: int) -> None:
    parts = [counted(fronts, "front")]
    parts += [f"{listed([_name(deck, path) for path in shared])} as their back"] if shared else []
    parts += [f"{counted(backs, 'back')} of their own"] if backs else []
    deck.notes.append(f"Read {display_path(deck.folder)} as finished cards: {', '.join(parts)}.")


def _doubt_sheets(deck: Deck, fronts: list[Path]) -> None:
    """Only the first is looked at, and only if it has more pixels than most cards."""
    if fronts and min(picture_size(fronts[0]) or (0,)) >= _LEAST_SHEET:
        from cardgen.deck.pages.account import doubt_sheet

        doubt_sheet(deck, fronts[0])


def _doubt_unread(deck: Deck, read: list[Path]) -> None:
    if unread := sorted({*deck.sources.under(deck.folder, PICTURE)} - {*read}):
        message = f"{counted(len(unread), 'picture')} in folders within this one won't print"
        hint = f"move them up, or print each folder by itself; {or_ignore(deck, 'unread-picture')}"
        doubt(deck, "unread-picture", message, Place(Source(unread[0].parent)), hint)
