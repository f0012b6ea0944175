import json
from pathlib import Path

import pytest
from PIL import Image
from support import write

from cardgen.deck.cards.origins import origin_of
from cardgen.deck.load import load_deck
from cardgen.deck.options import DeckOptions
from cardgen.project.project import Project

BASE = """\
name: Pond
values: {goal: 10, hand: 5, by_players: {2: 4, 3: 6}}
rulebook: rules.md
types:
  beast:
    defaults: {cost: 1}
    cards: beasts.csv
  spell:
    template: plain
    cards:
      - {title: Rain, stats: {wet: 1, cold: 2}, art: art/rain.png}
      - {title: Coin, for: {rank: 1..2}}
checks:
  - {rule: Four cards, count: all, is: 4}
  - {rule: A goal, expect: values.goal >= 10}
"""


def picture(name, color):
    Path(name).parent.mkdir(parents=True, exist_ok=True)
    Image.new("RGB", (600, 600), color).save(name)


@pytest.fixture(autouse=True)
def base(folder):
    write("base/deck.yaml", BASE)
    write("base/rules.md", "# Rules\n\nReach {{ values.goal }}.")
    write("base/beasts.csv", "title,text\nFrog,Hop.\n")
    write(
        "base/templates/plain.yaml",
        "layers:\n- {picture: '{{ card.art }}', if: card.art, box: [5, 5, 20, 20]}\n"
        "- {text: '{{ card.id }}', box: [5, 40, 50, 20]}",
    )
    picture("base/art/rain.png", "blue")


def variant(text):
    return write("variant/deck.yaml", f"extends: ../base/deck.yaml\n{text}")


def test_a_variant_changes_adds_and_removes(cardgen):
    deck = load_deck(
        variant(
            "values: {goal: 12}\nremove: [coin-1]\ntypes: {beast: {defaults: {legs: 4}, cards: [Newt]}}\n"
            "cards:\n- {id: frog, title: Toad, text: }\n- {title: Rain, stats: {cold: 3}, copies: 2}\n"
            "checks: [{rule: Four cards, count: all, is: 5}]"
        )
    )
    assert (deck.name, deck.stem, deck.values["goal"], deck.values["hand"]) == ("Pond", "variant", 12, 5)
    assert [(card.id, card.type, card.copies, card.fields) for card in deck.cards] == [
        ("frog", "beast", 1, {"title": "Toad", "cost": 1, "legs": 4}),
        ("rain", "spell", 2, {"title": "Rain", "stats": {"wet": 1, "cold": 3}, "art": "art/rain.png"}),
        ("coin-2", "spell", 1, {"title": "Coin", "rank": 2}),
        ("newt", "beast", 1, {"title": "Newt", "cost": 1, "legs": 4}),
    ]
    assert [origin_of(deck, deck.cards[1], name).kind for name in ("copies", "art")] == ["own", "base"]
    found = json.loads(cardgen("check", "variant", "--json", "--strict").stdout)
    assert [check["rule"] for check in found["checks"]] == ["Four cards", "A goal"]
    cardgen("build", "variant", "-o", "out")
    assert Path("out/variant-rules.pdf").is_file()


def test_a_path_means_what_it_meant_where_it_was_written():
    picture("variant/art/rain.png", "red")
    write("variant/templates/plain.yaml", "layers: [{picture: '{{ card.art }}'}]")
    write("variant/beasts.csv", "title\nWrong")
    project = Project.open(variant("cards: [{title: Storm, template: plain, art: art/rain.png}]"))
    assert [card.id for card in project.deck.cards] == ["frog", "rain", "coin-1", "coin-2", "storm"]
    for card, home in ((project.deck.cards[1], "base"), (project.deck.cards[4], "variant")):
        front = project.render_card(card).front
        assert front.template.path.parent.parent.name == home
        assert project.renderer.images.find(card.fields["art"]).bitmap.path == Path(home, "art/rain.png").resolve()


def test_a_chain_and_a_removed_check(cardgen, listing):
    variant("cards: [Owl]\nremove: [Four cards]")
    write("more.yaml", "extends: variant\ncards: [{id: owl, cost: 9}]\nremove: frog")
    assert [(card["id"], card["fields"].get("cost")) for card in listing("more.yaml")][-2:] == [
        ("coin-2", None),
        ("owl", 9),
    ]
    cardgen("check", "more.yaml", "--strict")


def test_a_bundled_game_can_be_the_base(listing):
    assert len(listing("extends: believe\nremove: [five]\n")) == len(listing("believe")) - 1


@pytest.mark.parametrize(
    ("file", "text", "blamed", "words"),
    [
        ("base/deck.yaml", "extends: ../variant/deck.yaml\ncards: [A]", "base/deck.yaml", "cycle"),
        ("base/deck.yaml", "cards: [{title: A, copies: many}]", "base/deck.yaml", "copies"),
        ("base/deck.yaml", "cards: [A", "base/deck.yaml", "not valid YAML"),
        ("variant/deck.yaml", "extends: deck.yaml", "variant/deck.yaml", "cycle"),
        ("variant/deck.yaml", "extends: ../nowhere", "variant/deck.yaml", "there is no file"),
        ("variant/deck.yaml", "extends: ../base\nremove: [frgo]", "variant/deck.yaml", 'did you mean "frog"'),
        ("variant/deck.yaml", "extends: ../base\ncards: [{id: frgo, copies: 0}]", "variant/deck.yaml", '"frog"'),
        ("variant/deck.yaml", "extends: ../base\ncards: [id: frog, id: frog]", "variant/deck.yaml", "two cards"),
    ],
)
def test_an_error_names_the_file_that_has_it(problems, file, text, blamed, words):
    variant("")
    write(file, text)
    found = problems("variant", "--strict")
    assert any(Path(each["file"]) == Path(blamed) and words in f"{each['message']} {each['hint']}" for each in found)


