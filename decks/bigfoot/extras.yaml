# Markers and player aids, printed apart from the deck: cardgen build bigfoot/extras.yaml
# It takes the game's look and values, and none of its cards, checks or rules.
extends: deck.yaml
name: It Was Bigfoot extras
rulebook:
engine:
box:
keywords:
checks: []

piles:
  main:
  aids: {back: bigfoot/aid-cards}
  markers: {back: none}

types:
  sighting:
  evidence:
  hoax:
  lead:
  aid:
    pile: aids
    template: bigfoot/aid
    cards:
      - {title: Player aid, copies: 5}
  marker:
    pile: markers
    template: bigfoot/marker
    size: 16mm triangle
    cards:
      - {title: Marker, copies: 40}
