# Suits itself to any list: large numbers in fixed places, little ink, and room to write on.
format: 1
name: My Game
players: {min: 2, max: 4}
template: prototype
back: prototype-back
rulebook: rules.md
cards: cards.csv          # add a column, and it gets a place of its own
look:
  icons: {cargo: wooden-crate}
  # places: {speed: corner, home: footer}    # to move a field

checks:
  - rule: There are enough cards for three turns each
    expect: count("all") >= 3 * players
  - rule: Nothing costs more than a full hand
    each: all
    expect: card.cost <= 4
