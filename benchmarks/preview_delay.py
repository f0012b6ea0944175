"""The time from saving a card's text, or typing in the editor, to its new picture in a real browser."""

import re
import shutil
import subprocess
import time
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from timing import CARDGEN, Command

_FIRST = "#gallery li:first-child img"
_OPEN = "#picture img"
_WATCH = """selector => {
  const old = document.querySelector(selector).src;
  window.shown = new Promise((resolve) => {
    const look = () => {
      const image = document.querySelector(selector);
      if (image && image.src !== old && image.complete && image.naturalWidth) resolve(Date.now());
      else requestAnimationFrame(look);
    };
    look();
  });
}"""
_BETWEEN_SAVES = 2000  # ms: a person looks at the card before the next edit
_BETWEEN_KEYS = 100  # ms, after the picture has come


@contextmanager
def _opened(cardgen: Command, command: str, folder: Path) -> Iterator[Page]:
    words = [*cardgen, command, folder, "--no-open", "--port", "0"]
    with subprocess.Popen(words, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.set_default_timeout(300_000)
            page.goto(re.search(r"http://\S+", server.stdout.readline())[0])
            page.wait_for_selector(_FIRST)
            page.wait_for_selector("#status:not(.busy)")
            yield page
        finally:
            server.terminate()


def delays(file: Path, field: str, saves: int) -> list[float]:
    """Rewrite a field of the file's first card, and return each save's delay in seconds."""
    text, found = file.read_text(encoding="utf-8"), []
    with _opened(CARDGEN, "preview", file.parent) as page:
        for number in range(saves):
            page.wait_for_timeout(_BETWEEN_SAVES)
            page.evaluate(_WATCH, _FIRST)
            edited = re.sub(rf"^  {field}: .*", f"  {field}: Edit number {number}.", text, count=1, flags=re.M)
            saved = time.time()
            file.write_text(edited, encoding="utf-8")
            found.append(page.evaluate("window.shown") / 1000 - saved)
    return found


def keystroke_delays(cardgen: Command, folder: Path, field: str, keys: int) -> list[float]:
    """Type into a field of the first card, and return each key's delay in seconds.

    The next key comes 100 ms after the picture, so in a large deck it finds the gate still checking an earlier one.
    """
    found = []
    with _opened(cardgen, "edit", folder) as page:
        page.click(_FIRST)
        page.wait_for_selector(_OPEN)
        page.click(f"[data-field={field}] textarea")
        page.evaluate("addEventListener('keydown', () => (window.pressed = Date.now()), true)")
        page.wait_for_timeout(_BETWEEN_SAVES)
        for _ in range(keys):
            page.evaluate(_WATCH, _OPEN)
            page.keyboard.press("a")
            found.append(page.evaluate("window.shown.then((shown) => shown - window.pressed)") / 1000)
            page.wait_for_timeout(_BETWEEN_KEYS)
    return found
