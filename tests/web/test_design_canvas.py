"""The Design view's card as a drawing program: picking, several at once, words in place, zoom and the clipboard."""

import io
from pathlib import Path

import pytest
import yaml
from design_view import DECK, OWN, drag, layers, point, until
from pages import serious
from PIL import Image, ImageDraw
from playwright.sync_api import expect
from support import write

TEMPLATE = """\
vars:
  tone: "#ff0000"
layers:
  - {rect: tone, box: [5, 5, 10, 10]}
  - {rect: blue, box: [18, 8, 10, 10]}
  - {rect: lime, box: [45, 12, 10, 10]}
  - {text: "{{ card.title }}", box: [5, 30, 50, 8]}
  - name: banner
    box: [5, 50, 40, 12]
    group:
      - {rect: gold}
      - {text: Harvest, box: [2, 2, 20, 8]}
"""
LOOK = Path("game/templates/trading-card.yaml")


@pytest.fixture
def view(editor, page):
    write(OWN, TEMPLATE)
    write(Path("game/templates/reverse.yaml"), "layers:\n  - {rect: white}\n")
    page.goto(editor(DECK.replace("template: own", "template: own\n    back: reverse")) + "#view=design")
    expect(page.locator("#canvas img")).to_be_visible()
    return page


def picture(page):
    return Image.open(io.BytesIO(page.screenshot())).convert("RGB")


def boxes(text):
    return [layer["box"] for layer in layers(text)[:3]]


def undo_to(page, wanted):
    image = page.locator("#canvas img")
    expect(image).not_to_have_attribute("src", wanted)
    page.keyboard.press("Control+z")
    expect(image).to_have_attribute("src", wanted)
    assert OWN.read_text() == TEMPLATE


def test_a_click_takes_the_whole_part_and_the_next_goes_inside(view):
    page, chosen = view, view.get_by_role("treeitem", selected=True)
    page.mouse.click(*point(page, 35, 56))
    expect(chosen).to_contain_text("anner")
    page.mouse.click(*point(page, 38, 56))
    expect(chosen).to_contain_text("gold")
    page.mouse.click(*point(page, 30, 72))
    page.keyboard.down("Control")
    page.mouse.click(*point(page, 12, 56))
    page.keyboard.up("Control")
    expect(chosen).to_contain_text("Harvest")


def test_the_part_itself_follows_the_pointer(view):
    page = view
    drag(page, point(page, 10, 10), point(page, 30, 70), release=False)
    expect(page.locator(".drag-preview")).to_be_visible()
    for _ in range(40):
        shown = picture(page)
        if shown.getpixel(point(page, 28, 68)) == (255, 0, 0):
            break
    colours = [shown.getpixel(point(page, *at)) for at in ((28, 68), (10, 10), (23, 13))]
    assert colours == [(255, 0, 0), (255, 255, 255), (0, 0, 255)]
    assert OWN.read_text() == TEMPLATE
    page.mouse.up()
    expect(page.locator(".drag-preview")).to_have_count(0)
    assert picture(page).getpixel(point(page, 28, 68)) == (255, 0, 0)


def test_words_are_edited_in_place_and_typing_runs_no_command(view):
    page = view
    page.mouse.dblclick(*point(page, 10, 34))
    expect(page.get_by_label("Title of Apple")).to_be_focused()
    assert not serious(page)
    for key in ("End", "Backspace", "Backspace", "Backspace", "r", "a", "1", "Enter"):
        page.keyboard.press(key)
    until(page, lambda text: "title: Apra1" in text, Path("game/deck.yaml"))
    assert OWN.read_text() == TEMPLATE

    page.mouse.dblclick(*point(page, 12, 56))
    page.keyboard.type("Never")
    page.keyboard.press("Escape")
    expect(page.locator("#canvas")).to_be_focused()
    page.keyboard.press("F2")
    expect(page.get_by_role("textbox", name="On every card")).to_have_text("Harvest")
    page.keyboard.type("Winter")
    page.mouse.click(*point(page, 30, 72))
    until(page, lambda text: text == TEMPLATE.replace("Harvest", "Winter"))
    page.mouse.dblclick(*point(page, 12, 56))
    page.keyboard.type("{{ 7 }}\n")
    until(page, lambda text: "7 }}" in text and "{{ 7" not in text)


