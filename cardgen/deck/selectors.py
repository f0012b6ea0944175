"""Selectors name some of a deck's cards: a type, a pile, an id, or `all`."""

from cardgen.core.problems import Mistake
from cardgen.core.surface import terminal
from cardgen.core.words import listed, suggest
from cardgen.deck.cards.ids import slug
from cardgen.deck.model import Card, Deck

_KINDS = ("type", "pile", "id")


def select(deck: Deck, selector: str) -> list[Card]:
    """Return the cards in file order, with those of 0 copies."""
    selector = selector.strip()
    if selector == "all":
        return list(deck.cards)
    prefix, colon, rest = selector.partition(":")
    kinds, name = ((prefix.strip(),), rest.strip()) if colon and prefix.strip() in _KINDS else (_KINDS, selector)
    known = {kind: _names(deck, kind) for kind in kinds}
    meanings = [(kind, name) for kind in kinds if name in known[kind]]
    if not meanings and (wanted := slug(name)):
        meanings = [(kind, each) for kind in kinds for each in known[kind] if slug(each) == wanted]
    if not meanings:
        hint = suggest(name, [each for names in known.values() for each in names], _choices(deck))
        raise Mistake(
            f'no {listed(["card" if kind == "id" else kind for kind in kinds], "or")} is called "{name}"',
            hint,
            code="unknown-card",
        )
    found = [[card for card in deck.cards if getattr(card, kind) == each] for kind, each in meanings]
    if any(cards != found[0] for cards in found):
        hint = f"write {listed([f'{kind}:{each}' for kind, each in meanings], 'or')}"
        raise Mistake(f'"{name}" could mean different cards', hint, code="ambiguous-card")
    return found[0]


def _names(deck: Deck, kind: str) -> list[str]:
    return deck.types if kind == "type" else deck.piles if kind == "pile" else [card.id for card in deck.cards]


def _choices(deck: Deck) -> str:
    names = list(dict.fromkeys([*deck.types, *deck.piles]))[:12]
    return f"use {', '.join(names)}, all, or an id" + terminal(" from cardgen list")
