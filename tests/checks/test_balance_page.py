import json
import shlex
from pathlib import Path
from textwrap import indent

from support import ROOT, edit, examples, write

PAGE = "docs/balance.md"
PRICES, RESULTS = ([shlex.split(line)[2:] for line in block.splitlines()] for block in examples(PAGE, "console"))
REPORT = """\
Cost
  - A point of power costs about 0.57, a point of toughness 0.47, and Flying 0.5.
  - These cards show no clear price for Ward.
  - Too few cards differ in Swift to put a price on that.
  - Titan costs 2, where 9 would be usual.
  - The fit holds well: it explains 97% of the differences in cost among the other 18 cards, and a
    card is typically 0.31 off.
"""
SECOND_GAME = "2,1,no,0,Blue,Mist Heron,35,0.2,\n2,2,yes,3,Red,Ember Drake,35,0.2,\n"


def test_the_prices_are_as_the_page_shows(cardgen):
    cardgen(*PRICES[0])
    better, checks = examples(PAGE, "yaml")
    edit("duel/deck.yaml", "checks:\n", f"{better}checks:\n{indent(checks, '  ')}")
    assert "5 of 5 checks hold" in cardgen("check", "duel", "--strict").stdout
    with Path("duel/cards.csv").open("a", encoding="utf-8") as cards:
        cards.write("Titan,2,Creature,,,,9,9\n")
    assert REPORT in cardgen(*PRICES[1]).stdout


def test_the_results_are_read_and_every_json_field_is_documented(cardgen):
    cardgen(*PRICES[0])
    write("duel/games.csv", examples(PAGE, "csv")[0] + SECOND_GAME)
    sheet, report = (cardgen(*words).stdout for words in RESULTS)
    as_json = cardgen(*RESULTS[1], "--versions", "0.2", "--json").stdout
    assert "duel-results-sheet.pdf" in sheet and "Ember Drake: nobody could stop it" in report
    text = (ROOT / PAGE).read_text(encoding="utf-8")
    assert [name for name in json.loads(as_json) if f"`{name}`" not in text] == []
