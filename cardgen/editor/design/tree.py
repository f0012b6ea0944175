"""One side of a card as a tree of layers: where each is typed, and where it is drawn."""

from __future__ import annotations

import hashlib
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.core.bundled import is_bundled_template
from cardgen.core.problems import Mistake, Place
from cardgen.deck.model import Card, Named
from cardgen.editor.design.identities import LISTS, LayerNumbers, Numbers
from cardgen.layout.inspection import DrawnLayer
from cardgen.layout.renderer import CardRenderer, front_of
from cardgen.layout.template.keys import changeable_keys
from cardgen.layout.template.model import Layer, Template
from cardgen.sources.editing.changes import data_of
from cardgen.sources.editing.spelling import Spelling
from cardgen.sources.files import absolute
from cardgen.sources.kinds import YAML_ENDINGS
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath

FLOWS = ("row", "column")
ART = ("icon", "picture", "texture", "frame")
CELLS = ("grid", "track")
_STRUCTURE = ("if", "for", "with", "style", "slot")  # the keys that aren't among a layer's values


class Spot(NamedTuple):
    """Where something is typed, and the template through which the card reaches it."""

    named: Named
    template: Template
    file: Path
    path: KeyPath = ()

    def at(self, *keys: str | int) -> Spot:
        return self._replace(path=(*self.path, *keys))


@dataclass(eq=False)
class TreeLayer:
    """The root stands for the template itself."""

    id: str  # lasts while the layer is edited or moved; the root's is empty
    layer: Layer
    spot: Spot
    parent: TreeLayer | None = None
    drawn: list[DrawnLayer] = field(default_factory=list)  # none if this card doesn't show it; several if it repeats
    children: list[TreeLayer] = field(default_factory=list)
    contents: Spot | None = None  # the list that takes a layer added to it
    is_inherited: bool = False  # it is typed in a bundled template, or in one of a deck that this one extends
    change: Spot | None = None  # the entry under `change` that takes its edits, if they aren't made where it is typed
    own: dict[str, Any] = field(default_factory=dict)  # the keys that are typed where its edits are made
    given: dict[str, tuple[str, Any]] = field(default_factory=dict)  # its other keys, each with where it comes from

    @property
    def keys_spot(self) -> Spot:
        return self.change or self.spot

    @property
    def name(self) -> str:
        return str(self.layer.fixed.get("name", ""))

    @property
    def is_part(self) -> bool:
        """Whether the user sees it. An inherited layer that no change can name is only a piece of its parent."""
        return not self.is_inherited or bool(self.change or self.contents)

    @property
    def part(self) -> TreeLayer:
        return self if self.is_part or not self.parent else self.parent.part

    @property
    def kind(self) -> str:
        return self.layer.kind

    @property
    def arranged_by(self) -> str:
        """The kind of its parent, if that decides where it lies."""
        return self.parent.kind if self.parent and self.parent.kind in FLOWS + CELLS else ""

    def id_within(self, number: int) -> str:
        """Return the id of a layer inside this one. One that is typed once may be reached by several uses or slots."""
        if not self.parent:
            return str(number)
        return f"{self.id}-{number}" if self.kind in ("use", "slot") else self.parent.id_within(number)

    def typed(self, key: str) -> Any:
        return self.own[key] if key in self.own else self.given.get(key, ("", None))[1]

    def walk(self) -> Iterator[TreeLayer]:
        yield self
        for child in self.children:
            yield from child.walk()


