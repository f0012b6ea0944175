"""The Design view in Chromium, with mouse and keys."""

from pathlib import Path

import pytest
import yaml
from design_view import DECK, OWN, drag, layers, middle, point, until
from playwright.sync_api import expect
from support import write

TEMPLATE = """\
layers:
  - {rect: gold, box: [5, 5, 20, 10]}   # a badge
  - {text: "{{ card.title }}", x: "{{ 2 * 20 }}", y: 21, width: 17, height: 7}
  - box: [5, 45, 50, 30]
    column:
      - {rect: pink, height: 10}
      - {rect: teal, height: 10}
  - {rect: none, stroke: black, inset: 1}
"""


@pytest.fixture
def view(editor, page):
    write(OWN, TEMPLATE)
    page.goto(editor(DECK) + "#view=design")
    expect(page.locator("#canvas img")).to_be_visible()
    return page


def test_the_mouse_selects_moves_resizes_turns_and_reorders(view):
    page, chosen = view, view.get_by_role("treeitem", selected=True)
    drag(page, point(page, 15, 10), point(page, 30.3, 10), release=False)  # under a frame, which has no fill
    expect(chosen).to_have_text("gold rectangle")
    expect(page.locator(".guide")).to_have_count(1)
    assert OWN.read_text() == TEMPLATE
    page.mouse.up()
    until(page, lambda text: text == TEMPLATE.replace("[5, 5, 20", "[20, 5, 20"))

    drag(page, middle(page.locator("[data-handle=right]")), point(page, 54.8, 10))
    until(page, lambda text: layers(text)[0]["box"] == [20, 5, 35, 10])
    drag(page, middle(page.locator("[data-handle=turn]")), point(page, 55, 10.2))
    until(page, lambda text: layers(text)[0].get("rotate") == 90)

    drag(page, point(page, 50, 25), point(page, 20, 35))
    until(page, lambda text: "move" in layers(text)[1])
    x, y = layers(OWN.read_text())[1]["move"]
    assert (x, y) == pytest.approx((-30, 10), abs=1)
    page.keyboard.press("ArrowLeft")
    until(page, lambda text: layers(text)[1]["move"] == pytest.approx([x - 0.5, y]))
    assert layers(OWN.read_text())[1]["x"] == "{{ 2 * 20 }}"

    drag(page, point(page, 10, 50), point(page, 10, 70))
    until(page, lambda text: layers(text)[2]["column"][0].get("move") == [0, 20])
    expect(page.get_by_role("treeitem").nth(4)).to_have_attribute("aria-selected", "true")
    drag(page, *(middle(page.get_by_role("treeitem").nth(row)) for row in (1, 2)))
    until(page, lambda text: "text" in layers(text)[0] and "# a badge" in text.splitlines()[2])

    for _ in range(7):
        page.keyboard.press("Control+z")
    until(page, lambda text: text == TEMPLATE)


def test_the_keyboard_alone_adds_binds_places_and_deletes_a_layer(view):
    page, press = view, view.keyboard.press

    def tab_to(locator):
        for _ in range(40):
            press("Tab")
            if locator.evaluate("element => element === document.activeElement"):
                return
        pytest.fail("Tab never reaches it")

    tab_to(page.get_by_role("tree"))
    press("ArrowDown")
    press("Alt+ArrowDown")
    until(page, lambda text: "text" in layers(text)[0])
    press("a")
    expect(page.get_by_role("button", name="Text", exact=True)).to_be_focused()
    press("Enter")
    expect(page.locator("#canvas")).to_be_focused()
    added = layers(OWN.read_text())[-1]
    for key in ("ArrowRight", "ArrowRight", "ArrowRight", "Shift+ArrowUp", "Alt+ArrowLeft", "r"):
        press(key)
    wanted = added | {"x": added["x"] + 1.5, "y": added["y"] - 5, "width": added["width"] - 0.5, "rotate": 15}
    until(page, lambda text: layers(text)[-1] == wanted)

    tab_to(page.get_by_role("textbox", name="Text", exact=True))
    press("Control+a")
    press("Tab")
    press("c")  # the menu of fields
    until(page, lambda text: layers(text)[-1]["text"] == "{{ card.cost }}")

    tab_to(size := page.get_by_role("textbox", name="Size", exact=True))
    page.keyboard.type("huge\n")
    expect(page.get_by_role("alert")).to_contain_text("not a usable number")
    expect(size).to_have_value("huge")
    press("Control+a")
    page.keyboard.type("{{ 7 * 2 }}\n")
    expect(page.locator("[data-field=size]")).to_contain_text("automatic")
    expect(size).to_have_value("14")
    expect(size).to_be_focused()

    page.locator("#canvas").focus()
    press("Delete")
    until(page, lambda text: len(layers(text)) == 4)
    press("Control+z")
    until(page, lambda text: layers(text)[-1].get("size") == "{{ 7 * 2 }}")


