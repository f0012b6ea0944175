"""Keeping references whole when a card's title, and with it its id, is edited."""

from collections import Counter
from collections.abc import Callable, Collection, Iterator, Mapping
from typing import Any, NamedTuple

from cardgen.deck.cards.ids import assign_ids, slug
from cardgen.deck.cards.reader import Draft
from cardgen.deck.cards.reverses import reverse_id
from cardgen.deck.model import Card, Deck, Named
from cardgen.editor.forms import drafts_of
from cardgen.editor.lists.entries import Entries
from cardgen.editor.references.mentions import of_selector, places_of, rewrite_mentions
from cardgen.editor.transaction import Transaction
from cardgen.sources.editing.changes import Set
from cardgen.sources.nodes import Node


class Reference(NamedTuple):
    draft: Draft  # of the card that refers
    field: str
    targets: list[Any]  # all of the field's entries, of which some are Cards


def references(deck: Deck) -> Iterator[Reference]:
    by_id = {card.id: card for card in deck.cards}
    for draft in drafts_of(deck):
        for name in draft.type.fields:
            targets = value if type(value := draft.card.fields.get(name)) is list else [value]
            if name in draft.id_source.entries and any(type(each) is Card for each in targets):
                yield Reference(draft, name, targets)
        if draft.card.back and (reverse := by_id.get(reverse_id(draft.card.back) or "")):
            yield Reference(draft, "back", [reverse])


def uses_of(edit: Transaction, cards: Collection[Card]) -> list[str]:
    """Say what refers to any of the cards, other than they themselves."""
    uses = [
        f"{draft.card.title}, in its {edit.deck.labels.get(name, name).lower()}"
        for draft, name, targets in references(edit.deck)
        if draft.card not in cards and any(type(each) is Card and each in cards for each in targets)
    ]
    return uses + places_of(edit, *(of_selector("id", card.id, "") for card in cards))


def follow_renames(edit: Transaction, entries: Entries, values: Mapping[Card, dict[str, Any]]) -> None:
    """Add what the new `values` call for: other cards' references, and for some cards their old id among the values.

    A check or a rule sheet names a card in words that only look like an id. Rewriting them at each keystroke
    would pass through other names, so such a card keeps its id until that itself is edited.
    """
    deck = edit.deck
    renamed = [card for card, new in values.items() if new.keys() & {"id", "title", *["text"] * _is_untitled(card)}]
    if not renamed:
        return
    for card in renamed:
        has_own_id = "id" in card.places or "for" in card.places
        if "id" not in values[card] and not has_own_id and _is_named(edit, card):
            values[card]["id"] = card.id
    found = list(references(deck))
    if not found and not any("id" in values[card] for card in renamed):
        return
    ids, titles = _new_names(deck, values)
    for card in renamed:
        if "id" in values[card] and ids[card] != card.id:
            rewrite_mentions(edit, of_selector("id", card.id, ids[card]))
    alike = Counter((card.type, slug(title)) for card, title in titles.items())
    moved = {card for card in deck.cards if ids[card] != card.id}.union(renamed)

    def spelling(target: Any, typed: str) -> str | None:
        if type(target) is not Card or target not in moved:
            return None
        title = titles[target]
        if typed == target.id or not slug(title) or alike[target.type, slug(title)] > 1 or title in ids.values():
            return ids[target]
        return typed if slug(typed) == slug(title) else title

    for reference in found:
        if reference.field not in values.get(reference.draft.card, ()):
            _respell(edit, entries, reference, spelling)


def _is_named(edit: Transaction, card: Card) -> bool:
    return bool(places_of(edit, of_selector("id", card.id, "")))


def _is_untitled(card: Card) -> bool:
    return "title" not in card.fields


def _new_names(deck: Deck, values: Mapping[Card, dict[str, Any]]) -> tuple[dict[Card, str], dict[Card, str]]:
    by_place = {card.place: new for card, new in values.items()}  # a series changes together
    sources, titles = [], {}
    for card, _, source in drafts_of(deck):
        if deck.languages[1:]:  # translations are no part of an id
            source = source._replace(entries={key: node for key, node in source.entries.items() if key in card.places})
        if new := by_place.get(card.place):
            typed = {name: Node(text, card.place) for name, text in new.items() if isinstance(text, str | None)}
            given = Named(name, card.place) if (name := (new.get("id") or "").strip()) else None
            source = source._replace(entries={**source.entries, **typed}, given=given if "id" in new else source.given)
        title = source.entries.get("title")
        titles[card] = title.value if title and isinstance(title.value, str) else ""
        sources.append(source)
    ids = assign_ids(sources, [], {table.path for table in deck.tables})
    return dict(zip(deck.cards, ids, strict=True)), titles


def _respell(
    edit: Transaction, entries: Entries, reference: Reference, spelling: Callable[[Any, str], str | None]
) -> None:
    (card, _, source), name, targets = reference
    if not (node := source.entries.get(name)):
        return
    if name == "back":
        if new := spelling(targets[0], targets[0].id):
            entries.set(card, {name: f"card:{new}"})
    elif node.place.cell:
        cell = str(node.value)
        typed = [each.id if type(each) is Card and each.id in cell else str(each) for each in targets]
        if (texts := [spelling(each, text) or text for each, text in zip(targets, typed, strict=True)]) != typed:
            entries.set(card, {name: texts})
    else:
        items = [item for item in node.value if item.value is not None] if isinstance(node.value, list) else [node]
        for item, target in zip(items, targets, strict=False):
            if (new := spelling(target, str(item.value))) and new != item.value:
                entries.change(item.place.source.path, Set(edit.path_of(item.place), new))
