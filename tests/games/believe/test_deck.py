import json
from collections import Counter
from pathlib import Path

import pytest
from support import build_game, copy_game, edit, manifest, pdf_text, slot_texts


@pytest.fixture(scope="module")
def built(tmp_path_factory):
    return build_game("believe", tmp_path_factory.mktemp("believe"))


def test_it_passes_every_check_strictly(cardgen):
    found = json.loads(cardgen("check", "believe", "--strict", "--json").stdout)
    assert found["problems"] == []
    assert all(check["holds"] for check in found["checks"])


def test_every_component_is_printed(built):
    fronts = [slot for slot in manifest(built)["slots"] if slot["side"] == "front"]
    assert Counter((slot["type"], round(slot["width"] * slot["height"])) for slot in fronts) == {
        ("prompt", round(63.5 * 88.9)): 80,
        ("coin", 42 * 42): 6,
        ("token", 22 * 22): 60,
        ("cover", 58 * 58): 1,
        ("aid", round(63.5 * 88.9)): 6,
    }
    assert Counter(text for slot, text in slot_texts(built) if slot["type"] == "token") == {"1": 36, "5": 24}


def test_each_prompt_prints_its_own_words(built, cardgen):
    cards = {card["id"]: card["fields"] for card in json.loads(cardgen("list", "believe", "--json").stdout)}
    printed = {slot["id"]: text for slot, text in slot_texts(built) if slot["type"] == "prompt"}
    assert len(set(printed.values())) == 80
    for name, text in printed.items():
        assert text == "{theme} {title} {nudge} {title}".format(**cards[name] | {"theme": cards[name]["theme"].upper()})
    assert set(Counter(cards[name]["theme"] for name in printed).values()) == {16}


def test_the_right_back_lies_behind_each_piece(built):
    def centre(slot, mirrored):
        x = slot["x"] + slot["width"] / 2
        return slot["page"] - mirrored, round(210 - x if mirrored else x, 1), round(slot["y"], 1)

    backs = {centre(slot, True): text.partition(" EACH")[0] for slot, text in slot_texts(built, "back")}
    pairs = Counter(
        (text if slot["type"] == "coin" else slot["type"], backs.get(centre(slot, False)))
        for slot, text in slot_texts(built)
    )
    assert pairs == {
        ("prompt", "Believe Every word of it is true. Probably."): 80,
        ("Truth", "Lie"): 6,
        ("token", None): 60,
        ("cover", "Truth or Lie?"): 1,
        ("aid", "Scoring"): 6,
    }


def test_the_rule_sheet_teaches_the_game(built):
    text = " ".join(pdf_text(built / "believe-rules.pdf"))
    for words in (
        "unofficial edition",
        "from 1 to 3",
        "3 minutes for your story",
        "2 3 4 5 6 Points 10 15 20 20 20",
        "2 × 2 = 4 points",
        "Playing for places",
        "Questioners",
        "Our rulings",
        "36 worth 1 and 24 worth 5",
        "Delapouite",
        "say how many prompts you will take",
        "your story scores you nothing",
        "Set your coin in secret",
        "answer honestly",
        "knowingly change a main person",
        "say where you used each",
        "one connected tale†",
        "stops telling and judging†",
        "Our variant: finish the round",
        "We estimate 40 minutes",
    ):
        assert words in text


def test_an_edited_copy_prints_its_own_numbers_and_cards(cardgen):
    mine = copy_game("believe")
    edit(mine / "deck.yaml", "story_minutes: 3", "story_minutes: 7")
    edit(mine / "deck.yaml", "{2: 10,", "{2: 11,")
    edit(mine / "deck.yaml", "id: truth-or-lie, title: Truth or Lie", "title: Penny")
    edit(mine / "deck.yaml", "is: 80", "is: 2")
    (mine / "prompts.yaml").write_text(
        "- title: The day the roof blew off\n- {title: Owls, art: owl, theme: thing}\n", encoding="utf-8"
    )
    cardgen("check", mine, "--strict")
    cardgen("build", mine, "-o", "out")
    rules = " ".join(pdf_text(Path("out") / manifest("out")["files"]["rules"]))
    assert "7 minutes for your story" in rules
    assert "Points 11 15" in rules
    assert slot_texts("out")[0][1] == "TELL US ABOUT The day the roof blew off The day the roof blew off"


