"""The files of a build, its summary, and what happens when it can't finish."""

import errno
import os
import shlex
import subprocess
import sys
from pathlib import Path

import pytest
from printshop import cards_of, listing, make_deck, sides, snapshot
from pypdf import PdfReader
from support import edit, examples, pdf_text, write


def with_rules(**keys):
    write("game/rules.md", "# Trial\n\nDraw a card.\n")
    return make_deck(cards_of({"A": 10}), back="blue", rulebook="rules.md", **keys)


def preferences(name):
    return PdfReader(f"output/game/{name}").trailer["/Root"]["/ViewerPreferences"]


def test_a_build_says_what_it_wrote_and_how_to_print_it(cardgen):
    result = cardgen("build", with_rules())
    assert result.stdout.splitlines() == [
        f"Wrote to {Path('output/game')}:",
        "  game-cards.pdf  10 cards on 2 sheets of A4 (4 pages)",
        "  game-rules.pdf  the rules, 1 page",
        "  manifest.json   where each card lies",
        'Print at 100% ("actual size", not "fit to page"), two-sided, flipping on the long edge.',
    ]
    assert listing()["format"] == 1
    assert listing()["files"] == {"cards": "game-cards.pdf", "rules": "game-rules.pdf"}
    assert sides("back")[0] == {
        **{"id": "a", "type": "card", "copy": 1, "side": "back", "page": 2},
        **{"x": 136.75, "y": 15.15, "width": 63.5, "height": 88.9, "rotation": 0},
    }
    assert preferences("game-cards.pdf")["/PrintScaling"] == "/None"
    assert preferences("game-cards.pdf")["/Duplex"] == "/DuplexFlipLongEdge"


def test_a_proof_says_how_to_get_the_playable_deck(cardgen):
    deck = make_deck([], types={"lead": {"copies_per_rule": 3, "cards": [{"title": "A"}, {"title": "B", "copies": 2}]}})
    assert "playable deck of 5 cards, add --copies-per-rule" in cardgen("build", deck).stdout
    assert [slot["id"] for slot in sides("front")] == list("abb")
    assert "proof" not in cardgen("build", deck, "--copies-per-rule").stdout
    assert [slot["id"] for slot in sides("front")] == list("aaabb")


@pytest.mark.parametrize("layout", ["duplex", "fold", "fronts"])
def test_a_deck_without_backs_gets_no_empty_pages(cardgen, layout):
    result = cardgen("build", make_deck(cards_of({"A": 10})), "--layout", layout)
    assert len(pdf_text("output/game/game-cards.pdf")) == 2
    assert "one-sided." in result.stdout and "Fold" not in result.stdout
    assert preferences("game-cards.pdf")["/Duplex"] == "/Simplex"


def test_split_files_hold_the_odd_and_the_even_pages(cardgen):
    result = cardgen("build", make_deck(cards_of({"A": 10}), back="blue"), "--split", "--flip", "short")
    whole = pdf_text("output/game/game-cards.pdf")
    assert pdf_text("output/game/game-fronts.pdf") == whole[::2]
    assert pdf_text("output/game/game-backs.pdf") == whole[1::2]
    assert preferences("game-backs.pdf")["/Duplex"] == "/Simplex"
    assert "turned over on its short edge" in result.stdout


def test_an_offset_moves_the_backs_only(cardgen):
    deck = make_deck(cards_of({"A": 4}), back="blue")
    cardgen("build", deck)
    fronts, backs = sides("front"), sides("back")
    cardgen("build", deck, "--offset", "-1.5,2mm")
    assert sides("front") == fronts
    for before, after in zip(backs, sides("back"), strict=True):
        assert (after["x"] - before["x"], after["y"] - before["y"]) == pytest.approx((-1.5, 2))
    assert "over the edge of the paper" in cardgen("build", deck, "--offset", "12,0").stdout
    assert "offset wasn't needed" in cardgen("build", deck, "--offset", "1,0", "--layout", "fold").stdout


