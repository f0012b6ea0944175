# Rows of numbers with bars, for lists that are all numbers.
format: 1
name: My Game
players: {min: 2, max: 3}
template: stats-card
back: stats-card-back
rulebook: rules.md
cards: cards.csv          # each column of numbers becomes a row, and the deck's highest is gold
look:
  dark: "#1c3f7a"
  emblem: ringed-planet
  colors: {Racer: "#b8322a", Hauler: "#1d5f9e", Explorer: "#23724a"}
  icons: {speed: speedometer, range: orbit, cargo: wooden-crate, shields: shield, crew: astronaut-helmet}

fields:
  speed: {type: integer, min: 1, required: true}

checks:
  - rule: The cards can be dealt out evenly
    expect: count("all") % players == 0
  - rule: No ship is best at everything
    each: all
    expect: card.speed < 90 or card.shields < 50
