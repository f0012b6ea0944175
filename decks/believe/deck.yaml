format: 1
name: Believe
languages: [en, de]
translations: {de: de.yaml}
ignore: [missing-translation]   # so that you can edit a copy in English alone
players: {min: 2, max: 6}
size: poker
rulebook: rules.md
engine: believe
box: believe/box

look:
  font: Nunito
  heading_font: Young Serif
  label_font: Nunito
  ink: "#262a56"
  accent: "#c93a32"
  paper: "#fff7e6"
  dark: "#272c6b"

values:
  goal: {2: 10, 3: 15, 4: 20, 5: 20, 6: 20}   # points to win, by the number of players
  fewest_cards: 1       # that a storyteller may draw
  most_cards: 3
  right_verdict: 1      # points for judging a story correctly
  questions: 1          # that the listeners share
  study_minutes: 1
  story_minutes: 3
  minutes: 40           # our estimate of a game's length
  age: 10               # and of the youngest player's age

piles:
  prompts: {back: believe/back}
  coins: {back: believe/lie}
  tokens: {back: none}
  covers: {back: believe/cover}
  aids: {back: believe/aid-scoring}

types:
  prompt:
    pile: prompts
    template: believe/prompt
    fields:
      title: {type: text, required: true}
      theme: {type: choice, options: [character, place, thing, moment, feeling]}
      art: {type: text}
      nudge: {type: text}
    cards: prompts.yaml

  coin:
    pile: coins
    template: believe/truth
    size: 42mm round
    cards:
      - {id: truth-or-lie, title: Truth or Lie, copies: 6}

  cover:
    pile: covers
    template: believe/cover
    size: 58mm round
    cards:
      - {id: coin-cover, title: Coin cover}

  token:
    pile: tokens
    template: believe/token
    size: 22x22mm
    fields:
      points: {type: integer, min: 1, required: true}
    cards:
      - {id: one, title: One point, points: 1, copies: 36}
      - {id: five, title: Five points, points: 5, copies: 24}

  aid:
    pile: aids
    template: believe/aid
    cards:
      - {id: player-aid, title: Player aid, copies: 6}

checks:
  - rule: Exactly 80 prompts
    count: prompt
    is: 80

  - rule: No two prompts say the same
    unique: card.title
    over: prompt

  - rule: One copy of each prompt
    each: prompt
    expect: card.copies == 1

  - rule: No two prompts share a picture
    unique: card.art
    over: prompt
    where: card.art is filled

  - rule: Every prompt has the same back
    same: card.back
    over: prompt

  - rule: Six coins
    count: coin
    is: 6

  - rule: A coin for every player
    count: coin
    at_least: deck.players.max

  - rule: Sixty score tokens
    count: token
    is: 60

  - rule: The tokens can pay everybody to one point short of the goal, and then the best possible story
    players: all
    sum: card.points
    over: token
    at_least: players * (values.goal[players] - 1) + (players - 1) * values.most_cards
