"""Which of the dropped files hold the cards."""

import io
from pathlib import Path

import pytest
from PIL import Image
from sheet_files import BIRDS, sheet_pdf, sheet_png

from cardgen.core.problems import UsageError
from cardgen.deck.load import load_deck
from cardgen.editor.drops import Drop
from cardgen.editor.reading.dropped import Drops
from cardgen.editor.reading.sheets import sheets_of
from cardgen.project.starting.scaffold import create_deck

Image.new("RGB", (750, 1050), "red").save(_file := io.BytesIO(), "PNG")
PICTURE = _file.getvalue()
LIST = b"Name,Text\nAsh,Tall\n"
PROSE = b"Thanks for trying my game!\nHave fun.\n"


@pytest.fixture
def dropped():
    drop = Drop()

    def add(files):
        for name, content in files.items():
            drop.add(name, content)
        return drop

    yield add
    drop.discard()


def titles(drop):
    return [card.fields["title"] for card in load_deck(drop.deck(drop.choice())).cards]


@pytest.mark.parametrize(
    ("files", "cards", "unread"),
    [
        ({"readme.txt": PROSE, "Elm.png": PICTURE}, ["Elm"], "readme.txt"),
        ({"liesmich.txt": PROSE, "Elm.png": PICTURE}, ["Elm"], "liesmich.txt"),
        ({"list.txt": b"Name\tArt\nOak\tElm.png\n", "Elm.png": PICTURE}, ["Oak"], None),
        ({"list.txt": "Name\tArt\nOak\tElm.png\n".encode("utf-16"), "Elm.png": PICTURE}, ["Oak"], None),
        ({"notes.txt": PROSE, "cards.csv": LIST}, ["Ash"], "notes.txt"),
        ({"README.md": PROSE, "cards.txt": LIST}, ["Ash"], "README.md"),
        ({"layout.yml": b"title: {x: 3}", "data/cards.csv": LIST}, ["Ash"], "layout.yml"),
        ({"~$cards.xlsx": b"\x05owner", "__MACOSX/._cards.csv": b"\0", "cards.csv": LIST}, ["Ash"], None),
    ],
)
def test_the_list_is_told_from_what_lies_beside_it(dropped, files, cards, unread):
    drop = dropped(files)
    assert titles(drop) == cards
    assert drop.notes(drop.choice()) == ([f"No cards are read from {unread}."] if unread else [])


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"~$cards.xlsx": b"\x05owner"}, "hold no cards"),
        ({"readme.txt": PROSE, "rules.md": PROSE}, "hold no cards"),
        ({"Game/red/a.png": PICTURE, "Game/blue/b.png": PICTURE}, "in several folders"),
    ],
)
def test_a_drop_that_has_no_one_reading_says_why(dropped, files, words):
    with pytest.raises(UsageError, match=words):
        titles(dropped(files))


def test_a_games_own_folder_arrives_whole(dropped, cardgen):
    files = {"deck.yaml": b"name: Trees\nrulebook: rules.md\ncards: cards.csv\n", "cards.csv": LIST, "rules.md": PROSE}
    drop = dropped({f"trees/{name}": content for name, content in files.items()})
    create_deck(Path("copy"), load_deck(drop.deck(drop.choice())))
    assert drop.notes(drop.choice()) == [] and Path("copy/rules.md").read_bytes() == PROSE
    cardgen("check", "copy")


def test_a_folder_gives_the_game_its_name(dropped):
    drop = dropped({"Tall Trees/fronts/Elm.png": PICTURE})
    assert (load_deck(drop.deck(drop.choice())).name, titles(drop)) == ("Tall Trees", ["Elm"])


@pytest.mark.parametrize(
    ("names", "backs"),
    [
        (["fronts/a", "fronts/b", "back"], {"a": "back", "b": "back"}),
        (["fronts/a", "fronts/b", "backs/a", "backs/b"], {"a": "backs/a", "b": "backs/b"}),
        (["Fronts/a", "Fronts/b", "Backs/blue"], {"a": "Backs/blue", "b": "Backs/blue"}),
        (["red/a", "red/a-back", "blue/b", "blue/b-back", "back"], {"a": "red/a-back", "b": "blue/b-back"}),
        (["red/a", "red/back", "blue/b", "back"], {"b": "back", "a": "red/back"}),
    ],
)
def test_fronts_and_backs_may_have_folders_of_their_own(cardgen, names, backs):
    for path in (Path("game", f"{name}.png") for name in names):
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(PICTURE)
    cardgen("new", "copy", "--from", "game")
    for deck in map(load_deck, ("game", "copy")):
        assert {card.fields["title"]: card.back.name.removesuffix(".png") for card in deck.cards} == backs
        assert deck.doubts == []
    assert "doubt" not in cardgen("build", "copy").output


@pytest.fixture
def drops():
    drops = Drops()
    yield drops
    drops.close()


def drop_all(drops, files):
    name = ""
    for path, content in files.items():
        name = drops.drop(None, path, content, name)["drop"]
    return name


