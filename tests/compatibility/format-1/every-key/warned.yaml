name: Warned
players: 2-3
cards: [Alone]
checks:
  - {rule: Two cards, count: all, is: 2, severity: warning, hint: Add another.}
  - {rule: A card each, expect: count('all') >= players, players: [2, 3]}
