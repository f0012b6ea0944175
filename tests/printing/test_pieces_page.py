import re
import shlex
from collections import Counter
from pathlib import Path

import pytest
from printshop import sides
from support import ROOT, edit, examples, manifest, pdf_text, write

from cardgen import load_deck
from cardgen.project.project import Project

PAGE = "docs/pieces.md"
SHIELD = '<svg viewBox="0 0 100 120"><path d="M0 0 H100 V60 C100 95 70 110 50 120 C30 110 0 95 0 60 Z"/></svg>'


def write_the_page_s_deck():
    write("quest/shield.svg", SHIELD)
    for text in examples(PAGE, "yaml"):
        write(re.search(r"quest/\S+", text)[0], text)


def test_the_page_s_deck_and_commands(cardgen):
    write_the_page_s_deck()
    cardgen("check", "quest", "--strict")
    for line in (line for block in examples(PAGE, "sh") for line in block.splitlines()):
        cardgen(*shlex.split(line)[1:])
    cardgen("build", "quest", "--one-sided-apart", "--packing", "strips", "--overlap", "10mm")
    cardgen("build", "quest", "--cutter", "silhouette", "--marks-on", "backs")
    board = " ".join(pdf_text("output/quest/quest-cards.pdf"))
    assert all(stop in board for stop in ("Inn", "Abbey", "Harbour"))
    cardgen("build", "quest", "--one-sided-apart", "--marks-on", "both", "--packing", "strips")
    cardgen("build", "quest", "--only", "board", "--overlap", "10mm")
    cardgen("new", "voyage", "--look", "board-game")
    cardgen("build", "voyage", "--one-sided-apart")
    slots = manifest("output/voyage")["slots"]
    kinds = Counter(slot["type"] for slot in slots if slot["side"] == "front")
    assert kinds == {"board": 2, "ship": 4, "island": 15, "wind": 18}


@pytest.mark.parametrize(("row", "flags"), [("nested", []), ("`--packing strips`", ["--packing", "strips"])])
def test_the_table_of_hexes(cardgen, row, flags):
    counts = re.search(rf"\| {row} \| (\d+) \| (\d+) \|", (ROOT / PAGE).read_text(encoding="utf-8")).groups()
    write("game/deck.yaml", "size: 50mm hex\ncards: [{title: A, copies: 720}]")
    for paper, count in zip(("a4", "letter"), counts, strict=True):
        cardgen("build", "game", "--paper", paper, *flags)
        assert len(sides("front", page=1)) == int(count)


def test_a_board_follows_its_rows(cardgen):
    cardgen("new", "voyage", "--look", "board-game")
    cardgen("build", "voyage", "--paper", "letter")
    edit("voyage/spaces.csv", "Harbour", "Home Port")
    assert "1 board in 2 parts" in cardgen("build", "voyage", "--paper", "letter", "--changed").stdout
    assert "Home Port" in pdf_text("output/voyage/voyage-changed.pdf")[0]


def test_an_open_project_redraws_a_board_when_a_row_or_an_outline_changes(cardgen):
    write_the_page_s_deck()
    project = Project(load_deck("quest"))
    project.render()
    edit("quest/deck.yaml", "Abbey", "Priory")
    project.reload()
    assert [card.id for card in project.pending()] == ["the-road"]
    project.render()
    edit("quest/shield.svg", "V60", "V70")
    project.reload()
    assert "guard" in [card.id for card in project.pending()]


@pytest.mark.parametrize(
    ("flags", "ending"),
    [
        ("silhouette --registration-marks 4 --marks-on backs --skip-slots 1", "dxf"),
        ("laser", "svg"),
        ("cricut --only land", "png"),
    ],
)
def test_each_cutter_takes_the_page_s_deck(cardgen, flags, ending):
    write_the_page_s_deck()
    edit("quest/deck.yaml", "[Forest, Mine]", "[{title: Forest, copies: 12}, {title: Mine, color: grey, copies: 8}]")
    cardgen("build", "quest", "--cutter", *flags.split(), "-o", "out")
    assert list(Path("out").glob(f"*cuts-*.{ending}"))
