"""The table in Chromium."""

import csv
import re
from pathlib import Path

import pytest
from pages import button, field, press, saved, serious, view
from playwright.sync_api import expect
from support import edit, write

from cardgen.deck.options import DeckOptions
from cardgen.editor.live import LiveDeck

DECK = """
    players: 2
    back: back
    values: {hand: 2}
    cards: [{title: Ash, copies: 3}, {title: Oak, copies: 3}, {title: Yew, copies: 2}]
    """


@pytest.fixture
def table(home, editor, page):
    page.goto(editor(DECK) + "#view=play")
    expect(item(page, "main, 8 cards, face down")).to_be_visible()
    return page


def item(page, name):
    return page.locator("#surface").get_by_role("button", name=name)


def hand(page):
    return [each.get_attribute("aria-label") for each in page.locator("#hand button").all()]


def drag(page, source, target, down=0):
    source.hover()
    box = target.bounding_box()
    page.mouse.down()
    page.mouse.move(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2 + down, steps=3)
    page.mouse.up()


def test_a_turn_is_played_by_pointer_and_only_one_hand_shows(table):
    page = table
    button(page, "Deal").click()
    item(page, "main, 4 cards").dblclick()
    expect(page.locator("#hand li")).to_have_count(3)
    assert serious(page) == []
    first, second, _ = hand(page)
    drag(page, page.locator("#hand button").first, item(page, "main discards"))
    expect(item(page, f"main discards, 1 card, {first}")).to_be_visible()
    page.keyboard.down("Shift")
    drag(page, page.locator("#hand button").first, page.locator("#surface"), down=100)
    page.keyboard.up("Shift")
    expect(page.locator("#surface [aria-pressed=true]")).to_have_attribute("aria-label", "face down")
    expect(page.locator("#count")).not_to_contain_text(second)
    page.get_by_role("button", name="Peek").click()
    expect(page.locator("#count")).to_have_text(f"It is {second}")
    drag(page, page.locator("#hand button"), page.get_by_role("button", name="Seat 2"))
    expect(page.locator("#hand li")).to_have_count(0)
    button(page, "Next seat").click()
    expect(page.locator("#hand li")).to_have_count(3)
    field(page, "Add").select_option("Counter")
    field(page, "Name").fill("Life")
    page.get_by_role("button", name="Add one").dblclick()
    press(page, "+", "+", "-")
    expect(item(page, "Life: 3")).to_be_visible()


def test_keys_search_discard_reshuffle_and_undo(table):
    page = table
    press(page, "PageDown", "q")
    page.keyboard.type("yew\n")
    expect(page.locator("#hand button")).to_have_attribute("aria-label", "Yew")
    press(page, "PageUp", "x")  # the hand comes last
    expect(item(page, "main discards, 1 card")).to_be_visible()
    press(page, "Escape", "PageDown", "a")
    expect(item(page, "main discards, 0 cards")).to_be_visible()
    press(page, "Control+z")
    expect(item(page, "main discards, 1 card")).to_be_visible()
    page.get_by_role("button", name="Redo").click()
    expect(item(page, "main discards, 0 cards")).to_be_visible()


def test_a_game_survives_an_edit_and_a_reload_and_changes_no_file(table):
    page, before = table, Path("game/deck.yaml").read_text()
    button(page, "Deal").click()
    expect(page.locator("#hand li")).to_have_count(2)
    old = hand(page)
    assert Path("game/deck.yaml").read_text() == before
    page.locator("#hand button").first.click()
    press(page, "e")
    field(page, "Title").fill("Elm")
    expect(page.locator("#status")).to_have_text("Saved")
    view(page, "Play")
    new = ["Elm" if title == old[0] else title for title in old]
    expect(page.locator("#hand button").first).to_have_attribute("aria-label", "Elm")
    saved(page)
    page.reload()
    expect(page.locator("#hand li")).to_have_count(2)
    assert hand(page) == new


def test_a_set_up_starts_each_new_game_and_the_result_is_entered(table):
    page = table
    button(page, "Deal").click()
    field(page, "Add").select_option("Die of 6")
    field(page, "Set-up").select_option("Keep this as the set-up")
    expect(page.locator("#count")).to_contain_text("New games now start like this")
    button(page, "Draw one").click()
    expect(page.locator("#hand li")).to_have_count(3)
    button(page, "New game").click()
    expect(page.locator("#hand li")).to_have_count(2)
    expect(item(page, re.compile("Die of 6: [1-6]"))).to_be_visible()
    held = set(hand(page))
    button(page, "Enter the result…").click()
    page.get_by_role("group", name="Seat 1", exact=True).get_by_label("Won").check()
    button(page, "Save").click()
    expect(page.get_by_role("dialog")).to_have_count(0)
    first, second = csv.DictReader(Path("game/games.csv").read_text(encoding="utf-8-sig").splitlines())
    assert (first["Won"], second["Won"], set(first["Cards"].split("; "))) == ("yes", "no", held)


def test_the_board_game_s_pieces_have_their_true_sizes(home, cardgen, serve, page):
    cardgen("new", "winds", "--look", "board-game")
    page.goto(serve("edit", "winds") + "#view=play")
    board, ship = (item(page, name).bounding_box() for name in ("The Trade Winds", "Ruby"))
    assert board["width"] / ship["width"] == pytest.approx(380 / 24, rel=0.01)
    expect(item(page, "islands, 15 cards, face down")).to_be_visible()
    label = item(page, "islands, 15").locator(".size").bounding_box()
    assert label["y"] + label["height"] + 2 < item(page, "winds, 18").bounding_box()["y"]


