import json
import shutil
import sys
from pathlib import Path

import pytest
import yaml
from PIL import Image
from support import ROOT, write

from cardgen.core.problems import DeckError
from cardgen.deck.load import load_deck
from cardgen.project.project import Project
from cardgen.project.starting.schemas import schema_for

needs_links = pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege on Windows")

FONT = ROOT / "fonts/caveat/Caveat-Regular.ttf"
SHAPE = '<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 9 9"><!--SECRET--><path d="M0 0H9V9z"/></svg>'
# Each is sound, so nothing but the rule keeps it out.
DECOYS = {
    "key": "SECRET",
    "template.yaml": "layers: [text: SECRET]\nSECRET: 1",
    "list.yaml": "- title: SECRET\n  copies: SECRET",
    "list.csv": "title,copies\nSECRET,SECRET",
    "rules.md": "SECRET {{",
    "shape.svg": SHAPE,
}


def hide(folder=".hidden"):
    for name, text in DECOYS.items():
        write(f"{folder}/{name}", text)
    Image.new("RGB", (900, 900), "red").save(f"{folder}/picture.png")
    shutil.copy(FONT, f"{folder}/font.ttf")
    return [*DECOYS, "picture.png", "font.ttf"]


def places(schema, depth=0):
    """Yield a function for each way in which the schema takes text, which puts a text there."""
    types = schema.get("type", ["string"])
    if "string" in types and not schema.keys() & {"enum", "const", "anyOf", "$ref"}:
        yield lambda text: text
    for option in schema.get("anyOf", ()):
        yield from places(option, depth)
    inner = schema.get("properties", {}) | {"any": schema.get("additionalProperties")}
    for key, each in inner.items():
        if isinstance(each, dict) and depth < 4:
            rest = {"width": "40mm"} if key == "outline" else {}
            yield from (
                lambda text, key=key, put=put, rest=rest: {key: put(text)} | rest for put in places(each, depth + 1)
            )
    if isinstance(schema.get("items"), dict):
        yield from (lambda text, put=put: [put(text)] for put in places(schema["items"], depth))


def reads_hidden(folder):
    try:
        deck = load_deck(folder)
    except DeckError as error:
        return "SECRET" in str(error)
    renderer = Project(deck).renderer
    found = [*deck.problems, *renderer.deck_problems]
    for card in deck.cards:
        found += [problem for side in (renderer.front(card), renderer.back(card)) if side for problem in side.problems]
    found += renderer.render(deck.box, deck.cards[0].size).problems if deck.box and deck.cards else []
    opened = [*deck.sources.seen, *renderer.files]
    return "SECRET" in "".join(map(str, found)) or any(".hidden" in str(path.resolve()) for path in opened)


def test_no_key_of_a_deck_reaches_a_hidden_file(no_installed_fonts):
    names, tried = hide(), 0
    write(
        "game/templates/bare.yaml",
        "layers: [{text: A, box: [5, 5, 40, 40]}, {picture: '{{ card.art }}', if: card.art}]",
    )
    for put in places(schema_for("deck")):
        for name in names:
            deck = {"template": "bare", "languages": ["en", "de"], "cards": [{"title": "Ant"}]} | put(
                f"../.hidden/{name}"
            )
            write("game/deck.yaml", json.dumps(deck))
            assert not reads_hidden("game"), deck
            tried += 1
    assert tried > 500


def test_no_key_of_a_template_reaches_a_hidden_file(no_installed_fonts):
    hide()
    write("game/deck.yaml", "template: t\ncards: [Ant]")
    keys = {key for layer in schema_for("template")["definitions"].values() for key in _keys(layer)}
    assert {"picture", "icon", "use", "font"} <= keys
    for name in ("template.yaml", "picture.png", "font.ttf"):
        for key in sorted(keys):
            value = f"../../.hidden/{name}" if name != "font.ttf" else f"../.hidden/{name}"
            layers = [{key: value}, {"text": "A", key: value}]
            write("game/templates/t.yaml", json.dumps({"layers": layers[key == "font" :][:1]}))
            assert not reads_hidden("game"), key
    write("game/templates/t.yaml", "extends: ../.hidden/template.yaml")
    assert not reads_hidden("game")


def _keys(schema):
    return [*schema.get("properties", ()), *(key for each in schema.get("anyOf", ()) for key in _keys(each))]


@pytest.mark.parametrize(
    "keys",
    [
        "defaults: {art: ../FOLDER/key}",
        "icons: {coin: ../FOLDER/key}",
        "fonts: [../FOLDER/key.ttf]",
        "template: ../FOLDER/config.yml",
        "box: HERE/FOLDER/config",
        "box: ../FOLDER/config.yml",
        "back: ../FOLDER/broken.yaml",
        "extends: ../FOLDER/config.yml",
        "languages: [en, de]\ntranslations: {de: ../FOLDER/config.yml}",
    ],
)
@pytest.mark.parametrize("name", [".hidden", "ordinary"])
def test_another_program_s_file_is_neither_shown_nor_copied(cardgen, keys, name):
    for file in ("key", "key.ttf", "config.yml", "config.yaml"):
        write(f"{name}/{file}", "token: SECRET\nname: SECRET")
    write(f"{name}/broken.yaml", "token: SECRET: [")
    write("game/deck.yaml", "cards: [Ant]\n" + keys.replace("FOLDER", name).replace("HERE", Path.cwd().as_posix()))
    shown = cardgen("check", "game", status=None).output + cardgen("new", "copy", "--from", "game", status=None).output
    assert "SECRET" not in shown
    assert not [file for file in Path("copy").rglob("*") if file.is_file() and b"SECRET" in file.read_bytes()]


@needs_links
@pytest.mark.parametrize("link", ["deck.yaml", "templates/default.yaml", "templates"])
@pytest.mark.parametrize("name", [".hidden", "ordinary"])
def test_a_link_counts_as_what_it_leads_to(cardgen, link, name):
    secret = write(f"{name}/default.yaml", "token: SECRET").resolve()
    write("game/deck.yaml", "cards: [Ant]")
    Path("game", link).parent.mkdir(exist_ok=True)
    Path("game", link).unlink(missing_ok=True)
    Path("game", link).symlink_to(secret if link.endswith(".yaml") else secret.parent)
    assert "SECRET" not in cardgen("check", "game", status=1).output


@needs_links
def test_ordinary_files_outside_the_folder_are_read_even_from_a_hidden_one(cardgen):
    hide(".games/shared")
    write(".games/shared/look.yaml", "layers: [{picture: ../shared/picture.png}, {picture: art/picture.png}]")
    write(".games/game/deck.yaml", "template: ../shared/look.yaml\nlook: {font: ../shared/font.ttf}\ncards: [Ant]")
    Path(".games/game/art").symlink_to("../shared")
    cardgen("check", ".games/game", "--strict")


def test_what_was_read_or_looked_for_is_recorded():
    write("deck.yaml", yaml.safe_dump({"cards": [{"title": "Ant", "art": "art/ant.png"}]}))
    project = Project.open("deck.yaml")
    project.render()
    sources = project.deck.sources
    write("notes.txt", "nothing to do with it")
    assert sources.changed() == set()
    for name in ("Art/Ant.png", "templates/default.yaml", "fonts/new.ttf", "deck.yaml"):
        assert write(name, "something").resolve() in sources.changed()