def test_the_look_has_pickers_and_a_change_is_a_few_lines(editor, page):
    page.set_viewport_size({"width": 640, "height": 720})
    page.goto(editor(DECK.replace("own", "default")) + "#view=design")
    fullest = page.get_by_role("button", name="Fullest").locator("img")
    before = fullest.get_attribute("src")
    page.get_by_label("Pick Paper").fill("#ffeecc")
    page.get_by_role("button", name="Choose Heading font").click()
    page.get_by_role("button", name="Courier Prime").click()
    look = {"paper": "#ffeecc", "heading_font": "Courier Prime"}
    until(page, lambda text: yaml.safe_load(text).get("look") == look, Path("game/deck.yaml"))
    expect(fullest).not_to_have_attribute("src", before)
    assert not Path("game/templates").exists()

    page.mouse.click(*point(page, 35, 9))
    page.get_by_role("checkbox", name="Italic").check()
    changed = {"extends": "default", "change": {"title": {"italic": True}}}
    until(page, lambda text: yaml.safe_load(text) == changed, Path("game/templates/default.yaml"))
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_the_selection_and_what_is_typed_stay_with_their_layer(view):
    page, rows = view, view.get_by_role("treeitem")
    chosen = page.get_by_role("treeitem", selected=True)
    rows.nth(1).click()
    page.get_by_role("button", name="Move later").click()
    expect(rows.nth(2)).to_contain_text("gold")
    page.get_by_role("button", name="Undo").click()
    expect(rows.nth(1)).to_contain_text("gold")
    expect(chosen).to_contain_text("gold")
    write(OWN, TEMPLATE.replace("layers:\n", "layers:\n  - {rect: plum, size: 3}\n"))
    expect(rows.nth(2)).to_contain_text("gold")
    expect(chosen).to_contain_text("gold")

    rows.nth(1).click()
    fill = page.get_by_role("textbox", name="Fill", exact=True)
    fill.fill("{{ oops")
    fill.press("Enter")
    expect(page.locator("#status")).to_contain_text("Not saved")
    page.get_by_role("button", name="Delete the layer").click()
    expect(chosen).to_contain_text("gold")
    expect(fill).to_have_value("gold")
    expect(page.locator("#status")).to_have_text("Saved")


def test_the_card_colour_is_set_with_nothing_or_the_frame_selected(editor, page):
    page.goto(editor(DECK.replace("own", "trading-card")) + "#view=design")
    heir = Path("game/templates/trading-card.yaml")
    colour = page.get_by_role("textbox", name="Card colour", exact=True)
    colour.fill("#0a7a55")
    colour.press("Enter")
    until(page, lambda text: yaml.safe_load(text)["vars"] == {"chosen_hue": "#0a7a55"}, heir)
    page.get_by_role("treeitem").filter(has_text="frame").first.click()
    page.get_by_role("button", name="Card colour depends on…").click()
    page.get_by_role("dialog").get_by_role("button", name="Cost").first.click()
    case = page.get_by_role("textbox", name="Card colour for 1", exact=True)
    case.fill("#b3261e")
    case.press("Enter")
    by_cost = {"by": "cost", "cases": {1: "#b3261e"}, "else": "#0a7a55"}
    until(page, lambda text: yaml.safe_load(text)["vars"] == {"chosen_hue": by_cost}, heir)


