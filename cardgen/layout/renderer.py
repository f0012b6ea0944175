"""Everything that one deck is drawn with, and the way from a card to its Faces."""

from collections.abc import Callable, Collection, Container, Iterator
from copy import copy
from functools import cached_property, partial
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple

from cardgen.core.bundled import is_bundled_template
from cardgen.core.face import MAX_BLEED, Face
from cardgen.core.phrasebook import PHRASEBOOK
from cardgen.core.problems import Problem
from cardgen.core.sizes import Size
from cardgen.deck.cards.reverses import reverse_id
from cardgen.deck.model import DEFAULT_TEMPLATE, Card, Deck, Named
from cardgen.expressions import budget
from cardgen.expressions.formula import Scope
from cardgen.layout.drawing.card_text import CardTexts, LayerSize, Sizes, sizes_in, smallest_sizes
from cardgen.layout.drawing.text_setter import TextSetter
from cardgen.layout.finishing import Finisher
from cardgen.layout.inspection import Inspection, Inspector
from cardgen.layout.layer_renderer import BrokenTemplate, LayerRenderer
from cardgen.layout.lints.unknown_names import misspelt_cases, misspelt_fields, symbol_problems
from cardgen.layout.notes import Drawn, LayerProblem
from cardgen.layout.rendered import ARRANGED, Reads, RenderedFace
from cardgen.layout.resources import Resources
from cardgen.layout.scope.functions import ACROSS_CARDS, Field, functions
from cardgen.layout.scope.look import Look, look_of
from cardgen.layout.scope.look_functions import look_functions
from cardgen.layout.scope.piece_names import piece_names
from cardgen.layout.template.loader import TemplateLoader
from cardgen.layout.template.model import Template, TemplateError, Value
from cardgen.text.dialect import dialect_of
from cardgen.text.style import TextStyle
from cardgen.text.typesetter import Typesetter

if TYPE_CHECKING:
    from cardgen.layout.plan.arranged import Arranger
    from cardgen.layout.plan.planner import Planner

_ALL_CARDS = frozenset([("deck", "cards")])


def front_of(card: Card) -> Named:
    return card.template or Named(DEFAULT_TEMPLATE, card.place)


class _Prepared(NamedTuple):
    """What is known of a template at one size before any card is."""

    scope: Scope
    varying: dict[str, Value]  # the `vars` that differ from card to card
    pictures: list[Path]  # that the other `vars` looked at
    problems: tuple[Problem, ...]


class _Plans:
    """Apart from the renderer, since a scope that led back to it would keep each reading of a deck in memory."""

    def __init__(self, deck: Deck, look: Look, other_fields: Callable[..., list[Field]]) -> None:
        self._deck, self._look, self._other_fields = deck, look, other_fields

    @cached_property
    def planner(self) -> "Planner":
        from cardgen.layout.plan.planner import Planner

        return Planner(self._deck, self._look)

    @cached_property
    def arranger(self) -> "Arranger":
        from cardgen.layout.plan.arranged import Arranger

        return Arranger(self.planner, self._other_fields)


