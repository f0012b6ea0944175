extends: deck.yaml
values: {goal: 12}
remove: [pike, Six beasts]
cards:
  - {id: frog, cost: 0}
  - {title: Crab, type: beast, cost: 2, text: Move sideways., set: tides}
