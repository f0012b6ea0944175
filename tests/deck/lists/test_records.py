"""YAML and JSON lists that were not written for cardgen, and decks of several lists."""

import json
from pathlib import Path

import pytest
from support import SAMPLES, write

from cardgen.deck.load import load_deck

LISTS = SAMPLES / "lists"
ANT = {"title": "Ant", "text": "Run."}


def contents(cards):
    return [(card["type"], card["copies"], {k: v for k, v in card["fields"].items() if k != "type"}) for card in cards]


def test_the_samples(listing, problems):
    assert contents(listing(LISTS / "capital-keys.json")) == [
        ("card", 6, {"title": "Minnow", "text": "Hide."}),
        ("card", 2, {"title": "Pike", "text": "Bite.", "trait": "big"}),
    ]
    minnow = {"title": "Minnow", "art": "tropical-fish", "text": "Hide in the weed."}
    assert contents(listing(LISTS / "usual-keys.yaml")) == [("card", 6, minnow)]
    assert contents(listing(LISTS / "own-top-key.yaml")) == [("fish", 2, {"title": "Minnow", "text": "Hide."})]
    first = problems(LISTS / "slash-comment.yaml")[0]
    assert (first["line"], first["column"]) == (1, 1) and "//" in first["message"]


@pytest.mark.parametrize(
    ("name", "text", "kind"),
    [
        ("a.yaml", "- {NAME: Ant, Qty: 2, Rules: Run.}", "card"),
        ("a.yaml", "- :title: Ant\n  :count: 2\n  :text: Run.\n  :type: :bug", "bug"),
        ("a.yaml", "version: 3\ncards:\n  - {name: Ant, quantity: 2, effect: [Run.]}", "card"),
        ("a.yaml", "cards:\n  bug:\n    - {name: Ant, qty: 2, text: Run.}", "bug"),
        ("a.yaml", "Ant: {qty: 2, description: Run.}", "card"),
        ("a.yaml", "- Ant: {qty: 2, description: Run.}", "card"),
        ("deck.yml", "bug:\n  Ant: {copies: 2, text: Run.}", "bug"),
        ("a.yaml", "title: [Ant]\nqty: [2]\ntext: [Run.]", "card"),
        (
            "a.json",
            '{"meta": {"by": "me"}, "data": [{"cardName": "Ant", "count": 2, "text": "Run.", "x": null}]}',
            "card",
        ),
        ("a.json", '[\n\t{"name": "bug", "cards": [{"name": "Ant", "qty": 2, "text": "Run."}]}\n]', "bug"),
        ("a.json", '[["Name", "Qty", "Text"], ["Ant", 2, "Run."]]', "card"),
    ],
)
def test_the_same_card_in_other_shapes(cardgen, listing, name, text, kind):
    assert contents(listing(write(name, text))) == [(kind, 2, ANT)]
    assert "doubt" not in cardgen("new", "game", "--from", name).stderr
    assert contents(listing("game")) == [(kind, 2, ANT)]


def test_json_as_python_writes_it(cards):
    title = 'Ant 🐜 "é" a/b'
    Path("a.json").write_text(json.dumps([{"Name": title, "Qty": 2}]).replace("/", "\\/"), encoding="utf-8")
    assert cards("a.json") == [(title, 2)]


def test_groups_of_texts(listing):
    write(
        "a.yaml",
        "answers: [A goose., Famine.]\nasks:\n  - What is that smell in the hall?\n  - Next up: the year of ___.",
    )
    assert [(card["type"], *card["fields"].items())[:2] for card in listing("a.yaml")][1:] == [
        ("answers", ("title", "Famine.")),
        ("asks", ("text", "What is that smell in the hall?")),
        ("asks", ("text", "Next up: the year of ___.")),
    ]
    assert load_deck("a.yaml").doubts == []


