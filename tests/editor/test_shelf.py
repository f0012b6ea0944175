"""Ready parts, designs of a type's own, and artists' frames."""

import io
from itertools import combinations
from pathlib import Path

import pytest
import yaml
from PIL import Image, ImageDraw
from support import write

from cardgen.core import bundled
from cardgen.core.geometry import Box
from cardgen.core.problems import Mistake
from cardgen.editor.design.actions import design

DECK = """
    name: Embers
    template: trading-card
    back: trading-card-back
    cards:
      - {title: Storm Drake, type: creature, cost: 4, art: wyvern, text: It flies over every wall., attack: 3,
         health: 12, stars: 3}
      - {title: Spark, type: spell, cost: 0, art: fire, text: Deal 3 damage., stars: 8}
      - {title: Mist, type: spell}
    """
PARTS = {
    "art": ["art"],
    "banner": ["title"],
    "badge": ["cost"],
    "rules": ["text"],
    "icons": ["stars"],
    "statistics": ["attack", "health"],
    "field": ["type"],
}


@pytest.fixture
def game(session):
    write("game/deck.yaml", DECK)
    return session("game")


def tree_of(game, id="storm-drake", back=False):
    return design(game.live, game.card(id)["key"], back)


def on_design(game, action, **arguments):
    at = {"key": game.card("storm-drake")["key"], "back": False, "layer": "", "digest": tree_of(game)["digest"]}
    return game.act(action, at=at, **arguments)


def start(game, id="storm-drake", **chosen):
    chosen = {"back": False, "start": "blank", "whole_deck": False} | chosen
    return game.act("new-design", key=game.card(id)["key"], **chosen)


def read(path):
    return yaml.safe_load(Path("game", path).read_text(encoding="utf-8"))


def sides(game):
    return {card["id"]: (card["front"], card["back"]) for card in map(game.card, ("storm-drake", "spark", "mist"))}


def test_the_ready_parts_make_a_whole_card_that_follows_the_look(game):
    start(game, whole_deck=True)
    for part, fields in PARTS.items():
        selected = on_design(game, "design-add-part", part=part, fields=fields)["selected"]
        assert [layer["id"] for layer in tree_of(game)["layers"] if layer["parent"] == ""][-1] == selected
    names = [layer["name"] for layer in read("templates/card-front.yaml")["layers"]]
    assert names == ["art_window", "title_banner", "cost_badge", "text_box", "stars_icons", "statistics", "type"]
    assert game.live.project.render().problems == []
    before = sides(game)
    game.act("set-key", path=["look", "dark"], value="#402010", was=None)
    assert sides(game)["storm-drake"][0] != before["storm-drake"][0]
    project = game.live.project
    icons = [
        [mark.icon for mark in project.render_card(card).front.face.marks if getattr(mark, "icon", "")]
        for card in project.deck.cards
    ]
    assert [len(each) for each in icons] == [1 + 3, 1 + 8, 0]


def test_parts_on_a_look_take_its_colours_free_places_and_unused_names(game):
    for _ in range(2):
        on_design(game, "design-add-part", part="badge", fields=["stars"])
    on_design(game, "design-add", kind="text")
    on_design(game, "design-add", kind="rect")
    first, second, text, rect = read("templates/trading-card.yaml")["layers"]
    assert (first["name"], second["name"], text["name"]) == ("stars_badge", "stars_badge_2", "text_2")
    assert first["box"] != second["box"]
    assert (first["background"], rect["rect"]) == ("{{ tone }}", "{{ look.accent }}")
    for part, fields in [
        ("badge", []),
        ("badge", ["cost", "stars"]),
        ("rules", ["lore"]),
        ("statistics", ["cost"] * 7),
    ]:
        with pytest.raises(Mistake):
            on_design(game, "design-add-part", part=part, fields=fields)


