"""Moving a card from its type's own list to another type's."""

from collections.abc import Mapping
from typing import Any

from cardgen.editor.forms import typed_values
from cardgen.editor.gate.gate import admit
from cardgen.editor.lists.documents import regular_path
from cardgen.editor.lists.entries import Entries
from cardgen.editor.lists.new_cards import add_to_type, required_values
from cardgen.editor.lists.tables import Values
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, node_at
from cardgen.sources.editing.comments import comments_in, with_comments
from cardgen.sources.files import absolute
from cardgen.sources.kinds import YAML_ENDINGS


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
    if any(comments.values()):
        _put_back(edit, comments)


def _comments(edit: Transaction, typed: TypedCard) -> list[str]:
    file = typed.card.place.source.path
    if file.suffix.lower() not in YAML_ENDINGS or not (path := regular_path(edit.deck, typed)):
        return []
    entry = node_at(edit.deck, file, path)
    return comments_in(edit.deck.sources.texts[absolute(file)], entry) if entry else []


def _put_back(edit: Transaction, comments: Mapping[int, list[str]]) -> None:
    moved = admit(edit)
    places = {key: moved.by_key[key].card.place for key in comments}
    for file in {place.source.path for place in places.values() if place.source.path.suffix.lower() in YAML_ENDINGS}:
        above = [(place.line, comments[key]) for key, place in places.items() if place.source.path == file]
        edit.write(file, with_comments(moved.deck.sources.texts[absolute(file)], above))
