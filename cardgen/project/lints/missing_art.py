"""The cure for a list that has come without any of its pictures."""

from cardgen.core.cures import Cure
from cardgen.core.problems import Problem
from cardgen.core.surface import terminal
from cardgen.deck.doubts import advice, joined, to_add
from cardgen.deck.model import Deck


def with_art_cure(deck: Deck, problems: list[Problem]) -> list[Problem]:
    """Return the problems, with a way to print the cards' words if none of their art is to be found."""
    missing = {each.place: each for each in problems if each.code == "missing-picture"}
    if not missing or any(each.cure for each in missing.values()):
        return problems
    lists = {table.path for table in deck.tables if table.roles.get("art")}
    cards = [card for card in deck.cards if card.copies and "art" in card.fields]
    places = {card.place_of("art") for card in cards}
    has_words = all(card.fields.keys() & {"title", "text"} for card in cards)
    if not has_words or len(places) < 2 or not all(place in missing and place.source.path in lists for place in places):
        return problems
    dropping = joined(Cure(drop=[table.roles["art"]]) for table in deck.tables if table.roles.get("art"))
    elsewhere = terminal(advice(deck, Cure(art_folder="DIR")), page="put them in the game's folder")
    ways = f"None of the list's pictures is found: if they are elsewhere, {elsewhere}; "
    ways += f"to print without them, {to_add(deck, dropping)}"
    return [
        each._replace(hint=f"{each.hint}{'' if each.hint.endswith('?') else '.'} {ways}", cure=dropping)
        if each.place in places and each.code == "missing-picture"
        else each
        for each in problems
    ]
