name: Night Market
template: token
back: back
size: 30mm round
cards:
  - {title: Moth, art: butterfly, type: Beast}
  - {title: Life, cost: 5}
