"""axe-core finds nothing serious in any view, in light or dark."""

import pytest
from pages import AXE, button, press, serious, view
from playwright.sync_api import expect

pytestmark = pytest.mark.skipif(not AXE.exists(), reason="needs axe-core: run npm ci")


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_views_and_dialogs(serve, page, cardgen, scheme):
    cardgen("new", "game", "--look", "trading-card")
    page.emulate_media(color_scheme=scheme)
    page.goto(serve("edit", "game"))
    expect(page.locator("#status")).to_have_text("Saved")
    ready = {"Cards": "#gallery img", "Table": "#cell", "Design": "#canvas", "Sheets": "#sheets img"}
    ready |= {"Rules": "#rules img", "Checks": "#verdicts li", "Play": "#surface img"}
    ready |= {"Balance": "#played .faint", "Game": "#game .panel"}
    found = {}
    for name, selector in ready.items():
        view(page, name)
        page.locator(selector).first.wait_for()
        found[name] = serious(page)
    for name in ("Print…", "Earlier versions", "Keys", "New type"):
        button(page, name).click()
        page.locator("dialog[open]").wait_for()
        found[name] = serious(page)
        press(page, "Escape")
    view(page, "Cards")
    page.locator("#gallery button").first.click()
    found["a card"] = serious(page)
    assert not any(found.values()), "\n".join(f"{name}: {fault}" for name in found for fault in found[name])


def test_the_start_page(serve, page):
    page.goto(serve("edit"))
    page.locator(".offers img").first.wait_for()
    assert serious(page) == []


@pytest.mark.parametrize("scheme", ["light", "dark"])
def test_the_design_views_dialogs(serve, page, cardgen, scheme):
    cardgen("new", "game", "--look", "trading-card")
    page.emulate_media(color_scheme=scheme)
    page.goto(serve("edit", "game") + "#view=design")
    button(page, "Fonts and colours").click()
    button(page, "Choose Heading font").wait_for()
    page.locator(".inspector details").evaluate_all("all => all.forEach((each) => (each.open = true))")
    found = {"Fonts and colours": serious(page)}
    for *names, ready in [
        ("Choose Heading font", "li"),
        ("New front…", "fieldset"),
        ("Add a layer", ".shelf"),
        ("Add a layer", "Title banner", "[type=radio]"),
        ("Add a layer", "Row of statistics", "[type=checkbox]"),
    ]:
        for name in names:
            button(page, name).click()
        page.locator(f"dialog[open] {ready}").first.wait_for()
        found[names[-1]] = serious(page)
        press(page, "Escape")
    assert not any(found.values()), "\n".join(f"{name}: {fault}" for name in found for fault in found[name])
