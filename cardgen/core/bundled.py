"""Where the games, templates and fonts that ship with cardgen live."""

from pathlib import Path

_PACKAGE = Path(__file__).resolve().parent.parent
# A wheel carries the folders inside the package; a checkout keeps them beside it.
_ROOT = _PACKAGE / "_data" if (_PACKAGE / "_data").is_dir() else _PACKAGE.parent

DECKS = _ROOT / "decks"
TEMPLATES = _ROOT / "templates"
FONTS = _ROOT / "fonts"


def is_bundled_template(file: Path) -> bool:
    return file.is_relative_to(TEMPLATES)
