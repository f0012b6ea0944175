import re
import runpy

from support import ROOT, examples, manifest, pdf_text, slot_texts, write

from cardgen.core.sizes import CARD_SIZES
from cardgen.deck.doubts import DOUBTS
from cardgen.deck.keys.deck_keys import FIELD_TYPES

READING = """\
Read cards.csv: 2 rows.
  Columns: title = Name, copies = Qty, type = Type, text = Description, art = Icon.
  Other fields: Hit Points.
Cards: 5 cards, 2 different.
"""
TWO_DOUBTS = """\
The cards may not be what you meant: 2 doubts.
pond.csv:3:1: doubt: 1 row starting with # would print, but may be notes or switched off (cell A3)
  hint: to leave them out, add --comments '#'; to print them, --comments none
pond.csv:1:6: doubt: each card prints once, but "Amount" may be its quantity (cell B1)
  hint: if it is, add --column copies=Amount; if not, --column copies=none
To read them as suggested, paste:
  cardgen check pond.csv --comments '#' --column copies=Amount
"""


def test_the_tutorial_can_be_followed():
    steps = list(runpy.run_path(str(ROOT / "docs/images/make_tutorial.py"))["follow"]())
    assert [result.exit_code for result, _ in steps] == [0, 0, 1, 0, 0], [result.output for result, _ in steps]
    for result, shown in steps:
        assert set(shown) <= set(result.output.replace("\\", "/").splitlines()) and "warning" not in result.stderr
    assert "28" in steps[2][0].stderr
    assert len(slot_texts("output/cards")) == len(slot_texts("output/tide-pool", "back")) == 18
    assert "first with 9 points" in pdf_text("output/tide-pool/tide-pool-rules.pdf")[0]


def test_the_decks_page_builds(cardgen):
    printed = []
    for example in examples("docs/decks.md", "yaml"):
        assert cardgen("build", write("deck.yaml", example), "-o", "out").stderr == ""
        printed.append(" ".join(text for _, text in slot_texts("out")))
    assert "Sage" in printed[0]
    assert "Steal 2 coins from a rival. Draw 1 card." in printed[1]
    assert [slot["id"] for slot in manifest("out")["slots"]][-3:] == ["pip-moon-3", "comet", "comet"]


def test_the_decks_page_names_every_field_type_and_size():
    page = (ROOT / "docs/decks.md").read_text(encoding="utf-8")
    assert [name for name in (*FIELD_TYPES, *CARD_SIZES) if f"`{name}`" not in page] == []


def test_the_spreadsheets_page_builds(cardgen, listing):
    for name, table in zip(
        ("cards.csv", "pond.csv", "tricks.csv", "shore.csv", "reef.csv"),
        examples("docs/spreadsheets.md", "csv"),
        strict=True,
    ):
        write(name, table)
    for shown in examples("docs/spreadsheets.md", "console"):
        command, *lines = shown.splitlines()
        assert set(lines) <= set(cardgen(*command.split()[2:]).output.splitlines())
    cardgen("build", write("deck.yaml", examples("docs/spreadsheets.md", "yaml")[0]), "-o", "out")
    texts = [text for _, text in slot_texts("out")]
    assert len(texts) == 7 and "Hit Points" in texts[0] and "Draw 2 cards." in texts[-1]
    shore = listing(write("shore.yaml", examples("docs/spreadsheets.md", "yaml")[1]))
    assert [(card["id"], card["copies"]) for card in shore] == [("gull", 2), ("seal", 4)]
    reef = listing(write("reef.yaml", examples("docs/spreadsheets.md", "yaml")[2]))
    assert [(card["id"], card["type"]) for card in reef] == [("gull", "animal"), ("crab", "animal"), ("storm", "event")]
    linked = write("linked.yaml", examples("docs/spreadsheets.md", "yaml")[3])
    assert "cardgen pull" in cardgen("check", linked, status=1).stderr


def test_the_spreadsheets_page_has_every_doubt_and_true_shapes(listing):
    page = (ROOT / "docs/spreadsheets.md").read_text(encoding="utf-8")
    table = page.split("| Doubts about |")[1].split("\n\n")[0]
    assert sorted(re.findall(r"`(\S+)`", table)) == sorted(DOUBTS)
    shapes = re.findall(r"\| `(.*Otter.*)` \|", page)
    cards = [card for shape in shapes for card in listing(write("list.yaml", shape))]
    assert [(card["id"], card["copies"]) for card in cards] == [("otter", 2)] * 7 + [("back-1-list", 0)]


def test_a_list_says_how_it_was_read(cardgen):
    said = cardgen("list", write("cards.csv", examples("docs/spreadsheets.md", "csv")[0])).output
    assert set(READING.splitlines()) <= set(said.splitlines())


def test_two_doubts_give_one_command_to_paste(cardgen):
    said = cardgen("check", write("pond.csv", "Name,Amount\nOtter,3\n#Pike,2\nHeron,3\n")).output
    assert set(TWO_DOUBTS.splitlines()) <= set(said.splitlines())


def test_a_kept_row_of_totals_is_a_card_above_a_second_table(listing):
    write("shore.csv", "Name,Qty\nGull,2\nAsk Sam,\nCrab,1\nTotal,3\nCard,Printed\nSeal,4\n")
    shore = listing(write("shore.yaml", examples("docs/spreadsheets.md", "yaml")[1] + "  keep_row: Total | 3\n"))
    assert [(card["id"], card["copies"]) for card in shore] == [("gull", 2), ("crab", 1), ("total", 3), ("seal", 4)]
