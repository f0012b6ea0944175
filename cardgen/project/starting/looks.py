"""Trying every look on a deck's own cards."""

from typing import NamedTuple

from cardgen.core.face import Face
from cardgen.core.paper import Paper
from cardgen.core.words import counted
from cardgen.deck.load import load_deck
from cardgen.deck.model import Card, Deck, Named
from cardgen.documents.look_sheet import MOST_FACES, look_sheet
from cardgen.images.icons import icon_credit
from cardgen.layout.renderer import CardRenderer
from cardgen.project.starting.starters import starter_folder, starters, templates_of


class LookSample(NamedTuple):
    name: str
    summary: str
    page: Face
    misfits: int  # of the cards shown, how many the look can't print whole


def look_samples(deck: Deck | None, paper: Paper) -> list[LookSample]:
    """With no deck, each look is shown on the game that it starts."""
    own = CardRenderer(deck) if deck else None
    samples = []
    for name, summary in starters().items():
        templates = templates_of(name)
        if own and templates:
            renderer, cards = own, _varied(own.deck.cards)
            front, back = (Named(each, own.deck.place) for each in templates)
            shown = [own.render(front, card.size, card) for card in cards]
            shown += [own.render(back, card.size, card) for card in cards[:1]]
            advice = f"To use it, write “template: {front.name}” and “back: {back.name}” in the deck file."
        elif not own:
            renderer = CardRenderer(load_deck(starter_folder(name)))
            cards = _varied(renderer.deck.cards)
            shown = [*map(renderer.front, cards), *filter(None, [renderer.back(cards[0])])]
            advice = f"To start this game, run: cardgen new NAME --look {name}"
        else:
            continue
        misfits = sum(any(fault.severity == "error" for fault in each.faults) for each in shown)
        notes = [summary, advice, *[f"{counted(misfits, 'card')} here can't be printed whole in it."] * bool(misfits)]
        faces = [each.face for each in shown]
        credit = icon_credit(icon for face in faces for icon in face.icons())
        samples.append(
            LookSample(name, summary, look_sheet(renderer.typesetter, paper, name, notes, faces, credit), misfits)
        )
    return samples


def _varied(cards: list[Card]) -> list[Card]:
    """Choose the first card, the wordiest, one of each type, and then others from all through the deck."""
    cards = [card for card in cards if card.copies] or cards
    room = MOST_FACES - 1
    wordiest = sorted(cards, key=lambda card: -len(str(card.fields.get("text", ""))))
    of_each_type = {card.type: card for card in reversed(cards)}.values()
    spread = cards[:: max(len(cards) // room, 1)]
    chosen = set(list(dict.fromkeys([*cards[:1], *wordiest[:1], *reversed(of_each_type), *spread, *cards]))[:room])
    return [card for card in cards if card in chosen]
