name: Night Market
template: full-art
back: back
cards:
  - {title: Lantern Moth, type: Beast, art: butterfly, cost: 2, text: "**Draw** 1 :hearts:.", flavor: It glows., attack: 0, health: 3}
  - {title: Dawn, art: dawn.png, text: Everybody ==discards== a card.}
