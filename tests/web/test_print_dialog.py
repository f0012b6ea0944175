"""The Print dialog and the Sheets view, in a browser."""

import json
import os
import re
import zipfile
from pathlib import Path

import pytest
from pages import saved
from support import ROOT, pdf_text, write

from cardgen.export.options import EXPORTING
from cardgen.printing.options import PRINTING

expect = pytest.importorskip("playwright.sync_api").expect

DECK = "name: Pond\nback: back\ncards: [{title: Frog, type: beast, copies: 2}, {title: Reed, type: plant}]\n"
TERMINAL_WORDS = re.compile(rf"(?<![\w-])--[a-z]|\s-o\b|Jinja|`cardgen |{re.escape(str(ROOT))}")


def button(page, name):
    return page.get_by_role("button", name=name, exact=True)


def menu(page, name):
    return page.locator("dialog").get_by_role("combobox", name=name, exact=True)


def box(page, name):
    return page.locator("dialog").get_by_label(name, exact=True)


def open_dialog(page, tab="Print"):
    button(page, "Print…").click()
    button(page, tab).click()
    expect(page.locator("dialog form")).to_be_visible()


def unfold(page):
    for heading in page.locator("dialog details:not([open]) > summary").element_handles():
        heading.click()


def make(page, what="the PDFs"):
    with page.expect_response(re.compile("/act/(build|export|release|calibrate)")):
        button(page, f"Make {what}").click()
    expect(button(page, f"Make {what}")).to_be_visible()
    assert not TERMINAL_WORDS.search(page.locator("body").inner_text())
    return page.get_by_role("group", name="Result")


def offered(place):
    return set(place.locator("[data-option]").evaluate_all("all => all.map((each) => each.dataset.option)"))


def remembered(page, text):
    """Wait until the server has kept a choice, and the page knows it. Until then the page asks before it is left."""
    file = Path(os.environ["CARDGEN_CONFIG"], "print-choices.json")
    for _ in range(300):
        if file.is_file() and text in json.dumps(json.loads(file.read_text())):
            return saved(page)
        page.wait_for_timeout(100)
    pytest.fail(f"{text} was not remembered")


def test_every_option_of_the_commands_has_a_control(editor, page, cardgen):
    cardgen("calibrate", "--save", "home", "--flip", "short")
    page.goto(editor(DECK))
    open_dialog(page)
    box(page, "Remember this print as").fill("round 1")
    expect(make(page)).to_contain_text("“Only what changed since: round 1”")
    since = menu(page, "Only what changed since").get_by_role("option")
    expect(since).to_have_text(["Not used: print it all", "round 1"])
    unfold(page)
    box(page, "Only what changed").check()
    expect(since).to_have_text(["The last print", "round 1"])
    box(page, "A tuck box").check()
    menu(page, "Cutter").select_option("silhouette")
    box(page, "First cell: X, mm").fill("10")
    expect(box(page, "Start at cell")).to_be_visible()
    assert offered(page.locator("dialog")) == PRINTING.keys() - {"force"}

    button(page, "Export").click()
    found = set()
    for target in ("png", "tts"):
        menu(page, "Export to").select_option(target)
        expect(box(page, "Resolution")).to_have_count(int(target == "png"))
        found |= offered(page.locator("dialog"))
    assert found == EXPORTING.keys() - {"force"}

    page.keyboard.press("Escape")
    page.keyboard.press("4")
    expect(page.get_by_role("group", name="Options")).to_be_visible()
    assert offered(page.get_by_role("group", name="Options")) == PRINTING.keys() - {"force"}


def test_one_card_is_chosen_by_its_title(editor, page):
    page.goto(editor("name: Pond\ncards: [{title: Frog}, {title: Salt and pepper}, {title: Reed, id: Reed or 2}]\n"))
    open_dialog(page)
    menu(page, "Only these cards").select_option(label="Salt and pepper")
    expect(page.locator("dialog output")).to_have_text("1 card on 1 sheet")
    menu(page, "Only these cards, 2").select_option(label="Reed")
    expect(page.locator("dialog output")).to_have_text("2 cards on 1 sheet")


def test_it_makes_the_bytes_that_the_same_flags_make(editor, page, cardgen):
    page.goto(editor(DECK))
    open_dialog(page)
    unfold(page)
    menu(page, "Only these cards").select_option("type:beast")
    menu(page, "Paper").select_option(label="Something else…")
    box(page, "Paper: something else").fill("200x250mm")
    menu(page, "Cutter").select_option("laser")
    box(page, "Margin").fill("wide")
    expect(page.get_by_role("group", name="Result")).to_contain_text('“Margin”: "wide" is not a length')
    box(page, "Margin").fill("0.5in")
    box(page, "Flatten").check()
    expect(page.locator("dialog output")).to_have_text("2 cards on 1 sheet")
    expect(make(page)).to_contain_text("for the cutter")
    flags = "--copies-per-rule --only beast --paper 200x250mm --cutter laser --margin 0.5in --flatten"
    cardgen("build", "game", *flags.split(), "-o", "out")
    made = {path.name: path.read_bytes() for path in Path("game/output/game").glob("game-*")}
    assert len(made) == 2 and made == {path.name: path.read_bytes() for path in Path("out").glob("game-*")}


