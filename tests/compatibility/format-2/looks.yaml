name: Looks
ignore: [pile-backs, pile-edges]
pips: {R: {icon: fire, color: "#e8744f"}}
look: {colors: {R: "#b3261e"}, icons: {speed: sprint}, emblem: crown, footer: Small print, hide: [note], framing: true}
cards:
  - {title: Drake, template: trading-card, back: trading-card-back, cost: 2R, subtype: Dragon, rarity: rare, power: 3, toughness: 2, text: It flies., note: hidden}
  - {title: Stall, template: market-card, back: market-card-back, cost: 3, coins: +2, text: Buy again.}
  - {title: Queen, template: playing-card, back: playing-card-back, rank: Q, suit: hearts}
  - {title: Hare, template: stats-card, back: stats-card-back, speed: 70, weight: 4 kg}
  - {title: Turn, template: reference-card, back: reference-card-back, draw: Take two cards., play: Play one.}
