"""What was typed reaches its own card and field, or stays on the page until the user has decided."""

import os
import shutil
from pathlib import Path

from pages import button, cell, field, fields, press, saved, slow_down, view
from PIL import Image
from playwright.sync_api import expect
from support import edit, write

from cardgen.core import bundled

POND = """
    fields: {twice: {formula: card.cost * 2}}
    checks: [{rule: All have a motto, each: all, expect: card.motto is filled, severity: warning}]
    cards: cards.csv
    """
CARDS = "Name,Cost,Motto,Art\nFrog,1,Hop.,frog\nToad,2,,frog\n"


def open_pond(editor, page, address=""):
    write("game/cards.csv", CARDS)
    page.goto(editor(POND) + address)


def paste(page, text):
    page.context.grant_permissions(["clipboard-read", "clipboard-write"])
    page.evaluate("text => navigator.clipboard.writeText(text)", text)
    press(page, "Control+v")


def test_a_value_that_waits_for_enter_asks_before_it_overwrites_another_s(editor, page, listing):
    open_pond(editor, page, "#card=1")
    field(page, "Art").fill("snail")
    expect(page.locator("#status")).to_have_text("Enter saves it")
    edit("game/cards.csv", "Hop.,frog", "Leap.,owl")
    expect(field(page, "Motto")).to_have_value("Leap.")
    press(page, "Enter")
    expect(page.locator("[data-field=art] [role=alert]")).to_contain_text("to “owl”")
    button(page, "Take theirs").click()
    expect(field(page, "Art")).to_have_value("owl")


def test_the_table_says_that_a_series_changes_together_and_refuses_different_values(editor, page):
    page.goto(editor("cards: [{title: Coin, text: Pay., for: {cost: 1..3}}]") + "#view=table")
    expect(page.locator("#count")).to_have_text("3 rows")
    cell(page, 0, "Text").click()
    expect(page.locator(".table > aside")).to_contain_text("one of a series of 3 cards")
    paste(page, "Pay.\nSkip.")
    expect(page.locator(".not-saved")).to_contain_text("one series of 3")
    assert "Skip" not in Path("game/deck.yaml").read_text()
    button(page, "Discard").click()
    cell(page, 1, "Text").click()
    press(page, "B")
    edit("game/deck.yaml", "Pay.", "Wild")
    expect(cell(page, 0, "Text")).to_have_text("Wild")
    press(page, "Enter")
    expect(page.locator(".not-saved")).to_contain_text("3 cards, which share this value, and it is now “Wild”")
    button(page, "Take theirs").click()
    button(page, "Duplicate").click()
    expect(page.get_by_text("Duplicated a series of 3 cards")).to_be_visible()


def test_a_block_s_clash_names_the_card_and_both_values_and_the_rest_is_saved(editor, page, listing):
    open_pond(editor, page, "#view=table")
    cell(page, 0, "Cost").click()
    press(page, "Shift+ArrowDown", "5")
    edit("game/cards.csv", "Frog,1,Hop.", "Frog,9,Leap.")
    expect(cell(page, 0, "Motto")).to_have_text("Leap.")
    press(page, "Control+Enter")
    expect(page.locator("#failures")).to_contain_text(
        "Cost of Frog: you typed “5”. It was changed elsewhere meanwhile, to “9”."
    )
    button(page, "Take theirs").click()
    saved(page)
    assert [card["cost"] for card in fields(listing).values()] == [9, 5]


def test_a_cell_that_was_being_typed_outlives_a_reload(editor, browser, listing):
    page = browser.new_page()
    page.on("dialog", lambda dialog: dialog.accept())
    open_pond(editor, page, "#view=table")
    cell(page, 1, "Motto").click()
    page.keyboard.type("Sit still.")
    page.reload()
    expect(page.locator("#status")).to_have_text("Not saved")
    expect(page.locator("#failures")).to_contain_text("Motto of Toad: you typed “Sit still.”")
    button(page, "Save").click()
    saved(page)
    assert fields(listing)["toad"]["motto"] == "Sit still."
    page.close()


def test_a_paste_past_the_end_and_across_a_formula_is_tried_again_whole(editor, page, listing):
    open_pond(editor, page, "#view=table")
    os.chmod("game/cards.csv", 0o444)
    cell(page, 1, "Name").click()
    paste(page, "Newt\tcard\t1\t3\tSwim.\tfrog\t99\nEel\tcard\t1\t4\tSlip.\tfrog\t99")
    expect(page.locator("#failures")).to_contain_text("1 new card")
    os.chmod("game/cards.csv", 0o644)
    button(page, "Try again").click()
    saved(page)
    assert [card["twice"] for card in fields(listing).values()] == [2, 6, 8]
    assert "wice" not in Path("game/cards.csv").read_text()


def test_typing_goes_nowhere_once_another_program_has_replaced_the_card(editor, page):
    open_pond(editor, page, "#view=table")
    cell(page, 0, "Cost").click()
    edit("game/cards.csv", "Frog,1,Hop.", "Pike,1,Bite.")
    expect(cell(page, 0, "Name")).to_have_text("Pike")
    page.keyboard.type("7\n")
    expect(page.locator("#toasts")).to_contain_text("Choose a cell first")
    assert "Pike,1," in Path("game/cards.csv").read_text()