def test_lists_of_any_kind_and_from_any_folder_make_one_game(drops, cardgen, listing):
    files = {
        "Wood/trees/cards.csv": LIST,
        "Wood/birds/cards.csv": b"Name,Flock\nJay,2\nAsk Sam,\n",
        "Wood/bugs.json": b'[{"name": "Ant", "qty": 4}]',
        "Wood/fungi.txt": b"Name\tText\nCep\tTasty\n",
        "Wood/docs/Rules.md": PROSE,
    }
    drop = drop_all(drops, files)
    cures = [{"files": [name.removeprefix("Wood/") for name in files]}]
    birds = sheets_of(drops.deck(drop, cures))[0].id
    mark = {"sheet": birds, "strike": [3], "column": {"table": 1, "index": 1, "role": "copies"}}
    cures.append(drops.mark_dropped(None, drop, mark, cures))
    create_deck(Path("copy"), drops.deck(drop, cures))
    found = [(card["type"], card["fields"]["title"], card["copies"]) for card in listing("copy")]
    assert found == [("Birds", "Jay", 2), ("Bugs", "Ant", 4), ("Fungi", "Cep", 1), ("Trees", "Ash", 1)]
    assert load_deck("copy").rulebook.name == "Rules.md" and Path("copy/Rules.md").read_bytes() == PROSE
    cardgen("check", "copy")


def test_a_csv_that_was_saved_from_a_dropped_workbook_is_not_read_too(dropped, xlsx):
    xlsx("cards.xlsx", Trees=[["Name", "Text"], ["Oak", "Old"]])
    drop = dropped({"cards.csv": LIST, "cards.xlsx": Path("cards.xlsx").read_bytes()})
    assert titles(drop) == ["Oak"] and drop.notes(drop.choice()) == ["No cards are read from cards.csv."]


@pytest.mark.parametrize("cards", [{"cards.csv": LIST}, {"Elm.png": PICTURE}])
def test_loose_rules_become_the_rule_sheet(drops, cardgen, cards):
    create_deck(Path("copy"), drops.deck(drop_all(drops, {**cards, "rules.md": PROSE}), []))
    assert load_deck("copy").rulebook.name == "rules.md" and Path("copy/rules.md").read_bytes() == PROSE
    cardgen("check", "copy")


def test_a_dropped_list_s_sheets_follow_its_depth(drops):
    drop = drop_all(drops, {"words.json": b'{"Ash": ["tall", "grey"], "Elm": ["old", "rare"]}'})
    mark = {"sheet": sheets_of(drops.deck(drop, []))[0].id, "cure": {"depth": "1"}}
    (sheet,) = sheets_of(drops.deck(drop, [drops.mark_dropped(None, drop, mark)]))
    assert [sheet.cells.rows[row].cells[0].text for row in (2, 3)] == ["Ash", "Elm"]


def drop_written(drops, *paths):
    return drop_all(drops, {path: Path(path).read_bytes() for path in paths})


def test_each_dropped_pdf_or_sheet_has_its_own_backs_and_a_rulebook_is_left_out(drops, cardgen, listing):
    drop = drop_written(
        drops,
        sheet_pdf("birds.pdf", BIRDS, ["Sky"] * 6),
        sheet_pdf("fish.pdf", ["Gull", "Cod", "Ray", "Gar", "Koi", "Dab"]),
        sheet_pdf("rules.pdf", []),
        sheet_png("red.png", ["red", "blue", "green", "gold"]),
        sheet_png("tan.png", ["tan", "blue", "green", "gold"]),
    )
    cures = [drops.cut_dropped(None, drop, {"backs": "fold-below"}, at=1)]
    cures.append(drops.cut_dropped(None, drop, {"strike": "1:1"}, cures, at=2))
    create_deck(Path("game"), drops.deck(drop, cures), None)
    cards = listing("game")
    assert sum(card["copies"] for card in cards) == 6 + 3 + 3 + 4
    backs = [card.back and card.back.name.partition("&")[0] for card in load_deck(Path("game/deck.yaml")).cards]
    assert backs[:8] == ["birds.pdf#page=2"] * 5 + ["fish.pdf#page=1"] * 3
    assert not Path("game/rules.pdf").exists()
    cardgen("build", "game")


@pytest.mark.parametrize("names", [("Sheet 1.pdf", "Sheet 2.pdf"), ("birds.pdf", "CardBacks v2.pdf")])
def test_numbered_pages_or_fronts_and_backs_stay_one_list(drops, names):
    drop = drop_written(drops, *map(sheet_pdf, names))
    assert len(drops.deck(drop, []).page_lists) == 1


def test_sheets_are_cut_beside_a_pdf(drops):
    sheets = (sheet_png(f"{colour}.png", [colour, "blue", "green", "gold"]) for colour in ("red", "tan"))
    drop = drop_written(drops, sheet_pdf("birds.pdf"), *sheets)
    cures = [drops.cut_dropped(None, drop, {"strike": "none"})]
    assert sum(card.copies for card in drops.deck(drop, cures).cards) == 6 + 4 + 4
