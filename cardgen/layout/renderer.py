"""Everything that one deck is drawn with, and the way from a card to its Faces."""

from pathlib import Path

from cardgen.core.colors import WHITE, hex_of, read_color
from cardgen.core.face import MAX_BLEED, Face, Mark, Shape
from cardgen.core.geometry import Box, rectangle
from cardgen.core.outlines import CIRCLE
from cardgen.core.problems import Mistake, Problem
from cardgen.core.sizes import Size
from cardgen.core.words import closest, listed
from cardgen.deck.model import Card, Deck, Named
from cardgen.expressions import LimitMistake, budget
from cardgen.expressions.formula import Scope
from cardgen.images.loader import ImageLoader
from cardgen.layout.attribution import ProblemCollector
from cardgen.layout.functions import functions
from cardgen.layout.layer_renderer import BrokenTemplate, LayerRenderer
from cardgen.layout.lints import default_safe, picture_faults, text_faults
from cardgen.layout.look import look_of
from cardgen.layout.notes import Drawn, LayerProblem, PlacedPicture, PlacedText
from cardgen.layout.template.loader import TemplateLoader
from cardgen.layout.template.model import Template, TemplateError, Value
from cardgen.layout.text_setter import TextSetter
from cardgen.text.fonts import FontResolver
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

DEFAULT_TEMPLATE = "default"
_BAND_COLOR = read_color("#d1006c")
_LACKING = {"text": "TEXT CUT SHORT", "picture": "PICTURE MISSING"}


class CardRenderer:
    def __init__(self, deck: Deck) -> None:
        self.deck = deck
        self.problems: list[Problem] = []
        self.fonts = FontResolver(deck.folder, [font.name for font in deck.fonts])
        self.images = ImageLoader(deck.folder, deck.icons)
        self.typesetter = Typesetter(self.fonts, self.images)
        self.look = look_of(deck, self.fonts, self.problems)
        self._templates = TemplateLoader(deck.folder, self.problems)
        self._texts = TextSetter(self.typesetter, TextStyle(font=self.look.font, color=self.look.ink))
        self._collector = ProblemCollector(self.problems)
        self._layer_renderers: dict[Size, LayerRenderer] = {}
        self._scopes: dict[tuple[Template, Size], tuple[Scope, dict[str, Value]]] = {}
        self._shared: dict[tuple[Template, Size, tuple[Mark, ...]], Face] = {}
        self._same_for_all: dict[tuple[Template, Size], Face] = {}  # as most backs are
        self._endless: set[Template] = set()
        self._functions = functions(deck, self.images)
        for name, file in deck.icons.items():
            try:
                self.images.symbol(name)
            except Mistake as mistake:
                self.problems.append(mistake.at(file.place))

    @property
    def files(self) -> list[Path]:
        return list(self._templates.files)

    def front(self, card: Card) -> Face:
        return self.draw(card.template or Named(DEFAULT_TEMPLATE, card.place), card.size, card)

    def back(self, card: Card) -> Face | None:
        return self.draw(card.back, card.size, card) if card.back else None

    def draw(self, named: Named, size: Size, card: Card | None = None) -> Face:
        """Lay out a template or a picture file. With a problem, the Face holds as much as could be drawn."""
        template = self._templates.get(named)
        if not template or template in self._endless:
            return Face(size, [])
        if face := self._same_for_all.get((template, size)):
            return face
        if size not in self._layer_renderers:
            self._layer_renderers[size] = LayerRenderer(size, self._templates, self._texts, self.images)
        drawn: list[Drawn] = []
        try:
            with budget:
                if (template, size) not in self._scopes:
                    self._scopes[template, size] = self._shared_scope(template, size)
                scope, varying = self._scopes[template, size]
                drawn = self._layer_renderers[size].draw(template, scope | {"card": card}, varying)
        except TemplateError as error:
            drawn = [LayerProblem(error.mistake, error.value)]
            if isinstance(error.mistake, LimitMistake):
                self._endless.add(template)
        except BrokenTemplate:
            pass
        face = self._finished(drawn, template, size, card)
        if drawn and not self._layer_renderers[size].saw_card and not any(type(item) is LayerProblem for item in drawn):
            self._same_for_all[template, size] = face
        return face

    def _shared_scope(self, template: Template, size: Size) -> tuple[Scope, dict[str, Value]]:
        """Work out the `vars` that are the same for every card, and return them with the others."""
        look = {key: value if isinstance(value, str) else hex_of(value) for key, value in self.look._asdict().items()}
        scope: Scope = self._functions | {"width": size.width, "height": size.height, "round": size.outline == CIRCLE}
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
        notes: list[LayerProblem | PlacedText | PlacedPicture] = []
        for item in drawn:
            (notes if isinstance(item, tuple) else marks).append(item)  # type: ignore[arg-type]
        faults = [note for note in notes if type(note) is LayerProblem]
        # Layers are remembered, so a back that many cards share comes out as the very same marks.
        key = (template, size, tuple(marks))
        face = self._shared.get(key)
        if not face or faults:
            face = self._shared[key] = Face(size, key[2], template.base.fixed.get("safe", default_safe(size)))
            for note in notes:
                if type(note) is PlacedText:
                    faults += text_faults(face, note)
                elif type(note) is PlacedPicture:
                    faults += picture_faults(note)
        for fault in faults:
            self._collector.add(fault, template, card)
        lacks = [words for kind, words in _LACKING.items() if any(fault.lacks == kind for fault in faults)]
        return Face(size, [*marks, *self._warning_band(listed(lacks, "+"), size)], face.safe) if lacks else face

    def _warning_band(self, words: str, size: Size) -> list[Mark]:
        """Return the band that tells a forced print's unfinished cards from the others."""
        height = min(4.5, size.height / 5)
        band = Box(0, size.height * (1 if size.is_rectangle else 0.7) - height, size.width, height)
        style = TextStyle(size=7, min_size=2, color=WHITE, bold=True, align="center", valign="middle")
        marks = [
            Shape(rectangle(band), _BAND_COLOR),
            *self.typesetter.fit(words, style, band.width, height).marks(band),
        ]
        for mark in marks:
            mark.low_ink = "keep"
        return marks
