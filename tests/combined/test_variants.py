"""A variant equals the same deck written out whole."""

import re
from random import Random

from random_games import EDITS, random_game, write_variant

SEEDS = 12
PLACE = re.compile(r" \(cell \S+\)| at \S+:\d+.*")


def test_a_variant_equals_the_deck_written_out(as_json, paper, seed):
    random, game = Random(seed), random_game(1000 + seed)
    game.write("base")
    edits = random.sample(EDITS, 6)
    game = write_variant("middle", "../base", game, edits[:3], random)
    write_variant("variant/pond", "../../middle", game, edits[3:], random).write("whole/pond")

    def seen(deck):
        found = as_json("check", deck)
        return {
            "cards": [as_json("list", deck, "--language", language) for language in ("en", "de")],
            "checks": found["checks"],
            "problems": sorted((each["code"], PLACE.sub("", each["message"])) for each in found["problems"]),
            "paper": paper(deck, "--language", ["en", "de"][seed % 2]),
        }

    variant, written_out = seen("variant/pond"), seen("whole/pond")
    for part in written_out:
        assert variant[part] == written_out[part], part
    difference = as_json("diff", "whole/pond", "variant/pond")
    assert [key for key, value in difference.items() if value] == ["complete"]
