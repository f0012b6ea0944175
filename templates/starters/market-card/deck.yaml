# A price and what the card gives, for deck-builders.
format: 1
name: My Game
players: 2
template: market-card
back: market-card-back
rulebook: rules.md
values: {hand: 4, row: 4}
look:
  dark: "#17555a"
  emblem: two-coins
  colors: {Money: "#9a6410", Worker: "#1f6a8a", Trick: "#a5372c", Estate: "#35703c"}   # one for each type

# A field that holds a number gets a tab at the left edge. `look.icons` chooses its icon.
cards:
  - {title: Penny, type: Money, art: crown-coin, coins: +1, flavor: Everybody starts somewhere., copies: 12}
  - {title: Allotment, type: Estate, art: carrot, points: 1, flavor: Mostly nettles., copies: 4}
  - {title: Fat Purse, type: Money, art: shiny-purse, cost: 3, coins: +2, flavor: It clinks when you walk., copies: 4}
  - {title: Strongbox, type: Money, art: open-treasure-chest, cost: 6, coins: +3, points: 1, flavor: It takes two to lift., copies: 2}
  - {title: Courier, type: Worker, art: envelope, cost: 3, cards: +2, text: Then discard a card., copies: 2}
  - {title: Trader, type: Worker, art: scales, cost: 5, coins: +1, cards: +1, buys: +1, text: Estates cost **1 less** this turn., copies: 2}
  - {title: Smelter, type: Worker, art: anvil-impact, cost: 2, coins: +1, text: You may put a card from your hand back in the box., copies: 2}
  - {title: Pickpocket, type: Trick, art: robber, cost: 4, coins: +2, text: Your rival **discards** a card., flavor: Lovely weather!, copies: 2}
  - {title: Windmill, type: Estate, art: windmill, cost: 5, coins: +1, points: 2, flavor: The wind works for nothing., copies: 3}
  - {title: Castle, type: Estate, art: castle, cost: 8, points: 6, flavor: "Draughty, but yours.", copies: 3}

checks:
  - rule: Each player starts with six Pennies
    count: penny
    is: players * 6
  - rule: Each player starts with two Allotments
    count: allotment
    is: players * 2
  - rule: No card pays for itself at once
    each: all
    where: card.cost is filled and card.coins is filled
    expect: card.coins < card.cost
