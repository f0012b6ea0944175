"""`change`, `move`, `resize`, `hidden`, values by a field, and pixels."""

import pytest
from support import write

RED, NAVY, WHITE, GOLD = (255, 0, 0), (0, 0, 128), (255, 255, 255), (255, 215, 0)
PARENT = """
    styles: {big: {size: 20}}
    layers:
      - {rect: red, name: frame, box: ["{{ 5 + 5 }}", 10, 10, 10]}
      - {text: "{{ card.title }}", name: title, style: big, at: [40, 12]}
      - box: [30, 20, 20, 60]
        column:
          - {rect: gold, name: art, grow: 1, max_height: 10}
          - {rect: navy, name: box, grow: 1}
      - {use: badge}
    """


@pytest.fixture(autouse=True)
def parent():
    write("templates/parent.yaml", PARENT)
    write("templates/badge.yaml", "layers: [{rect: red, name: badge, box: [5, 70, 10, 10]}]")


def heir(changes):
    return f"extends: parent\nchange: {changes}\n"


def test_a_layer_moves_and_grows_from_where_its_formula_puts_it(draw):
    card = draw(heir("{frame: {move: [0, 20], resize: [5, 0]}}"))
    assert card.color(15, 15) == WHITE
    assert card.color(24, 35) == RED
    assert card.color(26, 35) == WHITE


def test_a_layer_moves_out_of_its_column_and_leaves_the_others(draw):
    card = draw(heir("{art: {move: [-25, 20]}}"))
    assert (card.color(10, 45), card.color(40, 25), card.color(40, 35)) == (GOLD, WHITE, NAVY)


def test_a_height_replaces_what_shared_out_the_column(draw):
    card = draw(heir("{art: {height: 38}}"))
    assert (card.color(40, 57), card.color(40, 59)) == (GOLD, NAVY)


def test_a_hidden_layer_gives_its_room_to_the_others(draw):
    assert draw(heir("{art: {hidden: true}}")).color(40, 25) == NAVY


def test_a_change_reaches_into_a_used_template(draw):
    assert draw(heir("{badge: {rect: navy}}")).color(10, 75) == NAVY


def test_the_last_heir_wins_and_a_blank_takes_a_key_away(draw):
    write("templates/middle.yaml", heir("{frame: {rect: gold, move: [0, 20]}}"))
    card = draw("extends: middle\nchange: {frame: {rect: navy, move: }}\n")
    assert card.color(15, 15) == NAVY


@pytest.mark.parametrize(
    ("faction", "color"), [("Water", NAVY), ("' water '", NAVY), ("[Air, Sun, Water]", GOLD), ("Air", RED), ("", RED)]
)
def test_a_value_goes_by_a_field_and_else_is_the_inherited_one(draw, faction, color):
    template = heir("{frame: {rect: {by: faction, cases: {Water: navy, Sun: gold}}}}")
    assert draw(template, f"{{title: A, faction: {faction}}}", "{title: B, faction: X}").color(15, 15) == color


def test_a_card_has_the_same_case_in_every_language(draw):
    template = heir("{frame: {rect: {by: faction, cases: {Water: navy}}}}")
    card = "{title: A, title_de: B, faction: Water, faction_de: Wasser}"
    assert draw(template, card, deck="languages: [en, de]", flags=("--language", "de")).color(15, 15) == NAVY


def test_pixels_are_those_of_the_template_s_dpi(draw):
    layers = "layers: [{rect: red, box: [0, 0, 254px, '{{ 127 * 2 }}px']}, {text: 57px, size: 50px, y: 50}]"
    card = draw(f"dpi: 254\n{layers}")
    assert (card.color(24.5, 24.5), card.color(26, 24.5), card.color(24.5, 26)) == (RED, WHITE, WHITE)
    assert card.text == "57px"
    assert card.letter("5")["size"] == pytest.approx(50 * 72 / 254, abs=0.01)


@pytest.mark.parametrize(
    ("changes", "message", "hint"),
    [
        ("{titel: {size: 9}}", 'no inherited layer is called "titel"', "art, badge, box, frame, title"),
        ("{frame: {color: red}}", 'has no key "color" to change', "its colour is called rect"),
        ("{title: {sise: 9}}", 'has no key "sise" to change', '"size"'),
        ("{title: {x: 9}}", "placed by its centre", "move"),
        ("{title: 9}", "must be a set of keys", "move"),
        ("{badge: {move: 3}}", "a list of 2 values", "[0, 3]"),
        ("{frame: {rect: {by: title, cases: {Oak: '#12'}}}}", "#12", ""),
        ("{frame: {rect: {by: title, cases: {Ash: red}, els: red}}}", 'no key "els"', '"else"'),
        ("{frame: {rect: {by: titel, cases: {Ash: red}}}}", 'no card has a field "titel"', '"title"'),
        ("{frame: {rect: {by: title, cases: {Assh: red}}}}", 'no card has "Assh"', '"Ash"'),
    ],
)
def test_a_slip_in_a_change_is_named_where_it_is_typed(problems, changes, message, hint):
    (problem,) = problems(heir(changes))
    assert message in problem["message"]
    assert hint in problem["hint"]
    assert (problem["file"].replace("\\", "/"), problem["line"]) == ("templates/look.yaml", 2)


