"""The start page: a new game from a bundled one, from a look, or from files that were dropped on the page."""

import os
from contextlib import suppress
from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import Mistake, UsageError, display_path
from cardgen.deck.cards.ids import slug
from cardgen.deck.find import find_deck
from cardgen.deck.load import load_deck
from cardgen.deck.model import DEFAULT_TEMPLATE
from cardgen.deck.options import NO_OPTIONS
from cardgen.editor.games.recent import recent_games
from cardgen.editor.live import LiveDeck
from cardgen.editor.reading.dropped import Cures, Drops
from cardgen.editor.reading.view import varied
from cardgen.editor.summary import Json
from cardgen.project.output.writing import safe_name
from cardgen.project.project import Project
from cardgen.project.starting.scaffold import create_deck, create_from_link
from cardgen.project.starting.starters import BLANK, starter_folder, starters
from cardgen.sources.editing.changes import Set
from cardgen.sources.editing.documents import edit_document


def unused_folder(home: Path, name: str) -> Path:
    stem = safe_name(slug(name) or "game")
    folders = (home / (f"{stem}-{number}" if number > 1 else stem) for number in range(1, 10_000))
    return next(folder for folder in folders if not os.path.lexists(folder))


def give_title(deck_file: Path, title: str) -> None:
    with suppress(Mistake):  # the folder's name stands in for a title that the file's encoding lacks
        named = [Set(("name",), title.strip())] if title.strip() else []
        deck_file.write_bytes(edit_document(deck_file.read_bytes(), deck_file, named))


class Start:
    def __init__(self, home: Path, *, is_own: bool) -> None:
        """`home` is where a new game's folder goes, or with `is_own` the empty folder that the first is to have."""
        self.home = home.absolute().parent if is_own else home
        self._first_folder = home if is_own else None
        self.drops = Drops()

    def close(self) -> None:
        self.drops.close()

    def _games(self) -> dict[str, Path]:
        return {path.parent.name: path for path in sorted(bundled.DECKS.glob("*/deck.yaml"))}

    def _own(self) -> dict[str, Path]:
        patterns = [folder + name for folder in ("", "*/", "decks/*/") for name in ("deck.yaml", "*.deck.yaml")]
        found = [path for pattern in patterns for path in self.home.glob(pattern)]
        own = [path for path in found if not path.absolute().is_relative_to(bundled.DECKS)]
        shown = [path for path in sorted(own) if not path.parent.name.startswith(".")]
        games = [*recent_games(), *shown]
        return {display_path(path.parent if path.name == "deck.yaml" else path): path for path in games}

    def _source(self, kind: str, name: str) -> Path:
        if kind == "look":
            return starter_folder(name)
        if not (path := (self._games() if kind == "game" else self._own()).get(name)):
            raise UsageError(f'there is no game "{name}"', "reload the page")
        return path

    def offers(self, _: LiveDeck) -> Json:
        looks = [{"name": name, "summary": summary} for name, summary in starters().items()]
        order = {DEFAULT_TEMPLATE: -1, "back": 1, BLANK: 2}  # the plainest first, and those with little to see last
        looks.sort(key=lambda look: order.get(look["name"], 0))
        games, own = ([{"name": name} for name in each] for each in (self._games(), self._own()))
        where = {"home": str((self._first_folder or self.home).absolute()), "isOwn": bool(self._first_folder)}
        return {"look": looks, "game": games, "own": own, **where}

    def offer(self, live: LiveDeck, kind: str, name: str) -> Json:
        project = Project.open(self._source(kind, name))
        deck = project.deck
        faces = live.pictures.offer((kind, name), (project.render_card(card).front.face for card in varied(deck, 3)))
        players = [deck.players[0], deck.players[-1]] if deck.players else None
        return {
            "title": deck.name,
            "faces": faces,
            "cards": sum(card.copies for card in deck.cards),
            "players": players,
        }

    def begin(self, live: LiveDeck, kind: str, name: str = "", title: str = "", cures: Cures = ()) -> Json:
        """Make a game called `title`, and open it. `name` is of a game, a look or a drop, or is a sheet's link."""
        if live.path:
            raise UsageError("a game is open already", "reload the page")
        folder = self._first_folder or unused_folder(self.home, title)
        if kind == "link":
            _, warnings = create_from_link(folder, name, NO_OPTIONS, None)
        else:
            source = self.drops.deck(name, cures) if kind == "dropped" else load_deck(self._source(kind, name))
            create_deck(folder, None if kind == "look" else source, name if kind == "look" else None, unfinished=True)
            warnings = []
        path = find_deck(folder)
        give_title(path, title)
        self._first_folder = None
        live.open(path, NO_OPTIONS)
        live.read()
        how = "Edit its cards in Google Sheets, and refresh here." if kind == "link" else "Every edit is saved there."
        caveats = "".join(f" Mind that {warning.message}." for warning in warnings)
        return {"notice": f"Your game is in {path.parent.absolute()}. {how}{caveats}"}
