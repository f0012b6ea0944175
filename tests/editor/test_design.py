"""What the Design view's actions do to a deck's files."""

import random
from pathlib import Path

import pytest
import yaml
from support import is_of_deck, write

from cardgen.core import bundled
from cardgen.core.problems import Mistake
from cardgen.editor.design.actions import design, design_keys
from cardgen.editor.design.arranging import design_copy
from cardgen.layout.template.keys import template_schema

DECK = """
    size: 60x80mm
    template: own
    cards:
      - {title: Apple, cost: 1, text: Crisp.}
      - {title: A ladder that is long, text: Up.}
      - {title: Barn, cost: 2, text: Holds all that the orchard gives in a good year.}
    """
OWN = Path("game/templates/own.yaml")


class Designer:
    def __init__(self, session, back=False):
        self.session, self.back = session, back
        self.key = next(iter(session.live.cards))

    @property
    def tree(self):
        self.session.live.refresh()
        return design(self.session.live, self.key, self.back)

    def layer(self, which):
        """`which` is a position in each list from the top down, such as 1.0.2, or `#` and an id."""
        layers = self.tree["layers"]
        if which.startswith("#"):
            return next(layer for layer in layers if layer["id"] == which[1:])
        found = layers[0]
        for index in filter(None, which.split(".")):
            found = [layer for layer in layers if layer["parent"] == found["id"]][int(index)]
        return found

    def ids(self):
        return {layer["label"]: layer["id"] for layer in self.tree["layers"][1:]}

    def box(self, id):
        return [self.layer(id)["boxes"][0][part] for part in ("x", "y", "width", "height")]

    def act(self, action, layer, digest=None, **arguments):
        at = {"key": self.key, "back": self.back, "digest": digest or self.tree["digest"]}
        arguments |= {"to": self.layer(arguments["to"])["id"]} if "to" in arguments else {}
        result = self.session.act(f"design-{action}", at=at | {"layer": self.layer(layer)["id"]}, **arguments)
        return result | {"selected": "#" + result["selected"]}

    def set(self, layer, name, text):
        value = self.layer(layer)["values"].get(name)
        return self.act("set", layer, name=name, text=text, was=value["text"] if value and not value["origin"] else "")


@pytest.fixture
def designer(session):
    def start(template=None, deck=DECK):
        write("game/deck.yaml", deck)
        if template:
            write(OWN, template)
        return Designer(session("game"))

    return start


def files():
    return {path: path.read_bytes() for path in Path("game").rglob("*") if is_of_deck(path)}


