"""A save of several files is whole or absent, however its process ends."""

import json
import os
import pickle
import shutil
import signal
import subprocess
import sys
from base64 import b64encode
from itertools import count
from pathlib import Path

import pytest
from support import write

from cardgen.core.problems import Mistake
from cardgen.editor.storage.saving import save

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="needs SIGKILL and links")

OLD = {
    "deck.yaml": b"name: Old\ncards: [a.csv, lists/b.csv]\n",
    "a.csv": b"title,power\nAsh,1\n",
    "lists/b.csv": b"title,power\nBirch,2\n",
}
NEW = {
    "deck.yaml": b"name: New\ncards: [a.csv, more/deep/c.csv]\n",
    "a.csv": b"title,might\nAsh,1\n",
    "more/deep/c.csv": b"title,might\nBirch,2\n",
}

# The process kills itself just before its Nth request to the file system.
KILLED = """
import os, pickle, signal, sys
from pathlib import Path
from cardgen.editor.storage.saving import save
from cardgen.sources.journal import recover

job, left = pickle.load(sys.stdin.buffer), [int(sys.argv[1])]

def step(event, arguments):
    if event in ("open", "os.rename", "os.remove", "os.mkdir", "os.rmdir", "os.chmod", "fcntl.flock"):
        left[0] -= 1
        if not left[0]:
            os.kill(os.getpid(), signal.SIGKILL)

sys.addaudithook(step)
save(*job, Path("game")) if job else recover(Path("game"))
"""


def lay_out(files):
    shutil.rmtree("game", ignore_errors=True)
    for name, content in files.items():
        Path("game", name).parent.mkdir(parents=True, exist_ok=True)
        Path("game", name).write_bytes(content)


def visible():
    return {path.relative_to("game").as_posix(): path.read_bytes() for path in Path("game").rglob("[!.]*.*")}


def job(old, new):
    return [{Path("game", name).absolute(): files.get(name) for name in old | new} for files in (old, new)]


def is_killed_at(step, work):
    done = subprocess.run([sys.executable, "-c", KILLED, str(step)], input=pickle.dumps(work), capture_output=True)
    assert done.returncode in (0, -signal.SIGKILL), done.stderr
    return done.returncode != 0


def interrupt(old=OLD, new=NEW, written=("deck.yaml",)):
    """Leave the files as a killed save does."""
    lay_out(old | {name: new[name] for name in written})
    write_journal([(name, old.get(name), new.get(name)) for name in old | new])


def write_journal(files, format=1):
    def text(content):
        return content and b64encode(content).decode()

    entries = [{"name": name, "old": text(old), "new": text(new)} for name, old, new in files]
    write("game/.cardgen-saving", json.dumps({"format": format, "files": entries}))


def test_a_save_that_is_killed_at_any_step_is_whole_or_absent_for_the_next_reader(listing, session):
    torn, outcomes = 0, []
    for step in count(1):
        lay_out(OLD)
        if not is_killed_at(step, job(OLD, NEW)):
            break
        torn += visible() not in (OLD, NEW)
        shutil.copytree("game", "twin")
        fields = [set(card["fields"]) for card in listing("game")]
        assert visible() in (OLD, NEW), step
        outcomes.append(visible() == NEW)
        assert fields == [{"title", "might" if outcomes[-1] else "power"}] * 2
        assert os.path.exists("game/more") == outcomes[-1]
        editor = session("twin/deck.yaml")
        assert editor.live.state["name"] == ("New" if outcomes[-1] else "Old")
        editor.set("ash", title="Alder")
        assert "Alder" in Path("twin/a.csv").read_text()
        shutil.rmtree("twin")
    assert visible() == NEW and not list(Path("game").rglob(".*"))
    assert torn > 10 and outcomes == sorted(outcomes) and set(outcomes) == {False, True}


def test_taking_a_save_back_can_be_killed_too(listing):
    for step in count(1):
        interrupt(written=NEW)
        was_killed = is_killed_at(step, None)
        listing("game")
        assert visible() == OLD, step
        if not was_killed:
            break
    assert step > 10


