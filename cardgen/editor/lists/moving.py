"""Moving a card from its type's own list to another type's."""

from collections.abc import Mapping
from pathlib import Path
from typing import Any, NamedTuple

from cardgen.editor.forms import typed_values
from cardgen.editor.gate.gate import admit
from cardgen.editor.lists.documents import regular_path
from cardgen.editor.lists.entries import Entries
from cardgen.editor.lists.new_cards import add_to_type, required_values
from cardgen.editor.lists.tables import Values
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, node_at
from cardgen.sources.editing.comments import comments_above, comments_in, with_comments, without_lines
from cardgen.sources.files import absolute
from cardgen.sources.kinds import YAML_ENDINGS


class _Comments(NamedTuple):
    file: Path
    above: list[str]  # whole lines
    within: list[str]


def entry_values(edit: Transaction, typed: TypedCard) -> dict[str, Any]:
    """Return what an entry needs to give the same card or series. A translator's file goes by the id."""
    typed_deck = edit.typed_deck
    translators = {translator.path for translator in typed_deck.translators}
    values = {
        name: value
        for name, value in typed.own_data().items()
        if name != "type" and typed.own[name].place.source.path not in translators
    }
    if typed_deck.is_in_series(typed):
        values = {name: value for name, value in values.items() if name not in typed.card.series}
        values |= {"for": loop} if (loop := typed_values(typed_deck, typed).get("for")) else {}
    return values


def move_cards(edit: Transaction, entries: Entries, moving: Mapping[TypedCard, tuple[str, Values]]) -> None:
    """Each card has its new type, and any values that change with it. This applies `entries`."""
    comments = {typed.key: _comments(edit, typed) for typed in moving}
    for typed, (type_name, changed) in moving.items():
        values = {name: value for name, value in {**entry_values(edit, typed), **changed}.items() if value}
        needed = required_values(edit.typed_deck, type_name)
        needed = {name: value for name, value in needed.items() if name not in (*values, *typed.card.series)}
        for each in edit.typed_deck.written_with(typed):
            edit.intent.set(each.key, needed)
        add_to_type(edit, entries, type_name, [values | needed])
    entries.remove_entries(moving)
    entries.apply()
    for key, (file, above, _) in comments.items():
        # A table has no place for a comment, so there it stays where it was.
        if above and not admit(edit).by_key[key].card.place.cell:
            edit.write(file, without_lines(admit(edit).deck.sources.texts[absolute(file)], above))
    _put_back(edit, {key: [*map(str.strip, each.above), *each.within] for key, each in comments.items()})


def _comments(edit: Transaction, typed: TypedCard) -> _Comments:
    file = typed.card.place.source.path
    path = regular_path(edit.deck, typed) if file.suffix.lower() in YAML_ENDINGS else None
    if not path or not (entry := node_at(edit.deck, file, path)):
        return _Comments(file, [], [])
    source = edit.deck.sources.texts[absolute(file)]
    # What stands above a list's first card is as likely to be about the whole list.
    return _Comments(file, comments_above(source, entry) if path[-1] else [], comments_in(source, entry))


def _put_back(edit: Transaction, comments: Mapping[int, list[str]]) -> None:
    if not any(comments.values()):
        return
    moved = admit(edit)
    places = {key: moved.by_key[key].card.place for key in comments}
    for file in {place.source.path for place in places.values() if place.source.path.suffix.lower() in YAML_ENDINGS}:
        above = [(place.line, comments[key]) for key, place in places.items() if place.source.path == file]
        edit.write(file, with_comments(moved.deck.sources.texts[absolute(file)], above))
