# A back with the game's name, in a colour for each pile.
format: 1
name: My Game
players: {min: 2, max: 4}
back: back
rulebook: rules.md
look: {dark: "#24486b", accent: "#a3372b"}

piles: {Animals: {}, Meals: {}}   # each pile's back has its name and a colour of its own

types:
  animal:
    pile: Animals
    cards:
      - {title: Rabbit, art: rabbit, text: Wants the **carrot**.}
      - {title: Squirrel, art: squirrel, text: Wants the **acorn**.}
      - {title: Monkey, art: monkey, text: Wants the **banana**.}
      - {title: Bear, art: bear-head, text: Wants the **honey**.}
  meal:
    pile: Meals
    cards:
      - {title: Carrot, art: carrot}
      - {title: Acorn, art: acorn}
      - {title: Banana, art: banana}
      - {title: Honey, art: honey-jar}

checks:
  - rule: There is a meal for each animal
    count: meal
    is: count("animal")