@pytest.mark.parametrize("look", ["trading-card", "default"])
def test_a_types_own_design_starts_as_it_was_and_changes_no_other_type(session, look):
    write("game/deck.yaml", DECK.replace("template: trading-card", f"template: {look}"))
    game = session("game")
    before, typed = sides(game), Path("game/deck.yaml").read_bytes()
    start(game, "spark", start="present")
    assert read("templates/spell-front.yaml") == {"extends": f"look:{look}"}
    assert sides(game) == before
    game.undo()
    assert Path("game/deck.yaml").read_bytes() == typed
    assert not Path("game/templates/spell-front.yaml").exists()
    start(game, "spark", back=True)
    start(game, "spark", back=True)
    assert read("deck.yaml")["types"]["spell"] == {"back": "spell-back-2"}
    after = sides(game)
    assert after["storm-drake"] == before["storm-drake"]
    assert after["spark"][0] == before["spark"][0]
    assert after["spark"][1] != before["spark"][1]


def test_a_bare_list_gets_a_design_for_one_type(session):
    write("cards.csv", "Title,Type\nApple,fruit\nLadder,tool\n")
    game = session("cards.csv")
    apple, ladder = game.card("apple")["front"], game.card("ladder")["front"]
    start(game, "ladder")
    assert game.card("apple")["front"] == apple
    assert game.card("ladder")["front"] != ladder


def frame(pixels, window=None):
    image, file = Image.new("RGBA", pixels, "#7a1f1f"), io.BytesIO()
    if window:
        ImageDraw.Draw(image).rectangle(window, fill=(0, 0, 0, 0))
    image.save(file, "PNG")
    return file.getvalue()


@pytest.mark.parametrize(
    ("pixels", "bleed", "said"),
    [((825, 1125), 3.175, "has a bleed"), ((750, 1050), 0, "no bleed"), ((900, 900), 0, "another shape")],
)
def test_a_frames_bleed_is_recognised(game, pixels, bleed, said):
    name = game.act("add-picture", name="frame.png", content=frame(pixels))["name"]
    assert said in start(game, frame=name)["notice"]
    assert read("templates/creature-front.yaml")["layers"] == [{"picture": name, "name": "frame", "bleed": bleed}]
    on_design(game, "design-add-part", part="art", fields=["art"])
    assert [layer["name"] for layer in read("templates/creature-front.yaml")["layers"]] == ["frame", "art_window"]
    assert not [each for each in game.live.project.render().problems if each.severity == "error"]


def test_braces_in_a_pictures_name_are_no_formula(game):
    name = game.act("add-picture", name="{{gold}} {% 50.png", content=frame((825, 1125)))["name"]
    start(game, frame=name)
    on_design(game, "design-add-picture", picture=name, x=30, y=40)
    assert [layer["used"]["picture"] for layer in tree_of(game)["layers"][1:]] == [name, name]
    assert not [each for each in game.live.project.render().problems if each.severity == "error"]


def test_the_art_goes_under_a_frame_and_fills_its_window(game):
    # 10 to 50 mm across and 20 to 50 mm down, at 300 dpi, with an eighth of an inch round the card.
    window = [round(37.5 + length * 300 / 25.4) for length in (10, 20, 50, 50)]
    start(game, frame=game.act("add-picture", name="frame.png", content=frame((825, 1125), window))["name"])
    on_design(game, "design-add-part", part="art", fields=["art"])
    art, over = read("templates/creature-front.yaml")["layers"]
    assert over["name"] == "frame"
    assert art["box"] == pytest.approx([9, 19, 42, 32], abs=0.6)


@pytest.mark.parametrize("name", ["Embers", "The Very Long Tale of the Embers"])
def test_a_backs_emblem_is_changed_and_cleared_whatever_the_games_name(session, name):
    write("game/deck.yaml", DECK.replace("Embers", name))
    game = session("game")

    def icons():
        project = game.live.project
        return set(project.render_card(project.deck.cards[0]).back.face.icons())

    def set_emblem(text, was):
        tree = tree_of(game, back=True)
        (emblem,) = [layer for layer in tree["layers"] if layer["label"].lower() == "emblem" and layer["boxes"]]
        at = {"key": game.card("storm-drake")["key"], "back": True, "layer": emblem["id"], "digest": tree["digest"]}
        game.act("design-set", at=at, name="picture", text=text, was=was)

    set_emblem("castle", "")
    assert icons() == {"castle"}
    other = "Embers" if name != "Embers" else "The Very Long Tale of the Embers"
    game.act("set-key", path=["name"], value=other, was=name)
    assert icons() == {"castle"}
    set_emblem("", "castle")
    assert icons() == {"polar-star"}