def test_several_move_align_and_group_in_one_step_each(view):
    page, first = view, view.locator("#canvas img").get_attribute("src")
    drag(page, point(page, -2, 2), point(page, 30, 25))
    expect(page.locator("#measures")).to_have_text("2 layers")
    page.keyboard.down("Shift")
    page.mouse.click(*point(page, 50, 17))
    page.keyboard.up("Shift")
    page.keyboard.down("Alt")
    drag(page, point(page, 10, 10), point(page, 12, 13))
    page.keyboard.up("Alt")
    until(page, lambda text: [[round(n) for n in box[:2]] for box in boxes(text)] == [[7, 8], [20, 11], [47, 15]])
    undo_to(page, first)
    page.get_by_role("button", name="Align tops").click()
    until(page, lambda text: [box[1] for box in boxes(text)] == [5, 5, 5])
    undo_to(page, first)
    page.get_by_role("button", name="Space evenly across").click()
    until(page, lambda text: [box[0] for box in boxes(text)] == [5, 25, 45])
    undo_to(page, first)

    page.keyboard.press("Control+g")
    until(page, lambda text: len(layers(text)) == 3)
    expect(page.locator("#measures")).to_have_text("5, 5 · 50 × 17 mm")
    page.locator("#canvas").press("Control+Shift+g")
    until(page, lambda text: len(layers(text)) == 5)
    placed = [[layer[key] for key in ("x", "y", "width", "height")] for layer in layers(OWN.read_text())[:3]]
    assert placed == boxes(TEMPLATE)
    expect(page.locator("#measures")).to_have_text("3 layers")
    page.keyboard.press("Delete")
    until(page, lambda text: layers(text) == layers(TEMPLATE)[3:])


def test_a_locked_layer_is_passed_over_and_a_copy_takes_its_colour_to_the_back(view):
    page = view
    page.mouse.click(*point(page, 10, 10))
    page.keyboard.press("Control+c")
    page.keyboard.press("k")
    drag(page, point(page, 10, 10), point(page, 12, 26))
    expect(page.locator("#measures")).to_contain_text("Click a part")
    expect(page.get_by_role("button", name="Move later")).to_be_disabled()
    page.mouse.click(*point(page, 23, 13))
    page.keyboard.press("b")
    page.keyboard.press("Control+v")
    wanted = {"rect": "tone", "x": 5, "y": 5, "width": 10, "height": 10, "with": {"tone": "#ff0000"}}
    until(page, lambda text: layers(text)[-1] == wanted, Path("game/templates/reverse.yaml"))
    assert OWN.read_text() == TEMPLATE
    expect(page.locator("#status")).to_have_text("Saved")
    page.keyboard.press("b")
    page.reload()
    expect(page.get_by_role("button", name="Unlock")).to_be_visible()


def test_zooming_keeps_the_point_under_the_pointer_and_asks_for_a_sharper_picture(view):
    page, image = view, view.locator("#canvas img")
    before, fixed = image.get_attribute("src"), point(page, 23, 13)
    page.mouse.move(*fixed)
    page.keyboard.down("Control")
    page.mouse.wheel(0, -600)
    page.keyboard.up("Control")
    expect(image).not_to_have_attribute("src", before)
    assert point(page, 23, 13) == pytest.approx(fixed, abs=2)
    assert image.evaluate("image => image.naturalWidth >= image.width")
    page.locator("#canvas").focus()
    page.keyboard.down("Space")
    drag(page, fixed, (fixed[0] + 30, fixed[1] + 20))
    page.keyboard.up("Space")
    assert point(page, 23, 13) == pytest.approx((fixed[0] + 30, fixed[1] + 20), abs=2)
    page.keyboard.press("0")
    expect(image).to_have_attribute("src", before)
    assert OWN.read_text() == TEMPLATE


