"""Warnings for a field whose name is probably a slip, since any name is allowed and a slip would pass unseen."""

from collections.abc import Collection

from cardgen.core.problems import Place, Problem
from cardgen.core.words import closest
from cardgen.deck.keys.deck_keys import CARD_KEYS, USUAL_FIELDS

_MEANT = dict.fromkeys(("copys", "copy", "qty", "quantity", "count", "@count", "copies_per_rule"), "copies")
_MEANT |= {"name": "title", "image": "art", "picture": "art"}
# Ordinary names for a field that lie one letter from one of ours.
_NUMBERING = "_0123456789"
_WORDS = {"black", "tile", "tiles", "form", "fort", "part", "cart", "dart", "coast", "subtitle", "favor", "rat"}


def near_miss(name: str, place: Place, present: Collection[str], usual: Collection[str]) -> Problem | None:
    """Judge an undeclared field of a card that has the fields `present`, in a deck where others are `usual`."""
    if name in _WORDS:
        return None
    known = [key for key in (*usual, *CARD_KEYS, *USUAL_FIELDS) if key not in present]
    known = [key for key in known if not key.startswith(f"{name}_")]  # such as its own translation
    meant = _MEANT.get(name.lower()) or closest(name, known, 0.8)
    meant = meant or next((key for key in known if len(key) > 3 and sorted(key) == sorted(name)), None)
    if not meant or meant not in known or name.rstrip(_NUMBERING) == meant.rstrip(_NUMBERING) != name:
        return None
    hint = f'did you mean "{meant}"? If not, declare "{name}" under fields'
    return Problem(f'"{name}" is read as a field of your own', place, hint, "warning", "near-miss")


def misplaced_form(name: str, place: Place) -> Problem:
    """Tell of `standee` or `tiled` on a card that is no such piece."""
    message = f'"{name}" works only on a type or the deck, and here is read as a field of your own'
    hint = f'give the card a type that has `{name}: true` under types; or declare "{name}" under fields'
    return Problem(message, place, hint, "warning", "near-miss")


def lost_brackets(name: str, place: Place) -> Problem | None:
    """Judge a list or mapping in a field that usually holds words, as in `text: [Action]`."""
    if "".join(place.source.lines[place.line - 1 : place.line])[place.column - 1 : place.column] not in ("[", "{"):
        return None
    hint = f'put the whole value in quotes; or declare "{name}" under fields, as a list or any'
    return Problem(
        "YAML takes these brackets for a structure, so they won't print", place, hint, "warning", "near-miss"
    )
