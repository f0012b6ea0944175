"""Going between games, and taking a game's files out of the editor and back in."""

import io
import json
import os
import shutil
import stat
import zipfile
from pathlib import Path

import pdfplumber
import pytest
from PIL import Image
from support import write

from cardgen.core.problems import Mistake
from cardgen.editor.actions import game_files, reports
from cardgen.editor.editor import ACTIONS
from cardgen.editor.games import zips
from cardgen.editor.games.sessions import Sessions
from cardgen.editor.live import LiveDeck
from cardgen.editor.start import Start
from cardgen.processes import desktop
from cardgen.project.google_sheets import pull

POND = "name: Pond\ncards:\n  - {title: Frog, cost: 1}\n  - {title: Heron, cost: 4}\n"


class Games:
    def __init__(self):
        self.start = Start(Path("mine"), is_own=False)
        self.sessions = Sessions(LiveDeck(editing=True), self.start)

    @property
    def live(self):
        return self.sessions.current.live

    def go(self, name, *arguments):
        opened = getattr(self.sessions, name)(self.live, *arguments)
        self.sessions.note_recent()
        return opened

    def act(self, action, /, **arguments):
        return self.sessions.current.editor.act(ACTIONS[action], arguments)

    @property
    def titles(self):
        self.live.refresh()
        return [card.title for card in self.live.project.deck.cards]

    @property
    def offered(self):
        return [Path(each["name"]).as_posix() for each in self.start.offers(self.live)["own"]]


@pytest.fixture
def games():
    return Games()


@pytest.fixture
def opened(monkeypatch):
    """What the desktop was asked to open."""
    paths = []
    monkeypatch.setattr(desktop, "_open", lambda path, *_: paths.append(Path(path)))
    return paths


def zipped(entries, packing=zipfile.ZIP_DEFLATED):
    with zipfile.ZipFile(file := io.BytesIO(), "w", packing) as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return file.getvalue()


def test_recent_games_come_first_and_outlive_the_editor(games):
    for name in ("far/a", "far/b", "far/gone", "mine/c"):
        write(f"{name}/deck.yaml", POND)
    for name in ("far/a", "far/gone", "far/b", "far/a"):
        games.go("open_game", name)
    shutil.rmtree("far/gone")
    assert Games().offered == ["far/a", "far/b", "mine/c"]
    write(Path(os.environ["CARDGEN_CONFIG"], "recent-games.json"), json.dumps({"games": [1, "\0", None]}))
    assert games.offered == ["mine/c"]


def test_a_closed_game_is_refused_until_it_is_open_again(games):
    write("a/deck.yaml", POND)
    write("b/deck.yaml", POND)
    first = games.go("open_game", "a")["gameId"]
    games.go("open_game", "b")
    with pytest.raises(Mistake, match="closed in another tab"):
        games.sessions.require(first)
    write("a/deck.yaml", POND.replace("Frog", "Tadpole"))
    assert games.go("open_game", "a/deck.yaml")["gameId"] == first
    assert games.live.state["cards"][0]["title"] == "Tadpole"


def test_a_copy_stands_alone_and_a_variant_follows(games, listing):
    write("pond/deck.yaml", POND)
    games.go("open_game", "pond")
    games.go("copy_game", "Pond: 2")
    assert games.live.state["name"] == "Pond: 2"
    games.go("open_game", "pond")
    games.go("make_variant", "Tides")
    write("pond/deck.yaml", POND.replace("Frog", "Tadpole"))
    assert games.titles == ["Tadpole", "Heron"] and games.live.state["name"] == "Tides"
    assert [card["id"] for card in listing("mine/pond-2")] == ["frog", "heron"]


@pytest.mark.parametrize("target", ["loose/cards.csv", "pictures", "bigfoot"])
def test_any_kind_of_game_gives_a_variant_with_the_same_cards(games, target):
    write("loose/cards.csv", "Name,Cost\nAnt,1\nBee,2\n")
    os.mkdir("pictures")
    Image.new("RGB", (750, 1050), "red").save("pictures/Ant.png")
    games.go("open_game", target)
    titles = games.titles
    games.go("make_variant", "Other")
    assert games.titles == titles and not games.live.project.deck.problems


def test_a_zip_holds_what_the_game_takes_from_outside_and_opens_without_it(games):
    os.makedirs("there/shared")
    Image.new("RGB", (600, 400), "green").save("there/shared/crab.png")
    write("there/pond/deck.yaml", POND)
    write("there/tides/deck.yaml", "extends: ../pond\ncards: [{title: Crab, art: ../shared/crab.png}]\n")
    write("there/tides/.cardgen/deleted.txt", "private")
    games.go("open_game", "there/tides")
    made = games.act("save-zip")["made"]
    assert "  crab.png" in made["lines"]
    shutil.move("there/tides/output/tides/pond-game.zip", "sent.zip")
    faces = [piece.front for piece in games.live.rendered().pieces]
    shutil.rmtree("there")
    with zipfile.ZipFile("sent.zip") as archive:
        assert not any("deleted" in name for name in archive.namelist())
    games.go("open_game", "sent.zip")
    assert games.titles == ["Frog", "Heron", "Crab"] and not games.live.rendered().problems
    assert [len(piece.front.marks) for piece in games.live.rendered().pieces] == [len(face.marks) for face in faces]
    assert not any("outside" in line for line in games.act("save-zip")["made"]["lines"])


