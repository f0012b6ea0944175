"""The games that the editor has had open, the latest first."""

import json
import os
from contextlib import suppress
from pathlib import Path

from cardgen.core.problems import Mistake
from cardgen.core.user_folders import state_folder
from cardgen.project.output.ownership import read_json
from cardgen.project.output.writing import write_files

_FILE = "recent-games.json"
_MOST = 20


def recent_games() -> list[Path]:
    """One that isn't there is kept on the list, since its drive may come back."""
    return [Path(path) for path in _stored() if os.path.exists(path)]


def note_recent(path: Path, in_place_of: Path | None = None) -> None:
    latest, replaced = os.path.abspath(path), in_place_of and os.path.abspath(in_place_of)
    games = [latest, *(each for each in _stored() if each not in (latest, replaced))]
    with suppress(Mistake):  # a game opens all the same
        write_files(state_folder(), {_FILE: json.dumps({"format": 1, "games": games[:_MOST]}, indent=1).encode()})


def _stored() -> list[str]:
    games = read_json(state_folder() / _FILE).get("games")
    return [each for each in games[:_MOST] if isinstance(each, str)] if isinstance(games, list) else []
