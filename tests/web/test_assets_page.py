"""Fonts, pictures, the look's settings and the shelf in the Design view, in Chromium."""

import base64
import io
from pathlib import Path

import pytest
import yaml
from PIL import Image
from playwright.sync_api import expect

from cardgen.core import bundled
from cardgen.deck.load import load_deck

DECK = """
    name: Embers
    template: trading-card
    back: trading-card-back
    cards:
      - {title: Drake, type: beast, cost: 2R, art: wyvern, text: Ward 2, rarity: rare, notes: Too strong,
         attack: 3, health: 2}
      - {title: Spark, type: spell, cost: R, art: fire, text: Deal <fire>3 damage</fire>., rarity: common}
    """
DECK_FILE = Path("game/deck.yaml")
FONT = bundled.FONTS / "courier-prime/CourierPrime-Regular.ttf"


@pytest.fixture
def view(editor, page):
    page.goto(editor(DECK) + "#view=design")
    expect(page.locator("#canvas img").first).to_be_visible()
    return page


def until(page, holds, path=DECK_FILE):
    for _ in range(400):
        if path.exists() and holds(yaml.safe_load(path.read_text(encoding="utf-8"))):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"{path} holds:\n{path.read_text(encoding='utf-8')}")


def drop(target, name, content, across=0.5, down=0.5):
    box = target.bounding_box()
    point = {"clientX": box["x"] + across * box["width"], "clientY": box["y"] + down * box["height"]}
    script = """(target, [name, content, point]) => {
        const dataTransfer = new DataTransfer();
        dataTransfer.items.add(new File([Uint8Array.from(atob(content), (each) => each.charCodeAt(0))], name));
        target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true, ...point }));
    }"""
    target.evaluate(script, [name, base64.b64encode(content).decode(), point])


def enter(field, text):
    field.fill(text)
    field.press("Enter")


def test_the_look_shows_what_the_card_uses_and_takes_a_dropped_font(view):
    page, heading = view, view.get_by_role("textbox", name="Heading font")
    expect(heading).to_have_attribute("placeholder", "Cinzel Bold")
    expect(page.get_by_role("textbox", name="Emblem")).to_be_hidden()
    drop(heading, "notes.txt", b"words")
    expect(page.get_by_text("Notes.txt is not a font")).to_be_visible()
    drop(heading, "mine.ttf", FONT.read_bytes())
    until(page, lambda deck: deck.get("look") == {"heading_font": "other-fonts/mine.ttf"})
    page.get_by_label("Pick Rare").fill("#112233")
    until(page, lambda deck: deck["look"].get("colors") == {"rare": "#112233"})
    page.get_by_role("checkbox", name="Notes").check()
    until(page, lambda deck: deck["look"].get("hide") == ["notes"])
    page.get_by_role("checkbox", name="Notes").uncheck()
    until(page, lambda deck: "hide" not in deck["look"])
    enter(page.get_by_role("textbox", name="Rare", exact=True), "")
    until(page, lambda deck: not (deck["look"].get("colors") or {}).get("rare"))
    page.get_by_role("checkbox", name="Back", exact=True).check()
    enter(page.get_by_role("textbox", name="Emblem"), "castle")
    until(page, lambda deck: deck["look"].get("emblem") == "castle")
    enter(page.get_by_role("textbox", name="Emblem"), "")
    until(page, lambda deck: not deck["look"].get("emblem"))
    assert not [each for each in load_deck(DECK_FILE).problems if each.severity == "error"]


def test_keywords_pips_and_text_styles_are_made_without_a_brace(view):
    page = view
    for title in ("Keywords", "Pips", "Text styles"):
        page.locator("summary", has_text=title).first.click()
    enter(page.get_by_placeholder("Add a keyword"), "Ward")
    enter(page.get_by_label("Reminder of Ward"), "Spells cost [number] more.")
    until(page, lambda deck: deck.get("keywords") == {"Ward": "Spells cost {{ n }} more."})
    expect(page.get_by_label("Reminder of Ward")).to_have_value("Spells cost [number] more.")
    enter(page.get_by_placeholder("Add a pip"), "R")
    enter(page.get_by_label("Icon of R"), "fire")
    until(page, lambda deck: deck.get("pips") == {"R": {"color": "#e8744f", "icon": "fire"}})
    enter(page.get_by_placeholder("Add a style"), "fire")
    page.get_by_label("Bold of fire").check()
    until(page, lambda deck: deck.get("text_styles", {}).get("fire", {}).get("bold") in (True, "yes"))
    page.get_by_role("button", name="Remove Ward").click()
    until(page, lambda deck: "keywords" not in deck)


