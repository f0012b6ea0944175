import re
from collections import Counter
from pathlib import Path

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import PT, examples, pdf_chars, pdf_text, render, write

from cardgen.core.face import Run
from cardgen.core.sizes import Size
from cardgen.deck.load import load_deck
from cardgen.documents.rulebook.typeset import typeset_rulebook
from cardgen.layout.renderer import CardRenderer
from cardgen.text.fonts import FontResolver

DECK = """
name: Snacks
players: {min: 2, max: 4}
rulebook: rules.md
values: {goal: 12, awkward: "1. A|B # [x](y) <b> `c` _d_ &amp; **bold** ![](z)"}
cards:
  - {title: Stale Bread, type: food, text: Heal 1., art: bread, copies: 4}
  - {title: Old Cheese, type: food, text: Heal 2., copies: 2}
  - {title: Rat, type: small-monster, text: Steals food.}
"""
A4 = Size(210, 297)


@pytest.fixture
def sheet(cardgen):
    """Build a rule sheet and return its PDF, or what was said if it is meant to fail."""

    def build(markdown, *flags, status=0):
        write("game.yaml", DECK)
        write("rules.md", markdown)
        result = cardgen("build", "game.yaml", "-o", "out", *flags, status=status)
        return result.stderr if status else Path("out/game-rules.pdf")

    return build


def lay_out(markdown, paper=A4):
    write("game.yaml", DECK)
    write("rules.md", markdown)
    deck, problems = load_deck("game.yaml"), []
    renderer = CardRenderer(deck)
    pages, _ = typeset_rulebook(
        renderer, deck, {card.id: (renderer.front(card).face, None) for card in deck.cards}, paper, problems
    )
    assert not problems
    return pages


def words_of(run):
    return "".join(glyph.text for word in run.words for glyph in word.glyphs)


def columns_of(pages):
    """Return the lines of each column of A4 pages, without the footer and the credits."""
    columns = {}
    for number, page in enumerate(pages):
        for run in page.marks:
            if isinstance(run, Run) and run.matrix[5] < 280 and not words_of(run).startswith("Icons made"):
                line = columns.setdefault((number, run.matrix[4] > 105), {}).setdefault(round(run.matrix[5], 1), [])
                line.append(words_of(run))
    return [[" ".join(line) for line in column.values()] for column in columns.values()]


def test_numbers_and_components_come_from_the_deck(sheet):
    markdown = (
        "For {{ players.min }} to {{ deck.players.max }}: {{ values.goal }}, {{ count('food') }}.\n\n{{ components() }}"
    )
    (text,) = pdf_text(sheet(markdown))
    assert "For 2 to 4: 12, 6." in text
    assert "Food 2 6 Small monster 1 1 In all 3 7" in text
    assert "1 / 1" in text


@pytest.mark.parametrize("markdown", ["{{ x }}", "## {{ x }}", "- *{{ x }}*", "| a | b |\n|-|-|\n| {{ x }} | end |"])
def test_a_value_stays_text_but_keeps_its_card_markup(sheet, markdown):
    path = sheet("{% set x = values.awkward %}\n" + markdown)
    assert "1. A|B # [x](y) <b> `c` _d_ &amp; bold ![](z)" in pdf_text(path)[0].replace(" end", "")
    assert "#" in markdown or any("Bold" in char["fontname"] and char["text"] == "l" for char in pdf_chars(path))


def test_html_links_and_sums_print_as_text(sheet):
    markdown = '<img src="x.png"> x<y 2*3*4 \\*a\\* [site](https://example.org/a_b) `*b* :c:`\n\n[Note]: optional'
    text = pdf_text(sheet(markdown))[0]
    for words in '<img src="x.png"> x<y 2*3*4 *a* site', "(https://example.org/a_b)", "*b* :c:", "[Note]: optional":
        assert words in text


def test_loops_and_macros_make_tables_and_lists(sheet):
    markdown = """
        {% macro entry(card) %}
        - {{ card.title }} costs little
        {% endmacro %}
        | Card | Copies |
        |---|---|
        {% for card in cards() %}
          {% if card.copies > 1 %}
        | {{ card.title }} | {{ card.copies }} |
          {% endif %}
        {% endfor %}
        {{ figure("rat") }}
        {{ entry(cards()[0]) }}
    """
    text = pdf_text(sheet(markdown))[0]
    assert "Stale Bread 4 Old Cheese 2" in text
    assert "Steals food. Stale Bread costs little" in text
    assert "|" not in text