@pytest.mark.parametrize(
    ("test", "times"),
    [("", 1), (", if: card.points is filled", 1), (", if: card.title == 'Ash'", 2), (", if: card.points > 800", 1)],
)
def test_a_field_that_an_added_layer_prints_leaves_the_other_fields(draw, test, times):
    template = f"extends: default\nlayers: [{{text: '{{{{ card.points }}}}', at: [30, 45]{test}}}]"
    assert draw(template, "{title: Ash, points: 739, text: Burn.}").text.count("739") == times


def test_text_flows_round_the_user_s_layer_and_not_the_look_s_of_that_name(draw):
    def word_at(name):
        layers = f"[{{rect: red, name: {name}, box: [0, 0, 2, 2]}}, {{text: Q, box: [10, 20, 40, 60], around: {name}}}]"
        return draw(f"extends: trading-card\nlayers: {layers}", "{title: Ash, art: castle}").letter("Q")

    assert word_at("art") == word_at("mine")


def test_a_change_keeps_its_own_pixels_in_a_used_template(draw):
    card = draw("dpi: 100\n" + heir("{badge: {move: [100px, 0]}}"))
    assert (card.color(29, 75), card.color(39, 75)) == (WHITE, RED)


def test_a_change_keeps_its_own_styles_in_a_used_template(draw):
    card = draw("styles: {aside: {move: [10, 0]}}\n" + heir("{badge: {style: aside}}"))
    assert (card.color(10, 75), card.color(20, 75)) == (WHITE, RED)


def test_a_card_without_a_case_keeps_the_keys_that_a_height_replaces(draw):
    template = heir("{art: {height: {by: title, cases: {Oak: 38}}}}")
    card = draw(template, "{title: Ash}", "{title: Oak}")
    assert (card.color(40, 29), card.color(40, 31)) == (GOLD, NAVY)
    card = draw(template, "{title: Oak}")
    assert (card.color(40, 57), card.color(40, 59)) == (GOLD, NAVY)


def test_a_hidden_layer_s_other_keys_are_not_worked_out(problems):
    template = heir("{frame: {hidden: '{{ card.cost is not number }}', radius: '{{ card.cost }}'}}")
    assert problems(template, "{title: Ash, cost: 2}", "{title: Oak, cost: X}") == []


@pytest.mark.parametrize("field", ["card.clan", "card['clan']"])
def test_a_test_of_an_untranslated_field_holds_in_every_language(draw, field):
    template = f"layers: [{{text: '{{{{ card.clan }}}}', inset: 9, if: \"{field} | untranslated == 'Fire'\"}}]"
    cards = ["{title: A, clan: Fire, clan_de: Feuer}", "{title: B, clan: Flame, clan_de: Feuer}"]
    assert draw(template, *cards, deck="languages: [en, de]", flags=("--language", "de")).texts == ["Feuer", ""]


def test_a_text_that_is_moved_under_a_part_of_the_look_is_told_which(problems):
    found = problems("extends: trading-card\nchange: {text: {move: [0, -58]}}", "{title: Ash, text: Burn it all.}")
    assert any("is covered by the look's part \"banner" in each["message"] for each in found), found


def test_a_field_is_no_slip_for_its_own_translation(problems):
    cards = [f"{{title: C{number}, faction_de: Feuer}}" for number in range(9)]
    found = problems("extends: default", *cards, "{title: D, faction: Fire}", deck="languages: [en, de]")
    assert [each for each in found if "faction_de" in each["hint"]] == []


@pytest.mark.parametrize("value", ["gren", "{by: title, cases: {Ash: gren}}"])
def test_a_mistyped_colour_for_a_look_s_variable_is_named_where_it_is_typed(problems, value):
    (problem,) = problems(f"extends: trading-card\nvars: {{chosen_hue: {value}}}")
    assert '"gren" is not a colour' in problem["message"]
    assert (problem["file"].replace("\\", "/"), problem["line"]) == ("templates/look.yaml", 2)
