"""Google Sheets, against a stand-in on loopback. The real service is never asked."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path

import pytest
from support import write

from cardgen.sources import google_sheets

LINK = "https://docs.google.com/spreadsheets/d/abc_1/edit?gid=5#gid=7"


class StandIn(BaseHTTPRequestHandler):
    def do_GET(self):
        self.server.asked.append(self.path)
        if not self.server.answers:
            self.server.done.wait(10)
            return
        status, headers, body = self.server.answers.pop(0)
        self.send_response(status)
        for name, value in ({"Content-Length": len(body)} | headers).items():
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(body)

    def log_message(self, *_):
        pass


@pytest.fixture(autouse=True)
def google(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), StandIn) as server:
        server.asked, server.answers, server.done = [], [], threading.Event()
        monkeypatch.setattr(google_sheets, "ORIGIN", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("no_proxy", "127.0.0.1")
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        yield server
        server.done.set()
        server.shutdown()


def test_new_and_pull_keep_a_copy_and_say_what_changed(cardgen, google, xlsx, listing):
    old = xlsx(Deck=[["Name", "Qty"], ["Ant", 1], ["Bee", 2]]).read_bytes()
    new = xlsx(Deck=[["Name", "Qty"], ["Ant", 4], ["Cat", 1]]).read_bytes()
    google.answers += [(307, {"Location": "/spreadsheets/file"}, b""), (200, {}, old), (200, {}, new)]
    cardgen("new", "game", "--from", LINK)
    assert [card["id"] for card in listing("game")] == ["ant", "bee"]
    said = cardgen("pull", "game").stdout
    assert said.index("Added") < said.index("Cat") and "Bee" in said and "Ant" in said
    assert Path("game/cards.xlsx").read_bytes() == new
    assert google.asked[::2] == ["/spreadsheets/d/abc_1/export?format=xlsx"] * 2
    assert not list(Path("game").glob("*.bak"))


def test_a_redirect_to_an_organisations_sheet(cardgen, google):
    write("deck.yaml", f'cards: {{file: a.csv, url: "{LINK}"}}')
    google.answers += [(302, {"Location": "/a/example.org/spreadsheets/d/abc_1"}, b""), (200, {}, b"Name\nAnt")]
    assert "Ant" in cardgen("pull", "deck.yaml").stdout


def test_a_list_that_the_user_wrote_or_edited_is_kept(cardgen, google):
    write("deck.yaml", f'cards: {{file: a.csv, url: "{LINK}"}}')
    google.answers += [(200, {}, b"Name\n" + name) for name in (b"Ant", b"Bee", b"Cat")]
    Path("a.csv").write_bytes(b"Name\nMine")
    assert "kept as a.csv.bak" in cardgen("pull", "deck.yaml").stdout
    assert "kept" not in cardgen("pull", "deck.yaml").stdout
    Path("a.csv").write_bytes(b"Name\nEdited")
    assert "kept as a.csv.2.bak" in cardgen("pull", "deck.yaml").stdout
    found = {path.name: path.read_text().split()[1] for path in Path().glob("a.csv*")}
    assert found == {"a.csv": "Cat", "a.csv.bak": "Mine", "a.csv.2.bak": "Edited"}


@pytest.mark.parametrize(
    ("link", "asked"),
    [
        (LINK, "/spreadsheets/d/abc_1/export?format=csv&gid=7"),
        ("https://docs.google.com/spreadsheets/u/1/d/e/2PA-x/pubhtml", "/spreadsheets/d/e/2PA-x/pub?output=csv"),
    ],
)
def test_a_first_pull_of_one_tab(cardgen, google, link, asked):
    write("deck.yaml", f'cards: {{file: lists/a.csv, url: "{link}"}}')
    assert "cardgen pull" in cardgen("check", "deck.yaml", status=1).stderr and not google.asked
    google.answers.append((200, {}, b"Name\nAnt"))
    assert "Ant" in cardgen("pull", "deck.yaml").stdout and google.asked == [asked]


@pytest.mark.parametrize(
    ("answer", "words"),
    [
        ((200, {"Content-Type": "text/html"}, b"Sign in"), "not shared"),
        ((302, {"Location": "/ServiceLogin?continue=x"}, b""), "not shared"),
        ((401, {}, b""), "not shared"),
        ((404, {}, b""), "no such sheet"),
        ((500, {}, b""), "error 500"),
        ((302, {"Location": "/elsewhere"}, b""), "not followed"),
        ((302, {"Location": "/a/example.org/elsewhere"}, b""), "not followed"),
        ((200, {"Content-Length": 999}, b"PK\3\4"), "broke off"),
        ((200, {}, b"PK\3\4 and no more"), "not a whole sheet"),
        ((200, {"Content-Length": 10**9}, b""), "50 MB"),
        (None, "within 0.5 seconds"),
    ],
)
def test_a_failure_is_one_line_and_leaves_every_copy_whole(cardgen, google, xlsx, monkeypatch, answer, words):
    monkeypatch.setattr(google_sheets, "MOST_SECONDS", 30 if answer else 0.5)
    before = [Path(write("a.csv", "Name\nAnt")).read_bytes(), xlsx(Deck=[["Name"], ["Bee"]]).read_bytes()]
    write("deck.yaml", f'cards: [{{file: a.csv, url: "{LINK}"}}, {{file: cards.xlsx, url: "{LINK}"}}]')
    google.answers += [(200, {}, b"Name\nCat"), answer] if answer else []
    (line,) = cardgen("pull", "deck.yaml", status=1).stderr.splitlines()
    assert words in line and "is as it was" in line and len(google.asked) <= 2
    assert [Path(name).read_bytes() for name in ("a.csv", "cards.xlsx")] == before


def test_no_network(cardgen, google):
    google.shutdown()
    google.server_close()
    (line,) = cardgen("new", "game", "--from", LINK, status=1).stderr.splitlines()
    assert "can't be reached" in line and not Path("game").exists()


@pytest.mark.parametrize("file", ["../a.csv", ".hidden/a.csv", "deck.yaml", "*.csv"])
def test_only_a_table_in_the_deck_s_folder_is_written(cardgen, google, file):
    cardgen("pull", write("game/deck.yaml", f'cards: {{file: "{file}", url: "{LINK}"}}'), status=1)
    assert google.asked == []


def test_only_links_to_google_sheets_are_fetched(cardgen, google):
    for link in (f"{google_sheets.ORIGIN}/spreadsheets/d/abc", "https://docs.google.com/document/d/abc"):
        assert "not a link to Google Sheets" in cardgen("new", "game", "--from", link, status=1).stderr
    assert google.asked == []
    cardgen("pull", write("deck.yaml", "cards: [Ant]"), status=2)


@pytest.mark.parametrize(
    ("tab", "answer", "card", "said"),
    [
        ("7", (200, {}, b'Name,Text\r\nNet,"Catch, then rest."'), "net", 'the link shows is read, "Tools"'),
        ("7", (500, {}, b""), "ant", "may hold cards too"),
        ("0", None, "ant", "may hold cards too"),
    ],
)
def test_new_reads_the_tab_that_the_link_shows(cardgen, google, xlsx, listing, tab, answer, card, said):
    book = xlsx(Bugs=[["Name", "Text"], ["Ant", "Run."]], Tools=[["Name", "Text"], ["Net", "Catch, then rest."]])
    google.answers += [(200, {}, book.read_bytes()), answer]
    assert said in cardgen("new", "game", "--from", LINK[:-1] + tab).stderr
    assert [each["id"] for each in listing("game")] == [card]
    assert google.asked[1:] == ["/spreadsheets/d/abc_1/export?format=csv&gid=7"] * bool(answer)
