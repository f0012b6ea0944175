"""Trying a change to a template out before it is saved."""

from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path

from cardgen.core.problems import Mistake, Place
from cardgen.deck.model import Card, Named
from cardgen.editor.design.tree import LayerTree, Spot
from cardgen.layout.lints.attribution import blame
from cardgen.layout.rendered import RenderedFace
from cardgen.layout.renderer import CardRenderer, front_of
from cardgen.layout.template.cases import case_name, field_of, has_cases, values_of
from cardgen.layout.template.loader import TemplateLoader
from cardgen.sources.nodes import Node, inside

_MOST_CARDS = 60  # that a value is tried on
# Words that don't fit are mended by the next edit, to their box or their size.
_FITTING = ("overflow", "cut-off")


def vet(tree: LayerTree, files: Mapping[Path, Node | None], values: Sequence[Spot]) -> None:
    """Raises Mistake if the template would have an error, or one of the values would give a card a new one."""
    if not files:
        return
    trial = TemplateLoader(tree.renderer.deck.sources)
    trial.files = tree.renderer.templates.files | dict(files)
    trial.unsaved = set(files)
    reached = {layer.spot.named for layer in tree.root.walk() if layer.spot.file in files}
    root = tree.root.spot.named
    if tree.own_file in files:  # a name that a base deck gives doesn't find it
        root = root._replace(place=tree.renderer.deck.place)
    # A template with an error has no layers, so nothing would be left to point at and mend.
    for named in [root, *reached]:
        for problem in trial.get(named).problems:
            if problem.severity == "error":
                raise Mistake(problem.message, problem.hint, code=problem.code)
    if nodes := [node for spot in values for node in _nodes_in(_node_at(files, spot))]:
        _vet_values(tree, tree.renderer.with_templates(trial), root, nodes, values)


def _vet_values(tree: LayerTree, trial: CardRenderer, named: Named, nodes: list[Node], values: Sequence[Spot]) -> None:
    places = {node.place for node in nodes}
    variables = {str(spot.path[1]) for spot in values if spot.path[0] == "vars"}
    for card in _samples(tree, values, [field_of(node) for node in nodes if has_cases(node)]):
        mistakes = list(_mistakes_from(trial.render(named, tree.size, card), places, variables))
        before = tree.renderer.render(tree.root.spot.named, tree.size, card).faults if mistakes else ()
        for mistake in mistakes:
            if all(fault.mistake.message != mistake.message for fault in before):
                raise Mistake(mistake.message, mistake.hint, code=mistake.code)


def _mistakes_from(side: RenderedFace, places: set[Place], variables: set[str]) -> Iterator[Mistake]:
    variables = set(variables)
    for name, value in side.template.vars.items() if side.template else ():
        if any(read in variables for read, _ in value.reads):  # as a look's shades are made of its colour
            variables.add(name)
    for fault in side.faults:
        if side.template and fault.severity == "error" and fault.mistake.code not in _FITTING:
            typed_at, on_card = blame(fault, side.template, side.card)
            if (typed_at in places and not on_card) or any(name in variables for name, _ in fault.value.reads):
                yield fault.mistake


def _samples(tree: LayerTree, values: Sequence[Spot], by: list[str]) -> list[Card | None]:
    """Return this card, one for each case, and then those that may show a layer which this one doesn't."""
    name, template = tree.root.spot.named.name, tree.root.spot.template
    cards = [card for card in tree.renderer.deck.cards if name in (front_of(card).name, _name_of(card.back))]
    cards = [card for card in cards if not card.faulty]
    chosen = {_cases_of(card, by): card for card in cards} if by else {}
    edited = {spot.path[:-1] for spot in values}
    own = [layer for layer in tree.root.walk() if layer.parent and layer.keys_spot.path in edited]
    is_unseen = bool(own) and not any(layer.drawn for layer in own)
    tests = [*template.conditions(), *(layer.layer.values["hidden"] for layer in own if "hidden" in layer.layer.values)]
    tested = [field for value in tests for source, field in value.reads if source == "card" and field]
    others = {_cases_of(card, [*by, *tested]): card for card in cards} if is_unseen else {}
    return list(dict.fromkeys([tree.inspection.rendered.card, *chosen.values(), *others.values()]))[:_MOST_CARDS]


def _name_of(named: Named | None) -> str:
    return named.name if named else ""


def _cases_of(card: Card, fields: list[str]) -> tuple[tuple[str, ...], ...]:
    return tuple(tuple(map(case_name, values_of(card, field))) for field in fields)


def _node_at(files: Mapping[Path, Node | None], spot: Spot) -> Node | None:
    node = files.get(spot.file)
    for key in spot.path:
        node = node.value[int(key)] if node and isinstance(node.value, list) else inside(node).get(str(key))
    return node


def _nodes_in(node: Node | None) -> Iterator[Node]:
    if node:
        yield node
        for each in node.value if isinstance(node.value, list) else inside(node).values():
            yield from _nodes_in(each)
