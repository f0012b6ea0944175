"""Fonts: showing the game's and the computer's, and copying one into the game, so that it prints anywhere."""

from collections.abc import Iterable
from contextlib import suppress
from pathlib import Path
from typing import NotRequired, TypedDict

from cardgen.core.face import Face
from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.core.sizes import Size
from cardgen.editor.live import LiveDeck
from cardgen.editor.summary import Json
from cardgen.editor.transaction import Transaction
from cardgen.project.output.writing import safe_name
from cardgen.sources.kinds import FONT, FONT_ENDINGS
from cardgen.text.font_files import FontFace, bundled_faces, faces_in, faces_of_bytes, plain_name
from cardgen.text.style import TextStyle

LARGEST_FAMILY = 50_000_000  # bytes, of the files that are copied from the computer's fonts
_MOST_SHOWN = 24  # of the computer's families, since each is opened for its sample
_SAMPLE = Box(0, 0, 60, 13)


class FontSample(TypedDict):
    name: str
    sample: Json


class InstalledFonts(TypedDict):
    found: list[FontSample]
    count: int


class AddedFont(TypedDict):
    name: str  # what a template or the look calls it
    notice: NotRequired[str]


def _samples(live: LiveDeck, group: str, names: Iterable[str]) -> list[FontSample]:
    typesetter, box = live.project.renderer.typesetter, _SAMPLE.grown(-2, 0, -2, 0)
    samples = {}
    for name in names:
        with suppress(Mistake):
            style = TextStyle(font=name, size=17, min_size=8, align="center", valign="middle")
            marks = typesetter.fit("Draw 2 cards", style, box.width, box.height).marks(box)
            samples[name] = Face(Size(_SAMPLE.width, _SAMPLE.height), marks)
    entries = live.pictures.offer(group, samples.values(), page=True)
    return [{"name": name, "sample": entry} for name, entry in zip(samples, entries, strict=True)]


def _at_hand(live: LiveDeck) -> list[FontFace]:
    """Return the fonts that go wherever the game does: its own, and the bundled ones."""
    sources = live.project.deck.sources
    own = [path for home in sources.folders() for path in sources.under(home / "fonts", FONT)]
    return [*faces_in(own), *bundled_faces()]


def fonts(live: LiveDeck) -> list[FontSample]:
    for_signs = {face.family for face in bundled_faces() if "Symbols" in face.family or "Math" in face.family}
    families = dict.fromkeys(face.family for face in _at_hand(live))
    return _samples(live, "fonts", (name for name in families if name not in for_signs))


def installed_fonts(live: LiveDeck, words: str = "") -> InstalledFonts:
    at_hand = {plain_name(face.family) for face in _at_hand(live)}
    families = {face.family for face in live.project.renderer.fonts.installed}
    names = [name for name in families if plain_name(name) not in at_hand and plain_name(words) in plain_name(name)]
    names.sort(key=str.casefold)
    return {"found": _samples(live, "installed fonts", names[:_MOST_SHOWN]), "count": len(names)}


def _copy(edit: Transaction, folder: str, file: Path, content: bytes) -> str:
    """Return the copy's name in the deck."""
    path = edit.unused(edit.deck.folder / folder / f"{safe_name(file.stem)}{file.suffix.lower()}", content)
    edit.write(path, content)
    return f"{folder}/{path.name}"


def add_font(edit: Transaction, name: str, content: bytes) -> AddedFont:
    file = Path(Path(name.replace("\\", "/")).name)
    if file.suffix.lower() not in FONT_ENDINGS:
        hint = "use a TTF, OTF, TTC, WOFF or WOFF2 file, and unpack a ZIP first"
        raise Mistake(f"{file.name[:80]} is not a font", hint, code="file-kind")
    family = faces_of_bytes(content, file)[0].family
    edit.label = f"adding the font {family}"
    if plain_name(family) in {plain_name(face.family) for face in bundled_faces()}:
        # In `fonts`, this one file would take the place of the whole bundled family, on every card.
        return {"name": _copy(edit, "other-fonts", file, content)}
    _copy(edit, "fonts", file, content)
    return {"name": family}


def copy_font(edit: Transaction, family: str) -> AddedFont:
    """Copy one of the computer's families into the game, with its bold and its italic."""
    paths = list(
        dict.fromkeys(face.path for face in edit.live.project.renderer.fonts.installed if face.family == family)
    )
    try:
        if sum(path.stat().st_size for path in paths) > LARGEST_FAMILY:
            message = f"the files of {family} pass the limit of {LARGEST_FAMILY // 10**6} MB"
            raise Mistake(message, f"drop only those that you need, from {paths[0].parent}", code="over-limit")
        contents = {path: path.read_bytes() for path in paths}
    except OSError:
        contents = {}
    if not contents:
        raise Mistake(f'the font "{family[:80]}" is no longer on this computer', "choose another", code="missing-font")
    for path, content in contents.items():
        _copy(edit, "fonts", path, content)
    edit.label = f"adding the font {family}"
    notice = f"{family} is copied into the game's fonts folder. Before you share that folder, check the font's licence."
    return {"name": family, "notice": notice}


ACTIONS = (copy_font,)
UPLOADS = (add_font,)
QUERIES = (fonts, installed_fonts)
