"""What a field's name says about it, and its label in plain words."""

import re
from functools import lru_cache

from cardgen.deck.cards.fields import label_of
from cardgen.deck.lists.vocabulary import key_of

# The numbers that a player looks for first, most wanted first.
_CHIEF = "rank cost mana price initiative points point vp score value level lvl tier era number"
_ABOUT_THE_CARD = (
    "id uuid guid key code serial set expansion edition version artist illustrator credit copyright url link"
)
_REMARKS = "note notes comment comments todo"
_FLAVOR = "flavor flavour lore quote snark fluff story"
# These say only that the field holds the card's words.
_GENERIC = (
    "short long body content prompt question statement sentence rule ability abilities word words list what_it_does"
)
_TEXT = "text desc description"
_RULES = "ability abilities rule rules effect effects special instruction instructions"
_GROUPS = "suit color colour faction element class category clan house school kategorie couleur farbe"
_COLORS = "red orange yellow green teal blue purple pink brown grey gray black white"
_ICONS = {
    "two-coins": "coins coin gold money price",
    "round-star": "points point vp score",
    "crossed-swords": "attack atk att damage dmg",
    "shield": "defense defence def armor armour shields shield toughness block",
    "hearts": "health hp life lives",
    "biceps": "strength str",
    "fist": "power",
    "speedometer": "speed",
    "boot-prints": "move movement",
    "weight": "weight mass",
    "bullseye": "range accuracy",
    "card-draw": "cards draw",
    "power-lightning": "energy actions",
    "magic-swirl": "mana magic",
    "brain": "intelligence wisdom",
    "hourglass": "time duration turns",
    "three-friends": "crew players population workers",
    "clover": "luck",
    "wood-pile": "wood lumber",
    "stone-block": "stone",
    "metal-bar": "metal steel iron",
    "wheat": "food wheat grain",
    "water-drop": "water",
    "cut-diamond": "gems",
}
_ICON_OF = {word: icon for icon, words in _ICONS.items() for word in words.split()}
_SUITS = {"spades": "spade s ♠", "hearts": "heart h ♥", "diamonds": "diamond d ♦", "clubs": "club c ♣"}
_SUIT_OF = {word: suit for suit, words in _SUITS.items() for word in (suit, *words.split())}
_SPELT_OUT = {
    "gt": "over",
    "lt": "under",
    "gte": "at least",
    "lte": "at most",
    "delta": "change",
    "req": "requires",
    "pts": "points",
    "lvl": "level",
    "desc": "description",
}
_CAPITALS = "hp vp xp mp ap id atk def"
# One that starts with a capital and has no other, such as Ocean-going, is a word already. So is one in capitals.
_IDENTIFIER = re.compile(r"(?![A-Z][a-z-]{3,}$|[A-Z]+$)[A-Za-z][A-Za-z0-9_-]*")
_IN_CAPITALS = re.compile(r"[A-Z]{4,}( [A-Z]{4,})+")  # a shorter word may be an abbreviation
_UNNAMED = re.compile(r"Column [A-Z]{1,3}")


@lru_cache(maxsize=4096)
def words_in(label: str) -> list[str]:
    return re.findall(r"\d+|[^\d_]+", key_of(label))


def in_words(label: str) -> str:
    """Return `Requires dark over` for requires_dark_gt, and nothing for a column that has no header."""
    if _UNNAMED.fullmatch(label):
        return ""
    if _IN_CAPITALS.fullmatch(label):
        return label.capitalize()
    if not _IDENTIFIER.fullmatch(label) and not _ends_in(label, "gt lt gte lte"):
        return label[0].upper() + label[1:] if label.islower() else label
    words = words_in(label)
    spelt_out = [_SPELT_OUT.get(word, word) for word in words] if words[1:] else words
    return label_of(" ".join(word.upper() if word in _CAPITALS.split() else word for word in spelt_out)) or label


def stem_of(label: str) -> str | None:
    """Return what `Taboo 1` and `Taboo 2` share, or None if the label is not one of such a series."""
    if _UNNAMED.fullmatch(label):
        return ""
    numbered = re.fullmatch(r"(\D*?)[\s_#-]*\d+", label)
    return numbered[1] if numbered else None


def _ends_in(label: str, words: str) -> bool:
    return any(word in words.split() for word in words_in(label)[-1:])


def _rank_in(label: str, words: str) -> int | None:
    return words.split().index(words_in(label)[-1]) if _ends_in(label, words) else None


def chief_rank(label: str) -> int | None:
    """Return 0 for the number that is most wanted in the corner, and None for one that has no claim to it."""
    return _rank_in(label, _CHIEF)


def is_about_the_card(label: str) -> bool:
    return _ends_in(label, _ABOUT_THE_CARD) or words_in(label)[:1] == ["id"]


def is_remark(label: str) -> bool:
    return _ends_in(label, _REMARKS)


def is_flavor(label: str) -> bool:
    return _ends_in(label, _FLAVOR)


def is_rules(label: str) -> bool:
    return _ends_in(label, _RULES)


def is_generic(label: str) -> bool:
    return key_of(label) in (*_GENERIC.split(), *_TEXT.split())


def is_more_text(label: str) -> bool:
    """Tell whether a field only goes on from the text, as `Text 2` does."""
    return key_of(stem_of(label) or "") in _TEXT.split()


def is_question(label: str) -> bool:
    return label.endswith("?") or words_in(label)[:1] in (["is"], ["has"], ["can"])


def group_rank(label: str) -> int | None:
    """Return 0 for a suit, more for other fields that may give cards their colour, and None for the rest."""
    return _rank_in(label, _GROUPS)


def icon_for(label: str) -> str:
    words = words_in(label)
    return next((_ICON_OF[word] for word in words if word in _ICON_OF), "") if len(words) <= 2 else ""


def color_for(label: str) -> str:
    return next((word for word in words_in(label) if word in _COLORS.split()), "")


def standard_suit(value: str) -> str:
    """Return the name of one of the four suits, which is also its icon's."""
    return _SUIT_OF.get(value.strip().lower(), "")
