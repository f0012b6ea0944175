"""Entries to Cards: series, defaults, and what each inherits from its type, pile and deck."""

import re
from collections import Counter
from dataclasses import dataclass, field
from functools import cached_property
from typing import Any, NamedTuple

from cardgen.core.pauses import with_pauses
from cardgen.core.problems import DeckError, Mistake, Place, Problem
from cardgen.core.sizes import CARD_SIZES
from cardgen.core.values import Flag
from cardgen.core.words import closest, suggest
from cardgen.deck.cards.field_reader import FieldReader
from cardgen.deck.cards.fields import Field, label_of
from cardgen.deck.cards.ids import IdSource, assign_ids
from cardgen.deck.cards.near_misses import lost_brackets, misplaced_form, near_miss
from cardgen.deck.cards.reverses import join_reverses
from cardgen.deck.cards.series import Series
from cardgen.deck.keys.deck_keys import CARD_KEYS, USUAL_FIELDS, WORDED_FIELDS
from cardgen.deck.model import DEFAULT_PILE, DEFAULT_TEMPLATE, DEFAULT_TYPE, Card, Deck, Form, Named
from cardgen.deck.wording.effects import write_sentences
from cardgen.deck.wording.pips import PipReader, near_pips
from cardgen.sources import limits
from cardgen.sources.nodes import Node

_MOST_JUDGED = 1000
_GLUED = re.compile(r"([a-z_]+)[:：]")


@dataclass
class CardType:
    name: str
    keys: dict[str, Any] = field(default_factory=dict)  # as TYPE_KEYS read them
    fields: dict[str, Field] = field(default_factory=dict)  # with the deck's
    defaults: dict[str, Node] = field(default_factory=dict)  # with the deck's and the fields' own


class Draft(NamedTuple):
    card: Card
    type: CardType
    id_source: IdSource


