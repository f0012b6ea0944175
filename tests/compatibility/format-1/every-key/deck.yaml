format: 1
name: Every Key
players: {min: 2, max: 4}
values: {hand: 2, goal: 6, motto: Keep it}
rulebook: rules.md
paper: a4
engine: believe
box: reverse
size: mini
template: card
back: reverse
look: {font: Crimson Text, heading_font: Young Serif, label_font: Nunito Black,
  ink: "#20242c", accent: "#b2432f", paper: "#fbf4e4", dark: "#22304a"}
fonts: [Caveat]
icons: {gem: art/gem.svg}
ignore: [pile-backs, pile-sizes, alike, small-text, safe-zone, contrast, low-dpi, svg, near-miss, no-match]
effects:
  gain: "Gain {{ n | plural('point') }} of {{ values.goal }}."
  steal: "{{ card.title }} takes {{ n | words }}{{ ' as well' if 'gain' in effect else '' }}."
piles:
  main: {back: reverse}
  spare: {back: art/dawn.png}
fields:
  cost: {type: integer, min: 0, max: 9, default: 1, label: Price}
defaults: {pile: main}
_shared:
  twice: &twice {copies: 2}
cards:
  - {<<: *twice, title: Crème Brûlée, art: art/dawn.png, code: 007, ratio: 1.10, answer: no, when: 12:30,
    text: "**Bold**, *slant*, ==lit==, 2 :gem: :hearts:\n{{ x }} 2*3*4 \\* тише →"}
  - {title: Pip, for: {suit: [sun], cost: 1..2}, type: pip, art: art/gem.svg}
  - {id: out, title: Left Out, copies: 0}
types:
  tool:
    cards: {file: tools.csv, columns: {title: Tool, copies: Printed}}
    fields:
      weight: number
      magic: boolean
  quest:
    template: card
    back: reverse
    size: mini
    copies_per_rule: 2
    fields:
      deed: {type: effect, required: true}
      needs: {type: list, of: tool, max: 3}
      prize: tool
      rarity: {type: choice, options: [common, rare], default: common}
      note: text
      extra: any
    defaults: {art: crown}
    cards: quests.yaml
  token:
    size: 20x20mm
    pile: spare
    template: token
    defaults: {pile: spare}
    cards: {file: tokens.xlsx, sheet: Tokens}
  coin:
    size: 30mm round
    template: token
    defaults: {pile: spare, back: token, art: two-coins}
    cards: [Coin]
  sampler:
    size: poker
    defaults: {pile: spare, back: none}
    cards:
      - {title: Shapes, template: shapes}
      - {title: Contents, template: contents}
      - {title: Choices, template: choices}
checks:
  - {rule: Four quests, count: quest, is: 4}
  - {rule: Few dear cards, count: [tool, "type:pip"], where: card.cost >= 2, at_most: 3}
  - {rule: Costs add up, sum: card.cost, over: "pile:main", at_least: players * 2, players: all}
  - {rule: Tools are in stock, each: quest, expect: [in_stock(card.needs), card.needs | length <= 2]}
  - {rule: No two alike, unique: [card.title, card.cost], severity: error}
  - {rule: One back, same: card.back, over: main}
  - {rule: Every tool is needed, referenced: tool, by: quest}
  - {rule: Hands hold quests, chance: {draw: values.hand, want: [quest >= 1], pile: main}, at_least: 40%}
  - rule: The functions agree
    expect:
      - copies('quest') | length == count('quest')
      - cards('quest') | length == 2
      - card_named('rope').weight == 0.5
      - chance(2, 'quest >= 1', pile='main') > 0.4
      - deck.name == 'Every Key' and players.max == 4
