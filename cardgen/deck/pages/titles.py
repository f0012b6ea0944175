"""What to call a card that is cut from a page."""

import re
import unicodedata
import zlib
from collections import Counter
from collections.abc import Sequence
from itertools import groupby

from cardgen.deck.cards.ids import slug
from cardgen.deck.pages.cells import Cell, text_of
from cardgen.deck.pages.files import is_pdf

_LONGEST = 40
_NOT_PLAIN = re.compile(r"[^\w .,:;!?'’&+%()/-]|_")  # what may be markup, or a symbol of the file's own font


def _headings(cell: Cell) -> list[str]:
    """Return its runs of words of one size: those with a real word first, and of those the largest."""
    runs: list[tuple[bool, float, int, str]] = []
    for (size, _), words in groupby(cell.words, lambda word: (round(word.size, 1), word.turn)):
        text = unicodedata.normalize("NFKC", " ".join(dict.fromkeys(word.text for word in words)))
        text = " ".join(_NOT_PLAIN.sub("", text).split())
        if slug(text):
            short = text if len(text) <= _LONGEST else text[: _LONGEST + 1].rpartition(" ")[0] or text[:_LONGEST]
            runs.append((not re.search(r"[^\W\d]{2}", text), -size, len(runs), short))
    return [run[-1] for run in sorted(runs)]


def _place(cell: Cell, with_file: bool) -> str:
    page = cell.page
    parts = [page.path.stem] if with_file or not is_pdf(page.path) else []
    parts += [f"page {page.own_number}"] if is_pdf(page.path) else []
    text = " ".join(_NOT_PLAIN.sub(" ", " ".join([*parts, f"card {cell.number}"])).split())
    return text[0].upper() + text[1:]


def name_cards(fronts: Sequence[Cell], *, follows_others: bool) -> list[tuple[str, str | None]]:
    """Return each card's title, and an id where titles repeat. Both come from its words, so they outlast a move."""
    headings = [_headings(cell) for cell in fronts]
    first_counts = Counter(each[0] for each in headings if each)
    counts = Counter(heading for each in headings for heading in set(each))
    with_file = follows_others or len({cell.page.path for cell in fronts}) > 1
    titles = []
    for cell, own in zip(fronts, headings, strict=True):
        if not own:
            titles.append(_place(cell, with_file))
        elif (rarest := min(own, key=counts.__getitem__)) != own[0] and first_counts[own[0]] > 1:
            titles.append(f"{own[0]}: {rarest}" if len(own[0]) < _LONGEST / 2 else rarest)
        else:
            titles.append(own[0])
    slugs = Counter(map(slug, titles))
    repeats: Counter[str] = Counter()
    names: list[tuple[str, str | None]] = []
    for cell, title in zip(fronts, titles, strict=True):
        digest = f"{zlib.crc32((cell.page.path.stem + text_of(cell)).encode(errors='replace')):08x}"[:4]
        name = f"{slug(title)}-{digest}"
        repeats[name] += 1
        name += f"-{repeats[name]}" if repeats[name] > 1 else ""
        names.append((title, name if slugs[slug(title)] > 1 else None))
    return names