class CardBuilder:
    """Collects a deck's entries with `add`. Fields wait for `finish`, because a reference may point ahead."""

    def __init__(self, deck: Deck, keys: dict[str, Any], plain_type: CardType, types: dict[str, CardType]) -> None:
        self.deck, self.keys, self.problems = deck, keys, deck.problems
        self.plain_type = plain_type
        self.types = {name.lower(): kind for name, kind in types.items()} | types
        self.declared_types, self.type_count = list(types), len(types)
        self.piles: dict[str, dict[str, Any]] = keys.get("piles", {})
        self.default_pile = next(iter(self.piles)) if len(self.piles) == 1 else DEFAULT_PILE
        self.drafts: list[Draft] = []
        self.judged: set[tuple[str, str]] = set()
        self.misplaced: set[str] = set()
        self.entries = self.total = self.values = 0

    def add(self, nodes: list[Node], kind: CardType | None) -> None:
        """Take the entries of a type's list, or of the plain list when `kind` is None."""
        self.entries += len(nodes)
        if self.entries > limits.MOST_CARDS:
            raise self._stop(limits.too_many_cards(), nodes[-1].place)
        for node in with_pauses(nodes):
            self._add(node, kind)

    def _add(self, node: Node, kind: CardType | None) -> None:
        entries = {"title": node} if isinstance(node.value, str) else node.value
        if not isinstance(entries, dict):
            if entries is not None:
                self.problems.append(
                    Problem(
                        "a card must hold keys and values", node.place, "write - title: Its name", code="invalid-card"
                    )
                )
            return
        if isinstance(node.value, str) and not node.quoted and (glued := _GLUED.match(node.value)):
            hint = f'write "{glued[1]}: " with an ordinary colon and space; or, if this is a title, put it in quotes'
            self.problems.append(
                Problem(
                    "YAML takes this for text, and not for a key and its value", node.place, hint, code="yaml-syntax"
                )
            )
        defaults = (kind or self._type_of(entries)).defaults
        loop = entries.get("for") or defaults.get("for")
        if loop is None or loop.value is None:
            self._draft(node.place, entries, kind, ())
            return
        series = Series(loop, entries, self.problems)
        if len(self.drafts) + series.count() > limits.MOST_CARDS:
            raise self._stop(limits.too_many_cards(), loop.place)
        for each in series.cards():
            self._draft(node.place, each, kind, tuple(series.lists))

    def is_sized(self, card: Card) -> bool:
        """Whether the deck or the card's type gives its size."""
        return "size" in self.keys or "size" in self.types.get(card.type, self.plain_type).keys

    def _stop(self, mistake: Mistake, place: Place) -> DeckError:
        return DeckError([*dict.fromkeys(self.problems), mistake.at(place)])

    def _type_of(self, entries: dict[str, Node]) -> CardType:
        node = entries.get("type")
        node = node if node and node.value else self.plain_type.defaults.get("type")
        name = " ".join(node.value.split()) if node and isinstance(node.value, str) else ""
        if not node or not name:
            return self.types.get(DEFAULT_TYPE, self.plain_type)
        if kind := self.types.get(name) or self.types.get(name.lower()):
            return kind
        if len(self.types) < _MOST_JUDGED and (near := closest(name, self.declared_types, 0.75)):
            hint = f'did you mean "{near}"?'
            self.problems.append(
                Problem(f'the type "{name}" is not declared', node.place, hint, "warning", "near-miss")
            )
        self.type_count += 1
        if self.type_count > limits.MOST_TYPES:
            raise self._stop(limits.too_many_types(), node.place)
        return self.types.setdefault(name.lower(), CardType(name, {}, self.plain_type.fields, self.plain_type.defaults))

    def _draft(self, place: Place, entries: dict[str, Node], kind: CardType | None, series: tuple[str, ...]) -> None:
        kind = kind or self._type_of(entries)
        before = len(self.problems)
        if kind.defaults:
            blanks = [key for key in kind.defaults if key not in entries or entries[key].value is None]
            entries = entries | {key: kind.defaults[key] for key in blanks}
        own = {} if entries.keys().isdisjoint(CARD_KEYS) else self._reserved(entries)
        pile = self._pile(own.get("pile") or kind.keys.get("pile"))
        back = own.get("back") or kind.keys.get("back") or self.piles.get(pile, {}).get("back") or self.keys.get("back")
        per_rule = kind.keys.get("copies_per_rule", 1)
        card = Card(
            id="",
            type=kind.name,
            pile=pile,
            copies=own.get("copies", per_rule),
            proof_copies=own.get("copies", min(per_rule, 1)),
            fields={},
            size=kind.keys.get("size") or self.keys.get("size") or CARD_SIZES["poker"],
            template=own.get("template") or kind.keys.get("template") or self.keys.get("template"),
            back=back if back and back.name.lower() != "none" else None,
            place=place,
            places={key: node.place for key, node in entries.items()},
            deck_fields=self.deck.labels,
            faulty=len(self.problems) > before,
            form=self._form(kind),
            face_down=self.piles.get(pile, {}).get("face_down", False),
            series=series,
            same_size=tuple([each.name for each in kind.keys.get("same_size", self.keys.get("same_size", ()))]),
        )
        if card.form == "standee":
            self._stand(card, kind)
        self.drafts.append(Draft(card, kind, IdSource(own.get("id"), kind.name, entries, series)))
        self.total += card.copies
        self.values += sum([node.size for node in entries.values()]) + len(kind.fields)
        if max(self.total, len(self.drafts)) > limits.MOST_CARDS:
            raise self._stop(limits.too_many_cards(), card.place_of("copies"))
        if self.values > limits.MOST_VALUES:
            raise self._stop(limits.too_many_values("series and defaults expand the deck"), place)

    def _form(self, kind: CardType) -> Form:
        return "standee" if self._is("standee", kind) else "tiled" if self._is("tiled", kind) else "flat"

    def _is(self, key: str, kind: CardType) -> bool:
        return bool(kind.keys.get(key, self.keys.get(key)))

    def _stand(self, card: Card, kind: CardType) -> None:
        """A standee is seen from both sides, so without a back it shows its front again."""
        card.back = card.back or card.template or Named(DEFAULT_TEMPLATE, card.place)
        if self._is("tiled", kind):
            message = f'the type "{kind.name}" is both tiled and a standee'
            kind.keys["tiled"] = False  # one error is enough
            self.problems.append(Problem(message, card.place, "leave out one of the two keys", code="invalid-value"))

    def _reserved(self, entries: dict[str, Node]) -> dict[str, Any]:
        own = {}
        for name, key in CARD_KEYS.items():
            if (node := entries.get(name)) and node.value not in (None, ""):
                try:
                    own[name] = key.kind.read(node, self.problems)
                except Mistake as mistake:
                    self.problems.append(mistake.at(node.place))
        return own

    def _pile(self, named: Named | None) -> str:
        if named is None:
            return self.default_pile
        if self.piles and named.name not in self.piles:
            hint = suggest(named.name, self.piles) if len(self.problems) < _MOST_JUDGED else ""
            self.problems.append(Problem(f'no pile is called "{named.name}"', named.place, hint, code="unknown-pile"))
        return named.name

    def give_ids(self) -> None:
        tables = {each.path for each in self.deck.tables}
        ids = assign_ids([draft.id_source for draft in self.drafts], self.problems, tables)
        for draft, name in zip(self.drafts, ids, strict=True):
            draft.card.id = name

    def finish(self) -> None:
        deck, effects = self.deck, self.deck.effects
        self.give_ids()
        titled = [(draft.card, draft.id_source.entries.get("title")) for draft in self.drafts]
        reader = FieldReader(titled, effects, PipReader(deck.pips) if deck.pips else None, self.problems)
        for draft in with_pauses(self.drafts):
            self._fill(draft, reader)
        deck.cards, deck.drafts = [draft.card for draft in self.drafts], self.drafts
        deck.card_types = {kind.name: kind for kind in (self.plain_type, *self.types.values())}
        self._mark_forced()
        deck.types = list(dict.fromkeys([*self.declared_types, *(card.type for card in deck.cards)]))
        deck.piles = list(dict.fromkeys([*self.piles, *(card.pile for card in deck.cards)]))
        join_reverses(deck, lambda card: "copies" in card.places)
        kinds = [self.plain_type, *self.types.values()]
        if any(each.formula for kind in kinds for each in kind.fields.values()):
            from cardgen.deck.cards.formulas import work_out_formulas

            work_out_formulas(deck, [(draft.card, draft.type.fields) for draft in self.drafts], reader)
        if effects:
            write_sentences(deck, effects, reader.unwritten)
        if reader.pips:
            self.problems += near_pips(deck, reader.pips)
        if deck.replace or deck.keywords:
            from cardgen.deck.wording.keywords import read_wording

            read_wording(deck)
        for name, place in (
            each for keys in (self.keys, *(kind.keys for kind in kinds)) for each in keys.get("same_size", ())
        ):
            if name not in deck.labels and name not in USUAL_FIELDS:
                self.problems.append(
                    Problem(f'no card has a field "{name}"', place, suggest(name, deck.labels), code="unknown-key")
                )
        for name, (_, place) in deck.better.items():
            if name not in deck.labels:
                hint = suggest(name, deck.labels)
                self.problems.append(Problem(f'no card has a field "{name}"', place, hint, "warning", "near-miss"))

    def _mark_forced(self) -> None:
        """Tell each card which of the errors that `--force` gets past are on its lines."""
        forceable: dict[tuple[object, ...], set[str]] = {}
        for problem in self.problems:
            if problem.forceable and problem.place and not self.deck.ignores(problem):
                forceable.setdefault(problem.place.row_key, set()).add(problem.code)
        for card in self.deck.cards if forceable else ():
            card.forced = tuple(sorted({code for at in card.places.values() for code in forceable.get(at.row_key, ())}))
        # A repeated id is reported at the later cards, but the first is as likely to be the slip.
        given = [(draft.card, draft.id_source.given.name.lower()) for draft in self.drafts if draft.id_source.given]
        repeated = {name for card, name in given if "repeated-id" in card.forced}
        for card, name in given:
            if name in repeated and "repeated-id" not in card.forced:
                card.forced += ("repeated-id",)

    def _fill(self, draft: Draft, reader: FieldReader) -> None:
        card, declared, entries = draft.card, draft.type.fields, draft.id_source.entries
        before, labels = len(self.problems), self.deck.labels
        for name, node in entries.items():
            if name in CARD_KEYS:
                continue
            if name not in labels:
                labels[name] = label_of(name)
            if name not in declared and name not in USUAL_FIELDS and (card.type, name) not in self.judged:
                self._judge(name, node, draft)
            if node.value is None or (isinstance(node.value, str) and not node.value.strip()):
                continue
            if name in WORDED_FIELDS and name not in declared and not isinstance(node.value, str):
                self.problems += filter(None, [lost_brackets(name, node.place)])
            value = reader.read(name, node, declared[name], card) if name in declared else reader.undeclared(name, node)
            # A card called "No" has a title all the same.
            card.fields[name] = str(value) if type(value) is Flag and name in USUAL_FIELDS else value
        for name in ("standee", "tiled"):
            if type(value := card.fields.get(name)) is Flag and value and card.form != name and name not in declared:
                self._misplaced(name, card)
        for name, each in declared.items():
            if each.required and not each.formula and name not in card.fields:
                message = f'"{card.title}" has no {name}, which every {card.type} needs'
                self.problems.append(Problem(message, card.place_of(name), f"fill in its {name}", code="missing-field"))
        if len(self.problems) > before:
            card.faulty |= any(problem.severity == "error" for problem in self.problems[before:])

    def _misplaced(self, name: str, card: Card) -> None:
        """One warning is enough for a column."""
        if name not in self.misplaced:
            self.misplaced.add(name)
            self.problems.append(misplaced_form(name, card.place_of(name)))

    @cached_property
    def uses(self) -> Counter[str]:
        return Counter(name for draft in self.drafts for name in draft.id_source.entries)

    def _judge(self, name: str, node: Node, draft: Draft) -> None:
        self.judged.add((draft.card.type, name))
        if node.key_place and len(self.judged) < _MOST_JUDGED:
            usual = [key for key, count in self.uses.most_common(100) if count >= 3 * self.uses[name]]
            problem = near_miss(name, node.key_place, draft.id_source.entries, [*draft.type.fields, *usual])
            self.problems += [problem] if problem else []
