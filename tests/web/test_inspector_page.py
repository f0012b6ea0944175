"""The inspector's forms in Chromium. What they write is printed, and read from the PDF."""

from pathlib import Path

import pytest
import yaml
from pages import AXE, button, saved, serious
from playwright.sync_api import expect
from support import write

DECK = """
    size: 60x80mm
    template: own
    cards:
      - {title: Apple, faction: Fire, cost: 1, Colour: "#aa0000"}
      - {title: Barn, faction: 'Say "}}" now', cost: 3, Colour: navy}
      - {title: Cart, faction: Water, cost: X}
    """
TEMPLATE = """\
vars: {tone: "#336699"}
layers:
  - name: banner
    inset: "{{ [5, 5, 60, 5] }}"
    background: {linear: [tone, "{{ tone | mix('#fff', 0.5) }}"]}
    group:
      - {name: title, text: "{{ card.title }}", size: "{{ 6 * 2 }}"}
  - {name: note, text: Note, box: [5, 40, 50, 20]}
"""
OWN = Path("game/templates/own.yaml")
CHANGES = Path("game/templates/trading-card.yaml")


@pytest.fixture
def view(editor, page):
    write(OWN, TEMPLATE)
    page.goto(editor(DECK) + "#view=design")
    expect(page.locator("#canvas img")).to_be_visible()
    return page


def choose(page, name):
    page.get_by_role("treeitem").filter(has_text=name).first.click()


def box(page, name):
    return page.get_by_role("textbox", name=name, exact=True)


def until(page, holds, path=OWN):
    for _ in range(200):
        if path.exists() and holds(path.read_text(encoding="utf-8")):
            return
        page.wait_for_timeout(50)
    pytest.fail(f"{path} holds:\n{path.read_text(encoding='utf-8')}")


def enter(page, name, text):
    box(page, name).fill(text)
    box(page, name).press("Enter")


def layer(text, index):
    return yaml.safe_load(text)["layers"][index]


def printed(cardgen):
    import pypdfium2

    cardgen("build", "game", "-o", "out")
    with pypdfium2.PdfDocument("out/game-cards.pdf") as pdf:
        return pdf[0].get_textpage().get_text_range()


def test_results_show_in_plain_controls_and_formulas_only_when_asked(view):
    page = view
    choose(page, "banner")
    expect(box(page, "Background 1")).to_have_value("#336699")
    expect(box(page, "Size")).to_have_value("12")  # of the text in it
    assert "{" not in page.locator(".inspector").inner_text()
    button(page, "Show formula of Size").click()
    expect(box(page, "Size")).to_have_value("{{ 6 * 2 }}")
    button(page, "Hide formula of Size").click()
    box(page, "Size").press("ArrowUp")
    until(page, lambda text: layer(text, 0)["group"][0]["size"] == 12.5)
    enter(page, "Background 2", "white")
    until(page, lambda text: layer(text, 0)["background"]["linear"] == ["#336699", "white"])

    expect(box(page, "Width (mm)")).to_have_value("50")
    enter(page, "Top (mm)", "low")
    expect(page.get_by_role("alert")).to_contain_text("not a number")
    enter(page, "Top (mm)", "8,5")
    until(page, lambda text: layer(text, 0).get("move") == [0, 3.5])
    button(page, "Reset position and size").click()
    expect(box(page, "Top (mm)")).to_have_value("5")

    choose(page, "note")
    expect(box(page, "Size")).to_have_value("10")
    box(page, "Size").press("ArrowUp")
    until(page, lambda text: layer(text, 1).get("size") == 10.5)
    enter(page, "Size", "68")
    expect(page.locator("[data-field=size]")).to_contain_text("pt, to fit its box")
    button(page, "Reset Size").click()
    until(page, lambda text: "size" not in layer(text, 1))
    expect(box(page, "Size")).to_have_value("10")


def test_a_colour_depends_on_a_field_or_is_taken_from_one(view):
    page = view
    choose(page, "note")
    enter(page, "Colour", "teal")
    saved(page)
    button(page, "Colour depends on…").click()
    expect(page.get_by_role("list", name="Take it from a field").get_by_role("button")).to_have_text(["Colour"])
    button(page, "Faction").click()
    page.get_by_label("Pick Colour for Fire").fill("#b3261e")
    enter(page, 'Colour for Say "}}" now', "navy")
    wanted = {"by": "faction", "cases": {"Fire": "#b3261e", 'Say "}}" now': "navy"}, "else": "teal"}
    until(page, lambda text: layer(text, 1)["color"] == wanted)
    saved(page)
    page.reload()
    choose(page, "note")
    expect(box(page, "Colour for Fire")).to_have_value("#b3261e")
    expect(box(page, "Colour for all others")).to_have_value("teal")
    button(page, "Colour: same on every card").click()
    until(page, lambda text: layer(text, 1)["color"] == "teal")

    button(page, "Colour depends on…").click()
    page.get_by_role("list", name="Take it from a field").get_by_role("button").click()
    expect(box(page, "Colour")).to_have_value("#aa0000")
    expect(page.locator("[data-field=color]")).to_contain_text("from Colour")


