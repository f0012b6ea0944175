"""Regenerates the screenshots: python docs/images/make_editor.py (it needs Chromium and the test extra)"""

import re
import shutil
import subprocess
import sys
import tempfile
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import sync_playwright

HERE = Path(__file__).resolve().parent
ALL_DRAWN = """() => !document.querySelector(".busy") && [...document.querySelectorAll(".frame")].every((frame) => {
  const { top, bottom } = frame.getBoundingClientRect();
  return frame.firstChild || top > innerHeight || bottom < 0;
})"""


@contextmanager
def screenshot(browser, name, *words):
    """Run a command in an empty folder, and photograph its page once every picture in view has come."""
    command = [sys.executable, "-m", "cardgen", *words, "--no-open", "--port", "0"]
    with (
        tempfile.TemporaryDirectory() as folder,
        subprocess.Popen(command, stdout=subprocess.PIPE, text=True, cwd=folder) as server,
    ):
        try:
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.set_default_timeout(120_000)
            page.goto(re.search(r"http://\S+", server.stdout.readline())[0])
            yield page
            page.wait_for_function(ALL_DRAWN)
            page.screenshot(path=HERE / f"{name}.png", caret="initial")
            page.close()
        finally:
            server.terminate()


def screenshots():
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        with screenshot(browser, "preview", "preview", "bigfoot") as page:
            page.wait_for_selector("#gallery img")
        with screenshot(browser, "editor", "edit", "bigfoot") as page:
            page.click("[data-key=moonlight-duet] button")
            page.click("[data-field=flavor] textarea")
        with screenshot(browser, "editor-start", "edit") as page:
            page.wait_for_selector(".offers li:nth-child(12) .face")


if __name__ == "__main__":
    screenshots()
