import pytest
from support import write

RED, WHITE = (255, 0, 0), (255, 255, 255)
LETTERS = """layers: [{text: "{{ n }}", for: "n in 'ABCDEF' | list", at: [50%, 50%], size: 6}]"""


@pytest.mark.parametrize(
    ("layer", "places"),
    [
        ("grid: [3, 2], box: [0, 10, 60, 20]", {"A": (10, 15), "C": (50, 15), "D": (10, 25)}),
        ("grid: [3, 2], box: [0, 10, 60, 20], cells: square", {"A": (20, 15), "F": (40, 25)}),
        ("grid: [3, 2], box: [0, 0, 56, 90], cells: hex", {"A": (8, 38.1), "D": (16, 51.9), "F": (48, 51.9)}),
        ("grid: [2, 3], box: [0, 0, 60, 56], cells: flat-hex", {"A": (23.1, 8), "B": (36.9, 16), "C": (23.1, 24)}),
        ("track: 6, box: [0, 10, 60, 10]", {"A": (5, 15), "F": (55, 15)}),
        ("track: 6, along: snake, columns: 3, box: [0, 10, 60, 20]", {"C": (50, 15), "D": (50, 25), "F": (10, 25)}),
        ("track: 8, along: ring, box: [0, 0, 60, 60]", {"C": (50, 10), "D": (50, 30), "F": (30, 50)}),
        ("track: 8, along: circle, cell_size: 10, box: [0, 0, 60, 60]", {"A": (30, 5), "C": (55, 30), "E": (30, 55)}),
        ("track: 6, along: M10 10 H40 V30", {"A": (10, 10), "D": (40, 10), "F": (40, 30)}),
    ],
)
def test_each_layer_lies_in_the_next_cell(draw, layer, places):
    card = draw(f"layers: [{{{layer}, {LETTERS}}}]")
    for letter, (x, y) in places.items():
        found = card.letter(letter)
        assert (found["x"] + 0.7, found["y"]) == pytest.approx((x, y), abs=0.5), letter


def test_cells_are_drawn_and_numbered(draw):
    card = draw("layers: [{track: 4, box: [4, 10, 52, 10], gap: 4, cells: round, fill: red, numbers: 9}]")
    assert card.text == "9 10 11 12"
    assert [card.color(*at) for at in ((9, 10.7), (16, 15), (4.5, 10.5))] == [RED, WHITE, WHITE]


def test_no_layer_is_dropped_in_silence(problems):
    (found,) = problems(f"layers: [{{track: 5, inset: 5, {LETTERS}}}]")
    assert "5 cells for 6 layers" in found["message"] and found["severity"] == "error"


@pytest.mark.parametrize(
    "layer", ["grid: [99, 99]", "grid: 3", "track: 0", "track: 3, along: rng", "track: 3, along: M1 1"]
)
def test_mistakes(problems, layer):
    assert [each["severity"] for each in problems(f"layers: [{{{layer}}}]")] == ["error"]


@pytest.mark.parametrize(
    "layer", ["grid: [9, 2]", "grid: [9, 2], cells: hex", "track: 40, along: ring", "track: 40, along: circle"]
)
def test_a_gap_that_leaves_no_room_is_an_error(cardgen, layer):
    write("templates/t.yaml", f"layers:\n- {{{layer}, fill: red,\n   gap: 9}}")
    said = cardgen("check", write("deck.yaml", "template: t\ncards: [A]"), status=1).stderr
    assert "t.yaml:3:9: error" in said and "gap leaves no room" in said
