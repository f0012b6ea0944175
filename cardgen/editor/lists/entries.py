"""Changing, adding and removing cards, whichever file holds them: a table, a list, a base deck or a translator's."""

from collections.abc import Iterable, Sequence
from typing import Any

from cardgen.core.problems import Mistake
from cardgen.editor.forms import cut_from, why_read_only
from cardgen.editor.lists.cells import Cells
from cardgen.editor.lists.documents import Documents
from cardgen.editor.lists.tables import Rows, Values, row_of, table_of
from cardgen.editor.transaction import NeedsDeckFile, Transaction
from cardgen.editor.typed_deck import Translator, TypedCard, node_at
from cardgen.sources.editing.changes import Insert, Set, data_of, refused
from cardgen.sources.nodes import Node, inside
from cardgen.sources.spans import KeyPath


class Entries:
    """Gathers the changes, by the places that the cards have now. `apply` makes them."""

    def __init__(self, edit: Transaction) -> None:
        self._edit, self._typed_deck = edit, edit.typed_deck
        self.documents, self.rows, self._cells = Documents(edit), Rows(edit), Cells(edit)
        self._overrides: dict[str, dict[str, Any]] = {}  # by the id of a base deck's card

    def apply(self) -> None:
        entries = [{"id": card_id, **values} for card_id, values in self._overrides.items()]
        self._add_overrides(entries)
        self.rows.apply()
        self.documents.apply()
        self._cells.apply()

    def _writer(self, typed: TypedCard) -> Documents | Rows | Cells:
        deck = self._edit.deck
        if deck.path == deck.folder:
            raise NeedsDeckFile
        if cut_from(deck, typed.card):
            return self._cells
        if reason := why_read_only(deck, typed.card.place.source.path):
            raise Mistake(reason.rstrip("."), code="read-only")
        return self.rows if typed.card.place.cell else self.documents

    def set(self, typed: TypedCard, values: Values) -> None:
        words = {name: value for name, value in values.items() if self._is_for_translator(typed, name)}
        for each in self._typed_deck.written_with(typed) if words else ():
            self.set_translations(each, words)
        values = {name: value for name, value in values.items() if name not in words}
        if not values:
            return
        if self._typed_deck.is_from_base(typed):
            if "id" in values:
                raise refused("this card's id is how this deck finds it in its base", "change it in that deck")
            if self._typed_deck.is_inherited(typed):
                own = {name: value for name, value in values.items() if value is not None}
                self._overrides.setdefault(typed.card.id, {}).update(own)
                return
            values = self._with_base_id(typed, values)
        self._writer(typed).set(typed, values)

    def _with_base_id(self, typed: TypedCard, values: Values) -> Values:
        """An entry may name its base's card by the title, and would become a card of its own with another."""
        given = typed.nodes.get("id")
        has_id = given and given.place.source.path == typed.card.place.source.path
        is_renamed = "title" in values or ("text" in values and "title" not in typed.own)
        return {**values, "id": typed.card.id} if is_renamed and not has_id and not typed.card.series else values

    def _add_overrides(self, entries: Sequence[Values]) -> None:
        """A base deck's card is changed by an entry with its id."""
        if not entries:
            return
        deck = self._edit.deck
        own = node_at(deck, deck.path, ("cards",))
        if own and own.value is not None and not isinstance(own.value, list):  # it names a file
            self._edit.edit(deck.path, [Set(("cards",), [data_of(own)])])
        self.documents.change(deck.path, Insert(("cards",), entries))

    def _is_for_translator(self, typed: TypedCard, name: str) -> bool:
        """A translation belongs in its translator's file, unless the card's own entry has it."""
        node = typed.own.get(name)
        is_in_entry = node and node.place.source.path == typed.card.place.source.path
        return not is_in_entry and any(name.endswith(each.suffix) for each in self._typed_deck.translators)

    def set_translations(self, typed: TypedCard, values: Values) -> None:
        """Write values into the translators' files."""
        for translator in self._typed_deck.translators:
            entry, suffix = _entry_in(translator, typed), translator.suffix
            keys = translator.table.columns if translator.table else inside(entry)
            has_suffixes = any(key.endswith(suffix) for key in keys)
            words = {
                name if has_suffixes else name.removesuffix(suffix): value or ""
                for name, value in values.items()
                if name.endswith(suffix) and (entry or value)
            }
            if words:
                self._set_words(translator, typed.card.id, entry, words)

    def _set_words(self, translator: Translator, card_id: str, entry: Node | None, words: Values) -> None:
        file = translator.path
        if translator.table and entry:
            self.rows.set_cells(translator.table, row_of(entry.place), words)
        elif translator.table:
            self.rows.append_after(translator.table, _last_row(translator), [{"id": card_id, **words}])
        elif entry:
            for key, value in words.items():
                self.documents.change(file, Set((*self._path_in(translator, entry), key), value))
        else:
            path, is_list = self._cards_in(translator)
            new = Insert(path, [{"id": card_id, **words}]) if is_list else Set((*path, card_id), dict(words))
            self.documents.change(file, new)

    def _cards_in(self, translator: Translator) -> tuple[KeyPath, bool]:
        """Return where a translator's YAML file has its cards, and whether they are a list."""
        top = node_at(self._edit.deck, translator.path, ())
        if top and isinstance(top.value, list):
            return (), True
        cards = inside(top).get("cards")
        return ("cards",), bool(cards and isinstance(cards.value, list))

    def _path_in(self, translator: Translator, entry: Node) -> KeyPath:
        path, is_list = self._cards_in(translator)
        if is_list:
            return self._edit.path_of(entry.place)
        return (*path, next(card_id for card_id, each in translator.cards.items() if each is entry))

    def append(self, like: TypedCard, cards: Sequence[Values]) -> None:
        """Add cards at the end of the list that holds another."""
        if isinstance(writer := self._writer(like), Documents):
            writer.append(like, cards)
        elif isinstance(writer, Rows) and (table := table_of(self._edit.deck, like.card.place)):
            writer.append(table, cards)

    def duplicate(self, typed: TypedCard, values: Values) -> None:
        """Repeat a card's entry just after itself, with some values changed."""
        self._writer(typed).duplicate(typed, values)

    def remove(self, cards: Iterable[TypedCard], *, with_their_type: bool = False) -> None:
        """A base deck's card is also left out by its id, and a translator's file loses its entry.

        A type's own list goes with the type, so its entries need no removing.
        """
        cards = list(cards)
        if from_base := [typed.card.id for typed in cards if self._typed_deck.is_from_base(typed)]:
            self._leave_out(from_base)
        self.remove_entries(typed for typed in cards if not (with_their_type and typed.has_fixed_type))
        for translator in self._typed_deck.translators:
            for entry in filter(None, (_entry_in(translator, typed) for typed in cards)):
                if translator.table:
                    self.rows.remove_row(translator.table, row_of(entry.place))
                else:
                    self.documents.remove_at(translator.path, self._path_in(translator, entry))

    def remove_entries(self, cards: Iterable[TypedCard]) -> None:
        own = {typed.card.place: typed for typed in cards if not self._typed_deck.is_inherited(typed)}
        for typed in own.values():  # a series is one entry
            self._writer(typed).remove(typed)

    def _leave_out(self, ids: list[str]) -> None:
        deck = self._edit.deck
        listed = node_at(deck, deck.path, ("remove",))
        is_one = listed and isinstance(listed.value, str)
        change = Set(("remove",), [listed.value, *ids]) if listed and is_one else Insert(("remove",), ids)
        self.documents.change(deck.path, change)


def _entry_in(translator: Translator, typed: TypedCard) -> Node | None:
    return next((entry for name, entry in translator.cards.items() if name.lower() == typed.card.id.lower()), None)


def _last_row(translator: Translator) -> int:
    assert translator.table
    return max((row_of(entry.place) for entry in translator.cards.values()), default=translator.table.header_row)