def move(game, label):
    tree = tree_of(game)
    (layer,) = [each for each in tree["layers"] if each["label"].lower() == label and each["boxes"]]
    at = {"key": game.card("storm-drake")["key"], "back": False, "layer": layer["id"], "digest": tree["digest"]}
    game.act("design-drag", at=at, y=2)


@pytest.mark.parametrize("on_blank", [True, False])
def test_a_design_that_was_changed_before_is_parted_from_the_other_types(game, on_blank):
    if on_blank:
        start(game, whole_deck=True)
        on_design(game, "design-add-part", part="banner", fields=["title"])
    part = "title banner" if on_blank else "banner"
    move(game, part)
    before = sides(game)
    assert "still shared" not in start(game, start="present")["notice"]
    assert sides(game) == before
    move(game, part)
    assert sides(game)["spark"] == before["spark"]
    assert sides(game)["storm-drake"] != before["storm-drake"]


@pytest.mark.parametrize("changed_before", [False, True])
def test_a_types_own_design_does_not_follow_later_changes_to_the_look(game, changed_before):
    if changed_before:
        on_design(game, "design-add-part", part="badge", fields=["stars"])
        move(game, "banner")
    before = sides(game)
    assert "of its own" in start(game, "spark", start="present")["notice"]
    assert sides(game) == before
    banner = next(layer for layer in tree_of(game, "spark")["layers"] if layer["label"] == "banner")
    assert banner["changed"] == changed_before
    move(game, "banner")
    assert sides(game)["spark"] == before["spark"]
    assert sides(game)["storm-drake"] != before["storm-drake"]


@pytest.mark.parametrize("size", ["poker", "25x25mm"])
@pytest.mark.parametrize(
    "look",
    [
        "default",
        "creature",
        "full-art",
        "text-only",
        "token",
        "trading-card",
        "market-card",
        "playing-card",
        "stats-card",
        "reference-card",
        "prototype",
    ],
)
def test_the_card_colour_goes_by_a_field_on_every_look(session, look, size):
    write("game/deck.yaml", DECK.replace("template: trading-card", f"template: {look}\n    size: {size}"))
    game = session("game")
    before, problems = sides(game), [layer["problems"] for layer in tree_of(game)["layers"]]
    on_design(game, "design-set", name="vars.chosen_hue", text='{"by": "cost", "cases": {"4": "#0a7a55"}}', was="")
    assert [layer["problems"] for layer in tree_of(game)["layers"]] == problems
    assert sides(game)["storm-drake"][0] != before["storm-drake"][0]
    assert sides(game)["spark"] == before["spark"]


def test_the_emblem_of_the_plain_back_stands_over_the_title(session):
    write("game/deck.yaml", DECK.replace("trading-card-back", "back"))
    write("game/templates/back.yaml", "extends: back\nchange: {emblem: {picture: wolf-head}}\n")
    layers = {layer["label"]: layer for layer in tree_of(session("game"), back=True)["layers"]}
    (emblem,), (title,) = layers["emblem"]["boxes"], layers["title"]["boxes"]
    assert emblem["height"] > 9 and emblem["y"] + emblem["height"] <= title["y"]


def test_the_plain_back_keeps_no_room_for_an_emblem_that_it_lacks(session):
    write("game/deck.yaml", DECK.replace("trading-card-back", "back"))
    tree = tree_of(session("game"), back=True)
    (title,) = next(layer["boxes"] for layer in tree["layers"] if layer["label"] == "title")
    assert title["y"] + title["height"] / 2 == pytest.approx(tree["size"][1] / 2, abs=0.01)


