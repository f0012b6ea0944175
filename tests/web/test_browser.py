"""The editor as it is used: with only a mouse and keys, in Chromium."""

import os
import re
from pathlib import Path

from pages import button, field, fields, press, saved, view
from PIL import Image
from playwright.sync_api import expect
from support import edit, pdf_text

MENAGERIE = """
    name: Menagerie
    effects: {draw: "Draw {{ n }}.", steal: "Steal {{ n }}."}
    types:
      food: {cards: [Hay, Fish]}
      beast:
        fields:
          eats: {type: list, of: food}
          rarity: {options: [common, rare], default: common}
          power: effect
          tame: boolean
        cards:
          - {title: Yak, text: Big and slow., cost: 3, color: "#335577", eats: [hay], power: draw}
          - {title: Seal, text: Wet and slow., cost: 12}
          - {title: Ant, text: Small., cost: 1}
    """
MIDDLE_IS_BLUE = """() => {
  const canvas = new OffscreenCanvas(9, 9).getContext("2d");
  canvas.drawImage(document.querySelector("#picture > .face > .frame img"), 0, 0, 9, 9);
  const [red, , blue] = canvas.getImageData(4, 3, 1, 1).data;
  return red < 20 && blue > 235;
}"""


def test_a_game_from_an_empty_folder_to_the_bytes_that_the_command_line_builds(serve, page, cardgen):
    os.mkdir("picnic")
    page.goto(serve("edit", "picnic"))
    page.get_by_role("button", name=re.compile("^Default")).click()
    page.keyboard.type("Ants: No #1\n")
    expect(page.locator("#name")).to_have_text("Ants: No #1")
    expect(page.get_by_role("dialog")).to_have_count(0)
    expect(page.get_by_role("dialog")).to_have_count(0)
    press(page, "n")
    expect(field(page, "Title")).to_be_focused()
    page.keyboard.type("Lemonade")
    field(page, "Text").click()
    page.keyboard.type("Score 3")
    press(page, "Shift+ArrowLeft", "Control+b")
    button(page, "Search icons").click()
    page.keyboard.type("lemon\n")
    expect(page.locator(".icons button").first).to_be_focused()
    press(page, "Enter")
    expect(field(page, "Art")).to_have_value("lemon")
    field(page, "Copies").click()
    press(page, "ArrowUp", "ArrowUp")
    expect(page.locator("#totals")).to_have_text("21 cards · 3 sheets · 1 of 1 check")

    view(page, "Checks")
    button(page, "New check").click()
    page.get_by_role("spinbutton").click(click_count=3)
    page.keyboard.type("20\n")
    expect(page.locator("#verdicts li").last).to_contain_text("HoldsThere are at least 20 cards")
    view(page, "Rules")
    field(page, "rules.md").click()
    press(page, "Control+End", "Enter")
    page.keyboard.type("Drink up.")
    view(page, "Play")
    button(page, "Deal").click()
    button(page, "Draw one").click()
    expect(page.locator("#hand li")).to_have_count(6)

    press(page, "Control+p")
    expect(page.locator("dialog .pages li", has_text="Cards, page")).to_have_count(6)
    button(page, "Make the PDFs").click()
    downloads = {}
    for name in ("picnic-cards.pdf", "picnic-rules.pdf"):
        with page.expect_download() as download:
            button(page, f"Download {name}").click()
        downloads[name] = Path(download.value.path())
    cardgen("build", "picnic", "--copies-per-rule", "-o", "again")
    assert all(path.read_bytes() == Path("again", name).read_bytes() for name, path in downloads.items())
    assert " ".join(pdf_text("again/picnic-cards.pdf")).count("Lemonade") == 3
    assert (
        "Drink up." in pdf_text("again/picnic-rules.pdf")[0] and "Score **3**" in Path("picnic/deck.yaml").read_text()
    )
    page.get_by_role("checkbox", name="Only what changed").check()
    expect(page.locator("dialog .empty")).to_contain_text("No card has changed")
    button(page, "Export").click()
    page.get_by_role("combobox", name="Export to").select_option("pcio")
    button(page, "Make the export").click()
    expect(page.locator(".made")).to_contain_text("picnic.pcio")


