"""Bringing fonts into a game, and which of the look a card uses."""

import io
from pathlib import Path

import pytest
from fontTools.ttLib import TTFont
from support import write

from cardgen.core import bundled
from cardgen.core.face import Run
from cardgen.core.problems import Mistake
from cardgen.editor.actions import fonts
from cardgen.editor.design.look_use import look_use

DECK = """
    name: Embers
    template: trading-card
    back: trading-card-back
    pips: {R: red, U: blue}
    cards:
      - {title: Drake, cost: 2R, text: It flies., rarity: rare, notes: Too strong}
      - {title: Eel, cost: U, text: It swims., rarity: common}
    """


def renamed_font(family, source="courier-prime/CourierPrime-Regular.ttf", flavor=None):
    font, file = TTFont(bundled.FONTS / source), io.BytesIO()
    for record in font["name"].names:
        if record.nameID in (1, 4, 6, 16):
            record.string = family
    font.flavor = flavor
    font.save(file)
    return file.getvalue()


@pytest.fixture
def game(session, monkeypatch, folder):
    monkeypatch.setenv("CARDGEN_FONT_PATH", str(folder / "installed"))
    write("game/deck.yaml", DECK)
    return lambda: session("game")


def families_on_first_card(opened):
    project = opened.live.project
    return {
        mark.font.family for mark in project.render_card(project.deck.cards[0]).front.face.marks if type(mark) is Run
    }


@pytest.mark.parametrize(("name", "flavor"), [("quill.ttf", None), ("Quill.WOFF2", "woff2")])
def test_a_dropped_font_is_copied_into_the_game_and_prints(game, name, flavor):
    opened, content = game(), renamed_font("Quill", flavor=flavor)
    assert opened.act("add-font", name=name, content=content)["name"] == "Quill"
    assert opened.act("add-font", name=name, content=content)["step"] is None
    (copy,) = Path("game/fonts").iterdir()
    assert copy.read_bytes() == content
    opened.act("set-key", path=["look", "heading_font"], value="Quill", was=None)
    assert "Quill" in families_on_first_card(opened)
    assert fonts.fonts(opened.live)[0]["name"] == "Quill"
    opened.undo(), opened.undo()
    assert not copy.exists()


def test_a_file_of_a_bundled_family_changes_no_other_text(game):
    opened = game()
    before = opened.card("drake")["front"]
    name = opened.act("add-font", name="mine.ttf", content=renamed_font("Crimson Text"))["name"]
    assert opened.card("drake")["front"] == before
    opened.act("set-key", path=["look", "font"], value=name, was=None)
    assert not opened.live.project.render().problems
    assert opened.card("drake")["front"] != before


def test_what_is_no_whole_font_is_refused(game):
    opened, whole = game(), renamed_font("Quill")
    for name, content in [("a.zip", whole), ("a.ttf", b""), ("a.ttf", whole[:9000]), ("a.woff2", b"wOF2 and words")]:
        with pytest.raises(Mistake, match=f"{name} (is not|can't be read as) a font"):
            opened.act("add-font", name=name, content=content)
    assert not Path("game/fonts").exists()


def test_one_of_the_computers_fonts_is_copied_with_its_family(game, monkeypatch):
    Path("installed").mkdir()
    Path("installed/q.ttf").write_bytes(renamed_font("Quill"))
    Path("installed/qb.ttf").write_bytes(renamed_font("Quill", "courier-prime/CourierPrime-Bold.ttf"))
    Path("installed/r.ttf").write_bytes(renamed_font("Reed"))
    opened = game()

    def listed(words=""):
        return [each["name"] for each in fonts.installed_fonts(opened.live, words)["found"]]

    assert (listed(), listed("ree")) == (["Quill", "Reed"], ["Reed"])
    opened.act("copy-font", family="Quill")
    assert sorted(path.name for path in Path("game/fonts").iterdir()) == ["q.ttf", "qb.ttf"]
    assert listed() == ["Reed"]
    with pytest.raises(Mistake, match="no longer on this computer"):
        opened.act("copy-font", family="Chisel")
    monkeypatch.setattr(fonts, "LARGEST_FAMILY", 1000)
    with pytest.raises(Mistake, match="pass the limit"):
        opened.act("copy-font", family="Reed")


def test_the_look_that_a_card_uses_is_what_changes_it(game):
    live = game().live
    key = str(next(iter(live.cards)))
    front, back = look_use(live, key), look_use(live, key, "true")
    assert front["fonts"] == {"font": "Crimson Text", "heading_font": "Cinzel Bold", "label_font": "Crimson Text"}
    assert front["used"] == ["ink", "paper", "accent", "emblem", "footer"]  # its cost gives it its main colour
    assert {"label": "Pip", "names": ["R", "U"]} in front["colors"]
    assert {"label": "Rarity", "names": ["rare", "common"]} in front["colors"]
    assert "Notes" not in [group["label"] for group in front["colors"]]
    assert front["hideable"] == ["notes"]
    assert back == {
        "fonts": {"heading_font": "Cinzel Bold"},
        "used": ["accent", "dark", "emblem"],
        "colors": [],
        "hideable": [],
        "places": [],
    }
