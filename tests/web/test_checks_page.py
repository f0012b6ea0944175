"""Editing checks in Chromium."""

from pathlib import Path

import pytest
import yaml
from playwright.sync_api import expect
from support import write

DECK = """
    pips: {R: red}
    fields: {cost: pips, worth: {formula: card.power * 2}}
    checks:
      - {rule: There are exactly 2 cards, count: all, is: 2}
      - {rule: Worth it, sum: card.worth, over: imp, at_least: 1, hint: Add some}
      - {rule: Cheap, each: all, expect: card.cost <= 5}
      - {rule: Named, each: imp, expect: card.title is filled}
      - {rule: Different, unique: card.title}
      - {rule: Likely, chance: {draw: 1, want: [imp >= 1]}, at_least: 10%}
      - {rule: Strong, count: [imp, elf], where: card.power > 1, at_least: 1}
    cards:
      - {title: Imp, type: imp, cost: 2R, power: 1, copies: 2}
      - {title: Elf, type: elf, cost: R, power: 3}
    """


@pytest.fixture
def view(editor, page):
    page.goto(editor(DECK) + "#view=checks")
    expect(page.locator("#verdicts li")).to_have_count(7)
    return page


def checks():
    return yaml.safe_load(Path("game/deck.yaml").read_text())["checks"]


def submit(page, name="Save"):
    page.get_by_role("dialog").get_by_role("button", name=name, exact=True).click()
    expect(page.get_by_role("dialog")).to_have_count(0)


def test_the_form_reads_back_what_it_can_write_and_saves_it_unchanged(view):
    page, before = view, Path("game/deck.yaml").read_bytes()
    for at, kind in enumerate(["count", "sum", "each", "filled", "unique", "chance", None]):
        page.get_by_role("button", name="Edit the check").nth(at).click()
        if kind:
            expect(page.get_by_role("combobox", name="Check")).to_have_value(kind)
        else:
            expect(page.get_by_label("Only where")).to_have_value("card.power > 1")
        submit(page)
    assert Path("game/deck.yaml").read_bytes() == before


def test_a_failed_count_takes_the_figure_that_is_there_and_its_words_follow(view):
    page = view
    page.get_by_role("button", name="Change 2 to 3").click()
    submit(page)
    expect(page.locator("#count")).to_have_text("7 of 7 checks hold")
    page.get_by_role("button", name="Edit the check There are").click()
    page.get_by_role("combobox", name="Must be").select_option("at_most")
    page.get_by_role("checkbox", name="Only warn").check()
    submit(page)
    assert checks()[0] == {"rule": "There are at most 3 cards", "count": "all", "at_most": 3, "severity": "warning"}


def test_any_check_is_edited_key_by_key_and_a_slip_stays_in_the_form(view):
    page = view
    page.get_by_role("button", name="Edit the check Strong").click()
    page.get_by_label("Cards to count").fill("elf\nipm\n")
    page.get_by_label("Only where").fill("")
    page.get_by_role("combobox", name="Add a key").select_option("at_most")
    page.get_by_role("textbox", name="At most").fill('count("all")')
    page.get_by_role("button", name="Save").click()
    expect(page.get_by_role("dialog").get_by_role("alert")).to_contain_text("ipm")
    page.get_by_label("Cards to count").fill("elf\n")
    submit(page)
    assert checks()[-1] == {"rule": "Strong", "count": ["elf"], "at_least": 1, "at_most": 'count("all")'}


def test_pips_and_formulas_are_offered_as_numbers(view):
    page = view
    page.get_by_role("button", name="New check").click()
    page.get_by_role("combobox", name="Check").select_option("sum")
    fields = page.get_by_role("combobox", name="Field")
    expect(fields.locator("option")).to_have_count(3)
    assert sorted(fields.locator("option").all_inner_texts()) == ["Cost", "Power", "Worth"]
    fields.select_option("cost")
    submit(page, "Add")
    expect(page.locator("#verdicts li").last).to_contain_text("cost totals 7")


def test_a_chart_tells_of_values_that_differ_in_capitals(editor, page):
    cards = [{"title": f"Card {at}", "guild": guild} for at, guild in enumerate(["Moths"] * 3 + ["moths"])]
    page.goto(editor(yaml.safe_dump({"cards": cards})) + "#view=checks")
    expect(page.locator("#makeup")).to_contain_text('"Moths" and "moths" under Guild differ only in capitals')


@pytest.mark.parametrize("side", ["template", "back"])
def test_a_warning_about_a_layer_leads_to_it(editor, page, side):
    colours = {"black": 10, "ivory": 30, "navy": 50}
    layers = [{"text": "Hi", "name": name, "color": name, "box": [9, y, 40, 9]} for name, y in colours.items()]
    write("game/templates/own.yaml", yaml.safe_dump({"layers": layers}))
    page.goto(editor(yaml.safe_dump({"cards": ["Frog", {"title": "Reed", side: "own"}]})) + "#view=checks")
    page.locator("#warnings .problem").get_by_role("button", name="Go to the layer").click()
    expect(page.locator("#design [aria-selected=true]")).to_contain_text("ivory", ignore_case=True)
