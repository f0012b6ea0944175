"""What `check` passes, `build`, `export` and `release` can write."""

import zipfile
from pathlib import Path
from random import Random

from random_games import EDITS, edited, random_game
from support import manifest, pdf_text

SEEDS = 7
BUILDS = [
    "--layout fold",
    "--layout fronts --low-ink",
    "--layout single --bleed 3mm",
    "--paper letter --fill-blanks",
    "--split --flatten",
    "--one-sided-apart --marks lines",
    "--cutter laser",
    "--box",
]
SHOPS = ["mpc", "tgc", "drivethru"]
EXPORTS = ["png --dpi 30", "tts", "pcio", "screentop", *SHOPS]


def test_a_deck_that_passes_is_written_in_every_way(cardgen, as_json, seed):
    random = Random(seed)
    game, _ = edited(random_game(3000 + seed), random.sample(EDITS, 2), random)
    game.keys["checks"] = [check for check in game.keys["checks"] if "severity" not in check]
    game.keys["ignore"] = sorted({each["code"] for each in as_json("check", game.write("pond"))["problems"]})
    cardgen("check", game.write("pond"), "--strict")
    ids = {card["id"] for card in as_json("list", "pond") if card["copies"]}

    for number, flags in enumerate(random.sample(BUILDS, 3)):
        language = random.choice(["en", "de"])
        cardgen("build", "pond", "--language", language, *flags.split(), "-o", folder := Path(f"build-{number}"))
        made = manifest(folder)
        assert pdf_text(folder / made["files"]["cards"])
        assert {slot["id"] for slot in made["slots"]} - {None} == ids

    target = EXPORTS[seed % len(EXPORTS)].split()
    if target[0] in SHOPS:  # they make only the sizes that they list
        target += ["--only", "beast"]
    cardgen("export", "pond", "--language", random.choice(["en", "de"]), "--to", *target, "-o", "export")
    assert any(path.stat().st_size for path in Path("export").rglob("[!.]*.*"))

    if seed % 3 == 0:
        cardgen("release", "pond")
        [archive] = Path("output/pond").glob("*.zip")
        with zipfile.ZipFile(archive) as release:
            assert sum("-cards-" in name for name in release.namelist()) == 8
