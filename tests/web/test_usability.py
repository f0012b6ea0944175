"""The editor as somebody meets it who has no terminal at hand, and perhaps no mouse."""

import os
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect
from support import write

DECK = """
    name: Swamp
    template: creature
    cards:
      - {title: Grey Wolf, art: wolf-howl, cost: 3, attack: 3, text: A wolf alone.}
      - {title: Frog, art: frog, cost: 1, attack: 1}
    """


def deck_text():
    return Path("game/deck.yaml").read_text(encoding="utf-8")


def show(page, view):
    page.get_by_role("navigation").get_by_role("button", name=view).click()


def test_a_mistake_is_told_without_commands_and_leads_to_its_cure(editor, page):
    page.goto(editor(DECK.replace("art: frog", "art: dragon")))
    page.locator("#mistakes summary").click()
    expect(page.locator("#mistakes .problem")).to_contain_text("deck.yaml, line 5")
    assert not any(part in page.locator("#mistakes").inner_text() for part in ("^^", "cardgen icons"))
    page.get_by_role("button", name="Go to Frog").click()
    note = page.locator("[data-field=art] .note").inner_text()
    assert note.startswith('No icon or picture is called "dragon"') and note.endswith('Did you mean "dragon-orb"?')
    page.get_by_role("button", name="Search icons").click()
    expect(page.get_by_role("searchbox", name="Search icons")).to_have_value("dragon")


def test_replacing_words_spares_pictures_and_keeps_the_focus(editor, page):
    page.goto(editor(DECK))
    show(page, "Table")
    page.get_by_role("button", name="Find and replace").click()
    page.get_by_label("Find", exact=True).fill("wolf")
    page.get_by_label("Replace with").fill("Fox")
    page.get_by_role("button", name="Replace all").press("Enter")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    assert "{title: Grey Fox, art: wolf-howl, cost: 3, attack: 3, text: A Fox alone.}" in deck_text()
    expect(page.locator("#cell")).to_be_focused()


def test_an_arrow_opens_a_menu_and_every_template_is_offered(editor, page):
    page.goto(editor(DECK))
    show(page, "Table")
    page.get_by_label("Fields").focus()
    page.keyboard.press("ArrowDown")
    page.keyboard.press("Escape")
    show(page, "Game")  # which the dialog of the menu's first entry would cover
    field = page.locator(".field", has=page.get_by_label("Template")).first
    field.get_by_label("Suggestions").select_option("full-art")
    expect(page.get_by_role("button", name="Undo")).to_be_enabled()
    assert "template: full-art" in deck_text()
    (rename := page.get_by_role("button", name="Rename the field Attack")).press("Enter")
    page.keyboard.type("Bite\n")
    expect(rename).to_have_count(0)
    expect(page.get_by_role("button", name="Rename the field Bite")).to_be_focused()


def drop(page, *paths):
    expect(page.get_by_role("heading", name="Start a game")).to_be_visible()
    session = page.context.new_cdp_session(page)
    data = {"items": [], "files": [os.path.abspath(path) for path in paths], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": 600, "y": 120, "data": data})


def test_a_dropped_folder_gets_its_columns_and_look_from_menus_and_starts_despite_a_mistake(serve, page):
    write("mine/cards.csv", "Name,Nickname,Image,Qty\nLutra,Otter,pictures/otter.png,2\nArdea,Heron,,many\n")
    write("mine/notes.docx", "")
    Path("mine/pictures").mkdir()
    Image.new("RGB", (900, 900), "red").save("mine/pictures/otter.png")
    page.goto(serve("edit"))
    drop(page, "mine")
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("cards.csv, cell D3")
    assert "--" not in dialog.inner_text() and "otter.png" not in dialog.locator(".read-cards").inner_text()
    dialog.get_by_role("combobox", name="Role of Nickname").select_option("Title")
    dialog.get_by_role("combobox", name="Look").select_option("Full art")
    dialog.get_by_role("textbox", name="Name").fill("Game")
    dialog.get_by_role("button", name="Start").click()
    expect(page.locator("#gallery .title")).to_have_text(["Otter", "Heron"])
    expect(page.locator("#mistakes")).to_contain_text("1 mistake to mend")
    assert "template: full-art" in deck_text() and Path("game/pictures/otter.png").is_file()


def test_rows_are_typed_as_in_a_spreadsheet_and_their_titles_stay_in_view(editor, page):
    page.set_viewport_size({"width": 640, "height": 720})
    page.goto(editor(DECK))
    show(page, "Table")
    expect(page.locator("#cell")).to_be_focused()
    for key in ("A", "Tab", "Tab", "2", "Enter", "B", "Enter", "End"):
        page.keyboard.press(key)
    expect(page.locator("#totals")).to_contain_text("3 cards")
    expect(page.get_by_role("gridcell", name="B", exact=True)).to_be_in_viewport(ratio=1)
    expect(page.get_by_role("gridcell", name="A wolf alone.")).to_be_in_viewport(ratio=1)
    assert page.get_by_role("gridcell", name="B", exact=True).get_attribute("data-column") == "0"
