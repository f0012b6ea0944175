"""A table for a translator, and what no translator is asked for."""

import csv
import json
from pathlib import Path

import pytest
from support import examples, pdf_text, write

DECK = """\
name: Pond
languages: [en, fr]
template: trading-card
keywords: {Flying: Only fliers can eat it.}
cards:
- {title: Frog, type: beast, text: "+1 card\\nthen hop", artist: Jane van der Berg}
- {title: Heron, text: Flying, illustrator: Sam Lee}
"""
FRENCH = {
    "name": "Étang",
    "keywords/Flying": "Vol : Seuls les volants le mangent.",
    "phrases/beast": "bête",
    "cards/frog/title": "Grenouille",
    "cards/frog/text": "+1 carte\npuis saute",
    "cards/heron/title": "Héron",
    "cards/heron/text": "Vol",
}


def naming(name):
    return write("deck.yaml", f"{DECK}translations: {{fr: {name}}}")


@pytest.mark.parametrize("name", ["fr.csv", "fr.xlsx"])
def test_a_table_goes_out_and_comes_back_filled_in(cardgen, xlsx, name):
    cardgen("translate", write("deck.yaml", DECK), "fr", "--table")
    with Path("fr.csv").open(encoding="utf-8-sig", newline="") as file:
        header, *rows = csv.reader(file)
    assert header == ["Key", "en", "fr"] and ["cards/frog/text", " +1 card\nthen hop", ""] in rows
    filled = [header, *([key, text, FRENCH.get(key, text)] for key, text, _ in rows)]
    with Path("fr.csv").open("w", encoding="utf-8", newline="") as file:
        csv.writer(file, delimiter=";").writerows(filled)
    xlsx("fr.xlsx", Texts=filled)
    cardgen("check", naming(name), "--strict")
    cardgen("build", "deck.yaml", "--language", "fr", "-o", "out")
    page = pdf_text(next(Path("out").glob("*-cards.pdf")))[0]
    assert [word for word in ("Grenouille", "+1 carte", "Héron", "volants", "Berg") if word not in page] == []


@pytest.mark.parametrize("name", ["fr.csv", "fr.yaml"])
def test_artists_names_are_not_asked_for(cardgen, name):
    cardgen("translate", write("deck.yaml", DECK), "fr", "-o", name)
    text = Path(name).read_text(encoding="utf-8")
    assert "Frog" in text and "Berg" not in text and "Sam Lee" not in text


def test_the_manual_s_table_leaves_the_rest_missing(cardgen, listing):
    write("fr.csv", examples("docs/editions.md", "csv")[0])
    assert [card["fields"]["title"] for card in listing(naming("fr.csv"), "--language", "fr")] == ["Frog", "Héron"]
    found = json.loads(cardgen("check", "deck.yaml", "--json").stdout)["problems"]
    assert {each["code"] for each in found} == {"missing-translation"}


@pytest.mark.parametrize(
    ("row", "said"),
    [
        (",Heron,Héron", "has no key"),
        ("cards/frog/title,Frog,Crapaud", "translated twice"),
        ("cards/herron/title,Heron,Héron", "herron"),
        ("crads/heron/title,Heron,Héron", "crads"),
        ("cards/heron,Heron,Héron", "heron"),
        ("cards/heron/text,Flying,#NAME?", "#NAME?"),
    ],
)
def test_a_spoilt_row_is_named(problems, row, said):
    write("fr.csv", f"Key,en,fr\ncards/frog/title,Frog,Grenouille\n{row}")
    assert [each["line"] for each in problems(naming("fr.csv"), "--strict") if said in each["message"]][:1] == [3]


def test_a_translator_s_own_column_is_no_translation(listing):
    write("fr.csv", "Key,en,Notes,FR\ncards/frog/title,Frog,Ask Sam,Grenouille")
    assert listing(naming("fr.csv"), "--language", "fr")[0]["fields"]["title"] == "Grenouille"


def test_only_csv_is_written(cardgen):
    assert "fr.csv" in cardgen("translate", write("deck.yaml", DECK), "fr", "-o", "fr.xlsx", status=2).stderr
