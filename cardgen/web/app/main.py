"""`edit --app` from start to end. Libraries are imported late, so that one that is broken is a failure to show."""

import logging
import os
from collections.abc import Callable
from logging.handlers import RotatingFileHandler
from pathlib import Path

from cardgen.core.folder_lock import locked
from cardgen.core.problems import Mistake
from cardgen.core.user_folders import games_folder, log_folder, state_folder
from cardgen.processes.browser import open_in_browser

_LARGEST_LOG = 500_000  # bytes; one older file is kept too
_BROWSER_SECONDS = 30  # some commands that open a page last as long as the browser does
_log = logging.getLogger(__name__)


def run_app(port: int | None, announce: Callable[[str], None], *, open_browser: bool) -> None:
    """`announce` is given the editor's address. Raises Mistake."""
    log = None
    try:
        log = _start_log()
        _run(port, announce, open_browser)
    except Exception as error:
        reason = _reason(error)
        if log:
            _log.exception("Failed: %s", reason)
        where = f"The details are in {log}." if log else ""
        if open_browser:
            from cardgen.web.app.failure import show_failure

            advice = "Your games are as you left them. Start cardgen again; if this comes back, install it again."
            show_failure([f"The reason: {reason}.", advice, where], open_in_browser)
        code = error.code if isinstance(error, Mistake) else "system-error"
        raise Mistake(f"the editor could not start: {reason}", where, code=code) from None


def quit_app() -> bool:
    """Return whether it was running. Raises Mistake."""
    from cardgen.web.app.running import find_running

    if running := find_running(state_folder()):
        running.quit()
    return bool(running)


def _start_log() -> Path:
    path = log_folder().absolute() / "cardgen.log"
    path.parent.mkdir(parents=True, exist_ok=True)
    handler = RotatingFileHandler(path, maxBytes=_LARGEST_LOG, backupCount=1, encoding="utf-8", delay=True)
    logging.basicConfig(handlers=[handler], format="%(asctime)s %(message)s")
    logging.getLogger("cardgen").setLevel(logging.INFO)
    return path


def _reason(error: Exception) -> str:
    if isinstance(error, Mistake):
        return "; ".join(filter(None, (error.message, error.hint)))
    if isinstance(error, OSError) and error.filename:
        return f"{error.filename} can't be used ({error.strerror})"
    return f"{type(error).__name__}: {error}"


def _run(port: int | None, announce: Callable[[str], None], open_browser: bool) -> None:
    from cardgen.web.app.running import find_running, forget_running, note_running

    state, games = state_folder().absolute(), games_folder().absolute()
    # People double-click a launcher twice, and the second start then waits here for the first.
    with locked(state, []):
        if not (running := find_running(state)):
            from cardgen.editor.live import LiveDeck
            from cardgen.editor.start import Start
            from cardgen.web.app.server import AppServer
            from cardgen.web.server import listen

            start = Start(games, is_own=False)
            server = AppServer(LiveDeck(editing=True), listen(port), start)
            note_running(state, server.address)
    if running:
        announce(running.address)
        if open_browser:
            open_in_browser(running.address).join(_BROWSER_SECONDS)
        return
    # The page names folders from here. A launcher's own folder means nothing to the user.
    os.chdir(Path.home())
    _log.info("Started, with the games in %s.", games)
    try:
        server.run(lambda: announce(server.address), open_browser=open_browser)
    finally:
        start.close()
        with locked(state, []):
            forget_running(state)
