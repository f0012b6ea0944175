"""A deck from a stranger is refused before it can do harm, and can't show another file's text."""

import os
import struct
import subprocess
import sys
import zipfile
from pathlib import Path

import pytest
from support import write

CAPPED = """
import resource, sys
resource.setrlimit(resource.RLIMIT_AS, (500 * 2**20,) * 2)
resource.setrlimit(resource.RLIMIT_CPU, (60, 60))
from cardgen.cli.main import main
main()
"""
ALIASES = "_0: &a0 [x, x, x, x, x, x, x, x, x]\n" + "".join(
    f"_{n}: &a{n} [{', '.join([f'*a{n - 1}'] * 9)}]\n" for n in range(1, 10)
)
CHAIN = "_0: &a0 [x]\n" + "".join(f"_{n}: &a{n} [*a{n - 1}]\n" for n in range(1, 2000))
ROW = '<table:table-row table:number-rows-repeated="{}"><table:table-cell table:number-columns-repeated="{}">'
END = "<text:p>x</text:p></table:table-cell></table:table-row>"

capped = pytest.mark.skipif(sys.platform != "linux", reason="only Linux enforces a cap on address space")


def refusal(path):
    done = subprocess.run([sys.executable, "-c", CAPPED, "check", path], capture_output=True, text=True, timeout=120)
    assert done.returncode == 1 and "Traceback" not in done.stderr, done.stderr[-2000:]
    return done.stderr


@capped
@pytest.mark.parametrize(
    ("name", "text", "limit"),
    [
        pytest.param("a.yaml", ALIASES + "cards: [{x: *a9}]", "5 million values", id="aliases"),
        pytest.param("a.yaml", f"_: &a {'x' * 10**6}\ncards: [{'*a,' * 5000}]", "5 million values", id="long-alias"),
        pytest.param("a.yaml", "cards: " + "[" * 10**6, "50 levels", id="brackets"),
        pytest.param("a.yaml", "- " * 10**5 + "x", "50 levels", id="dashes"),
        pytest.param("a.yaml", CHAIN, "50 levels", id="alias-chain"),
        pytest.param("a.yaml", "- {copies: 99999999999999999999999999999999999}", "100,000 cards", id="copies"),
        pytest.param("a.yaml", "- {copies: 60000}\n- {copies: 60000}", "100,000 cards", id="sum"),
        pytest.param("a.yaml", "- {copies: 0, for: {a: 1..999999999999, b: 1..999}}", "100,000 cards", id="series"),
        pytest.param("a.yaml", f"- {{for: {{a: 1..99999}}, b: [{'x,' * 9999}]}}", "5 million values", id="wide-series"),
        pytest.param("a.csv", "title\n" + "Ant\n" * 10**6, "100,000 cards", id="rows"),
        pytest.param("a.csv", "title" + ",a" * 10**6, "16,384 columns", id="columns"),
    ],
)
def test_limits_in_text(name, text, limit):
    assert limit in refusal(write(name, text))


@capped
def test_a_large_file_is_not_read_whole():
    with open("a.yaml", "wb") as file:
        file.truncate(2**31)
    assert "50 MB" in refusal("a.yaml")


@capped
def test_zip_bombs():
    with zipfile.ZipFile("a.xlsx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as archive:
        archive.writestr("content.xml", b" " * 60_000_000)
    assert "50 MB" in refusal("a.xlsx")
    understated = Path("a.xlsx").read_bytes().replace(struct.pack("<I", 60_000_000), struct.pack("<I", 100))
    Path("a.xlsx").write_bytes(understated)
    assert "damaged" in refusal("a.xlsx")


@capped
def test_repeats_and_entities_in_a_spreadsheet(ods):
    assert "100,000 cards" in refusal(ods(Deck=[["title"], ROW.format(10**15, 1) + END]))
    assert "2 million" in refusal(ods(Deck=[["title", "text"], ROW.format(10**6, 16_000) + END]))
    assert "damaged" in refusal(ods(Deck=[["title"], ROW.format(1, 10**15) + END]))
    assert "damaged" in refusal(ods(prolog='<!DOCTYPE a [<!ENTITY e "x">]>', Deck=[["title"], ["&e;"]]))


@capped
def test_pipes_and_devices_are_not_opened():
    os.mkfifo("pipe.csv")
    assert "not an ordinary file" in refusal("pipe.csv")
    assert "not an ordinary file" in refusal(write("deck.yaml", "cards: pipe.csv"))
    Path("endless.yaml").symlink_to("/dev/zero")
    assert "not an ordinary file" in refusal("endless.yaml")


def test_limits_hold_for_the_whole_deck_however_a_thing_is_declared(cardgen):
    write("types.csv", "title,type\n" + "".join(f"Card {number},kind{number}\n" for number in range(1001)))
    assert "1,000 types" in cardgen("list", "types.csv", status=1).stderr
    for number in range(3):
        write(f"lists/{number}.yaml", f"- {{title: A, x: &a [{'x,' * 2000}], y: [{'*a,' * 1000}]}}")
    assert "5 million" in cardgen("list", write("deck.yaml", "cards: lists/*.yaml"), status=1).stderr


def test_the_most_that_is_allowed_is_read(listing):
    assert listing("cards:\n- {copies: 100000, a: " + "[" * 47 + "]" * 47 + "}\n")[0]["copies"] == 100_000


@pytest.mark.parametrize(
    ("name", "text"),
    [
        ("notes.txt", "title\nSECRET"),
        ("key", "SECRET"),
        ("tokens.json", '["SECRET"]'),
        ("settings.yaml", "token: SECRET\ntoken: SECRET"),
        ("broken.yaml", "token: [SECRET"),
        (".private/passwords.csv", "title\nSECRET"),
        (".private/diary.md", "SECRET {{"),
    ],
)
@pytest.mark.parametrize("key", ["cards", "rulebook"])
def test_a_deck_cannot_show_other_files(cardgen, key, name, text):
    write(name, text)
    write("game/deck.yaml", f"types: {{a: {{cards: [Ant]}}}}\n{key}: ../{name}")
    result = cardgen("check", "game", status=1)
    assert "SECRET" not in result.output and "deck.yaml:2" in result.stderr


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege on Windows")
@pytest.mark.parametrize("link", ["cards.csv", "deck.yaml"])
def test_a_link_does_not_change_what_a_file_is(cardgen, link):
    write("game/deck.yaml", "cards: cards.csv")
    Path("game", link).unlink(missing_ok=True)
    Path("game", link).symlink_to(write("key", "SECRET: [\nSECRET").resolve())
    assert "SECRET" not in cardgen("list", "game", status=1).output


def test_a_parent_folder_may_hold_the_cards(listing):
    write("lists/all.csv", "title\nAnt")
    assert listing(write("game/deck.yaml", r"cards: ..\lists\all.csv"))[0]["id"] == "ant"
