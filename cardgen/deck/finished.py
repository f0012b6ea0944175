"""Pictures that are whole cards: the size that their shape implies, and the bleed that shops add to them."""

import os
from collections.abc import Callable, Sequence
from itertools import islice
from pathlib import Path
from typing import NamedTuple

from cardgen.core import bundled
from cardgen.core.cures import Cure
from cardgen.core.pauses import with_pauses
from cardgen.core.problems import Mistake, Place, display_path
from cardgen.core.sizes import CARD_SIZES, Size, lying
from cardgen.deck.doubts import advice, doubt, to_add
from cardgen.deck.model import DEFAULT_TEMPLATE, Card, Deck, Named
from cardgen.deck.near_sizes import doubt_near_sizes
from cardgen.deck.sheet_size import doubt_sheet_size
from cardgen.sources.files import read_source, suggest_file
from cardgen.sources.kinds import PDF_ENDINGS, PICTURE, YAML
from cardgen.sources.picture_size import picture_size
from cardgen.sources.regions import Region, file_of, names_picture

PICTURE_TEMPLATE = "picture"
BLEED_DOUBT = "picture-bleed"
_SHOP_BLEEDS = (3.05, 3.175, 3.0)  # MakePlayingCards, The Game Crafter and DriveThruCards, European printers
_USUAL = ("poker", "bridge", "tarot", "square")  # the sizes that a shape alone may stand for
_RESOLUTIONS = (300, 150, 600, 800, 1200)
_MOST_ERROR = 2.5  # pixels at 300 dpi
_SAME_LENGTH = 0.25  # mm by which two cuts on a page may differ and be one size
_FULL_BLEED = ("full-art",)
_MOST_LOOKED_AT = 6  # pictures, where they can only raise a doubt
_LEAST_PIXELS = 300  # across, for a picture to be taken for a card


class Finished(NamedTuple):
    size: Size
    bleed: float = 0


def known_card(pixels: tuple[float, float], bleed: float | None = None) -> Finished | None:
    """Return the usual card that a picture is, by its pixels at a printer's resolution or else by its shape."""
    short, long = sorted(pixels)
    errors: list[tuple[int, int, Finished]] = []
    for name, size in CARD_SIZES.items():
        for margin in (0, *_SHOP_BLEEDS) if bleed is None else (bleed,):
            width, height = size.width + 2 * margin, size.height + 2 * margin
            for dpi in _RESOLUTIONS if name in _USUAL[:3] else (300,):
                error = _error((short, long), width, height, dpi)
                errors += [(round(error), len(errors), Finished(size, margin))] if error < _MOST_ERROR else []
            # Poker with bleed is too near other shapes to be told from them by more than a hair.
            slack = 0.01 if bleed is not None or not margin else 0.0012 * (name == "poker")
            if name in _USUAL and abs(width / height * long / short - 1) < slack:
                errors.append((3, len(errors), Finished(size, margin)))
    if not errors:
        return None
    found = min(errors)[2]
    return found._replace(size=lying(found.size, pixels[0] > pixels[1]))


def _error(pixels: tuple[float, float], width: float, height: float, dpi: int) -> float:
    """Return how far a picture is from these millimetres at this resolution, in pixels at 300 dpi."""
    return max(abs(width * dpi / 25.4 - pixels[0]), abs(height * dpi / 25.4 - pixels[1])) * 300 / dpi


def _known_bleed(pixels: tuple[float, float], size: Size) -> float:
    """Return the shop's bleed that a picture has round a usual card of this shape, as wide as it is at this size."""
    if not (found := known_card(pixels)):
        return 0
    is_alike = abs(found.size.width / found.size.height * size.height / size.width - 1) < 0.02
    return round(found.bleed * size.width / found.size.width, 3) if is_alike else 0


def likely_bleed(pixels: tuple[float, float], size: Size) -> float:
    """Return the bleed that a picture seems to have round a piece of any size, or 0."""
    error, bleed = min(
        (_error(pixels, size.width + 2 * margin, size.height + 2 * margin, dpi), margin)
        for margin in (0, *_SHOP_BLEEDS)
        for dpi in _RESOLUTIONS
    )
    return _known_bleed(pixels, size) or (bleed if error < _MOST_ERROR else 0)


def bleed_mistake(name: str, bleed: float) -> Mistake:
    message = f"{name} seems to have a shop's bleed, which would be shrunk to lie inside the cut"
    return Mistake(message, "", code=BLEED_DOUBT, cure=Cure(art_bleed=f"{bleed:g}mm"))


