"""The dialog's choices, kept among the user's settings so that the next print is made like the last."""

import json
import os
from pathlib import Path
from typing import Any, TypedDict

from cardgen.core.problems import UsageError
from cardgen.core.user_folders import settings_folder
from cardgen.editor.printing.form import Chosen
from cardgen.export.options import EXPORTING
from cardgen.printing.options import CARDS, PRINTER, PRINTING
from cardgen.project.output.ownership import read_json
from cardgen.project.output.writing import write_files

_FILE = "print-choices.json"
_MOST_GAMES = 100
_LONGEST = 10_000  # characters, of one game's choices

# These are chosen afresh for each print. Low ink is a switch of the whole page, which would open with pale cards.
_FORGOTTEN = {"force", "low_ink", "start_cell", *(name for name, each in PRINTING.items() if each.group == CARDS)}
_OF_PRINTER = {name for name, each in PRINTING.items() if each.group == PRINTER}  # these hold for every game
_OF_GAME = PRINTING.keys() - _FORGOTTEN - _OF_PRINTER
_OF_EXPORT = {"to", *EXPORTING} - _FORGOTTEN


class Remembered(TypedDict):
    printing: Chosen
    exporting: Chosen  # with the target, as `to`


def recall(deck: Path, *, has_paper: bool) -> Remembered:
    """A game that was never printed, and names no paper, starts on the paper of the last one."""
    stored = _stored()
    games = _mapping(stored.get("games"))
    game = _mapping(games.get(os.path.abspath(deck)))
    printing = _kept(game.get("printing"), _OF_GAME)
    if games and not game and not has_paper:
        printing = _kept(_mapping(games.popitem()[1]).get("printing"), {"paper"})
    return {
        "printing": printing | _kept(stored.get("printer"), _OF_PRINTER),
        "exporting": _kept(game.get("exporting"), _OF_EXPORT),
    }


def remember(deck: Path, choices: Remembered) -> None:
    if len(json.dumps(choices)) > _LONGEST:
        raise UsageError(f"these choices pass the limit of {_LONGEST:,} characters", "shorten them")
    games, key = _mapping(_stored().get("games")), os.path.abspath(deck)
    games.pop(key, None)  # the latest goes last
    games[key] = {
        "printing": _kept(choices["printing"], _OF_GAME),
        "exporting": _kept(choices["exporting"], _OF_EXPORT),
    }
    stored = {
        "format": 1,
        "printer": _kept(choices["printing"], _OF_PRINTER),
        "games": dict(list(games.items())[-_MOST_GAMES:]),
    }
    write_files(settings_folder(), {_FILE: json.dumps(stored, indent=1).encode()})


def _stored() -> dict[str, Any]:
    stored = read_json(settings_folder() / _FILE)
    return stored if stored.get("format") == 1 else {}


def _mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def _kept(chosen: object, names: set[str]) -> Chosen:
    return {name: value for name, value in _mapping(chosen).items() if name in names and value and _is_typed(value)}


def _is_typed(value: object) -> bool:
    return isinstance(value, bool | str) or (isinstance(value, list) and all(isinstance(each, str) for each in value))
