"""The actions on cards: editing their values, and adding, duplicating and deleting them."""

from collections.abc import Callable, Iterable, Sequence
from itertools import count, groupby
from typing import Any

from cardgen.core.problems import Mistake
from cardgen.core.words import counted
from cardgen.deck.cards.ids import slug
from cardgen.deck.cards.reader import Draft
from cardgen.deck.model import DEFAULT_TYPE, Card, Deck
from cardgen.editor.lists.entries import Entries, own_values
from cardgen.editor.lists.new_cards import add_to_type, has_fixed_type
from cardgen.editor.references.following import follow_renames, uses_of
from cardgen.editor.storage.saving import conflict
from cardgen.editor.summary import Entry
from cardgen.editor.transaction import Transaction
from cardgen.editor.values import is_same
from cardgen.sources.editing.changes import data_of, refused


def _named(cards: Sequence[Card]) -> str:
    return cards[0].title[:40] if len(cards) == 1 else counted(len(cards), "card")


def _require_unchanged(draft: Draft, name: str, was: Any) -> None:
    node = draft.id_source.entries.get(name)
    now = draft.card.type if name == "type" else data_of(node) if node else None
    is_default = node is draft.type.defaults.get(name)  # which fills a cell as soon as it is cleared
    if not is_same(now, was) and not (is_default and not was):
        raise conflict(f"the {name} of {draft.card.title}")


def set_values(edit: Transaction, edits: Sequence[Entry]) -> None:
    """Each edit has a card's `key`, a `field` and a `value`. With `was`, the field must still hold that."""
    values: dict[Card, dict[str, Any]] = {}
    moving: dict[Card, tuple[Draft, str]] = {}
    for each, draft in zip(edits, edit.drafts(each["key"] for each in edits), strict=True):
        card, name, value = draft.card, each["field"], each["value"]
        if "was" in each and name != "for":
            _require_unchanged(draft, name, each["was"])
        field = draft.type.fields.get(name)
        if name in draft.id_source.series or (field and field.formula):
            how = "its series" if name in draft.id_source.series else "a formula"
            raise Mistake(f"the {name} of {card.title} is set by {how}", "change that instead", code="read-only")
        if name == "type" and has_fixed_type(draft):
            moving |= {card: (draft, value)} if value and value != card.type else {}
        else:
            values.setdefault(card, {})[name] = value
    fields = {each["field"] for each in edits}
    what = f"the {edit.deck.labels.get(min(fields), min(fields)).lower()} of " if len(fields) == 1 else ""
    edit.label = f"editing {what}{_named([*{**values, **moving}])}" if values or moving else ""
    edit.touched = {each["key"] for each in edits} if not moving and "type" not in fields else set()
    entries = Entries(edit)
    follow_renames(edit, entries, values)
    for card, new in {card.place: (card, new) for card, new in values.items() if card not in moving}.values():
        entries.set(card, new)
    for card, (draft, kind) in moving.items():
        if draft.id_source.series:
            raise refused("a series can't be moved to another type here")
        add_to_type(edit, entries, kind, [own_values(draft) | values.get(card, {})], None)
    entries.remove(moving)
    entries.apply()


def _unused(name: str, taken: set[str], gap: str = " ") -> str:
    names = (f"{name}{gap}{number}" if number > 1 else name for number in count(1))
    found = next(each for each in names if slug(each) not in taken)
    taken.add(slug(found))
    return found


def _taken(deck: Deck) -> set[str]:
    return {slug(name) for card in deck.cards for name in (card.id, card.title)}


def _new_keys(edit: Transaction) -> Callable[[], Entry]:
    known = set(edit.live.cards)
    return lambda: {"keys": [key for key in edit.live.cards if key not in known]}


def add_cards(
    edit: Transaction, cards: Sequence[Entry] = (), like: int | None = None, type: str = ""
) -> Callable[[], Entry]:
    """With no `cards`, add one that is yet to be filled in."""
    deck, near = edit.deck, edit.drafts([like])[0] if like else None
    usual, entries = type or next(iter(deck.types), DEFAULT_TYPE), Entries(edit)
    typed = cards or [{"title": _unused("New card", _taken(deck))}]
    for name, run in groupby(typed, lambda card: card.get("type") or usual):
        add_to_type(edit, entries, name, [{key: card[key] for key in card if key != "type"} for card in run], near)
    entries.apply()
    edit.label = f"adding {counted(max(len(cards), 1), 'card')}"
    return _new_keys(edit)


def _identified(edit: Transaction, cards: Iterable[Entry]) -> list[Draft]:
    """Each is a `key` and the `id` that the page saw, since another program may have put a new card in its place."""
    wanted = {each["key"]: each["id"] for each in cards}
    drafts = edit.drafts(wanted)
    if [draft.card.id for draft in drafts] != list(wanted.values()):
        raise conflict("this card")
    return drafts


def duplicate_cards(edit: Transaction, cards: Sequence[Entry]) -> Callable[[], Entry]:
    drafts, taken, copies = _identified(edit, cards), _taken(edit.deck), {}
    for draft in drafts:
        own = {name: value for name, value in own_values(draft).items() if name not in draft.id_source.series}
        gaps = {name: gap for name, gap in (("title", " "), ("id", "-")) if isinstance(own.get(name), str)}
        copies[draft.card] = {name: _unused(f"{own[name]}{gap}copy", set(taken), gap) for name, gap in gaps.items()}
        taken.update(map(slug, copies[draft.card].values()))
    entries = Entries(edit)
    entries.duplicate(copies)
    entries.apply()
    edit.label = f"duplicating {_named(list(copies))}"
    return _new_keys(edit)


def _with_their_series(edit: Transaction, cards: Sequence[Entry]) -> list[Card]:
    places = {draft.card.place for draft in _identified(edit, cards)}
    return [card for card in edit.deck.cards if card.place in places]


def uses_of_cards(edit: Transaction, cards: Sequence[Entry]) -> Entry:
    going = _with_their_series(edit, cards)
    return {"count": len(going), "uses": uses_of(edit, set(going))}


def delete_cards(edit: Transaction, cards: Sequence[Entry]) -> None:
    going, entries = _with_their_series(edit, cards), Entries(edit)
    entries.remove(going)
    entries.apply()
    edit.label = f"deleting {_named(going)}"


ACTIONS = (set_values, add_cards, duplicate_cards, uses_of_cards, delete_cards)
