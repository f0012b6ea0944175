"""`edit --app` runs once, ends by itself but never over unsaved work, and says why it can't start."""

import json
import os
import re
import socket
import subprocess
import sys
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from pages import button, field, view
from playwright.sync_api import expect

from cardgen.web.app.tabs import LONG_WAIT, SHORT_WAIT, Tabs

# The command, with the browser replaced by a line of output.
PROGRAM = """
import sys, threading
from cardgen.processes import browser

def open_in_browser(address):
    print("Opened", address, flush=True)
    (thread := threading.Thread()).start()
    return thread

browser.open_in_browser = open_in_browser
{}
from cardgen.cli.main import main
main()
"""


@pytest.fixture
def launch(home):
    started = []

    def start(before="", port=0):
        command = [sys.executable, "-c", PROGRAM.format(before), "edit", "--app", "--port", str(port)]
        started.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        return started[-1]

    yield start
    for process in started:
        process.kill()
        assert "Traceback" not in process.communicate()[1]


def opened_by(process):
    return next(line for line in process.stdout if line.startswith("Opened")).split()[1]


def post(get, address, name, body):
    return get(address, urlsplit(address).path + name, body, Origin=f"http://{urlsplit(address).netloc}")


def log():
    return Path(os.environ["CARDGEN_CONFIG"], "cardgen.log").read_text(encoding="utf-8")


def test_two_starts_at_once_make_one_editor_which_a_command_can_end(launch, get, cardgen):
    both = [launch(), launch()]
    address, other = map(opened_by, both)
    assert address == other and re.fullmatch(r"/[0-9a-f]{32}/", urlsplit(address).path)
    assert get(address, "/app/quit", b"", Origin=f"http://{urlsplit(address).netloc}").status == 403
    assert get(address, urlsplit(address).path + "app/quit", b"", Origin="http://cards.example").status == 403
    assert post(get, address, "app/tab", {"tab": 1}).status == 400
    note = Path(os.environ["CARDGEN_CONFIG"], "running.json")
    assert sys.platform == "win32" or note.stat().st_mode & 0o077 == 0
    assert urlsplit(address).path not in log()

    tab = {"tab": "a", "time": 1, "visibility": "hidden"}
    post(get, address, "app/tab", tab | {"unsaved": True})
    assert "not saved" in cardgen("edit", "--quit", status=1).stderr
    post(get, address, "app/tab", tab | {"unsaved": False})
    assert "has ended" in cardgen("edit", "--quit").stdout
    assert [process.wait(60) for process in both] == [0, 0] and not note.exists()
    assert "not running" in cardgen("edit", "--quit").stdout


def test_it_starts_after_a_crash_and_ends_when_no_tab_comes(launch):
    crashed = launch()
    address = opened_by(crashed)
    crashed.kill()
    crashed.wait()
    process = launch("from cardgen.web.app import tabs; tabs.SHORT_WAIT = 1")
    assert opened_by(process) != address
    assert process.wait(60) == 0 and "no tab is left" in log()


def test_a_broken_library_is_shown_and_logged_with_no_console(launch, get):
    process = launch("sys.modules['aiohttp'] = None; sys.stderr = None")
    address = opened_by(process)
    assert get(address, "/").status == 403
    page = get(address, urlsplit(address).path).read().decode()
    assert "could not start" in page and "aiohttp" in page and "cardgen.log" in page
    assert process.wait(60) == 1 and "Traceback" in log()


def test_a_port_in_use_is_a_failure_in_words(launch, get):
    with socket.create_server(("127.0.0.1", 0)) as taken:
        address = opened_by(launch(port=taken.getsockname()[1]))
        assert "is in use" in get(address, urlsplit(address).path).read().decode()


@pytest.mark.parametrize(
    ("visibility", "unsaved", "wait"),
    [
        ("closed", False, SHORT_WAIT),
        ("shown", False, SHORT_WAIT),
        ("hidden", False, LONG_WAIT),
        ("closed", True, LONG_WAIT),
    ],
)
def test_a_silent_tab_is_waited_for(visibility, unsaved, wait):
    tabs = Tabs()
    tabs.report("a", 10, visibility, unsaved)
    tabs.report("a", 9, "hidden", True)  # overtaken
    tabs.pass_time(wait - 1)
    assert not tabs.are_gone
    tabs.pass_time(1)
    assert tabs.are_gone


def test_a_sleeping_tab_with_unsaved_work_is_never_given_up():
    tabs = Tabs()
    tabs.report("a", 1, "hidden", True)
    tabs.pass_time(1000 * LONG_WAIT)
    assert not tabs.are_gone and tabs.have_unsaved_work


def start_game(page, address):
    page.goto(address)
    page.get_by_role("button", name=re.compile("^Default")).click()
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#name")).to_have_text("My Game")


def test_a_game_goes_in_the_documents_and_quit_asks_about_what_is_half_typed(launch, page, browser):
    process = launch()
    start_game(page, address := opened_by(process))
    assert Path("Documents/cardgen/my-game/deck.yaml").is_file()
    with browser.new_page() as other:
        other.goto(f"{address}#view=table")
        other.get_by_role("gridcell").first.click()
        with other.expect_response(
            lambda sent: "app/tab" in sent.url and json.loads(sent.request.post_data)["unsaved"]
        ):
            other.keyboard.type("Half")
        page.get_by_role("button", name="Quit").click()
        page.get_by_role("button", name="Quit anyway").click()
        expect(page.get_by_role("heading")).to_have_text(["cardgen has quit"])
        assert process.wait(60) == 0
        expect(other.locator("#stopped")).to_contain_text("copy it before you close the tab. To go on, open cardgen")


# Google Sheets is replaced by a file, which may be missing as a sheet may be private.
SHEET_IN_A_FILE = """
import os
from cardgen.sources import google_sheets

def fetch(address):
    if not os.path.exists("sheet.xlsx"):
        raise google_sheets._private()
    with open("sheet.xlsx", "rb") as file:
        return file.read()

google_sheets._fetch = fetch
"""


def test_a_game_starts_from_a_google_sheet_and_is_refreshed(launch, page, xlsx):
    page.goto(opened_by(launch(SHEET_IN_A_FILE)))
    button(page, "From Google Sheets…").click()
    page.keyboard.type("my sheet\n")
    expect(page.get_by_role("alert")).to_contain_text("is not a link to Google Sheets")
    field(page, "The sheet's link").fill("https://docs.google.com/spreadsheets/d/abc/edit?usp=sharing")
    button(page, "Start").click()
    expect(page.get_by_role("alert")).to_contain_text("is not shared")
    xlsx("sheet.xlsx", Cards=[["Name", "Cost"], ["Ant", 1]])
    button(page, "Start").click()
    expect(page.locator("#gallery .title")).to_have_text(["Ant"])
    assert os.listdir("Documents/cardgen") == ["my-game"]

    xlsx("sheet.xlsx", Cards=[["Name", "Cost"], ["Ant", 2], ["Bee", 1]])
    view(page, "Game")
    button(page, "Refresh from Google Sheets").click()
    expect(page.locator(".change-list li")).to_have_text(["Bee", "Ant: cost 1 → 2"])
    expect(page.locator("#totals")).to_contain_text("2 cards")
    assert not list(Path("Documents").rglob("*.bak"))
