"""The bundled game-icons set. A build searches one small index, and unpacks only the icons that it draws."""

import re
import zlib
from collections.abc import Iterable
from functools import cache

from cardgen.core.bundled import FONTS
from cardgen.core.geometry import Box, Path
from cardgen.core.phrasebook import ENGLISH, Phrasebook

_FOLDER = FONTS / "game-icons"
_GAPS = re.compile(r"[\s_-]+")


def icon_key(name: str) -> str:
    """Return a name as the set spells it: `Crossed Swords` is `crossed-swords`."""
    return _GAPS.sub("-", name.strip().lower())


@cache
def _index() -> str:
    return (_FOLDER / "index.tsv").read_bytes().decode()


def _entry(name: str) -> list[str] | None:
    """Return an icon's name, offset, length and authors."""
    index = _index()
    start = index.find(f"\n{icon_key(name)}\t") + 1
    if not start:
        return None
    entry = index[start : index.index("\n", start)].split("\t")
    return _entry(entry[1]) if len(entry) == 2 else entry


def icon_outline(name: str) -> tuple[str, Path] | None:
    """Return an icon's own name, and its outline on a square of GRID."""
    if not (entry := _entry(name)):
        return None
    with (_FOLDER / "outlines.bin").open("rb") as outlines:
        outlines.seek(int(entry[1]))
        bounds, steps = zlib.decompress(outlines.read(int(entry[2]))).decode().split("\n")
    return entry[0], Path(steps, Box(*map(float, bounds.split())))


@cache
def icon_names() -> list[str]:
    return re.findall(r"^(\S+)\t\d+\t", _index(), re.MULTILINE)


def icon_authors(names: Iterable[str]) -> list[str]:
    """Return whom to credit for these icons, in alphabetical order."""
    entries = [entry for name in set(names) if (entry := _entry(name))]
    return sorted({author for entry in entries for author in (entry[3] or "game-icons.net").split(", ")}, key=str.lower)


def icon_credit(names: Iterable[str], phrasebook: Phrasebook = ENGLISH) -> str:
    """Return the line that these icons' licence asks for, or nothing if there are none."""
    authors = phrasebook.listed(icon_authors(names))
    return (
        phrasebook.say("Icons made by {authors}, from game-icons.net, CC BY 3.0.", authors=authors) if authors else ""
    )