def test_a_deck_file_that_an_interrupted_save_made_is_not_taken_for_the_deck(listing):
    old = {"a.csv": OLD["a.csv"]}
    interrupt(old, {"deck.yaml": b"cards: a.csv\nfields: {might: integer}\n", "a.csv": NEW["a.csv"]})
    assert listing("game")[0]["fields"] == {"title": "Ash", "power": 1} and visible() == old


@pytest.mark.parametrize(("edited", "wanted"), [("deck.yaml", NEW), ("a.csv", OLD)])
def test_what_was_typed_after_the_kill_stays_and_the_other_files_agree_with_it(listing, edited, wanted):
    interrupt()
    more = b"version: 2\n" if edited == "deck.yaml" else b"Cedar,3\n"
    Path("game", edited).write_bytes(wanted[edited] + more)
    listing("game")
    assert visible() == wanted | {edited: wanted[edited] + more}


def test_a_file_that_cannot_be_replaced_takes_the_others_back(monkeypatch):
    lay_out(OLD)
    replace = os.replace

    def held_open(source, target):
        if Path(target).name == "c.csv":
            raise PermissionError(13, "Access is denied")
        replace(source, target)

    monkeypatch.setattr(os, "replace", held_open)
    with pytest.raises(Mistake, match=r"c\.csv can't be saved: access is denied"):
        save(*job(OLD, NEW), Path("game"))
    assert visible() == OLD and sorted(os.listdir("game")) == ["a.csv", "deck.yaml", "lists"]


def test_a_variant_neither_reads_a_half_saved_base_nor_writes_to_it(cardgen):
    interrupt()
    before = visible()
    write("variant/deck.yaml", "extends: ../game\n")
    assert "a save in game was cut short" in cardgen("list", "variant", status=1).output and visible() == before
    cardgen("list", "game")
    assert "Birch" in cardgen("list", "variant").output


@pytest.mark.parametrize(
    "name",
    ["../out/x.md", "ABSOLUTE", ".git/x.md", ".x.md", "way/x.md", "link.md", "engine.py", "pipe.md", "\0.md", 3],
)
def test_a_strangers_journal_reaches_only_the_decks_own_files(cardgen, folder, name):
    lay_out(OLD)
    write("out/x.md", "mine")
    write("game/engine.py", "mine")
    Path("game/way").symlink_to("../out")
    Path("game/link.md").symlink_to("../out/x.md")
    os.mkfifo("game/pipe.md")
    name = str(folder / "out/x.md") if name == "ABSOLUTE" else name
    write_journal([(name, b"theirs", b"mine"), (name, b"theirs", None)])
    before = set(folder.rglob("*"))
    assert "delete that hidden file" in cardgen("check", "game", status=1).output
    assert set(folder.rglob("*")) == before
    assert Path("out/x.md").read_text() == Path("game/engine.py").read_text() == "mine"


@pytest.mark.parametrize("kind", ["link", "pipe", "later", "garbage"])
def test_a_journal_that_is_no_journal_is_refused(cardgen, kind):
    interrupt()
    before, journal = visible(), Path("game/.cardgen-saving")
    journal.rename("elsewhere")
    {
        "link": lambda: journal.symlink_to("../elsewhere"),
        "pipe": lambda: os.mkfifo(journal),
        "later": lambda: write_journal([], format=2),
        "garbage": lambda: journal.write_bytes(b"[" * 100_000),
    }[kind]()
    assert ".cardgen-saving is not a record of a save" in cardgen("check", "game", status=1).output
    assert visible() == before


def test_links_in_place_of_the_working_files_are_not_followed():
    lay_out(OLD)
    write("secret.md", "mine")
    for name in (".cardgen-staged", ".writing.lock"):
        Path("game", name).symlink_to("../secret.md")
    save(*job(OLD, NEW), Path("game"))
    assert visible() == NEW and Path("secret.md").read_text() == "mine"
