"""The start page: a new game from a bundled one, from a look, or from files that were dropped on the page."""

import os
import secrets
from collections.abc import Sequence
from contextlib import suppress
from functools import reduce
from operator import or_
from pathlib import Path
from typing import TypedDict

from cardgen.core import bundled
from cardgen.core.arguments import values_from
from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.problems import DeckError, Mistake, UsageError, display_path
from cardgen.core.surface import worded_for
from cardgen.deck.cards.ids import slug
from cardgen.deck.find import find_deck
from cardgen.deck.load import load_deck
from cardgen.deck.model import DEFAULT_TEMPLATE, Card, Deck
from cardgen.deck.options import NO_OPTIONS, DeckOptions, is_for_deck
from cardgen.editor.drops import Drop
from cardgen.editor.live import LiveDeck
from cardgen.editor.summary import Json, Locator
from cardgen.editor.wording import Page
from cardgen.project.output.writing import safe_name
from cardgen.project.project import Project
from cardgen.project.starting.scaffold import create_deck
from cardgen.project.starting.starters import BLANK, starter_folder, starters, templates_of
from cardgen.sources.editing.changes import Set
from cardgen.sources.editing.documents import edit_document

_SAMPLES = 6
_MOST_DROPS = 8  # that wait at once; a tab that is closed leaves its own behind

Cures = Sequence[dict[str, str | list[str] | dict[str, str]]]  # the answers so far, of which the later hold


class DropName(TypedDict):
    drop: str


def unused_folder(home: Path, name: str) -> Path:
    stem = safe_name(slug(name) or "game")
    folders = (home / (f"{stem}-{number}" if number > 1 else stem) for number in range(1, 10_000))
    return next(folder for folder in folders if not os.path.lexists(folder))


def _varied(deck: Deck, count: int) -> list[Card]:
    cards = [card for card in deck.cards if card.copies and not card.faulty]
    usual = [card for card in cards if card.size == cards[0].size]
    of_each_type = {card.type: card for card in reversed(usual if len(usual) >= count else cards)}
    return list(dict.fromkeys([*reversed(of_each_type.values()), *usual]))[:count]


def _choices(deck: Deck) -> Json:
    """Return what can be chosen about a dropped list: the columns' roles, and the look."""
    tables = deck.tables if deck.is_bare else []
    roles = {role: header for table in tables for role, header in table.roles.items()}
    headers = [roles.get(name) or deck.labels.get(name) for table in tables for name in table.columns]
    looks = [name for name in starters() if tables and (both := templates_of(name)) and both[0] == name]
    return {"roles": roles, "headers": list(dict.fromkeys(filter(None, headers))), "looks": looks}


def _dropped_deck(drop: Drop, cures: Cures) -> Deck:
    cure = reduce(or_, (Cure(**values_from(DeckOptions, each)) for each in cures), NO_CURE)
    if cure and not is_for_deck(cure):
        raise UsageError("these answers don't say how to read a list", "drop the files again")
    return load_deck(drop.deck(), NO_OPTIONS.cured(cure))