def test_the_paper_is_the_flags_then_the_decks_then_the_environments(cardgen, monkeypatch):
    monkeypatch.setenv("CARDGEN_PAPER", "Letter")
    assert "of Letter" in cardgen("build", make_deck(cards_of({"A": 1}))).stdout
    assert "of A3" in cardgen("build", make_deck(cards_of({"A": 1}), paper="a3")).stdout
    assert "of 330.2 x 482.6 mm" in cardgen("build", "game", "--paper", "13x19in").stdout
    assert "deck.yaml:" in cardgen("build", make_deck(cards_of({"A": 1}), paper="leter"), status=1).stderr
    monkeypatch.setenv("CARDGEN_PAPER", "leter")
    assert "CARDGEN_PAPER" in cardgen("build", make_deck(cards_of({"A": 1})), status=2).stderr


@pytest.mark.parametrize(
    ("flags", "words"),
    [
        ("--paper leter", 'did you mean "letter"'),
        ("--paper 8.5x11", "13x19in"),
        ("--bleed 13", "0 to 12 mm"),
        ("--bleed -1", "0 to 12 mm"),
        ("--bleed nan", "not a length"),
        ("--margin -1", "--margin"),
        ("--offset 1", "1.5,-0.5"),
        ("--offset 1,5,0,5", "1.5,-0.5"),
        ("--offset 90,0", "-20 to 20 mm"),
        ("--layout duplx", "duplex"),
        ("--marks dots", "crosses"),
        ("--thickness 0", "--thickness"),
        ("--split --layout fold", "--split"),
        ("--only nobody", "nobody"),
        ("--only a --save-print x", "--save-print"),
        ("--save-print a/b", "can't be a name"),
        ("--printer attic", "calibrate --save"),
        ("--changed", "no earlier build"),
        ("--booklet", "rulebook: rules.md"),
    ],
)
def test_a_wrong_call_exits_with_2_and_writes_nothing(cardgen, flags, words):
    assert words in cardgen("build", make_deck(cards_of({"A": 1})), *flags.split(), status=2).stderr
    assert not Path("output").exists()


def test_a_card_that_fits_no_sheet_is_an_error_with_its_cures(cardgen):
    deck = make_deck(cards_of({"A": 1, "B": 1}, size="200x280") + cards_of({"C": 1}, size="500x500"))
    errors = cardgen("build", deck, "--force", status=1).stderr
    assert '"A" (and 1 other card) is 200 x 280 mm' in errors and '"C" is 500 x 500 mm' in errors
    assert "deck.yaml:" in errors and "--margin 5" in errors and "--paper a3" in errors
    cardgen("build", deck, "--layout", "single")


def test_a_deck_with_no_copies_is_an_error(cardgen):
    assert "no cards" in cardgen("build", make_deck(cards_of({"A": 0})), status=1).stderr


def test_the_same_deck_gives_the_same_bytes_in_another_process(cardgen):
    flags = ["build", with_rules(), "--box", "--booklet", "--fill-blanks", "--split"]
    cardgen(*flags)
    env = os.environ | {"PYTHONHASHSEED": "5"}
    subprocess.run([sys.executable, "-m", "cardgen", *flags, "-o", "again"], env=env, check=True, capture_output=True)
    assert snapshot("again") == snapshot()


def test_files_that_are_no_longer_made_are_removed_if_they_are_ours(cardgen):
    cardgen("build", with_rules(), "--box", "--split")
    write("output/game/notes.txt", "mine")
    write("output/game/game-box.pdf", "a box of my own")
    result = cardgen("build", make_deck(cards_of({"A": 1})))
    assert "Removed game-fronts.pdf, game-backs.pdf and game-rules.pdf" in result.stdout
    assert "perhaps out of date: game-box.pdf" in result.stdout
    assert set(snapshot()) == {"game-cards.pdf", "game-box.pdf", "notes.txt", "manifest.json", ".game.print.json"}
    assert listing()["files"] == {"cards": "game-cards.pdf"}


