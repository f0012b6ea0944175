"""Finding bundled icons by the words in their names."""

import re
from collections.abc import Iterable
from difflib import get_close_matches

from cardgen.images.icons import icon_names

# What a designer asks for, and what the set calls it.
_NEAR = {
    "air": "wind whirlwind tornado cloud",
    "animal": "paw cat dog horse bear fox wolf rabbit",
    "armour": "armor",
    "attack": "sword fist punch slash strike",
    "baby": "stork born",
    "bicycle": "bike cycling",
    "bird": "owl eagle raven dove sparrow swallow duck parrot",
    "boat": "ship canoe galleon",
    "car": "jeep van truck",
    "cold": "ice frozen snowflake",
    "colour": "palette paint",
    "damage": "wound slash impact explosion",
    "death": "skull tombstone reaper",
    "defence": "shield armor defense",
    "defense": "shield armor",
    "demon": "daemon devil imp",
    "die": "dice",
    "dog": "hound labrador paw",
    "drink": "cup mug bottle glass",
    "energy": "lightning battery power",
    "fire": "flame burning",
    "food": "bread meat apple cheese meal",
    "gift": "present",
    "gold": "coin",
    "heal": "health heart medical potion",
    "health": "heart healing medical",
    "home": "house hut",
    "jewel": "gem diamond",
    "life": "heart health",
    "love": "heart",
    "luck": "clover shamrock horseshoe dice",
    "mage": "wizard witch",
    "magic": "wand spell wizard",
    "mana": "crystal potion orb",
    "money": "coin cash banknote wallet purse",
    "monster": "troll ogre goblin dragon tentacle",
    "move": "run walk sprint footsteps",
    "music": "musical quaver guitar",
    "people": "person meeple friends",
    "plane": "airplane",
    "plant": "leaf flower sprout",
    "player": "person meeple pawn",
    "speed": "sprint run wingfoot",
    "strength": "biceps muscle strong fist",
    "time": "clock hourglass watch",
    "train": "locomotive railway",
    "treasure": "chest gem coin",
    "victory": "trophy laurel medal podium",
    "water": "drop wave",
    "weapon": "sword axe bow spear dagger",
    "wood": "log plank",
}
_ENDINGS = (("s", ""), ("es", ""), ("ies", "y"), ("ves", "f"), ("ves", "fe"), ("men", "man"))
_ODD_PLURALS = {"feet": "foot", "geese": "goose", "mice": "mouse", "teeth": "tooth", "cacti": "cactus"}
# How well a word fits a name.
_WHOLE, _WORD, _PART, _NEARBY = 4, 3, 2, 1


def find_icons(words: Iterable[str]) -> list[str]:
    """Return the icons that fit any of the words: first those that fit the most, and fit them best."""
    asked = list(dict.fromkeys(re.findall(r"[^\W_]+", " ".join(words).lower())))
    names = {name: {form for word in name.split("-") for form in _forms(word)} for name in icon_names()}
    fits = [_fits(word, names) or _fits(_respelt(word, names), names) for word in asked]

    def rank(name: str) -> tuple[int, int, int, str]:
        marks = [fit[name] for fit in fits if name in fit]
        return -len(marks), -sum(marks), name.count("-"), name

    return sorted({name for fit in fits for name in fit}, key=rank)


def _forms(word: str) -> set[str]:
    """Return a word and whatever it might be the plural of."""
    singulars = {word.removesuffix(ending) + instead for ending, instead in _ENDINGS if word.endswith(ending)}
    return {word, _ODD_PLURALS.get(word, word), *(singular for singular in singulars if len(singular) > 2)}


def _fits(word: str, names: dict[str, set[str]]) -> dict[str, int]:
    forms = _forms(word)
    near = {other for form in forms for other in _NEAR.get(form, "").split()}
    # A short word is part of too many others: cat of catapult, ant of giant.
    parts = tuple(form for form in forms if len(form) > 3)
    fits = {}
    for name, own in names.items():
        if forms & own:
            fits[name] = _WORD if "-" in name else _WHOLE
        elif any(other.startswith(parts) or other.endswith(parts) for other in own):
            fits[name] = _PART
        elif near & own:
            fits[name] = _NEARBY
    return fits


def _respelt(word: str, names: dict[str, set[str]]) -> str:
    known = sorted(set(_NEAR).union(*names.values()))
    return next(iter(get_close_matches(word[:60], known, n=1, cutoff=0.78)), word)
