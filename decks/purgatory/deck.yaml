format: 1
name: A Life in Purgatory
players: {min: 3, max: 6}
size: poker
rulebook: rules.md
engine: purgatory
box: purgatory/box

look:
  font: Crimson Text
  heading_font: Cinzel
  label_font: Cinzel
  ink: "#231a1c"
  accent: "#9c2214"
  paper: "#f4ead2"
  dark: "#150e10"

# The cards, the rule sheet, the checks and the playtests all read these.
values:
  reward: 1      # cards drawn for being believed
  readings: 3    # the most readings in one turn
  martyr: 3      # Heaven cards for a last reading that is true, when everybody votes Lie
  wound: 1       # lives that an attack costs in the basic game
  grails: 3      # Grails that win
  minutes: 45    # our estimate of a game's length
  age: 12        # and of the youngest player's age

piles:
  purgatory: {back: purgatory/back-purgatory}
  heaven: {back: purgatory/back-heaven}
  hell: {back: purgatory/back-hell}
  characters: {back: purgatory/back-character}
  indicators: {back: purgatory/back-indicator}
  lives: {back: purgatory/life}
  aids: {back: purgatory/aid-cards}

# What each effect prints. `n` is its number: `effect: {steal: 2}`, or just `effect: steal` for 1.
effects:
  # On another player: the one chosen for a Buff, the target of an attack, or the attacker whom a defence blocks.
  heal: "They regain {{ n }} :hearts:."
  bless: "They draw {{ n | plural('Heaven card') }}."
  tempt: "They draw {{ n | plural('Hell card') }}."
  steal: "Take {{ n | plural('card') }} from {{ 'the attacker’s' if card.type == 'defence' else 'their' }} hand, seeing only the backs."
  pick: "Look at {{ 'the attacker’s' if card.type == 'defence' else 'their' }} hand and take {{ n | plural('card') }}."
  confiscate: "{{ 'The attacker chooses and discards' if card.type == 'defence' else 'They choose and discard' }} {{ n | plural('card') }}."
  swap: "Swap hands with {{ 'the attacker' if card.type == 'defence' else 'them' }}."
  cleanse: "They discard the Debuffs in front of them."
  recall: "They take {{ n | plural('defence') }} of their choice from Heaven’s discards."
  rekindle: "They take {{ n | plural('attack') }} of their choice from Hell’s discards."
  collect: "Everybody alive but them chooses {{ n | plural('card') }} to give them."
  # On yourself.
  recover: "Regain {{ n }} :hearts:."
  draw_heaven: "Draw {{ n | plural('Heaven card') }}."
  draw_hell: "Draw {{ n | plural('Hell card') }}."
  suffer: "You lose {{ n }} :hearts:."
  discard: "Choose and discard {{ n | plural('card') }}."
  donate: "Give {{ n | plural('card') }} of your choice, if you have any, to the next living player on your left."
  plague: "Every living player loses {{ n }} :hearts:, you included."
  # Lasting: the card stays face up until it is spent.
  ward: "This Buff **stays** until an attack hits them. They then lose {{ n }} :hearts: less."
  encore: "This Buff **stays** until they are believed, and adds {{ n | plural('card') }} to that draw."
  sharpen: "This Buff **stays** until they hit as the attacker. The target then loses {{ n }} :hearts: more."
  witness: "This Buff **stays** until their truth is doubted. That truth counts as believed."
  alibi: "This Buff **stays** until their lie is caught. That lie counts as believed."
  thorns: "This Buff **stays** until an attack hits them. The attacker then loses {{ n }} :hearts: too."
  oath: "This card **stays** until you are caught in a lie. You then lose {{ n }} :hearts:."
  weaken: "This card **stays** until you are attacked. For all of that attack, defences that you play are {{ n }} Lvl lower."
  skip: "Miss {{ n | plural('turn') }}. This card **stays** until you have missed {{ 'it' if n == 1 else 'them' }}."
  reveal: "Keep your hand face up. This card **stays** {{ 'until your next turn' if n == 1 else 'for ' ~ n ~ ' rounds' }}."
  truce: "You may not attack. This card **stays** {{ 'until your next turn' if n == 1 else 'for ' ~ n ~ ' rounds' }}."
  # When a character's effect happens.
  start: "Before the first turn:"
  doubted: "When your truth is doubted:"
  caught: "When your lie is caught:"
  hits: "When your attack hits:"
  wounded: "When an attack hits you:"
  blocks: "When you block an attack:"
  debuff: "After you draw a Debuff:"

# Which deck to draw from is all that tells some cards apart, so its name prints in bold.
keywords: {Heaven: "", Hell: ""}

