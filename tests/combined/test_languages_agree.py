"""A language changes no id, count, number or verdict."""

import re
from random import Random

from random_games import EDITS, random_game, write_variant
from support import manifest, pdf_text

SEEDS = 14
SELECTOR = "set=tides or (beast and cost >= 3)"


def figures(cardgen, as_json, deck, language):
    flags = [deck, "--language", language]
    cards = as_json("list", *flags)
    for card in cards:
        card["fields"] = {name: value for name, value in card["fields"].items() if not isinstance(value, str)}
    cardgen("build", *flags, "--copies-per-rule", "-o", language)
    made = manifest(language)
    rules = pdf_text(f"{language}/{made['files']['rules']}") if "rules" in made["files"] else []
    return {
        "cards": cards,
        "checks": as_json("check", *flags)["checks"],
        "stats": {key: as_json("stats", *flags, "--only", SELECTOR)[key] for key in ("copies", "totals")},
        "odds": as_json("odds", *flags, "--pile", "main", "--draw", 1, "--want", f"({SELECTOR}) >= 1"),
        "slots": made["slots"],
        "rules": re.findall(r"\[[\d ]+\]", " ".join(rules)),
    }


def test_every_figure_is_the_same_in_german(cardgen, as_json, seed):
    game = random_game(seed)
    deck = game.write("base")
    if seed % 2:
        random, deck = Random(seed), "variant"
        write_variant(deck, "../base", game, random.sample(EDITS, 3), random)
    english = figures(cardgen, as_json, deck, "en")
    assert figures(cardgen, as_json, deck, "de") == english
    assert english["stats"]["copies"] and (english["rules"] or seed % 2 or "rulebook" not in game.keys)
