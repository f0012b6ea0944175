import pytest
from support import SAMPLES, slot_texts, write

from cardgen.core.sizes import CARD_SIZES

SNACKS = """
    name: Dungeon Snacks
    cards:
      - title: Stale Bread
        text: "Heal 1 :hearts:. **Never** goes off."
        art: bread
        cost: 1
        copies: 4
    """


def test_the_smallest_deck_prints_its_copies(cardgen):
    write("snacks.yaml", SNACKS)
    cardgen("check", "snacks.yaml", "--strict")
    cardgen("build", "snacks.yaml")
    texts = [text for _, text in slot_texts("output/snacks")]
    assert len(texts) == 4 and all("Stale Bread" in text and "Never goes off." in text for text in texts)


@pytest.mark.parametrize("size", [*CARD_SIZES, "poker landscape", "mini landscape", "50mm round"])
def test_every_field_prints_at_every_size(cardgen, size):
    card = "{title: Stew, cost: 0, art: cauldron, type: Meal, text: Heal two., flavor: It winked., weight: 0, rare: no}"
    write("game.yaml", f"size: {size}\ncards: [{card}]")
    cardgen("check", "game.yaml", "--strict")
    cardgen("build", "game.yaml", "--layout", "single")
    text = slot_texts("output/game")[0][1].lower()
    assert all(word in text for word in ["stew", "meal", "heal two.", "it winked.", "weight: 0", "rare: no"])
    assert text.count("0") == 2


@pytest.mark.parametrize("field", ["title", "text", "cost", "flavor", "weight"])
def test_any_one_field_is_enough(cardgen, field):
    write("game.yaml", f"cards: [{{id: a, {field}: Zed}}]")
    cardgen("build", "game.yaml")
    assert "Zed" in slot_texts("output/game")[0][1]


def test_values_print_as_typed(cardgen):
    cardgen("build", SAMPLES / "as-typed.yaml", "-o", "out")
    assert [text for _, text in slot_texts("out")] == [
        "+1 no off",
        "010 007 1.10",
        '12:30 If x<y & y>z, play <b>this</b> or <img src="art/palette.png"/>.',
        "Braces Score {{ 7*7 }} or 2*3*4, at odds of a:b:c.",
    ]