def test_a_check_s_link_leads_to_the_blank_field(editor, page, listing):
    open_pond(editor, page, "#view=checks")
    page.locator("#verdicts").get_by_role("button", name="Toad", exact=True).click()
    page.keyboard.type("Sit.")
    saved(page)
    assert fields(listing)["toad"]["motto"] == "Sit."


def test_a_slip_in_a_type_makes_none_until_that_is_asked_for(editor, page, listing):
    open_pond(editor, page, "#view=table")
    cell(page, 0, "Type").click()
    page.keyboard.type("spell\n")
    button(page, "Add the type spell").click()
    saved(page)
    assert [card["type"] for card in listing("game")] == ["spell", "card"]


def test_a_double_click_does_a_thing_once_and_a_message_s_undo_takes_back_that_thing(editor, page, listing):
    slow_down(page, longest=100)
    open_pond(editor, page, "#view=table")
    button(page, "New card").dblclick()
    saved(page)
    cell(page, 0, "Name").click()
    button(page, "Delete").dblclick()
    expect(cell(page, 0, "Name")).to_have_text("Toad")
    page.keyboard.type("Newt\n")
    page.locator("#toasts").get_by_role("button", name="Undo").click()
    expect(cell(page, 0, "Name")).to_have_text("Frog")
    assert list(fields(listing)) == ["frog", "newt", "new-card"]


def test_values_that_are_each_ended_with_enter_are_undone_one_by_one(editor, page, listing):
    open_pond(editor, page, "#card=1")
    for cost in "345":
        field(page, "Cost").fill(cost)
        press(page, "Enter")
    press(page, "Control+z")
    expect(field(page, "Cost")).to_have_value("4")


def test_in_bigfoot_replacing_spares_scenes_and_a_photo_is_the_art_and_can_be_framed(serve, page, listing, cardgen):
    shutil.copytree(bundled.DECKS / "bigfoot", "game")
    Image.new("RGB", (2400, 1200), "red").save("shot.png")
    page.goto(serve("edit", "game") + "#view=table")
    button(page, "Find and replace").click()
    press(page, *"photo", "Tab", *"snap")
    button(page, "Replace all").click()
    view(page, "Cards")
    page.locator("[data-key=footprint] button").click()
    dropped = page.evaluate_handle(
        """bytes => {
          const data = new DataTransfer();
          data.items.add(new File([Uint8Array.from(bytes)], "shot.png"));
          return data;
        }""",
        list(Path("shot.png").read_bytes()),
    )
    page.locator(".stage").dispatch_event("drop", {"dataTransfer": dropped})
    page.locator(".art-frame").press("+")
    saved(page)
    footprint = fields(listing)["footprint"]
    assert (footprint["icon"], footprint["art"], footprint["zoom"]) == ("footprint", "art/shot.png", 1.1)
    assert "Blurry snap" in Path("game/evidence.yaml").read_text()
    cardgen("check", "game")


def test_typing_goes_on_in_the_table_after_a_dialog(editor, page):
    open_pond(editor, page, "#view=table")
    page.get_by_label("Fields", exact=True).select_option("add")
    page.keyboard.type("Guild\n")
    expect(page.get_by_role("columnheader", name="Guild")).to_be_visible()
    cell(page, 0, "Guild").click()
    page.keyboard.type("Sun\n")
    expect(cell(page, 0, "Guild")).to_have_text("Sun")


def test_typing_after_the_fields_menu_goes_to_the_table_and_runs_none_of_its_commands(editor, page):
    open_pond(editor, page, "#view=table")
    menu = page.get_by_label("Fields", exact=True)
    cell(page, 0, "Motto").click()
    menu.focus()
    page.keyboard.type("d")
    expect(page.locator("dialog")).to_have_count(0)
    menu.select_option("delete")
    button(page, "Cancel").click()
    page.keyboard.type("Dragon\n")
    expect(cell(page, 0, "Motto")).to_have_text("Dragon")

    menu.focus()
    menu.select_option("add")
    page.keyboard.type("Guild\n")
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.type("Fire\n")
    expect(cell(page, 1, "Guild")).to_have_text("Fire")
    saved(page)
    assert "Frog,1,Dragon,frog" in Path("game/cards.csv").read_text()
    assert "Toad,2,,frog,Fire" in Path("game/cards.csv").read_text()


def type_during(page, action, name, words):
    """Answer a dialog with `name`, and type `words` before the server hears of it."""
    held = []
    page.route(f"**/act/{action}?*", lambda route: held.append(route))
    with page.expect_request(f"**/act/{action}?*"):
        page.keyboard.type(f"{name}\n")
    page.keyboard.type(words)
    page.unroute_all()


