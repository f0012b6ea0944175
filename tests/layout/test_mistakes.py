from pathlib import Path

import pytest
from support import SAMPLES, slot_texts, write


@pytest.mark.parametrize(
    ("layer", "message", "hint"),
    [
        ("{text: Hi, colour: red}", 'no key "colour"', '"color"'),
        ("{rect: red, font: Nunito}", 'no key "font"', "belongs on text"),
        ("{image: cat.png}", "doesn't say what it is", '"picture"'),
        ("{rect: red, text: Hi}", "both rect and text", "its own"),
        ("{rect: tael}", '"tael" is not a colour', '"teal"'),
        ("{rect: {linear: [red]}}", "2 to 64 colours", "linear"),
        ("{text: Hi, font: Nunitto}", "Nunitto", "Nunito"),
        ("{text: Hi, style: headng}", 'no style is called "headng"', "styles"),
        ("{text: Hi, align: middle}", '"middle" is not one of the choices', "center"),
        ("{icon: footprnt}", "footprnt", '"footprint"'),
        ("{rect: red, x: wide}", "not a length", "millimetres"),
        ("{rect: red, width: -3}", "less than zero", "0 or more"),
        ('{text: "{{ card.titel }}"}', 'on "Ash", no card has a field "titel"', '"title"'),
        ('{text: "{{ card.title | uper }}"}', 'no filter "uper"', '"upper"'),
        ('{text: "{{ card.title "}', "can't be read", "close each"),
        ('{text: "{{ 1 / 0 }}"}', 'on "Ash", this divides by zero', "test the number"),
        ("{text: Hi, if: card.title = 1}", "can't be read", "=="),
        ("{text: Hi, for: 3 times}", "loop can't be read", "for: need in"),
        ("{use: defualt}", 'no template is called "defualt"', '"default"'),
        ("{use: look}", "limit of 50 levels", "use itself"),
    ],
)
def test_a_mistake_in_a_template_names_its_line_and_the_cure(problems, layer, message, hint):
    (found,) = problems(f"layers:\n  - rect: white\n  - {layer}\n")
    assert (Path(found["file"]), found["severity"]) == (Path("templates/look.yaml"), "error")
    assert found["line"] == 3 or "levels" in message
    assert message in found["message"] and hint in found["hint"]


def test_all_mistakes_come_in_one_run_and_a_shared_one_comes_once(problems):
    found = problems(
        """
        layers:
          - inset: 5
            column:
              - text: "{{ card.text }}"
              - text: "{{ card.nmae }}"
              - picture: "{{ card.art }}"
        """,
        "{title: Ash, text: 'Gain :hartz:', art: bread}",
        "{title: Oak, text: Fine, art: oak.png}",
        "{title: Elm, text: Fine, art: bread}",
    )
    assert sorted((Path(problem["file"]).name, problem["line"]) for problem in found) == [
        ("game.yaml", 6),
        ("game.yaml", 7),
        ("look.yaml", 5),
    ]
    assert sum("(and on 2 other cards)" in problem["message"] for problem in found) == 1


def test_a_template_that_extends_itself_is_an_error(problems):
    write("templates/other.yaml", "extends: look")
    (found,) = problems("extends: other")
    assert "extends itself" in found["message"]


def test_a_misspelt_field_in_a_condition_is_a_warning(problems):
    (found,) = problems("layers: [{rect: red, if: card.rarety}]", "{title: Ash, rarity: 1}")
    assert found["severity"] == "warning" and '"rarity"' in found["hint"]


def test_too_much_text_is_one_error_and_force_marks_that_card(cardgen):
    refused = cardgen("build", SAMPLES / "too-much-text.yaml", "-o", "out", status=1).stderr
    assert refused.count("error:") == 1 and "too-much-text.yaml:6:" in refused
    assert "Filibuster" in refused and "lines" in refused and not Path("out").exists()
    cardgen("build", SAMPLES / "too-much-text.yaml", "-o", "out", "--force")
    assert ["TEXT CUT SHORT" in text for _, text in slot_texts("out")] == [False, True]


def test_force_marks_a_missing_picture_but_never_builds_a_broken_template(cardgen, problems):
    write("game.yaml", "cards: [{title: Ash, art: gone.png}]")
    cardgen("build", "game.yaml", "-o", "out", "--force")
    assert "PICTURE MISSING" in slot_texts("out")[0][1]
    problems("layers: [rect: tael]")
    cardgen("build", "game.yaml", "--force", status=1)