def test_a_dropped_workbook_s_doubt_is_a_question_and_its_cure_a_button(serve, page, xlsx, listing):
    xlsx("zoo.xlsx", Birds=[["Name", "Qty"], ["Gull", 2]], Fish=[["Name", "Qty"], ["Eel", 3]])
    page.goto(serve("edit"))
    with page.expect_file_chooser() as chooser:
        button(page, "Choose files…").click()
    chooser.value.set_files("zoo.xlsx")
    page.get_by_role("group", name="Do the other sheets hold cards too?").get_by_text("Read every sheet").click()
    expect(page.get_by_role("dialog").get_by_role("status")).to_have_text("5 cards, 2 different")
    button(page, "Start").click()
    page.locator("#gallery button").first.click()
    expect(field(page, "Name")).to_be_disabled()
    button(page, "Make a CSV of it").click()
    field(page, "Name").fill("Tern")
    saved(page)
    assert list(fields(listing, "zoo")) == ["tern", "eel"]


def test_each_field_has_its_control_and_a_problem_leads_to_it(editor, page, listing):
    page.goto(editor(MENAGERIE))
    page.locator("[data-key=yak] button").click()
    expect(page.locator("[data-field=rarity] .origin")).to_have_text("the field's default")
    field(page, "Rarity").select_option("rare")
    field(page, "Eats").select_option("fish")
    field(page, "Power").select_option("steal")
    field(page, "steal").fill("2")
    field(page, "Tame").check()
    field(page, "Pick Color").fill("#aa0000")
    saved(page)
    wanted = {"rarity": "rare", "eats": ["hay", "fish"], "power": {"draw": 1, "steal": 2}, "tame": "yes"}
    assert fields(listing)["yak"].items() >= (wanted | {"color": "#aa0000"}).items()
    field(page, "Copies").fill("lots")
    expect(page.locator("[data-field=copies]")).to_contain_text("not a whole number")
    press(page, "Escape")
    page.locator("#mistakes summary").click()
    button(page, "Go to Yak").click()
    expect(field(page, "Copies")).to_be_focused()
    press(page, "Control+z")
    expect(field(page, "Copies")).to_have_value("")
    saved(page)

    press(page, "Escape")
    page.locator("[data-key=hay] button").click()
    button(page, "Delete").click()
    expect(page.locator(".uses")).to_have_text("Yak, in its eats")
    button(page, "Cancel").click()
    view(page, "Game")
    button(page, "Rename the type food").click()
    page.keyboard.type("fodder\n")
    expect(page.get_by_role("group", name="The type beast")).to_contain_text("several of fodder")


def test_the_table_has_a_spreadsheet_s_habits(editor, page, listing):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.goto(editor(MENAGERIE) + "#view=table&type=beast")

    def column(index):
        return page.locator(f"[role=gridcell][data-column='{index}']")

    button(page, "Cost").click()
    expect(column(0)).to_have_text(["Ant", "Yak", "Seal"])
    column(2).first.click()
    press(page, "Shift+ArrowDown", "4", "Control+Enter", "Home")
    page.keyboard.type("Bee\n")
    press(page, "F2", "s", "Tab")
    expect(column(0)).to_have_text(["Bee", "Yaks", "Seal"])
    expect(column(2)).to_have_text(["4", "4", "1"])
    press(page, "Control+ArrowDown", "Home")
    page.evaluate(
        "text => navigator.clipboard.writeText(text)", 'Walrus\tbeast\t2\t"Tusks,\nslow."\r\nOwl\tbeast\t007\r\n'
    )
    press(page, "Control+v")
    expect(column(0)).to_have_text(["Bee", "Yaks", "Walrus", "Owl"])
    press(page, "Control+Home", "Shift+ArrowDown", "Shift+ArrowRight", "Control+c")
    assert page.evaluate("navigator.clipboard.readText()") == "Bee\tbeast\nYaks\tbeast"
    press(page, "Control+f")
    press(page, *"SLOW", "Tab", *"swift")
    button(page, "Replace all").click()
    saved(page)
    assert [(card["id"], card["copies"], card["fields"].get("text")) for card in listing("game")][2:] == [
        ("yaks", 4, "Big and swift."),
        ("walrus", 2, "Tusks,\nswift."),
        ("bee", 4, "Small."),
        ("owl", 7, None),
    ]
    column(0).first.click()
    press(page, "Control+z", "Control+z")
    expect(column(0)).to_have_text(["Bee", "Yaks", "Seal"])