@pytest.mark.parametrize(
    ("before", "drag", "after"),
    [
        ("box: [5, 5, 20, 10]", {"x": 2}, "box: [7, 5, 20, 10]"),
        ("box: [5, 5, 20, 10]", {"y": -1, "height": 1}, "box: [5, 4, 20, 11]"),
        ("x: 10%, y: 0.5in, width: 2cm, height: 9", {"x": 3, "y": 2.54}, "x: 15%, y: 0.6in, width: 2cm, height: 9"),
        ("x: 1mm, width: 2cm", {"width": 5}, "x: 1mm, width: 2.5cm"),
        ("right: 4, bottom: 4, size: 10", {"x": -1, "y": 1}, "right: 5, bottom: 3, size: 10"),
        ("right: 4, width: 10", {"x": -2, "width": 2}, "right: 4, width: 12"),
        ("x: 4, right: 4", {"x": 1}, "x: 5, right: 3"),
        ("at: [50%, 30], size: 50%", {"x": -3, "y": -3, "width": 6, "height": 6}, "at: [50%, 30], size: 60%"),
        ("at: [50%, 30], size: 10", {"width": 6}, "at: [55%, 30], size: 10, width: 16"),
        ('at: [5, "{{ 9 }}"], size: 10', {"x": 1}, 'at: [6, "{{ 9 }}"], size: 10'),
        ("inset: 3", {"x": 1, "y": 1, "width": -2, "height": -2}, "inset: 4"),
        ("inset: 3", {"x": 1, "width": -2}, "inset: [3, 4]"),
        ("inset: [3, 5%]", {"height": -10}, "inset: [3, 5%, 13, 5%]"),
        ("inset: [ 1,2,3,4 ]", {"x": 1}, "inset: [ 1,1,3,5 ]"),
        ("inset: 3, bottom: 1, height: 5", {"y": -1}, "inset: 3, bottom: 2, height: 5"),
        ("width: 9, height: 9", {"y": 2}, "width: 9, height: 9, y: 2"),
        ("style: placed", {"x": 1}, "style: placed, box: [2, 2, 3, 4]"),
        ("size: 9, rotate: 170", {"turn": 20}, "size: 9, rotate: -170"),
        ("size: 9, rotate: 15", {"turn": -15}, "size: 9, rotate: 0"),
    ],
)
def test_a_drag_changes_the_keys_that_the_layer_has_in_their_units(designer, before, drag, after):
    template = "styles:\n  placed: {box: [1, 2, 3, 4]}\nlayers:\n  - {rect: red,  KEYS}   # kept\n"
    view = designer(template.replace("KEYS", before))
    box = view.box("0")
    view.act("drag", "0", **drag)
    assert OWN.read_text() == template.replace("KEYS", after)
    moves = [drag.get(part, 0) for part in ("x", "y", "width", "height")]
    assert view.box("0") == pytest.approx([old + move for old, move in zip(box, moves, strict=True)], abs=0.01)


def test_a_centred_text_stays_centred_when_it_gets_a_width(designer):
    designer("layers:\n  - {text: Hi, at: [30, 20]}\n").act("drag", "0", x=10, width=-20)
    assert OWN.read_text() == "layers:\n  - {text: Hi, at: [30, 20], width: 40, align: center}\n"


@pytest.mark.parametrize(
    ("keys", "drag", "added"),
    [
        ('x: "{{ 2 + 3 }}", size: 5', {"x": 1}, "move: [1, 0]"),
        ('inset: "{{ 3 }}"', {"y": 1}, "move: [0, 1]"),
        ('size: "{{ 9 }}"', {"width": 1}, "resize: [1, 0]"),
        ('x: "{{ card.nudge | default(none) }}", size: 5', {"x": 1}, "move: [1, 0]"),
        ("x: {by: cost, cases: {1: 4}}, size: 5", {"x": 1}, "move: [1, 0]"),
        ("x: 57px, size: 5", {"x": 1}, "move: [1, 0]"),
        ("style: worked", {"height": 1}, "resize: [0, 1]"),
    ],
)
def test_a_drag_neither_overwrites_nor_hides_a_formula(designer, keys, drag, added):
    template = 'styles:\n  worked: {height: "{{ 4 }}"}\nlayers:\n  - {rect: red, KEYS}\n'
    view = designer(template.replace("KEYS", keys))
    view.act("drag", "0", **drag)
    assert OWN.read_text() == template.replace("KEYS", f"{keys}, {added}")
    view.act("drag", "0", **{part: -by for part, by in drag.items()})
    assert OWN.read_text() == template.replace("KEYS", keys)


def test_a_turn_does_not_overwrite_the_user_s_formula(designer):
    view = designer('layers:\n  - {rect: red, rotate: "{{ card.cost }}"}\n')
    before = files()
    with pytest.raises(Mistake, match="is a formula"):
        view.act("drag", "0", turn=5)
    assert files() == before


def test_a_layer_in_a_column_is_reordered_or_displaced(designer):
    first, second = "      # the top\n      - {rect: red, height: 10}\n", "      - {rect: blue, grow: 1}\n"
    view = designer(f"layers:\n  - column:\n{first}{second}")
    assert view.act("reorder", "0.0", to="0.1")["selected"] == "#" + view.layer("0.1")["id"]
    view.act("drag", "0.1", y=-2)
    assert OWN.read_text() == f"layers:\n  - column:\n{second}{first.replace('10', '10, move: [0, -2]')}"


