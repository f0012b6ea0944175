"""Finding the folder that a missing picture's path was meant to start from."""

import os
from pathlib import Path, PurePosixPath

from cardgen.core.problems import Mistake
from cardgen.sources.deck_files import DeckFiles, respelt
from cardgen.sources.files import names_in
from cardgen.sources.kinds import PICTURE, PICTURE_ENDINGS

_MOST_TRIED = 60  # folders within each one
_ART_NAMES = ("art", "asset", "assets", "gfx", "graphics", "icons", "images", "img", "media", "pics", "pictures")


def spellings(name: str) -> list[str]:
    """In an art folder, a picture may be named without its ending."""
    has_ending = PurePosixPath(name).suffix.lower() in PICTURE_ENDINGS
    return [name] if has_ending else [name, *(name + ending for ending in PICTURE_ENDINGS[:5])]


def nearby_art_folder(sources: DeckFiles, name: str) -> tuple[Path, Path] | None:
    """Return a folder in or just above the deck's from which the name leads to a picture, and that picture."""
    home = Path(os.path.abspath(sources.folder))
    listings: dict[Path, dict[str, str]] = {}
    for top in (home, *home.parents[:2]):
        inner = [top / each for each in names_in(top) if "." not in each and each != "output"][:_MOST_TRIED]
        # A folder beside the deck's may be another game's, unless its name says what it holds.
        inner = [each for each in inner if top == home or each.name.lower().startswith(_ART_NAMES)]
        for folder in (top, *inner, *(each / part for each in inner for part in _ART_NAMES)):
            for spelled in spellings(name.strip().replace("\\", "/")):
                path = respelt(folder, spelled, listings)
                if os.path.isfile(path) and path.suffix.lower() in PICTURE_ENDINGS:
                    try:
                        sources.vet(path, PICTURE)
                    except Mistake:
                        continue
                    return folder, path
    return None
