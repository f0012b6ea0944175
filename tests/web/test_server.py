import io
import json
import os
import socket
from pathlib import Path
from urllib.parse import urlsplit

import pytest
from PIL import Image
from pypdf import PdfReader
from support import edit, write


def next_state(events, wanted):
    known = vars(events).setdefault("cards", {})
    while True:
        if (line := events.readline()).startswith(b"data: "):
            state = json.loads(line[6:])
            known |= state["cards"]
            state["cards"] = [known[str(at)] for at in range(state["count"])]
            if wanted(state):
                return state


def test_it_serves_its_own_name_and_what_it_drew_and_nothing_else(preview, get):
    address = preview()
    port = urlsplit(address).port
    assert urlsplit(address).hostname == "127.0.0.1"
    front = next_state(get(address, "/events"), lambda state: state["cards"])["cards"][0]["front"]["name"]
    assert Image.open(get(address, f"/face/{front}/200.png")).width == 200
    assert get(address, "/", Host=f"localhost:{port}").status == 200
    assert get(address, "/", Host=f"cards.example:{port}").status == 403
    assert get(address, "/pdf/cards", Sec_Fetch_Site="cross-site").status == 403
    for path in ["/deck.yaml", "/game/deck.yaml", "/../server.py", "/%2e%2e/server.py", "/face/00ff/200.png"]:
        assert get(address, path).status == 404
    assert len(PdfReader(io.BytesIO(get(address, "/pdf/cards?layout=fronts").read())).pages) == 1
    refusal = get(address, "/sheets?paper=a44")
    assert refusal.status == 422 and b"a4" in refusal.read()
    assert not Path("output").exists()


def test_it_follows_pictures_templates_and_saves_by_rename(preview, get):
    address = preview("cards: [{title: Map, art: art/map.png}]")
    events = get(address, "/events")
    fronts = [next_state(events, lambda state: state["problems"])["cards"][0]["front"]["name"]]

    def middle_after_change():
        state = next_state(events, lambda new: not new["problems"] and new["cards"][0]["front"]["name"] not in fronts)
        fronts.append(state["cards"][0]["front"]["name"])
        return Image.open(get(address, f"/face/{fronts[-1]}/100.png")).getpixel((50, 75))

    os.mkdir("game/art")
    for color in [(255, 0, 0), (0, 0, 255)]:
        Image.new("RGB", (900, 900), color).save("game/art/.new", "PNG")
        os.replace("game/art/.new", "game/art/map.png")
        assert middle_after_change() == color
    write("game/templates/default.yaml", "background: lime")
    assert middle_after_change() == (0, 255, 0)
    edit("game/templates/default.yaml", "lime", "black")
    assert middle_after_change() == (0, 0, 0)


def test_it_outlives_a_deck_that_is_unreadable_or_gone(preview, get):
    events = get(preview("cards: [title: {"), "/events")
    assert next_state(events, lambda state: state["problems"])["cards"] == []
    write("game/deck.yaml", "cards: [title: Ash]")
    next_state(events, lambda state: state["cards"] and not state["problems"])
    os.remove("game/deck.yaml")
    assert next_state(events, lambda state: state["problems"])["cards"][0]["title"] == "Ash"
    write("game/deck.yaml", "cards: [title: Oak]")
    assert next_state(events, lambda state: not state["problems"])["cards"][0]["title"] == "Oak"


@pytest.mark.skipif(os.name == "nt", reason="Windows lets two servers share a port")
def test_a_busy_port_is_one_clear_error(cardgen):
    write("game.yaml", "cards: [title: Ash]")
    with socket.create_server(("127.0.0.1", 0)) as busy:
        result = cardgen("preview", "game.yaml", "--no-open", "--port", busy.getsockname()[1], status=1)
    assert "in use" in result.stderr and "--port" in result.stderr


def test_a_picture_that_asks_too_much_leaves_the_editor_working(editor, get):
    pattern = '<pattern id="p" width="100000" height="100000" patternUnits="userSpaceOnUse"><circle r="9"/></pattern>'
    write("game/big.svg", f'<svg viewBox="0 0 100 100">{pattern}<circle r="99" fill="url(#p)"/></svg>')
    address = editor("cards: [{title: Map, art: big.svg}]")
    root = urlsplit(address).path
    state = next_state(get(address, f"{root}events"), lambda state: state["problems"])
    assert "big.svg is over the limit" in json.dumps(state["problems"])
    assert Image.open(get(address, f"{root}face/{state['cards'][0]['front']['name']}/200.png")).width == 200
