"""Dropping files on the start page loses none of them, and mixes none up."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image
from playwright.sync_api import expect


def choose(page, files):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files([{"name": name, "mimeType": "text/plain", "buffer": data} for name, data in files])
    expect(page.get_by_role("button", name="Start", exact=True)).to_be_enabled()


def start(page, name):
    page.get_by_role("textbox", name="Name").fill(name)
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#name")).to_have_text(name)


def picture(shade):
    Image.new("RGB", (750, 1050), (shade, 0, 0)).save(file := io.BytesIO(), "PNG")
    return file.getvalue()


def test_two_start_pages_keep_their_own_files_and_a_click_outside_loses_nothing(serve, page, browser, listing):
    address = serve("edit")
    page.goto(address)
    choose(page, [("cards.csv", b"Name,Words\nAsh,Tall\n")])
    page.get_by_role("combobox", name="Role of Words").select_option("Title")
    with browser.new_page() as other:
        other.goto(address)
        choose(other, [("cards.csv", b"Name,Words\nEel,Long\nRay,Flat\n")])
        page.mouse.click(3, 3)
        expect(page.get_by_role("combobox", name="Role of Words")).to_have_value("title")
        start(page, "Trees")
    assert [card["fields"]["title"] for card in listing("trees")] == ["Tall"]


@pytest.mark.parametrize(
    ("names", "titles", "note"),
    [
        (["+1.png", "-1.png", "1.png"], {"+1", "-1", "1"}, "3 fronts"),
        (["a?.png", "a*.png", "a.png"], {"a", "a (2)", "a (3)"}, "a?.png is now called a.png"),
        (["a.png", "a.png", "b.PNG"], {"a", "a (2)", "b"}, "since another file has its name"),
        (["x" * 100 + "1.png", "x" * 100 + "2.png"], {"x" * 100, "x" * 100 + " (2)"}, "2 fronts"),
    ],
)
def test_pictures_with_like_names_each_become_a_card(serve, page, listing, names, titles, note):
    page.goto(serve("edit"))
    pictures = [picture(shade) for shade in range(len(names))]
    choose(page, zip(names, pictures, strict=True))
    expect(page.get_by_role("dialog")).to_contain_text(note)
    start(page, "Mine")
    cards = [card["fields"] for card in listing("mine")]
    assert {str(card["title"]) for card in cards} == titles
    assert sorted(Path("mine", card["art"]).read_bytes() for card in cards) == sorted(pictures)


def test_closing_the_dialog_discards_its_files(serve, page, folder, monkeypatch):
    os.mkdir("temporary")
    monkeypatch.setenv("TMPDIR", str(folder / "temporary"))
    page.goto(serve("edit"))
    choose(page, [("cards.csv", b"Name\nAsh\n")])
    assert list(Path("temporary").rglob("cards.csv"))
    with page.expect_response(lambda response: "discard-drop" in response.url):
        page.keyboard.press("Escape")
    assert not list(Path("temporary").rglob("cards.csv"))
