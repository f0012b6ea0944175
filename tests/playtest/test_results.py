"""`playtest --results`: the report on games that people played."""

import csv
import json
import random
from pathlib import Path

import pytest
from support import pdf_text, write

CARDS = ["Titan", "Imp", "Ogre", "Sage", "Wall", "Bob, the Builder"]


@pytest.fixture(autouse=True)
def deck():
    write("my.yaml", json.dumps({"name": "Duel", "cards": [{"title": title} for title in CARDS]}))


def play(seed, games, players=2, strength=lambda seat, character, cards: 1, version="", minutes=30):
    """Return the rows of games in which each player wins in proportion to their strength."""
    chance, rows = random.Random(seed), []
    for game in range(1, games + 1):
        characters = chance.sample(["Red", "Blue", "Green", "Black"], players)
        hands = [chance.sample(CARDS, 2) for _ in characters]
        seats = list(zip(range(1, players + 1), characters, hands, strict=True))
        [winner] = chance.choices(seats, [strength(*seat) for seat in seats])
        length = minutes + chance.randint(-8, 8)
        rows += [
            [game, each[0], "yes" * (each is winner), each[1], ";".join(each[2]), length, version] for each in seats
        ]
    return rows


def save(rows):
    with open("games.csv", "w", newline="", encoding="utf-8") as file:
        csv.writer(file).writerows([["Game", "Seat", "Won", "Character", "Cards", "Minutes", "Version"], *rows])


@pytest.fixture
def results(cardgen):
    def run(rows=None, *flags, file="games.csv"):
        if rows:
            save(rows)
        return json.loads(cardgen("playtest", "my.yaml", "--results", file, "--json", *flags).stdout)

    return run


def claims(report):
    found = [line for line in report["findings"] if "than luck would explain" in line]
    return found + [line for line in report["differences"] if not line.startswith("No ")]


@pytest.mark.parametrize("seed", range(3))
@pytest.mark.parametrize(
    ("strength", "words"),
    [
        (lambda seat, character, cards: 4 if seat == 1 else 1, "Seat 1 ("),
        (lambda seat, character, cards: 4 if character == "Red" else 1, "Red ("),
        (lambda seat, character, cards: 6 if "Titan" in cards else 1, "A player who has Titan ("),
    ],
)
def test_a_planted_advantage_is_found(results, seed, strength, words):
    assert claims(results(play(seed, 120, 3, strength)))[0].startswith(words)


def test_about_one_fair_game_in_twenty_has_a_finding(results):
    def fair(seed):
        games, players = (5, 15, 60)[seed % 3], 2 + seed % 2
        return play(seed, games, players, version="1") + play(-seed - 1, games, players, version="2")

    assert sum(bool(claims(results(fair(seed)))) for seed in range(200)) <= 10


def test_winners_having_more_cards_flatters_none(results):
    chance = random.Random(1)
    rows = play(1, 300)
    for row in rows:
        row[4] = ";".join(chance.sample(CARDS, 4 if row[2] else 1))
    assert [claim for claim in claims(results(rows)) if "who has" in claim] == []
    for row in rows:
        row[4] *= bool(row[2])
    report = results(rows)
    assert report["cards"] == [] and "Only winners' cards are listed" in " ".join(report["findings"])


def test_the_games_that_it_asks_for_would_tell(results):
    few = results(play(1, 6))
    large, small = few["more_games"]
    assert f"about {large['games']} more games" in few["findings"][-1] and small["games"] > large["games"] > 20
    runs = [results(play(seed, 6 + large["games"], 2, lambda seat, *_: 3 if seat == 1 else 1)) for seed in range(40)]
    assert 28 <= sum("Seat 1 (" in " ".join(claims(run)) for run in runs) <= 38


def test_one_version_is_set_against_another(results):
    rows = play(1, 60, 2, lambda seat, *_: 12 if seat == 1 else 1, "1.0", 50) + play(2, 60, version="1.1")
    report = results(rows)
    assert [version["games"] for version in report["versions"]] == [60, 60]
    assert report["differences"][0].startswith("Games are shorter in 1.1")
    assert report["differences"][1].startswith("Seat 1 wins less often in 1.1")
    assert claims(results(rows, "--versions", "1.1")) == []


