import os
import signal
import subprocess
import sys
import time
from pathlib import Path

import psutil
import pytest
from support import edit, examples, write

from cardgen.export import raster
from cardgen.processes import worker as worker_module
from cardgen.processes.worker import Worker, WorkerStopped

PLAYTEST = ["playtest", "picnic.yaml", "--engine", "picnic.py", "--games", "200", "--cores", "2"]


def picnic(in_workers="pass"):
    """Write the manual's game, with a line of Python that only its workers run, in each game."""
    write("picnic.yaml", examples("docs/programming/engines.md", "yaml")[0])
    write("picnic.py", "import os, sys, time\n" + examples("docs/programming/engines.md", "python")[0])
    line = f"        if 'cardgen.cli.main' not in sys.modules: {in_workers}"
    edit("picnic.py", "        crumbs = [0]", f"{line}\n        crumbs = [0]")


@pytest.fixture(params=["ends at once", "is missing"])
def no_worker_starts(request, monkeypatch):
    if request.param == "is missing":
        monkeypatch.setattr(sys, "executable", os.path.abspath("no-python"))
    else:
        monkeypatch.setattr(worker_module, "_PROGRAM", "raise SystemExit(1)")


def test_a_playtest_whose_workers_do_not_start(cardgen, no_worker_starts):
    picnic()
    assert "try again with --cores 1" in cardgen(*PLAYTEST, status=1).stderr


def test_an_export_whose_workers_do_not_start(cardgen, no_worker_starts, monkeypatch):
    monkeypatch.setattr(raster, "usable_cores", lambda: 2)
    write("deck.yaml", "cards: [{title: 'Card {{ n }}', for: {n: 1..32}}]")
    assert "drawing cards stopped" in cardgen("export", "deck.yaml", "--to", "png", status=1).stderr
    assert not list(Path().rglob("*.png"))


def test_a_playtest_whose_worker_dies_in_a_game(cardgen):
    picnic("os._exit(3)")
    assert "playing games stopped" in cardgen(*PLAYTEST, status=1).stderr


def test_a_large_call_to_a_dead_worker_does_not_hang():
    with Worker() as worker:
        with pytest.raises(WorkerStopped):
            worker.call(os._exit, 0)
        with pytest.raises(WorkerStopped):
            worker.call(len, bytes(10**7))


def test_what_is_printed_or_raised_does_not_spoil_the_next_answer(monkeypatch):
    monkeypatch.setattr(worker_module, "_PROGRAM", "print('hello', end='', flush=True); " + worker_module._PROGRAM)
    with Worker() as worker:
        assert worker.call(os.write, 1, b"noise") == 5
        with pytest.raises(ZeroDivisionError):
            worker.call(divmod, 1, 0)
        with pytest.raises(RuntimeError, match="Odd: no"):
            worker.call(exec, "class Odd(BaseException): pass\nraise Odd('no')", {})
        assert worker.call(divmod, 7, 2) == (3, 1)


@pytest.mark.skipif(sys.platform == "win32", reason="it has no such signals")
@pytest.mark.parametrize("ending", ["SIGINT", "SIGKILL"])
def test_workers_in_an_endless_loop_end_with_the_command(ending):
    picnic("open('playing', 'w').close(); time.sleep(1000)")
    words = [sys.executable, "-m", "cardgen", *PLAYTEST]
    # A test run in the background starts with Ctrl-C ignored.
    hears_ctrl_c = lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)  # noqa: E731
    with subprocess.Popen(words, stderr=subprocess.PIPE, text=True, preexec_fn=hears_ctrl_c) as command:
        while not Path("playing").exists() and command.poll() is None:
            time.sleep(0.05)
        assert len(psutil.Process(command.pid).children()) == 2
        command.send_signal(getattr(signal, ending))
        said = command.communicate(timeout=60)[1]  # the workers hold this pipe open while they live
    assert "Traceback" not in said and ("Interrupted" in said) == (ending == "SIGINT")
