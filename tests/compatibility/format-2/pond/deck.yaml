name: Pond
version: 0.3
players: 2-3
encoding: utf-8
art_folder: art
values: {goal: 9}
rulebook: rules.md
languages: [en, de, fr]
translations: {de: de.yaml, fr: fr.yaml}
markup: [html, markdown]
smart_quotes: true
hyphenate: true
same_size: true
template: plain
ignore: [missing-translation, covered, qr, pile-edges, alike, contrast, safe-zone, small-text, low-dpi]
replace: {CARDNAME: "{{ card.title }}"}
keywords: {Flying: Only fliers eat CARDNAME., Ward: "Pay {{ n }} more."}
pips:
  R: {icon: fire, color: "#e8744f", ink: white, shape: diamond, value: 2}
  W: {text: w, color: ivory, shape: hexagon}
text_styles:
  fire: {color: "#b3261e", bold: true, underline: true, size: 1.2}
  place: {small_caps: true, italic: true, highlight: gold}
effects: {draw: 'Draw {{ n | words | plural("card") }}.'}
piles: {main: {face_down: true}, moons: {}, lands: {}, shields: {}, heroes: {}, boards: {}}
fields:
  worth: {formula: card.cost + 1}
  effect: {type: effect, label: Then}
types:
  beast:
    back: plain-back
    copies_per_rule: 2
    cards:
      - {title: Frog, cost: 1, text: 'Say "hop" to CARDNAME at <place>the mill</place>.', effect: {draw: 1}}
      - {title: Heron, cost: 1RW, text: "Flying, Ward 2\n- Deal <fire>3</fire>.\n- Gain :shield=3:."}
      - {file: more.csv, header: 1, comments: "#", drop: [Notes], quotes: keep, skip: none}
  moon:
    pile: moons
    cards:
      - {title: Waxing, back: "card:waning"}
      - {title: Waning}
  land: {size: 50mm hex, pile: lands, cards: [Reeds]}
  shield: {size: {outline: art/shield.svg, width: 40mm}, pile: shields, cards: [Guard]}
  hero: {size: 30x45mm, standee: true, pile: heroes, cards: [Newt]}
  board: {size: 300x200mm, tiled: true, template: board, pile: boards, cards: [Bank]}
checks:
  - {rule: Six beasts, count: beast, is: 6}
  - {rule: Fliers are dear, each: all, where: "'Flying' in card.own_keywords", expect: card.cost >= 3}
  - {rule: A cheap start, chance: {draw: 2, pile: main, want: "(cost <= 1) >= 1"}, at_least: 50%}