def test_the_sheets_view_and_the_dialog_share_choices_that_last_until_the_next_day(editor, serve, page):
    page.goto(editor(DECK))
    open_dialog(page)
    menu(page, "Layout").select_option("fold")
    box(page, "Every copy, not a proof").uncheck()
    page.keyboard.press("Escape")
    page.keyboard.press("4")
    expect(page.get_by_role("combobox", name="Layout")).to_have_value("fold")
    page.get_by_role("combobox", name="Paper").select_option("letter")
    open_dialog(page)
    expect(menu(page, "Paper")).to_have_value("letter")
    remembered(page, '"paper": "letter"')

    page.goto(serve("edit", "game"))  # on another port, so the browser remembers nothing
    open_dialog(page)
    expect(menu(page, "Paper")).to_have_value("letter")
    expect(menu(page, "Layout")).to_have_value("fold")
    expect(box(page, "Every copy, not a proof")).to_be_checked()
    expect(make(page)).to_contain_text("of Letter")

    page.goto(serve("edit", str(write("other/deck.yaml", DECK))))
    open_dialog(page)
    expect(menu(page, "Paper")).to_have_value("letter")
    expect(menu(page, "Layout")).to_have_value("")


def test_a_second_reprint_holds_only_the_second_round_s_changes(editor, page):
    page.goto(editor(DECK))
    open_dialog(page)
    make(page)
    box(page, "Only what changed").check()
    deck = DECK
    for old, new, count in (("Frog", "Toad", "2 cards"), ("Reed", "Rush", "1 card")):
        page.keyboard.press("Escape")
        write("game/deck.yaml", deck := deck.replace(old, new))
        expect(page.locator("#gallery")).to_contain_text(new)
        open_dialog(page)
        expect(page.locator("dialog output")).to_have_text(f"{count} on 1 sheet")
        result = make(page)
        expect(result).to_contain_text(old)
    expect(result).not_to_contain_text("Frog")
    printed = " ".join(pdf_text("game/output/game/game-changed.pdf"))
    assert "Rush" in printed and "Toad" not in printed


def test_the_backs_are_lined_up_without_a_terminal(editor, page, cardgen):
    page.goto(editor(DECK))
    open_dialog(page, "Calibrate")
    expect(menu(page, "Paper")).to_contain_text("A4 (usual)")
    expect(make(page, "the sheet").get_by_role("button", name="Download calibration.pdf")).to_be_visible()
    box(page, "Move the backs: X, mm").fill("1.5")
    box(page, "Move the backs: Y, mm").fill("-0.5")
    box(page, "Save as the printer").fill("Home")
    button(page, "Save the printer").click()
    expect(menu(page, "Saved printer")).to_have_value("home")
    remembered(page, '"printer": "home"')
    page.reload()
    open_dialog(page)
    make(page)
    for flags in (["--offset", "1.5,-0.5"], ["--printer", "home"]):
        cardgen("build", "game", "--copies-per-rule", *flags, "-o", "out")
        assert Path("game/output/game/game-cards.pdf").read_bytes() == Path("out/game-cards.pdf").read_bytes()


def test_a_saved_printer_is_deleted(editor, page, cardgen):
    for name in ("attic", "office"):
        cardgen("calibrate", "--save", name, "--offset", "1,2")
    page.goto(editor(DECK))
    open_dialog(page, "Calibrate")
    menu(page, "Saved printer").select_option("attic")
    button(page, "Delete the printer “attic”…").click()
    button(page, "Delete").click()
    expect(menu(page, "Saved printer").locator("option")).to_have_text(["None", "office"])
    expect(make(page, "the sheet")).to_contain_text("calibration.pdf")


def test_an_offset_that_an_earlier_version_kept_in_the_browser_still_holds(editor, page):
    page.goto(editor(DECK))
    page.evaluate("Object.assign(localStorage, { right: '1.5', down: '-2' })")
    page.reload()
    open_dialog(page, "Calibrate")
    expect(box(page, "Move the backs: X, mm")).to_have_value("1.5")
    expect(box(page, "Move the backs: Y, mm")).to_have_value("-2")


