# A whole board game: a board in two parts, hex tiles, standees and cards.
# It came from --look board-game. Print it with: cardgen build . --one-sided-apart
format: 1
name: My Game
players: {min: 2, max: 4}
rulebook: rules.md
values: {hand: 3, bonus: 3}
look:
  font: Nunito
  heading_font: Young Serif
  label_font: Nunito
  ink: "#1d2f3a"
  accent: "#b8432c"
  paper: "#fbf1da"
  dark: "#123c52"

piles:
  table: {}
  islands: {back: island-back}
  winds: {back: wind-back}

types:
  board:
    size: 380x260mm
    tiled: true           # it is larger than the paper, so it prints in parts
    pile: table
    template: board       # the templates are in templates/
    cards:
      - {id: board, title: The Trade Winds}

  space:                  # these aren't printed as cards: the board lays them round its track
    copies_per_rule: 0
    pile: table
    cards: spaces.csv

  ship:
    size: 24x36mm
    standee: true         # folds at the top, and stands on its feet
    pile: table
    template: ship
    cards:
      - {title: Ruby, art: galleon, color: "#b8432c"}
      - {title: Amber, art: caravel, color: "#94600a"}
      - {title: Jade, art: shooner-sailboat, color: "#25704a"}
      - {title: Violet, art: sailboat, color: "#5d3f94"}

  island:
    size: 44mm hex        # across the flats
    pile: islands
    template: island
    fields:
      gold: {type: integer, min: -2, max: 5, required: true}
    cards:
      - {title: Palm Cay, art: palm-tree, gold: 1, copies: 4}
      - {title: Turtle Bay, art: sea-turtle, gold: 2, copies: 3}
      - {title: Old Light, art: lighthouse, gold: 3, copies: 3}
      - {title: The Hoard, art: open-treasure-chest, gold: 5, copies: 2}
      - {title: Fire Peak, art: smoking-volcano, gold: -1, copies: 2}
      - {title: Kraken, art: kraken-tentacle, gold: -2}

  wind:
    size: poker
    pile: winds
    template: wind
    fields:
      sail: {type: integer, min: 1, max: 4, required: true}
    cards:
      - title: Light Airs
        art: sailboat
        sail: 1
        sky: "#f6b86a"
        text: Then **peek** at one island.
        flavor: Time enough to look about.
        copies: 4
      - title: Fair Breeze
        art: shooner-sailboat
        sail: 2
        sky: "#8fd0dc"
        text: You may sail **1** instead.
        flavor: The cook has begun to whistle.
        copies: 6
      - title: Trade Wind
        art: caravel
        sail: 3
        sky: "#6aa9d8"
        text: If you are last, you may sail **4** instead.
        flavor: It has never been late.
        copies: 5
      - title: Gale
        art: galleon
        sail: 4
        sky: "#7d6fa8"
        text: The ship just ahead of you is blown back **1**, to no effect.
        flavor: Hold on to your hat.
        copies: 3

checks:
  - rule: There is an island for every hex on the board
    count: island
    is: 15
  - rule: Every player has a ship
    count: ship
    at_least: players
  - rule: Wind cards are left to draw after the deal
    count: wind
    at_least: players * values.hand + 1
