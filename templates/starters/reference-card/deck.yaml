# A player aid, with a section for each field.
format: 1
name: My Game
players: {min: 2, max: 4}
template: reference-card
back: reference-card-back
rulebook: rules.md
look: {dark: "#1f5560", emblem: rolling-dices}
markup: [markdown]        # lists and tables in a card's text
values: {goal: 30}

# Any further field is a section, with its name as the heading.
cards:
  - title: Your Turn
    art: rolling-dices
    copies: 4
    roll: |
      1. Roll all five dice.
      2. Keep any, and roll the rest **once** more.
    score: Take the best line of the Scoring card that your dice make.
    or_gamble: Roll one die. On a **4 or more**, double that score. Otherwise lose it.
  - title: Scoring
    art: laurels-trophy
    color: red
    copies: 4
    text: |
      | Your dice | Score |
      |---|--:|
      | A pair | 1 |
      | Two pairs | 2 |
      | Three alike | 3 |
      | Three and a pair | 5 |
      | Five in a row | 6 |
      | Four alike | 7 |
      | Five alike | **12** |
    flavor: Only your best line counts.

checks:
  - rule: Each player gets both cards
    each: all
    expect: card.copies >= players
