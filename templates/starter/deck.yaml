# A whole small game, to be turned into yours. From this folder:
#   cardgen preview .    shows the cards, and follows each save
#   cardgen check .      finds mistakes
#   cardgen build .      writes the PDFs
format: 1
name: My Game
players: {min: 2, max: 4}
size: poker               # or bridge, tarot, mini, square, 63x88mm, ...
# paper: letter           # in place of A4
rulebook: rules.md
template: card            # templates/card.yaml draws the fronts
back: back                # templates/back.yaml; remove this line to print fronts only

# Numbers that the rule sheet and the checks share, so that they can't disagree.
values:
  goal: 10

look:
  font: Nunito
  heading_font: Young Serif
  ink: "#23272e"          # a colour needs its quotes
  accent: "#b5442e"
  paper: "#fbf4e4"
  dark: "#1f4247"

types:
  treasure:
    fields:               # declaring a field is optional, and gets it checked
      points: {type: integer, min: 1, required: true}
    defaults:             # for whatever a card leaves blank
      color: "#1f6468"
    cards:                # or a spreadsheet, as in cards: treasures.xlsx
      - title: Loose Change
        art: two-coins    # `cardgen icons coin` finds more; a picture file works too
        points: 1
        text: Better than nothing.
        copies: 6
      - title: Old Goblet
        art: jeweled-chalice
        points: 2
        text: Worth **1 more** if you take it with :two-coins:.
        copies: 4
      - title: Lost Crown
        art: crown
        points: 4
        text: You **must** turn over another card.
        flavor: It fits nobody who has tried it.
        copies: 2
      - title: Lantern
        art: old-lantern
        points: 1
        text: Look at the next card before you decide.
        copies: 2

  trap:
    defaults:
      color: "#a63a28"
    cards:
      - title: Pitfall
        art: falling
        text: Your turn ends. ==Discard== all that you turned over.
        copies: 3
      - title: Sleeping Dragon
        art: dragon-head
        text: "As a Pitfall, and worse: ==discard== one treasure that you had kept."
        flavor: Not any more.

# Each must hold before the deck prints.
checks:
  - rule: The cards fill two sheets at most
    count: all
    at_most: 18
    severity: warning
  - rule: There is treasure enough for a winner
    sum: card.points
    over: treasure
    at_least: values.goal
