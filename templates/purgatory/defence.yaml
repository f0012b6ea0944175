extends: purgatory/levelled
vars:
  kind: Defence
  jewel: "{{ ['#24629a', '#1f3c80', '#2f1c66'][min(card.lvl, 3) - 1] }}"
  caption: Defend anyone
  rule: |-
    Block a rival’s attack of **Lvl {{ card.lvl }}**{{ ' or lower' if card.lvl > 1 }}.{% if card.effect %}
    **If it blocks:** {{ card.effect }}{% endif %}
