"""The Balance view in Chromium."""

from pathlib import Path

import pytest
import yaml
from pages import button, serious, view
from playwright.sync_api import expect
from support import write

CARDS = [
    {"title": f"Card {power}{delay}", "cost": power + 4 - delay, "power": power, "delay": delay}
    for power in range(1, 5)
    for delay in range(1, 4)
]
DECK = yaml.safe_dump({"version": "0.1", "cards": [*CARDS, {"title": "Titan", "cost": 2, "power": 9, "delay": 1}]})


@pytest.fixture
def balance(editor, page):
    page.goto(editor(DECK) + "#view=balance")
    expect(page.locator("#prices")).to_contain_text("Titan costs 2, where 12 would be usual")
    return page


def test_a_point_leads_to_its_card_and_the_chart_follows_an_edit(balance):
    page = balance
    assert serious(page) == []
    page.locator(".point.outlier circle").click()
    expect(page.get_by_label("Title", exact=True)).to_have_value("Titan")
    page.get_by_label("Cost", exact=True).fill("12")
    view(page, "Balance")
    expect(page.locator("#prices")).to_contain_text("No card is further from its usual price")
    expect(page.locator(".point")).to_have_count(13)


def test_saying_that_a_number_is_better_low_is_kept_and_can_be_checked(balance, cardgen):
    page = balance
    expect(page.locator("#outclassed")).to_contain_text("Card 11 is outclassed by Card 13")
    page.locator(".better").get_by_label("Delay").select_option("low")
    expect(page.locator("#outclassed")).to_contain_text("Card 11 is outclassed by Titan")
    assert yaml.safe_load(Path("game/deck.yaml").read_text())["better"] == {"delay": "low"}
    view(page, "Checks")
    button(page, "New check").click()
    page.get_by_role("dialog").get_by_role("combobox").first.select_option("fair_price")
    button(page, "Add").click()
    expect(page.locator("#verdicts li")).to_contain_text("1 of 13 cards far from the usual price")


def test_a_result_is_entered_reported_and_follows_its_file(balance):
    page = balance
    button(page, "Enter a result").click()
    seat = page.get_by_role("group", name="Seat 2")
    seat.get_by_label("Won").check()
    seat.get_by_label("Add a card").select_option(label="Titan")
    page.get_by_label("The note is on").select_option(label="Titan")
    page.get_by_label("Note", exact=True).first.press_sequentially("too cheap")
    assert serious(page) == []
    button(page, "Save").click()
    expect(page.locator("#played")).to_contain_text("Titan: too cheap (game 1 of version 0.1)")
    assert "1,2,yes,,,Titan,,0.1" in Path("game/games.csv").read_text(encoding="utf-8")
    write("game/games.csv", "Game,Seat,Won\n" + "".join(f"{n},1,yes\n{n},2,no\n" for n in range(1, 13)))
    expect(page.locator("#played")).to_contain_text("Seat 1 (100% of 12, where 50% is fair) wins more often")
    button(page, "See the report").click()
    expect(page.locator("#report img").first).to_be_visible()
    button(page, "Save as a PDF").click()
    expect(page.locator("#report .made")).to_contain_text("game-results.pdf")
