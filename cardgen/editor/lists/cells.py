"""Cards that are cut from pages. Their file is never written, so a change goes into the keys beside its name."""

from typing import Any

from cardgen.core.problems import Mistake, Place
from cardgen.deck.pages.reading import PageList
from cardgen.editor.forms import cut_from, why_cut
from cardgen.editor.lists.tables import Values
from cardgen.editor.transaction import NeedsDeckFile, Transaction
from cardgen.editor.typed_deck import TypedCard, node_at
from cardgen.editor.values import changes_between
from cardgen.sources.editing.changes import Change, Insert, Set, data_of, refused
from cardgen.sources.spans import KeyPath


def entry_path(edit: Transaction, entry: Place | None) -> KeyPath:
    """Return where the deck file names a list."""
    if not entry or entry.source.path != edit.deck.path:
        raise refused("this list belongs to the game that this one is a variant of", "open that game")
    path = edit.path_of(entry)
    return path[:-1] if path[-1] == "file" else path


def data_at(edit: Transaction, path: KeyPath) -> Any:
    node = node_at(edit.deck, edit.deck.path, path)
    assert node
    return data_of(node)


def appending(edit: Transaction, path: KeyPath, items: list[Any]) -> Change:
    """Add to a `cards` key, which may so far name one file."""
    cards = node_at(edit.deck, edit.deck.path, path)
    if cards and cards.value and isinstance(cards.value, list):
        return Insert(path, items)
    return Set(path, [data_of(cards), *items] if cards and cards.value else items)


class Cells:
    """Gathers the changes, and `apply` makes them."""

    def __init__(self, edit: Transaction) -> None:
        self._edit = edit
        self._keys: dict[KeyPath, dict[str, Any]] = {}  # by the place of their list's entry

    def apply(self) -> None:
        changes = [
            change
            for path, keys in self._keys.items()
            for change in changes_between(path, data_at(self._edit, path), keys)
        ]
        self._edit.edit(self._edit.deck.path, changes)

    def _keys_of(self, pages: PageList) -> dict[str, Any]:
        if self._edit.deck.is_bare:
            raise NeedsDeckFile
        old = data_at(self._edit, path := entry_path(self._edit, pages.entry))
        return self._keys.setdefault(path, {"file": old} if isinstance(old, str) else old)

    def _found(self, typed: TypedCard) -> tuple[dict[str, Any], list[str]]:
        """Return its list's keys, and every cell that shows it."""
        deck = self._edit.deck
        at, cells = cut_from(deck, typed.card) or (0, [])
        return self._keys_of(deck.page_lists[at]), [f"{page}:{cell}" for page, cell in cells]

    def _refusal(self, typed: TypedCard) -> Mistake:
        return Mistake(why_cut(self._edit.deck, typed.card).rstrip("."), code="read-only")

    def set(self, typed: TypedCard, values: Values) -> None:
        if values.keys() != {"copies"}:
            raise self._refusal(typed)
        keys, cells = self._found(typed)
        copies = {cell: count for cell, count in (keys.get("card_copies") or {}).items() if cell not in cells[1:]}
        keys["card_copies"] = {cell: count for cell, count in (copies | {cells[0]: values["copies"]}).items() if count}
        if not keys["card_copies"]:
            del keys["card_copies"]

    def duplicate(self, typed: TypedCard, _: Values) -> None:
        raise self._refusal(typed)

    def remove(self, typed: TypedCard) -> None:
        keys, cells = self._found(typed)
        struck = keys.get("strike") or "none"
        earlier = [] if struck == "none" else [struck] if isinstance(struck, str) else struck
        keys["strike"] = ",".join([*earlier, *cells])