def test_a_call_out_lies_where_its_label_says(sheet):
    path = sheet('{{ figure("rat", width=31.75, caption="A rat", labels=[{"text": "Its name", "x": 20, "y": 60}]) }}')
    on_card, in_legend = [char for char in pdf_chars(path) if char["text"] == "1" and char["top"] < 200]
    margin = 210 * 0.068
    assert (on_card["x0"] + on_card["x1"]) / 2 / PT == pytest.approx(margin + 2.5 + 10, abs=0.2)
    assert (on_card["top"] + on_card["bottom"]) / 2 / PT == pytest.approx(margin + 30, abs=0.5)
    assert in_legend["x0"] / PT > margin + 31.75
    assert all(words in pdf_text(path)[0] for words in ("Steals food.", "Its name", "A rat"))


def test_icons_of_the_cards_and_of_the_sheet_are_credited_once(sheet):
    assert "Icons made by Delapouite, from" in pdf_text(sheet("Nothing."))[0]
    text = pdf_text(sheet("{{ credits() }}\n\nHeal :hearts:."))[0]
    assert text.startswith("Icons made by Delapouite and Skoll")
    assert text.count("Icons made by") == 1


def test_a_sheet_is_light_on_ink(sheet):
    page = render(sheet("# Snacks\n\n" + "## Part\n\n> Some words to read.\n\n" * 12), per_mm=1).convert("L")
    assert sum(level * count for level, count in enumerate(page.histogram())) / (page.width * page.height) > 0.92 * 255


def test_every_mistake_is_reported_on_its_own_line(sheet, no_installed_fonts):
    markdown = """
        {% for n in range(9) %}
        Filler {{ n }}.
        {% endfor %}

        Fine here,
        but :haerts: is not.

        {{ figure("ratt") }}

        | a | b |
        |---|---|
        | one | two | three |

        ![](missing.png)

        - Nor is 火 here.
    """
    found = re.findall(r"rules\.md:(\d+)\S* error: (.*)", sheet(markdown, status=1))
    wanted = {"6": "haerts", "8": "ratt", "12": "3 cells", "14": "missing.png", "16": "U+706B"}
    assert sorted(line for line, _ in found) == sorted(wanted)
    assert all(wanted[line] in message for line, message in found)


@pytest.mark.parametrize(
    ("line", "said"),
    [
        ("{{ values.gaol }}", '"goal"'),
        ("{{ 1 + }}", "can't be read"),
        ("{% include 'game.yaml' %}", "can't be included"),
        ('{{ figure("rat", widht=30) }}', '"width"'),
        ('{{ figure("rat", side="back") }}', "has no back"),
        ('{{ figure("rat", labels=[{"text": "a", "x": 90, "y": 1}]) }}', "off its card"),
        ('{{ figure("rat", labels=["a"]) }}', "needs text, x and y"),
        ("{% for n in range(9999) %}{{ page_break() }}{% endfor %}", "limit"),
        (">" * 200 + " deep", "50 levels"),
    ],
)
def test_a_mistake_names_its_line(sheet, line, said):
    error = sheet(f"{{% set a = 1 %}}\nText.\n\n{line}\n\nMore.", status=1)
    assert "rules.md:4" in error
    assert said in error


@pytest.mark.parametrize("lines", range(48, 60))
def test_no_heading_or_single_line_is_stranded(lines):
    def paragraph(name, count):
        return "\\\n".join(f"{name} {number}" for number in range(count))

    markdown = f"{paragraph('a', lines)}\n\n## Heading\n\n{paragraph('b', 6)}\n\n{paragraph('c', 90)}"
    for column in columns_of(lay_out(markdown)):
        assert column[-1] != "Heading"
        assert 1 not in Counter(line.split()[0] for line in column if line != "Heading").values()


def test_the_last_page_is_balanced_and_a_split_table_repeats_its_header():
    columns = columns_of(lay_out("| Name |\n|-|\n" + "".join(f"| row {n} |\n" for n in range(130))))
    assert [column[0] for column in columns] == ["NAME"] * 4
    assert [line for column in columns for line in column[1:]] == [f"row {n}" for n in range(130)]
    assert abs(len(columns[2]) - len(columns[3])) <= 3


def test_breaks_start_a_column_or_a_page_but_leave_no_page_empty():
    pages = lay_out("{{ page_break() }}\na\n{{ column_break() }}\nb\n{{ page_break() }}\n{{ page_break() }}\nc")
    assert (len(pages), columns_of(pages)) == (2, [["a"], ["b"], ["c"]])


def test_a_few_lines_do_not_get_a_page_of_their_own():
    assert len(lay_out("\\\n".join(["line"] * 119))) == 1


def test_a_hebrew_sheet_starts_on_the_right():
    if not FontResolver(Path()).covering("אב", "Nunito", False, False, False):
        pytest.skip("no installed font has Hebrew")
    (page,) = lay_out("- אאא\n{{ column_break() }}\nבבב")
    ends = {words_of(run): run.bounds.right for run in page.marks if isinstance(run, Run)}
    assert (ends["אאא"], ends["בבב"]) == pytest.approx((192, 101), abs=0.5)