def test_a_part_of_a_look_is_dragged_hidden_reset_and_duplicated(editor, page):
    page.goto(editor(DECK.replace("own", "trading-card")) + "#view=design")
    image, chosen = page.locator("#canvas img"), page.get_by_role("treeitem", selected=True)
    first = image.get_attribute("src")
    drag(page, point(page, 35, 7), point(page, 35, 27))
    until(page, lambda text: [part["move"][1] > 18 for part in yaml.safe_load(text)["change"].values()] == [True], LOOK)
    chosen.get_by_role("button", name="Hide").click()
    until(page, lambda text: "hidden: true" in text, LOOK)
    expect(page.locator("#measures")).to_contain_text("hidden")
    assert not serious(page)
    chosen.get_by_role("button", name="Show").click()
    until(page, lambda text: "hidden" not in text, LOOK)
    chosen.get_by_role("button", name="Reset").click()
    expect(image).to_have_attribute("src", first)
    assert not LOOK.exists()

    page.locator("#canvas").press("Control+x")
    until(page, lambda text: "hidden: true" in text, LOOK)
    page.keyboard.press("Control+v")
    expect(chosen).to_contain_text("copy")
    page.keyboard.press("F2")
    expect(page.get_by_label("Title of Apple")).to_be_focused()


def test_a_frame_lets_clicks_through_its_window_and_moves_only_once_selected(editor, page):
    template = "layers:\n  - {rect: red, name: art, box: [9, 19, 42, 32]}\n  - {picture: frame.png, name: frame}\n"
    write(OWN, template)
    frame = Image.new("RGBA", (600, 800), "tan")
    ImageDraw.Draw(frame).rectangle((100, 200, 500, 500), fill=(0, 0, 0, 0))
    frame.save("game/frame.png")
    page.goto(editor(DECK) + "#view=design")
    expect(page.locator("#canvas img")).to_be_visible()
    chosen = page.get_by_role("treeitem", selected=True)
    page.mouse.click(*point(page, 30, 35))
    expect(chosen).to_contain_text("art", ignore_case=True)
    page.keyboard.press("Escape")
    drag(page, point(page, 4, 10), point(page, 56, 60), release=False)
    expect(page.locator(".marquee")).to_be_visible()
    page.mouse.up()
    expect(chosen).to_contain_text("art", ignore_case=True)
    page.mouse.click(*point(page, 30, 70))
    expect(chosen).to_contain_text("frame", ignore_case=True)
    assert OWN.read_text() == template
    drag(page, point(page, 20, 65), point(page, 27, 72))
    until(page, lambda text: layers(text)[1] != layers(template)[1])
    moved = layers(OWN.read_text())[1]
    page.get_by_role("treeitem", name="art").click()
    page.get_by_role("treeitem", name="frame").click()
    drag(page, point(page, 30, 35), point(page, 35, 40))
    until(page, lambda text: layers(text)[0] != layers(template)[0])
    assert layers(OWN.read_text())[1] == moved


def test_typing_on_words_mixed_with_a_field_changes_the_wording_and_not_the_card(editor, page):
    template = 'layers:\n  - {text: "RENT £{{ card.cost }}", box: [5, 30, 50, 8]}\n'
    write(OWN, template)
    page.goto(editor(DECK) + "#view=design")
    expect(page.locator("#canvas img")).to_be_visible()
    cards = Path("game/deck.yaml").read_bytes()
    page.mouse.dblclick(*point(page, 8, 32))
    expect(page.locator(".text-editor .field-chip")).to_have_text("Cost")
    page.keyboard.type("Rent")
    page.keyboard.press("Enter")
    until(page, lambda text: text == template.replace("RENT", "Rent"))
    expect(page.locator("#canvas")).to_be_focused()
    assert Path("game/deck.yaml").read_bytes() == cards


def test_a_bare_list_starts_a_front_from_the_present_one(serve, page):
    write("cards.csv", "name,rules\nApple,Crisp.\n")
    page.goto(serve("edit", "cards.csv") + "#view=design")
    page.get_by_role("button", name="New front…").click()
    page.get_by_role("radio", name="This front").check()
    page.get_by_role("button", name="Start", exact=True).click()
    until(page, lambda text: text == "extends: look:default\n", Path("templates/card-front.yaml"))


def test_with_another_language_chosen_the_words_typed_are_its_translation(editor, page):
    write(OWN, TEMPLATE)
    deck = "size: 60x80mm\ntemplate: own\nlanguages: [en, de]\ncards: [{title: Apple, title_de: Apfel}]\n"
    page.goto(editor(deck) + "#view=design&language=de")
    expect(page.locator("#canvas img")).to_be_visible()
    page.mouse.dblclick(*point(page, 10, 34))
    expect(page.locator("#words")).to_have_value("Apfel")
    page.keyboard.type("Birne\n")
    until(page, lambda text: "{title: Apple, title_de: Birne}" in text, Path("game/deck.yaml"))