def test_conditions_and_chips_print_as_they_say_and_read_back(view, cardgen):
    page = view
    choose(page, "note")
    box(page, "Text").click()
    page.keyboard.press("Control+a")
    page.keyboard.type("a {{ 7*7 }} ")
    page.get_by_label("Insert a field in Text").select_option("title")
    page.keyboard.type(" ends\n")
    until(page, lambda text: layer(text, 1)["text"].endswith("{{ card.title }} ends"))

    button(page, "Add a condition").click()
    page.get_by_label("Field 1").select_option("cost")
    page.get_by_label("Test 1").select_option("more")
    enter(page, "Value 1", "2")
    button(page, "Add another condition").click()
    page.get_by_label("Joined to condition 1 by").select_option("or")
    page.get_by_label("Field 2").select_option("faction")
    enter(page, "Value 2", "water")
    until(page, lambda text: "water" in text)
    saved(page)
    words = printed(cardgen)
    assert [title for title in ("Apple", "Barn", "Cart") if f"7*7 }}}} {title} ends" in words] == ["Barn", "Cart"]

    page.reload()
    choose(page, "note")
    expect(page.locator(".field-chip")).to_have_text(["Title"])
    expect(box(page, "Text")).to_have_text("a {{ 7*7 }} Title ends")
    expect(page.get_by_label("Test 1")).to_have_value("more")
    expect(page.get_by_label("Joined to condition 1 by")).to_have_value("or")
    expect(box(page, "Value 2")).to_have_value("water")
    button(page, "Remove condition 2").click()
    button(page, "Remove condition 1").click()
    until(page, lambda text: "if" not in layer(text, 1))


def test_chips_and_lines_are_edited_with_keys_that_run_no_shortcut(view):
    page = view
    choose(page, "title")
    box(page, "Text").click()
    for key in ("End", "Shift+Enter", "a", "b", "Backspace", "Enter"):
        page.keyboard.press(key)
    until(page, lambda text: layer(text, 0)["group"][0]["text"] == "{{ card.title }}\na")
    page.keyboard.type("zz")
    page.keyboard.press("Escape")
    expect(box(page, "Text")).not_to_contain_text("zz")
    for key in ("Control+Home", "Delete", "x", "Tab"):
        page.keyboard.press(key)
    until(page, lambda text: layer(text, 0)["group"][0]["text"] == "x\na")


def test_a_looks_numbers_fonts_shadow_and_place_are_set_plainly(editor, page):
    page.goto(editor(DECK.replace("own", "trading-card").replace("60x80mm", "poker")) + "#view=design")

    def changed(name, key, wanted):
        until(page, lambda text: yaml.safe_load(text)["change"].get(name, {}).get(key) == wanted, CHANGES)

    choose(page, "banner")
    button(page, "Size depends on…").click()
    button(page, "Cost").click()
    enter(page, "Size for 3", "9")
    saved(page)
    expect(box(page, "Size for all others")).to_have_value("")
    button(page, "Font depends on…").click()
    button(page, "Faction").click()
    button(page, "Choose Font for Fire").click()
    page.get_by_role("button", name="Courier Prime").click()
    changed("title", "font", {"by": "faction", "cases": {"Fire": "Courier Prime"}})
    assert [
        float(size) for size in yaml.safe_load(CHANGES.read_text())["change"]["title"]["size"]["cases"].values()
    ] == [9]
    for name, text in {"Width (mm)": "40", "Left (mm)": "12", "Rotation (°)": "5"}.items():
        enter(page, name, text)
    changed("banner", "rotate", 5)
    button(page, "Effects").click()
    enter(page, "Shadow: Blur", "2")
    until(page, lambda text: "blur: 2" in text, CHANGES)
    page.get_by_role("checkbox", name="Shadow").uncheck()
    changed("banner", "shadow", False)
    saved(page)
    page.reload()
    choose(page, "banner")
    expect(box(page, "Width (mm)")).to_have_value("40")
    expect(box(page, "Left (mm)")).to_have_value("12")
    expect(box(page, "Size for 3")).to_have_value("9")


@pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: run npm ci")
def test_a_part_of_a_look_keeps_its_condition_and_can_be_reset(editor, page):
    page.goto(editor(DECK.replace("own", "trading-card").replace("60x80mm", "poker")) + "#view=design")
    choose(page, "cost")
    button(page, "Add a condition").click()
    page.get_by_label("Field 1").select_option("faction")
    enter(page, "Value 1", "Fire")
    until(page, lambda text: list(yaml.safe_load(text)["change"]["cost"]) == ["hidden"], CHANGES)
    for title in ("Effects", "Advanced"):
        button(page, title).click()
    assert "{" not in page.locator(".inspector").inner_text()
    for scheme in ("light", "dark"):
        page.emulate_media(color_scheme=scheme)
        assert serious(page) == []
    button(page, "Reset this part").click()
    expect(button(page, "Add a condition")).to_be_visible()
    assert not CHANGES.exists()
    button(page, "Hide this part").click()
    until(page, lambda text: yaml.safe_load(text)["change"] == {"cost": {"hidden": True}}, CHANGES)
    button(page, "Show this part").click()
    expect(button(page, "Reset this part")).to_be_disabled()
