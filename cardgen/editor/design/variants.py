"""Making a variant use its own template where its base deck names one."""

import os

from cardgen.core.problems import Mistake, display_path
from cardgen.deck.model import Named
from cardgen.editor.design.tree import LayerTree
from cardgen.editor.transaction import Transaction
from cardgen.editor.typed_deck import TypedCard, node_at
from cardgen.layout.renderer import front_of
from cardgen.sources.editing.changes import Set
from cardgen.sources.spans import KeyPath


def name_in_variant(edit: Transaction, tree: LayerTree) -> None:
    """A base deck doesn't find a variant's templates, so the variant repeats the name wherever the base gives it."""
    sources, chosen = edit.deck.sources, tree.root.spot.named

    def is_from_base(named: Named) -> bool:
        return sources.folders(named.place.source.path)[0] != sources.folder

    if is_from_base(chosen) and os.path.lexists(tree.own_file):
        message = f"{display_path(tree.own_file)} is there already, and this card doesn't use it"
        raise Mistake(
            message, f"choose {chosen.name} for it in the Game view, or rename that file", code="edit-refused"
        )
    paths: dict[KeyPath, None] = {}
    for typed in edit.typed_deck.cards:
        for setting, named in (("template", front_of(typed.card)), ("back", typed.card.back)):
            if not named or named.name != chosen.name or not is_from_base(named):
                continue
            if setting not in typed.nodes:
                paths[_where_named(edit, typed, setting)] = None
            elif named == chosen:
                message = f"{display_path(named.place.source.path)} chooses this look for this card alone"
                raise Mistake(message, "give the card a look in its own form, or edit that deck", code="edit-refused")
    if paths:
        edit.edit(edit.deck_file(), [Set(path, chosen.name) for path in paths])


def _where_named(edit: Transaction, typed: TypedCard, setting: str) -> KeyPath:
    if setting in typed.type.keys:
        return "types", typed.card.type, setting
    in_pile = "piles", typed.card.pile, setting
    is_in_pile = any(node_at(edit.deck, file, in_pile) for file in edit.deck.sources.base_files)
    return in_pile if is_in_pile else (setting,)