def test_the_inspector_has_every_key_of_the_schema(designer):
    kinds = template_schema()["definitions"]["layer"]["dependencies"]
    offered = design_keys(designer("layers: []\n").session.live)
    for kind, schema in kinds.items():
        wanted = {name for name, key in schema["properties"].items() if key.get("type") != "array"}
        assert {key["name"] for key in offered[kind]} == wanted


def test_every_kind_of_layer_can_be_added_and_draws_without_an_error(designer):
    view = designer("# mine\nlayers:\n  - {column: [], inset: 4}\n")
    for kind in template_schema()["definitions"]["layer"]["dependencies"]:
        for where in ("top", "inside"):
            added = view.layer(view.act("add", "0", kind=kind, where=where)["selected"])
            assert added["kind"] == kind and added["boxes"]
            assert [problem for problem in added["problems"] if problem["severity"] == "error"] == []
            view.session.undo()
    assert OWN.read_text() == "# mine\nlayers:\n  - {column: [], inset: 4}\n"


def test_keys_are_set_cleared_and_bound_and_read_back_as_typed(designer):
    view = designer(
        "styles:\n  big: {size: 14}\nlayers:\n  - text: Hi   # words\n    style: big\n    padding: [1,  2]\n"
    )
    size = {"text": "14", "data": "14", "formula": False, "origin": "style big"}
    assert view.layer("0")["values"]["size"] == size
    for name, text in [("text", "{{ card.title }}"), ("size", "9"), ("bold", "true"), ("padding", "1, 3")]:
        view.set("0", name, text)
    assert view.layer("0")["values"]["text"] == {
        "text": "{{ card.title }}",
        "formula": True,
        "data": "{{ card.title }}",
        "origin": "",
    }
    assert view.layer("0")["used"]["text"] == "Apple"
    view.set("0", "size", "")
    view.set("0", "background", '{linear: ["#fff", teal]}')
    assert OWN.read_text().endswith(
        '  - text: "{{ card.title }}"   # words\n    style: big\n    padding: [1,  3]\n    bold: true\n'
        '    background:\n      linear: ["#fff", teal]\n'
    )
    for text in ("no", "007", "a: b", "#1", "=1+1", "[1, 2]", "two\nlines"):
        view.set("0", "text", text)
        assert view.layer("0")["values"]["text"]["text"] == text


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("width", "wide", "not a length"),
        ("rect", "{{ card.", "read"),
        ("style", "nope", "no style"),
        ("box", "[1, 2", "can't be read"),
        ("colour", "red", "no key"),
    ],
)
def test_a_value_that_would_break_the_template_is_refused(designer, name, text, words):
    view = designer("layers:\n  - {rect: red}\n")
    with pytest.raises(Mistake) as refusal:
        view.set("0", name, text)
    assert words in refusal.value.message and OWN.read_text() == "layers:\n  - {rect: red}\n"


def test_a_change_made_elsewhere_is_not_overwritten(designer):
    view = designer("layers:\n  - {rect: red, x: 1}\n  - {rect: blue}\n")
    digest = view.tree["digest"]
    write(OWN, "layers:\n  - {rect: blue}\n  - {rect: red, x: 2}\n")
    with pytest.raises(Mistake, match="changed elsewhere"):
        view.act("remove", "0", digest)
    with pytest.raises(Mistake, match="changed elsewhere"):
        view.act("set", "1", name="x", text="5", was="1")
    assert OWN.read_text() == "layers:\n  - {rect: blue}\n  - {rect: red, x: 2}\n"


