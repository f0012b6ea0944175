# A standard deck of 52, with pips and court cards.
format: 1
name: My Game
players: {min: 2, max: 5}
template: playing-card
back: playing-card-back
rulebook: rules.md
look:
  dark: "#1f4173"
  # colors: {diamonds: "#1d5fae", clubs: "#1f7a3d"}    # a colour for each suit
  # icons: {clubs: acorn}                              # or a suit of your own
values: {hand: 7}

types:
  suited:
    cards:
      - for:              # a card for each pair of these
          suit: [spades, hearts, diamonds, clubs]
          rank: [A, 2, 3, 4, 5, 6, 7, 8, 9, 10, J, Q, K]
  joker:
    cards:
      - {title: Joker, rank: joker, art: jester-hat, color: red, copies: 2}

checks:
  - rule: There are four suits of thirteen
    count: suited
    is: 52
  - rule: Every player can be dealt a hand, with some left to draw
    count: all
    at_least: players * values.hand + 15