def test_narrow_paper_has_one_column():
    (page,) = lay_out("word " * 300, Size(148, 210))
    assert max(mark.width for mark in page.marks if isinstance(mark, Run)) > 115


BLOCKS = [
    *("# @", "## @ @", "### @", "#### @", "@ " * 70, "---", "{{ column_break() }}", "{{ page_break() }}"),
    "1. @\n   - @ @\n     - @\n2. > @",
    "> @\n>\n" * 20,
    "| @ | @ |\n|-|-:|\n" + "| @ | @ @ @ @ @ |\n" * 12,
    "| @ | @ |\n|-|-|\n| @ | " + "@ " * 400 + "|",
    "| @ " * 8 + "|\n" + "|-" * 8 + "|\n" + "| @ " * 8 + "|",
    "```\n@\n  @\n```",
    "![@](bread)",
    '{{ figure(cards() * 3, width=45, caption="@") }}',
    '{{ figure("rat", width=300, labels=[{"text": "@ @", "x": 0, "y": 20}]) }}',
]


@settings(max_examples=40, suppress_health_check=[HealthCheck.function_scoped_fixture])
@given(st.lists(st.sampled_from(BLOCKS), max_size=12), st.sampled_from([A4, Size(297, 210), Size(105, 148)]))
def test_nothing_is_lost_overprinted_or_off_the_page(blocks, paper):
    numbers = iter(range(100_000))
    markdown = re.sub("@", lambda _: f"w{next(numbers)}", "\n\n".join(blocks))
    pages = lay_out(markdown, paper)
    seen = set()
    for page in pages:
        for box in (mark.bounds for mark in page.marks):
            assert 4 <= box.x <= box.right <= paper.width - 4
            assert 4 <= box.y <= box.bottom <= paper.height - 4
        runs = [mark for mark in page.marks if isinstance(mark, Run)]
        seen.update(word for run in runs for word in words_of(run).lower().split())
        boxes = sorted((run.bounds for run in runs), key=lambda box: box.y)
        for index, box in enumerate(boxes):
            near = (other for other in boxes[index + 1 : index + 12] if other.y < box.bottom - 0.01)
            assert all(other.x >= box.right - 0.01 or other.right <= box.x + 0.01 for other in near)
    assert set(re.findall(r"w\d+", markdown)) <= seen


def test_the_example_in_the_docs_builds(cardgen):
    write("snacks/deck.yaml", examples("docs/rule-sheets.md", "yaml")[0])
    write("snacks/rules.md", examples("docs/rule-sheets.md", "markdown")[0])
    cardgen("build", "snacks", "-o", "out")
    (text,) = pdf_text("out/snacks-rules.pdf")
    assert "Deal 3 cards" in text
    assert "Stale Bread 1" in text


def test_a_tabletop_lays_real_cards_where_it_is_told(sheet):
    pdf = sheet(
        '{{ tabletop({"card": "rat", "x": 10, "y": 10}, {"card": "old-cheese", "x": 90, "y": 10, "rotate": 90,'
        ' "markers": [[30, 40]]}, width=75.56, labels=[{"text": "Tapped.", "x": 130, "y": 80}]) }}'
    )
    text = " ".join(pdf_text(pdf))
    assert "Steals food." in text and "Tapped." in text
    # The table is 188.9 mm wide, so all is at two fifths of its size, and the marker is 3.6 mm across inside its rim.
    page = render(pdf, 1, 10).convert("RGB")
    counts = {color: count for count, color in page.getcolors(1 << 24)}
    assert 880 < counts[0xF0, 0x64, 0x2D] < 1020
    assert {char["upright"] for char in pdf_chars(pdf)} == {True, False}


@pytest.mark.parametrize(
    ("call", "said"),
    [
        ("", "takes 1 to 200 pieces"),
        ('"rat"', "needs card, x and y"),
        ('{"card": "rat", "x": 1, "y": 1, "rotat": 9}', 'did you mean "rotate"'),
        ('{"card": "rat", "x": 1, "y": 1, "rotate": "left"}', '"left" is no angle'),
        ('{"card": "rat", "x": 9000, "y": 1}', "off the table"),
        ('{"card": "rat", "x": 1, "y": 1, "markers": [3, 4]}', "a marker is two numbers"),
        ('{"card": "rat", "x": 1, "y": 1, "side": "back"}', "has no back"),
        ('{"card": "rta", "x": 1, "y": 1}', 'no card has the id "rta"'),
    ],
)
def test_a_faulty_tabletop_is_explained(sheet, call, said):
    assert said in sheet(f"{{{{ tabletop({call}) }}}}", status=1)


def test_a_typed_line_end_breaks_a_line_in_a_cell_alone():
    columns = columns_of(lay_out("See C:\\new\n\n| Name |\n|-|\n| one\\ntwo |\n"))
    assert [line for column in columns for line in column] == ["See C:\\new", "NAME", "one", "two"]