def test_a_colour_that_is_still_being_saved_stays_for_all_others_when_it_comes_to_depend_on_a_field(editor, page):
    page.goto(editor(DECK.replace("own", "trading-card")) + "#view=design")
    held = []
    page.route("**/act/design-set?*", lambda route: held.append(route))
    colour = page.get_by_role("textbox", name="Card colour", exact=True)
    with page.expect_request("**/act/design-set?*"):
        colour.fill("#0a7a55")
        colour.press("Enter")
    page.get_by_role("button", name="Card colour depends on…").click()
    page.get_by_role("dialog").get_by_role("button", name="Cost").first.click()
    expect(page.get_by_role("textbox", name="Card colour for all others", exact=True)).to_have_value("#0a7a55")
    case = page.get_by_role("textbox", name="Card colour for 1", exact=True)
    case.fill("#b3261e")
    case.press("Enter")
    page.unroute_all()
    by_cost = {"by": "cost", "cases": {1: "#b3261e"}, "else": "#0a7a55"}
    heir = Path("game/templates/trading-card.yaml")
    until(page, lambda text: yaml.safe_load(text)["vars"] == {"chosen_hue": by_cost}, heir)


def test_forms_for_several_layers_for_cases_and_for_a_swapped_field(editor, page):
    template = """\
layers:
  - {rect: "{{ '#0000ff' }}", box: [5, 5, 20, 10]}
  - {ellipse: red, box: [30, 5, 20, 10]}
  - {text: "£{{ card.cost }}", if: card.cost is filled, box: [5, 30, 40, 10]}
"""
    write(OWN, template)
    cards = "[{title: A, cost: 1, set: Hill}, {title: B, cost: 1, set: Hill}, {title: C, cost: 2, set: Sea}]"
    page.goto(editor(f"size: 60x80mm\ntemplate: own\ncards: {cards}") + "#view=design")
    rows = page.get_by_role("treeitem")

    def enter(name, text):
        page.get_by_role("textbox", name=name, exact=True).fill(text)
        page.keyboard.press("Enter")

    rows.nth(1).click()
    page.keyboard.press("Control+a")
    expect(page.get_by_role("heading", name="3 layers")).to_be_visible()
    expect(page.get_by_role("textbox", name="Text", exact=True)).to_have_count(0)
    enter("Fill", "7a4420")
    until(page, lambda text: layers(text)[0]["rect"] == layers(text)[1]["ellipse"] == "#7a4420")
    page.get_by_role("button", name="Undo").click()
    until(page, lambda text: text == template)

    rows.nth(1).click()
    page.get_by_role("button", name="Fill depends on…").click()
    expect(page.locator(".bindings").first.get_by_role("button")).to_contain_text(["Set", "Cost", "Title"])
    page.get_by_role("button", name="Set", exact=True).click()
    enter("Fill for Hill", "dark blu")
    expect(page.locator("[data-field=rect]").get_by_role("alert")).to_contain_text("dark blu")
    enter("Fill for Hill", "7a4420")
    expect(page.locator("#status")).to_have_text("Saved")
    until(page, lambda text: "#7a4420" in text)
    expect(page.get_by_label("Pick Fill for Sea")).to_have_value("#0000ff")
    expect(page.get_by_label("Pick Fill for all others")).to_have_value("#0000ff")

    rows.nth(3).click()
    enter("Text", "£")
    until(page, lambda text: layers(text)[2]["text"] == "£")
    page.get_by_label("Insert a field in Text").select_option("set")
    until(page, lambda text: layers(text)[2]["if"] == "card.set is filled")
    enter("Name", "Price")
    expect(rows.nth(3)).to_contain_text("Price")
