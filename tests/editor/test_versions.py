"""Earlier versions: when they are kept, what is said of them, and going back."""

import json
import os
import shutil
import subprocess
import zipfile
from datetime import UTC, datetime, timedelta
from pathlib import Path

import pytest
from support import edit, write

from cardgen.core.problems import Mistake
from cardgen.editor.actions.versions import changes_since, versions
from cardgen.editor.storage import version_files
from cardgen.editor.storage import versions as keeping

DECK = """
    name: Orchard
    rulebook: rules.md
    checks:
      - {rule: Few cards, count: all, at_most: 9}
    cards: cards.csv
    """
CARDS = "Title,Cost,Text\nApple,1,Crisp and red.\nLadder,2,Reach the top.\nBarn,3,Holds it all.\n"
FOLDER = Path("game/.cardgen/versions")


class Clock:
    time = datetime(2026, 3, 2, 12, tzinfo=UTC)

    def passes(self, **how_long):
        self.time += timedelta(**how_long)


@pytest.fixture(autouse=True)
def clock(monkeypatch):
    made = Clock()
    monkeypatch.setattr(keeping, "now", lambda: made.time)
    return made


@pytest.fixture
def game(session):
    write("game/deck.yaml", DECK)
    write("game/cards.csv", CARDS)
    write("game/rules.md", "# Orchard\n\nPick fruit.\n")
    return session("game")


def listed(game):
    return versions(game.live)["versions"]


def kept(name="cards.csv"):
    """Return a file as each version has it, the oldest first."""
    found = []
    for path in sorted(FOLDER.glob("*.zip")):
        with zipfile.ZipFile(path) as archive:
            found.append(archive.read(name).decode())
    return found


def texts():
    return {path: path.read_bytes() for path in Path("game").glob("[!.]*.*")}


def test_looking_leaves_nothing_and_the_first_edit_keeps_what_was_there(game):
    game.live.finish()
    assert listed(game) == [] and not os.path.exists("game/.cardgen")
    game.set("apple", cost="5")
    assert kept() == [CARDS]
    game.live.finish()
    assert kept() == [CARDS, CARDS.replace("Apple,1", "Apple,5")]
    assert [each["author"] for each in listed(game)] == ["editor", "found"]


def test_typing_makes_a_version_every_five_minutes_and_a_deletion_keeps_what_it_takes(game, clock):
    for length in range(1, 61):
        game.set("apple", text="Crisp and red." + "!" * length)
        game.live.finish()
        clock.passes(seconds=7)
    assert [text.count("!") for text in kept()] == [0, 43, 60]
    game.on("delete-cards", "apple")
    game.live.finish()
    assert ["Apple" in text for text in kept()] == [True, True, True, False]


def test_what_another_program_saves_is_kept_and_so_is_what_it_overwrote(game):
    edit("game/cards.csv", "Apple,1", "Apple,2")
    game.set("apple", cost="3")
    edit("game/cards.csv", "Apple,3", "Apple,4")
    game.live.refresh()
    edit("game/cards.csv", "Apple,4", "Apple,5")
    assert [each["author"] for each in listed(game)] == ["elsewhere", "elsewhere", "editor", "elsewhere", "found"]
    assert [text.split(",")[3] for text in kept()] == list("12345")


def test_opening_again_repeats_no_version(game, session, clock):
    game.set("apple", cost="5")
    game.live.finish()
    clock.passes(days=1)
    again = session("game")
    again.set("apple", cost="6")
    assert [each["author"] for each in listed(again)] == ["editor", "editor", "found"]


def test_a_busy_day_pushes_no_earlier_day_out(game, clock, monkeypatch):
    monkeypatch.setattr(version_files, "MOST_VERSIONS", 40)
    for day in range(11):
        for turn in range(3 if day < 10 else 80):
            write("game/rules.md", f"Day {day}, turn {turn}.")
            game.live.versions.keep()
            clock.passes(seconds=20)
        clock.passes(days=1)
    rules = kept("rules.md")
    assert len(rules) == 40 and rules[0].startswith("# Orchard")
    assert {f"Day {day}, turn 2." for day in range(10)} <= set(rules)
    assert rules[-20:] == [f"Day 10, turn {turn}." for turn in range(60, 80)]


def test_the_folder_stays_within_its_bytes(game, monkeypatch):
    monkeypatch.setattr(version_files, "MOST_BYTES", 5000)
    for turn in range(20):
        write("game/rules.md", f"Turn {turn}.")
        game.live.versions.keep()
    assert 4000 < sum(path.stat().st_size for path in FOLDER.iterdir()) <= 5000 and kept("rules.md")[-1] == "Turn 19."


def test_changes_are_told_in_words_and_going_back_can_be_undone(game):
    first = texts()
    game.set("apple", title="Pear")
    game.set("ladder", cost="7")
    game.on("delete-cards", "barn")
    edit("game/cards.csv", "Ladder", "Wasp,0,Stings.\nLadder")
    edit("game/deck.yaml", "name: Orchard", "name: Grove")
    edit("game/deck.yaml", "at_most: 9", "at_most: 8")
    edit("game/rules.md", "Pick", "Eat")
    last, oldest = texts(), listed(game)[-1]["id"]
    changes = changes_since(game.live, oldest)
    assert {group["heading"]: group["lines"] for group in changes["groups"]} == {
        "Cards added": ["Wasp"],
        "Cards deleted": ["Barn"],
        "Cards changed": ["Pear: Title Apple → Pear", "Ladder: Cost 2 → 7"],
        "Game": ["name Orchard → Grove"],
        "Checks": ["Few cards: at_most 9 → 8"],
    }
    rules = [tuple(line.values()) for line in changes["files"][-1]["lines"]]
    assert rules == [("gap", "Line 2"), ("same", ""), ("old", "Pick fruit."), ("new", "Eat fruit.")]
    game.act("restore-version", id=oldest)
    assert texts() == first and game.card("barn") and changes_since(game.live, oldest)["files"] == []
    assert game.undo() == "going back to an earlier version" and texts() == last


