- {id: well, title: The Old Well, text: Climb., art: well, cost: 3, type: quest, flavor: Deep., copies: 2, pile: main,
  template: card, back: reverse, deed: {gain: 2, steal: 1}, needs: [rope, Lamp], prize: lamp, rarity: rare}
- {title: Errand, for: {to: [town]}, deed: gain, needs: [rope], note: 12, extra: {a: [1, b]}}