def test_a_dropped_frame_starts_a_design_that_takes_parts_fonts_and_pictures(view):
    page, own, card = view, Path("game/templates/beast-front.yaml"), view.locator("#canvas .face").first
    image, file = Image.new("RGB", (825, 1125), "tan"), io.BytesIO()
    image.save(file, "PNG")
    drop(card, "frame.png", file.getvalue())
    page.get_by_role("button", name="Use it").click()
    expect(page.get_by_text("The frame has a bleed of 3.175 mm")).to_be_visible()
    page.get_by_role("button", name="Add a layer").click()
    page.get_by_role("button", name="Title banner").click()
    expect(page.get_by_role("radio", name="Title")).to_be_checked()
    page.get_by_role("button", name="Add", exact=True).click()
    expect(page.locator("#canvas")).to_be_focused()
    page.get_by_role("button", name="Add a layer").click()
    page.get_by_role("button", name="Row of statistics").click()
    page.get_by_role("button", name="Add", exact=True).click()
    until(page, lambda top: len(top["layers"][-1].get("row", [])) == 2, own)
    expect(page.locator("#canvas")).to_be_focused()
    drop(card, "mine.ttf", FONT.read_bytes(), 0.6, 0.1)
    until(page, lambda top: top["layers"][1]["font"] == "other-fonts/mine.ttf", own)
    drop(card, "seal.png", file.getvalue())
    page.get_by_role("radio", name="A picture on top").check()
    page.get_by_role("button", name="Use it").click()
    until(page, lambda top: top["layers"][-1]["name"] == "seal", own)

    page.get_by_role("checkbox", name="Back", exact=True).check()
    expect(page.get_by_role("treeitem", name="Medallion")).to_be_visible()
    page.get_by_role("button", name="New back…").click()
    page.get_by_role("button", name="Start", exact=True).click()
    until(page, lambda top: top == {"extends": "look:trading-card-back"}, Path("game/templates/beast-back.yaml"))
    expect(page.get_by_role("heading", name="The game's fonts and colours")).to_be_visible()


def test_files_dropped_on_a_look_change_the_part_under_them(view):
    page, card = view, view.locator("#canvas .face").first
    drop(card, "mine.ttf", FONT.read_bytes(), 0.5, 0.08)
    changed = {"title": {"font": "other-fonts/mine.ttf"}}
    until(page, lambda top: top["change"] == changed, Path("game/templates/trading-card.yaml"))
    drop(card, "mine.ttf", FONT.read_bytes(), 0.5, 0.35)
    page.get_by_role("radio", name="Label font").check()
    page.get_by_role("button", name="Use it").click()
    until(page, lambda deck: deck.get("look") == {"label_font": "other-fonts/mine.ttf"})
    drop(card, "notes.txt", b"words")
    expect(page.get_by_text("Drop one picture")).to_be_visible()

    page.get_by_role("checkbox", name="Back", exact=True).check()
    expect(page.get_by_role("treeitem", name="Medallion")).to_be_visible()
    drop(card, "seal.svg", b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V9Z"/></svg>')
    page.get_by_role("radio", name="In place of Emblem").check()
    page.get_by_role("button", name="Use it").click()
    changed = {"emblem": {"picture": "art/seal.svg"}}
    until(page, lambda top: top["change"] == changed, Path("game/templates/trading-card-back.yaml"))
    expect(page.locator("dialog[open]")).to_have_count(0)
    drop(card, "{{gold}}.svg", b'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><path d="M0 0H9V8Z"/></svg>')
    page.get_by_role("radio", name="In place of Emblem").check()
    page.get_by_role("button", name="Use it").click()
    until(page, lambda top: "gold" in top["change"]["emblem"]["picture"], Path("game/templates/trading-card-back.yaml"))
    assert "{{gold" not in Path("game/templates/trading-card-back.yaml").read_text(encoding="utf-8")
