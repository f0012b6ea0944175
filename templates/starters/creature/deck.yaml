# A creature in a landscape, with its statistics on shields.
format: 1
name: My Game
players: 2
template: creature
back: back
rulebook: rules.md
look: {dark: "#2f5a44", accent: "#b5462f"}
values: {budget: 9}

fields:                   # a short field becomes a shield
  attack: {type: integer, min: 0, required: true}
  health: {type: integer, min: 1, required: true}

cards:
  - {title: Marsh Frog, art: frog, cost: 1, attack: 1, health: 2, flavor: Braver than it looks., copies: 2}
  - {title: Hedgehog, art: hedgehog, cost: 2, attack: 1, health: 3, text: Deals **1 more** to a Wolf., copies: 2}
  - {title: Grey Wolf, art: wolf-howl, cost: 3, attack: 3, health: 3, flavor: Never the only one., copies: 2}
  - {title: Wild Boar, art: boar, cost: 4, attack: 3, health: 4, text: "Strikes **first**, unless both do.", copies: 2}
  - {title: Cave Bear, art: bear-head, cost: 5, attack: 4, health: 6, flavor: Best left asleep.}

checks:
  - rule: No creature is too good for its cost
    each: all
    expect: card.attack + card.health <= card.cost * 2 + 1
