"""The note by which a second start finds the editor that is running."""

import http.client
import json
import os
from contextlib import closing, suppress
from pathlib import Path
from typing import Any, NamedTuple
from urllib.parse import urlsplit

import psutil

from cardgen.core.problems import Mistake
from cardgen.project.output.ownership import read_json

_FILE = "running.json"
_PATIENCE = 30  # seconds


class Running(NamedTuple):
    address: str
    pid: int

    def ask(self, name: str) -> dict[str, Any]:
        """Return its answer, which is empty if there is none."""
        address = urlsplit(self.address)
        connection = http.client.HTTPConnection("127.0.0.1", address.port, timeout=_PATIENCE)
        with suppress(OSError, ValueError, http.client.HTTPException), closing(connection):
            connection.request("POST", f"{address.path}app/{name}", b"", {"Origin": f"http://{address.netloc}"})
            if isinstance(answer := json.load(connection.getresponse()), dict):
                return answer
        return {}

    def quit(self) -> None:
        """Return once it has ended."""
        if self.ask("quit").get("code"):
            message = "the editor has a tab in which something is not saved"
            raise Mistake(message, "save or discard it there, and try again", code="unsaved-work")
        with suppress(psutil.Error, OSError):  # Windows may refuse questions about a process that is ending
            psutil.Process(self.pid).wait(_PATIENCE)


def find_running(folder: Path) -> Running | None:
    """The editor that is found waits for a new tab. A note that a crash has left behind finds none."""
    note = read_json(folder / _FILE)
    address, pid = note.get("address"), note.get("pid")
    with suppress(ValueError, OverflowError):
        if isinstance(address, str) and isinstance(pid, int) and psutil.pid_exists(pid):
            running = Running(address, pid)
            return running if running.ask("expect").get("pid") == pid else None
    return None


def note_running(folder: Path, address: str) -> None:
    """The address holds the secret, so the note is for its user's eyes only."""
    (folder / _FILE).unlink(missing_ok=True)
    with open(os.open(folder / _FILE, os.O_WRONLY | os.O_CREAT | os.O_EXCL, 0o600), "w", encoding="utf-8") as file:
        json.dump({"address": address, "pid": os.getpid()}, file)


def forget_running(folder: Path) -> None:
    if read_json(folder / _FILE).get("pid") == os.getpid():
        (folder / _FILE).unlink(missing_ok=True)
