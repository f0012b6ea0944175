"""Opening a page in the user's browser."""

import os
import sys
from contextlib import suppress
from threading import Thread

from cardgen.processes.worker import Worker, WorkerStopped


def open_in_browser(address: str) -> Thread:
    """Return at once, with the thread that waits for it. If there is no browser, nothing happens."""

    def ask_a_worker() -> None:
        with suppress(WorkerStopped, OSError), Worker(quiet=True) as worker:
            worker.call(_open, address)

    thread = Thread(target=ask_a_worker, daemon=True)
    thread.start()
    return thread


def _open(address: str) -> None:
    import webbrowser

    # Browsers are looked for by name. Windows looks in the working folder first, and so does any system whose PATH
    # has an empty entry.
    os.chdir(os.path.dirname(sys.executable))
    webbrowser.open(address)
