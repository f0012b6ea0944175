"""Commands run in a deck's folder that is full of files named after modules and programs. None may ever run."""

import os
import subprocess
import sys
import time
import urllib.request
from importlib.metadata import packages_distributions
from pathlib import Path

import pytest
from support import examples, write

from cardgen.cli.main import COMMANDS

SOUGHT_BY_LIBRARIES = {"sitecustomize", "usercustomize", "reportlab_settings", "reportlab_mods", "_rl_accel", "org"}
PROGRAMS = ["xdg-open", "xdg-settings", "gio", "firefox", "chromium", "osascript", "python", "fc-match", "uname", "git"]
BLURRED = """<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9">
<filter id="f"><feGaussianBlur stdDeviation="1"/></filter><circle r="6" fill="red" filter="url(#f)"/></svg>"""

# `many.csv` is large enough for workers to draw its export, and `huge.csv` for workers to lay it out.
WITH_WORKERS = [
    "build huge.csv",
    "export many.csv --to png",
    "check deck.yaml",
    "playtest picnic.yaml --engine picnic.py --games 100 --cores 2 --pdf",
]
OTHERS = [
    "list deck.yaml",
    "new fresh --from deck.yaml",
    "looks deck.yaml",
    "odds picnic.yaml --draw 3 --want all",
    "stats picnic.yaml",
    "diff picnic.yaml deck.yaml",
    "translate two.yaml de",
    "release deck.yaml",
    "calibrate",
    "icons wolf --sheet icons.pdf",
    "schema",
    "pull deck.yaml",  # it is linked to no sheet, so nothing is fetched
]
SERVERS = ["edit deck.yaml --port 0", "preview deck.yaml --port 0"]
SHORTCUT = "shortcut"


def lay_deck(but=()):
    write("art.svg", BLURRED)
    write("deck.yaml", "name: A\ncards: [{title: Ash, art: art.svg}]")
    write("two.yaml", "languages: [en, de]\ncards: [Ash]")
    write("picnic.yaml", examples("docs/programming/engines.md", "yaml")[0])
    write("picnic.py", "import colorsys, sched\n" + examples("docs/programming/engines.md", "python")[0])
    write("many.csv", "title\n" + "".join(f"Card {number}\n" for number in range(32)))
    write("huge.csv", "title,text\n" + "".join(f"Card {number},{'Draw a card. ' * 10}\n" for number in range(1000)))
    ran = Path("ran").resolve()
    ran.mkdir()
    libraries = {name for name in packages_distributions() if name.isidentifier()}
    for name in (sys.stdlib_module_names | libraries | SOUGHT_BY_LIBRARIES) - set(but):
        write(f"{name}.py", f"open({str(ran / name)!r}, 'w').close()")
    for name in PROGRAMS:
        write(name, f"#!/bin/sh\n: > '{ran / name}'").chmod(0o755)


@pytest.fixture
def installed(tmp_path_factory):
    """The `cardgen` command, as pip writes it. Return its words and its environment."""
    lay_deck()
    script = write(tmp_path_factory.mktemp("bin") / "command.py", "from cardgen.__main__ import main\nmain()")
    return [sys.executable, script], dict(os.environ)


@pytest.fixture(scope="module")
def imported_by_python():
    """What Python imports before it runs the first line of a module that -m names."""
    script = "import runpy, sys; print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-P", "-c", script], capture_output=True, text=True, check=True)
    return {*loaded.stdout.split(), "sitecustomize", "usercustomize", "cardgen"}


@pytest.fixture
def as_module(imported_by_python):
    """`python -m cardgen`, with search paths that lead to the working folder in every way."""
    lay_deck(but=imported_by_python)
    write("lib/yaml.py", Path("yaml.py").read_text())
    paths = {"PYTHONPATH": os.pathsep.join(["", ".", "lib"]), "PATH": os.pathsep.join(["", "."])}
    return [sys.executable, "-m", "cardgen"], os.environ | paths


def run(start, line):
    words, environment = start
    done = subprocess.run([*words, *line.split()], env=environment, capture_output=True, text=True, timeout=300)
    assert os.listdir("ran") == []
    assert done.returncode == (2 if line.startswith("pull") else 0) and "Traceback" not in done.stderr, done.stderr


def test_no_command_is_left_out():
    assert {line.split()[0] for line in WITH_WORKERS + OTHERS + SERVERS + [SHORTCUT]} == set(COMMANDS)


@pytest.mark.parametrize("line", WITH_WORKERS)
def test_workers_run_no_decoy(installed, line):
    run(installed, line)


@pytest.mark.parametrize("line", WITH_WORKERS[1:] + OTHERS)
def test_a_command_runs_no_decoy(as_module, line):
    run(as_module, line)


@pytest.mark.skipif(sys.platform == "win32", reason="it would write to the real Start menu")
def test_adding_a_launcher_runs_no_decoy(as_module, tmp_path_factory):
    words, environment = as_module
    home = str(tmp_path_factory.mktemp("home"))
    run((words, environment | {"HOME": home, "XDG_DATA_HOME": home}), SHORTCUT)


def test_the_workers_of_a_script_in_the_decks_folder_import_nothing_from_it():
    write("game/resvg_py.py", "open('ran', 'w').close()")
    script = (
        "from cardgen.processes.worker import Worker\nwith Worker() as worker: worker.call(exec, 'import resvg_py')"
    )
    subprocess.run([sys.executable, write("game/script.py", script)], check=True)
    assert not Path("ran").exists()


@pytest.mark.skipif(sys.platform != "linux", reason="other systems would open the real browser")
@pytest.mark.parametrize("line", SERVERS)
def test_the_browser_is_not_looked_for_in_the_decks_folder(as_module, line, tmp_path_factory):
    words, environment = as_module
    programs = tmp_path_factory.mktemp("programs")
    opened = programs / "opened"
    write(programs / "xdg-open", f"#!/bin/sh\necho \"$1\" > '{opened}'").chmod(0o755)
    environment |= {"PATH": f":.:{programs}", "BROWSER": "xdg-open"}
    with subprocess.Popen([*words, *line.split()], env=environment, stdout=subprocess.PIPE, text=True) as server:
        try:
            address = next(word for word in server.stdout.readline().split() if word.startswith("http"))
            with urllib.request.urlopen(address) as page:
                assert page.status == 200
            deadline = time.monotonic() + 60
            while not (os.listdir("ran") or (opened.exists() and opened.read_text())) and time.monotonic() < deadline:
                time.sleep(0.05)
        finally:
            server.kill()
    assert os.listdir("ran") == []
    assert opened.read_text().strip() == address
