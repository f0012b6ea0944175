"""A template's YAML to Layers. Everything that can be known without a card is checked here."""

from __future__ import annotations

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field, replace
from pathlib import Path

from cardgen.core.bundled import is_bundled_template
from cardgen.core.problems import Mistake, Place, Problem
from cardgen.core.words import closest, listed, suggest
from cardgen.expressions import as_text, expression
from cardgen.expressions.formula import Read
from cardgen.layout.template.cases import falling_back, outcomes
from cardgen.layout.template.changes import changed
from cardgen.layout.template.keys import FILE, LAYERS, STYLE
from cardgen.layout.template.model import Layer, LayerChange, Template, TemplateError, Value, compile_value, place_of
from cardgen.layout.template.pixels import DEFAULT_DPI, in_points
from cardgen.layout.template.printed_fields import printed_fields
from cardgen.layout.template.settings import Setting
from cardgen.sources.limits import MOST_LEVELS
from cardgen.sources.nodes import Node
from cardgen.sources.schema import entries_of, items_of, text_of

LOOP = re.compile(r"\s*(\w+(?:\s*,\s*\w+)*)\s+in\b(.+)", re.DOTALL)
_BRACES = re.compile(r"\s*\{\{(.*)\}\}\s*", re.DOTALL)
_MOST_LAYERS = 20_000


@dataclass
class Parts:
    """A template's keys, joined with those of its parents."""

    settings: dict[str, Node] = field(default_factory=dict)
    vars: dict[str, Node] = field(default_factory=dict)
    styles: dict[str, Node] = field(default_factory=dict)
    slots: dict[str, Node] = field(default_factory=dict)
    layers: list[Node] = field(default_factory=list)
    files: list[Path] = field(default_factory=list)  # each before the one that it extends
    changes: list[LayerChange] = field(default_factory=list)  # in the order in which they are made

    def is_heir(self, file: Path, of: Path) -> bool:
        """A change that comes through a `use` is typed in none of these files, and reaches them all."""
        return of in self.files and (file not in self.files or self.files.index(file) < self.files.index(of))


