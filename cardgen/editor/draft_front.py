"""A card's front with what is being typed, for the page to show while the gate reads a large deck."""

from collections.abc import Mapping
from dataclasses import replace

from cardgen.core.problems import Problem
from cardgen.deck.cards.field_reader import FieldReader
from cardgen.deck.wording.pips import PipReader
from cardgen.editor.live import LiveDeck
from cardgen.editor.pictures import face_entry
from cardgen.editor.summary import Json
from cardgen.editor.values import as_node


def draft_front(live: LiveDeck, key: int, values: Mapping[str, str]) -> Json | None:
    """Return the entry of the Face, or None if only a reading of the deck can tell what to show. Nothing is changed.

    What the deck works out from the values, such as a formula or an id, is as it was last read.
    """
    project, typed = live.project, live.typed_deck.by_key.get(key)
    # A default may take the place of a blank.
    if not typed or typed.card.faulty or not all(text.strip() for text in values.values()):
        return None
    card, deck = replace(typed.card, fields=dict(typed.card.fields)), project.deck
    problems: list[Problem] = []
    reader = FieldReader([], {}, PipReader(deck.pips) if deck.pips else None, problems)
    for name, text in values.items():
        node, field = as_node(text, card.place_of(name)), typed.type.fields.get(name)
        card.fields[name] = reader.read(name, node, field, card) if field else reader.undeclared(name, node)
    if problems:
        return None
    front = project.renderer.front(card)
    if any(problem.severity == "error" and not problem.forceable for problem in front.problems):
        return None
    live.pictures.offer_cards([front.face], replace=False)
    return face_entry(front.face)
