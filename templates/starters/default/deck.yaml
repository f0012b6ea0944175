# A framed picture above the text, for any card.
format: 1
name: My Game
players: {min: 2, max: 3}
template: default
back: back
rulebook: rules.md
look: {dark: "#24486b", accent: "#a3372b"}
values: {hand: 5}

types:
  dish:
    cards:                # `cardgen icons pie` finds more pictures; a file works too
      - {title: Fresh Bread, art: bread, text: Score **2**., copies: 5}
      - {title: Strong Cheese, art: cheese-wedge, text: "Score **1**, or **4** if you have :bread:.", copies: 4}
      - {title: Berry Pie, art: pie-slice, text: Score **7** for each pair., flavor: One slice is an insult., copies: 4}
  guest:
    cards:
      - {title: Wasp, art: wasp-sting, text: "Whoever has the most :pie-slice: loses **3**.", copies: 2}
      - {title: Ant, art: ant, text: Score **1** for each different dish that you have., copies: 3}

checks:
  - rule: Every player can be dealt a hand
    count: all
    at_least: players * values.hand
