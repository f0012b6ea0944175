# Cost pips, a type line, rarity, a power box and a frame for each colour.
format: 1
name: My Game
players: 2
template: trading-card
back: trading-card-back
rulebook: rules.md
cards: cards.csv
look: {emblem: triquetra, footer: First edition, dark: "#3a2a5c", hide: [worth]}
values: {life: 12, hand: 4}

pips:                     # 2RR in the cost column, or {R} in a text, prints as these
  R: {icon: flame, color: "#cf4a26", ink: white}
  U: {icon: water-drop, color: "#2f7fc4", ink: white}
  G: {icon: linden-leaf, color: "#3d8f45", ink: white}
keywords:                 # bold in any text; alone on a line, each gets its reminder
  Flying: Only fliers can block it.
  Swift: It can attack on the turn it arrives.
  Ward: "Spells that target it cost {{ n }} more."
replace:
  CARDNAME: "{{ card.title }}"
  "{T}": ":clockwise-rotation:"
text_styles:              # <fire>3 damage</fire>
  fire: {color: "#a82a12", bold: true}
  life: {color: "#1f6b34", bold: true}
  term: {small_caps: true}
markup: [html, markdown]  # <u>, <s> and <sup>; lists, tables and ---
smart_quotes: true
hyphenate: true
same_size: [title]

fields:
  worth: {formula: "(card.power or 0) + (card.toughness or 0)"}

checks:
  - rule: The set has thirty cards
    count: all
    is: 30
  - rule: No creature is too strong for its cost
    each: Creature
    expect: card.worth <= card.cost * 2 + 1
  - rule: No flier costs less than 2
    each: Creature
    where: "'Flying' in card.own_keywords"
    expect: card.cost >= 2
