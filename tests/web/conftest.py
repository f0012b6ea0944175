import http.client
import json
import os
import re
import shutil
import subprocess
import sys
from urllib.parse import urlsplit

import pytest
from support import write

DECK = """
    name: Orchard
    back: back
    rulebook: rules.md
    checks:
      - {rule: Three apples, count: fruit, is: 3}
    cards:
      - {title: Apple, type: fruit, cost: 1, text: Crisp and red., copies: 3}
      - {title: Ladder, type: tool, cost: 2, text: Reach the top.}
      - {title: "<img src=x onerror=alert(1)>", type: tool, text: "<script>alert(1)</script>"}
    """


@pytest.fixture
def home(folder, monkeypatch):
    """Make the test's folder the user's home."""
    for name in [name for name in os.environ if name.startswith("XDG_")]:
        monkeypatch.delenv(name)
    for name in ("HOME", "USERPROFILE"):
        monkeypatch.setenv(name, str(folder))
    for name, part in {"PERSONAL": "Documents", "DOWNLOADS": "Downloads", "PROGRAMS": "Programs"}.items():
        monkeypatch.setenv(f"WIN_PD_OVERRIDE_{name}", str(folder / part))
    return folder


@pytest.fixture
def serve():
    """Run `cardgen preview` or `cardgen edit`, and return the address that it prints."""
    running = []

    def start(*words):
        command = [sys.executable, "-m", "cardgen", *words, "--no-open", "--port", "0"]
        running.append(subprocess.Popen(command, stdout=subprocess.PIPE, stderr=subprocess.PIPE, text=True))
        return re.search(r"http://\S+", running[-1].stdout.readline())[0]

    yield start
    for process in running:
        assert process.poll() is None, process.stderr.read()
        process.terminate()
        assert "Traceback" not in process.communicate()[1]


def _on_game(serve, command):
    def start(deck=DECK):
        write("game/deck.yaml", deck)
        write("game/rules.md", "# Orchard\n\nPick fruit.\n")
        return serve(command, "game")

    return start


@pytest.fixture
def preview(serve):
    """Start `cardgen preview` on a deck, by default a small one, and return its address."""
    return _on_game(serve, "preview")


@pytest.fixture
def editor(serve):
    """The same for `cardgen edit`."""
    return _on_game(serve, "edit")


@pytest.fixture
def get():
    """Make a request, which with a `body` is a POST. `path` starts at the server's root."""
    connections = []

    def request(address, path, body=None, **headers):
        connections.append(http.client.HTTPConnection(urlsplit(address).netloc, timeout=60))
        headers = {name.replace("_", "-"): value for name, value in headers.items()}
        body = json.dumps(body) if isinstance(body, dict) else body
        connections[-1].request("GET" if body is None else "POST", path, body, headers)
        return connections[-1].getresponse()

    yield request
    for connection in connections:
        connection.close()


@pytest.fixture(scope="module")
def browser():
    names = ("chromium", "chromium-browser", "google-chrome")
    path = os.environ.get("CHROMIUM") or next(filter(None, map(shutil.which, names)), None)
    if not path:
        pytest.skip("needs Chromium on PATH, or its path in CHROMIUM")
    from playwright.sync_api import expect, sync_playwright

    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=["--disable-quic"])


@pytest.fixture
def page(browser):
    page = browser.new_page(viewport={"width": 1200, "height": 800})
    surprises = []
    page.on("pageerror", surprises.append)
    page.on("dialog", lambda dialog: (surprises.append(dialog.message), dialog.dismiss()))
    page.on("request", lambda request: "//127.0.0.1:" in request.url or surprises.append(request.url))
    yield page
    page.close()
    assert surprises == []
