"""The dialog of earlier versions."""

from pathlib import Path

from playwright.sync_api import expect
from support import edit


def test_a_designer_sees_what_changed_and_goes_back_and_undoes_that(editor, page):
    page.goto(editor())
    expect(page.locator("#status")).to_have_text("Saved")
    page.get_by_role("button", name="Earlier versions").click()
    dialog = page.get_by_role("dialog")
    expect(dialog).to_contain_text("There are none yet")
    first = Path("game/deck.yaml").read_text()
    edit("game/deck.yaml", "cost: 2", "cost: 7")
    expect(dialog.get_by_role("radio", name="As the editor found it")).to_be_checked()
    expect(dialog).to_contain_text("Ladder: Cost 2 → 7")
    dialog.get_by_role("radio", name="Saved by another program").check()
    expect(dialog).to_contain_text("just as it was then")
    expect(dialog.get_by_role("button", name="Go back")).to_be_disabled()
    dialog.get_by_role("radio", name="As the editor found it").check()
    dialog.get_by_role("button", name="Go back").click()
    expect(dialog).to_have_count(0)
    assert Path("game/deck.yaml").read_text() == first
    page.locator("#toasts").get_by_role("button", name="Undo").click()
    expect(page.locator("#toasts")).to_contain_text("going back to an earlier version")
    assert "cost: 7" in Path("game/deck.yaml").read_text()
