extends: purgatory/levelled
vars:
  kind: Attack
  jewel: "{{ ['#96400c', '#961a10', '#4f0a14'][min(card.lvl, 3) - 1] }}"
  caption: Attack a rival
  rule: |-
    Unless it is blocked by **Lvl {{ card.lvl }}** or higher, they lose {{ values.wound }} :hearts:.{% if card.effect %}
    **If it hits:** {{ card.effect }}{% endif %}
