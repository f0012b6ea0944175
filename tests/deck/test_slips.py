"""What would otherwise print wrongly, or end in a traceback."""

import pytest
from support import write


@pytest.mark.parametrize("formula", ["(card.attack - card.cost) ** 0.5", "'{{ (card.attack - 9) ** 1.5 }} points'"])
def test_the_root_of_a_negative_number(problems, formula):
    deck = f"fields:\n  r:\n    formula: {formula}\ncards: [{{title: A, attack: 1, cost: 2}}]"
    (found,) = problems(deck)
    assert "root of a negative number" in found["message"] and '"A"' in found["message"] and found["line"] == 3


@pytest.mark.parametrize("key", ["standee", "tiled"])
def test_a_types_key_on_a_card(problems, key):
    cards = f"cards:\n  - {{title: A, {key}: false}}\n  - {{title: B, {key}: true}}\n  - {{title: C, {key}: true}}"
    (found,) = problems(cards, status=0)
    assert (found["code"], found["line"]) == ("near-miss", 3) and f"`{key}: true` under types" in found["hint"]
    assert problems(f"fields: {{{key}: any}}\n{cards}", status=0) == []
    assert problems(f"{key}: true\n{cards}", status=0) == []


def test_a_types_key_as_a_column(problems):
    (found,) = problems(write("cards.csv", "Name,Standee\nHero,yes\nOgre,yes\n"), status=0)
    assert (found["code"], found["line"]) == ("near-miss", 2)


@pytest.mark.parametrize(
    ("text", "hint"),
    [
        ("<fier>3</fier>", '"fire"'),
        ("<fire>3</fier>", '"fire"'),
        ("<Fire>3</Fire>", '"fire"'),
        ("<ice>3</ice>", "text_styles"),
        ("<fire>3</fire>", None),
        ("Write <your name> or <name> if a<b", None),
        ("\\<fier>3\\</fier>", None),
    ],
)
def test_a_misspelt_text_style(problems, text, hint):
    write("rules.md", f"# Rules\n\n{text}")
    deck = f"text_styles: {{fire: darkred}}\nrulebook: rules.md\ncards:\n  - title: A\n    text: '{text}'"
    found = problems(deck, status=0)
    assert [(each["file"], each["line"]) for each in found] == ([("deck.yaml", 5), ("rules.md", 3)] if hint else [])
    assert all(each["code"] == "near-miss" and hint in each["hint"] for each in found)


@pytest.mark.parametrize(
    "deck",
    [
        "rulebook: rules.md\ncards: [Frog]",
        "template: own\ncards: [Frog]",
        "checks: [{count: all, is: values.hand}]\ncards: [Frog]",
        "fields: {worth: {formula: values.hand + 1}}\ncards: [Frog]",
    ],
)
def test_a_number_that_the_game_lacks_is_called_so(problems, deck):
    write("rules.md", "Deal {{ values.hand }} to each.")
    write("templates/own.yaml", "layers: [{text: '{{ values.hand }}', inset: 9}]")
    (found,) = problems(deck)
    assert 'the game has no number "hand"' in found["message"] and "add it under `values`" in found["hint"]


def test_a_total_that_does_not_add_up_is_asked_about_as_a_total(cardgen):
    cards = write("pond.csv", "Name,Qty,Text\nFrog,2,Hops.\nReed,3,Sways.\nTOTAL,30,\n")
    assert "it may be a total (cell A4)" in cardgen("check", cards).stderr
