import re
import runpy
import shlex
import shutil
from pathlib import Path

import pytest
from support import ROOT, SAMPLES, examples, pdf_text, write

from cardgen.export.products import DRIVETHRU, MPC, TGC

PAGES = [ROOT / "README.md", *sorted(ROOT.glob("docs/**/*.md")), *sorted(ROOT.glob("fonts/**/README.md"))]


def prose(page):
    return re.sub(r"^ *```.*?^ *```|`[^`\n]*`", "", page.read_text(encoding="utf-8"), flags=re.S | re.M)


@pytest.mark.parametrize("page", PAGES, ids=lambda page: str(page.relative_to(ROOT)))
def test_every_link_leads_somewhere(page):
    for name, anchor in re.findall(r"\]\((?!https?:)([^)#]*)#?([^)]*)\)", prose(page)):
        target = page.parent / name if name else page
        assert target.exists(), name
        if anchor:
            headings = re.findall(r"^#+ (.*)", target.read_text(encoding="utf-8"), re.M)
            assert anchor in [re.sub(r"[^\w -]", "", heading).lower().replace(" ", "-") for heading in headings]


def test_the_readme_lists_every_page():
    assert [page.name for page in ROOT.glob("docs/*.md") if f"(docs/{page.name})" not in prose(PAGES[0])] == []


def test_the_tables_of_keys_and_options_are_up_to_date():
    pages = runpy.run_path(str(ROOT / "docs/make_tables.py"))["current_pages"]()
    stale = [page.name for page, text in pages.items() if page.read_text(encoding="utf-8") != text]
    assert stale == [], "run python docs/make_tables.py"


def test_the_guide_is_short_and_lists_its_pages():
    pages = sorted(ROOT.glob("docs/guide/*.md"))
    index = prose(ROOT / "docs/guide/README.md")
    assert [page.name for page in pages if f"({page.name})" not in index] == ["README.md"]
    assert sum(len(page.read_text(encoding="utf-8").split()) for page in pages) < 7000


def test_the_guide_s_list_and_rules(cardgen):
    cardgen("new", "crew", "--from", write("crew.csv", examples("docs/guide/spreadsheet.md", "csv")[0]))
    write("crew/rules.md", examples("docs/guide/rules.md", "markdown")[0])
    write("crew/game.yaml", "extends: deck.yaml\nrulebook: rules.md\nvalues: {hand: 3}")
    cardgen("check", "crew/game.yaml", "--strict")
    cardgen("build", "crew/game.yaml", "-o", "out")
    assert "Shuffle all 10 cards" in pdf_text(next(Path("out").glob("*-rules.pdf")))[0]


def test_the_readme_s_deck_and_commands(cardgen):
    write("snacks.yaml", examples("README.md", "yaml")[0])
    said = [cardgen(*shlex.split(line)[2:]).stdout for line in examples("README.md", "console")[0].splitlines()]
    assert pdf_text("output/snacks/snacks-cards.pdf")[0].count("Stale Bread") == 4
    assert "%" in said[1] and "A point of power costs about" in said[3]


def test_the_pictures_page(cardgen):
    write("art/gold.svg", '<svg viewBox="0 0 2 2"><circle cx="1" cy="1" r="1" fill="gold"/></svg>')
    shutil.copy(SAMPLES / "art" / "phone.jpg", "art/harbour.jpg")
    cardgen("build", write("holiday.yaml", examples("docs/pictures.md", "yaml")[0]))
    assert "The Harbour Gain 2 ." in pdf_text("output/holiday/holiday-cards.pdf")[0]


def test_the_exports_page(cardgen):
    write("my-game/deck.yaml", "back: back\ncards: [title: Ash, title: Oak]")
    for line in examples("docs/exports.md", "sh")[0].splitlines():
        cardgen(*shlex.split(line)[1:])
    assert sorted(path.name for path in Path("output/my-game").iterdir()) == ["mpc", "png", "tts"]
    rows = re.findall(r"^\| `([\w-]+)` (\|[\d ×|]+)$", (ROOT / "docs/exports.md").read_text(encoding="utf-8"), re.M)
    assert len(rows) == 6
    for size, cells in rows:
        sold = [" × ".join(map(str, shop.sells.get(size, ()))) for shop in (MPC, TGC, DRIVETHRU)]
        assert [cell.strip() for cell in cells.split("|")[1:-1]] == sold
