"""Cards from a Markdown file's tables, headings and lists."""

import pytest
from support import SAMPLES, examples, slot_texts, write

BEASTS = "| Name | Qty | Text |\n|--|--|--|\n| **Otter** | 2 | Swim. |\n| Heron | 1 | Fly. |\n"
TOOLS = "| Name | Qty | Text |\n|--|--|--|\n| Net | 3 | Catch. |\n"
TWO = f"# Pond\n## Beasts\n{BEASTS}## Tools\n{TOOLS}"


@pytest.fixture
def fields(listing):
    return lambda text, *flags: [card["fields"] for card in listing(write("cards.md", text), *flags)]


def test_the_sample_prints_five_cards(cardgen):
    assert "doubt" not in cardgen("build", SAMPLES / "lists/table.md", "-o", "out").stderr
    assert len(slot_texts("out")) == 5


def test_the_manual_s_example(fields, cards, doubts):
    assert fields(examples("docs/spreadsheets.md", "markdown")[0]) == [
        {"title": "Otter", "text": "Swim to any bank.", "cost": 3},
        {"title": "Heron", "text": "Steal a fish.", "cost": 1},
    ]
    assert cards("cards.md") == [("Otter", 2), ("Heron", 1)] and doubts("cards.md") == []


@pytest.mark.parametrize(
    "text",
    [
        BEASTS,
        "\ufeff---\nlayout: page\n---\n" + BEASTS.replace("\n", "\r\n"),
        BEASTS.replace("|--|--|--|\n", ""),
        BEASTS.replace("|--|--|--|", "|--|--|"),
        BEASTS.replace("| Heron", "\n| Heron"),
        "Name | Qty | Text\nOtter | 2 | Swim.\nHeron | 1 | Fly.",
        "- 2x Otter: Swim.\n- Heron: Fly.",
        "- [ ] Otter (x2) - Swim.\n- [x] Heron - Fly.",
        "1. Otter x2\n   - Swim.\n2. Heron\n   - Fly.",
        "## Otter\nQty: 2\nSwim.\n## Heron\nQty: 1\n\nFly.\n```\ncode\n```",
    ],
)
def test_the_same_cards_however_they_are_typed(fields, cards, doubts, text):
    assert [each["text"] for each in fields(text)] == ["Swim.", "Fly."]
    assert cards("cards.md") == [("Otter", 2), ("Heron", 1)] and doubts("cards.md") == []


def test_what_a_cell_s_markup_becomes(fields):
    (card,) = fields("| Name | Text |\n|-|-|\n| Net | a \\| [b](c.md)<br>__d__ 2*3 |")
    assert card["text"] == "a | b\n**d** 2\\*3"


def test_a_cell_beyond_the_header_is_not_lost(cardgen):
    said = cardgen("list", write("cards.md", BEASTS + "| Oar | 1 | Row | or rest. |"), status=None).stderr
    assert "cards.md:5:" in said and "or rest." in said


def test_labels_that_say_nothing_are_left_out(fields):
    card = "## {}\n- **Stats**:\n  - Power: 2\n- Choose one:\n  - Run.\n"
    assert fields(card.format("Ant") + card.format("Bee"))[0] == {
        "title": "Ant",
        "text": "Choose one:\nRun.",
        "power": 2,
    }


def test_further_tables_are_a_doubt_and_then_types(cardgen, doubts, listing):
    assert [each["flags"] for each in doubts(write("cards.md", TWO))] == [["--sheet", "all"]]
    cardgen("new", "game", "--from", "cards.md", "--sheet", "all")
    assert [card["fields"]["type"] for card in listing("game")] == ["Beasts", "Beasts", "Tools"]
    assert 'did you mean "Beasts"' in cardgen("list", "cards.md", "--sheet", "Bests", status=2).stderr


def test_headings_over_lists_may_be_cards_or_types(cards, doubts):
    write("cards.md", "## Birds\n- Gull\n- Tern\n## Fish\n- Eel\n- Pike")
    assert [each["code"] for each in doubts("cards.md")] == ["card-depth"]
    assert [len(cards("cards.md", "--sheet", name)) for name in ("headings", "items")] == [2, 4]
    assert doubts("cards.md", "--sheet", "items") == []


def test_text_on_no_card_is_noted_and_most_of_a_file_is_a_doubt_with_nothing_to_paste(cardgen, doubts):
    assert "1 line of text, from line 6" in cardgen("list", write("cards.md", BEASTS + "\nAsk Sam.")).stderr
    write("cards.md", "Shuffle well, and deal. " * 30 + "\n\n- Otter\n- Heron")
    assert [(each["code"], each["flags"]) for each in doubts("cards.md")] == [("unused-data", [])]