def test_each_game_has_the_fair_share_of_its_players(results):
    rows = play(1, 100, 2) + [[f"b{row[0]}", *row[1:]] for row in play(2, 100, 4)]
    report = results(rows)
    assert [seat["fair"] for seat in report["seats"]] == [0.375, 0.375, 0.25, 0.25] and claims(report) == []
    assert results(rows, "--players", 4)["games"] == 100


CLEAN = """\
Game,Seat,Won,Score,Cards,Minutes
1,1,yes,7.5,"Titan; Bob, the Builder",75
1,2,no,2,Imp,75
2,1,yes,3,Imp,30
2,2,yes,3,Titan,30
3,1,no,,,
3,2,no,,,
"""
TYPED = """\
Our playtests;;;;;;
Player;game #;SEAT;Winner?;Points;Cards;Length (minutes)
Ann;1;1st;x;7,5;2x titan, Bob, the Builder;1:15
Ben;;P2;;2;IMP;
;;;;;;
Player;game #;SEAT;Winner?;Points;Cards;Length (minutes)
Ben;2;2;WAHR;3;Titan;30 min
Ann;2;1;tie;3;imp;
Ann;3;1;0;;;
Ben;3;2;lost;;;
"""


def test_a_file_as_people_save_it_gives_the_same_report(results, xlsx):
    clean = results(file=write("games.csv", CLEAN))
    assert (clean["games"], clean["finished"], clean["wins_by_seat"]) == (3, 2, [1.5, 0.5])
    assert clean["played_by"] == "people" and clean["minutes"]["median"] == 52.5
    assert {card["id"] for card in clean["cards"]} == {"titan", "imp", "bob-the-builder"}
    for encoding in ("utf-8-sig", "utf-16"):
        Path("typed.csv").write_bytes(TYPED.replace("\n", "\r\n").encode(encoding))
        assert results(file="typed.csv") == clean
    xlsx("games.xlsx", Notes=[["Bring snacks"]], Games=list(csv.reader(CLEAN.splitlines())))
    assert results(file="games.xlsx") == clean


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("", "this file is empty"),
        ("Game,Seat,Won\n", "holds no games yet"),
        ("Game,Seat,Score\n1,1,4\n", "no column Won"),
        ("Game,Seat,Won\n1,1,maybe\n", 'games.csv:2:5: error: "maybe" is neither yes nor no'),
        ("Game,Seat,Won\n1,0,yes\n", "write 1 for who played first"),
        ("Game,Seat,Won\n1,1,yes\n1,1,no\n", "game 1 has seat 1 in row 2 already"),
        ("Game,Seat,Won\n1,2,yes\n", "game 1 has no row for seat 1"),
        ("Game,Seat,Won\n,1,yes\n", "belongs to no game"),
        ("Game,Seat,Won,Minutes\n1,1,yes,ages\n", '"ages" is not a length'),
        ("Game,Seat,Won,Cards\n1,1,yes,Titan,Imp\n", "more cells than there are columns"),
        ("Game,Seat,Won,Version\n1,1,yes,a\n1,2,no,b\n", "game 1 has two versions"),
    ],
)
def test_a_mistake_is_named_with_its_place(cardgen, text, words):
    assert words in cardgen("playtest", "my.yaml", "--results", write("games.csv", text), status=1).stderr


def test_a_misspelt_card_or_column_is_warned_of(cardgen):
    write("games.csv", "Game,Seat,Won,Cards,Minuts\n1,1,yes,Titann,5\n1,2,no,Imp,5\n")
    said = cardgen("playtest", "my.yaml", "--results", "games.csv").stderr
    assert 'did you mean "Titan"?' in said and 'did you mean "Minutes"?' in said