def test_a_copy_takes_its_bases_along(cardgen, listing):
    write("more/deck.yaml", "extends: ../variant")
    variant("values: {goal: 11}")
    before = listing("more")
    assert "warning" not in cardgen("new", "far/copy", "--from", "more").output
    Path("base").rename("gone"), Path("variant").rename("also-gone")
    assert listing("far/copy") == before
    cardgen("check", "far/copy", "--strict")


def test_a_value_is_tried_without_an_edit(cardgen):
    cardgen("check", "base", "--value", "goal=12")
    assert "A goal" in cardgen("check", "base", "--value", "goal=9", status=1).output
    for given, meant in (
        ({"by_players.3": "7"}, [4, 7]),
        ({"by_players": "9"}, [9, 9]),
        ({"by_players": "{2: 1}"}, [1]),
    ):
        assert list(load_deck("base", DeckOptions(values=given)).values["by_players"].values()) == meant


@pytest.mark.parametrize(
    ("flag", "words"), [("gaol=3", 'did you mean "goal"'), ("goal=x", "number"), ("goal", "goal=12")]
)
def test_a_wrong_value_is_a_usage_error(cardgen, flag, words):
    assert words in cardgen("check", "base", "--value", flag, status=2).output


def test_a_spreadsheet_alone_can_be_a_base(cardgen, listing):
    write("sheets/ants.csv", "Name,Cost,Qty,Picture\nAnt,1,2,ant.png\nBee,2,1,\nFly,1,1,")
    Image.new("RGB", (600, 600), "red").save("sheets/ant.png")
    write("cheap/deck.yaml", "extends: ../sheets/ants.csv\nremove: [fly]\ncards: [{id: ant, cost: 0}, Wasp]")
    cardgen("new", "copy", "--from", "cheap")
    for deck in ("cheap", "copy"):
        assert [(card["id"], card["copies"]) for card in listing(deck)] == [("ant", 2), ("bee", 1), ("wasp", 1)]
        found = json.loads(cardgen("diff", "sheets/ants.csv", deck, "--json").stdout)
        assert found["changed"] == [{"id": "ant", "fields": {"cost": {"old": 1, "new": 0}}}]
        cardgen("check", deck, "--strict")


@pytest.mark.parametrize(
    ("cards", "meant"),
    [
        ("{title: Squal Line, cost: 2}", "Squall Line"),
        ("{title: Sqaull Line, cost: 2, text: Deal 3.}", "Squall Line"),
        ("{title: Squall Lime, cost: 2}", "Squall Line"),
        ("{title: Fire Wand, cost: 2}", "Fire Wand"),
        ("{title: Squal Line, id: squal, cost: 2}", None),
        ("{title: Squal Line, cost: 2}, {title: Squall Line, cost: 1}", None),
        ("{title: Squall Lines, cost: 2, text: Deal 4.}", None),
        ("{title: Fire Ward, cost: 2, text: Block.}", None),
        ("{title: Goblin 2}, {title: Goblin II}, {title: Rat}, {title: Bag}", None),
    ],
)
def test_a_new_card_that_is_nearly_the_base_s_is_pointed_out(problems, cards, meant):
    base = ["title: Squall Line", "id: wand, title: Fire Wand", "title: Goblin 1", "title: Goblin I", "title: Bat"]
    write("base.yaml", "cards:\n" + "".join(f"- {{{card}, cost: 3, text: Deal 2.}}\n" for card in base))
    found = problems(f"extends: base.yaml\ncards: [{cards}]", status=0)
    expected = [("near-miss", True)] if meant else []
    assert [(each["code"], f'the base\'s "{meant}"' in each["message"]) for each in found] == expected


def test_a_base_s_json_list_is_read_only_where_the_base_names_it(listing, problems):
    write("base/cards.json", '[{"title": "Frog"}]')
    write("base/deck.yaml", "cards: cards.json")
    assert [card["id"] for card in listing(write("a/deck.yaml", "extends: ../base"))] == ["frog"]
    write("base/other.json", '[{"title": "Secret"}]')
    [problem] = problems(write("b/deck.yaml", "extends: ../base\ncards: ../base/other.json"))
    assert problem["code"] == "not-a-deck"


def test_a_short_title_with_its_last_letter_doubled_is_a_near_miss(problems):
    write("base.yaml", "cards: [{title: Crab, cost: 2, text: Pinch.}]\n")
    (problem,) = problems("extends: base.yaml\ncards: [{title: Crabb, cost: 3}]\n", status=0)
    assert problem["code"] == "near-miss" and "id: crab" in problem["hint"]


@pytest.mark.parametrize("cure", ["remove: [One card]", "checks: [{rule: One card, count: all, is: 2}]"])
def test_an_expansion_that_breaks_its_base_s_check_is_told_to_override_it(problems, cure):
    write("base/deck.yaml", "checks: [{rule: One card, count: all, is: 1}]\ncards: [Frog]")
    expansion = "extends: base\ncards: [Crab]\n"
    (found,) = problems(expansion)
    assert found["hint"].endswith("under `remove` in this deck, or give a check here the same `rule`")
    assert problems(expansion + cure, status=0) == []
