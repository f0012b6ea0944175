"""What differs between two snapshots of a deck."""

from __future__ import annotations

import json
from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from difflib import SequenceMatcher
from itertools import product, zip_longest
from typing import Any, NamedTuple

from cardgen.deck.comparison.snapshot import SETTINGS, CardSnapshot, CheckSnapshot, DeckSnapshot, Documents

OF_REVERSE = "back."  # starts the name of a field of a card's reverse

_LEAST_LIKENESS = 0.25  # of a paragraph and its new wording
_MOST_COMPARISONS = 900
_WORDS_COMPARED = 60


class Change(NamedTuple):
    old: Any  # None where there was, or is, no value
    new: Any


class CardChange(NamedTuple):
    old: CardSnapshot
    new: CardSnapshot
    fields: dict[str, Change]  # with `copies` and the other settings

    @property
    def sides(self) -> list[str]:
        """Those that look different."""
        return [side for side in ("front", "back") if getattr(self.old, side) != getattr(self.new, side)]


class CheckChange(NamedTuple):
    rule: str
    old: CheckSnapshot | None
    new: CheckSnapshot | None


class Diff(NamedTuple):
    added: list[CardSnapshot]
    removed: list[CardSnapshot]
    changed: list[CardChange]
    values: dict[str, Change]
    checks: list[CheckChange]  # their verdicts or figures; a check of a chance gives its odds
    version: Change
    is_whole: bool  # False if the old record knows only titles, copies and fingerprints
    shared: dict[str, Change]  # keywords, replacements and the like
    documents: list[str]  # `rules` and `box`, if they differ
    rule_text: list[Change]  # paragraphs
    knows_documents: bool  # False if the old record is too old for those

    @property
    def is_empty(self) -> bool:
        cards = self.added or self.removed or self.changed
        return not (cards or self.values or self.checks or self.shared or self.documents)

    def as_json(self) -> dict[str, Any]:
        def verdict(check: CheckSnapshot | None) -> dict[str, Any] | None:
            return {"holds": check.holds, "found": check.found} if check else None

        return {
            "added": [card.id for card in self.added],
            "removed": [card.id for card in self.removed],
            "changed": [{"id": change.new.id, "fields": _as_json(change.fields)} for change in self.changed],
            "redrawn": [change.new.id for change in self.changed if change.sides],
            "values": _as_json(self.values),
            "checks": [{"rule": rule, "old": verdict(old), "new": verdict(new)} for rule, old, new in self.checks],
            "settings": _as_json(self.shared),
            "documents": self.documents,
            "rules": [change._asdict() for change in self.rule_text],
            "complete": self.is_whole,
        }


def _as_json(changes: Mapping[str, Change]) -> dict[str, Any]:
    return {name: change._asdict() for name, change in changes.items()}


def compare(old: DeckSnapshot, new: DeckSnapshot) -> Diff:
    before, after = ({card.id: card for card in snapshot.cards} for snapshot in (old, new))
    changed = []
    for card in new.cards:
        if (was := before.get(card.id)) is not None:
            fields = _card_changes(was, card, old.is_whole)
            if "back" not in fields:
                fields |= _reverse_changes(card.id, old, new)
            change = CardChange(was, card, fields)
            if change.fields or change.sides:
                changed.append(change)
    return Diff(
        [card for card in new.cards if card.id not in before],
        [card for card in old.cards if card.id not in after],
        changed,
        changes_between(old.values, new.values) if old.is_whole else {},
        list(_check_changes(old.checks, new.checks)) if old.is_whole else [],
        Change(old.version, new.version),
        old.is_whole,
        changes_between(old.shared, new.shared) if old.shared is not None and new.shared is not None else {},
        list(_changed_documents(old.documents, new.documents)) if old.documents and new.documents else [],
        list(_paragraph_changes(old.documents, new.documents)) if old.documents and new.documents else [],
        old.documents is not None,
    )