def test_a_cooperative_game_has_its_share_of_wins(results):
    report = results([[game, seat, "yes" * (game < 4)] for game in range(1, 11) for seat in (1, 2)])
    assert "The players won 3 of them" in report["findings"][1] and report["more_games"] == []


def test_the_report_says_that_people_played_and_keeps_notes_as_text(cardgen):
    write("games.csv", "Game,Seat,Won,Notes\n1,1,yes,titan: **far** too cheap; <b>really</b>\n1,2,no,Fun\n")
    said = cardgen("playtest", "my.yaml", "--results", "games.csv", "--pdf").stdout
    printed = " ".join(pdf_text("output/my/my-results.pdf"))
    for text in (said, printed):
        assert "played by people" in text and "simulat" not in text.lower()
        assert "Titan: **far** too cheap; <b>really</b> (game 1)" in text


@pytest.mark.parametrize("paper", ["a4", "letter"])
@pytest.mark.parametrize("players", [1, 2, 3, 5, 40])
def test_the_sheet_to_fill_in_is_one_page(cardgen, paper, players):
    cardgen("playtest", "my.yaml", "--results-sheet", "--paper", paper, "--players", players)
    [page] = pdf_text("output/my/my-results-sheet.pdf")
    assert "Duel: results" in page and "Seat Won Score Character" in page


def test_the_bots_options_are_refused(cardgen):
    said = cardgen("playtest", "my.yaml", "--results", "games.csv", "--games", 5, status=2).stderr
    assert "--games is for bots" in said
    assert "--results games.csv" in cardgen("playtest", "my.yaml", status=1).stderr


def test_a_lead_that_a_version_mended_is_said_of_the_old_version_alone(results):
    report = results(play(1, 60, 2, lambda seat, *_: 30 if seat == 1 else 1, "1.0") + play(2, 20, version="1.1"))
    old, new = (line for line in report["findings"] if "Seat 1 (" in line or "No seat" in line)
    assert old.startswith("Version 1.0: Seat 1 (") and new.startswith("Version 1.1: No seat is clearly away")
    more = report["more_games"][0]["games"]
    assert more > 0 and report["findings"][-1].startswith("Version 1.1: These are too few games")
    assert f"about {more} more games" in report["findings"][-1]


def test_a_version_is_the_same_after_a_spreadsheet_took_it_for_a_number(results):
    typed = ["0,2", "0.2", "1.0", "1", "1.1", "1.10"]
    rows = [[game, seat, int(seat == 1), "", "", "", name] for game, name in enumerate(typed) for seat in (1, 2)]
    found = {each["version"]: each["games"] for each in results(rows)["versions"]}
    assert found == {"0.2": 2, "1.0": 2, "1.1": 1, "1.10": 1}
    assert results(rows, "--versions", "0.2")["games"] == 2


@pytest.mark.parametrize(("column", "kind"), [(3, "character"), (4, "card")])
def test_games_in_which_only_the_winner_s_were_noted_flatter_nothing(results, column, kind):
    rows = play(1, 80, 3)
    for row in rows[3 * 10 :]:
        row[column] *= bool(row[2])
    report = results(rows)
    assert claims(report) == []
    assert f"Only winners' {kind}s are listed in 70 games" in " ".join(report["findings"])


def test_a_character_that_only_one_player_has_counts_in_every_game(results):
    rows = play(1, 40, 4)
    for row in rows:
        row[3] *= row[3] == "Red"
    assert [(each["id"], each["games"]) for each in results(rows)["characters"]] == [("Red", 40)]


def test_a_misspelt_character_is_warned_of(cardgen):
    rows = play(1, 5, 4)
    rows[0][3], rows[1][3] = "Grean", "Violet"
    save(rows)
    said = cardgen("playtest", "my.yaml", "--results", "games.csv").stderr
    assert 'did you mean "Green"?' in said and said.count("warning:") == 1


def test_the_table_of_versions_says_which_games_it_counts(cardgen):
    save(play(1, 4, 3, version="1") + play(2, 4, 3, version="2"))
    assert "Of the games with 3 players." in cardgen("playtest", "my.yaml", "--results", "games.csv").stdout
