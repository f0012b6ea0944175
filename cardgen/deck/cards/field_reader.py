"""Nodes to the values of fields: typed, within their bounds, and with references resolved."""

import re
from collections.abc import Mapping, Sequence
from functools import cached_property, lru_cache
from typing import Any

from cardgen.core.problems import Mistake, Problem, Source
from cardgen.core.values import Flag, Real, Whole, as_typed
from cardgen.core.words import counted, listed, suggest
from cardgen.deck.cards.fields import Field
from cardgen.deck.cards.ids import slug
from cardgen.deck.keys.deck_keys import read_flag, read_number
from cardgen.deck.model import Card, Effect, Named
from cardgen.deck.wording.pips import PipReader
from cardgen.sources.nodes import Node
from cardgen.sources.schema import items_of, text_of
from cardgen.sources.yaml_reader import parse_yaml

# Each suggestion compares a word with every candidate, which a long deck full of errors can't afford.
_MOST_COMPARISONS = 100_000
_short = lru_cache(maxsize=4096)(as_typed)


def plain(node: Node) -> Any:
    """Return an undeclared value: text that computes as what it looks like, a list, a dict, or None for a blank."""
    value = node.value
    if isinstance(value, str):
        if node.number is None:
            return _short(value) if len(value) < 20 and "\n" not in value else as_typed(value.rstrip("\n"))
        return Whole(int(node.number), value) if node.number == int(node.number) else Real(node.number, value)
    if isinstance(value, list):
        return [plain(item) for item in value if item.value is not None]
    return value if value is None else {key: plain(entry) for key, entry in value.items()}


