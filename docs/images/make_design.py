"""Make the picture of the editor's Design view."""

import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

scratch = tempfile.TemporaryDirectory()
cardgen, game = [sys.executable, "-m", "cardgen"], Path(scratch.name, "night-market")
subprocess.run([*cardgen, "new", game, "--look", "trading-card"], check=True)
command = [*cardgen, "edit", game, "--no-open", "--port", "0"]
with scratch, subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
    try:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(re.search(r"http://\S+", server.stdout.readline())[0] + "#view=design")
        page.get_by_role("treeitem").get_by_text("Banner", exact=True).click()
        page.wait_for_selector(".others li:last-child img")
        page.wait_for_selector("#status.good")
        page.screenshot(path=Path(__file__).with_name("design.png"))
    finally:
        server.terminate()
