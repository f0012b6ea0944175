"""The time from saving a card's text to its new picture in a real browser."""

import re
import shutil
import subprocess
import time
from pathlib import Path

from playwright.sync_api import sync_playwright
from timing import CARDGEN

_FIRST = "#gallery li:first-child img"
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


def delays(file: Path, field: str, saves: int) -> list[float]:
    """Rewrite a field of the file's first card, and return each save's delay in seconds."""
    command = [*CARDGEN, "preview", file.parent, "--no-open", "--port", "0"]
    text, found = file.read_text(encoding="utf-8"), []
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            page = playwright.chromium.launch(executable_path=shutil.which("chromium")).new_page()
            page.goto(re.search(r"http://\S+", server.stdout.readline())[0])
            page.wait_for_selector(_FIRST)
            for number in range(saves):
                page.wait_for_timeout(_BETWEEN_SAVES)
                page.evaluate(_WATCH, _FIRST)
                edited = re.sub(rf"^  {field}: .*", f"  {field}: Edit number {number}.", text, count=1, flags=re.M)
                saved = time.time()
                file.write_text(edited, encoding="utf-8")
                found.append(page.evaluate("window.shown") / 1000 - saved)
        finally:
            server.terminate()
    return found