def test_a_change_to_a_look_is_a_few_lines_of_the_deck_s_own_template(designer):
    view = designer(deck=DECK.replace("own", "trading-card"))
    before, title = files(), "#" + view.ids()["title"]
    view.act("drag", title, y=3)
    view.set(title, "color", '{"by": "cost", "cases": {"1": "#b3261e"}}')
    view.set("", "vars.ink", "navy")
    assert yaml.safe_load(Path("game/templates/trading-card.yaml").read_text()) == {
        "extends": "trading-card",
        "change": {"title": {"move": [0, 3], "color": {"by": "cost", "cases": {1: "#b3261e"}}}},
        "vars": {"ink": "navy"},
    }
    assert view.layer(title)["used"]["color"] == "#b3261e"
    assert view.layer(title)["changed"]
    view.set("", "vars.ink", "")
    view.set(title, "color", "")
    view.act("reset", title)
    assert files() == before


def test_a_part_of_a_look_is_hidden_rather_than_deleted_and_stays_under_the_user_s_layers(designer):
    heir = Path("game/templates/default.yaml")
    typed = "extends: default   # the usual\nlayers:\n  - {rect: red, size: 5}\n"
    write(heir, typed)
    view = designer(deck=DECK.replace("own", "default"))
    title, red = ("#" + view.ids()[name] for name in ("title", "red"))
    view.act("remove", title)
    assert view.layer(title)["hidden"] and not view.layer(title)["boxes"]
    with pytest.raises(Mistake, match="lie on those of the look"):
        view.act("reorder", red, to=title)
    view.set(title, "hidden", "")
    assert heir.read_text() == typed


def test_a_layer_is_added_to_a_look_in_the_deck_s_own_template(designer):
    view = designer(deck=DECK.replace("own", "default"))
    before = files()
    added = view.act("add", "#" + view.ids()["title"], kind="rect", where="after")["selected"]
    assert not view.layer(added)["inherited"]
    view.act("remove", added)
    assert files() == before


def test_an_empty_slot_is_filled_in_the_heir(designer):
    write("game/templates/base.yaml", "layers:\n  - {slot: body, inset: 5}\n")
    view = designer("extends: base\n")
    view.act("drag", view.act("add", "0", kind="rect", where="inside")["selected"], x=1)
    assert OWN.read_text().startswith("extends: base\nslots:\n  body:\n    - rect:")
    with pytest.raises(Mistake, match="filled by a template"):
        view.act("remove", "0")
    assert Path("game/templates/base.yaml").read_text() == "layers:\n  - {slot: body, inset: 5}\n"


@pytest.mark.parametrize(
    ("typed", "named"),
    [
        ("template: own", {"template": "own"}),
        ("template: creature", {"template": "creature"}),
        ("", {"template": "default"}),
        ("types: {card: {template: own}}", {"types": {"card": {"template": "own"}}}),
        ("piles: {main: {back: own}}", {"piles": {"main": {"back": "own"}}}),
    ],
)
def test_a_variant_names_its_base_s_template_with_its_first_change(designer, typed, named):
    write("base/deck.yaml", DECK.replace("template: own", typed))
    write("base/templates/own.yaml", "layers:\n  - {rect: red, size: 5}\n")
    view = designer(deck="extends: ../base/deck.yaml\n")
    view.back, before = "piles" in named, files()
    view.set("", "background", "#000080")
    assert view.layer("")["used"]["background"] == "#000080"
    assert yaml.safe_load(Path("game/deck.yaml").read_text()) == {"extends": "../base/deck.yaml", **named}
    assert Path("base/templates/own.yaml").read_text() == "layers:\n  - {rect: red, size: 5}\n"
    view.session.undo()
    assert files() == before


def test_a_variant_s_unused_template_is_not_overwritten(designer):
    write("base/deck.yaml", DECK)
    write("base/templates/own.yaml", "layers:\n  - {rect: red}\n")
    view = designer("layers: []\n", "extends: ../base/deck.yaml\n")
    before = files()
    with pytest.raises(Mistake, match="is there already"):
        view.set("", "background", "navy")
    assert files() == before