class Compiler:
    def __init__(self, parts: Parts, problems: list[Problem]) -> None:
        self._parts = parts
        self._problems = problems
        self._slots_met: set[str] = set()
        self._styles: dict[str, dict[str, Node]] = {}
        self._count = 0
        self._dpi: float = DEFAULT_DPI

    @contextmanager
    def _reporting(self, node: Node) -> Iterator[None]:
        try:
            yield
        except Mistake as mistake:
            self._problems.append(mistake.at(node.place))
        except TemplateError as error:
            self._problems.append(error.mistake.at(place_of(error.mistake, error.value)))

    def template(self, path: Path, place: Place) -> Template:
        parts = self._parts
        base = Layer("group", place)
        for key, node in sorted(parts.settings.items(), key=lambda entry: entry[0] != "dpi"):
            with self._reporting(node):
                self._add_setting(base, key, node, FILE[key])
                if key == "dpi" and key not in base.fixed:
                    raise Mistake("dpi must be the same on every card", "write a number", code="invalid-value")
                self._dpi = base.fixed.get("dpi", DEFAULT_DPI)
        for name, node in parts.styles.items():
            with self._reporting(node):
                self._style(name, [])
        parts.changes = [self._completed(change) for change in parts.changes]
        base.children = self._layers(parts.layers, 0, "group")
        for name, node in parts.slots.items():
            if name not in self._slots_met:
                hint = suggest(name, sorted(self._slots_met), "extend a template that has it, or use layers")
                self._problems.append(
                    Problem(f'there is no slot "{name}" to fill', node.key_place, hint, code="invalid-template")
                )
        added = tuple(sorted(set(printed_fields(base, self._is_added))))
        return Template(path, is_bundled_template(path), self._names(parts.vars), base, tuple(parts.files), added)

    def _completed(self, change: LayerChange) -> LayerChange:
        if change.styled_keys is not None:  # it came through a `use`
            return change
        return replace(change, styled_keys=self._with_styles(change.keys), dpi=self._dpi)

    def _dpi_of(self, node: Node) -> float:
        file = node.place.source.path
        return next((each.dpi for each in self._parts.changes if each.file == file and each.dpi), self._dpi)

    def _is_added(self, value: Value) -> bool:
        """A copy of a look adds nothing to one: all that it extends is fonts and colours."""
        file, parts = value.place.source.path, self._parts
        return not is_bundled_template(file) and any(
            parts.is_heir(file, node.place.source.path) for node in parts.layers
        )

    def _names(self, nodes: dict[str, Node]) -> dict[str, Value]:
        names = {}
        for name, node in nodes.items():
            with self._reporting(node):
                names[name] = compile_value(node)
        return names

    def _style(self, name: str, within: list[str]) -> dict[str, Node]:
        if name not in self._parts.styles:
            raise Mistake(
                f'no style is called "{name}"',
                suggest(name, self._parts.styles, "add it under styles"),
                code="invalid-template",
            )
        if name in within or len(within) > MOST_LEVELS:
            raise Mistake(
                f'the style "{name}" is built on itself', "remove one of the style keys", code="invalid-template"
            )
        if name not in self._styles:
            entries = entries_of(self._parts.styles[name])
            for key, node in entries.items():
                if key not in STYLE:
                    self._problems.append(
                        Problem(f'a style has no key "{key}"', node.key_place, suggest(key, STYLE), code="unknown-key")
                    )
            self._styles[name] = self._styled(entries, [*within, name]) | entries
        return self._styles[name]

    def _styled(self, entries: dict[str, Node], within: list[str]) -> dict[str, Node]:
        keys: dict[str, Node] = {}
        if (style := entries.get("style")) and style.value is not None:
            for node in style.value if isinstance(style.value, list) else [style]:
                with self._reporting(node):
                    keys |= self._style(text_of(node), within)
        return keys

    def _with_styles(self, entries: dict[str, Node]) -> dict[str, Node]:
        styled = self._styled(entries, [])
        return styled | {key: falling_back(node, styled.get(key)) for key, node in entries.items()}

    def _layers(self, nodes: list[Node], depth: int, parent_kind: str) -> list[Layer]:
        if depth > MOST_LEVELS:
            raise Mistake(
                f"layers are nested past the limit of {MOST_LEVELS} levels",
                "a slot can't hold itself",
                code="over-limit",
            )
        layers = []
        for node in nodes:
            self._count += 1
            if self._count > _MOST_LAYERS:
                if self._count == _MOST_LAYERS + 1:
                    message = f"this template has more than the limit of {_MOST_LAYERS:,} layers"
                    self._problems.append(Problem(message, node.place, "repeat layers with for", code="over-limit"))
                break
            with self._reporting(node):
                layers.append(self._layer(node, depth, parent_kind))
        return layers

    def _layer(self, node: Node, depth: int, parent_kind: str) -> Layer:
        entries = entries_of(node)
        kind = _kind_of(entries)
        known = LAYERS[kind]
        layer = Layer(kind, node.place, node)
        for key, entry in entries.items():
            if key not in known:
                owners = [other for other, keys in LAYERS.items() if key in keys]
                hint = f"it belongs on {listed(owners, 'or')}" if owners else suggest(key, known)
                if key in ("color", "fill") and known[kind].is_fill:
                    hint = f'write the colour after "{kind}:"'
                self._problems.append(
                    Problem(f'a {kind} layer has no key "{key}"', entry.key_place, hint, code="unknown-key")
                )
        file = node.place.source.path
        layer.changes = tuple(each for each in self._parts.changes if self._parts.is_heir(each.file, file))
        if kind == "use":  # what it draws is inherited, even by the file in which it is typed
            layer.changes = tuple(each for each in self._parts.changes if each in layer.changes or each.file == file)
        # A style may serve several kinds of layer, each of which takes the keys that it knows.
        entries = self._with_styles(entries)
        for change in layer.changes:
            if "name" in entries and entries["name"].value == change.name and change.file != file:
                with self._reporting(Node(None, change.place)):
                    entries = changed(entries, change.styled_keys or {}, kind, parent_kind)
        layer.entries = entries
        for key, entry in entries.items():
            if key in known and entry.value is not None:
                with self._reporting(entry):
                    self._add(layer, key, entry, depth)
        if kind == "text" and "at" in layer.values:
            _center_text(layer)
        if kind == "slot" and (name := text_of(entries["slot"])) in self._parts.slots:
            self._slots_met.add(name)
            filling = self._parts.slots[name]
            with self._reporting(filling):
                layer.children = [] if filling.value is None else self._layers(items_of(filling), depth + 1, kind)
        layer.inner_reads = tuple({read for child in layer.children for read in child.reads or ()})
        layer.reads = _reads(layer)
        return layer

    def _add(self, layer: Layer, key: str, node: Node, depth: int) -> None:
        if key in ("group", "row", "column", "layers"):
            layer.children = self._layers(items_of(node), depth + 1, layer.kind)
        elif key == "slot":
            self._slots_met.add(text_of(node))
        elif key == "if":
            layer.condition = _bare(text_of(node), node.place)
        elif key == "with":
            layer.names = self._names(entries_of(node))
        elif key == "for":
            if not (found := LOOP.fullmatch(text_of(node))):
                raise Mistake("this loop can't be read", "write it like: for: need in card.needs", code="invalid-loop")
            layer.loop = [name.strip() for name in found[1].split(",")], _bare(found[2], node.place)
        elif key != "style":
            self._add_setting(layer, key, node, LAYERS[layer.kind][key])

    def _add_setting(self, layer: Layer, key: str, node: Node, setting: Setting) -> None:
        value = compile_value(node)
        # A case that no card has yet is read too, so that its mistake doesn't wait for one.
        for outcome in outcomes(node) if value.cases else ():
            self._add_setting(Layer(layer.kind, layer.place), key, outcome, setting)
        if key != layer.kind and setting.read is not as_text:
            work_out, dpi = value.work_out, self._dpi_of(node)
            value.work_out = lambda scope: in_points(work_out(scope), dpi)
        _add_value(layer, key, value, setting)


