"""No command replaces a user's file, writes through a deck's link, or trips over another command."""

import io
import json
import os
import subprocess
import sys
import threading
from pathlib import Path

import pypdf
import pytest
from printshop import cards_of, make_deck, snapshot
from pypdf.annotations import Text
from support import edit, write

from cardgen.project.output.ownership import write_output

PLAYTEST = "playtest believe --games 2 --cores 1 --pdf -o out"
WRITERS = [
    ("build game -o out", "manifest.json"),
    ("build game -o out", "game-cards.pdf"),
    ("build game -o out", "game-rules.pdf"),
    ("build game -o out --only a", "game-only.pdf"),
    ("build game -o out --only a", "manifest-only.json"),
    ("calibrate -o out", "calibration.pdf"),
    ("icons footprint --sheet out/icons.pdf", "icons.pdf"),
    ("export game --to png --dpi 10 -o out", "quantities.csv"),
    (PLAYTEST, "believe-playtest.pdf"),
]


@pytest.fixture(autouse=True)
def game():
    write("game/rules.md", "# Rules\n\nPlay.")
    make_deck(cards_of({"A": 1, "B": 1}), rulebook="rules.md")


def link(path, target):
    Path(path).parent.mkdir(parents=True, exist_ok=True)
    try:
        Path(path).symlink_to(Path(target).resolve(), target_is_directory=True)
    except OSError:
        pytest.skip("this account can't make links")


@pytest.mark.parametrize(("command", "name"), WRITERS)
def test_a_users_own_file_is_named_and_nothing_is_written(cardgen, command, name):
    write(f"out/{name}", '{"format": 1, "files": {}, "slots": []}')
    before = snapshot("out")
    said = cardgen(*command.split(), status=1).stderr
    assert f"{name} is in the way" in said and "hint: move" in said and snapshot("out") == before


@pytest.mark.parametrize("incremental", [True, False])
def test_a_pdf_that_was_annotated_is_the_users(cardgen, incremental):
    cardgen("build", "game", "-o", "out")
    path = Path("out/game-rules.pdf")
    source = io.BytesIO(path.read_bytes())
    writer = pypdf.PdfWriter(source, incremental=True) if incremental else pypdf.PdfWriter(clone_from=source)
    writer.add_annotation(0, Text(rect=(9, 9, 50, 50), text="Too easy"))
    writer.write(path)
    before = snapshot("out")
    assert "game-rules.pdf is in the way" in cardgen("build", "game", "-o", "out", status=1).stderr
    assert snapshot("out") == before


def test_our_own_files_are_replaced_even_without_their_record(cardgen):
    commands = ["build game -o out", "build game -o out --only a", "calibrate -o out"]
    for command in commands:
        cardgen(*command.split())
    Path("out/.game.print.json").unlink()
    before = snapshot("out")
    for command in commands:
        cardgen(*command.split(), "--paper", "letter")
    assert all(snapshot("out")[name] != content for name, content in before.items())


def test_files_of_other_kinds_are_known_by_their_digests():
    for content in (b"1", b"2"):
        write_output(Path("out"), {"cuts.dxf": content})
    Path("out/cuts.dxf").write_bytes(b"mine")
    with pytest.raises(Exception, match="is in the way"):
        write_output(Path("out"), {"cuts.dxf": b"3"})
    assert Path("out/cuts.dxf").read_bytes() == b"mine"


def test_a_retouched_picture_is_kept_until_its_card_changes(cardgen):
    words = ["export", "game", "--to", "png", "--dpi", 30, "-o", "out"]
    cardgen(*words)
    write("out/fronts/a.png", "retouched")
    for _ in range(2):
        assert "Kept fronts/a.png" in cardgen(*words).stdout
    edit("game/templates/red.yaml", "#c80000", "#800000")
    assert "a.png is in the way: it has been edited" in cardgen(*words, status=1).stderr
    assert Path("out/fronts/a.png").read_text() == "retouched"


def test_an_export_says_whose_it_replaces(cardgen):
    write("pond/cards.csv", "title\nFrog\nNewt")
    write("space/cards.csv", "title\nComet\nMoon")
    said = [
        cardgen("export", f"{name}/cards.csv", "--to", "png", "--dpi", 10).stdout for name in ("pond", "space", "space")
    ]
    assert ["another deck, pond/cards.csv" in each for each in said] == [False, True, False]


@pytest.mark.parametrize("name", ["output", "output/game"])
@pytest.mark.parametrize("command", ["build .", "export . --to png --dpi 10"])
def test_a_link_that_came_with_a_deck_is_not_followed(cardgen, monkeypatch, folder, name, command):
    (folder / "elsewhere").mkdir()
    link(f"game/{name}", "elsewhere")
    monkeypatch.chdir("game")
    assert "is a link" in cardgen(*command.split(), status=1).stderr
    assert os.listdir(folder / "elsewhere") == []
    cardgen(*command.split(), "-o", name)


def test_a_link_outside_the_deck_is_the_users_choice(cardgen):
    Path("big-disk").mkdir()
    link("output", "big-disk")
    cardgen("build", "game")
    assert Path("big-disk/game/manifest.json").exists()


def test_writers_take_turns_and_leave_a_matching_set():
    failures = []

    def work(number):
        try:
            for _ in range(15):
                write_output(Path("new/out"), {f"{name}.txt": bytes([number]) for name in "abcd"})
        except Exception as error:
            failures.append(error)

    threads = [threading.Thread(target=work, args=(number,)) for number in range(4)]
    for thread in threads:
        thread.start()
    for thread in threads:
        thread.join()
    found = snapshot("new/out")
    assert failures == [] and len(found) == 5 and len({found[f"{name}.txt"] for name in "abcd"}) == 1


def test_what_a_killed_export_left_is_cleared_by_the_next(cardgen):
    script = "import os, pathlib; os.replace = lambda *_: os._exit(9); from cardgen.cli.main import main; main()"
    words = ["export", "game", "--to", "png", "--dpi", "10", "-o", "out"]
    assert subprocess.run([sys.executable, "-c", script, *words]).returncode == 9
    assert list(Path("out").glob(".writing-*"))
    write("out/.writing-my-novel/chapter.txt", "mine")
    cardgen(*words)
    assert [path.name for path in Path("out").glob(".writing*")] == [".writing-my-novel"]


@pytest.mark.parametrize(
    ("settings", "said"),
    [
        ({"ofset": [1, 1]}, 'did you mean "offset"'),
        ({"margin": 10**400}, "is not a length"),
        ({"offset": [1, -(10**400)]}, "is not a length"),
        ({"offset": [float("nan"), True]}, "is not a length"),
    ],
)
def test_a_slip_in_a_printers_file_is_named(cardgen, settings, said):
    write(".settings/printers/home.json", json.dumps({"format": 1, **settings}))
    error = cardgen("build", "game", "--printer", "home", status=2).stderr
    assert "home.json" in error and said in error
