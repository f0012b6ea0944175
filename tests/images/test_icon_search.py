import json
import shlex
from pathlib import Path

import pytest
from support import examples, pdf_text, render


@pytest.mark.parametrize(
    ("words", "first", "also"),
    [
        ("cat", "cat", "hollow-cat"),
        ("Crossed Swords", "crossed-swords", "crossed-axes"),
        ("wolves", "wolf-head", "werewolf"),
        ("knives", "bone-knife", "kitchen-knives"),
        ("heart", "hearts", "broken-heart"),
        ("mice", "mouse", "seated-mouse"),
        ("fire", "fire", "campfire"),
        ("money", "money-stack", "coins"),
        ("dragn", "double-dragon", "dragon-head"),
        (":paw_print:", "paw-print", "paw"),
    ],
)
def test_the_best_icon_comes_first(cardgen, words, first, also):
    names = cardgen("icons", *words.split()).stdout.split()
    assert names[0] == first
    assert also in names


def test_a_short_word_is_not_found_inside_others(cardgen):
    assert "catapult" not in cardgen("icons", "cat").stdout.split()


def test_json_names_the_authors(cardgen):
    assert json.loads(cardgen("icons", "sasquatch", "--json").stdout) == [
        {"name": "sasquatch", "authors": ["Delapouite"]}
    ]


@pytest.mark.parametrize("word", ["zzzqq", "", "*", "龍"])
def test_finding_nothing_says_so_and_writes_nothing(cardgen, word):
    result = cardgen("icons", word, "--json", "--sheet", "icons.pdf")
    assert json.loads(result.stdout) == []
    assert "No icon fits" in result.stderr
    assert not Path("icons.pdf").exists()


def test_the_sheet_draws_every_icon_with_its_name_and_credit(cardgen):
    icons = json.loads(cardgen("icons", "sword", "dragon", "--json", "--sheet", "new/icons.pdf").stdout)
    pages = pdf_text("new/icons.pdf")
    assert len(pages) == 2
    assert all("CC BY 3.0" in page for page in pages)
    assert all(f"{icon['name']} {', '.join(icon['authors'])}" in " ".join(pages) for icon in icons)
    first_icon = render("new/icons.pdf", per_mm=1).convert("L").crop((17, 25, 38, 45))
    assert first_icon.getextrema()[0] < 60


def test_the_sheet_never_replaces_another_kind_of_file(cardgen):
    Path("deck.yaml").write_text("name: Mine")
    assert "--sheet icons.pdf" in cardgen("icons", "cat", "--sheet", "deck.yaml", status=2).stderr
    assert Path("deck.yaml").read_text() == "name: Mine"


def test_the_documented_searches_find_icons(cardgen):
    for line in examples("docs/pictures.md", "sh")[0].splitlines():
        assert len(cardgen(*shlex.split(line)[1:]).stdout.split()) > 3
