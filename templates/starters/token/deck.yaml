# Counters of any shape, with an icon or a large number.
format: 1
name: My Game
players: {min: 2, max: 4}
size: 30mm round          # or 30x30mm, 30mm hex, ...
template: token
rulebook: rules.md
look: {accent: "#b5462f"}
values: {goal: 15}

types:                    # each has a colour of its own
  coin:
    cards:
      - {id: one, cost: 1, copies: 14}
      - {id: two, cost: 2, copies: 10}
      - {id: five, cost: 5, copies: 5}
  trap:
    cards:
      - {title: Snake, art: snake, copies: 6}

checks:
  - rule: Somebody reaches the goal before the coins run out
    sum: card.cost
    over: coin
    at_least: players * (values.goal - 1) + 1