def _kind_of(entries: dict[str, Node]) -> str:
    kinds = [key for key in entries if key in LAYERS]
    if len(kinds) > 1:
        raise Mistake(
            f"one layer can't be both {listed(kinds)}", 'start each layer with its own "- "', code="invalid-template"
        )
    if not kinds:
        near = closest(next(iter(entries), ""), [*LAYERS, "image", "circle"])
        near = {"image": "picture", "circle": "ellipse"}.get(near or "", near)
        hint = f'did you mean "{near}"?' if near else f"start it with one of {listed(LAYERS, 'or')}"
        raise Mistake("this layer doesn't say what it is", hint, code="invalid-template")
    return kinds[0]


def _center_text(layer: Layer) -> None:
    """Without a size, its box is as large as its parent's, and the words would sit in a far corner of that."""
    for extent, key, middle in (("width", "align", "center"), ("height", "valign", "middle")):
        if extent not in layer.values:
            layer.fixed.setdefault(key, middle)


def _bare(source: str, place: Place) -> Value:
    """Compile a condition or a loop's list. Braces round it are forgiven."""
    braced = _BRACES.fullmatch(source)
    formula = expression(braced[1] if braced else source)
    return Value(formula, place, formula.reads, varies=True, is_quick=formula.is_path)


def _add_value(layer: Layer, key: str, value: Value, setting: Setting) -> None:
    layer.values[key] = value
    assert setting.read
    names: list[str] = []
    if not value.varies:
        try:
            # A colour's name may turn out to be one of `vars`; black stands in until that is known.
            arguments = [lambda name: names.append(name) or "#000"] if setting.is_fill else []  # type: ignore[func-returns-value]
            read = setting.read(value({}), *arguments)
        except Mistake as mistake:
            raise TemplateError(mistake, value) from None
        if not names:
            layer.fixed[key] = read
            return
    value.reads |= {(name, None) for name in names}
    if key == "text":
        layer.content.append((key, value, setting))
    else:
        layer.varying.append((key, value, setting))
        layer.varying_reads = tuple(value.reads.union(layer.varying_reads))


def _reads(layer: Layer) -> tuple[Read, ...] | None:
    # Where other layers lie is not among the values that a layer reads.
    if layer.kind == "use" or "around" in layer.values or "within" in layer.values:
        return None
    if any(child.reads is None for child in layer.children):
        return None
    values = [*layer.values.values(), *layer.names.values(), layer.condition, layer.loop and layer.loop[1]]
    own = {read for value in values if value for read in value.reads}
    return tuple(own.union(layer.inner_reads))
