import json
import re
from pathlib import Path
from urllib.parse import urlsplit


def test_every_request_needs_the_secret_and_the_page_s_own_origin(editor, get):
    address = editor()
    root, own = urlsplit(address).path, f"http://{urlsplit(address).netloc}"
    assert urlsplit(address).hostname == "127.0.0.1" and re.fullmatch(r"/[0-9a-f]{32}/", root)
    before, action = Path("game/deck.yaml").read_bytes(), {"name": "goal"}
    for path in ["", "events", "settings", "pdf/cards", "rules-text"]:
        assert get(address, root + path).status == 200
        assert get(address, f"/{path}").status == get(address, f"/{'0' * 32}/{path}").status == 403
        assert get(address, root + path, Origin="http://cards.example").status == 403
        assert get(address, root + path, Host="cards.example").status == 403
    assert get(address, "/act/add-value", action, Origin=own).status == 403
    for headers in [{}, {"Origin": "null"}, {"Origin": "http://127.0.0.1:1"}]:
        assert get(address, f"{root}act/add-value", action, **headers).status == 403
    assert get(address, f"{root}act/add-value").status == 405
    assert get(address, f"{root}made?name=../deck.yaml").status == 404
    assert get(address, f"{root}upload/add-picture", b"", Origin=own, Content_Length="50000001").status == 413
    for body, status in [(b"[", 400), ({"colour": 1}, 422), ({"name": ["goal"]}, 422)]:
        assert get(address, f"{root}act/add-value", body, Origin=own).status == status
    assert Path("game/deck.yaml").read_bytes() == before
    assert json.load(get(address, f"{root}act/add-value", action, Origin=own))["revision"] > 1
    assert b"goal: 1" in Path("game/deck.yaml").read_bytes()


def test_the_preview_has_no_way_to_write(preview, get):
    address = preview()
    assert get(address, "/act/add-value", {"name": "goal"}, Origin=address.rstrip("/")).status == 404
