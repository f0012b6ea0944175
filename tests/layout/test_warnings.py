import pytest
from PIL import Image
from support import write

PLAIN = "layers: [{text: '{{ card.title }}', inset: 5}]"
CASES = {
    "small-text": ("layers: [{text: Hi, inset: 5, size: 5}]", ["{title: A}"], "5 pt, under 6"),
    "safe-zone": ("layers: [{text: Hi, x: 1, y: 9}]", ["{title: A}"], "1.0 mm from the cut"),
    "contrast": ("background: navy\nlayers: [{text: Hi, inset: 5}]", ["{title: A}"], "too little contrast"),
    "low-dpi": ("layers: [{picture: tiny.png, size: 25.4}]", ["{title: A}"], "100 dpi"),
    "alike": (PLAIN, ["{title: A, note: x}", "{title: A, note: y}"], "looks exactly like"),
    "pile-sizes": (PLAIN, ["{title: A, copies: 2}", "{title: B, type: small}"], '"B" is 40 x 60 mm'),
    "pile-backs": (PLAIN, ["{title: A, copies: 2}", "{title: B, back: look}"], '"B" is not backed like "A"'),
}


@pytest.mark.parametrize(
    ("layers", "size", "warns"),
    [
        ("[{rect: '{{ card.color }}'}]", "poker", True),
        ("[{rect: '{{ card.color }}'}]", "50mm round", True),
        ("[{rect: '{{ card.color }}', y: 80}]", "poker", True),
        ("[{rect: navy}, {rect: '{{ card.color }}', inset: 2}]", "poker", False),
        ("[{rect: navy}, {ellipse: '{{ card.color }}', inset: 2}]", "50mm round", False),
    ],
)
def test_a_face_down_pile_must_have_one_edge_colour(problems, layers, size, warns):
    cards = ["{title: A, type: own, color: tan, copies: 2}", "{title: B, type: own, color: black}"]
    deck = f"types: {{own: {{size: {size}}}}}\n"
    assert problems(f"layers: {layers}", *cards, deck=deck) == []
    deck += "piles: {main: {face_down: true}}\n"
    found = [(each["code"], each["message"]) for each in problems(f"layers: {layers}", *cards, deck=deck)]
    assert found == [("pile-edges", '"B" is not edged like "A" in the same face-down pile, main')] * warns
    assert problems(f"layers: {layers}", *cards, deck=f"{deck}ignore: [pile-edges]") == []


@pytest.mark.parametrize("code", CASES)
def test_a_warning_prints_fails_strict_and_can_be_switched_off(cardgen, problems, code):
    template, cards, message = CASES[code]
    Image.new("RGB", (100, 100), "red").save("tiny.png")
    deck = "types: {small: {size: 40x60mm}}\n" if code == "pile-sizes" else ""
    (found,) = problems(template, *cards, deck=deck)
    assert found["severity"] == "warning" and message in found["message"] and found["line"]
    cardgen("build", "game.yaml")
    cardgen("check", "game.yaml", "--strict", status=1)
    assert problems(template, *cards, deck=f"{deck}ignore: [{code}]") == []
    cardgen("check", "game.yaml", "--strict")


@pytest.mark.parametrize(
    ("behind", "warns"),
    [
        ("{rect: black, y: 40}", False),
        ("{rect: black, opacity: 0.1}", False),
        ("{rect: black, opacity: 0.9}", True),
        ("{rect: {linear: [black, white]}}", True),
        ("{rect: {linear: [white, black]}}", False),
        ("{path: M0 0 H60 L0 40 Z}", True),
        ("{path: M60 90 H0 L60 0 Z}", False),
        ("{picture: night.png}", True),
        ("{group: [rect: black, {rect: white, inset: 2}]}", False),
    ],
)
def test_contrast_is_with_what_really_lies_behind(problems, behind, warns):
    Image.new("RGB", (600, 900), "#112").save("night.png")
    found = problems(f"layers: [{behind}, {{text: Some words, inset: 5}}]")
    assert ["contrast" in problem["message"] for problem in found] == [True] * warns


def test_an_outline_gives_contrast(problems):
    assert problems("layers: [{text: Hi, inset: 5, color: white, outline: black}]") == []


@pytest.mark.parametrize(
    "layer", ["{text: T, x: 55, y: 9, width: 40}", "{clip: true, box: [5, 5, 4, 9], group: [{text: T, width: 40}]}"]
)
def test_a_card_s_words_are_never_cut_off_in_silence(problems, layer):
    (found,) = problems(f"layers: [{layer}]".replace("T,", "'{{ card.title }}',"), "{title: Long title}")
    assert found["severity"] == "error" and "cut off" in found["message"]


def test_a_card_too_large_for_the_paper_is_found_by_check(cardgen):
    write("game.yaml", "size: 250x300mm\ncards: [title: Map]")
    assert "doesn't fit on A4" in cardgen("check", "game.yaml", status=1).stderr


def test_a_card_s_template_on_a_hex_suggests_the_token(cardgen):
    write("templates/own.yaml", "layers: [{text: '{{ card.title }}', box: [5, 70, 50, 10]}]")
    deck = "template: own\ntypes: {land: {size: 50mm hex, cards: [Forest]}}"
    assert "with `template: token`" in cardgen("check", write("deck.yaml", deck), status=1).stderr
    cardgen("check", write("deck.yaml", deck.replace("hex,", "hex, template: token,")), "--strict")
