"""Showing a folder in the user's file manager, and opening a document in the program that goes with it."""

import os
import subprocess
import sys
from pathlib import Path
from threading import Thread

from cardgen.core.problems import Mistake

_FAILS_WITHIN = 1  # second; xdg-open may go on for as long as the program does


def show_folder(folder: Path) -> None:
    """Raises Mistake."""
    # macOS would run a folder that is called like an application, so it is only pointed at.
    _open(folder, os.path.join(os.path.realpath(folder), ""), "-R")


def open_document(file: Path) -> None:
    """The caller must know that it is a document, since a program would be run. Raises Mistake."""
    _open(file, os.path.realpath(file))


def _open(path: Path, target: str, *macos_flags: str) -> None:
    try:
        if sys.platform == "win32":
            os.startfile(target)
        else:
            _run(["/usr/bin/open", *macos_flags, target] if sys.platform == "darwin" else ["xdg-open", target])
    except OSError:
        hint = f"open it yourself, at {os.path.abspath(path)}"
        raise Mistake(f"this computer has no program that opens {path.name}", hint, code="system-error") from None


def _run(command: list[str]) -> None:
    # A PATH with an empty entry would find a program in the working folder, where a deck may lie.
    nothing, folder = subprocess.DEVNULL, os.path.dirname(sys.executable)
    process = subprocess.Popen(
        command, stdin=nothing, stdout=nothing, stderr=nothing, cwd=folder, start_new_session=True
    )
    waiting = Thread(target=process.wait, daemon=True)
    waiting.start()
    waiting.join(_FAILS_WITHIN)
    if process.returncode:
        raise OSError(f"{command[0]} failed")