def test_going_back_keeps_what_was_typed_just_before(game):
    game.set("apple", cost="5")
    game.act("restore-version", id=listed(game)[-1]["id"])
    game.live.finish()
    assert [text.split(",")[3] for text in kept()] == list("151")


def test_going_back_removes_a_copied_look_and_brings_back_a_deleted_file(game):
    game.live.finish()
    first = texts()
    write("game/templates/default.yaml", "layers: []\n")
    os.remove("game/rules.md")
    game.act("restore-version", id=listed(game)[-1]["id"])
    assert texts() == first and not os.path.exists("game/templates")


@pytest.mark.parametrize("reopened", [False, True])
def test_going_back_mends_a_deck_that_cannot_be_read(game, session, reopened):
    game.set("apple", cost="5")
    game.live.finish()
    good = texts()
    write("game/deck.yaml", "name: [Orchard\n")
    game = session("game") if reopened else game
    chosen = next(each["id"] for each in listed(game) if each["author"] == "editor")
    assert [file["name"] for file in changes_since(game.live, chosen)["files"]] == ["deck.yaml"]
    game.act("restore-version", id=chosen)
    assert texts() == good and game.card("apple")["values"]["cost"] == "5"
    assert "name: [Orchard\n" in kept("deck.yaml")


def test_lists_in_one_folder_have_their_own_versions_which_last_when_one_gains_a_deck_file(session, clock):
    write("game/cards.csv", CARDS)
    write("game/other.csv", CARDS)
    other, game = session("game/other.csv"), session("game/cards.csv")
    clock.passes(seconds=1)
    other.set("apple", cost="9")
    assert listed(game) == []
    clock.passes(seconds=1)
    game.set("apple", cost="5")
    game.act("add-value", name="goal")
    game.act("restore-version", id=listed(game)[-1]["id"])
    assert Path("game/cards.csv").read_text() == CARDS and "Apple,9" in Path("game/other.csv").read_text()
    assert game.live.path.name == "deck.yaml" and game.live.path.exists()


def test_the_folder_is_left_out_of_copies_releases_and_git(game, cardgen):
    game.set("apple", cost="5")
    cardgen("new", "copy", "--from", "game")
    assert not list(Path("copy").rglob(".cardgen"))
    cardgen("release", "game", "-o", "out")
    with zipfile.ZipFile(next(Path("out").rglob("*.zip"))) as archive:
        assert archive.namelist() and not [name for name in archive.namelist() if "version" in name]
    if shutil.which("git"):
        subprocess.run(["git", "init", "-q", "game"], check=True)
        seen = subprocess.run(["git", "-C", "game", "status", "--short"], capture_output=True, text=True, check=True)
        assert seen.stdout.split()[1::2] == ["cards.csv", "deck.yaml", "rules.md"]


def test_a_link_in_place_of_the_folder_is_reported_and_stops_no_save(game):
    os.mkdir("elsewhere")
    Path("game/.cardgen").symlink_to("../elsewhere")
    game.set("apple", cost="5")
    assert "is reached by a link" in versions(game.live)["trouble"]
    assert os.listdir("elsewhere") == [] and "Apple,5" in Path("game/cards.csv").read_text()


def plant(files, id="2020-01-01_00-00-00_000000", **keys):
    """Write a version of format 1 by hand."""
    manifest = {"format": 1, "saved": "2020-01-01T00:00:00+00:00", "deck": "deck.yaml", "author": "editor"}
    FOLDER.mkdir(parents=True, exist_ok=True)
    with zipfile.ZipFile(FOLDER / f"{id}.zip", "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(".version.json", json.dumps(manifest | {"actions": ["adding"], "absent": []} | keys))
        for name, content in files.items():
            archive.writestr(name, content)
    return id


def test_format_1_is_read_and_other_files_are_passed_over(game):
    id = plant({"cards.csv": "Title\nOld\n"})
    plant({}, "2020-01-02_00-00-00_000000", format=2)
    write(FOLDER / "2020-01-03_00-00-00_000000.zip", "damaged")
    write(FOLDER / "2020-99-03_00-00-00_000000.zip", "no date")
    assert listed(game) == [{"id": id, "saved": "2020-01-01T00:00:00+00:00", "author": "editor", "actions": ["adding"]}]
    game.act("restore-version", id=id)
    assert game.card("old")


@pytest.mark.parametrize("name", ["../secret.md", ".git/config.md", "engine.py", "link.md", "huge.md"])
def test_a_strangers_version_reaches_only_the_decks_text_files(game, name):
    write("secret.md", "mine")
    Path("game/link.md").symlink_to("../secret.md")
    before, id = texts(), plant({name: "x" * (60_000_000 if name == "huge.md" else 1)})
    for attempt in (lambda: changes_since(game.live, id), lambda: game.act("restore-version", id=id)):
        with pytest.raises(Mistake, match="is damaged, or holds a file"):
            attempt()
    with pytest.raises(Mistake, match="no longer kept"):
        changes_since(game.live, "../../../secret")
    assert texts() == before and Path("secret.md").read_text() == "mine"


def test_a_version_names_an_undo_apart_from_what_it_took_back(game, clock):
    game.set("apple", title="Pear")
    clock.passes(hours=1)
    game.undo()
    clock.passes(hours=1)
    game.set("barn", title="Shed")
    assert ["an undo (editing the title of Apple)"] in [version.actions for version in game.live.versions.listed()]
