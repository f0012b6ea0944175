"""What has changed since an earlier version: in a designer's words where possible, and line by line."""

import difflib
from collections.abc import Iterator, Mapping
from itertools import islice
from pathlib import Path
from typing import Any, Literal, TypedDict

from cardgen.core.problems import Mistake
from cardgen.deck.cards.listing import as_json
from cardgen.deck.comparison.diff import changes_between
from cardgen.deck.model import Card, Deck
from cardgen.editor.matching import matched, shared_keys
from cardgen.printing.changes.wording import described
from cardgen.sources.decoding import decode
from cardgen.sources.editing.changes import data_of
from cardgen.sources.files import absolute
from cardgen.sources.nodes import inside

_MOST_LINES = 200  # under one heading, or of one file
_LONGEST_LINE = 400
_MOST_COMPARED = 3000  # lines; difflib's time grows with their square
_CONTEXT = 1
_SAME_CARD = 0.5  # with another id, a card is taken for the same if more than this share of its values is


class ChangeGroup(TypedDict):
    heading: str
    lines: list[str]


class ChangedLine(TypedDict):
    kind: Literal["same", "old", "new", "gap"]
    text: str


class ChangedFile(TypedDict):
    name: str
    what: str  # such as `the rule sheet`
    state: Literal["changed", "added", "removed"]
    lines: list[ChangedLine]


def changes_in_words(old: Deck, new: Deck) -> list[ChangeGroup]:
    groups = _card_changes(old, new) | {"Game": _differing(_settings(old), _settings(new))}
    groups["Checks"] = list(_check_changes(old, new))
    return [{"heading": heading, "lines": _cut(lines)} for heading, lines in groups.items() if lines]


def _cut(lines: list[str]) -> list[str]:
    more = [f"and {len(lines) - _MOST_LINES:,} more"] if len(lines) > _MOST_LINES else []
    return [line[:_LONGEST_LINE] for line in lines[:_MOST_LINES]] + more


def _differing(old: Mapping[str, Any], new: Mapping[str, Any]) -> list[str]:
    return described(changes_between(old, new))


def _card_changes(old: Deck, new: Deck) -> dict[str, list[str]]:
    values = {card: _values(card, deck) for deck in (old, new) for card in deck.cards}

    def likeness(one: Card, other: Card) -> float:
        return shared_keys(values[one], values[other]) - _SAME_CARD

    pairs = matched(old.cards, new.cards, lambda card: card.id, likeness)
    changed = []
    for at, was in sorted(pairs.items()):
        if lines := _differing(values[old.cards[was]], values[new.cards[at]]):
            changed.append(f"{new.cards[at].title}: {'; '.join(lines)}")
    # A mistake can hide a whole list, whose cards would then seem to have come or gone.
    kept = set(pairs.values())
    added = [] if _has_errors(old) else [card.title for at, card in enumerate(new.cards) if at not in pairs]
    removed = [] if _has_errors(new) else [card.title for at, card in enumerate(old.cards) if at not in kept]
    return {"Cards added": added, "Cards deleted": removed, "Cards changed": changed}


def _has_errors(deck: Deck) -> bool:
    return any(problem.severity == "error" for problem in deck.problems)


def _values(card: Card, deck: Deck) -> dict[str, Any]:
    fields = {deck.labels.get(name, name): as_json(value) for name, value in card.fields.items()}
    return {**fields, "Type": card.type, "Copies": card.copies}


def _settings(deck: Deck) -> dict[str, Any]:
    top = {} if deck.is_bare else inside(deck.sources.trees.get(absolute(deck.path)))
    settings = {key: data_of(node) for key, node in top.items() if key not in ("cards", "checks", "types")}
    for name, kind in inside(top.get("types")).items():
        settings[f"type {name}"] = {key: data_of(node) for key, node in inside(kind).items() if key != "cards"}
    return settings


def _check_changes(old: Deck, new: Deck) -> Iterator[str]:
    before, after = (
        [{key: data_of(each) for key, each in inside(check).items()} for check in deck.checks] for deck in (old, new)
    )
    pairs = matched(before, after, repr, lambda one, other: shared_keys(one, other) - 0.3)
    for at, check in enumerate(after):
        if at not in pairs:
            yield f"{check.get('rule', 'A check')}: added"
        elif lines := _differing(before[pairs[at]], check):
            yield f"{check.get('rule', 'A check')}: {'; '.join(lines)}"
    kept = set(pairs.values())
    yield from (f"{check.get('rule', 'A check')}: deleted" for at, check in enumerate(before) if at not in kept)


def changed_file(name: str, old: bytes | None, new: bytes | None) -> ChangedFile:
    path = Path(name)
    what = "the rule sheet" if path.suffix.lower() == ".md" else "a design" if path.parts[0] == "templates" else ""
    lines = list(islice(_changed_lines(_lines(old, path), _lines(new, path)), _MOST_LINES + 1))
    if len(lines) > _MOST_LINES:
        lines[-1] = {"kind": "gap", "text": "More lines differ."}
    state: Literal["changed", "added", "removed"] = "added" if old is None else "removed" if new is None else "changed"
    return {"name": name, "what": what, "state": state, "lines": lines}


def _lines(content: bytes | None, path: Path) -> list[str]:
    try:
        return decode(content or b"", path).text.splitlines()
    except Mistake:
        return ["(This is not text.)"]


def _changed_lines(old: list[str], new: list[str]) -> Iterator[ChangedLine]:
    shorter = min(len(old), len(new))
    start = max(next((at for at in range(shorter) if old[at] != new[at]), shorter) - _CONTEXT, 0)
    end = next((at for at in range(shorter - start) if old[-1 - at] != new[-1 - at]), shorter - start)
    old, new = (lines[start : len(lines) - max(end - _CONTEXT, 0)] for lines in (old, new))
    matcher = difflib.SequenceMatcher(None, old[:_MOST_COMPARED], new[:_MOST_COMPARED])
    for group in matcher.get_grouped_opcodes(_CONTEXT):
        yield {"kind": "gap", "text": f"Line {start + group[0][3] + 1:,}"}
        for tag, old_start, old_end, new_start, new_end in group:
            for text in old[old_start:old_end]:
                yield {"kind": "same" if tag == "equal" else "old", "text": text[:_LONGEST_LINE]}
            for text in new[new_start:new_end] if tag != "equal" else ():
                yield {"kind": "new", "text": text[:_LONGEST_LINE]}
    if max(len(old), len(new)) > _MOST_COMPARED:
        yield {"kind": "gap", "text": "More lines differ."}
