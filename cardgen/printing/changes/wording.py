"""A difference in a designer's words: "Cinder Drake: cost 3 → 4"."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from itertools import takewhile
from typing import Any

from cardgen.core.words import counted, listed
from cardgen.deck.comparison.diff import OF_REVERSE, CardChange, Change, CheckChange, Diff, changes_between
from cardgen.deck.comparison.snapshot import CardSnapshot, CheckSnapshot
from cardgen.deck.model import Deck

ARROW = "→"

_SHORT = 50  # characters: a longer text is cut down to the words that differ
_CONTEXT = 2  # words kept on each side of them
_MOST_NAMED = 12
_MOST_PARAGRAPHS = 20
_LONGEST_PARAGRAPH = 200  # characters


def headline(diff: Diff) -> str:
    counts = {"added": len(diff.added), "removed": len(diff.removed), "changed": len(diff.changed)}
    parts = [(count, verb) for verb, count in counts.items() if count]
    if not parts:
        return "nothing has changed" if diff.is_empty else "no card has changed"
    return listed([f"{counted(parts[0][0], 'card')} {parts[0][1]}", *(f"{n:,} {verb}" for n, verb in parts[1:])])


def limits_of_record(diff: Diff, deck: Deck) -> Iterator[str]:
    """Say what an older record can't tell."""
    next_one = "The next one that you save will"
    if not diff.is_whole:
        yield f"That print's record holds only titles, copies and how each card looked. {next_one} hold the rest."
    elif deck.rulebook and not diff.knows_documents:
        yield f"That print's record can't tell whether the rule sheet has changed. {next_one}."


def section_lines(diff: Diff) -> Iterator[str]:
    for heading, lines in sections(diff):
        yield f"{heading}:"
        yield from (f"  {line}" for line in lines)


def sections(diff: Diff) -> Iterator[tuple[str, list[str]]]:
    """Yield each heading that has something under it, with its lines."""
    found = {
        "Added": [with_copies(card) for card in diff.added],
        "Removed": [with_copies(card) for card in diff.removed],
        "Changed": change_lines(diff.changed),
        "Values": described(diff.values),
        "Settings": described(diff.shared),
        "Rule sheet": rule_lines(diff),
        "Box": ["the front looks different"] if "box" in diff.documents else [],
        "Checks and odds": [check_line(check) for check in diff.checks],
    }
    return ((heading, lines) for heading, lines in found.items() if lines)


def rule_lines(diff: Diff) -> list[str]:
    lines = []
    for old, new in diff.rule_text[:_MOST_PARAGRAPHS]:
        if old and new:
            lines.append(f" {ARROW} ".join(_spelled(_shortened(text)) for text in _excerpts(old, new)))
        else:
            lines.append(f"{'added' if new else 'removed'} {_spelled(_shortened(old or new))}")
    if more := diff.rule_text[_MOST_PARAGRAPHS:]:
        lines.append(f"and {counted(len(more), 'more paragraph')}")
    return lines or (["the words are the same, but it looks different"] if "rules" in diff.documents else [])


def _shortened(text: str) -> str:
    return text if len(text) <= _LONGEST_PARAGRAPH else text[:_LONGEST_PARAGRAPH] + "..."


def reprint_lines(diff: Diff, causes: Mapping[str, str], titles: Mapping[str, str]) -> list[str]:
    """Say why each card of a reprint is in it. `causes` has them all, with a cause for those that the diff misses."""
    # A field that doesn't print explains nothing.
    printing = (each for each in diff.changed if each.sides or each.fields.keys() & {"copies", "standee", "tiled"})
    changes = [each for each in printing if each.new.id in causes]
    added = {card.id for card in diff.added}
    explained = {change.new.id for change in changes}
    others: dict[str, list[str]] = {}
    for id, cause in causes.items():
        if id not in explained:
            others.setdefault("new" if id in added else cause, []).append(titles[id])
    lines = [*change_lines(changes), *(f"{some_of(names)}: {cause}" for cause, names in others.items())]
    lines += [f"values: {line}" for line in described(diff.values)]
    return [*lines, *described(diff.shared), *(f"rule sheet: {line}" for line in rule_lines(diff))]


