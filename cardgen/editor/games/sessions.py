"""One game is open at a time. Each has a session of its own, so that nothing of one can reach the next.

Each action names its game, so a tab that shows a closed one can't write into the next.
"""

import os
from pathlib import Path
from typing import TypedDict

from cardgen.core import bundled
from cardgen.core.problems import Mistake
from cardgen.core.words import counted, listed
from cardgen.deck.doubts import as_yaml
from cardgen.deck.find import find_deck, folder_of
from cardgen.deck.options import NO_OPTIONS
from cardgen.editor.editor import Editor
from cardgen.editor.games import zips
from cardgen.editor.games.folders import FolderListing, listing_of
from cardgen.editor.games.recent import note_recent
from cardgen.editor.live import LiveDeck
from cardgen.editor.opening import opening
from cardgen.editor.printing.downloads import Downloads
from cardgen.editor.start import Start, give_title, unused_folder
from cardgen.editor.transaction import Transaction
from cardgen.project.output.writing import write_files
from cardgen.sources.files import absolute

# A closed game's session is kept, so that a tab which still shows it can go on, with what is typed there and its undo.
_MOST_CLOSED = 4
_MOST_NAMED = 5


class Opened(TypedDict):
    gameId: str
    message: str  # for the page to show once it has the game


class Session:
    def __init__(self, live: LiveDeck, home: Path) -> None:
        self.live, self.editor, self.downloads = live, Editor(live, home), Downloads()
        self.noted: Path | None = None  # under which it is among the recent games


class Sessions:
    """Its actions are given the deck that is open."""

    def __init__(self, live: LiveDeck, start: Start) -> None:
        self._start = start
        self.current = Session(live, start.home)
        self._closed: list[Session] = []  # the latest last

    def require(self, game_id: str | None) -> Session:
        """Return the open session, if it is the one that a tab shows."""
        if game_id is not None and game_id != self.current.live.state["gameId"]:
            raise Mistake("this game was closed in another tab", "open it again, and then try again", code="closed")
        return self.current

    def note_recent(self) -> None:
        """A game's path changes as a list gains a deck file, or as a bundled game is copied."""
        session = self.current
        if (path := session.live.path) and path != session.noted and not _is_bundled(path):
            note_recent(path, in_place_of=session.noted)
            session.noted = path

    def browse(self, live: LiveDeck, path: str = "") -> FolderListing:
        home = self._start.home
        if not path:
            nearest = absolute(folder_of(live.path)).parent if live.path and not _is_bundled(live.path) else home
            path = str(next(filter(os.path.isdir, (nearest, *absolute(nearest).parents))))
        return listing_of(Path(os.path.expanduser(path)), home)

    def close_game(self, _: LiveDeck) -> Opened:
        self._turn_to(Session(LiveDeck(editing=True), self._start.home))
        return self._opened("")

    def open_game(self, live: LiveDeck, path: str) -> Opened:
        """`path` is of a game's folder, a deck file, a list, a folder of pictures or a zip."""
        file = Path(path)
        if file.suffix.lower() == ".zip" and os.path.isfile(file):
            with open(file, "rb") as stream:
                return self.open_zip(live, file.name, stream.read(zips.MOST_BYTES + 1))
        found = opening(file, NO_OPTIONS)
        self._open(found.path)
        return self._opened(found.note)

    def open_zip(self, _: LiveDeck, name: str, content: bytes) -> Opened:
        folder = unused_folder(self._start.home, Path(name).stem.removesuffix("-game"))
        left_out = zips.unpack(name, content, folder)
        self._open(find_deck(folder))
        message = f"The game is unpacked into {absolute(folder)}."
        if left_out:
            others = left_out[_MOST_NAMED:]
            names = listed([*left_out[:_MOST_NAMED], *([counted(len(others), "other file")] if others else [])])
            message += f" Left in the zip, since no card can use such files: {names}."
        return self._opened(message)

    def copy_game(self, live: LiveDeck, title: str) -> Opened:
        live.refresh()
        folder = self._folder_for(title)
        _, warnings = zips.copy_into(folder, live.project.deck)
        give_title(path := find_deck(folder), title)
        self._open(path)
        outside = "".join(f" Mind that {warning.message}." for warning in warnings)
        return self._opened(f"This is the copy, in {absolute(folder)}.{outside}")

    def make_variant(self, live: LiveDeck, title: str) -> Opened:
        live.refresh()
        if live.project.deck.is_bare:
            # The variant must follow the list as it is read now, and whatever is set for it later.
            self.current.editor.act(_give_deck_file, {})
            self.note_recent()
        base, folder = live.project.deck, self._folder_for(title)
        target = absolute(base.folder if base.path.name == "deck.yaml" else base.path)
        if _is_bundled(target):
            way = base.stem
        elif target.drive == absolute(folder).drive:
            way = Path(os.path.relpath(os.path.realpath(target), os.path.realpath(folder))).as_posix()
        else:
            way = target.as_posix()
        text = f"name: {as_yaml(title.strip() or base.name)}\nextends: {as_yaml(way)}\n"
        write_files(folder, {"deck.yaml": text.encode(errors="replace")})
        self._open(folder / "deck.yaml")
        return self._opened(f"This is the variant. It follows {base.name}, but for what you change here.")

    def _opened(self, message: str) -> Opened:
        return {"gameId": self.current.live.state["gameId"], "message": message}

    def _folder_for(self, title: str) -> Path:
        """Return a new folder that doesn't lie within the open game's own."""
        home, deck = absolute(self._start.home), self.current.live.project.deck
        is_within = deck.path.stem == "deck" and home.is_relative_to(absolute(deck.folder))
        return unused_folder(absolute(deck.folder).parent if is_within else home, title)

    def _open(self, path: Path) -> None:
        for session in (self.current, *self._closed):
            if session.live.path and os.path.realpath(session.live.path) == os.path.realpath(path):
                session.noted = None
                break
        else:
            session = Session(LiveDeck(editing=True), self._start.home)
            session.live.open(path, NO_OPTIONS)
            session.live.read()
        self._turn_to(session)

    def _turn_to(self, session: Session) -> None:
        last, live = self.current, session.live
        if session is not last:
            last.live.versions.keep()
            live.publish, last.live.publish = last.live.publish, lambda state: None
            closed = [each for each in (*self._closed, last) if each.live.path and each is not session]
            self.current, self._closed = session, closed[-_MOST_CLOSED:]
        live.refresh(noticed=True)
        live.publish(live.state)


def _give_deck_file(edit: Transaction) -> None:
    edit.deck_file()
    edit.label = "giving the list a deck file"


def _is_bundled(path: Path) -> bool:
    return any(map(absolute(path).is_relative_to, (bundled.DECKS, bundled.TEMPLATES)))
