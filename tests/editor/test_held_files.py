"""Windows lets a program keep others from a file that it has open, as Excel and Acrobat do."""

import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path

import pytest
from support import pdf_text, write

from cardgen.core.problems import Mistake

pytestmark = pytest.mark.skipif(sys.platform != "win32", reason="only Windows locks a file that is open")

OTHERS_MAY_READ, OTHERS_MAY_NOT = 1, 0
HOLDER = """
import sys, _winapi as api
api.CreateFile(sys.argv[1], api.GENERIC_READ | api.GENERIC_WRITE, int(sys.argv[2]), 0, api.OPEN_EXISTING, 0, 0)
print("held", flush=True)
sys.stdin.read()
"""


@contextmanager
def held(path, sharing=OTHERS_MAY_READ):
    command = [sys.executable, "-c", HOLDER, path, str(sharing)]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, text=True) as holder:
        assert holder.stdout.readline() == "held\n"
        yield


def files(folder):
    return {path: path.read_bytes() for path in Path(folder).iterdir() if path.is_file()}


@pytest.fixture(autouse=True)
def game(folder):
    write("game/deck.yaml", "name: Pond\ncards: cards.csv\nchecks: [{rule: Cheap, count: points=1, at_least: 1}]")
    write("game/cards.csv", "title,points\nFrog,1\nReed,2\n")


def test_a_list_that_is_open_in_a_spreadsheet_program_builds(cardgen, xlsx):
    xlsx(Cards=[["title"], ["Heron"]])
    with held("game/cards.csv"), held("cards.xlsx"):
        cardgen("build", "game")
        cardgen("build", "cards.xlsx")
    assert "Frog" in pdf_text("output/game/game-cards.pdf")[0]
    assert "Heron" in pdf_text("output/cards/cards-cards.pdf")[0]


@pytest.mark.parametrize("name", ["game/cards.csv", "game/deck.yaml", "cards.xlsx"])
def test_a_file_that_nobody_else_may_read_is_named_with_the_cure(cardgen, xlsx, name):
    xlsx(Cards=[["title"], ["Heron"]])
    with held(name, OTHERS_MAY_NOT):
        said = cardgen("build", Path(name).parts[0], status=1).stderr
    assert Path(name).name in said and "close it" in said


def test_an_edit_of_a_held_list_changes_no_file_and_works_once_it_is_closed(session):
    pond = session("game")
    before = files("game")
    with held("game/cards.csv"):
        with pytest.raises(Mistake, match=r"cards\.csv can't be saved") as refusal:
            pond.set("frog", points="0")
        assert "close it" in refusal.value.hint
        with pytest.raises(Mistake, match=r"cards\.csv can't be saved"):
            pond.act("rename-field", name="points", label="Glory")
    assert files("game") == before
    pond.set("reed", points="7")
    assert "Reed,7" in Path("game/cards.csv").read_text()


def test_a_pdf_that_is_open_in_a_viewer_keeps_the_earlier_output_whole(cardgen):
    cardgen("build", "game")
    before = files("output/game")
    write("game/cards.csv", "title,points\nNewt,1\n")
    with held("output/game/game-cards.pdf"):
        said = cardgen("build", "game", status=1).stderr
    assert "game-cards.pdf" in said and "close it in your viewer" in said
    assert files("output/game") == before
