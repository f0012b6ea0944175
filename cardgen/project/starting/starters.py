"""The looks that a new game can start in. Each is a folder of starter files, whose deck's first line describes it."""

from pathlib import Path

from cardgen.core import bundled
from cardgen.core.problems import UsageError
from cardgen.core.words import listed, suggest

_FOLDER = bundled.TEMPLATES / "starters"
BLANK = "blank"  # its front is a file of the new deck's own


def starters() -> dict[str, str]:
    """Return each look's name and summary."""
    decks = sorted(_FOLDER.glob("*/deck.yaml"))
    return {path.parent.name: path.read_text(encoding="utf-8").partition("\n")[0].lstrip("# ") for path in decks}


def starter_folder(look: str) -> Path:
    if (name := look.strip().lower()) not in (known := starters()):
        near = [each for each in known if each.startswith(f"{name}-")]
        hint = f'did you mean "{near[0]}"?' if near else suggest(name, known, f"use {listed(known, 'or')}")
        raise UsageError(f'no look is called "{look}"', hint)
    return _FOLDER / name


def templates_of(look: str) -> tuple[str, str] | None:
    """Return the bundled templates of a look's front and back, if it has a front that suits any deck."""
    front, back = ("default" if look == "back" else look), f"{look}-back"
    if not (bundled.TEMPLATES / f"{front}.yaml").is_file():
        return None
    return front, back if (bundled.TEMPLATES / f"{back}.yaml").is_file() else "back"
