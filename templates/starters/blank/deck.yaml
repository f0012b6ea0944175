# An empty card to design on, with only its title.
format: 1
name: My Game
players: {min: 2, max: 4}
template: blank           # templates/blank.yaml, which prints only the title so far
back: back
rulebook: rules.md
values: {hand: 3}

cards:                    # a field prints once a layer shows it
  - {title: Lantern, art: lantern-flame, cost: 1, text: Look at the top card of the deck., copies: 6}
  - {title: Rope, art: rope-coil, cost: 2, text: Take back a card that you have played., copies: 6}

checks:
  - rule: Every player can be dealt a hand
    count: all
    at_least: players * values.hand