# Crimson Text's dagger sits on the line, where it reads as a t.
text_styles: {dagger: {font: Nunito, bold: false}}
replace: {"†": "<dagger>†</dagger>"}

fields:
  title: text
  art: text
  text: text
  flavor: text
  effect: effect

types:
  fact:
    pile: purgatory
    template: purgatory/fact
    fields:
      real: {type: text, required: true}
      invented: {type: text, required: true}
      first: {type: choice, options: [real, invented]}
      publisher: text
      source: text
    cards: facts.yaml
  headline:
    pile: purgatory
    template: purgatory/headline
    fields:
      headline: {type: text, required: true}
      word: {type: text, required: true}
      swaps: {type: list, of: text, min: 1, required: true}
      publisher: text
      date: text
      source: text
    cards: headlines.yaml
  topic:
    pile: purgatory
    template: purgatory/topic
    fields:
      nudge: text
    cards: topics.yaml
  grail:
    pile: heaven
    template: purgatory/grail
    cards:
      - {title: Holy Grail, copies: 3, art: art/holy-grail.svg, flavor: "One of a kind, like the other two."}
  defence:
    pile: heaven
    template: purgatory/defence
    fields:
      lvl: {type: integer, min: 1, default: 1}
    cards: defences.yaml
  attack:
    pile: hell
    template: purgatory/attack
    fields:
      lvl: {type: integer, min: 1, default: 1}
    cards: attacks.yaml
  buff:
    pile: heaven
    template: purgatory/buff
    cards: buffs.yaml
  debuff:
    pile: hell
    template: purgatory/debuff
    cards: debuffs.yaml
  character:
    pile: characters
    template: purgatory/character
    fields:
      number: {type: integer, required: true}
      hearts: {type: integer, min: 1, required: true}
      when: effect
      color: text
    cards: characters.yaml
  indicator:
    pile: indicators
    template: purgatory/indicator
    fields:
      vote: {type: choice, options: [truth, lie], required: true}
    cards:
      - {title: Truth, vote: truth, copies: 6, art: freedom-dove, flavor: I believe every word.}
      - {title: Lie, vote: lie, copies: 6, art: duality-mask, flavor: Pull the other one.}
  life:
    pile: lives
    template: purgatory/life
    size: 22x22mm
    cards:
      - {title: Life token, copies: 30, art: hearts}
  aid:
    pile: aids
    template: purgatory/aid
    cards:
      - {title: Player aid, copies: 6}

checks:
  - rule: Exactly three Holy Grails
    count: grail
    is: values.grails
  - rule: Every Grail is in Heaven
    each: grail
    expect: card.pile == 'heaven'
  - rule: Every defence is in Heaven
    each: defence
    expect: card.pile == 'heaven'
  - rule: Every attack is in Hell
    each: attack
    expect: card.pile == 'hell'
  - rule: Purgatory has one back
    same: card.back
    over: pile:purgatory
  - rule: Heaven has one back
    same: card.back
    over: pile:heaven
  - rule: Hell has one back
    same: card.back
    over: pile:hell
  - rule: The three decks have different backs
    expect:
      - cards('pile:heaven')[0].back != cards('pile:hell')[0].back
      - cards('pile:heaven')[0].back != cards('pile:purgatory')[0].back
      - cards('pile:hell')[0].back != cards('pile:purgatory')[0].back
    hint: give each its own, under piles
  - rule: Truth and Lie indicators share a back
    same: card.back
    over: indicator
  - rule: A Truth indicator for every player
    count: indicator
    where: card.vote == 'truth'
    at_least: players
    players: all
  - rule: A Lie indicator for every player
    count: indicator
    where: card.vote == 'lie'
    at_least: players
    players: all
  - rule: A character for every player
    count: character
    at_least: players
    players: all
  - rule: Life tokens for the largest characters
    count: type:life
    at_least: (copies('character') | map(attribute='hearts') | sort(reverse=true))[:players] | sum
    players: all
  - rule: Every attack has a defence that blocks it
    each: attack
    expect: card.lvl <= cards('defence') | map(attribute='lvl') | max
  - rule: The highlighted word is in its headline
    each: headline
    expect: card.word in card.headline.split() | map('trim', '.,:;!?()"“”‘’\'')
    hint: write one whole word, with the headline's capitals
  - rule: No swap is the highlighted word
    each: headline
    expect: card.swaps | map('lower') | select('eq', card.word | lower) | length == 0
  - rule: Every real fact and headline has a source
    each: [fact, headline]
    expect: card.source is filled
