format: 1
name: It Was Bigfoot
players: {min: 2, max: 5}
size: poker
rulebook: rules.md
engine: bigfoot
box: bigfoot/box

# The rule sheet, the checks and the bots all read these.
values:
  hand: 5          # cards dealt to each player
  draw: 1          # cards drawn each turn
  goal: 15         # points that win
  wait: 2          # its owner's turns that a card stays face down
  hoax_covers: 2   # needs that one Hoax covers
  most_needs: 5    # on one Sighting
  minutes: 30      # our estimate of a game's length
  age: 8           # and of the youngest player's age

look:
  font: Crimson Text
  heading_font: IM Fell English
  label_font: Courier Prime
  ink: "#241f17"
  accent: "#9c3119"
  paper: "#f3e8cb"
  dark: "#1c3328"

piles:
  main: {back: bigfoot/back, face_down: true}

# A card needs no picture to print. Give it `art` (an icon's name or a picture file), or a `scene`, which names
# a file in templates/bigfoot/scenes/. To compose your own, see templates/bigfoot/scene.yaml.
fields:
  title: {type: text, required: true}
  flavor: text
  art: text
  scene: any

types:
  sighting:
    template: bigfoot/sighting
    copies_per_rule: 2
    fields:
      points: {type: integer, min: 1, required: true}
      needs: {type: list, of: evidence}
    cards: sightings.yaml
  evidence:
    template: bigfoot/evidence
    copies_per_rule: 3
    fields:
      icon: text     # stands for it on the Sightings that need it
      latin: text
    cards: evidence.yaml
  hoax:
    template: bigfoot/hoax
    copies_per_rule: 2
    fields:
      credited: effect
      discredited: effect
    cards: hoaxes.yaml
  lead:
    template: bigfoot/lead
    copies_per_rule: 2
    fields:
      effect: {type: effect, required: true}
    cards: leads.yaml

# What a card can do, and the sentence that says so. The bots play the same data.
effects:
  draw: "Draw {{ n | plural('card') }}."
  search: "Take any {{ n | title }} from the deck, show it, and shuffle."
  salvage: "Take {{ n | plural('card') }} from the discards, but not a Lead."
  steal: "Steal {{ n | plural('card') }} from a rival’s hand, at random."
  inspect: "Peek at {{ n | plural('face-down card') }}. Any Hoax is Discredited."
  rush: "Turn up {{ n }} of your face-down cards now."
  rivals_discard: "Each rival discards {{ n | plural('card') }} of their choice."
  rivals_draw: "Each rival draws {{ n | plural('card') }}."
  discard: "Discard {{ n | plural('card') }} of your choice."
  skip_draw: "Skip your next {{ 'draw' if n == 1 else n | plural('draw') }}."
  caller_draws: "The caller draws {{ n | plural('card') }}."
  caller_steals: "The caller steals {{ n | plural('card') }} from your hand, at random."
  give: "Give the caller {{ n | plural('card') }} of your choice."

# In bold on a Lead, as on the Hoax whose penalty it names.
keywords: {Discredited: ""}

# Crimson Text's dagger sits on the line, where it reads as a t.
text_styles: {dagger: {font: Nunito, bold: false}}
replace: {"†": "<dagger>†</dagger>"}

checks:
  - rule: Two copies of each Sighting
    each: sighting
    expect: card.copies == 2
  - rule: Three copies of each Evidence
    each: evidence
    expect: card.copies == 3
  - rule: Two copies of each Hoax
    each: hoax
    expect: card.copies == 2
  - rule: Two copies of each Lead
    each: lead
    expect: card.copies == 2
  - rule: A Sighting has one to five needs
    each: sighting
    expect: 1 <= card.needs | length <= values.most_needs
  - rule: Each need names a real Evidence
    each: sighting
    expect: card.needs | reject('in', cards('evidence')) | list | length == 0
  - rule: No Sighting needs more of an Evidence than the deck holds
    each: sighting
    expect: in_stock(card.needs)
  - rule: Every Evidence is needed by a Sighting
    referenced: evidence
    by: sighting
  - rule: Every Hoax has a bonus and a penalty
    each: hoax
    expect: [card.credited, card.discredited]
  - rule: Every card has the same back
    same: card.back
    over: all
    hint: a different back gives a face-down card away
  - rule: Every player can be dealt a hand
    count: all
    at_least: values.hand * players
  - rule: Somebody reaches the goal, however the points are shared
    sum: card.points
    over: sighting
    at_least: (values.goal - 1) * players + 1
  - rule: Most opening hands hold a Sighting
    chance: {draw: values.hand, want: [sighting >= 1]}
    at_least: 80%