# The file, the edit, and how each rule that then fails begins.
BREAKS = {
    "a prompt too few": ("prompts.yaml", "art: cat\n", "art: cat\n  copies: 0\n", ["Exactly 80"]),
    "two alike": ("prompts.yaml", "The people next door", "A teacher you STILL remember", ["No two prompts say"]),
    "a second copy": ("prompts.yaml", "  art: cat\n", "  copies: 2\n  art: cat\n", ["One copy", "Exactly 80"]),
    "one picture twice": ("prompts.yaml", "art: ghost", "art: cat", ["No two prompts share"]),
    "an odd back": ("prompts.yaml", "  art: cat\n", "  back: back\n  art: cat\n", ["Every prompt has the same"]),
    "a coin too many": ("deck.yaml", "copies: 6", "copies: 7", ["Six coins"]),
    "a coin too few": ("deck.yaml", "copies: 6", "copies: 5", ["A coin for every", "Six coins"]),
    "a token too few": ("deck.yaml", "copies: 36", "copies: 35", ["Sixty score"]),
    "tokens worth too little": ("deck.yaml", "points: 5", "points: 3", ["The tokens can pay"]),
}
# A total over several cards is no one card's fault, so its place is the number in the check.
BOUNDS = {"Exactly 80": "is: 80", "Sixty score": "is: 60", "The tokens can pay": "at_least: players"}


@pytest.mark.parametrize(("file", "old", "new", "rules"), BREAKS.values(), ids=BREAKS)
def test_each_check_catches_its_fault(cardgen, file, old, new, rules):
    mine = copy_game("believe")
    line = edit(mine / file, old, new)
    found = json.loads(cardgen("check", mine, "--json", status=1).stdout)
    failed = {check["rule"] for check in found["checks"] if not check["holds"]}
    assert len(failed) == len(rules)
    assert all(any(rule.startswith(start) for rule in failed) for start in rules)
    problem = next(problem for problem in found["problems"] if rules[0] in problem["message"])
    if bound := BOUNDS.get(rules[0]):
        file, line = "deck.yaml", edit(mine / "deck.yaml", bound, bound)
    assert (Path(problem["file"]).name, problem["line"]) == (file, line)


@pytest.mark.parametrize("players", range(2, 7))
def test_games_finish_and_no_card_is_dead(cardgen, players):
    report = json.loads(cardgen("playtest", "believe", "--players", players, "--games", 200, "--json").stdout)
    assert report["finished"] == 200
    assert len(report["cards"]) == 80
    assert all(card["played"] for card in report["cards"])


@pytest.mark.parametrize("players", [2, 4, 6])
def test_the_sensible_bot_beats_the_random_one(cardgen, players):
    # The last seat is the worst, so it is the hardest place to show it.
    bots = ",".join(["random"] * (players - 1) + ["sensible"])
    words = ["playtest", "believe", "--players", players, "--games", 400, "--bots", bots, "--json"]
    assert json.loads(cardgen(*words).stdout)["wins_by_seat"][-1] > 1.2 * 400 / players


@pytest.mark.parametrize("paper", ["a4", "letter"])
def test_the_german_edition_is_whole_and_says_who_translated_it(cardgen, paper):
    cardgen("build", "believe", "--language", "de", "--paper", paper, "-o", "out")
    cards, rules = (pdf_text(f"out/believe-de-{name}.pdf") for name in ("cards", "rules"))
    assert all(words in " ".join(cards) for words in ("Ein Geburtstag", "Lüge", "Dein Zug", "Wertung", "3 Minuten"))
    assert not {"the", "your", "you", "Truth", "Lie", "Players", "Sheet"} & set(" ".join(cards + rules).split())
    assert len(rules) == 2
    assert "Sprachmodell" in rules[0]


def test_no_german_text_is_missing(cardgen):
    deck = copy_game("believe")
    edit(deck / "deck.yaml", "ignore: [missing-translation]", "")
    assert json.loads(cardgen("check", deck, "--strict", "--json").stdout)["problems"] == []
