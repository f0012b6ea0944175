"""Pointing at the cards on the pages of a PDF, or on pictures of sheets."""

from pathlib import Path

import pytest
from pages import AXE, button, serious, view
from playwright.sync_api import expect
from sheet_files import BIRDS, sheet_pdf, sheet_png
from support import write


def choose(page, label, *paths):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name=label).click()
    chooser.value.set_files(paths)


def drop(page, selector, path):
    script = """([name, bytes]) => {
        const transfer = new DataTransfer();
        transfer.items.add(new File([new Uint8Array(bytes)], name));
        return transfer;
    }"""
    transfer = page.evaluate_handle(script, [path, list(Path(path).read_bytes())])
    page.locator(selector).first.dispatch_event("drop", {"dataTransfer": transfer})


def drag(page, label, right, down):
    """By so many millimetres, on A4."""
    box, scale = button(page, label).bounding_box(), page.locator(".page-paper").bounding_box()["width"] / 210
    x, y = box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
    page.mouse.move(x, y)
    page.mouse.down()
    page.mouse.move(x + right * scale, y + down * scale, steps=3)
    page.mouse.up()


def expect_cards(page, text):
    expect(page.locator(".read-cards").get_by_role("status")).to_have_text(text)


def start(page):
    page.get_by_role("textbox", name="Name").fill("Mine")
    button(page, "Start").click()
    expect(page.locator("#name")).to_have_text("Mine")


def box_of(name):
    return [float(length) for length in name.partition("box=")[2].partition("&")[0].split(",")]


def test_a_dropped_pdf_is_cut_by_pointing_and_again_from_the_game_view(serve, page, listing):
    page.goto(serve("edit"))
    choose(page, "Choose files", sheet_pdf("birds.pdf", BIRDS, ["One", "Two", "Four", "Four", "Five", "Six"]))
    backs = page.get_by_role("combobox", name="The backs are")
    backs.select_option("alternate")
    expect_cards(page, "6 cards, 6 different")
    expect(page.get_by_role("img", name="Its back").first).to_have_accessible_name("Its back: page 2, cell 3")
    button(page, "Leave out cell 2").click()
    expect_cards(page, "5 cards, 5 different")
    assert not AXE.exists() or serious(page) == []
    drag(page, "The gaps between cards", -4, -4)
    drag(page, "Leave out cell 1", 5, 3)  # which moves the grid, and leaves nothing out
    start(page)
    cards = listing("mine")
    assert [card["fields"]["title"] for card in cards] == ["Gull", "Wren", "Wren", "Lark", "Swan"]
    assert box_of(cards[0]["fields"]["art"]) == pytest.approx([20, 23, 56, 86], abs=0.7)

    before = Path("mine/deck.yaml").read_text()
    view(page, "Game")
    page.get_by_role("button", name="How the cards are read").click()
    page.get_by_role("checkbox", name="Use page 2").uncheck()
    expect(page.locator(".read-cards")).to_contain_text("Passed over page 2")
    button(page, "Take back").click()
    expect(page.get_by_role("checkbox", name="Use page 2")).to_be_checked()
    assert Path("mine/deck.yaml").read_text() == before


def test_of_two_dropped_pdfs_each_has_its_own_backs(serve, page):
    page.goto(serve("edit"))
    choose(page, "Choose files", sheet_pdf("birds.pdf", BIRDS, ["Sky"] * 6), sheet_pdf("fish.pdf", [*"ABCDEF"]))
    expect_cards(page, "12 cards, 11 different")
    page.locator(".doubt").filter(has_text="fish.pdf").get_by_role("button", name="Show the pages").click()
    backs = page.get_by_role("combobox", name="The backs are")
    expect(backs).to_have_value("none")
    backs.select_option("fold-below")
    expect_cards(page, "9 cards, 8 different")
    page.get_by_role("checkbox", name="birds.pdf").uncheck()
    expect_cards(page, "3 cards, 3 different")


def test_dropped_pictures_are_taken_for_sheets(serve, page, listing):
    sheets = sheet_png("a.png", ["red", "blue", "green", "gold"]), sheet_png("b.png", ["red", "red", "pink", "tan"])
    page.goto(serve("edit"))
    choose(page, "Choose files", *sheets)
    button(page, "These are sheets of several cards").click()
    page.get_by_role("combobox", name="The backs are").select_option("none")
    expect_cards(page, "8 cards, 6 different")
    start(page)
    assert sum(card["copies"] for card in listing("mine")) == 8


def test_a_pdf_dropped_on_an_open_game_joins_it_unless_it_is_damaged(editor, page, listing):
    page.goto(editor())
    write("torn.pdf", "%PDF-1.4 and no more")
    drop(page, "#gallery li", "torn.pdf")
    expect(page.get_by_role("alert")).to_contain_text("torn.pdf")
    assert not list(Path("game").rglob("*.pdf"))
    drop(page, "#gallery li", sheet_pdf("birds.pdf"))
    expect_cards(page, "11 cards, 8 different")
    button(page, "Done").click()
    page.locator("#gallery").get_by_text("Gull", exact=True).click()
    expect(page.get_by_role("textbox", name="Title")).to_be_disabled()
    page.get_by_label("Copies", exact=True).fill("4")
    button(page, "Show the pages").click()
    expect_cards(page, "14 cards, 8 different")
    assert sum(card["copies"] for card in listing("game")) == 14


@pytest.mark.parametrize(("answer", "backs"), [("No, flip on", "alternate"), ("Yes, it is right", "alternate-short")])
def test_backs_behind_no_front_are_a_question(serve, page, answer, backs):
    page.goto(serve("edit"))
    choose(page, "Choose files", sheet_pdf("birds.pdf", BIRDS, ["Sky"] * 6, BIRDS[:3], ["Sky"] * 3))
    menu = page.get_by_role("combobox", name="The backs are")
    menu.select_option("alternate-short")
    question = page.get_by_role("group", name="Is each back behind the right front?")
    question.get_by_role("button", name=answer).click()
    expect(question).to_be_hidden()
    expect(menu).to_have_value(backs)
