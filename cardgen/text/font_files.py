"""Finding font files, in the deck, among the bundled ones and on the computer, and opening them."""

from __future__ import annotations

import io
import os
import re
import struct
import sys
import zlib
from collections.abc import Iterable
from functools import cache, lru_cache
from pathlib import Path
from typing import Any, NamedTuple

import uharfbuzz as hb

from cardgen.core.bundled import FONTS
from cardgen.core.font import Axes, Font
from cardgen.core.problems import Mistake, display_path
from cardgen.sources.kinds import FONT_ENDINGS

WEIGHTS = {
    "thin": 100,
    "extralight": 200,
    "light": 300,
    "regular": 400,
    "medium": 500,
    "semibold": 600,
    "extrabold": 800,
    "bold": 700,
    "black": 900,
}
_LARGEST_FILE = 300_000_000
_MAC_ASSETS = Path("/System/Library/AssetsV2")
_MOST_FACES = 100
_WORD_START = re.compile(r"(?<=[a-z])(?=[A-Z0-9])|(?<=[A-Z])(?=[A-Z][a-z])")


class FontFace(NamedTuple):
    """One member of a family, such as its bold italic. A variable font is one face with a range of weights."""

    path: Path
    number: int  # within a collection
    family: str
    weight: float
    italic: bool
    stretch: float = 100
    aliases: tuple[str, ...] = ()  # its full name, and the like
    axes: tuple[tuple[str, float, float], ...] = ()

    def nearest(self, axis: str, wanted: float) -> float | None:
        return next((min(max(wanted, low), high) for tag, low, high in self.axes if tag == axis), None)


def plain_name(name: str) -> str:
    return "".join(filter(str.isalnum, name.casefold()))


@cache
def bundled_faces() -> list[FontFace]:
    """Their file names say what they are, so that none is opened to find another."""
    font_faces = []
    for path in sorted(FONTS.glob("*/*-*.ttf")):
        family, _, style = path.stem.partition("-")
        weight = WEIGHTS[style.lower().removesuffix("italic") or "regular"]
        font_faces.append(FontFace(path, 0, _WORD_START.sub(" ", family), weight, style.endswith("Italic")))
    return font_faces


def installed_folders() -> tuple[Path, ...]:
    if (given := os.environ.get("CARDGEN_FONT_PATH")) is not None:
        return tuple(Path(folder) for folder in given.split(os.pathsep) if folder)
    home = Path(os.path.expanduser("~"))
    windows = Path(os.environ.get("WINDIR", "C:/Windows"))
    local = Path(os.environ.get("LOCALAPPDATA", home / "AppData/Local"))
    data = Path(os.environ.get("XDG_DATA_HOME") or home / ".local/share")
    by_platform: dict[str, tuple[Path, ...]] = {
        "win32": (local / "Microsoft/Windows/Fonts", windows / "Fonts"),
        "darwin": (home / "Library/Fonts", Path("/Library/Fonts"), Path("/System/Library/Fonts")),
    }
    # Since macOS 15, PingFang and the fonts that are downloaded on demand lie here.
    by_platform["darwin"] += tuple(sorted(_MAC_ASSETS.glob("com_apple_MobileAsset_Font*")))
    others = data / "fonts", home / ".fonts", Path("/usr/local/share/fonts"), Path("/usr/share/fonts")
    return by_platform.get(sys.platform, others)


def font_files(folder: Path) -> list[Path]:
    found = (
        Path(root, name) for root, _, names in os.walk(folder) for name in names if name.lower().endswith(FONT_ENDINGS)
    )
    return sorted(found)


def faces_in(paths: Iterable[Path]) -> list[FontFace]:
    """Pass over what isn't a font: a stray file in a font folder is no fault of the deck's."""
    font_faces: list[FontFace] = []
    for path in paths:
        try:
            font_faces += faces_of(path)
        except Mistake:
            continue
    return font_faces


def faces_of(path: Path) -> list[FontFace]:
    return _faces_of(path, _stamp(path))


@lru_cache(maxsize=8192)
def _faces_of(path: Path, stamp: tuple[int, int]) -> list[FontFace]:
    return _faces_in_blob(_mapped(path, stamp), path)


def faces_of_bytes(data: bytes, path: Path) -> list[FontFace]:
    """Describe a font that is not saved yet. Raises Mistake unless it is whole."""
    try:
        plain = _unpacked(data) if data.startswith(b"wOF") else data
    except Exception:  # fontTools fails on a damaged file in many different ways
        raise _unreadable(path) from None
    if not _is_whole(plain, 0):
        raise _unreadable(path)
    return _faces_in_blob(hb.Blob(plain), path)