def test_two_decks_can_share_a_folder(cardgen):
    cardgen("build", with_rules(), "-o", "all")
    write("other.yaml", "name: Other\ntemplate: game/templates/red.yaml\ncards: [{title: B}]")
    cardgen("build", "other.yaml", "-o", "all")
    assert Path("all/game-rules.pdf").exists()
    assert "Nothing has changed" in cardgen("build", "game", "-o", "all", "--changed").stdout


@pytest.mark.parametrize(
    ("step", "trouble", "status", "words"),
    [
        ("write", OSError(errno.ENOSPC, "full"), 1, "disk is full"),
        ("write", OSError(errno.EROFS, "read-only"), 1, "read-only"),
        ("write", KeyboardInterrupt(), 130, "Interrupted"),
        ("move", PermissionError(errno.EACCES, "locked"), 1, "game-rules.pdf: it is locked"),
        ("move", KeyboardInterrupt(), 130, "Interrupted"),
    ],
)
def test_a_failed_build_leaves_the_earlier_output_whole(cardgen, monkeypatch, step, trouble, status, words):
    cardgen("build", with_rules(), "--box")
    before = snapshot()
    edit("game/deck.yaml", '"A"', '"B"')
    write_bytes, replace, written = Path.write_bytes, os.replace, []

    def failing_write(path, content):
        written.append(path)
        if len(written) == 2:
            raise trouble
        return write_bytes(path, content)

    def failing_move(source, target):
        if Path(source).name == "game-rules.pdf":
            raise trouble
        replace(source, target)

    monkeypatch.setattr(*((Path, "write_bytes", failing_write) if step == "write" else (os, "replace", failing_move)))
    result = cardgen("build", "game", status=status)
    assert words in result.stderr and result.stdout == ""
    assert snapshot() == before


def test_a_broken_deck_leaves_the_earlier_output_whole(cardgen):
    cardgen("build", with_rules())
    before = snapshot()
    cardgen("build", with_rules(checks=[{"rule": "Eleven", "count": "all", "is": 11}]), status=1)
    assert snapshot() == before
    assert "despite 1 error" in cardgen("build", "game", "--force").stdout


def test_a_file_in_the_folders_way_is_a_clear_error(cardgen):
    write("taken", "mine")
    assert "taken" in cardgen("build", make_deck(cards_of({"A": 1})), "-o", "taken", status=1).stderr
    assert Path("taken").read_text() == "mine"


def test_redirected_output_is_utf_8_whatever_the_system_would_choose(cardgen):
    cardgen("build", make_deck([{"title": "A"}, {"title": "B", "id": "игра"}]), "-o", "вывод")
    make_deck(cards_of({"A": 1, "C": 1}))
    command = [sys.executable, "-m", "cardgen", "build", "game", "--changed", "-o", "вывод"]
    done = subprocess.run(command, env=os.environ | {"PYTHONIOENCODING": "cp1252"}, capture_output=True)
    assert (done.returncode, done.stderr) == (0, b"")
    assert "1 x B (игра" in done.stdout.decode()


def test_every_command_in_the_guide_runs(cardgen):
    deck = with_rules()
    lines = [line for block in examples("docs/printing.md", "sh") for line in block.splitlines()]
    assert len(lines) == 8
    lines += [
        "cardgen build my-game --marks lines --fill-blanks --low-ink",
        "cardgen build my-game --only 'copies >= 1'",
        "cardgen build my-game --changed --mark-printed",
        "cardgen build my-game --copies-per-rule --box --thickness 0.4mm --booklet",
    ]
    for line in lines:
        program, *words = shlex.split(line, comments=True)
        assert program == "cardgen"
        cardgen(*[deck if word == "my-game" else word for word in words])
