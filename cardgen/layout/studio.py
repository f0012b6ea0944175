"""The Studio: everything that one deck is drawn with, and the way from a card to its Faces."""

from pathlib import Path

from cardgen.common.colors import WHITE, hex_of, read_color
from cardgen.common.lengths import Size
from cardgen.common.problems import Mistake, Problem
from cardgen.common.sandbox import LimitMistake, allowance
from cardgen.common.sandbox.formula import Scope
from cardgen.common.words import closest, listed
from cardgen.deck.model import Card, Deck, Named
from cardgen.layout.art.gallery import Gallery
from cardgen.layout.blame import Blame
from cardgen.layout.face import MAX_BLEED, Face, Mark, Shape
from cardgen.layout.geometry import Box, rectangle
from cardgen.layout.lints import default_safe, picture_faults, text_faults
from cardgen.layout.look import look_of
from cardgen.layout.template.drawing import Broken, Drawing
from cardgen.layout.template.findings import Drawn, Fault, Pictured, Written
from cardgen.layout.template.functions import functions
from cardgen.layout.template.library import Library
from cardgen.layout.template.model import Misplaced, Template, Value
from cardgen.layout.template.texts import Texts
from cardgen.layout.text.fonts import FontShelf
from cardgen.layout.text.style import TextStyle
from cardgen.layout.text.typesetter import Typesetter

DEFAULT_TEMPLATE = "default"
_ALARM = read_color("#d1006c")
_LACKING = {"text": "TEXT CUT SHORT", "picture": "PICTURE MISSING"}


class Studio:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.problems: list[Problem] = []
        self.fonts = FontShelf(deck.folder, [font.name for font in deck.fonts])
        self.gallery = Gallery(deck.folder, deck.icons)
        self.typesetter = Typesetter(self.fonts, self.gallery)
        self.look = look_of(deck, self.fonts, self.problems)
        self._library = Library(deck.folder, self.problems)
        self._texts = Texts(self.typesetter, TextStyle(font=self.look.font, color=self.look.ink))
        self._blame = Blame(self.problems)
        self._drawings: dict[Size, Drawing] = {}
        self._scopes: dict[tuple[Template, Size], tuple[Scope, dict[str, Value]]] = {}
        self._shared: dict[tuple[Template, Size, tuple[Mark, ...]], Face] = {}
        self._same_for_all: dict[tuple[Template, Size], Face] = {}  # as most backs are
        self._endless: set[Template] = set()
        self._functions = functions(deck, self.gallery)
        for name, file in deck.icons.items():
            try:
                self.gallery.symbol(name)
            except Mistake as mistake:
                self.problems.append(mistake.at(file.place))

    @property
    def files(self) -> list[Path]:
        return list(self._library.files)

    def front(self, card: Card) -> Face:
        return self.draw(card.template or Named(DEFAULT_TEMPLATE, card.place), card.size, card)

    def back(self, card: Card) -> Face | None:
        return self.draw(card.back, card.size, card) if card.back else None

    def draw(self, named: Named, size: Size, card: Card | None = None) -> Face:
        """Lay out a template or a picture file. With a problem, the Face holds as much as could be drawn."""
        template = self._library.get(named)
        if not template or template in self._endless:
            return Face(size, [])
        if face := self._same_for_all.get((template, size)):
            return face
        if size not in self._drawings:
            self._drawings[size] = Drawing(size, self._library, self._texts, self.gallery)
        drawn: list[Drawn] = []
        try:
            with allowance:
                if (template, size) not in self._scopes:
                    self._scopes[template, size] = self._shared_scope(template, size)
                scope, varying = self._scopes[template, size]
                drawn = self._drawings[size].draw(template, scope | {"card": card}, varying)
        except Misplaced as error:
            drawn = [Fault(error.mistake, error.value)]
            if isinstance(error.mistake, LimitMistake):
                self._endless.add(template)
        except Broken:
            pass
        face = self._finished(drawn, template, size, card)
        if drawn and not self._drawings[size].saw_card and not any(type(item) is Fault for item in drawn):
            self._same_for_all[template, size] = face
        return face

    def _shared_scope(self, template: Template, size: Size) -> tuple[Scope, dict[str, Value]]:
        """Work out the `vars` that are the same for every card, and return them with the others."""
        look = {key: value if isinstance(value, str) else hex_of(value) for key, value in self.look._asdict().items()}
        scope: Scope = self._functions | size._asdict()
        scope |= {"deck": self.deck, "values": self.deck.values, "look": look, "bleed": MAX_BLEED}
        varying: dict[str, Value] = {}
        for name, value in template.vars.items():
            if any(read == "card" or read in varying for read, _ in value.reads):
                varying[name] = value
            else:
                scope[name] = value(scope)
        self._warn_of_misspellings(template)
        return scope, varying

    def _warn_of_misspellings(self, template: Template) -> None:
        """A test for a field that no card has is allowed, so a slip in one would hide a layer in silence."""
        if template.is_bundled:
            return
        tested = [(field, value) for value in template.conditions() for name, field in value.reads if name == "card"]
        for field, value in sorted(tested, key=lambda entry: (entry[1].place.line, entry[0] or "")):
            if field and field not in self.deck.labels and (near := closest(field, self.deck.labels, 0.8)):
                message, hint = f'no card has a field "{field}"', f'did you mean "{near}"?'
                self.problems.append(Problem(message, value.place, hint, "warning", "near-miss"))

    def _finished(self, drawn: list[Drawn], template: Template, size: Size, card: Card | None) -> Face:
        marks: list[Mark] = []
        notes: list[Fault | Written | Pictured] = []
        for item in drawn:
            (notes if isinstance(item, tuple) else marks).append(item)  # type: ignore[arg-type]
        faults = [note for note in notes if type(note) is Fault]
        # Layers are remembered, so a back that many cards share comes out as the very same marks.
        key = (template, size, tuple(marks))
        face = self._shared.get(key)
        if not face or faults:
            face = self._shared[key] = Face(size, key[2], template.base.fixed.get("safe", default_safe(size)))
            for note in notes:
                if type(note) is Written:
                    faults += text_faults(face, note)
                elif type(note) is Pictured:
                    faults += picture_faults(note)
        for fault in faults:
            self._blame.add(fault, template, card)
        lacks = [words for kind, words in _LACKING.items() if any(fault.lacks == kind for fault in faults)]
        return Face(size, [*marks, *self._alarm(listed(lacks, "+"), size)], face.safe) if lacks else face

    def _alarm(self, words: str, size: Size) -> list[Mark]:
        """Return the band that tells a forced print's unfinished cards from the others."""
        height = min(4.5, size.height / 5)
        band = Box(0, size.height * (0.7 if size.round else 1) - height, size.width, height)
        style = TextStyle(size=7, min_size=2, color=WHITE, bold=True, align="center", valign="middle")
        marks = [Shape(rectangle(band), _ALARM), *self.typesetter.fit(words, style, band.width, height).marks(band)]
        for mark in marks:
            mark.low_ink = "keep"
        return marks
