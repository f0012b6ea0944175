"""The deck's version and the icons' credit at the edge of each sheet."""

import pytest
from support import manifest, pdf_text, write

DECK = "name: Pond\ncards: [{title: A, art: footprint, copies: 9}, {title: B, art: frog, copies: 3}]\n"


def pages(cardgen, deck, *flags):
    cardgen("build", write("pond.yaml", deck), *flags)
    return pdf_text("output/pond/pond-cards.pdf")


@pytest.mark.parametrize("flags", ["", "--paper letter", "--bleed 3", "--margin 4", "--layout fold", "--paper a5"])
def test_without_a_rule_sheet_each_sheet_credits_the_icons_and_no_card_moves(cardgen, flags):
    credited = pages(cardgen, DECK, *flags.split())
    assert all("Lorc, from game-icons.net, CC BY 3.0." in page and "Sheet" in page for page in credited)
    slots = manifest("output/pond")["slots"]
    write("rules.md", "# Rules")
    assert not any("game-icons" in page for page in pages(cardgen, f"rulebook: rules.md\n{DECK}", *flags.split()))
    assert manifest("output/pond")["slots"] == slots


def test_a_deck_without_icons_credits_nobody_and_single_pages_have_theirs_said(cardgen):
    assert "game-icons" not in pages(cardgen, "cards: [{title: A}]")[0]
    assert "Icons made by" in cardgen("build", write("pond.yaml", DECK), "--layout", "single").stdout


@pytest.mark.parametrize(("version", "shown"), [("1.10", "v1.10"), ("beta *2*", "beta *2*")])
def test_the_footer_names_the_version_as_it_was_typed_even_after_a_long_name(cardgen, version, shown):
    deck = DECK.replace("Pond", "Pond " * 60) + f"version: {version}"
    assert all(shown in page for page in pages(cardgen, deck))
