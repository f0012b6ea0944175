"""Going between games in the page, with nothing typed in a terminal."""

import json
import os
import re
import shutil
from pathlib import Path
from urllib.parse import urlsplit

import pdfplumber
import pytest
import yaml
from playwright.sync_api import expect
from support import write


def press(page, name):
    page.get_by_role("button", name=name, exact=True).click()


def test_a_tab_of_the_last_game_never_writes_into_the_next_and_loses_nothing(home, editor, page, browser, get, listing):
    address = editor()
    next_game = Path(write("far/away/deck.yaml", "name: Away\ncards: [{title: Apple}, {title: Ladder}]\n"))
    before = next_game.read_bytes()
    page.goto(f"{address}#view=table")
    page.get_by_role("gridcell", name="Ladder", exact=True).click()
    page.keyboard.type("Stool")
    with browser.new_page() as other:
        other.goto(address)
        press(other, "All games")
        expect(other.get_by_role("button", name=re.compile("^Orchard"))).to_be_visible()
        press(other, "Open a game…")
        press(other, "far")
        other.get_by_role("dialog").get_by_role("button", name="away").click()
        expect(other.locator("#name")).to_have_text("Away")
        expect(page.get_by_role("heading")).to_have_text(["Orchard was closed in another tab"])
        expect(page.get_by_role("main")).to_contain_text("Not saved yet: Title of Ladder")
        parts = urlsplit(address)
        refused = get(address, f"{parts.path}act/add-value?game=0", {"name": "x"}, Origin=f"http://{parts.netloc}")
        assert json.load(refused)["code"] == "closed"

        press(page, "Open Orchard again")
        expect(other.get_by_role("heading")).to_have_text(["Away was closed in another tab"])
        press(page, "Try again")
        expect(page.locator("#status")).to_have_text("Saved")
    assert next_game.read_bytes() == before and listing("game")[1]["fields"]["title"] == "Stool"


def test_a_game_gains_a_language_is_sent_as_a_zip_and_becomes_a_variant(home, editor, page):
    page.goto(f"{editor()}#view=game")
    press(page, "Add a language…")
    page.get_by_role("combobox", name="Translate them into").select_option(label="German")
    press(page, "Add")
    expect(page.get_by_role("combobox", name="Language")).to_be_visible()
    assert yaml.safe_load(Path("game/deck.yaml").read_text())["languages"] == ["en", "de"]

    press(page, "Save as a zip")
    with page.expect_download() as download:
        press(page, "Download orchard-game.zip")
    download.value.save_as("sent.zip")
    page.keyboard.press("Escape")
    press(page, "All games")
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files("sent.zip")
    expect(page.locator("#toasts")).to_contain_text("unpacked into")
    assert Path("sent/rules.md").is_file()

    press(page, "Game")
    press(page, "Make a variant…")
    press(page, "Make it")
    expect(page.locator("#name")).to_have_text("Orchard Variant")
    press(page, "Game")
    press(page, "What has changed…")
    expect(page.get_by_role("dialog")).to_contain_text("The game that this is a variant of")
    expect(page.get_by_role("dialog").get_by_role("status")).to_contain_text("changed")


@pytest.fixture
def opened(home, monkeypatch):
    """The file in which a stand-in for the desktop notes what it was last asked to open."""
    if not shutil.which("sh") or shutil.which("sw_vers"):
        pytest.skip("for desktops that have xdg-open")
    Path(write("bin/xdg-open", f'#!/bin/sh\necho "$1" > "{home}/opened"\n')).chmod(0o755)
    monkeypatch.setenv("PATH", str(home / "bin"), prepend=os.pathsep)
    return home / "opened"


def test_a_workbook_is_opened_where_it_lies_followed_printed_compared_and_copied(opened, serve, page, xlsx, home):
    xlsx("pond.xlsx", Cards=[["Name", "Cost"], ["Frog", 1]])
    page.goto(serve("edit"))
    press(page, "Open a game…")
    page.get_by_role("dialog").get_by_role("button", name="pond.xlsx").click()
    page.get_by_role("button", name="Print").click()
    press(page, "Make the PDFs")
    expect(page.get_by_role("dialog")).to_contain_text("Saved in")
    page.keyboard.press("Escape")

    press(page, "Game")
    press(page, "Open pond.xlsx")
    expect(page.locator("#toasts")).to_contain_text("pond.xlsx is opening")
    while not (opened.exists() and opened.read_text()):
        page.evaluate("new Promise(requestAnimationFrame)")
    assert opened.read_text() == f"{home}/pond.xlsx\n"
    xlsx("pond.xlsx", Cards=[["Name", "Cost"], ["Frog", 1], ["Heron", 4]])
    expect(page.locator("#totals")).to_contain_text("2 cards")

    press(page, "What has changed…")
    expect(page.locator(".change-list")).to_contain_text("Heron")
    press(page, "Save as a PDF")
    with page.expect_download() as download:
        press(page, "Download pond-diff.pdf")
    with pdfplumber.open(download.value.path()) as pdf:
        assert "Heron" in pdf.pages[0].extract_text()
    page.keyboard.press("Escape")

    press(page, "Make a copy…")
    page.keyboard.type("Lake\n")
    expect(page.locator("#name")).to_have_text("Lake")
    press(page, "All games")
    recent = page.locator(".offers").first
    expect(recent.locator("b")).to_have_text(["Lake", "Pond"])
    expect(recent.locator("li").last.locator("img").first).to_be_visible()


def test_the_bots_report_is_read_in_the_page(home, editor, page):
    page.goto(editor("extends: bigfoot") + "#view=game")
    press(page, "Let bots play…")
    page.get_by_role("combobox", name="Games").select_option("200")
    press(page, "Let them play")
    expect(page.locator(".change-list")).to_contain_text("Every game finished")
    expect(page.get_by_role("group", name="Pages").locator("img").first).to_be_visible()


def test_each_field_of_prose_gets_one_for_its_translation(editor, page, listing):
    write("game/cards.csv", "Name,What it does,Guild\nFrog,Draw a card.,Pond\n")
    page.goto(editor("languages: [en, de]\ncards: cards.csv\n") + "#view=cards")
    page.locator("#gallery button").first.click()
    with page.expect_response(re.compile("/act/set-values")):
        page.get_by_role("textbox", name="What it does (de)").fill("Ziehe eine Karte.")
    expect(page.locator("#status")).to_have_text("Saved")
    expect(page.locator(".card-form [data-field$=_de]")).to_have_count(2)
    assert listing("game", "--language", "de")[0]["fields"]["what_it_does"] == "Ziehe eine Karte."