def test_a_new_game_from_a_set_up_keeps_the_chosen_players(table):
    page = table
    button(page, "Deal").click()
    field(page, "Set-up").select_option("Keep this as the set-up")
    expect(page.locator("#count")).to_contain_text("New games now start like this")
    page.get_by_role("combobox", name="Players").select_option("3")
    button(page, "New game").click()
    expect(button(page, "Seat 3, 2 cards")).to_be_visible()


def test_two_tabs_play_one_game(home, editor, browser):
    address = editor(DECK) + "#view=play"
    with browser.new_context() as context:
        one, other = context.new_page(), context.new_page()
        for page in (one, other):
            page.goto(address)
            expect(item(page, "main, 8 cards")).to_be_visible()
        button(one, "Deal").click()
        expect(item(other, "main, 4 cards")).to_be_visible()
        button(other, "Draw one").click()
        expect(item(one, "main, 3 cards")).to_be_visible()
        assert hand(one) == hand(other)


def test_two_browsers_never_overwrite_each_other_in_silence(table, browser):
    one = table
    with browser.new_context() as context:
        other = context.new_page()
        other.goto(one.url)
        expect(item(other, "main, 8 cards")).to_be_visible()
        with one.expect_response(re.compile("keep-table")):
            button(one, "Deal").click()
        button(other, "Draw one").click()
        expect(other.get_by_text("This game has gone on in another window")).to_be_visible()
        expect(item(other, "main, 4 cards")).to_be_visible()
        assert hand(other) == hand(one)
        with other.expect_response(re.compile("keep-table")):
            other.get_by_role("button", name="Undo").click()
        expect(item(other, "main, 7 cards")).to_be_visible()
        expect(other.get_by_text("This game has gone on in another window")).to_have_count(0)
        one.evaluate("dispatchEvent(new Event('focus'))")
        expect(item(one, "main, 7 cards")).to_be_visible()
        one.get_by_role("button", name="Undo").click()
        expect(item(one, "main, 4 cards")).to_be_visible()


def test_coming_back_to_a_deck_that_can_t_be_read_brings_no_complaint_from_the_table(table):
    page, whole = table, Path("game/deck.yaml").read_text()
    write("game/deck.yaml", "cards: [a: : {")
    expect(page.get_by_text("Behind this are the last good cards")).to_be_visible()
    for _ in range(2):  # the second question is asked once the first has been dealt with
        with page.expect_response(re.compile("saved-tables")) as answer:
            page.evaluate("dispatchEvent(new Event('focus'))")
        assert not answer.value.ok
    assert page.get_by_text("mend its mistakes first").count() == 0
    write("game/deck.yaml", whole)
    expect(item(page, "main, 8 cards")).to_be_visible()


def test_a_card_s_size_is_told_before_it_is_laid_out(folder):
    live = LiveDeck(editing=True)
    live.open(Path(write("deck.yaml", "cards: [{title: 'Ash {{ n }}', for: {n: 1..20}}]")), DeckOptions())
    live.read()
    first, *_, last = live.state["cards"]
    assert last["front"] is None
    assert last["size"] == {"width": first["front"]["width"], "height": first["front"]["height"], "isRectangle": True}


def test_cards_that_leave_the_deck_and_come_back_are_where_they_lay(table):
    page, whole = table, Path("game/deck.yaml").read_text()
    button(page, "Deal").click()
    expect(page.locator("#hand li")).to_have_count(2)
    held = hand(page)
    write("game/deck.yaml", "back: back\ncards: [{title: Elm}, {title: Fir}, {title: Box}, {title: Bay}]")
    expect(page.locator("#hand li")).to_have_count(0)
    write("game/deck.yaml", whole)
    expect(item(page, "main, 4 cards")).to_be_visible()
    expect(page.locator("#hand li")).to_have_count(2)
    assert hand(page) == held


def test_the_table_comes_once_an_unreadable_deck_is_mended(table):
    page = table
    edit("game/deck.yaml", "players: 2", "players: [2")
    expect(page.locator("#status")).to_have_text("Needs mending")
    page.reload()
    expect(page.locator("main")).to_contain_text("mend its mistakes first")
    edit("game/deck.yaml", "players: [2", "players: 2")
    expect(item(page, "main, 8 cards")).to_be_visible()


def test_a_few_larger_cards_of_the_same_pile_are_not_dealt_from(home, editor, page):
    deck = """
        types:
          tree: {cards: [{title: Ash, copies: 20}]}
          aid: {size: tarot, cards: [{title: Help, copies: 2}]}
        """
    page.goto(editor(deck) + "#view=play")
    button(page, "Draw one").click()
    expect(page.locator("#hand button")).to_have_attribute("aria-label", "Ash")


def test_the_piles_stay_in_sight_when_the_window_narrows(table):
    table.set_viewport_size({"width": 500, "height": 800})
    expect(item(table, "main discards")).to_be_in_viewport(ratio=1)


def test_a_long_game_s_cards_are_folded_away_in_its_result(home, editor, page):
    cards = ", ".join(f"{{title: Card number {number}}}" for number in range(80))
    page.goto(editor(f"values: {{hand: 40}}\ncards: [{cards}]") + "#view=play")
    button(page, "Deal").click()
    button(page, "Enter the result…").click()
    expect(button(page, "Save with no winner")).to_be_in_viewport()
    button(page, "Show its 40 cards").first.click()
    expect(page.get_by_role("button", name="Remove Card")).to_have_count(40)
