# The theme for backs, on which nothing depends on the card but its pile.
extends: general/theme
background: tone
vars:
  name: "{{ deck.name | plain }}"
  pile: "{{ card.pile if card and deck.piles | length > 1 else '' }}"
  hues: ["{{ look.dark }}", "#7d2a24", "#24583a", "#452a63", "#75480c", "#11555c", "#7d2850", "#3d3f47"]
  tone: "{{ legible(chosen_hue or look_color(pile) or hues[deck.piles.index(pile) % 8 if pile in deck.piles else 0], 'white', 6) }}"
  shade: "{{ tone | mix('#0a0910', 0.62) }}"
