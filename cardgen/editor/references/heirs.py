"""The cards that other decks in the folder, which extend this one, know by their ids."""

from contextlib import suppress

from cardgen.core.problems import DeckError, Mistake
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck
from cardgen.editor.typed_deck import TypedDeck, node_at
from cardgen.sources.editing.changes import data_of
from cardgen.sources.files import absolute
from cardgen.sources.kinds import YAML

_MOST_FILES = 200  # that are looked into


def heirs_of(deck: Deck) -> list[TypedDeck]:
    own, heirs = set(map(absolute, deck.files)), []
    for file in deck.sources.under(deck.folder, YAML)[:_MOST_FILES]:
        with suppress(DeckError, Mistake, OSError):
            if absolute(file) not in own and b"extends" in file.read_bytes() and "templates" not in file.parts[-3:]:
                heir = load_deck(file)
                heirs += [TypedDeck(heir)] if absolute(deck.path) in map(absolute, heir.sources.base_files) else []
    return heirs


def ids_changed_by(heir: TypedDeck) -> set[str]:
    """Return the ids that a deck removes, or has an entry for, in lower case."""
    removed = node_at(heir.deck, heir.deck.path, ("remove",))
    names = data_of(removed) if removed and removed.value else []
    changed = [typed.card.id for typed in heir.cards if heir.is_from_base(typed) and not heir.is_inherited(typed)]
    return {str(name).lower() for name in (*changed, *([names] if isinstance(names, str) else names))}
