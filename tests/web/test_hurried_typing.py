"""A seeded user who types and clicks without waiting for the page, under filters and slow replies."""

import random

import pytest
from pages import button, press, saved, slow_down
from playwright.sync_api import expect
from support import write

COLUMNS = ["title", "type", "copies", "kind", "cost", "note"]
TEXT_COLUMNS = ["title", "kind", "cost", "note"]
WORDS = ["Beast", "Wisp", "2R", "007", "Old one", "no", "a: b", "7"]
CARDS = [
    {"title": "Imp", "kind": "Beast", "cost": "1", "note": "Bites"},
    {"title": "Orc", "kind": "Beast"},
    {"title": "Elf", "kind": "Wisp", "cost": "3"},
    {"title": "Yak", "kind": "Beast", "note": "Slow"},
    {"title": "Eel", "cost": "2"},
]
KNOWN_CARDS = """async () => {
  const { app } = await import(new URL("lib/store.js", document.querySelector("script[type=module]").src));
  return app.deck.cards.map((card) => card.values);
}"""


def write_deck(shape):
    if shape == "csv":
        rows = [",".join(card.get(name, "") for name in TEXT_COLUMNS) for card in CARDS]
        write("game/cards.csv", "\n".join(["Title,Kind,Cost,Note", *rows]) + "\n")
        return "cards: {file: cards.csv, columns: {type: none}}\n"
    lines = [", ".join(f"{name}: {value}" for name, value in card.items()) for card in CARDS]
    return "cards:\n" + "".join(f"  - {{{line}}}\n" for line in lines)


class User:
    """Keeps the cards that the files should hold, and where the focus should be."""

    def __init__(self, page, chance):
        self.page, self.chance = page, chance
        self.cards = [dict(card) for card in CARDS]
        self.titles = (f"Card {number}" for number in range(1000))

    def word_for(self, name):
        return next(self.titles) if name == "title" else self.chance.choice(WORDS)

    def middle(self, locator):
        box = locator.bounding_box()
        return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2

    def wait_for_news(self):
        """A search filters the cards once, as the page knows them then. News of a save comes after its answer."""
        for _ in range(600):
            known = self.page.evaluate(KNOWN_CARDS)
            found = [{name: str(card[name]) for name in TEXT_COLUMNS if card.get(name)} for card in known]
            if found == self.cards:
                return
            self.page.wait_for_timeout(50)
        assert found == self.cards

    def in_table(self):
        page, search = self.page, self.chance.choice(["", "beast", "wisp"])
        page.get_by_role("navigation").get_by_role("button", name="Table").click()
        self.wait_for_news()
        self.rows = [card for card in self.cards if search in " ".join(card.values()).lower()]
        if not self.rows:
            self.rows, search = list(self.cards), ""
        for words, count in (("x", 0), (search, len(self.rows))):  # rows stay until the page has seen another search
            page.get_by_label("Search cards").fill(words)
            expect(page.locator("[data-row]")).to_have_count(count)
        self.new_card = self.middle(button(page, "New card"))
        self.points = [self.middle(each) for each in page.locator("[data-row='0'] [data-column]").all()]
        self.click_cell()
        actions = [
            self.click_cell,
            self.type_across,
            self.type_across,
            self.type_down,
            self.clear,
            self.fill,
            self.add_row,
        ]
        for _ in range(12):
            self.chance.choice(actions)()

    def click_cell(self):
        self.row, self.name = self.chance.randrange(min(len(self.rows), 15)), self.chance.choice(TEXT_COLUMNS)
        x, y = self.points[COLUMNS.index(self.name)]
        self.page.mouse.click(x, y + 30 * self.row)

    def type_here(self):
        self.rows[self.row][self.name] = self.word_for(self.name)
        self.page.keyboard.type(self.rows[self.row][self.name])

    def type_across(self):
        self.type_here()
        press(self.page, "Tab")
        if self.name == "title":
            press(self.page, "Tab", "Tab")
        elif self.name == TEXT_COLUMNS[-1]:
            press(self.page, "ArrowLeft")
        self.name = TEXT_COLUMNS[min(TEXT_COLUMNS.index(self.name) + 1, len(TEXT_COLUMNS) - 1)]

    def type_down(self):
        self.type_here()
        press(self.page, "ArrowDown")
        self.row = min(self.row + 1, len(self.rows) - 1)

    def clear(self):
        if self.name != "title":
            press(self.page, "Delete")
            self.rows[self.row].pop(self.name, None)

    def fill(self):
        if self.name != "title":
            press(self.page, "Shift+ArrowDown")
            self.type_here()
            press(self.page, "Control+Enter")
            self.rows[min(self.row + 1, len(self.rows) - 1)][self.name] = self.rows[self.row][self.name]
            self.click_cell()

    def add_row(self):
        self.page.mouse.click(*self.new_card)
        self.cards.append({})
        self.rows.append(self.cards[-1])
        self.row, self.name = len(self.rows) - 1, "title"
        self.type_across()

    def in_form(self):
        page = self.page
        page.get_by_label("Search cards").fill("")
        page.get_by_role("navigation").get_by_role("button", name="Cards").click()
        page.locator("#gallery button").first.click()
        new_card, at = self.middle(button(page, "New card")), 0
        page.get_by_label("Title", exact=True).click()
        for _ in range(5):
            if self.chance.random() < 0.4:
                page.mouse.click(*new_card)
                self.cards.append({})
                at = len(self.cards) - 1
            else:
                press(page, "Alt+ArrowDown")
                at = (at + 1) % len(self.cards)
            self.cards[at]["title"] = self.word_for("title")
            page.keyboard.type(self.cards[at]["title"])
            press(page, "Tab")
            self.cards[at]["kind"] = self.word_for("kind")
            page.keyboard.type(self.cards[at]["kind"])
            press(page, "Shift+Tab")
        press(page, "Escape")


@pytest.mark.parametrize(("shape", "seed"), [("yaml", 1), ("csv", 2), ("yaml", 3)])
def test_the_files_hold_all_that_was_typed_and_nothing_else(editor, page, listing, shape, seed):
    slow_down(page, seed)
    page.set_viewport_size({"width": 1700, "height": 900})  # no cell scrolls from under its point
    page.goto(editor(write_deck(shape)))
    user = User(page, random.Random(seed))
    for stretch in (user.in_table, user.in_form, user.in_table, user.in_table):
        stretch()
        saved(page)
        found = [{name: str(value) for name, value in card["fields"].items()} for card in listing("game")]
        assert found == user.cards
