"""A template's picture that has a bleed of its own."""

import json

import pytest
from PIL import Image

RED, BLUE = (255, 0, 0), (0, 0, 255)
FRAME = "layers: [{picture: frame.png%s}, {text: '{{ card.title }}', inset: 20, color: white}]"


def save_frame(bleed):
    """Blue on a card of 60 x 90 mm, and red in the bleed."""
    per_mm = 300 / 25.4
    picture = Image.new("RGB", (round((60 + 2 * bleed) * per_mm), round((90 + 2 * bleed) * per_mm)), RED)
    picture.paste(BLUE, [round(mm * per_mm) for mm in (bleed, bleed, 60 + bleed, 90 + bleed)])
    picture.save("frame.png")


def doubts(cardgen):
    found = json.loads(cardgen("check", "game.yaml", "--json").stdout)
    assert [each["code"] for each in found["problems"]] == []
    return found["doubts"]


def test_a_frame_with_a_bleed_is_doubted_once_and_its_cure_works(cardgen, draw):
    save_frame(3)
    assert draw(FRAME % "", "One", "Two").color(1, 45) == RED
    [doubt] = doubts(cardgen)
    assert (doubt["code"], doubt["flags"]) == ("picture-bleed", ["--art-bleed", "3mm"])
    assert doubt["file"].endswith("look.yaml")
    cured = draw(FRAME % "", flags=[*doubt["flags"], "--bleed", "3"])
    assert (cured.color(0.5, 45), cured.color(-0.5, 45)) == (BLUE, RED)


@pytest.mark.parametrize("flags", [[], ["--low-ink"]])
def test_a_layers_bleed_places_it_as_the_decks_does(draw, flags):
    save_frame(3)
    own = draw(FRAME % ", bleed: 3", deck="art_bleed: 1mm", flags=flags)
    assert own._image.tobytes() == draw(FRAME % "", deck="art_bleed: 3mm", flags=flags)._image.tobytes()


@pytest.mark.parametrize(
    ("bleed", "keys", "deck"),
    [
        (0, "", ""),
        (3, ", bleed: 3", ""),
        (3, ", bleed: 0", ""),
        (3, ", inset: -3", ""),
        (3, "", "art_bleed: 0"),
        (3, "", "ignore: [picture-bleed]"),
    ],
)
def test_what_is_sound_or_settled_is_not_doubted(cardgen, draw, bleed, keys, deck):
    save_frame(bleed)
    draw(FRAME % keys, deck=deck)
    assert doubts(cardgen) == []


def test_a_bleed_has_a_limit(problems):
    save_frame(3)
    [problem] = problems(FRAME % ", bleed: 26")
    assert "can't be a bleed" in problem["message"]
