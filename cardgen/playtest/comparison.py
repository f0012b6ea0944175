"""What differs between two versions of a deck, and what that did."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Mapping
from typing import Any

from cardgen.core.problems import display_path
from cardgen.core.words import some
from cardgen.deck.comparison.diff import Change, compare
from cardgen.deck.comparison.snapshot import snapshot_of_data
from cardgen.deck.model import Deck
from cardgen.expressions import as_text
from cardgen.playtest.findings import points, seat_name
from cardgen.playtest.report_parts import percent
from cardgen.playtest.results import Results
from cardgen.playtest.statistics import Share, average_of, beyond_noise

_LONGEST_VALUE = 30
_ONLY_PRINTED = ("size", "template", "back", "standee", "tiled")


def version_names(first: Deck, second: Deck) -> tuple[str, str]:
    return (
        (first.stem, second.stem)
        if first.stem != second.stem
        else (display_path(first.path), display_path(second.path))
    )


def changes(first: Deck, second: Deck) -> list[str]:
    """Say what was edited between the decks, so that the reader knows what the results may be put down to."""
    diff = compare(snapshot_of_data(first), snapshot_of_data(second))
    found = [f"values: {edit}" for edit in _edits(diff.values)]
    for old, new, fields in diff.changed:
        own = {*old.fields, *new.fields}
        if played := {name: each for name, each in fields.items() if name in own or name not in _ONLY_PRINTED}:
            found.append(f"{new.title}: {'; '.join(_edits(played))}")
    found += [f"{card.title}: only in A" for card in diff.removed]
    return found + [f"{card.title}: only in B" for card in diff.added]


def _edits(changed: Mapping[str, Change]) -> Iterator[str]:
    for name, change in changed.items():
        old, new = map(_written, change)
        yield f"{name} from {old} to {new}" if max(len(old), len(new)) <= _LONGEST_VALUE else f"{name} changed"


def _written(value: Any) -> str:
    """An effect is compared by its data, not by its sentence."""
    if isinstance(value, dict):
        return ", ".join(f"{key} {_written(item)}" for key, item in value.items())
    return " ".join(as_text(value).split()) or "blank"


def _share_pairs(a: Results, b: Results) -> list[dict[Hashable, tuple[str, Share, Share]]]:
    """Return the families of shares that both have, each share with the words for it."""
    nothing = Share(0, a.plan.games)
    endings: dict[Hashable, tuple[str, Share, Share]] = {("finished", ""): ("Games finish", a.finished, b.finished)}
    if len(names := {**a.endings, **b.endings}) > 1:
        for name in names:
            endings["ending", name] = (
                f'Games end in "{name}"',
                a.endings.get(name, nothing),
                b.endings.get(name, nothing),
            )
    return [
        endings,
        {("seat", seat): (f"{seat_name(a, seat)} wins", share, b.seats[seat]) for seat, share in enumerate(a.seats)},
        {
            ("character", id): (f"{a.names[id]} wins", share, b.characters[id])
            for id, share in a.characters.items()
            if id in b.characters
        },
        {("versus", ""): (f"The {a.plan.versus} bot wins", a.versus, b.versus)} if a.versus and b.versus else {},
    ]


def _link_pairs(a: Results, b: Results) -> dict[str, tuple[Any, Any]]:
    both = {id: (row.link, b.cards[id].link) for id, row in a.cards.items() if id in b.cards}
    return {id: links for id, links in both.items() if all(links)}


def real_differences(a: Results, b: Results, comparisons: int = 1) -> set[Hashable]:
    """Both versions are played from the same seeds. That makes them more alike than these tests assume, not less.

    Several `comparisons` with one version share the risk of a false claim.
    """
    families: list[dict[Hashable, float]] = [
        {("length", ""): average_of(a.turns).p_value_against(average_of(b.turns))},
        *(
            {key: one.p_value_against(other) for key, (_, one, other) in family.items()}
            for family in _share_pairs(a, b)
        ),
        {("card", id): one.p_value_against(other) for id, (one, other) in _link_pairs(a, b).items()},
    ]
    return beyond_noise(*({key: p_value * comparisons for key, p_value in family.items()} for family in families))


def differences(a: Results, b: Results, letter: str = "B", comparisons: int = 1) -> list[str]:
    claimed, found = real_differences(a, b, comparisons), []
    if ("length", "") in claimed:
        old, new = average_of(a.turns).value, average_of(b.turns).value
        word = "longer" if new > old else "shorter"
        found.append(f"Games are {word} in {letter}: {new:,.1f} turns on average, against {old:,.1f} in A.")
    for family in _share_pairs(a, b):
        for key, (words, one, other) in family.items():
            if key in claimed:
                word = "more" if other.value > one.value else "less"
                found.append(
                    f"{words} {word} often in {letter}: {percent(other.value)}, against {percent(one.value)} in A."
                )
    links = {id: pair for id, pair in _link_pairs(a, b).items() if ("card", id) in claimed}
    if links:
        cards = some(
            f"{a.names[id]} (from {points(old.value)} to {points(new.value)})" for id, (old, new) in links.items()
        )
        found.append(f"The link with winning changed for {cards}.")
    tested = "finishing, length, wins or links with winning"
    return [*found, f"No {'other ' if found else ''}difference in {tested} is beyond the noise."]