def test_a_bundled_game_is_copied_and_then_changed(session):
    view = Designer(session("bigfoot"))
    title = next("#" + layer["id"] for layer in view.tree["layers"] if layer["label"].lower() == "title")
    x = view.box(title)[0]
    assert "editing a copy" in view.act("drag", title, x=1)["notice"]
    assert view.box(title)[0] == pytest.approx(x + 1)


def test_the_strip_has_the_fullest_card_and_shows_the_change(designer):
    view = designer('layers:\n  - {text: "{{ card.text }}", inset: 5}\n')
    strip = view.tree["strip"]
    assert [(each["title"][:5], each["reason"]) for each in strip] == [
        ("Barn", "Fullest"),
        ("Apple", "Emptiest"),
        ("A lad", "Longest title"),
    ]
    view.act("drag", "0", y=2)
    assert not {each["face"]["name"] for each in strip} & {each["face"]["name"] for each in view.tree["strip"]}


@pytest.mark.parametrize("look", ["default", "creature", "full-art", "text-only", "token", "back"])
def test_random_drags_land_where_they_were_aimed_and_undo_gives_back_the_bytes(designer, look):
    chance = random.Random(look)
    original = (bundled.TEMPLATES / f"{look}.yaml").read_bytes().replace(b"\n", b"\r\n")
    view = designer("layers: []\n", DECK.replace("cost: 1,", "cost: 1, art: castle, power: 2,"))
    OWN.write_bytes(original)
    before = files()
    for _ in range(10):
        layer = chance.choice([each for each in view.tree["layers"] if each["boxes"]])
        step = chance.choice([0.3, 1, 2.5])
        drags = {"x": {"x": step}, "y": {"y": -step}, "right": {"width": step}, "top": {"y": -step, "height": step}}
        drag, box = drags[chance.choice([*drags])], layer["boxes"][0]
        view.act("drag", "#" + layer["id"], **drag)
        wanted = [box[part] + drag.get(part, 0) for part in ("x", "y", "width", "height")]
        assert view.box("#" + layer["id"]) == pytest.approx(wanted, abs=0.03)
    assert OWN.read_bytes().count(b"{{") == original.count(b"{{")
    assert b"\n" not in OWN.read_bytes().replace(b"\r\n", b"")
    while view.session.undo():
        pass
    assert files() == before


NAMED = """
    layers:
      - {rect: red, size: 5}
      - name: box
        group:
          - {text: Hi, size: 9}
          - {text: Ho, size: 9}   # the second
      - {rect: blue, size: 5}
    """


def test_a_layer_keeps_its_id_through_edits_and_undo_and_a_deleted_one_leaves_its_id_to_none(designer):
    view = designer(NAMED)
    first = view.ids()
    assert view.act("reorder", "0", to="2")["selected"] == "#" + first["red"] and view.ids() == first
    view.set("#" + first["Hi"], "text", "Ho")
    view.act("reorder", "#" + first["Hi"], to="#" + first["Ho"])
    view.set("0.0", "text", "Hu")
    assert view.ids()["Hu"] == first["Ho"] and view.ids()["Ho"] == first["Hi"]
    copy = view.act("duplicate", "0")["selected"]
    assert view.layer("0")["id"] == first["box"] and view.layer("1") == view.layer(copy)
    assert len({layer["id"] for layer in view.tree["layers"]}) == 9
    assert view.act("remove", "#" + first["blue"])["selected"] == "#" + first["red"]
    added = view.act("add", "1", kind="rect", value="blue", where="after")["selected"]
    assert view.layer("2") == view.layer(added) and added != "#" + first["blue"]
    while view.session.undo():
        pass
    assert view.ids() == first


def test_a_layer_is_recognised_after_another_program_has_moved_or_changed_it(designer):
    view = designer(NAMED)
    first = view.ids()
    write(
        OWN,
        """
        layers:
          - {ellipse: gold}
          - {rect: blue, size: 6}
          - {text: Ho, size: 9}
          - name: box
            x: 3
            group:
              - {text: Hey, size: 9}
              - {rect: red, size: 5}
        """,
    )
    now = view.ids()
    assert now.pop("gold") not in first.values() and now.pop("Hey") == first.pop("Hi") and now == first


