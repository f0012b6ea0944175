# A finished card: its art alone, filling it.
layers:
  - {name: art, picture: "{{ card.art }}", if: card.art is filled, low_ink: keep}
  - name: title
    if: card.art is not filled
    text: "{{ card.title | default('') }}"
    inset: 5
    align: center
    valign: middle
