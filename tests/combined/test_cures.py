"""A pasted cure is accepted by the command that printed it, and so is every flag that its hints name."""

import csv
import re
import shlex
from pathlib import Path
from random import Random

import openpyxl
from released import offered
from support import write

SEEDS = 45
COMMANDS = [
    "check DECK",
    "check DECK --strict --ignore alike",
    "list DECK",
    "build DECK --layout fronts",
    "export DECK --to png --dpi 20",
    "release DECK",
    "stats DECK",
    "odds DECK --draw 1 --want all",
    "diff DECK DECK",
]
MOST_PASTES = 3


def _add_column(rows, header, value):
    for number, row in enumerate(rows):
        row.append(value(number) if number else header)


FAULTS = [
    lambda rows: rows.append(["#Pike", "Not yet."]),
    lambda rows: rows.append(["TBD", ""]),
    lambda rows: rows.append(["Żółw", "Śpij długo."]),
    lambda rows: rows.append(["Crab", "Walk <b>sideways</b>."]),
    lambda rows: _add_column(rows, "Amount", lambda number: number % 3 + 1),
    lambda rows: _add_column(rows, "Id", lambda number: "same"),
    lambda rows: _add_column(rows, "Art", lambda number: f"lost-{number}.png"),
    lambda rows: _add_column(rows, "", lambda number: "ask Kim" * (number == 1)),
]


def doubtful_deck(random):
    """Write a list that can be read in several ways, perhaps behind a deck file or a variant of one."""
    rows = [["Title", "Text"], ["Otter", "Swim."], ["Heron", "Fly."], ["Newt", "Hide."]]
    for number in sorted(random.sample(range(len(FAULTS)), random.randint(1, 3))):
        FAULTS[number](rows)
    name = random.choice(["cards.csv", "cards.tsv", "cards.xlsx"])
    if name.endswith("xlsx"):
        book = openpyxl.Workbook()
        for row in rows:
            book.active.append(row)
        for row in [["Title", "Text"], ["Flood", "Rise."], ["Fair", "Trade."]]:
            (book["More"] if "More" in book else book.create_sheet("More")).append(row)
        book.save(name)
    else:
        with open(name, "w", encoding=random.choice(["utf-8", "cp1250"]), newline="") as file:
            csv.writer(file, delimiter="," if name.endswith("csv") else "\t").writerows(rows)
    write("deck.yaml", f"cards: {name}\n" + random.choice(["", "languages: [en, de]\nignore: [missing-translation]"]))
    write("variant.yaml", f"extends: {random.choice([name, 'deck.yaml'])}\ncards: [{{title: Swan, text: Glide.}}]")
    return random.choice([name, name, "deck.yaml", "variant.yaml"])


def test_what_a_command_advises_it_accepts(cardgen, seed):
    deck = doubtful_deck(Random(seed))
    words = COMMANDS[seed % len(COMMANDS)].replace("DECK", deck).split()
    flags = offered(cardgen(words[0], "--help").stdout)
    files = {path: path.read_bytes() for path in Path().glob("*.*")}
    for _ in range(MOST_PASTES):
        result = cardgen(*words, status=None)
        assert result.exit_code in (0, 1), result.output
        advice = re.sub(r"`cardgen [^`]*`", "", result.stderr)  # those are whole commands of their own
        assert set(re.findall(r"(?<![\w-])--[a-z][a-z-]+", advice)) <= flags.keys(), result.stderr
        if "paste:" not in result.stderr:
            break
        pasted = shlex.split(result.stderr.splitlines()[-1])
        assert pasted[: len(words) + 1] == ["cardgen", *words] and pasted[len(words) + 1 :]
        words = pasted[1:]
    else:
        raise AssertionError(f"there is always more to paste: {result.stderr}")
    assert files == {path: path.read_bytes() for path in files}
