"""A view of the editor in Chromium."""

import re
import shutil
import subprocess
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import Page, sync_playwright
from timing import CARDGEN


@contextmanager
def editor_page(deck: Path, view: str) -> Iterator[Page]:
    command = [*CARDGEN, "edit", deck, "--no-open", "--port", "0"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
        try:
            browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
            page = browser.new_page(viewport={"width": 1280, "height": 800})
            page.set_default_timeout(300_000)
            page.goto(re.search(r"http://\S+", server.stdout.readline())[0] + f"#view={view}")
            yield page
        finally:
            server.terminate()