class FieldReader:
    """Reads declared fields. A wrong value is reported and kept as it was typed."""

    def __init__(
        self,
        cards: Sequence[tuple[Card, Node | None]],
        effects: Mapping[str, Named],
        pips: PipReader | None,
        problems: list[Problem],
    ) -> None:
        self.titled = cards
        self.effects = effects
        self.pips = pips
        self.problems = problems
        self.unwritten: list[tuple[Effect, Card]] = []  # effects that still need their sentences
        self.compared = 0

    def read(self, name: str, node: Node, field: Field, card: Card) -> Any:
        try:
            value = self._convert(name, node, field, card)
        except Mistake as mistake:
            self.problems.append(mistake.at(node.place))
            return plain(node)
        if (field.min is not None or field.max is not None) and (problem := _out_of_bounds(name, value, field)):
            self.problems.append(problem._replace(place=node.place))
        return value

    def undeclared(self, name: str, node: Node) -> Any:
        if self.pips and name == "cost" and isinstance(node.value, str) and self.pips.symbols(node.value):
            return self.pips.cost(node.value)
        return plain(node)

    def _convert(self, name: str, node: Node, field: Field, card: Card) -> Any:
        match field.type:
            case "any":
                is_structured = node.place.cell and not node.quoted and str(node.value)[:1] in "[{"
                return plain(_structured(node) if is_structured else node)
            case "text":
                return text_of(node).rstrip("\n")
            case "integer" | "number":
                number = read_number(node)
                if field.type == "integer" and number != int(number):
                    raise Mistake(
                        f"{name} must be a whole number, not {node.value}",
                        "write it without a fraction",
                        code="invalid-value",
                    )
                return Whole(int(number), text_of(node)) if field.type == "integer" else plain(node)
            case "boolean":
                yes = read_flag(text_of(node))
                return value if isinstance(value := plain(node), Flag) else Flag("yes" if yes else "no")
            case "choice":
                if (text := text_of(node)) not in field.options:
                    raise Mistake(
                        f'"{text}" is not a choice for {name}',
                        self._suggest(text, field.options),
                        code="invalid-choice",
                    )
                return plain(node)
            case "list":
                each = Field("any" if field.of == "list" else field.of, options=field.options)
                return [
                    self.read(name, item, each, card) for item in self._items(node, field) if item.value is not None
                ]
            case "effect":
                return self._effect(node, card)
            case "pips" if "pips" not in self._ids:  # a card type of that name comes first
                if not self.pips:
                    hint = "declare the symbols under pips, like pips: {R: red}"
                    raise Mistake(f"{name} is a row of pips, but the deck has none", hint, code="unknown-pip")
                return self.pips.cost(text_of(node))
        return self._reference(text_of(node), field.type)

    def _items(self, node: Node, field: Field) -> list[Node]:
        if not isinstance(node.value, str):
            return items_of(node)
        if not node.place.cell or (field.of, slug(node.value)) in self._by_title:
            return [node]
        if node.value.startswith("["):
            return items_of(_structured(node))
        # Only the strongest separator in the cell divides it, so that its entries can hold the weaker ones.
        separator = next((mark for mark in "\n;|" if mark in node.value), ",")
        return [Node(part.strip() or None, node.place) for part in node.value.split(separator)]

    def _effect(self, node: Node, card: Card) -> Effect:
        if isinstance(node.value, str) and node.place.cell and ":" in node.value:
            inside = re.sub(r"\s*[;\n]\s*", ", ", re.sub(r":(?=\S)", ": ", node.value))
            node = _structured(Node(inside if inside[0] == "{" else f"{{{inside}}}", node.place))
        entries = {node.value: Node(None, node.place)} if isinstance(node.value, str) else node.value
        if not isinstance(entries, dict):
            raise Mistake("an effect is a name, or names with values", "write it like {draw: 2}", code="invalid-value")
        effect = Effect()
        for key, entry in entries.items():
            if key not in self.effects:
                adding = f"to add it, give it a sentence under the deck's effects: {{{key}: What it does.}}"
                known = self._suggest(key, list(self.effects))
                hint = f"{known}{' Or,' if known.endswith('?') else '; or,'} {adding}" if known else adding
                self.problems.append(
                    Problem(f'no effect is called "{key}"', entry.key_place or node.place, hint, code="unknown-effect")
                )
            effect[key] = 1 if entry.value is None else plain(entry)
        self.unwritten.append((effect, card))
        return effect

    @cached_property
    def _by_id(self) -> dict[str, Card]:
        return {card.id: card for card, _ in self.titled}

    @cached_property
    def _by_title(self) -> dict[tuple[str, str], list[Card]]:
        found: dict[tuple[str, str], list[Card]] = {}
        for card, title in self.titled:
            if title and isinstance(title.value, str):
                found.setdefault((card.type, slug(title.value)), []).append(card)
        return found

    @cached_property
    def _ids(self) -> dict[str, list[str]]:
        found: dict[str, list[str]] = {}
        for card, _ in self.titled:
            found.setdefault(card.type, []).append(card.id)
        return found

    def _reference(self, name: str, kind: str) -> Card:
        card = self._by_id.get(name)
        if card and card.type == kind:
            return card
        found = self._by_title.get((kind, slug(name)), []) if slug(name) else []
        if len(found) == 1:
            return found[0]
        if found:
            hint = f"give the one that you mean an id, or write {listed([each.id for each in found[:5]], 'or')}"
            raise Mistake(f'more than one {kind} is called "{name}"', hint, code="ambiguous-card")
        if card := card or self._by_id.get(slug(name)):
            hint = f'"{name}" is of the type {card.type}' if card.type != kind else f'did you mean "{card.id}"?'
        else:
            hint = self._suggest(slug(name), self._ids.get(kind, [])) or f"name a card of the type {kind}"
        raise Mistake(f'no {kind} is called "{name}"', hint, code="unknown-card")

    def _suggest(self, word: str, known: Sequence[str]) -> str:
        self.compared += len(known)
        return suggest(word, known) if self.compared <= _MOST_COMPARISONS else ""


def _structured(cell: Node) -> Node:
    """Read a table's cell as YAML, with all of its parts placed at the cell."""
    problems: list[Problem] = []
    node = parse_yaml(Source(cell.place.source.path, text_of(cell)), problems)
    if node is None or problems or node.size > len(text_of(cell)):
        raise Mistake(
            "this cell's list or effect can't be read",
            "write it like [one, two] or draw: 2, steal: 1",
            code="invalid-value",
        )

    def placed(part: Node) -> Node:
        value = part.value
        if isinstance(value, dict):
            return Node({key: placed(entry) for key, entry in value.items()}, cell.place)
        return Node(list(map(placed, value)) if isinstance(value, list) else value, cell.place, quoted=part.quoted)

    return placed(node)


def _out_of_bounds(name: str, value: Any, field: Field) -> Problem | None:
    if isinstance(value, list | dict):
        amount, found = len(value), f"has {counted(len(value), 'entry', 'entries')}"
    elif isinstance(value, str):
        amount, found = len(value), f"has {counted(len(value), 'character')}"
    elif isinstance(value, int | float):
        amount, found = value, f"is {value}"  # type: ignore[assignment]
    else:
        return None
    if field.min is not None and amount < field.min:
        return Problem(
            f"{name} {found}, and the least is {field.min}",
            hint="raise it, or lower the field's min",
            code="out-of-range",
        )
    if field.max is not None and amount > field.max:
        return Problem(
            f"{name} {found}, and the most is {field.max}",
            hint="lower it, or raise the field's max",
            code="out-of-range",
        )
    return None
