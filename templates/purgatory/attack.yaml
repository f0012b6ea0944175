# A fireball in a toothed arch: in a cave, over a burning city, or winged and crowned.
extends: purgatory/levelled
vars:
  kind: Attack
  jewel: "{{ ['#96400c', '#961a10', '#4f0a14'][min(card.lvl, 3) - 1] }}"
  caption: Attack a rival
  rule: |-
    Unless it is blocked by **Lvl {{ card.lvl }}** or higher, they lose {{ values.wound }} :hearts:.{% if card.effect %}
    **If it hits:** {{ card.effect }}{% endif %}
  badge: >-
    M50 -8 L62 5 L79 -0 L83 17 L100 21 L95 38 L108 50 L95 62 L100 79 L83 83 L79 100 L62 95 L50 108 L38 95
    L21 100 L17 83 L-0 79 L5 62 L-8 50 L5 38 L-0 21 L17 17 L21 -0 L38 5 Z
  ribbon: M0 0 L30 18 H550 L580 0 V116 L550 102 H30 L0 116 Z
slots:
  setting:
    - {picture: art/attack-1.svg, if: rank == 1, fit: cover}
    - {picture: art/attack-2.svg, if: rank == 2, fit: cover}
    - {picture: art/attack-3.svg, if: rank == 3, fit: cover}
    - use: purgatory/figure
      at: [50%, 51.5%]
      size: "{{ [38, 40, 41.5][rank - 1] }}%"
      with: {tones: ["#4a120c", "#120708"], edge: "#fff6cf", line: "#120708"}
  frame:
    - {picture: art/attack-1-frame.svg, if: rank == 1, fit: cover}
    - {picture: art/attack-2-frame.svg, if: rank == 2, fit: cover}
    - {picture: art/attack-3-frame.svg, if: rank == 3, fit: cover}
