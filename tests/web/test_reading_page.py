"""Pointing at a list's grid, on the start page and from the Game view."""

from pathlib import Path

from design_view import until
from pages import AXE, serious
from PIL import Image
from playwright.sync_api import expect
from support import slot_texts, write


def choose(page, *paths):
    with page.expect_file_chooser() as chooser:
        page.get_by_role("button", name="Choose files").click()
    chooser.value.set_files(paths)


def start(page):
    page.get_by_role("textbox", name="Name").fill("Mine")
    page.get_by_role("button", name="Start", exact=True).click()
    expect(page.locator("#name")).to_have_text("Mine")


def expect_cards(page, text):
    expect(page.locator(".read-cards").get_by_role("status")).to_have_text(text)


def test_each_sheet_gets_its_own_marks_and_the_game_view_changes_them(serve, page, xlsx, listing):
    birds = [["Name", "Flock", "Memo"], ["Gull", 2, "old"], ["Ask Sam"], ["Tern", 4, "new"]]
    xlsx("zoo.xlsx", Birds=birds, Fish=[["Name", "Shoal"], ["Eel", 3]], Rules=[["Go"], ["Stop"]])
    page.goto(serve("edit"))
    choose(page, "zoo.xlsx")
    page.get_by_role("checkbox", name="Row 3 is a card").uncheck()
    page.get_by_role("checkbox", name="Use the column Memo").uncheck()
    page.get_by_role("combobox", name="Role of Flock").select_option("Copies")
    page.get_by_role("checkbox", name="Read the sheet Fish").check()
    page.get_by_role("combobox", name="Role of Shoal").select_option("Copies")
    expect_cards(page, "9 cards, 3 different")
    assert not AXE.exists() or serious(page) == []
    start(page)
    found = [
        (card["type"], card["copies"], card["fields"]["title"], "memo" in card["fields"]) for card in listing("mine")
    ]
    assert found == [("Birds", 2, "Gull", False), ("Birds", 4, "Tern", False), ("Fish", 3, "Eel", False)]

    before = Path("mine/deck.yaml").read_text()
    page.get_by_role("navigation").get_by_text("Game", exact=True).click()
    page.get_by_role("button", name="How the cards are read").click()
    page.get_by_role("checkbox", name="Row 4 is a card").uncheck()
    expect_cards(page, "5 cards, 2 different")
    assert "Tern | 4 | new" in Path("mine/deck.yaml").read_text()
    page.get_by_role("button", name="Take back").click()
    expect_cards(page, "9 cards, 3 different")
    expect(page.get_by_role("checkbox", name="Row 4 is a card")).to_be_checked()
    assert Path("mine/deck.yaml").read_text() == before


def test_a_long_list_that_fails_shows_its_grid_a_page_at_a_time(serve, page, listing):
    rows = [f"Bird {number},1" for number in range(150)]
    page.goto(serve("edit"))
    choose(page, write("cards.csv", "\n".join(["Name,Qty", *rows, "Fish,Shoal", "Eel,3"])))
    expect(page.get_by_role("dialog")).to_contain_text("This needs mending")
    expect(page.locator(".sheet-grid tbody tr")).to_have_count(100)
    page.get_by_role("button", name="Show row 152").first.click()
    page.get_by_role("button", name="Another table from row 152").click()
    page.get_by_role("combobox", name="Role of Shoal under row 152").select_option("Copies")
    expect_cards(page, "153 cards, 151 different")
    start(page)
    assert listing("mine")[-1]["copies"] == 3


def test_any_picture_can_be_the_back(serve, page, listing):
    names = ["a.png", "cover.png", "z.png"]
    for shade, name in enumerate(names):
        Image.new("RGB", (750, 1050), (shade * 90, 0, 0)).save(name)
    page.goto(serve("edit"))
    choose(page, *names)
    page.get_by_role("group", name="Which picture is the back?").get_by_role("radio", name="cover.png").click()
    expect_cards(page, "2 cards, 2 different")
    assert not AXE.exists() or serious(page) == []
    start(page)
    assert [card["id"] for card in listing("mine")] == ["a", "z"]
    assert "back: cover.png" in Path("mine/deck.yaml").read_text() and Path("mine/cover.png").is_file()


def test_a_list_starts_in_the_look_prototype_whose_places_and_parts_can_be_changed(serve, page):
    page.goto(serve("edit"))
    choose(page, write("ships.csv", "Name,Speed,Weight,Range\nTug,12,300,40\nFerry,22,2100,90\n"))
    expect_cards(page, "2 cards, 2 different")
    start(page)
    deck = Path("mine/deck.yaml")
    assert "template: prototype" in deck.read_text()

    page.get_by_role("navigation").get_by_text("Design", exact=True).click()
    expect(page.locator("#canvas img")).to_be_visible()
    page.get_by_role("combobox", name="Weight").select_option("Top left")
    until(page, lambda text: "weight: corner" in text, deck)
    expect(page.get_by_role("treeitem", name="Corner value")).to_be_visible()
    page.get_by_role("treeitem", name="title").first.click()
    page.locator("#canvas").focus()
    page.keyboard.press("ArrowDown")
    until(page, lambda text: "title" in text and "move" in text, Path("mine/templates/prototype.yaml"))


def test_several_lists_and_their_rules_make_one_game(serve, page, listing):
    birds, fish = write("birds.csv", "Name,Flock\nGull,2\n"), write("fish.csv", "Name,Qty\nEel,3\n")
    page.goto(serve("edit"))
    choose(page, birds, fish, write("scores.csv", "Name,Won\nSam,1\n"), write("rules.md", "# Shore\n\nCatch fish.\n"))
    expect(page.get_by_role("checkbox", name="rules.md as the rule sheet")).to_be_checked()
    page.get_by_role("combobox", name="Role of Flock").select_option("Copies")
    expect_cards(page, "6 cards, 3 different")
    page.get_by_role("checkbox", name="scores.csv").uncheck()
    expect_cards(page, "5 cards, 2 different")
    assert not AXE.exists() or serious(page) == []
    start(page)
    assert [(card["type"], card["copies"]) for card in listing("mine")] == [("Birds", 2), ("Fish", 3)]
    assert "\nrulebook: rules.md" in Path("mine/deck.yaml").read_text() and not Path("mine/scores.csv").exists()


def test_a_yaml_list_s_slips_icons_and_lost_pictures_are_got_past_by_pointing(serve, page, cardgen, listing):
    text = "// mine\n- name: Ant\n  text: 'Gain :qqq: or :zzz:.'\n  tint: #002244\n  image: ant.png\n"
    page.goto(serve("edit"))
    choose(page, write("bugs.yaml", text))
    answers = ["Read lines that start with //", "Read colours without", "Print :qqq: and 1 more as", "Leave out image"]
    for answer in answers:
        page.get_by_role("button", name=answer).click()
        expect(page.get_by_role("button", name=answer)).to_have_count(0)
    start(page)
    assert listing("mine")[0]["fields"]["tint"] == "#002244"
    cardgen("build", "mine", "-o", "out")
    assert "Gain qqq or zzz." in slot_texts("out")[0][1]


def test_a_table_is_started_at_a_column(serve, page, listing):
    page.goto(serve("edit"))
    choose(page, write("reef.csv", "Name,Qty,Event,Text\nGull,2,Storm,Discard a card.\nCrab,1,Calm,Draw a card.\n"))
    page.get_by_role("button", name="Another table from column C").click()
    expect_cards(page, "5 cards, 4 different")
    start(page)
    assert [card["fields"]["title"] for card in listing("mine")] == ["Gull", "Crab", "Storm", "Calm"]