def test_what_lies_beside_a_list_is_neither_sent_nor_copied(games):
    write("Downloads/pond.csv", "Name,Qty,Art\nFrog,1,\nCrab,0,crab.png\n")
    Image.new("RGB", (600, 400), "green").save("Downloads/crab.png")
    write("Downloads/taxes.csv", "private")
    games.go("open_game", "Downloads/pond.csv")
    games.act("add-value", name="goal")
    assert os.path.isfile("Downloads/deck.yaml")

    def sent():
        made = games.act("save-zip")["made"]
        with zipfile.ZipFile(Path(made["folder"], made["files"][0]["name"])) as archive:
            return {name for name in archive.namelist() if name.count("/") == 1}

    assert sent() == {"pond/deck.yaml", "pond/pond.csv", "pond/crab.png"}
    games.go("copy_game", "Lake")
    write("mine/lake/notes.md", "In a folder of the game's own, this belongs to it.")
    assert sent() == {"lake/deck.yaml", "lake/pond.csv", "lake/crab.png", "lake/notes.md"}


def link(name):
    entry = zipfile.ZipInfo(name)
    entry.external_attr = (stat.S_IFLNK | 0o777) << 16
    return entry


@pytest.mark.parametrize(
    ("entry", "words"),
    [
        ("../out.yaml", "leads out"),
        ("a/../../.out", "leads out"),
        ("..\\out.yaml", "leads out"),
        ("/out.yaml", "leads out"),
        ("C:/out.yaml", "leads out"),
        ("con.yaml", "some computers refuse"),
        ("a.yaml:stream", "some computers refuse"),
        ("DECK.yaml", "twice"),
        ("a/" * 12 + "b.png", "12 levels"),
        (link("art.png"), "is a link"),
        ("deck.yaml/a.png", "can't write"),
    ],
)
def test_a_zip_with_a_bad_entry_leaves_nothing(games, entry, words):
    with pytest.raises(Mistake, match=words):
        games.go("open_zip", "x.zip", zipped({"deck.yaml": POND, entry: "a"}))
    assert not [path for path in Path().rglob("*") if path.is_file()] and games.live.path is None


def test_a_zip_that_is_too_much_or_no_game_leaves_nothing(games, monkeypatch):
    monkeypatch.setattr(zips, "MOST_BYTES", 1_000_000)
    whole = zipped({"deck.yaml": POND, "b.txt": "abc" * 50}, zipfile.ZIP_STORED)
    for content, words in [
        (zipped({"deck.yaml": POND, "a.png": bytes(1_000_001)}), "limit of 1 MB"),
        (zipped({f"{number}.png": "" for number in range(5001)}), "5,000 files"),
        (zipped({"deck.yaml": POND}, zipfile.ZIP_BZIP2), "unusual way"),
        (zipped({"readme.txt": "Hello"}), "holds no game"),
        (zipped({}), "holds no game"),
        (whole.replace(b"abcabc", b"abcabd", 1), "damaged"),
        (whole[:-30], "damaged"),
    ]:
        with pytest.raises(Mistake, match=words):
            games.go("open_zip", "x.zip", content)
        assert not list(Path().glob("mine/*"))


def test_programs_and_hidden_files_stay_in_the_zip(games):
    names = ["deck.yaml", "OFL", "art/-1 at 9\u202fAM.png", "run.exe", "engine.py", ".cardgen/journal", ".git/config"]
    content = zipped({**{f"Pond/{name}": POND for name in names}, "__MACOSX/Pond/._deck.yaml": ""})
    assert games.go("open_zip", "Pond.zip", content)["message"].endswith("engine.py and run.exe.")
    files = {path.relative_to("mine/pond").as_posix() for path in Path("mine").rglob("*") if path.is_file()}
    assert files == set(names[:3])


def test_the_folder_browser_shows_what_can_be_opened(games, monkeypatch, folder):
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name in ("b/deck.yaml", "A/notes.txt", ".hidden/deck.yaml", "cards.csv", "~$cards.xlsx", "sent.zip", "x.exe"):
        write(f"all/{name}", "")
    entries = games.sessions.browse(games.live, "all")["entries"]
    assert [(each["name"], each["kind"]) for each in entries] == [
        ("A", "folder"),
        ("b", "game"),
        ("cards.csv", "list"),
        ("sent.zip", "zip"),
    ]
    assert games.sessions.browse(games.live)["path"] == str(folder)  # the games' own folder is yet to be made
    write("all/cards.pdf", "")
    around_file = games.sessions.browse(games.live, "all/cards.csv")
    assert around_file["path"] == str(folder / "all") and "pdf" in [each["kind"] for each in around_file["entries"]]
    with pytest.raises(Mistake, match="is not a folder"):
        games.sessions.browse(games.live, "all/missing")


