"""Regenerates the screenshots: python docs/images/make_editor.py (it needs Chromium and the test extra)"""

import os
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
  const { left, top, width } = frame.getBoundingClientRect();
  return frame.firstChild || !document.elementsFromPoint(left + width / 2, top + 8).includes(frame);
})"""


@contextmanager
def screenshot(browser, name, *words):
    """Run a command in an empty folder, and photograph its page once every picture in view has come."""
    command = [sys.executable, "-m", "cardgen", *words, "--no-open", "--port", "0"]
    # Settings of its own keep this computer's recent games out of the picture.
    with (
        tempfile.TemporaryDirectory() as folder,
        tempfile.TemporaryDirectory() as settings,
        subprocess.Popen(
            command, stdout=subprocess.PIPE, text=True, cwd=folder, env=os.environ | {"CARDGEN_CONFIG": settings}
        ) as server,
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


def unbalanced_game(folder):
    """The trading card game, with one card that is far too cheap, and made-up results that favour the first seat."""
    subprocess.run([sys.executable, "-m", "cardgen", "new", "duel", "--look", "trading-card"], cwd=folder, check=True)
    with (folder / "duel/cards.csv").open("a", encoding="utf-8") as cards:
        cards.write("Titan,2,Creature,Giant,Rare,rock-golem,9,9\n")
    deck = folder / "duel/deck.yaml"
    deck.write_text(deck.read_text(encoding="utf-8").partition("checks:")[0], encoding="utf-8")
    rows = ["Game,Seat,Won,Minutes,Notes"]
    for game in range(1, 25):
        note = "Titan: nobody could stop it" if game == 3 else ""
        rows += [f"{game},1,{game % 6 > 0},{20 + game * 7 % 25},{note}", f"{game},2,{game % 6 == 0},,"]
    (folder / "duel/games.csv").write_text("\n".join(rows), encoding="utf-8")
    return folder / "duel"


def drop(page, name, content):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": content}
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(file)
    page.wait_for_selector("dialog .face img")


def printed_cards():
    with tempfile.TemporaryDirectory() as folder:
        for words in (["new", "pond", "--look", "creature"], ["build", "pond", "--copies-per-rule"]):
            subprocess.run([sys.executable, "-m", "cardgen", *words], cwd=folder, check=True)
        return Path(folder, "output/pond/pond-cards.pdf").read_bytes()


def begin_a_game(page):
    page.wait_for_selector("#totals:has-text('checks')")  # by then every card is laid out
    for name in ("Play", "New game", "Deal", "Draw one", "Draw one", "Draw one"):
        page.get_by_role("button", name=name, exact=True).first.click()
    for key in "xpfpf":
        page.locator("#hand button").first.click()
        page.keyboard.press(key)
    page.keyboard.press("r")
    for extra in ("Counter", "Die of 6", "Marker"):
        page.get_by_label("Add", exact=True).select_option(extra)
    page.locator("#hand button").last.click()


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
        with screenshot(browser, "editor-list", "edit") as page:
            table = re.search(r"```csv\n(.*?)```", (HERE.parent / "guide/spreadsheet.md").read_text("utf-8"), re.S)[1]
            drop(page, "crew.csv", table.encode())
        with screenshot(browser, "editor-pages", "edit") as page:
            drop(page, "pond.pdf", printed_cards())
        with screenshot(browser, "play", "edit", "bigfoot") as page:
            begin_a_game(page)
        with (
            tempfile.TemporaryDirectory() as folder,
            screenshot(browser, "balance", "edit", unbalanced_game(Path(folder))) as page,
        ):
            page.get_by_role("button", name="Balance").click()
            page.wait_for_selector(".point.outlier")
            page.wait_for_selector("#played .fields")


if __name__ == "__main__":
    screenshots()