class Start:
    """`home` is where a new game's folder goes, or with `is_own` the empty folder that the game is to have."""

    def __init__(self, home: Path, *, is_own: bool) -> None:
        self._home, self._is_own = home, is_own
        self._drops: dict[str, Drop] = {}  # by name, the oldest first

    def close(self) -> None:
        while self._drops:
            self._drops.popitem()[1].discard()

    def _games(self) -> dict[str, Path]:
        return {path.parent.name: path for path in sorted(bundled.DECKS.glob("*/deck.yaml"))}

    def _own(self) -> dict[str, Path]:
        patterns = [folder + name for folder in ("", "*/", "decks/*/") for name in ("deck.yaml", "*.deck.yaml")]
        found = [path for pattern in patterns for path in self._home.glob(pattern)]
        own = [path for path in found if not path.absolute().is_relative_to(bundled.DECKS)]
        shown = [path for path in sorted(own) if not path.parent.name.startswith(".")]
        return {display_path(path.parent if path.name == "deck.yaml" else path): path for path in shown}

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
        return {"look": looks, "game": games, "own": own, "home": str(self._home.absolute()), "isOwn": self._is_own}

    def offer(self, live: LiveDeck, kind: str, name: str) -> Json:
        project = Project.open(self._source(kind, name))
        deck = project.deck
        faces = live.pictures.offer((kind, name), (project.render_card(card).front.face for card in _varied(deck, 3)))
        players = [deck.players[0], deck.players[-1]] if deck.players else None
        return {
            "title": deck.name,
            "faces": faces,
            "cards": sum(card.copies for card in deck.cards),
            "players": players,
        }

    def drop(self, _: LiveDeck, name: str, content: bytes, drop: str = "") -> DropName:
        """Add a file to a drop. Its first file starts one, so each page reads and starts from its own."""
        if not drop:
            if len(self._drops) >= _MOST_DROPS:
                self._drops.pop(next(iter(self._drops))).discard()
            drop = secrets.token_hex(8)
            self._drops[drop] = Drop()
        self._drop(drop).add(name, content)
        return {"drop": drop}

    def discard_drop(self, _: LiveDeck, drop: str) -> None:
        if drop in self._drops:
            self._drops.pop(drop).discard()

    def _drop(self, name: str) -> Drop:
        if name not in self._drops:
            raise UsageError("the dropped files are no longer here", "drop them again")
        return self._drops[name]

    def dropped(self, live: LiveDeck, drop: str, cures: Cures = ()) -> Json:
        """Tell how the dropped files are read with these answers."""
        with worded_for(Page(dropped=self._drop(drop).folder)):
            return self._reading(live, self._drop(drop), cures)

    def _reading(self, live: LiveDeck, drop: Drop, cures: Cures) -> Json:
        locator, found = Locator(None, {}), {"title": "", "faces": [], "notes": [], "doubts": [], "cards": 0}
        try:
            project = Project(deck := _dropped_deck(drop, cures))
        except DeckError as error:
            problems = error.problems
        else:
            shown = [project.render_card(card) for card in _varied(deck, _SAMPLES)]
            drawing = (problem for card in shown for problem in card.problems)
            problems = [each for each in dict.fromkeys([*deck.problems, *drawing]) if each.severity == "error"]
            found |= _choices(deck)
            found |= {
                "title": deck.name,
                "notes": [*drop.notes, *deck.notes],
                "doubts": locator.entries(deck.doubts),
            }
            found |= {"faces": live.pictures.offer(("dropped", drop.folder), (card.front.face for card in shown))}
            found |= {"cards": sum(card.copies for card in deck.cards), "different": len(deck.cards)}
        return found | {"problems": locator.entries(problems[:20])}

    def begin(self, live: LiveDeck, kind: str, name: str = "", title: str = "", cures: Cures = ()) -> Json:
        """Open one of the user's `own` games, or make one called `title`. `name` is of a game, a look or a drop."""
        if live.path:
            raise UsageError("a game is open already", "start the editor again for another")
        if kind == "own":
            path = self._source(kind, name)
        else:
            folder = self._home if self._is_own else unused_folder(self._home, title)
            is_dropped = kind == "dropped"
            source = _dropped_deck(self._drop(name), cures) if is_dropped else load_deck(self._source(kind, name))
            create_deck(folder, None if kind == "look" else source, name if kind == "look" else None, unfinished=True)
            path = find_deck(folder)
            with suppress(Mistake):  # the folder's name stands in for a title that the file's encoding lacks
                named = [Set(("name",), title.strip())] if title.strip() else []
                path.write_bytes(edit_document(path.read_bytes(), path, named))
        live.open(path, NO_OPTIONS)
        live.read()
        return (
            {} if kind == "own" else {"notice": f"Your game is in {path.parent.absolute()}. Every edit is saved there."}
        )
