# The front of the tuck box, at any size.
extends: bigfoot/cover
background: forest
vars:
  unit: "{{ min(width, height * 0.75) / 64 }}"   # lettering grows with the box
layers:
  - {name: art, use: bigfoot/scene, with: {scene: "{{ cover }}", stage: "{{ max(width, height * 0.66) }}"}, height: 66%, clip: true}
  - {name: divider, rect: gilt, y: 66%, height: 0.5}
  - {name: subtitle, text: "{{ first_words }}", style: name, italic: true, size: "{{ max(16 * unit, 7) }}", color: gilt, x: 4,
     right: 4, y: 68%, height: 8%}
  - {name: title, text: "{{ last_word }}", style: name, size: "{{ max(34 * unit, 7) }}", x: 4, right: 4, y: 74%, height: 15%}
  - name: players
    if: deck.players and unit > 0.8
    text: "For {{ deck.players.min }} to {{ deck.players.max }} cryptozoologists"
    style: name
    italic: true
    size: "{{ 9 * unit }}"
    color: gilt
    x: 4
    right: 4
    bottom: 4
    height: 6%
