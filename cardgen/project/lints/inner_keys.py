"""The cure for cards of a YAML or JSON list that are too full because of keys inside their values."""

from contextlib import suppress

from cardgen.core.cures import NO_CURE, Cure
from cardgen.core.problems import DeckError, Mistake, Problem
from cardgen.core.surface import surface
from cardgen.core.words import listed
from cardgen.deck.doubts import advice
from cardgen.deck.load import load_deck
from cardgen.deck.model import Deck, TableReading
from cardgen.layout.renderer import CardRenderer

_MOST_TRIED = 50  # cards that are laid out with a cure


def with_inner_keys_cure(deck: Deck, problems: list[Problem]) -> list[Problem]:
    """Return the problems, with a way to leave out inner keys. Only names of files are left out unasked."""
    if surface().is_page:  # which asks about each key, under how the cards are read
        return problems
    for table in deck.tables:
        if table.inner_keys and (full := [each for each in problems if _is_overflow_in(table, each)]):
            way, cure = _way_on(deck, table, full)
            hinted = {each: each._replace(hint=f"{each.hint}; {way}", cure=cure) for each in full if way}
            problems = [hinted.get(each, each) for each in problems]
    return problems


def _is_overflow_in(table: TableReading, problem: Problem) -> bool:
    place = problem.place
    return problem.code == "overflow" and bool(place and place.source.path == table.path) and not problem.cure


def _way_on(deck: Deck, table: TableReading, full: list[Problem]) -> tuple[str, Cure]:
    if table.file_keys and _makes_room(deck, cure := Cure(drop=list(table.file_keys)), full):
        return f"to leave out the names of files under {listed(table.file_keys)}, {advice(deck, cure)}", cure
    longest = max(table.inner_keys, key=table.inner_keys.__getitem__)
    keys = list(dict.fromkeys([*table.file_keys, longest]))
    if table.inner_keys[longest] and _makes_room(deck, cure := Cure(drop=keys), full):
        return f"if the cards can do without {listed(keys)}, {advice(deck, cure)}", NO_CURE
    return "", NO_CURE


def _makes_room(deck: Deck, cure: Cure, full: list[Problem]) -> bool:
    spots = {str(each.place) for each in full[:_MOST_TRIED]}
    ids = {card.id for card in deck.cards if not spots.isdisjoint(map(str, (card.place, *card.places.values())))}
    with suppress(DeckError, Mistake):
        again = load_deck(deck.path, deck.options.cured(cure), deck.sources.cache, deck.sources.unsaved)
        renderer = CardRenderer(again)
        fronts = [renderer.front(card) for card in again.cards if card.id in ids]
        return bool(fronts) and not any(each.severity == "error" for front in fronts for each in front.problems)
    return False