@pytest.mark.parametrize("look", sorted(path.stem for path in bundled.TEMPLATES.glob("*.yaml")))
def test_every_part_of_every_look_moves_as_asked_and_a_reset_gives_the_first_bytes(session, cardgen, look):
    chance = random.Random(look)
    if (bundled.TEMPLATES / "starters" / look).is_dir() and look != "back":
        cardgen("new", "game", "--look", look)
    else:
        write("game/deck.yaml", DECK.replace("own", look).replace("cost: 1,", "cost: 1, art: castle,"))
    view = Designer(session("game"))
    first, before = view.tree, files()
    ids = [layer["id"] for layer in first["layers"]]
    assert len(set(ids)) == len(ids)
    parts = [layer for layer in first["layers"] if layer["boxes"]]
    assert parts
    for layer in parts:
        # These parts may be clear until they are given a value, and would move unseen.
        if filling := {"frame": ("background", "red"), "emblem": ("picture", "owl")}.get(layer["label"]):
            view.set("#" + layer["id"], *filling)
        face = view.tree["face"]
        drag = {part: chance.choice([-0.5, 0.7, 2]) for part in ("x", "y")} | {"width": 1, "height": 0.4}
        view.act("drag", "#" + layer["id"], **drag)
        wanted = [layer["boxes"][0][part] + by for part, by in drag.items()]
        moved = view.tree
        (now,) = [each["boxes"][0] for each in moved["layers"] if each["id"] == layer["id"]]
        assert [now[part] for part in drag] == pytest.approx(wanted, abs=0.01), layer["label"]
        assert moved["face"] != face, layer["label"]
        view.act("reset", "#" + layer["id"], moved["digest"])
        assert files() == before
    assert view.tree["face"] == first["face"]
    assert [layer["id"] for layer in view.tree["layers"]] == ids


def test_a_template_that_is_used_twice_has_two_ids_for_each_layer(designer):
    write("game/templates/part.yaml", "layers:\n  - {rect: red}\n")
    view = designer("layers:\n  - {use: part}\n  - {use: part, x: 3}\n")
    one, other = view.layer("0.0")["id"], view.layer("1.0")["id"]
    view.act("reorder", "0", to="1")
    assert one != other and (view.layer("0.0")["id"], view.layer("1.0")["id"]) == (other, one)


def test_a_value_by_a_field_follows_a_rename_of_the_field_or_of_a_type(designer):
    template = "layers:\n  - {rect: {by: FIELD, cases: {1: red}}, stroke: {by: type, cases: {TYPE: navy}}}\n"
    deck = DECK.replace("{title: Apple,", "{title: Apple, type: fruit,")
    view = designer(template.replace("FIELD", "cost").replace("TYPE", "fruit"), deck)
    face = view.tree["face"]
    view.session.act("rename-field", name="cost", label="price")
    view.session.act("rename-type", name="fruit", to="crop")
    assert OWN.read_text() == template.replace("FIELD", "price").replace("TYPE", "crop")
    assert view.tree["face"] == face


def test_a_variant_changes_its_base_s_template_in_a_file_of_its_own(designer):
    write("base/deck.yaml", DECK)
    write("base/templates/own.yaml", "layers:\n  - {rect: red, name: dot, size: 5}\n")
    view = designer(deck="extends: ../base/deck.yaml\ntemplate: own\n")
    view.act("drag", "0", x=2)
    assert yaml.safe_load(OWN.read_text()) == {"extends": "own", "change": {"dot": {"move": [2, 0]}}}
    assert view.box("0") == [2, 0, 5, 5]


