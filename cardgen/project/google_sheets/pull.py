"""Keeping local copies of the Google Sheets that a deck's lists come from."""

import os
from pathlib import Path

from cardgen.core.problems import DeckError, Mistake, UsageError
from cardgen.core.words import listed
from cardgen.deck.model import Deck, Named
from cardgen.project.output.ownership import replace_keeping_edits
from cardgen.project.output.writing import is_inside
from cardgen.sources.decoding import decode
from cardgen.sources.google_sheets import FORMATS, download, download_address
from cardgen.sources.kinds import FileKind
from cardgen.sources.tables.workbook import read_workbook


def fetch_sheet(link: str, name: str) -> bytes:
    """Return a sheet as the file `name`, once all of it has proved readable. Raises Mistake."""
    ending = Path(name).suffix.lower()
    data = download(link, ending)
    try:
        if ending in (".csv", ".tsv"):
            decode(data, Path(name))
        else:
            for sheet in read_workbook(Path(name), data):
                sum(1 for _ in sheet.rows())
    except Mistake as mistake:
        if mistake.code == "over-limit":
            raise
        raise Mistake("what was downloaded is not a whole sheet", "try again", code="download-failed") from None
    return data


def pull(deck: Deck) -> dict[Path, Path | None]:
    """Save each list's `url` as its `file`. If any fails, none is touched.

    Return the files, each with the place where the user's own version of it is kept, if there was one.
    """
    if not deck.links:
        deck.require()
        hint = "write cards: {file: cards.xlsx, url: LINK}, or start with cardgen new NAME --from LINK"
        raise UsageError("no list of this deck has a url", hint)
    links: dict[str, Named] = {}
    for url, file in deck.links:
        try:
            name, ending = _saved_as(deck, file), Path(file.name).suffix.lower()
            if download_address(links.setdefault(name, url).name, ending) != download_address(url.name, ending):
                raise Mistake(f"two sheets would be saved as {name}", "give each its own file", code="invalid-value")
        except Mistake as mistake:
            raise DeckError([mistake.at(url.place if mistake.code == "invalid-link" else file.place)]) from None
    files = {}
    for name, url in links.items():
        try:
            files[name] = fetch_sheet(url.name, name)
        except Mistake as mistake:
            kept = "is as it was" if os.path.exists(deck.folder / name) else "is not fetched"
            raise Mistake(f"{mistake.message}, so {name} {kept}; {mistake.hint}", code=mistake.code) from None
    renamed = replace_keeping_edits(deck.folder, files)
    return {deck.folder / name: deck.folder / renamed[name] if name in renamed else None for name in files}


def _saved_as(deck: Deck, file: Named) -> str:
    """A stranger's deck may choose what is fetched, so it may write only tables, and only in its own folder."""
    home = deck.sources.folders(file.place.source.path)[0]
    name = Path(os.path.relpath(home, deck.folder), file.name.replace("\\", "/")).as_posix()
    if Path(name).suffix.lower() not in FORMATS or set(name) & set("*?\0"):
        hint = f"name one file that ends in {listed(FORMATS, 'or')}"
        raise Mistake(f'a sheet can\'t be saved as "{file.name}"', hint, code="file-kind")
    if not is_inside(deck.folder, name):
        hint = "name a file beside the deck, or pull the deck that this list belongs to"
        raise Mistake(f'"{file.name}" lies outside the deck\'s folder', hint, code="forbidden-file")
    deck.sources.vet(deck.folder / name, FileKind(tuple(FORMATS)), file.name)
    return name