def test_what_was_typed_outlives_a_failed_save_and_a_conflict(editor, page, listing):
    page.goto(editor())
    page.locator("[data-key=ladder] button").click()
    os.chmod("game/deck.yaml", 0o444)
    field(page, "Text").fill("Mine.")
    expect(page.locator("#status")).to_have_text("Not saved")
    press(page, "Alt+ArrowUp", "Alt+ArrowDown")
    expect(field(page, "Text")).to_have_value("Mine.")
    os.chmod("game/deck.yaml", 0o644)
    edit("game/deck.yaml", "Reach the top.", "Theirs.")
    button(page, "Try again").click()
    expect(page.locator("[data-field=text] [role=alert]")).to_contain_text("changed elsewhere meanwhile, to “Theirs.”")
    assert fields(listing)["ladder"]["text"] == "Theirs."
    button(page, "Save mine").click()
    saved(page)
    assert fields(listing)["ladder"]["text"] == "Mine."
    edit("game/deck.yaml", "Mine.", "Theirs again.")
    expect(field(page, "Text")).to_have_value("Theirs again.")


def test_a_dropped_picture_is_dragged_and_zoomed_in_its_frame(editor, page, listing):
    picture = Image.new("RGB", (2400, 800), "red")
    picture.paste("blue", (0, 0, 1000, 800))
    picture.save("wide.png")
    page.goto(editor("cards: [{title: Flag, text: Wave it.}]"))
    page.locator("#gallery button").click()
    stage, session = page.locator("#picture").bounding_box(), page.context.new_cdp_session(page)
    data = {"items": [], "files": [os.path.abspath("wide.png")], "dragOperationsMask": 1}
    for step in ("dragEnter", "dragOver", "drop"):
        session.send("Input.dispatchDragEvent", {"type": step, "x": stage["x"] + 200, "y": 300, "data": data})

    field(page, "Zoom the picture").fill("3")
    saved(page)
    box = page.locator(".art-frame").bounding_box()
    page.mouse.move(box["x"] + 20, box["y"] + 50)
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] - 20, box["y"] + 50, steps=4)
    page.mouse.up()
    saved(page)
    page.wait_for_function(MIDDLE_IS_BLUE)
    press(page, "+", "+")
    saved(page)
    flag = fields(listing)["flag"]
    assert flag["art"] == "art/wide.png" and flag["zoom"] == 3.2 and float(flag["focus"].split("%")[0]) < 35


def test_an_edit_that_waits_for_a_csv_is_saved_and_is_there_at_the_next_start(serve, page, xlsx):
    xlsx("zoo.xlsx", Birds=[["Name", "Text"], ["Gull", "Flies"]])
    page.goto(serve("edit", "zoo.xlsx"))
    expect(page.locator("#gallery button").first).to_be_visible()
    page.keyboard.press("2")
    page.get_by_role("gridcell", name="Flies").click()
    page.keyboard.type("Dives")
    page.keyboard.press("Enter")
    expect(page.locator(".not-saved")).to_contain_text("only read")
    page.locator(".note.warning").get_by_role("button", name="Make a CSV of it").click()
    expect(page.locator(".not-saved")).to_have_count(0)
    saved(page)
    page.goto(serve("edit", "zoo.xlsx"))
    expect(page.locator("#gallery button").first).to_be_visible()
    page.keyboard.press("2")
    expect(page.get_by_role("gridcell", name="Dives")).to_be_visible()
