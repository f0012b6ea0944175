"""Whatever changes the paper is in `diff`, and a reprint holds just the copies that the table lacks."""

import json
from collections import Counter
from pathlib import Path
from random import Random

from random_games import EDITS, random_game

SEEDS = 2 * len(EDITS)


def test_diff_and_the_reprint_agree_with_the_pixels(cardgen, as_json, paper, seed):
    random, game = Random(seed), random_game(2000 + seed)
    if seed < len(EDITS):  # each edit meets, once, a game in which it has something to change
        game = random_game(2000 + seed, share=1)
        game.keys["types"]["thing"] = {"pile": "things", "size": "45x60mm", "template": "plain", "back": "plain"}
    if game.keys["template"] == "trading-card":  # its collector number is a stamp, which by design is no change
        game.keys["template"] = "default"
    flags = random.choice([[], ["--language", "de"]])
    old_cards, old_rules = paper(game.write("pond"), *flags)
    printer = random.choice([[], ["--paper", "letter"], ["--bleed", "2mm"]])
    cardgen("build", "pond", "--copies-per-rule", "--save-print", "old", "-o", "out", *flags, *printer)

    EDITS[seed % len(EDITS)](game, {}, random)
    new_cards, new_rules = paper(game.write("pond"), *flags)
    diff = as_json("diff", "pond", "--since", "old", "-o", "out", *flags)
    differing = {id for id in old_cards | new_cards if old_cards.get(id) != new_cards.get(id)}
    assert differing <= {*diff["added"], *diff["removed"], *(change["id"] for change in diff["changed"])}
    assert set(diff["redrawn"]) <= differing
    assert ("rules" in diff["documents"]) == (old_rules != new_rules)

    cardgen("build", "pond", "--since", "old", "--mark-printed", "-o", "out", *flags)
    lacking = Counter(each for copies in new_cards.values() for each in copies)
    lacking -= Counter(each for copies in old_cards.values() for each in copies)
    path = Path("out/manifest-changed.json")
    slots = json.loads(path.read_bytes())["slots"] if path.exists() else []
    copies = {(slot["id"], slot["copy"]) for slot in slots}
    assert Counter(new_cards[id][0] for id, _ in copies) == lacking
    assert any(Path("out").glob("*-changed-rules.pdf")) == (old_rules != new_rules)
    assert "Nothing has changed" in cardgen("build", "pond", "--since", "old", "-o", "out", *flags).stdout
