# The playing card's suit: one of the four outlines, or the deck's own icon.
layers:
  - {path: "{{ outline }}", view: [100, 100], fill: color, low_ink: keep}
  - {picture: "{{ symbol }}", fit: contain, color: color, low_ink: keep}
