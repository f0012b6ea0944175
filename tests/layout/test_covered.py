import pytest
from PIL import Image

TEXT = '  - {text: "{{ card.text }}", box: [3, 70, 54, 8], size: 9}\n'
CARD = '{title: A, text: "When this attacks, you do NOT draw."}'


@pytest.fixture(autouse=True)
def pictures(folder):
    Image.new("RGB", (600, 600), "red").save("solid.png")
    frame = Image.new("RGBA", (600, 900), "red")
    frame.paste((0, 0, 0, 0), (20, 20, 580, 880))
    frame.save("frame.png")


@pytest.mark.parametrize(
    ("layer", "words"),
    [
        ('text: "8/8", box: [38, 69, 18, 8], background: black, color: white', "do NOT draw."),
        ("rect: white", "When this attacks"),
        ("rect: red, box: [0, 72.1, 14, 9]", "When"),
        ("picture: solid.png, box: [50, 65, 9, 9]", "draw."),
        ("rect: none, stroke: red, stroke_width: 20", "When"),
        ("rect: {linear: [red, blue]}, box: [46, 60, 20, 20], rotate: 45, fade: right", "NOT"),
    ],
)
def test_hidden_text_is_a_warning_at_the_card_that_names_both_layers(problems, layer, words):
    (found,) = problems(f"layers:\n{TEXT}  - {{{layer}}}", CARD)
    assert (found["code"], found["severity"], found["file"]) == ("covered", "warning", "game.yaml")
    assert words in found["message"] and "look.yaml:3" in found["message"] and "look.yaml:2" in found["hint"]
    assert problems(f"layers:\n{TEXT}  - {{{layer}}}", CARD, deck="ignore: [covered]") == []


@pytest.mark.parametrize(
    "layer",
    [
        "rect: red, box: [5, 74.5, 50, 5]",
        "rect: '#ff000040'",
        "rect: yellow, blend: multiply",
        "rect: none, stroke: red, stroke_width: 3",
        "rect: red, box: [5, 72, 50, 0.3]",
        "picture: frame.png",
        "group: [{rect: red, y: -50, height: 200}], height: 30, clip: true",
        "ellipse: red, box: [0, 72, 80, 80], rotate: 0, x: -60",
        "rect: red, box: [5, 60, 50, 9], shadow: {color: black, offset: [0, 1], blur: 4}",
    ],
)
def test_text_that_can_be_read_is_not(problems, layer):
    assert problems(f"layers:\n{TEXT}  - {{{layer}}}", CARD) == []
