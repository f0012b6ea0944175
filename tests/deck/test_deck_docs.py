import re
import runpy

from support import ROOT, examples, manifest, pdf_text, slot_texts, write

from cardgen.core.sizes import CARD_SIZES
from cardgen.deck.doubts import DOUBTS
from cardgen.deck.keys.deck_keys import FIELD_TYPES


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
    assert [code for code in DOUBTS if f"`{code}`" not in page] == []
    shapes = re.findall(r"\| `(.*Otter.*)` \|", page)
    cards = [card for shape in shapes for card in listing(write("list.yaml", shape))]
    assert [(card["id"], card["copies"]) for card in cards] == [("otter", 2)] * 7 + [("back-1-list", 0)]