@pytest.mark.parametrize("shared", [False, True])
def test_the_summary_tells_the_size_that_a_text_prints_at(designer, shared):
    template = """
        vars: {name: "{{ card.title }}"}
        layers:
          - {text: "{{ name }}", size: 18, min_size: 6, box: [5, 5, 40, 8], max_lines: 1}
          - {text: "{{ card.title }}", size: 30, min_size: 6, box: [5, 20, 50, 6]}
        """
    edit = designer(template, DECK + ("same_size: [title]" if shared else ""))
    roomy, tight = edit.layer("0")["typeSize"], edit.layer("1")["typeSize"]
    assert (roomy["asked"], roomy["shared"], roomy["used"] < 18) == (18, shared, shared)
    assert tight["asked"] == 30 and 6 < tight["used"] < 20


def test_every_part_of_a_look_can_be_pasted_on_another_template(designer):
    write("game/templates/reverse.yaml", "layers:\n  - {rect: white}\n")
    deck = DECK.replace("own", "trading-card\n    back: reverse").replace(
        "cost: 1,", "cost: 1, power: 2, rarity: rare,"
    )
    front = designer(deck=deck)
    back = Designer(front.session, back=True)
    parts = [layer for layer in front.tree["layers"] if layer["parent"] == "" and layer["boxes"]]
    copies = design_copy(front.session.live, front.key, " ".join(layer["id"] for layer in parts))
    back.act("paste", "", copies=copies, earlier=0)
    layers = back.tree["layers"]
    assert [problem for layer in layers for problem in layer["problems"] if problem["severity"] == "error"] == []
    pasted = [layer for layer in layers if layer["parent"] == ""][1:]
    assert [layer["label"] for layer in pasted] == [f"{layer['label']} copy" for layer in parts]
    for part, copy in zip(parts, pasted, strict=True):
        box = [part["boxes"][0][key] for key in ("x", "y", "width", "height")]
        assert [copy["boxes"][0][key] for key in ("x", "y", "width", "height")] == pytest.approx(box, abs=0.01)


@pytest.mark.parametrize(
    ("action", "layers", "message"),
    [
        ("group", ["0", "1.0"], "different groups"),
        ("group", ["1.0"], "a row places"),
        ("group", [], "from 1 to 500"),
        ("ungroup", None, "lose the group's opacity"),
    ],
)
def test_grouping_that_would_change_the_card_is_refused(designer, action, layers, message):
    view = designer("layers:\n  - {group: [{rect: red}], opacity: 0.5}\n  - row: [{rect: blue, width: 5}]\n")
    before = files()
    arguments = {} if layers is None else {"layers": [view.layer(each)["id"] for each in layers]}
    with pytest.raises(Mistake, match=message):
        view.act(action, "0", **arguments)
    assert files() == before


def test_each_text_of_a_look_names_the_field_that_it_prints(designer):
    tree = designer(deck=DECK.replace("own", "trading-card").replace("cost: 1,", "cost: 1, subtype: Fruit,")).tree
    labels = {layer["id"]: layer["label"] for layer in tree["layers"]}
    fields = {labels[text["layer"]]: text["field"] for text in tree["texts"]}
    assert fields == {"title": "title", "cost text": "cost", "type": "subtype", "text": "text", "number": ""}


def test_what_stands_below_the_art_follows_its_foot(designer):
    view = designer(deck=DECK.replace("own", "trading-card"))
    art, bar = ("#" + view.ids()[name] for name in ("art", "type bar"))
    (x, y, width, height), below = view.box(art), view.box(bar)[1]
    view.act("drag", art, height=-8)
    assert view.box(art) == pytest.approx([x, y, width, height - 8], abs=0.01)
    assert view.box(bar)[1] == pytest.approx(below - 8, abs=0.01)