@pytest.mark.parametrize(
    ("name", "text", "said"),
    [
        ("rules.md", BEASTS, "looks like a document"),
        ("cards.md", "Just words.", "holds no list of cards"),
        ("cards.md", "- Ant\n" * 90_000, "500,000 characters"),
    ],
    ids=["rules", "prose", "long"],
)
def test_what_is_no_list_is_refused(problems, name, text, said):
    assert said in problems(write(name, text))[0]["message"]


def test_a_folder_s_markdown_list_is_named(cardgen):
    write("game/cards.md", BEASTS)
    assert "cards.md" in cardgen("list", "game", status=2).stderr


@pytest.mark.parametrize("bullet", ["-", "• ", "- "])
def test_bullets_and_headings_as_people_type_them(listing, bullet):
    text = f"~~Plants:~~\n\n{bullet}Rose\n{bullet}Old Oak\n\n**Beasts:**\n\n{bullet}Otter\n"
    found = [(card["type"], card["fields"]["title"]) for card in listing(write("cards.md", text))]
    assert found == [("Plants", "Rose"), ("Plants", "Old Oak"), ("Beasts", "Otter")]


def test_a_minus_sign_is_no_bullet(fields):
    assert [card["text"] for card in fields("## Ant\n-1 life\n## Bee\n-X life")] == ["-1 life", "-X life"]


def test_a_chapter_of_prose_with_lists_in_it_is_no_list_of_cards(cardgen, cards):
    section = "We play to find out what happens next. " * 12 + "\n\n" + f"- {'An example of that. ' * 8}\n" * 4
    chapter = write("intro.md", f"## Why\n{section}\n## How\n{section}")
    said = cardgen("check", chapter, status=1).stderr
    assert "looks like a document" in said and "paste" not in said
    assert len(cards(chapter, "--sheet", "items")) == 8


@pytest.mark.parametrize(
    ("text", "sheet", "lines", "cure"),
    [
        ("- Otter\n? Heron\n- \n? Pike\n- Eel", "items", [2, 4], "start it with `- `"),
        ("? Heron\n- Otter\n- Eel", "items", [1], "start it with `- `"),
        ("- Otter\n\nHeron\n\n<p>Pike</p>\n\n[Gull]: Fly.\n\n- Eel", "items", [3, 5, 7], "start it with `- `"),
        ("## Ant\nDig.\n\n    Bite.\n# Fly\n# More\n## Bee\nSting.", "headings", [4, 5], "give it a heading"),
        (f"{BEASTS}\nPike, 1, Bite.\n\n{TOOLS}", "all", [6], "make it a row"),
    ],
)
def test_a_line_among_the_cards_that_makes_none_is_a_doubt(doubts, text, sheet, lines, cure):
    write("cards.md", text)
    for flags in ([], ["--sheet", sheet]):
        found = [each for each in doubts("cards.md", *flags) if each["code"] == "stray-line"]
        assert sorted(each["line"] for each in found) == lines
        assert all(cure in each["hint"] and not each["flags"] for each in found)
    assert doubts("cards.md", "--sheet", sheet, "--ignore", "stray-line") == []


def test_labels_comments_and_wrapped_lines_are_not_stray(doubts):
    text = (
        "My cards.\n\nBirds:\n- Gull flies\nfar\n  ? or near\n\n<!-- ask\nSam -->\n\n---\n\nFish:\n1. Eel\n2.\n3. Pike"
    )
    assert doubts(write("cards.md", text)) == []


def test_a_list_of_one_card_s_values_is_not_read_as_cards(cards, doubts):
    form = "## {0}\n* {0} Queen\n* Insects\n* 3\n* Take a leaf from each of the other players.\n* Busy!\n"
    write("cards.md", "".join(map(form.format, ["Ant", "Bee", "Wasp"])))
    assert cards("cards.md") == [("Ant", 1), ("Bee", 1), ("Wasp", 1)]
    assert [(each["code"], each["flags"]) for each in doubts("cards.md")] == [("card-depth", [])]


def test_equally_long_lists_of_names_are_still_cards(cards):
    assert (
        len(cards(write("cards.md", "## Birds\n- Gull\n- Tern\n- Jay\n- Owl\n## Fish\n- Eel\n- Cod\n- Ray\n- Gar")))
        == 8
    )