def doubt_bleed(deck: Deck, mistake: Mistake, place: Place, otherwise: str = "") -> None:
    """Raise it once, since one answer holds for the whole deck."""
    if deck.art.bleed is None and all(each.code != BLEED_DOUBT for each in deck.doubts):
        hint = f"if it has, {advice(deck, mistake.cure)}; if not, {to_add(deck, Cure(art_bleed='0'))}{otherwise}"
        doubt(deck, BLEED_DOUBT, mistake.message, place, hint, mistake.cure)


def fit_pictures(deck: Deck, is_sized: Callable[[Card], bool]) -> None:
    """Size the cards that are finished pictures, unless the deck does. Raise doubts about other pictures."""
    pictured = [
        card
        for card in with_pauses(deck.cards)
        if _is_file(card.fields.get("art")) or _is_file(card.back and card.back.name)
    ]
    if not pictured:
        return
    pictures = _Pictures(deck)
    is_bundled = is_bundled_template(deck, PICTURE_TEMPLATE)
    # What is cut from a page keeps its size, whatever the deck's own template draws over it.
    whole = (card for card in pictured if card.template and card.template.name == PICTURE_TEMPLATE)
    finished = [card for card in whole if is_bundled or _is_part(str(card.fields.get("art", "")))]
    for card in finished:
        pictures.fit(card, is_sized(card))
    doubt_near_sizes(deck, [card for card in finished if not is_sized(card)])
    doubt_sheet_size(deck, pictures.from_sheets)
    if bleeds := sorted(set(deck.art.bleeds.values())):
        deck.notes.append(
            f"The pictures have a shop's bleed of {bleeds[0]:g} mm, which lies outside the cut. If they have none, "
            f"{advice(deck, Cure(art_bleed='0'))}."
        )
    fitted = set(finished)
    others = [card for card in pictured if card.copies and card not in fitted]
    if not pictures.doubt_finished(others) and deck.art.bleed is None:
        pictures.doubt_bleed(others)


def art_folder(deck: Deck, named: Named) -> Path:
    """Return the folder that `art_folder` names. Raises Mistake."""
    typed = named.name.replace("\\", "/")
    if "\0" in typed or typed.startswith(("//", "/??/")):  # looking at a share would reach the network
        raise Mistake("this can't be the name of a deck's folder", "name it from the deck's own", code="forbidden-file")
    path = deck.sources.folders(named.place.source.path)[0] / typed
    deck.sources.vet(path, None, named.name)
    if not os.path.isdir(path):
        raise Mistake(f"there is no folder {display_path(path)}", suggest_file(path), code="missing-file")
    return path


def is_bundled_template(deck: Deck, template: str) -> bool:
    """Whether a template's name means the bundled one, or a copy of it, and not one of the deck's own."""
    try:
        own = deck.sources.find(f"templates/{template}.yaml", YAML)
        return not own or deck.sources.read_source(own).text.endswith(read_source(bundled.TEMPLATES / own.name).text)
    except Mistake:
        return False


def _is_part(name: str) -> bool:
    return file_of(name) != name


def _is_file(name: object) -> bool:
    return isinstance(name, str) and names_picture(name)