def test_a_template_that_stays_shared_is_told(session):
    write("game/deck.yaml", DECK.replace("template: trading-card", "template: own"))
    write("game/templates/own.yaml", "extends: common\n")
    write("game/templates/common.yaml", "layers:\n  - {rect: red}\n")
    game = session("game")
    before = sides(game)
    assert "templates/common.yaml is still shared" in start(game, start="present")["notice"]
    assert sides(game) == before


def test_a_banner_is_centred_unless_a_badge_is_there(game):
    start(game)
    on_design(game, "design-add-part", part="banner", fields=["title"])
    x, _, width, _ = read("templates/creature-front.yaml")["layers"][0]["box"]
    assert x + width / 2 == pytest.approx(tree_of(game)["size"][0] / 2, abs=0.1)
    game.undo()
    on_design(game, "design-add-part", part="badge", fields=["cost"])
    on_design(game, "design-add-part", part="banner", fields=["title"])
    badge, banner = (layer["box"] for layer in read("templates/creature-front.yaml")["layers"])
    assert banner[0] >= badge[0] + badge[2]
    assert banner[1] < badge[1] + badge[3]


def test_a_field_is_placed_by_what_it_holds_and_named_as_its_column(session):
    write("game/cards.csv", "name,rules,flavour,power\nStorm Drake,It flies over every wall.,It sleeps.,4\n")
    game = session("game/cards.csv")
    start(game, whole_deck=True)
    for field in ("flavor", "title", "text", "power"):
        on_design(game, "design-add-part", part="field", fields=[field])
    boxes = {layer["name"]: layer["box"] for layer in read("templates/card-front.yaml")["layers"]}
    assert list(boxes) == ["flavour", "name", "rules", "power"]
    assert boxes["name"][1] < 6
    _, top, width, height = boxes["rules"]
    assert (top > 44, width > 50, height > 15, boxes["flavour"][1] >= top + height) == (True,) * 4
    assert boxes["power"][2] < 15
    on_design(game, "design-add", kind="text", value="{{ card.text }}")
    assert read("templates/card-front.yaml")["layers"][-1]["name"] == "rules_2"


def test_a_banner_replaces_the_blanks_title_and_five_parts_do_not_overlap(session):
    blank = (bundled.TEMPLATES / "starters/blank/templates/blank.yaml").read_text(encoding="utf-8")
    write("game/deck.yaml", DECK.replace("template: trading-card", "template: blank"))
    write("game/templates/blank.yaml", blank)
    game, before = session("game"), read("templates/blank.yaml")
    selected = on_design(game, "design-add-part", part="banner", fields=["title"])["selected"]
    assert [layer["id"] for layer in tree_of(game)["layers"] if layer["parent"] == ""] == [selected]
    game.undo()
    assert read("templates/blank.yaml") == before
    for part in ("banner", "art", "rules", "badge", "icons"):
        on_design(game, "design-add-part", part=part, fields=PARTS[part])
    boxes = [Box(*layer["box"]) for layer in read("templates/blank.yaml")["layers"]]
    assert (len(boxes), boxes[0].y < 6, boxes[3].y < 6) == (5, True, True)
    assert not any(one.overlap(other) for one, other in combinations(boxes, 2))


def test_a_banner_with_the_games_name_leaves_the_backs_alike(game):
    start(game, back=True, whole_deck=True)
    empty = sides(game)["spark"][1]
    at = {"key": game.card("spark")["key"], "back": True, "layer": "", "digest": tree_of(game, back=True)["digest"]}
    game.act("design-add-part", at=at, part="banner", fields=["deck.name"])
    assert read("templates/card-back.yaml")["layers"][0]["text"] == "{{ deck.name }}"
    assert all(back == sides(game)["mist"][1] != empty for _, back in sides(game).values())


def test_the_strip_has_the_card_with_the_most_fields(session):
    ox = "{title: Ox, type: creature, a: 1, b: 0, c: 1, d: 1, e: 1, f: 1, g: 1}"
    write("game/deck.yaml", f"{DECK}  - {ox}\n")
    reasons = {each["title"]: each["reason"] for each in tree_of(session("game"))["strip"]}
    assert (reasons["Storm Drake"], reasons["Ox"]) == ("Fullest", "Most fields")
