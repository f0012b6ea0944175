"""What the preview shows and hands out is what the files hold, or it says why not."""

import io
import json
import os
import re

import pytest
from PIL import Image
from playwright.sync_api import expect
from pypdf import PdfReader
from support import edit, write


def states(events):
    while True:
        if (line := events.readline()).startswith(b"data: "):
            yield json.loads(line[6:])


def until(news, wanted):
    return next(state for state in news if not state["busy"] and wanted(state))


def test_the_pdf_holds_the_latest_save_or_says_why_not(preview, get):
    address = preview()
    news = states(get(address, "/events"))
    until(news, lambda state: state["count"])
    edit("game/deck.yaml", "Crisp and red.", "Soft and brown.")
    assert "Soft and brown." in PdfReader(io.BytesIO(get(address, "/pdf/cards").read())).pages[0].extract_text()
    assert next(news)["busy"]
    write("game/rules.md", "{{ nothing }}")
    edit("game/deck.yaml", "Soft and brown.", "Green.")
    refusal = get(address, "/pdf/cards")
    assert refusal.status == 422 and "rules.md:1" in json.load(refusal)["message"]


def test_each_paper_has_its_own_rules_and_sheets(preview, get):
    address = preview()
    asked = [f"/{view}?paper={paper}" for paper in ("a4", "letter") for view in ("sheets", "rules")]
    pages = [json.load(get(address, path))[0] for path in asked]
    assert [round(min(page["width"], page["height"])) for page in pages] == [210, 210, 216, 216]
    assert [get(address, f"/face/{page['name']}/100.png").status for page in pages] == [200] * 4


def test_every_mistake_is_counted(preview, get):
    cards = "".join(f"- {{title: Card {number}, copies: lots}}\n" for number in range(130))
    state = until(states(get(preview(f"cards:\n{cards}"), "/events")), lambda state: state["problems"])
    assert state["counts"]["errors"] == 130


@pytest.mark.parametrize("name", ["art/new/deep/er/map.png", "../outer/map.png"])
def test_a_picture_is_noticed_wherever_it_arrives(preview, get, name):
    news = states(get(preview(f"cards: [{{title: Map, art: {name}}}]"), "/events"))
    until(news, lambda state: state["problems"])
    os.makedirs(os.path.dirname(f"game/{name}"))
    Image.new("RGB", (900, 900), "red").save(f"game/{name}")
    until(news, lambda state: not state["problems"])


def test_a_broken_deck_claims_nothing_about_its_rules_and_checks(preview, page):
    page.goto(preview("cards: [title: {"))
    expect(page.locator("#mistakes")).to_contain_text("1 mistake")
    page.keyboard.press("3")
    expect(page.locator("#rules")).to_have_text("The rule sheet will show once the deck can be read.")
    page.keyboard.press("4")
    expect(page.locator("#checks")).not_to_contain_text("declares none")
    write("game/deck.yaml", "cards: [title: Ash]\nchecks: [{rule: One, count: all, is: 1}]")
    expect(page.locator("#count")).to_have_text("1 of 1 check holds")
    edit("game/deck.yaml", "[title: Ash]", "[title: {")
    expect(page.locator("#count")).to_have_text("Not checked until the mistakes are mended")
    expect(page.locator("#verdicts")).not_to_contain_text("Holds")


def test_the_checks_view_names_cards_wraps_warnings_and_shows_notes_and_figures(preview, page, xlsx):
    os.mkdir("game")
    rows = [["Name", "Type", "Cost", "Text"], ["Gull", "bird", 1, "Flies."], ["Roc", "bird", 9, "Looms."]]
    xlsx("game/cards.xlsx", Birds=rows, Fish=[["Name"], ["Eel"]])
    check = f"{{rule: Cheap {'and cheerful ' * 9}, each: all, expect: card.cost < 5, severity: warning}}"
    page.set_viewport_size({"width": 640, "height": 720})
    page.goto(preview(f"cards: cards.xlsx\nchecks: [{check}]") + "#view=checks")
    expect(page.locator(".reading")).to_contain_text(re.compile("Read .*cards.xlsx.*Fish", re.DOTALL))
    assert page.locator("#warnings pre").evaluate(
        "pre => pre.scrollWidth <= pre.clientWidth && pre.innerText.includes('Roc')"
    )
    expect(page.locator(".figures tbody")).to_have_text("bird210 avg 5")
    page.get_by_label("Count against").select_option("cost")
    expect(page.locator(".figures thead")).to_have_text("TypeCards123456789")
    page.locator("#verdicts").get_by_role("button", name="Roc").click()
    expect(page.locator("#large-title")).to_have_text("Roc")


def test_the_gallery_is_to_one_scale_and_true_to_backs_outlines_and_languages(preview, page):
    deck = """
        languages: [en, de]
        types:
          big: {size: tarot, back: back, cards: [{title: Tower, title_de: Turm, text: It wasn’t me.}]}
          small: {size: 35mm hex, template: token, cards: [{title: Coin, title_de: Münze}]}
        """
    page.goto(preview(deck))
    expect(page.locator("#gallery img")).to_have_count(2)
    tarot, hexagon = (face.bounding_box() for face in page.locator("#gallery .face").all())
    assert tarot["width"] / min(hexagon["width"], hexagon["height"]) == pytest.approx(69.85 / 35, 0.02)
    page.keyboard.press("Shift+C")
    assert len(re.findall("[ML]", page.locator("#gallery .cut").last.get_attribute("d"))) in (6, 7)
    page.keyboard.press("Shift+B")
    expect(page.locator("#gallery .face")).to_have_text(["", "No back"])
    page.get_by_label("Language").select_option("de")
    expect(page.locator("#gallery .title")).to_have_text(["Turm", "Münze"])
    page.get_by_label("Search cards").fill("wasn't")
    expect(page.locator("#gallery .title")).to_have_text(["Turm"])
    page.locator("#gallery .title").click()
    page.locator("#large").get_by_label("Low ink").check()
    page.locator("#large").get_by_label("Colour vision").select_option("grey")
    expect(page.locator("#large img").first).to_have_attribute("src", re.compile("low-ink"))
    expect(page.locator("#large img").first).to_have_css("filter", re.compile("grey"))


def test_in_a_small_window_the_mistakes_leave_a_card_in_view_and_fold(preview, page):
    page.set_viewport_size({"width": 640, "height": 720})
    page.goto(preview("cards:\n" + "".join(f"- {{title: Card {n}, art: none-{n}.png}}\n" for n in range(9))))
    expect(page.locator("#mistakes")).to_contain_text("9 mistakes")
    card, panel = page.locator("#gallery li").first.bounding_box(), page.locator("#mistakes")
    assert card["y"] + card["height"] <= panel.bounding_box()["y"]
    panel.locator("summary").click()
    assert panel.bounding_box()["height"] < 40


def test_the_table_shows_the_selected_card_in_the_chosen_language(editor, page):
    page.goto(editor("languages: [en, de]\ncards: [{title: Frog, title_de: Frosch}]\n") + "#view=table")
    page.get_by_role("gridcell", name="Frog").click()
    picture = page.locator("aside .face img").last
    english = picture.get_attribute("src")
    page.get_by_label("Language").select_option("de")
    expect(picture).not_to_have_attribute("src", english)
