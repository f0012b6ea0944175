name: Night Market
template: creature
back: back
look: {heading_font: Cinzel, dark: "#3b2a5c", accent: "#b5462f"}
cards:
  - {title: Lantern Moth, type: Beast, art: butterfly, cost: 2, text: "**Draw** 1 :hearts:.", flavor: It glows., attack: 0, health: 3}
  - {title: Dawn, type: Beast, art: dawn.png, text: Everybody ==discards== a card.}
