"""A variant in Chromium."""

from pathlib import Path

from playwright.sync_api import expect
from support import write

BASE = """
    players: {min: 2, max: 6}
    values: {hand: 5, goal: {2: 10, 3: 15}}
    types: {imp: {size: tarot, cards: [{title: Imp, copies: 4}]}}
    checks: [{rule: Five cards, count: all, is: 5}]
    """


def test_a_variant_shows_what_it_inherits_and_its_verdicts_despite_a_mistake(editor, page):
    write("base/deck.yaml", BASE)
    page.goto(editor("extends: ../base\n") + "#view=game")
    imp, hand = page.get_by_role("group", name="The type imp"), page.get_by_label("hand", exact=True)
    expect(page.get_by_label("Most players")).to_have_attribute("placeholder", "6")
    expect(imp.get_by_label("Size")).to_have_attribute("placeholder", "tarot")
    expect(imp).to_contain_text("1 different, 4 cards in all")
    expect(page.locator(".data summary")).to_have_text("2: 10, 3: 15")
    expect(hand).to_have_attribute("placeholder", "5")
    hand.fill("7")
    with page.expect_response(lambda response: response.request.method == "POST"):
        hand.press("Enter")
    assert "hand: 7" in Path("game/deck.yaml").read_text()
    write("game/deck.yaml", "extends: ../base\npaper: papyrus\n")
    expect(page.locator("#mistakes")).to_contain_text("2 mistakes")
    hand.blur()
    page.keyboard.press("6")
    expect(page.locator("#verdicts")).to_contain_text("Fails")