def test_an_export_offers_every_file_and_a_zip(editor, page):
    page.goto(editor("cards: [" + ", ".join(f"Card {number}" for number in range(12)) + "]\n"))
    open_dialog(page, "Export")
    box(page, "Resolution").fill("30")
    result = make(page, "the export")
    result.get_by_role("button", name=re.compile(r"Show \d+ more files")).click()
    folder = Path("game/output/game/png")
    files = {path.relative_to(folder).as_posix(): path.read_bytes() for path in folder.rglob("[!.]*.*")}
    expect(result.locator("li")).to_have_text([re.compile(r"\.(png|csv)")] * len(files))
    with page.expect_download() as download:
        button(page, "Download all as a zip").click()
    with zipfile.ZipFile(download.value.path()) as archive:
        assert {name: archive.read(name) for name in archive.namelist()} == files

    menu(page, "Export to").select_option("tts")
    expect(make(page, "the export")).to_contain_text("Copy game.json into")
    expect(result.locator("li").first).to_contain_text("game.json")


def test_an_export_shows_the_shop_s_warnings(editor, page):
    page.goto(editor("cards: [Frog]\n"))
    open_dialog(page, "Export")
    menu(page, "Export to").select_option("mpc")
    expect(make(page, "the export").locator(".problem")).to_contain_text("There is no back")


def test_going_on_is_offered_only_where_it_works(editor, page):
    page.goto(editor(DECK + "rulebook: rules.md\nchecks: [{rule: Nine cards, count: all, is: 9}]\n"))
    open_dialog(page)
    expect(make(page)).to_contain_text("Nothing was made")
    box(page, "Go on despite 1 mistake").check()
    expect(make(page)).to_contain_text("work in progress")

    page.keyboard.press("Escape")
    write("game/rules.md", "# Pond\n\n{% if oops %}\n")
    open_dialog(page)
    expect(page.locator("dialog .problem")).to_contain_text(re.compile("Expected .*'endif'.*rules.md"))
    expect(page.locator("dialog")).not_to_contain_text("Go on despite")
    expect(make(page)).to_contain_text("Nothing was made")
    expect(page.locator("dialog")).not_to_contain_text("Go on despite")
    page.locator("dialog").get_by_role("button", name="Go to the rules").click()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.get_by_label("rules.md")).to_be_visible()


def test_a_release_names_each_warning_in_its_way_and_leads_to_it(editor, page):
    page.goto(editor(DECK + "checks: [{rule: Nine cards, count: all, is: 9, severity: warning}]\n"))
    open_dialog(page, "Release")
    expect(page.locator("dialog .problem")).to_contain_text("Nine cards")
    expect(make(page, "the release")).to_contain_text(re.compile("must have no warnings.*Nine cards"))
    button(page, "Go to the checks").click()
    expect(page.locator("dialog")).to_have_count(0)
    expect(page.locator("#verdicts")).to_contain_text("Nine cards")


def test_the_release_tab_lists_what_another_language_lacks(editor, page):
    page.goto(editor("languages: [en, de]\nrulebook: rules.md\ncards: [{title: Frog, title_de: Frosch}]\n"))
    open_dialog(page, "Release")
    expect(page.locator("dialog .problem")).to_contain_text(re.compile("no translation into de.*open the Rules view"))
    button(page, "Switch off warnings of this kind").click()
    expect(page.get_by_role("group", name="Result")).to_contain_text("no mistake, warning or open doubt")


def test_checks_and_release_say_in_one_line_what_the_cards_lack_in_a_language(editor, page):
    write("game/cards.csv", "Card,What it does,Card (de)\nFrog,It hops.,Frosch\nReed,It sways.,\n")
    page.goto(editor("languages: [en, de]\nrulebook: rules.md\ncards: {file: cards.csv, columns: {title: Card}}\n"))
    page.get_by_role("navigation").get_by_role("button", name="Checks").click()
    lacks = "The translation into de lacks “What it does (de)” on 2 cards and “Card (de)” on 1 card"
    for place in ("#warnings", "dialog"):
        if place == "dialog":
            open_dialog(page, "Release")
        expect(page.locator(f"{place} .problem")).to_have_count(2)  # the other is of the rule sheet
        expect(page.locator(place)).to_contain_text(lacks)
    expect(button(page, "Switch off warnings of this kind")).to_have_count(1)
    expect(make(page, "the release")).to_contain_text(lacks)


def test_the_release_tab_asks_for_a_version(editor, page):
    page.goto(editor(DECK))
    open_dialog(page, "Release")
    button(page, "Give it one in the Game view").click()
    with page.expect_response(re.compile("/act/set-key")):
        page.get_by_role("textbox", name="Version").fill("1.0")
    expect(page.locator("#status")).to_have_text("Saved")
    open_dialog(page, "Release")
    expect(make(page, "the release")).to_contain_text("game-1.0.zip")
    expect(page.locator("dialog")).not_to_contain_text("has no version")