@pytest.mark.parametrize(
    ("layer", "name", "text", "said"),
    [
        ("0", "rect", "dark blu", "dark blu"),
        ("0", "rect", '{"by": "title", "cases": {"Barn": "dark blu"}, "else": "red"}', "dark blu"),
        ("1", "font", "Nonesuch Sans", "Nonesuch Sans"),
        ("2", "icon", '{"by": "cost", "cases": {"2": "nonesuch"}}', "nonesuch"),
        ("3", "rect", "dark blu", "dark blu"),
        ("", "vars.main", "dark blu", "dark blu"),
    ],
)
def test_a_value_that_gives_any_card_an_error_is_refused(designer, layer, name, text, said):
    editing = designer("""
        vars: {main: red}
        layers:
          - {rect: main}
          - {text: Hello}
          - {icon: castle, size: 9}
          - {rect: red, size: 3, if: card.title == "Barn"}
        """)
    before = files()
    with pytest.raises(Mistake, match=said):
        editing.set(layer, name, text)
    assert files() == before


def test_words_that_do_not_fit_and_a_fault_of_the_card_are_saved(designer):
    editing = designer("layers: [{text: Hi, box: [5, 5, 9, 4]}, {rect: red}]")
    editing.set("0", "text", "Many words. " * 30)
    editing.set("1", "rect", "{{ card.title }}")
    assert "Many words" in OWN.read_text() and "card.title" in OWN.read_text()


@pytest.mark.parametrize(
    "template",
    [
        "layers:\n  - rect:\n      CASES",
        "vars:\n  main:\n      CASES\nlayers: [{rect: main}]",
        "layers:\n  - with: {main:\n      CASES}\n    rect: '{{ main }}'",
        "layers:\n  - icon:\n      CASES",
    ],
)
def test_a_mistake_in_a_case_is_blamed_on_that_case(designer, template):
    project = designer(template.replace("CASES", "{by: title, cases: {\n        Barn: dark blu}}")).session.live.project
    [problem] = project.render_card(project.renderer.deck.cards[2]).problems
    assert (problem.place.source.path.name, problem.place.line) == ("own.yaml", 4)


def test_copies_get_their_own_names_and_a_condition_follows_a_swapped_field(designer):
    editing = designer("""
        layers:
          - name: cost
            if: card.cost is filled
            group:
              - {name: dot, ellipse: red, size: 3}
              - {text: "£{{ card.cost }}", around: dot}
        """)
    editing.act("duplicate", "0")
    editing.act("duplicate-on-top", "0", layers=[editing.layer("0")["id"]])
    editing.set("1.1", "text", "£{{ card.text }}")
    editing.set("0.0", "name", "Red dot")
    rows = yaml.safe_load(OWN.read_text(encoding="utf-8"))["layers"]
    assert [(row["name"], row["if"], row["group"][0]["name"], row["group"][1]["around"]) for row in rows] == [
        ("cost", "card.cost is filled", "Red dot", "Red dot"),
        ("text", "card.text is filled", "dot_2", "dot_2"),
        ("cost_3", "card.cost is filled", "dot_3", "dot_3"),
    ]


def test_hiding_and_showing_a_part_keeps_the_user_s_condition(designer):
    view = designer(deck=DECK.replace("own", "default"))
    title = view.ids()["title"]
    view.set(f"#{title}", "hidden", "{{ not (card.cost is filled) }}")
    before = files()
    view.act("hide", "", layers=[title], hidden=True)
    assert view.layer(f"#{title}")["hidden"] and not view.layer(f"#{title}")["boxes"]
    view.act("hide", "", layers=[title], hidden=False)
    assert files() == before and view.layer(f"#{title}")["boxes"]


def test_a_mistyped_card_colour_is_refused(designer):
    view = designer(deck=DECK.replace("own", "trading-card"))
    before = files()
    with pytest.raises(Mistake, match="gren"):
        view.set("", "vars.chosen_hue", '{"by": "cost", "cases": {"2": "gren"}}')
    assert files() == before


def test_the_pennant_stretches_with_the_cost(designer):
    view = designer(deck=DECK.replace("own", "trading-card"))

    def outline():
        return next(path for id, path, *_ in view.tree["targets"] if id == view.ids()["pennant"])

    before = outline()
    view.act("drag", "#" + view.ids()["cost"], width=3)
    assert outline() != before
