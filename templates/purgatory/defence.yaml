# A shield on the battlements: of wood, of silver on crossed swords, or winged and crowned.
extends: purgatory/levelled
vars:
  kind: Defence
  jewel: "{{ ['#24629a', '#1f3c80', '#2f1c66'][min(card.lvl, 3) - 1] }}"
  caption: Protect any target
  rule: |-
    Block a rival’s attack of **Lvl {{ card.lvl }}**{{ ' or lower' if card.lvl > 1 }}.{% if card.effect %}
    **If it blocks:** {{ card.effect }}{% endif %}
  badge: M2 0 H98 V52 C98 84 76 102 50 112 C24 102 2 84 2 52 Z
  ribbon: M0 16 H580 V112 H540 V102 H40 V112 H0 Z
slots:
  setting:
    - {picture: art/defence-1.svg, if: rank == 1, fit: cover}
    - {picture: art/defence-2.svg, if: rank == 2, fit: cover}
    - {picture: art/defence-3.svg, if: rank == 3, fit: cover}
    - {use: purgatory/figure, at: [50%, 50.5%], size: "{{ [38, 40, 41][rank - 1] }}%"}
  frame:
    - {picture: art/defence-1-frame.svg, if: rank == 1, fit: cover}
    - {picture: art/defence-2-frame.svg, if: rank == 2, fit: cover}
    - {picture: art/defence-3-frame.svg, if: rank == 3, fit: cover}