def test_flags_and_doubts_are_those_of_a_table(cards, doubts):
    write("a.yaml", "cards: [{Beast: Ant, Amount: 4, name: x}, {Beast: Bee, Amount: 4}]\ntokens: [{name: Egg}]")
    assert [each["flags"] for each in doubts("a.yaml", "--column", "title=Beast")] == [
        ["--sheet", "all"],
        ["--column", "copies=Amount"],
    ]
    flags = "--sheet", "all", "--column", "copies=Amount", "--column", "title=Beast"
    assert cards("a.yaml", *flags) == [("Ant", 4), ("Bee", 4), ("Egg", 1)]


def test_a_list_in_cardgen_s_own_words_keeps_its_names(listing):
    write("a.yaml", "- {title: Ant, hitPoints: null, for: {n: [1]}}\n- Bee")
    assert [card["fields"] for card in listing("a.yaml")] == [
        {"title": "Ant", "hitPoints": "null", "n": 1},
        {"title": "Bee"},
    ]


@pytest.mark.parametrize("text", ["[[1, 2], [3, 4]]", '{"port": 80}', "7"])
def test_what_holds_no_cards_shows_a_list(cardgen, text):
    assert "- title:" in cardgen("list", write("a.json", text), status=1).stderr


def test_several_files_and_patterns(cards, cardgen):
    write("cards/set 10.csv", "Name,Qty\nCat,3")
    write("cards/set 2.csv", "Title\nBee")
    write("cards/old/a.csv", "Title\nDodo")
    write("cards/.hidden.csv", "Title\nGhost")
    write("base.yaml", "- Ant")
    write("more.json", '[{"Name": "Eel"}]')
    assert cards("cards: [base.yaml, cards/*.csv, {file: more.json}, Fox]\n") == [
        ("Ant", 1),
        ("Bee", 1),
        ("Cat", 3),
        ("Eel", 1),
        ("Fox", 1),
    ]
    assert [title for title, _ in cards("cards: cards/**/*.csv\n")] == ["Dodo", "Bee", "Cat"]
    assert cards("cards: [Ant, virus.csv]\n") == [("Ant", 1), ("virus.csv", 1)]
    for wrong, words in (("[base.yaml, extra.csv]", "no file extra.csv"), ("none/*.csv", "no list matches")):
        assert words in cardgen("check", write("deck.yaml", f"cards: {wrong}"), status=1).stderr


def test_a_deck_prints_no_json_from_outside_its_folder(cardgen):
    write("settings.json", '[{"name": "hunter2"}]')
    assert "hunter2" not in cardgen("list", write("game/deck.yaml", "cards: ../*.json"), status=1).output


def test_cards_with_a_front_and_a_back(cardgen):
    write(
        "cards.yaml",
        """
- shared: &day {rule: Flip at dusk.}
- {qty: 2, front: {<<: *day, name: Miller, desc: Grind.}, back: {name: Wolf, desc: Howl.}}
- {front: {name: Priest, desc: Pray.}}
""",
    )
    assert "Not read: shared" in cardgen("new", "game", "--from", "cards.yaml").stderr
    for deck in map(load_deck, ("cards.yaml", "game")):
        miller, wolf, priest = deck.cards
        assert [(card.title, card.fields["text"], card.copies) for card in deck.cards] == [
            ("Miller", "Grind.", 2),
            ("Wolf", "Howl.", 0),
            ("Priest", "Pray.", 1),
        ]
        assert (miller.back.name, miller.fields["rule"], priest.back) == (f"card:{wolf.id}", "Flip at dusk.", None)


@pytest.mark.parametrize(
    ("name", "text", "code"),
    [
        ("a.yaml", "debug:\nhosts: []", "not-a-deck"),
        ("a.json", '{"debug": null, "hosts": []}', "not-a-deck"),
        ("a.yaml", "crads: [A]", "unknown-key"),
    ],
)
def test_a_file_with_no_list_gets_one_error(problems, name, text, code):
    assert [problem["code"] for problem in problems(write(name, text))] == [code]
