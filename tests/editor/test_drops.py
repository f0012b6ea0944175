"""Which of the dropped files hold the cards."""

import io
from pathlib import Path

import pytest
from PIL import Image

from cardgen.core.problems import UsageError
from cardgen.deck.load import load_deck
from cardgen.editor.drops import Drop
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
    return [card.fields["title"] for card in load_deck(drop.deck()).cards]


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
    assert drop.notes == ([f"No cards are read from {unread}."] if unread else [])


@pytest.mark.parametrize(
    ("files", "words"),
    [
        ({"a.csv": LIST, "b.csv": LIST}, "several lists were dropped: a.csv and b.csv"),
        ({"~$cards.xlsx": b"\x05owner"}, "hold no cards"),
        ({"readme.txt": PROSE, "rules.md": PROSE}, "hold no cards"),
        ({"Game/red/a.png": PICTURE, "Game/blue/b.png": PICTURE}, "in several folders"),
    ],
)
def test_a_drop_that_has_no_one_reading_says_why(dropped, files, words):
    with pytest.raises(UsageError, match=words):
        dropped(files).deck()


def test_a_games_own_folder_arrives_whole(dropped, cardgen):
    files = {"deck.yaml": b"name: Trees\nrulebook: rules.md\ncards: cards.csv\n", "cards.csv": LIST, "rules.md": PROSE}
    drop = dropped({f"trees/{name}": content for name, content in files.items()})
    create_deck(Path("copy"), load_deck(drop.deck()))
    assert drop.notes == [] and Path("copy/rules.md").read_bytes() == PROSE
    cardgen("check", "copy")


def test_a_folder_gives_the_game_its_name(dropped):
    drop = dropped({"Tall Trees/fronts/Elm.png": PICTURE})
    assert (load_deck(drop.deck()).name, titles(drop)) == ("Tall Trees", ["Elm"])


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
