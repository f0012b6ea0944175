# The front of the tuck box: the back of a card, and who the game is for.
extends: believe/back
vars: {spots_below: []}
layers:
  - row:
      - {name: players, text: "{{ deck.players.min }} to {{ deck.players.max }} storytellers", style: label,
         size: "{{ max(8 * unit, 6.5) }}",
         color: navy, width: auto, background: cream, radius: "{{ 3 * unit }}", padding: [0, "{{ 4 * unit }}"]}
    if: deck.players and unit > 0.6
    bottom: "{{ max(5.5 * unit, 3) }}"
    height: "{{ 6 * unit }}"
    justify: center