def with_copies(card: CardSnapshot) -> str:
    return f"{card.title} ({counted(card.copies, 'copy', 'copies')})" if card.copies > 1 else card.title


def change_lines(changes: Sequence[CardChange]) -> list[str]:
    """A line for each card with other fields. A new template changes many at once, so those share a line."""
    titles = Counter(change.new.title for change in changes)
    lines = []
    redrawn: dict[str, list[str]] = {}
    for change in changes:
        card = change.new
        name = card.title if titles[card.title] == 1 or card.title == card.id else f"{card.title} ({card.id})"
        if change.fields:
            lines.append(f"{name}: {'; '.join(reasons(change))}")
        else:
            redrawn.setdefault(reasons(change)[0], []).append(name)
    return lines + [f"{some_of(names)}: {reason}" for reason, names in redrawn.items()]


def some_of(names: Sequence[str]) -> str:
    more = len(names) - _MOST_NAMED
    return listed([*names[:_MOST_NAMED], f"{more:,} more"] if more > 1 else names)


def reasons(change: CardChange) -> list[str]:
    found, sides = described(change.fields), change.sides
    of_reverse = {name for name in change.fields if name.startswith(OF_REVERSE)}
    if of_reverse and "back" in sides:
        sides.remove("back")
    if sides and not change.fields.keys() - {"copies"} - of_reverse:
        found.append(f"the {listed(sides)} {'look' if sides[1:] else 'looks'} different")
    return found


def described(changes: Mapping[str, Change]) -> list[str]:
    """Within a mapping, such as an effect or a value for each number of players, only the keys that differ."""
    lines = []
    for name, (old, new) in changes.items():
        if isinstance(old, dict) and isinstance(new, dict):
            old, new = ({f"{name}.{key}": value for key, value in side.items()} for side in (old, new))
            lines += described(changes_between(old, new))
        else:
            before, after = _excerpts(old, new) if isinstance(old, str) and isinstance(new, str) else (old, new)
            lines.append(f"{name} {_spelled(before)} {ARROW} {_spelled(after)}")
    return lines


def _excerpts(old: str, new: str) -> tuple[str, str]:
    if max(len(old), len(new)) <= _SHORT:
        return old, new
    first, second = old.split(" "), new.split(" ")
    start = _shared(first, second)
    end = max(_shared(first[start:][::-1], second[start:][::-1]) - _CONTEXT, 0)
    start = max(start - _CONTEXT, 0)

    def excerpt(words: list[str]) -> str:
        return " ".join(["..."] * bool(start) + words[start : len(words) - end] + ["..."] * bool(end))

    return excerpt(first), excerpt(second)


def _shared(first: list[str], second: list[str]) -> int:
    return sum(1 for _ in takewhile(lambda pair: pair[0] == pair[1], zip(first, second, strict=False)))


def _spelled(value: Any) -> str:
    match value:
        case None:
            return "(blank)"
        case bool():
            return str(value).lower()
        case list():
            return f"[{', '.join(map(_spelled, value))}]"
        case dict():
            return "{" + ", ".join(f"{key}: {_spelled(entry)}" for key, entry in value.items()) + "}"
        case str() if not value.isprintable() or " " in value or not value:
            text = "".join(each if each.isprintable() else " " for each in value.replace("\n", " / "))
            return f'"{text}"'
    return str(value)


def check_line(change: CheckChange) -> str:
    rule, old, new = change
    if old and new:
        if old.holds == new.holds:
            return f"{rule}: {old.found} {ARROW} {new.found}"
        return f"{rule}: {old.found} {ARROW} {_verdict(new)}"
    return f"{rule}: a new check, which {_verdict(new)}" if new else f"{rule}: no longer checked"


def _verdict(check: CheckSnapshot) -> str:
    return f"{'HOLDS' if check.holds else 'FAILS'}: {check.found}"