def test_what_is_typed_while_a_dialog_saves_goes_where_the_focus_then_is(editor, page):
    slow_down(page)
    open_pond(editor, page, "#view=table")
    page.get_by_label("Fields", exact=True).select_option("add")
    type_during(page, "add-field", "Guild", "\nSun god\nMo")
    expect(page.locator("dialog")).to_have_count(0)
    page.keyboard.type("on\n")
    expect(cell(page, 1, "Guild")).to_have_text("Moon")
    saved(page)
    assert "Frog,1,Hop.,frog,Sun god" in Path("game/cards.csv").read_text()

    button(page, "Open the card").click()
    button(page, "Add a field").click()
    type_during(page, "add-field", "Home", "Green pond")
    expect(field(page, "Home")).to_have_value("Green pond")
    saved(page)
    assert "Moon,Green pond" in Path("game/cards.csv").read_text()


def test_words_with_no_place_to_go_are_shown_and_run_no_command(editor, page):
    open_pond(editor, page, "#view=game")
    button(page, "New type").click()
    type_during(page, "add-type", "bird", "2 wings")
    expect(page.locator("#toasts")).to_contain_text("“2 wings”")
    button(page, "Delete the type bird").click()
    expect(page.get_by_role("dialog")).to_contain_text("No card is of this type.")


def test_n_adds_a_card_in_the_gallery_and_not_on_a_button(editor, page):
    open_pond(editor, page, "#view=cards")
    page.locator("#gallery button").first.click()
    page.keyboard.press("n")
    button(page, "Next card").click()
    page.keyboard.press("n")
    expect(page.locator("#count")).to_have_text("2 of 2")
    page.keyboard.press("Escape")
    expect(page.locator("#gallery button").last).to_be_focused()
    page.keyboard.press("n")
    expect(page.locator("#count")).to_have_text("3 of 3")


def test_n_adds_a_card_after_a_click_on_the_view(editor, page):
    open_pond(editor, page, "#view=game")
    page.get_by_role("navigation").get_by_role("button", name="Cards").click()
    expect(page.locator("#gallery")).to_be_visible()
    page.keyboard.press("n")
    expect(page.locator("#count")).to_have_text("3 of 3")


def test_enter_does_not_confirm_a_deletion(editor, page):
    open_pond(editor, page, "#view=table")
    cell(page, 0, "Motto").click()
    page.get_by_label("Fields", exact=True).select_option("delete")
    expect(button(page, "Cancel")).to_be_focused()
    page.keyboard.press("Enter")
    expect(page.locator("dialog")).to_have_count(0)
    assert Path("game/cards.csv").read_text() == CARDS


def test_a_large_deck_shows_a_draft_s_picture_before_it_is_saved_and_drops_it_if_it_is_refused(editor, page):
    cards = "".join(f"- {{title: Card {n}, text: Number {n}.}}\n" for n in range(400))
    page.goto(editor(f"cards:\n{cards}") + "#card=1")
    saved(page)
    picture, held = page.locator("#picture img"), []
    first = picture.get_attribute("src")
    page.route("**/act/set-values*", lambda route: held.append(route))

    def fill(text):
        field(page, "Text").fill(text)
        while not held:
            page.evaluate("new Promise(requestAnimationFrame)")
        return held.pop()

    save = fill("Draw two.")
    expect(picture).not_to_have_attribute("src", first)
    drafted = picture.get_attribute("src")
    assert "Draw two." not in Path("game/deck.yaml").read_text(encoding="utf-8")
    save.continue_()
    saved(page)
    assert "Draw two." in Path("game/deck.yaml").read_text(encoding="utf-8")
    expect(picture).to_have_attribute("src", drafted)

    save = fill("Draw three.")
    expect(picture).not_to_have_attribute("src", drafted)
    save.fulfill(status=422, json={"message": "No.", "code": "edit-refused"})
    expect(page.locator("#status")).to_have_text("Not saved")
    expect(picture).to_have_attribute("src", drafted)


def test_a_large_deck_s_card_is_drawn_before_it_is_saved_and_taken_back_if_that_fails(editor, page, listing):
    cards = "".join(f"- {{title: Card {number}, text: Old.}}\n" for number in range(400))
    page.goto(editor(f"cards:\n{cards}") + "#card=1&low-ink=true")
    picture, held = page.locator("#picture img"), []
    page.route("**/act/set-values?*", lambda route: held.append(route))

    def typed(text):
        """Return the address of the picture that shows while the save is held back."""
        before = picture.get_attribute("src")
        field(page, "Text").fill(text)
        expect(picture).not_to_have_attribute("src", before)
        while not held:
            page.evaluate("new Promise(requestAnimationFrame)")
        return picture.get_attribute("src")

    new = typed("New.")
    assert new.endswith(".png?low-ink") and picture.evaluate("image => image.naturalWidth") == 600
    assert fields(listing)["card-0"]["text"] == "Old."
    held.pop().continue_()
    saved(page)
    expect(page.locator(".strip img").first).to_have_attribute("src", new.replace("/600.", "/135."))
    expect(picture).to_have_attribute("src", new)
    typed("Lost.")
    held.pop().abort()
    expect(picture).to_have_attribute("src", new)
    assert fields(listing)["card-0"]["text"] == "New."