def test_a_kind_of_warning_is_switched_off_for_a_release(editor, page):
    page.goto(editor("cards: [Frog, {title: Frog, id: twin}]\n"))
    open_dialog(page, "Release")
    button(page, "Switch off warnings of this kind").click()
    expect(page.get_by_role("group", name="Result")).to_contain_text("no mistake, warning or open doubt")
    expect(make(page, "the release")).to_contain_text("game.zip")
    assert "ignore: alike" in Path("game/deck.yaml").read_text()


def test_an_imported_list_can_grow_and_be_released_once_its_doubts_are_answered(serve, page, cardgen):
    cardgen("new", "pond", "--from", write("cards.csv", "Name,Text\nFrog,<b>Hops</b>\n"))
    write("pond/cards.csv", "Name,Text\nFrog,<b>Hops</b>\nReed,Sways\n")
    page.goto(serve("edit", "pond"))
    open_dialog(page, "Release")
    page.locator("dialog").get_by_role("button", name="Read it as HTML").click()
    expect(page.get_by_role("group", name="Result")).to_contain_text("no mistake, warning or open doubt")
    expect(make(page, "the release")).to_contain_text("pond.zip")


def test_the_dialog_prints_in_the_chosen_language(editor, page):
    page.goto(editor("languages: [en, de]\ncards: [{title: Frog, title_de: Frosch}]\n"))
    open_dialog(page)
    menu(page, "Language").select_option("de")
    expect(make(page)).to_contain_text("game-de-cards.pdf")
    assert "Frosch" in pdf_text("game/output/game-de/game-de-cards.pdf")[0]


def test_the_rule_sheet_is_translated_and_printed_and_the_first_one_stays(editor, page):
    page.goto(editor("languages: [en, de]\nrulebook: rules.md\ncards: [{title: Frog, title_de: Frosch}]\n"))
    english = Path("game/rules.md").read_text()
    button(page, "Rules").click()
    page.get_by_role("combobox", name="Language").select_option("de")
    button(page, "Start a translation").click()
    page.get_by_role("textbox", name="rules.de.md").fill("Spring herum.\n")
    expect(page.locator("#count")).to_have_text("1 page")
    open_dialog(page)
    expect(make(page)).to_contain_text("game-de-rules.pdf")
    assert "Spring herum." in pdf_text("game/output/game-de/game-de-rules.pdf")[0]
    assert Path("game/rules.md").read_text() == english


def test_a_piece_that_is_too_large_is_cured_in_the_page_s_words(editor, page):
    page.goto(editor("size: 380x260mm\ncards: [Mat]\n"))
    open_dialog(page)
    expect(page.locator("dialog .problem")).to_contain_text("“Paper: A3” or “Layout: One a page”")
    menu(page, "Paper").select_option("a3")
    expect(page.locator("dialog output")).to_contain_text("on 1 sheet")
    button(page, "Release").click()
    expect(make(page, "the release").locator(".problem")).to_contain_text("or make it smaller")


def test_mistakes_name_no_flag_and_no_path_of_cardgen_s_and_keep_a_file_s_name(editor, page):
    Path("game").mkdir()
    Path("game/more.csv").write_bytes(b"title\nA\0\n")
    cards = "[{title: A, art: gone.png}, {title: B, art: no-such-icon-at-all}, {title: C, template: nope}]"
    page.goto(editor(f"rulebook: rules.md\ntypes:\n  a: {{cards: {cards}}}\n  b: {{cards: more.csv}}\n"))
    page.locator("#mistakes summary").click()
    expect(page.locator("#mistakes")).to_contain_text("more.csv is not plain text")
    expect(page.locator("#mistakes")).to_contain_text("gone.png")
    assert not TERMINAL_WORDS.search(page.locator("#mistakes").inner_text())


def test_a_reprint_may_hold_nothing_but_the_rules(editor, page, cardgen):
    address = editor(DECK + "rulebook: rules.md\n")
    write("game/rules.md", "## Turn\n\nDraw 1 card.")
    cardgen("build", "game", "-o", "game/output/game")
    write("game/rules.md", "## Turn\n\nDraw 2 cards.")
    page.goto(address)
    open_dialog(page)
    box(page, "Only what changed").check()
    expect(page.locator("dialog output")).to_have_text("No cards, only the rules")
    expect(make(page)).to_contain_text("Draw 2 cards.")
    assert "Draw 2 cards." in pdf_text("game/output/game/game-changed-rules.pdf")[0]