class _Pictures:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self._known_pixels: dict[str, tuple[float, float] | None] = {}
        self.sizes: list[Size] = []  # that pictures have been given
        self.from_sheets: list[Card] = []  # that were sized by a part of a picture

    def pixels(self, name: str) -> tuple[float, float] | None:
        if name not in self._known_pixels:
            self._known_pixels[name] = self._pixels(name)
        return self._known_pixels[name]

    def _pixels(self, name: str) -> tuple[float, float] | None:
        """A part of a page has none: it has millimetres."""
        try:
            if Region.read(name).file != name or name.lower().endswith(PDF_ENDINGS):
                return None
            found = self.deck.art.embedded.get(name) or self._path(name)
        except Mistake:
            return None
        return picture_size(found) if found else None

    def _path(self, name: str) -> Path | None:
        return self.deck.sources.find(name, PICTURE, [*self.deck.art.folders, *self.deck.sources.folders()])

    def _cut(self, name: str) -> Size | None:
        """Return the size of a part of a page, as it stands upright. A mistake is reported when it is drawn."""
        try:
            region = Region.read(name)
            box = region.box
            if not box and region.file.lower().endswith(PDF_ENDINGS) and (path := self._path(region.file)):
                from cardgen.sources.pdf_file import open_pdf

                page = open_pdf(path).page(region.page)
                bleed = 0 if page.trim else self.deck.art.bleed or 0
                box = (page.trim or page.box).grown(-bleed, -bleed, -bleed, -bleed)
        except (Mistake, OSError):
            return None
        if not box or min(box.width, box.height) < 1:
            return None
        return lying(Size(round(box.width, 2), round(box.height, 2)), bool(region.turn % 180))

    def _size_at_cut(self, cut: Size) -> Size:
        presets = [lying(size, is_turned) for size in CARD_SIZES.values() for is_turned in (False, True)]
        for size in [*self.sizes, *presets]:
            if max(abs(size.width - cut.width), abs(size.height - cut.height)) <= _SAME_LENGTH:
                return size
        self.sizes.append(cut)
        return cut

    def fit(self, card: Card, is_sized: bool) -> None:
        art = self.deck.art
        front = str(card.fields.get("art", ""))
        if not is_sized and (pixels := self.pixels(front)):
            card.size = self._size_of(pixels)
        elif not is_sized and (cut := self._cut(front)):
            card.size = self._size_at_cut(cut)
            if not Region.read(front).file.lower().endswith(PDF_ENDINGS):
                self.from_sheets.append(card)
        for name in (front, card.back.name if card.back else ""):
            pixels = self.pixels(name) if _is_file(name) else None
            if pixels or self._cut(name):
                art.finished.add(name)
            size = lying(card.size, bool(pixels and (pixels[0] - pixels[1]) * (card.size.width - card.size.height) < 0))
            if art.bleed is None and pixels and (bleed := _known_bleed(pixels, size)):
                art.bleeds[name] = bleed

    def _size_of(self, pixels: tuple[float, float]) -> Size:
        found, aspect = known_card(pixels, self.deck.art.bleed), pixels[0] / pixels[1]
        margin = 2 * (self.deck.art.bleed or 0)
        # Scans of one deck differ by a few pixels, and must not make a size each.
        alike = (
            size for size in self.sizes if abs((size.width + margin) / (size.height + margin) / aspect - 1) < 0.025
        )
        if not (size := found.size if found else next(alike, None)):
            long = CARD_SIZES["poker"].height
            size = lying(Size(max(round((long + margin) * min(aspect, 1 / aspect) - margin, 1), 5), long), aspect > 1)
        if size not in self.sizes:
            self.sizes.append(size)
        return size

    def doubt_finished(self, cards: Sequence[Card]) -> bool:
        """Raise a doubt if the default template would frame pictures that are whole cards, and tell whether it did."""
        deck = self.deck
        framed = [card for card in cards if not card.template and _is_file(card.fields.get("art"))]
        if not framed or any("text" in card.fields for card in framed):
            return False
        if not is_bundled_template(deck, DEFAULT_TEMPLATE):
            return False
        for card in framed[:_MOST_LOOKED_AT]:
            pixels = self.pixels(card.fields["art"])
            is_card = pixels and min(pixels) >= _LEAST_PIXELS and pixels[0] != pixels[1] and known_card(pixels)
            if not pixels or not (is_card or card.fields.keys() <= {"art", "type"}):
                return False
        cure = Cure(template=PICTURE_TEMPLATE)
        message = "the pictures look like finished cards, but they will be framed and cropped as art"
        hint = f"to fill each card with its picture, {advice(deck, cure)}; "
        hint += f"to frame them, {to_add(deck, Cure(template=DEFAULT_TEMPLATE))}"
        doubt(deck, "finished-faces", message, framed[0].place_of("art"), hint, cure)
        return True

    def doubt_bleed(self, cards: Sequence[Card]) -> None:
        whole: dict[str, tuple[Named, Size]] = {}
        for card in cards:
            if card.template and card.template.name in _FULL_BLEED and "art" in card.fields:
                whole.setdefault(
                    str(card.fields["art"]), (Named(str(card.fields["art"]), card.place_of("art")), card.size)
                )
            if card.back:
                whole.setdefault(card.back.name, (card.back, card.size))
        for named, size in islice(whole.values(), _MOST_LOOKED_AT):
            pixels = self.pixels(named.name) if _is_file(named.name) else None
            if pixels and (bleed := likely_bleed(pixels, size)):
                doubt_bleed(self.deck, bleed_mistake(named.name, bleed), named.place)
                return
