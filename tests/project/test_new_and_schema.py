import json
import re
import shutil
from pathlib import Path

import jsonschema
import pytest
import yaml
from support import ROOT, SAMPLES, edit, pdf_text, slot_texts, write

from cardgen.core import bundled

GAMES = ["believe", "bigfoot", "purgatory"]


class AsAnEditorReads(getattr(yaml, "CSafeLoader", yaml.SafeLoader)):
    """JSON has only text for keys."""

    def construct_mapping(self, node, deep=False):
        return {str(key): value for key, value in super().construct_mapping(node, deep).items()}


def faults(path, schema):
    data = yaml.load(Path(path).read_text(encoding="utf-8"), AsAnEditorReads)
    return [f"{path}: {error.message[:200]}" for error in jsonschema.Draft7Validator(schema).iter_errors(data)]


@pytest.fixture
def schemas(cardgen):
    found = {kind: json.loads(cardgen("schema", kind).stdout) for kind in ("deck", "cards", "template", "translation")}
    assert json.loads(cardgen("schema").stdout) == found["deck"]
    return found


def test_all_that_is_bundled_meets_the_schemas(schemas):
    for schema in schemas.values():
        jsonschema.Draft7Validator.check_schema(schema)
    kinds = dict.fromkeys((ROOT / "templates").rglob("*.yaml"), "template")
    kinds |= dict.fromkeys((ROOT / "decks").glob("*/*.yaml"), "cards")
    kinds |= {path: "deck" for path in kinds if path.name in ("deck.yaml", "extras.yaml")}
    kinds |= dict.fromkeys((ROOT / "decks").glob("*/??.yaml"), "translation")
    assert len(kinds) > 20
    assert [fault for path, kind in kinds.items() for fault in faults(path, schemas[kind])] == []


@pytest.mark.parametrize(
    ("kind", "text"),
    [
        ("deck", "types: {a: {copies_per_rul: 2}}"),
        ("deck", "cards: [{copies: several}]"),
        ("deck", "fields: {a: {typ: text}}"),
        ("deck", "checks: [{rule: A, cuont: all}]"),
        ("deck", "ignore: [contrats]"),
        ("cards", "- {copies: -1}"),
        ("translation", "phrase: {beast: Tier}"),
        ("template", "layers: [{rect: red, raduis: 2}]"),
    ],
)
def test_a_schema_catches_slips(schemas, kind, text):
    assert faults(write("slip.yaml", text), schemas[kind])


def test_a_deck_that_cardgen_reads_is_not_underlined(schemas, listing):
    deck = (
        "_a: &a {cost: 1}\nplayers: 2-4\nchecks:\nback:\npiles: {main: }\ncards: [Ant, 7, {<<: *a, copies: , id: 5}]\n"
    )
    assert len(listing(deck)) == 3
    assert faults("deck.yaml", schemas["deck"]) == []


def test_the_starter_builds_and_refers_to_its_schemas(cardgen):
    cardgen("new", "cave-run")
    assert json.loads(cardgen("check", "cave-run", "--strict", "--json").stdout)["checks"]
    cardgen("build", "cave-run")
    assert len(slot_texts("output/cave-run")) == 18
    assert "Cave Run" in pdf_text("output/cave-run/cave-run-rules.pdf")[0]
    for path in Path("cave-run").rglob("*.yaml"):
        named = re.match(r"# yaml-language-server: \$schema=(.*)", path.read_text(encoding="utf-8"))[1]
        schema = json.loads((path.parent / named).read_text(encoding="utf-8"))
        assert ("template" in schema["title"]) == (path.name != "deck.yaml") and faults(path, schema) == []


def test_new_never_overwrites(cardgen):
    mine = write("game/notes.txt", "mine")
    for name in ("game", mine):
        assert "already exists" in cardgen("new", name, status=2).stderr
    cardgen("new", "game", "--from", "believe", status=2)
    assert list(Path("game").iterdir()) == [mine] and mine.read_text(encoding="utf-8") == "mine"
    cardgen("new", "bad", "--from", SAMPLES / "bad-quantities.csv", status=1)
    assert not Path("bad").exists()


def test_a_name_stays_text(cardgen):
    cardgen("new", "games/#1 [żółw], {x}")
    assert "#1 [żółw], {x}: 18 cards" in cardgen("list", "games/#1 [żółw], {x}").stdout


@pytest.mark.parametrize("game", GAMES)
def test_a_copy_of_a_game_stands_alone(cardgen, listing, monkeypatch, game):
    assert cardgen("new", "mine", "--from", game).stderr == ""
    assert listing("mine") == listing(game)
    assert Path("mine/templates", game, "box.yaml").is_file()
    monkeypatch.setattr(bundled, "TEMPLATES", Path("nowhere").resolve())
    cardgen("check", "mine")


def test_a_deck_around_a_table_keeps_its_choices_and_pictures(cardgen, listing, xlsx):
    Path("downloads/art").mkdir(parents=True)
    shutil.copy(SAMPLES / "art" / "palette.png", "downloads/art")
    write("downloads/taxes.txt", "private")
    rows = [["Who: what", "Count", "Image"], ["Ant", 5, "art/palette.png"]]
    table = xlsx("downloads/my cards.xlsx", Old=[["title", "qty"], ["Bee", 1]], New=rows)
    flags = ["--sheet", "New", "--column", "copies=none"]
    cardgen("new", "mine", "--from", table, *flags)
    assert listing("mine") == listing(table, *flags)
    shutil.rmtree("downloads")
    cardgen("check", "mine", "--json")
    assert not Path("mine/taxes.txt").exists()


def test_a_copy_brings_in_what_lay_outside_the_folder(cardgen):
    write("lists/all.csv", "title,art\nAnt,../art/palette.png")
    shutil.copytree(SAMPLES / "art", "art")
    write("old/deck.yaml", "name: Old\ncards: ../lists/all.csv")
    write("old/notes.md", "Keep me.")
    write("old/output/old-cards.pdf", "Not me.")
    assert "still reads" not in cardgen("new", "new", "--from", "old").stderr
    for name in ("lists", "art", "old"):
        shutil.rmtree(name)
    edit("new/imported/all.csv", "Ant", "Bee")
    cardgen("build", "new")
    assert "Bee" in slot_texts("output/new")[0][1]
    assert Path("new/notes.md").exists() and not Path("new/output").exists()
