"""The doubt about a picture that a template lays over the whole card, with its bleed inside the cut."""

from collections.abc import Iterable

from cardgen.core.surface import terminal
from cardgen.deck.finished import BLEED_DOUBT, doubt_bleed
from cardgen.deck.model import Deck
from cardgen.layout.rendered import RenderedCard


def doubt_drawn_bleed(deck: Deck, cards: Iterable[RenderedCard]) -> None:
    for card in cards:
        for side in card.sides:
            for mistake, value, _, _ in side.faults:
                if mistake.code != BLEED_DOUBT:
                    continue
                if side.template and side.template.is_bundled:
                    doubt_bleed(deck, mistake, card.card.place_of("art"))
                else:
                    alone = f". For this picture alone, give its layer `bleed: {mistake.cure['art_bleed']}`"
                    doubt_bleed(deck, mistake, value.place, terminal(alone))
                return