def _faces_in_blob(blob: Any, path: Path) -> list[FontFace]:
    faces = [hb.Face(blob, index) for index in range(min(hb.Face(blob).count, _MOST_FACES))]
    font_faces = [_describe(path, face) for face in faces if _is_font(face)]
    if not font_faces:
        raise _unreadable(path)
    return font_faces


def _is_font(face: Any) -> bool:
    tags = set(face.table_tags)
    return bool(face.glyph_count and "cmap" in tags and tags & {"glyf", "CFF ", "CFF2", "CBDT", "sbix"})


def _is_whole(data: bytes, number: int) -> bool:
    """Tell a font from a download that was cut short, which would lack letters for no reason that shows."""
    try:
        start = struct.unpack_from(">I", data, 12 + 4 * number)[0] if data.startswith(b"ttcf") else 0
        tables = range(struct.unpack_from(">H", data, start + 4)[0])
        return all(sum(struct.unpack_from(">II", data, start + 20 + 16 * table)) <= len(data) + 3 for table in tables)
    except struct.error:
        return False


def _describe(path: Path, face: Any) -> FontFace:
    style = hb.Font(face).get_style_value
    names = [face.get_name(number) for number in (16, 1, 4, 6)]
    local = [face.get_name(entry.name_id, entry.language) for entry in face.list_names() if entry.name_id == 1]
    family, *aliases = [name for name in (*names, *local, path.stem) if name]
    italic = bool(style(hb.StyleTag.ITALIC) or style(hb.StyleTag.SLANT_ANGLE))
    axes = tuple((axis.tag, axis.min_value, axis.max_value) for axis in face.axis_infos)
    weight = 400 if any(axis[0] == "wght" for axis in axes) else style(hb.StyleTag.WEIGHT)
    return FontFace(path, face.index, family, weight, italic, style(hb.StyleTag.WIDTH), tuple(aliases), axes)


def _stamp(path: Path) -> tuple[int, int]:
    try:
        status = path.stat()
    except OSError:
        raise _unreadable(path) from None
    if not path.is_file() or status.st_size > _LARGEST_FILE:
        raise _unreadable(path)
    return max(status.st_mtime_ns, status.st_ctime_ns), status.st_size  # a copy may keep its time of change


def _unreadable(path: Path) -> Mistake:
    return Mistake(
        f"{display_path(path)} can't be read as a font",
        "use a whole TTF, OTF, TTC, WOFF or WOFF2 file",
        code="unreadable-font",
    )


def _mapped(path: Path, stamp: tuple[int, int]) -> Any:
    """Open a file without reading it all, since a search looks at a little of hundreds."""
    try:
        with path.open("rb") as file:
            packed = file.read(3) == b"wOF"
        return hb.Blob(_contents(path, stamp)) if packed else hb.Blob.from_file_path(path)
    except (OSError, hb.HarfBuzzError):
        raise _unreadable(path) from None


@lru_cache(maxsize=32)
def _contents(path: Path, stamp: tuple[int, int]) -> bytes:
    try:
        data = path.read_bytes()
        return _unpacked(data) if data.startswith(b"wOF") else data
    except Exception:  # fontTools fails on a damaged file in many different ways
        raise _unreadable(path) from None


def _unpacked(data: bytes) -> bytes:
    from fontTools.ttLib import TTFont

    if int.from_bytes(data[16:20], "big") > _LARGEST_FILE:
        raise ValueError("too large once unpacked")
    font, plain = TTFont(io.BytesIO(data), recalcTimestamp=False, recalcBBoxes=False), io.BytesIO()
    font.flavor = None
    font.save(plain)
    return plain.getvalue()


def open_for_coverage(font_face: FontFace) -> Font:
    """Open a font just to ask which characters it has."""
    return Font(hb.Face(_mapped(font_face.path, _stamp(font_face.path)), font_face.number), "")


def open_font(font_face: FontFace, axes: Axes) -> Font:
    return _open(font_face.path, _stamp(font_face.path), font_face.number, axes)


@lru_cache(maxsize=128)
def _open(path: Path, stamp: tuple[int, int], number: int, axes: Axes) -> Font:
    data = _contents(path, stamp)
    if not _is_whole(data, number):
        raise _unreadable(path)
    return Font(hb.Face(data, number), f"F{zlib.crc32(data):08x}{number or ''}", axes)
