"""Text that follows outlines, and what a text takes from other cards."""

import math

import pytest
from support import edit, pdf_chars, slot_texts, write

from cardgen.core.face import Run
from cardgen.project.project import Project

MM = 25.4 / 72
LONG = "mow " * 45
ROUND_POWER = """
    layers:
      - {text: "{{ card.text }}", box: [5, 5, 50, 50], around: power}
      - {rect: gold, name: power, if: card.power, box: [35, "{{ card.power }}", 20, 15]}
    """


def letter_boxes(card):
    x, y = card.slot["x"], card.slot["y"]
    found = [char for char in pdf_chars(card.path) if char["text"] in "mow"]
    return [(c["x0"] * MM - x, c["top"] * MM - y, c["x1"] * MM - x, c["bottom"] * MM - y) for c in found]


def test_text_flows_round_a_later_layer(draw):
    card = draw(ROUND_POWER, f"{{title: A, text: {LONG}, power: 12}}")
    boxes = letter_boxes(card)
    assert card.text == LONG.strip()
    assert all(right < 34.1 for _, top, right, bottom in boxes if bottom > 12 and top < 27)
    assert any(right > 45 and top > 27 for _, top, right, _ in boxes)


def test_equal_texts_each_avoid_their_own_card_s_layer(problems):
    cards = [f"{{title: C{power}, text: {LONG}, power: {power}}}" for power in (0, 6, 20, 30)]
    assert problems(ROUND_POWER, *cards) == []
    unwrapped = problems(ROUND_POWER.replace(", around: power", ""), *cards)
    assert {each["code"] for each in unwrapped} == {"covered"}


def test_a_name_that_no_layer_has_is_an_error(problems):
    [problem] = problems(ROUND_POWER.replace("around: power", "around: powr"), "{title: A, text: x}")
    assert (problem["line"], problem["hint"]) == (2, 'did you mean "power"?')


@pytest.mark.parametrize("size", ["45mm round", "45mm hex", "70mm triangle"])
def test_text_keeps_within_a_piece(cardgen, size):
    write(
        "templates/t.yaml", 'layers: [{text: "{{ card.text }}", within: piece, align: center, valign: middle, size: 9}]'
    )
    write("x.yaml", f"size: {size}\ntemplate: t\ncards: [{{title: A, text: {'mow ' * 26}}}]")
    cardgen("check", "x.yaml", "--strict")
    cardgen("build", "x.yaml", "-o", "out")
    assert slot_texts("out")[0][1].split() == ["mow"] * 26


@pytest.mark.parametrize("curve", ["arc: top", "arc: bottom", "along: 'M 2 25 A 23 23 0 0 1 48 25'"])
def test_letters_on_a_curve_are_evenly_spaced_round_its_centre(draw, curve):
    card = draw(f"layers: [{{text: oooooooooooo, size: 14, box: [5, 5, 50, 50], {curve}}}]")
    middles = [((left + right) / 2, (top + bottom) / 2) for left, top, right, bottom in letter_boxes(card)]
    radii, steps = [math.dist(each, (30, 30)) for each in middles], list(map(math.dist, middles, middles[1:]))
    assert len(middles) == 12 and 21 < min(radii) < max(radii) < min(radii) + 0.05 and max(steps) < min(steps) + 0.05
    assert middles[0][0] + middles[-1][0] == pytest.approx(60, abs=0.1) and (middles[0][1] > 30) == ("bottom" in curve)


def test_a_text_too_long_for_its_curve_is_an_error(problems):
    template = 'layers: [{text: "{{ card.text }}", arc: top, box: [5, 5, 50, 20]}]'
    assert [each["code"] for each in problems(template, f"{{title: A, text: {LONG}}}")] == ["overflow"]


def test_numbers_stay_when_a_card_is_switched_off(draw):
    numbers = (
        "{{ card_number(card) }}/{{ card_total(card) }} {{ card_number(card, 'type') }}/{{ card_total(card, 'type') }}"
    )
    cards = ["{title: A, type: x}", "{title: B, type: y, copies: 0}", "{title: C, type: y, copies: 2}"]
    assert draw(f'layers: [{{text: "{numbers}", inset: 5}}]', *cards).texts == ["1/3 1/1", "3/3 2/2", "3/3 2/2"]


def test_templates_see_each_card_s_keywords(draw):
    cards = ["{title: A, text: Up}", "{title: B, text: Down}"]
    template = 'layers: [{text: "has {{ card.keywords }}", inset: 5}]'
    assert draw(template, *cards, deck="keywords: {Up: '', Down: ''}").texts == ["has Up", "has Down"]


def words_of(project):
    """Return each card's runs that start with `mow` or `#`."""
    faces = [piece.front for piece in project.render().pieces]
    runs = [[mark for mark in face.marks if isinstance(mark, Run)] for face in faces]
    return [next(run for run in each if run.words[0].text[0] in "m#") for each in runs]


def test_one_size_for_a_type_follows_an_edit_to_another_card():
    cards = f"[{{title: A, text: mow}}, {{title: B, text: {LONG * 3}}}, {{title: C, type: other, text: mow}}]"
    project = Project.open(write("x.yaml", f"same_size: true\ncards: {cards}"))
    short, long, other = (run.size for run in words_of(project))
    assert short == long < other == 12
    edit("x.yaml", LONG * 3, "mow mow")
    project.reload()
    assert [run.size for run in words_of(project)] == [12, 12, 12]


def test_numbers_replacements_and_reverses_follow_an_edit():
    write("templates/t.yaml", 'layers: [{text: "#{{ card_total(card) }}GOAL", inset: 5}]')
    write("templates/u.yaml", 'layers: [{text: "#{{ card.title }}-GOAL", inset: 5}]')
    deck = """
        values: {goal: 7}
        replace: {GOAL: "{{ values.goal }}"}
        cards:
          - {title: A, template: t}
          - {title: B, template: u, back: "card:c"}
          - {id: c, title: Old, template: u}
        """
    project = Project.open(write("x.yaml", deck))
    assert [run.words[0].text for run in words_of(project)] == ["#3GOAL", "#B-7"]
    edit("x.yaml", "goal: 7", "goal: 8")
    project.reload()
    assert words_of(project)[1].words[0].text == "#B-8"
    edit("x.yaml", "Old, template: u}", "New, template: u}\n  - {title: D, copies: 0}")
    project.reload()
    assert words_of(project)[0].words[0].text == "#4GOAL"
    assert project.render().pieces[1].back.marks[-1].words[0].text == "#New-8"