class LayerTree:
    def __init__(self, renderer: CardRenderer, card: Card, back: bool, numbers: LayerNumbers) -> None:
        """Raises Mistake if that side has no layers to show."""
        named, self.size = (card.back, card.size.mirrored) if back else (front_of(card), card.size)
        if not named:
            raise Mistake(
                "this card has no back", "press New back, or choose one in the Game view", code="unknown-template"
            )
        self.renderer, self.numbers = renderer, numbers
        self._numbers_in: dict[Path, Numbers] = {}
        self.inspection = renderer.inspect(named, self.size, card)
        rendered = self.inspection.rendered
        self.face = rendered.face
        if rendered.card and rendered.card is not card:  # the back is that card's front
            named = front_of(rendered.card)
        if not (template := rendered.template):
            problem = next(each for each in rendered.template_problems if each.severity == "error")
            raise Mistake(f"{problem.place}: {problem.message}", problem.hint, code=problem.code)
        if not template.files:
            hint = "start a new design on it, or name a template in the Game view"
            raise Mistake(f"this side is the picture {named.name}, which has no layers", hint, code="unknown-template")
        self._inside: dict[DrawnLayer | None, list[DrawnLayer]] = defaultdict(list)
        for drawn in self.inspection.layers:
            self._inside[drawn.parent].append(drawn)
        self._styles: dict[Template, dict[Place, tuple[str, Node]]] = {}
        self.root = TreeLayer("", template.base, Spot(named, template, template.path))
        # What the deck's own template holds before its first change. It takes the name of the one that it extends.
        self.bare_heir = f"extends: {Spelling('utf-8').inline([named.name])[1:-1]}\n".encode()
        self.own_file = template.path if self.is_own(template.path) else self._file_for(named)
        self.own_spot = self.root.spot._replace(file=self.own_file)
        self._add_template(self.root, self.root.spot)
        self.root.contents = self.own_spot.at("layers")

    def is_own(self, file: Path) -> bool:
        """A starter is a deck among the bundled templates, and its own are copied with it."""
        deck = self.renderer.deck
        if is_bundled_template(file):
            return is_bundled_template(absolute(deck.folder)) and file.is_relative_to(absolute(deck.folder))
        return not deck.sources.is_inherited(file) and deck.sources.folders(file)[0] == deck.sources.folder

    def _file_for(self, named: Named) -> Path:
        name = named.name if named.name.lower().endswith(YAML_ENDINGS) else f"{named.name}.yaml"
        return absolute(self.renderer.deck.folder / "templates" / name)

    def find(self, id: str) -> TreeLayer:
        if found := next((each for each in self.root.walk() if each.id == id), None):
            return found
        raise Mistake("this layer is gone", "choose another", code="conflict")

    def keys_in(self, file: Path) -> dict[str, Node]:
        return inside(self.renderer.templates.files.get(file))

    def bytes_of(self, file: Path) -> bytes:
        is_new = file == self.own_file != self.root.spot.template.path
        return self.bare_heir if is_new else self.renderer.deck.sources.texts[file].data

    @property
    def digest(self) -> str:
        """Differs once its templates have changed, so that no edit is made unseen. A copied game has the same."""
        files = {file for template in self._styles for file in template.files}
        contents = sorted(repr({key: data_of(node) for key, node in self.keys_in(file).items()}) for file in files)
        return hashlib.sha256(repr(contents).encode()).hexdigest()[:16]

    def _add_template(self, holder: TreeLayer, spot: Spot) -> None:
        template = spot.template
        self._styles[template] = {
            node.place: (name, node)
            for file in template.files
            for name, style in inside(self.keys_in(file).get("styles")).items()
            for node in inside(style).values()
        }
        for file in template.files:
            if file not in self._numbers_in:
                top = self.renderer.templates.files[file]
                self._numbers_in[file] = self.numbers.of_file(file, self.bytes_of(file), top) if top else {}
        holder.contents = spot.at("layers") if self.is_own(spot.file) else None
        spots = [
            spot._replace(file=file).at("layers", index)
            for file in reversed(template.files)
            if (layers := self.keys_in(file).get("layers"))
            for index in range(len(layers.value or ()))
        ]
        self._add(holder, template.base.children, spots)

    def _add(self, holder: TreeLayer, layers: list[Layer], spots: list[Spot]) -> None:
        drawn: dict[Layer, list[DrawnLayer]] = defaultdict(list)
        for parent in holder.drawn if holder.parent else [None]:
            for each in self._inside[parent]:
                drawn[each.layer].append(each)
        for layer, spot in zip(layers, spots, strict=True):
            number = self._numbers_in[spot.file][spot.path]
            child = TreeLayer(holder.id_within(number), layer, spot, holder, drawn[layer])
            holder.children.append(child)
            child.is_inherited = not self.is_own(spot.file)
            self._add_keys(child)
            if layer.kind == "use":
                self._add_used(child)
            elif layer.kind in LISTS:
                contents = self._slot(child) if layer.kind == "slot" else spot.at(LISTS[layer.kind])
                child.contents = contents if self.is_own(contents.file) else None
                self._add(child, layer.children, [contents.at(at) for at in range(len(layer.children))])

    def _add_keys(self, child: TreeLayer) -> None:
        layer = child.layer
        typed = {key: data_of(node) for key, node in inside(layer.node).items() if key != LISTS.get(layer.kind)}
        changes = [each for each in layer.changes if each.name == child.name and each.file != child.spot.file]
        if (child.is_inherited or changes) and child.name and not self._is_chosen_by_formula(child):
            child.change = self.own_spot.at("change", child.name)
        for key, value in layer.values.items():
            if style := self._styles[child.spot.template].get(value.place):
                child.given[key] = f"style {style[0]}", data_of(style[1])
        if not child.change:
            child.own = typed
            return
        for change in changes:
            keys = {key: data_of(node) for key, node in change.keys.items() if key in changeable_keys(layer.kind)}
            if change.file == self.own_file:
                child.own = keys
            else:
                typed |= keys
        # A key that a change has replaced, as `height` does `grow`, no longer holds.
        child.given |= {
            key: ("the look", data) for key, data in typed.items() if key in layer.values or key in _STRUCTURE
        }

    def _is_chosen_by_formula(self, child: TreeLayer) -> bool:
        """The names in such a template can't be known without a card, so no change may rely on them."""
        holder = child.parent
        while holder and (holder.kind != "use" or "use" in holder.layer.fixed):
            holder = holder.parent
        return holder is not None

    def _add_used(self, holder: TreeLayer) -> None:
        """If the turns of a loop use different templates, the first stands for all."""
        if holder.drawn and "use" in holder.drawn[0].keys:
            named = Named(holder.drawn[0].keys["use"], holder.layer.values["use"].place)
            if (used := self.renderer.templates.get(named, holder.layer.changes)[0]) and used.files:
                self._add_template(holder, Spot(named, used, used.path))

    def _slot(self, slot: TreeLayer) -> Spot:
        """An empty slot is filled by the heir, since the template that has it may have other heirs."""
        name, spot = str(inside(slot.layer.node)["slot"].value), slot.spot
        filling = [file for file in spot.template.files if name in inside(self.keys_in(file).get("slots"))]
        if not filling and (slot.layer.children or spot.file == spot.template.path):
            return spot.at("layers")
        heir = self.own_file if spot.template is self.root.spot.template else spot.template.path
        return spot._replace(file=(filling or [heir])[0], path=("slots", name))