def with_part(path, name, content):
    with zipfile.ZipFile(path, "a") as archive:
        archive.writestr(name, content)


def test_only_a_harmless_workbook_of_the_deck_is_opened(games, opened, xlsx, ods, folder):
    for name in ("a.xlsx", "b.xlsm", "c.xlsx", "other.xlsx"):
        xlsx(name, Cards=[["Name"], [name]])
    with_part("c.xlsx", "xl/externalLinks/link.xml", '<externalLink><ddeLink ddeService="x"/></externalLink>')
    with_part(ods("d.ods", Cards=[["Name"], ["d"]]), "Basic/Standard/Module1.xml", "<a/>")
    write("e.csv", "Name\ne\n")
    write("deck.yaml", "cards: [a.xlsx, b.xlsm, c.xlsx, d.ods, e.csv]")
    games.go("open_game", "deck.yaml")
    assert game_files.game_files(games.live)["workbooks"] == ["a.xlsx", "c.xlsx", "d.ods"]
    assert game_files.game_files(games.live, next(iter(games.live.cards)))["workbooks"] == ["a.xlsx"]
    for name in ("b.xlsm", "e.csv", "other.xlsx", "deck.yaml", "c.xlsx", "d.ods"):
        with pytest.raises(Mistake, match=r"not a workbook of this game|could run"):
            games.act("open-workbook", name=name)
    games.act("open-workbook", name="a.xlsx")
    assert opened == [folder / "a.xlsx"]


def test_only_the_game_s_own_folders_are_shown(games, opened, folder):
    write("pond/deck.yaml", POND)
    games.go("open_game", "pond")
    games.act("show-folder", key=games.act("build", chosen={})["made"]["key"])
    for key in ("../..", str(folder), "pond/pond-cards.pdf"):
        with pytest.raises(Mistake, match="not there"):
            games.act("show-folder", key=key)
    assert opened == [folder / "pond/output/pond"]


@pytest.mark.skipif(not shutil.which("sh") or shutil.which("sw_vers"), reason="for desktops that have xdg-open")
def test_the_desktop_s_own_command_opens_a_file(folder, monkeypatch):
    monkeypatch.setenv("PATH", str(folder))
    monkeypatch.setattr(desktop, "_FAILS_WITHIN", 60)
    with pytest.raises(Mistake, match="no program that opens"):
        desktop.open_document(Path("-a b.xlsx"))
    Path(write("xdg-open", f'#!/bin/sh\necho "$#$1" > "{folder}/asked"\n')).chmod(0o755)
    desktop.open_document(Path("-a b.xlsx"))
    assert Path("asked").read_text() == f"1{folder}/-a b.xlsx\n"


def test_refreshing_a_sheet_says_what_changed(games, monkeypatch):
    write("a.csv", "Name,Cost\nAnt,1\n")
    write("deck.yaml", "cards: {file: a.csv, url: 'https://docs.google.com/spreadsheets/d/abc/edit'}")
    monkeypatch.setattr(pull, "download", lambda link, ending: b"Name,Cost\nAnt,2\nBee,1\n")
    games.go("open_game", "deck.yaml")
    assert game_files.game_files(games.live)["sheets"] == ["a.csv"]
    changes = games.act("refresh-sheets")
    assert dict(changes["sections"]) == {"Added": ["Bee"], "Changed": ["Ant: cost 1 → 2"]}
    assert "a.csv.bak" in changes["notes"][0] and games.titles == ["Ant", "Bee"]


def test_changes_since_a_print_and_from_another_game(games):
    write("old/deck.yaml", POND.replace("4", "9"))
    write("pond/deck.yaml", POND)
    games.go("open_game", "pond")
    games.act("build", chosen={"save_print": "first"})
    write("pond/deck.yaml", POND.replace("4", "30"))
    assert reports.baselines(games.live) == {"isPrinted": True, "prints": ["first"], "base": ""}
    for asked, line in [({}, "4 → 30"), ({"since": "first"}, "4 → 30"), ({"other": "old"}, "9 → 30")]:
        assert reports.comparison(games.live, **asked)["sections"] == [("Changed", [f"Heron: cost {line}"])]
    games.act("save-comparison")
    with pdfplumber.open("pond/output/pond/pond-diff.pdf") as pdf:
        assert "Heron" in pdf.pages[0].extract_text()


def test_the_bots_report_is_the_command_s(games, cardgen):
    cardgen("new", "game", "--from", "bigfoot")
    games.go("open_game", "game")
    choices = reports.bot_choices(games.live)
    assert games.act("playtest", players=choices["usual"], games=20, bot=choices["bots"][0])["pages"]
    cardgen("playtest", "game", "--games", 20, "-o", "out")
    assert Path("game/output/game/game-playtest.pdf").read_bytes() == Path("out/game-playtest.pdf").read_bytes()
    with pytest.raises(Mistake, match="10,000"):
        games.act("playtest", players=4, games=10_001, bot="random")
