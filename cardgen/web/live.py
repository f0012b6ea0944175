"""The deck as last saved, and as last good: reloading it, and drawing what the page asks for."""

from __future__ import annotations

import io
from collections.abc import Callable, Hashable, Iterable
from contextlib import suppress
from functools import lru_cache
from pathlib import Path
from typing import Any

from cardgen.core.face import Face
from cardgen.core.problems import DeckError, Mistake, Problem
from cardgen.deck.model import Card
from cardgen.deck.options import DeckOptions
from cardgen.imposition.paper_choice import paper_for
from cardgen.layout.low_ink import low_ink
from cardgen.pdf.paint import fingerprint
from cardgen.pdf.raster import render
from cardgen.printing.card_sheets import card_sheets
from cardgen.printing.options import PrintOptions
from cardgen.printing.orders import whole_deck
from cardgen.printing.printout import print_deck
from cardgen.project.project import Project
from cardgen.project.render import Piece, RenderedDeck
from cardgen.web.summary import card_entry, face_entry, makeup, problem_entries

State = dict[str, Any]

BLEED = 2.0  # cards are drawn with this much, so that the page can show the cut without asking again
_FEW_EDITS = 12
_TALLEST = 3000  # pixels


class LiveDeck:
    """Used from one thread only, since Faces and fonts share their caches."""

    def __init__(self, path: Path, options: DeckOptions) -> None:
        self._path, self._options = path, options
        self.files = {path}  # all that it has been seen to read; replaced whole, since the watcher reads it
        self.state: State = {"name": path.stem, "cards": [], "rules": [], "checks": [], "makeup": [], "problems": []}
        self.state |= {"bleed": BLEED, "stale": False, "version": 0}
        self._project: Project | None = None
        self._rendered: RenderedDeck | None = None
        self._shown: dict[Hashable, tuple[Piece, State]] = {}
        self._cards: dict[str, Face] = {}
        self._older: dict[str, Face] = {}  # the page may still be asking for these
        self._pages: dict[str, Face] = {}

    def reload(self, publish: Callable[[State], None], pause: Callable[[], None]) -> None:
        try:
            if self._project:
                self._project.reload()
            project = self._project = self._project or Project.open(self._path, self._options)
            self.files = self.files | {*project.files}
            if self._show_edits(project):
                publish(self.state)
            rendered = project.render(pause=pause)
            self.files = self.files | {*project.files}
            rendered.require(force=True)
        except DeckError as error:
            self.fail(error.problems)
        except Mistake as mistake:
            self.fail([mistake.at(None)])
        else:
            self._show_rendered(rendered)
        publish(self.state)

    def fail(self, problems: list[Problem]) -> None:
        self.state = self.state | {"problems": problem_entries(problems), "stale": True}

    def _show_edits(self, project: Project) -> bool:
        """Lay out just the cards whose own text changed, which so show before the whole deck is checked."""
        deck = project.deck
        if not self._rendered or any(problem.severity == "error" for problem in deck.problems):
            return False
        cards = [(_content(card), card) for card in deck.cards if card.copies]
        edited = [(content, card) for content, card in cards if content not in self._shown]
        if not 0 < len(edited) <= _FEW_EDITS:
            return False
        pieces = {}
        for content, card in edited:
            _, front, back = rendered = project.render_card(card)
            if any(problem.severity == "error" and not problem.forceable for problem in rendered.problems):
                return False
            pieces[content] = Piece(card, front.face, back.face if back else None)
        self._shown |= {content: (piece, card_entry(piece, deck)) for content, piece in pieces.items()}
        self._cards |= _by_name(face for piece in pieces.values() for face in piece[1:])
        self.state = self.state | {"cards": [self._shown[content][1] for content, _ in cards]}
        return True

    def _show_rendered(self, rendered: RenderedDeck) -> None:
        deck, self._rendered = rendered.deck, rendered
        self._shown = {_content(piece.card): (piece, card_entry(piece, deck)) for piece in rendered.pieces}
        self._older, self._cards = self._cards, _by_name(face for piece in rendered.pieces for face in piece[1:])
        self._pages = _by_name(rendered.rule_pages)
        self.state = self.state | {
            "name": deck.name,
            "cards": [entry for _, entry in self._shown.values()],
            "rules": [face_entry(page) for page in rendered.rule_pages],
            "checks": [verdict._asdict() for verdict in rendered.verdicts],
            "makeup": makeup(rendered.pieces, deck),
            "problems": problem_entries(rendered.problems),
            "stale": False,
            "version": self.state["version"] + 1,
        }

    def picture(self, name: str, width: int, *, paled: bool) -> bytes | None:
        card = self._cards.get(name) or self._older.get(name)
        face = card or self._pages.get(name)
        return _picture(face, width, BLEED if card else 0, paled) if face else None

    def sheets(self, options: PrintOptions) -> list[State]:
        rendered = self._good()
        pages = card_sheets(
            rendered, whole_deck(rendered, True), paper_for(rendered.deck, options.paper), options
        ).pages
        self._pages = _by_name([*rendered.rule_pages, *(page.face for page in pages)])
        return [face_entry(page.face) for page in pages]

    def pdf(self, role: str, options: PrintOptions) -> tuple[str, bytes]:
        rendered = self._good()
        if options.paper:  # the rule sheet is set for its paper
            rendered = Project(rendered.deck).render(paper_for(rendered.deck, options.paper))
        printout = print_deck(rendered, options)
        with suppress(KeyError):
            return printout.names[role], printout.files[printout.names[role]]
        raise Mistake("this deck has no rule sheet", "name one with rulebook: rules.md", code="no-rulebook")

    def _good(self) -> RenderedDeck:
        if not self._rendered:
            raise Mistake("there are no cards yet", "mend the mistakes first", code="no-cards")
        return self._rendered


def _content(card: Card) -> Hashable:
    template, back = card.template and card.template.name, card.back and card.back.name
    return card.id, card.type, card.pile, card.copies, card.size, template, back, repr(card.fields)


def _by_name(faces: Iterable[Face | None]) -> dict[str, Face]:
    return {fingerprint(face): face for face in faces if face}


@lru_cache(maxsize=128)
def _picture(face: Face, width: int, bleed: float, paled: bool) -> bytes:
    wide, high = face.size.width + 2 * bleed, face.size.height + 2 * bleed
    per_mm = min(width / wide, _TALLEST / high)
    pixels = max(round(wide * per_mm), 1), max(round(high * per_mm), 1)
    image = render(low_ink(face) if paled else face, pixels, (bleed,) * 4)
    image.save(file := io.BytesIO(), "PNG", compress_level=1)
    return file.getvalue()
