import io
import re

from PIL import Image, ImageChops, ImageStat
from playwright.sync_api import expect
from support import edit, pdf_text


def test_the_gallery_searches_filters_and_shows_text_as_text(preview, page):
    page.goto(preview())
    titles = page.locator("#gallery .title")
    expect(titles).to_have_text(["Apple", "Ladder", "<img src=x onerror=alert(1)>"])
    expect(page.locator("#gallery .copies").first).to_have_text("×3")
    expect(page.locator("#gallery img")).to_have_count(3)
    page.get_by_label("Type", exact=True).select_option("tool")
    expect(page.locator("#count")).to_have_text("2 different, 2 cards in all")
    page.get_by_label("Search cards").fill("SCRIPT")
    titles.first.click()
    expect(page.locator("#large dd").last).to_have_text("<script>alert(1)</script>")
    expect(page.locator("#large img")).to_have_count(2)


def test_it_works_from_the_keyboard(preview, page):
    page.goto(preview())
    expect(page.locator("#gallery img")).to_have_count(3)
    for key in ["/", "r", "e", "Enter", "ArrowRight", "Enter"]:
        page.keyboard.press(key)
    expect(page.locator("#large-title")).to_have_text("Ladder")
    page.keyboard.press("ArrowLeft")
    expect(page.locator("#large-title")).to_have_text("Apple")
    page.keyboard.press("Escape")
    expect(page.locator("#gallery button").first).to_be_focused()
    page.keyboard.press("2")
    expect(page.locator("#sheets img")).to_have_count(2)
    page.keyboard.press("3")
    expect(page.locator("#rules img")).to_have_count(1)
    page.keyboard.press("4")
    expect(page.locator("#verdicts li")).to_have_text(re.compile("Holds.*Three apples"))
    expect(page.locator(".chart").first).to_have_text("fruit3tool2")


def test_each_switch_changes_what_is_seen(preview, page):
    page.goto(preview())
    face = page.locator("#gallery .face").nth(1)
    expect(face.locator("img")).to_have_count(1)

    def seen():
        image = Image.open(io.BytesIO(face.screenshot())).convert("RGB")
        return image.crop((10, 2, image.width - 10, image.height - 2))

    plain, looks = seen(), []
    for vision in ["grey", "protan", "deutan", "tritan", ""]:
        page.get_by_label("Colour vision").select_option(vision)
        looks.append(seen())
    assert len({look.tobytes() for look in looks}) == 5 and looks[-1] == plain
    assert ImageChops.difference(*looks[0].split()[:2]).getextrema()[1] <= 2
    page.get_by_label("Cut and safe lines").check()
    assert any(red > 220 and green < 110 and blue > 100 for _, (red, green, blue) in seen().getcolors(1 << 20))
    page.get_by_label("Cut and safe lines").uncheck()
    page.get_by_label("Low ink").check()
    expect(face.locator("img")).to_have_attribute("src", re.compile("low-ink"))
    assert ImageStat.Stat(seen().convert("L")).mean > ImageStat.Stat(plain.convert("L")).mean


def test_a_mistake_shows_over_the_last_good_cards_until_it_is_mended(preview, page):
    page.goto(preview())
    expect(page.locator("#gallery img")).to_have_count(3)
    line = edit("game/deck.yaml", "copies: 3", "copies: lots")
    expect(page.locator("#mistakes")).to_contain_text(f"{line} |   - {{title: Apple")
    expect(page.locator("#gallery img")).to_have_count(3)
    edit("game/deck.yaml", "copies: lots", "copies: 3")
    expect(page.locator("#mistakes")).to_be_hidden()


def test_with_a_thousand_cards_scroll_and_filters_survive_an_edit(preview, page):
    cards = "".join(f"- {{title: Card {n}, type: {'ab'[n % 2]}, text: Number {n}.}}\n" for n in range(1000))
    page.goto(preview(f"cards:\n{cards}"))
    expect(page.locator("#gallery li")).to_have_count(1000)
    page.get_by_label("Type", exact=True).select_option("a")
    card = page.locator("[data-key=card-600]")
    card.scroll_into_view_if_needed()
    before = card.locator("img").get_attribute("src")
    place = card.bounding_box()["y"]
    edit("game/deck.yaml", "Number 600.", "Six hundred.")
    expect(card.locator("img")).not_to_have_attribute("src", before)
    assert page.evaluate("scrollY") > 10_000 and abs(card.bounding_box()["y"] - place) < 2
    expect(page.locator("#gallery li")).to_have_count(500)
    assert page.locator("#gallery img").count() < 100


def test_the_buttons_give_the_pdfs(preview, page):
    page.goto(preview())
    for button, name, words in [
        ("Cards PDF", "game-cards.pdf", "Crisp and red."),
        ("Rules PDF", "game-rules.pdf", "Pick"),
    ]:
        with page.expect_download() as download:
            page.get_by_role("button", name=button).click()
        assert download.value.suggested_filename == name and words in pdf_text(download.value.path())[0]