class CardRenderer:
    """Holds one reading of a deck's fonts, pictures and templates. What it remembers changes no result."""

    def __init__(self, deck: Deck, resources: Resources | None = None) -> None:
        self.deck = deck
        problems: list[Problem] = []
        self.resources = resources or Resources.of(deck)
        self.fonts, self.images, self.templates = self.resources
        self.typesetter = Typesetter(self.fonts, self.images)
        self.look = look_of(deck, self.fonts, problems)
        self.dialect = dialect_of(deck)
        base = TextStyle(font=self.look.font, color=self.look.ink, language=deck.language, dialect=self.dialect)
        base = base._replace(column_lines=deck.column_lines)
        self._texts = TextSetter(self.typesetter, base, CardTexts(deck, self.dialect))
        self._type_sizes: dict[str, Sizes] = {}
        self._own_sizes: dict[str, list[LayerSize]] = {}  # of each card that shares sizes, were it alone
        self._layer_renderers: dict[Size, LayerRenderer] = {}
        self._prepared: dict[tuple[Template, Size], _Prepared] = {}
        self._finisher = Finisher(self.typesetter, deck.phrasebook)
        self._same_for_all: dict[tuple[Template, Size], RenderedFace] = {}  # as most backs are
        self._reads: dict[tuple[object, ...], Reads] = {}
        self._functions = functions(deck, self.images, self.look.unlisted) | look_functions(deck, self.look)
        self._plans = _Plans(deck, self.look, self._functions["other_fields"])
        problems += symbol_problems(deck, self.images)
        self.deck_problems = tuple(problems)  # of its look, fonts and symbols
        self.symbol_files = frozenset(self.images.used)

    @property
    def planner(self) -> "Planner":
        return self._plans.planner

    @property
    def files(self) -> list[Path]:
        return [*self.templates.files, *self.images.files, *self.fonts.files]

    def front(self, card: Card, skip: Container[Template] = ()) -> RenderedFace:
        front = self.render(front_of(card), card.size, card, skip)
        return front._replace(face=self._finisher.marked_as_forced(front.face, card.forced)) if card.forced else front

    def back(self, card: Card, skip: Container[Template] = ()) -> RenderedFace | None:
        return self.render(card.back, card.size.mirrored, card, skip) if card.back else None

    def render(
        self, named: Named, size: Size, card: Card | None = None, skip: Container[Template] = ()
    ) -> RenderedFace:
        """Lay out a template or a picture file. A template in `skip` gives an empty Face."""
        if card and (reverse := self._reverse(named)):
            shown = self.render(front_of(reverse), size, reverse, skip)
            return shown._replace(reads=shown.reads._replace(values=shown.reads.values | _ALL_CARDS))
        template, problems = self.templates.get(named)
        if not template or template in skip:
            return RenderedFace(Face(size, []), card, template_problems=problems)
        if same := self._same_for_all.get((template, size)):
            return RenderedFace(same.face, card, *same[2:-1])
        if size not in self._layer_renderers:
            self._layer_renderers[size] = LayerRenderer(size, self.templates, self._texts, self.images)
        layers = self._layer_renderers[size]
        rendered = self._render(layers, template, problems, card)
        if not self._texts.of_deck.reads_card and not any(used.reads_card for used in layers.templates):
            self._same_for_all[template, size] = rendered
        return rendered

    def inspect(self, named: Named, size: Size, card: Card | None = None) -> Inspection:
        """Render as `render` does, with no layer remembered, and tell which layer drew what."""
        if card and (reverse := self._reverse(named)):
            named, card = front_of(reverse), reverse
        template, problems = self.templates.get(named)
        if not template:
            return Inspection(self.render(named, size, card), [])
        inspector = Inspector(size, self.templates, self._texts, self.images)
        return Inspection(self._render(inspector, template, problems, card), list(inspector.layers))

    def with_templates(self, templates: TemplateLoader) -> "CardRenderer":
        """Return a renderer for trying other templates out, which shares this one's fonts and pictures."""
        trial = copy(self)
        trial.templates = templates
        trial._layer_renderers, trial._prepared, trial._same_for_all, trial._reads = {}, {}, {}, {}
        trial._type_sizes, trial._own_sizes = dict(self._type_sizes), dict(self._own_sizes)
        return trial

    def _reverse(self, back: Named) -> Card | None:
        return self._cards.get(name) if (name := reverse_id(back)) else None

    @cached_property
    def _cards(self) -> dict[str, Card]:
        return {card.id: card for card in self.deck.cards}

    def inherit_shared(self, earlier: "CardRenderer", holds: Callable[[RenderedFace], bool]) -> None:
        """Take over the Faces that no card changes, so that an edited card's back isn't laid out again."""
        self._same_for_all |= {key: side for key, side in earlier._same_for_all.items() if holds(side)}

    def keeps_plan(self, earlier: "CardRenderer", side: RenderedFace, card: Card) -> bool:
        """Tell whether edits to other cards have left this one's fields in their places. `side` is its earlier Face."""
        if ARRANGED not in side.reads.values or not side.template or not side.card:
            return True
        added, old, new = frozenset(side.template.added_fields), earlier.planner, self.planner
        return old.groups == new.groups and old.plan(side.card, added) == new.plan(card, added)

    def inherit_sizes(self, earlier: "CardRenderer", kept: Container[str], kinds: Collection[str]) -> set[str]:
        """Take over the sizes of the cards whose ids are in `kept`. Return the types whose shared sizes still hold."""
        self._own_sizes |= {name: sizes for name, sizes in earlier._own_sizes.items() if name in kept}
        return {kind for kind in kinds if self._sizes_of(kind) == earlier._type_sizes.get(kind)}

    def _sizes_of(self, kind: str) -> Sizes:
        """Draw every card of a type as if it were alone, to find the sizes at which all their texts fit."""
        if kind not in self._type_sizes:
            self._texts.of_deck.sizes = {}
            self._type_sizes[kind] = smallest_sizes(self._sizes_alone(kind))
        return self._type_sizes[kind]

    def _sizes_alone(self, kind: str) -> Iterator[LayerSize]:
        reverses = {reverse_id(card.back) for card in self.deck.cards if card.copies}
        renderers: dict[Size, LayerRenderer] = {}  # of their own, so that nothing of this is remembered
        given_up: set[Template] = set()
        for card in self.deck.cards:
            if card.type != kind or card.faulty or not (card.copies or card.id in reverses):
                continue
            if card.id in self._own_sizes:
                yield from self._own_sizes[card.id]
                continue
            own = self._own_sizes[card.id] = []
            for named, size in [(front_of(card), card.size), (card.back, card.size.mirrored)]:
                template = self.templates.get(named)[0] if named and not reverse_id(named) else None
                if template and template not in given_up:
                    if size not in renderers:
                        renderers[size] = LayerRenderer(size, self.templates, self._texts, self.images)
                    drawn, _ = self._draw(renderers[size], template, card)
                    if any(type(note) is LayerProblem and note.mistake.code == "over-limit" for note in drawn):
                        given_up.add(template)
                    own += sizes_in(drawn)
            yield from own

    def _render(
        self, layers: LayerRenderer, template: Template, problems: tuple[Problem, ...], card: Card | None
    ) -> RenderedFace:
        self._texts.of_deck.sizes = self._sizes_of(card.type) if card and card.same_size else {}
        drawn, more = self._draw(layers, template, card)
        work = budget.spent
        face, faults = self._finisher.finished(
            drawn, template, layers.size, partial(self._layer_called, template, layers.size, card)
        )
        return RenderedFace(face, card, self._reads_of(layers.templates), template, problems + more, faults, work)

    def _draw(
        self, layers: LayerRenderer, template: Template, card: Card | None
    ) -> tuple[list[Drawn], tuple[Problem, ...]]:
        size = layers.size
        drawn: list[Drawn] = []
        problems: tuple[Problem, ...] = ()
        layers.start(template)
        try:
            with budget:
                if (template, size) not in self._prepared:
                    self._prepared[template, size] = self._prepare(template, size)
                scope, varying, pictures, warnings = self._prepared[template, size]
                problems += warnings
                self.images.used += pictures
                drawn = layers.draw(template, scope | {"card": card}, varying)
        except TemplateError as error:
            drawn = [LayerProblem(error.mistake, error.value)]
        except BrokenTemplate as broken:
            problems += broken.problems
        return drawn, problems

    def _reads_of(self, templates: Collection[Template]) -> Reads:
        key = (*templates, *self.images.used)
        if key not in self._reads:
            files = frozenset(self.images.used).union(*(template.files for template in templates))
            values = self._texts.of_deck.reads.union(*(template.reads for template in templates))
            self._reads[key] = Reads(files, values | _ALL_CARDS if values & ACROSS_CARDS else values)
        return self._reads[key]

    def _prepare(self, template: Template, size: Size) -> _Prepared:
        scope: Scope = self._functions | piece_names(size)
        scope |= {"deck": self.deck, "values": self.deck.values, "look": self.look.for_templates(), "bleed": MAX_BLEED}
        scope[PHRASEBOOK] = self.deck.phrasebook
        plans = self._plans
        scope["arranged"] = lambda card: plans.arranger(card, frozenset(template.added_fields))
        if added := template.added_fields:
            other_fields = self._functions["other_fields"]
            scope["other_fields"] = lambda card, *placed: other_fields(card, *placed, *added)
        varying: dict[str, Value] = {}
        for name, value in template.vars.items():
            if any(read == "card" or read in varying for read, _ in value.reads):
                varying[name] = value
            else:
                scope[name] = value(scope)
        slips = (*misspelt_fields(self.deck, template), *misspelt_cases(self.deck, template))
        return _Prepared(scope, varying, list(self.images.used), slips)

    def _layer_called(self, template: Template, size: Size, card: Card | None, mark: int) -> str:
        """Draw a card once more, to say which layer made the mark at this position."""
        inspector = Inspector(size, self.templates, self._texts, self.images)
        scope, varying, _, _ = self._prepared[template, size]
        used = list(self.images.used)
        inspector.start(template)
        with budget:
            inspector.draw(template, scope | {"card": card}, varying)
        self.images.used[:] = used
        makers = [each for each in reversed(inspector.layers) if mark in each.marks]
        if not makers:
            return "a later layer"
        place, names = makers[0].layer.place, [each.keys["name"] for each in makers if "name" in each.keys]
        if names and is_bundled_template(place.source.path):
            return f'the look\'s part "{names[0]}"'
        return f"the layer at {place}"
