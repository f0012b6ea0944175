"""Decks that each use several features of card text at once pass a strict check, and print."""

import pytest
from support import manifest, slot_texts, write

KEYWORDS = """\
name: Skies
replace:
  CARDNAME: "{{ card.title }}"
  "{T}": ":clockwise-rotation:"
keywords:
  Flying: Only fliers can block it.
  Ward: "Spells that target CARDNAME cost {{ n }} more."
checks:
  - {rule: Fliers are frail, each: all, where: "'Flying' in card.own_keywords", expect: card.health <= 2}
cards:
  - title: Storm Drake
    health: 2
    text: |
      Flying, Ward 2
      {T}: CARDNAME deals 1 damage.
  - {title: Archer, health: 4, text: It can block cards with flying.}
"""
PIPS = """\
name: Embers
pips:
  R: {icon: fire, color: "#e8744f"}
  W: "#f4e9c1"                        # its letter, on this colour
  X: {shape: square, value: 0}
  R/W: {halves: [R, W]}               # in two colours, for a hybrid cost
  number: {color: silver}             # the look of 1, 2, 3...
icon_numbers:
  hearts: {color: gold, font: Young Serif}
checks:
  - {rule: Nothing costs more than 4, each: all, expect: card.cost <= 4}
cards:
  - {title: Fireball, cost: 2RR, text: "Pay {X}{W} or 1R to gain :shield=3:."}
  - {title: Dawn Rider, cost: "1{R/W}", text: "Gain :hearts=2:."}
"""
STYLES = """\
name: Market
markup: [html, markdown]
column_lines: true
text_styles:
  fire: {color: "#b3261e", bold: true}
  place: {small_caps: true}
cards:
  - title: Crossroads
    text: |
      At <place>the Mill</place>, choose <u>one</u>:
      - Deal <fire>3 damage</fire>.
      - Draw 2<sup>n</sup> cards &amp; discard one.
      ---
      | Roll | You |
      |-----:|-----|
      | 1-5  | lose a turn |
      | 6    | win |
"""
GERMAN = """\
name: Hafen
languages: [de]
smart_quotes: true
hyphenate: true
same_size: true
cards:
  - {title: Lotse, text: 'Ruf "Ahoi" und nimm jede Donaudampfschifffahrtsgesellschaftskarte auf die Hand.'}
  - {title: Kran, text: Zieh eine Karte.}
"""
FORMULAS = """\
name: Moonrise
back: back
fields:
  worth: {formula: card.attack + card.health}
  rating: {formula: "'strong' if card.worth > 5 else 'weak'"}
cards:
  - {title: Villager, attack: 1, health: 2, back: "card:werewolf"}
  - {title: Werewolf, attack: 4, health: 3}
  - {title: Full Moon}
"""
MEDAL = """\
layers:
  - {ellipse: wheat, name: disc, box: [4, 4, 55, 55]}
  - {text: "{{ card.title }}", arc: top, box: [6, 6, 51, 51], size: 14, small_caps: true}
  - {text: "{{ card.flavor }}", within: disc, wrap_gap: 9, box: [4, 4, 55, 55], align: center, valign: middle}
  - {text: "{{ card.text }}", around: power, box: [4, 61, 55, 19]}
  - {text: "{{ card.power }}", name: power, box: [47, 72, 12, 12], background: gold, align: center, valign: middle}
  - {text: "{{ card_number(card) }}/{{ card_total(card) }}", box: [4, 81, 20, 4], size: 7}
"""


def printed(cardgen, deck):
    cardgen("check", write("deck.yaml", deck), "--strict")
    cardgen("build", "deck.yaml", "-o", "out")
    return "\n".join(text for _, text in slot_texts("out"))


@pytest.mark.parametrize(
    ("deck", "words"),
    [
        (KEYWORDS, "Ward 2 (Spells that target Storm Drake cost 2 more.)"),
        (PIPS, "Fireball Pay"),
        (STYLES, "cards & discard one."),
        (GERMAN, "„Ahoi“"),
    ],
    ids=["keywords", "pips", "styles", "german"],
)
def test_a_deck_s_own_markup(cardgen, deck, words):
    assert words in printed(cardgen, deck)


def test_a_formula_reads_another_and_passes_over_blanks(cardgen):
    assert "Worth: 3 Rating: weak" in printed(cardgen, FORMULAS)
    assert {slot["id"] for slot in manifest("out")["slots"]} == {"villager", "full-moon"}


def test_text_on_an_arc_within_a_layer_and_round_another(cardgen):
    write("templates/medal.yaml", MEDAL)
    deck = "template: medal\ncards: [{title: Hero, flavor: For valour, text: Draw a card., power: 3}]"
    assert "For valour Draw a card. 3 1/1" in printed(cardgen, deck)