def _card_changes(old: CardSnapshot, new: CardSnapshot, is_whole: bool) -> dict[str, Change]:
    changes = changes_between(_facts(old, is_whole), _facts(new, is_whole))
    for form in ("standee", "tiled") if old.form else ():
        if (old.form == form) != (new.form == form):
            changes[form] = Change(old.form == form, new.form == form)
    return changes


def _reverse_changes(id: str, old: DeckSnapshot, new: DeckSnapshot) -> dict[str, Change]:
    before, after = ((snapshot.reverses or {}).get(id) for snapshot in (old, new))
    if before is None or after is None:
        return {}
    return {OF_REVERSE + name: change for name, change in changes_between(before, after).items()}


def _changed_documents(old: Documents, new: Documents) -> Iterator[str]:
    if list(old.rule_pages) != list(new.rule_pages):
        yield "rules"
    if old.box != new.box:
        yield "box"


def _paragraph_changes(old: Documents, new: Documents) -> Iterator[Change]:
    before, after = old.rule_text, new.rule_text
    for kind, old_start, old_end, new_start, new_end in SequenceMatcher(None, before, after).get_opcodes():
        if kind != "equal":
            pairs = _paired(before[old_start:old_end], after[new_start:new_end])
            yield from (Change(*pair) for pair in pairs if pair[0] != pair[1])


def _paired(old: Sequence[str], new: Sequence[str]) -> Iterator[tuple[str | None, str | None]]:
    """Pair each paragraph with its new wording, even if others were added or removed beside it."""
    if 1 < len(old) * len(new) <= _MOST_COMPARISONS:
        places = product(range(len(old)), range(len(new)))
        likeness = {(was, now): _likeness(old[was], new[now]) for was, now in places}
        was, now = max(likeness, key=likeness.__getitem__)
        if likeness[was, now] >= _LEAST_LIKENESS:
            yield from _paired(old[:was], new[:now])
            yield old[was], new[now]
            yield from _paired(old[was + 1 :], new[now + 1 :])
            return
    yield from zip_longest(old, new)


def _likeness(old: str, new: str) -> float:
    """Return the share of their words that two paragraphs have in common."""
    first, second = (set(text.split(maxsplit=_WORDS_COMPARED)[:_WORDS_COMPARED]) for text in (old, new))
    return 2 * len(first & second) / (len(first) + len(second) or 1)


def _facts(card: CardSnapshot, is_whole: bool) -> dict[str, Any]:
    if not is_whole:
        return {"title": card.title, "copies": card.copies}
    settings = {name: value for name, value in zip(SETTINGS, card.settings, strict=True) if name not in card.fields}
    return {**card.fields, "copies": card.copies, **settings}


def changes_between(old: Mapping[str, Any], new: Mapping[str, Any]) -> dict[str, Change]:
    pairs = {name: Change(old.get(name), new.get(name)) for name in {**old, **new}}
    return {name: pair for name, pair in pairs.items() if not _is_same(*pair)}


def _is_same(old: Any, new: Any) -> bool:
    """To Python, 1 is 1.0 and true, though the three print differently; and JSON has only text for keys."""
    if type(old) in (list, dict):
        return _spelled(old) == _spelled(new)
    return type(old) is type(new) and bool(old == new)


def _spelled(value: Any) -> str:
    return json.dumps(json.loads(json.dumps(value)), sort_keys=True)


def _check_changes(old: Sequence[CheckSnapshot], new: Sequence[CheckSnapshot]) -> Iterator[CheckChange]:
    before, after = _by_rule(old), _by_rule(new)
    for key in {**after, **before}:
        if before.get(key) != after.get(key):
            yield CheckChange(key[0], before.get(key), after.get(key))


def _by_rule(checks: Sequence[CheckSnapshot]) -> dict[tuple[str, int], CheckSnapshot]:
    """Checks with the same words are told apart by their order."""
    seen: Counter[str] = Counter()
    found = {}
    for check in checks:
        seen[check.rule] += 1
        found[check.rule, seen[check.rule]] = check
    return found
