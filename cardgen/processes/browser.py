"""Opening a page in the user's browser."""

import os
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
    # has an empty entry. The browser may outlive us, and Windows can't remove the folder that it works in.
    os.chdir(os.environ.get("SYSTEMROOT", os.sep))
    webbrowser.open(address)
