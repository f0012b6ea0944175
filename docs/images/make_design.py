"""Make the picture of the editor's Design view."""

import re
import shutil
import subprocess
import sys
from pathlib import Path

from playwright.sync_api import sync_playwright

command = [sys.executable, "-m", "cardgen", "edit", "bigfoot", "--no-open", "--port", "0"]
with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server, sync_playwright() as playwright:
    try:
        browser = playwright.chromium.launch(executable_path=shutil.which("chromium"))
        page = browser.new_page(viewport={"width": 1280, "height": 800})
        page.goto(re.search(r"http://\S+", server.stdout.readline())[0] + "#view=design")
        page.get_by_role("treeitem", name="Title text", exact=True).click()
        page.wait_for_selector(".others li:last-child img")
        page.wait_for_selector("#status.good")
        page.screenshot(path=Path(__file__).with_name("design.png"))
    finally:
        server.terminate()
