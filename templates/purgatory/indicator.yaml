# A vote, to be read from across the table.
extends: purgatory/base
vars:
  realm: "{{ realms.heaven if card.vote == 'truth' else realms.hell }}"
  seed: "{{ card.id }}"
layers:
  - group:
      - {name: backdrop, use: purgatory/scene, with: {heart: 36%}}
      - {name: art, use: purgatory/rose, at: [50%, 34.8%], size: 88%, with: {art: "{{ card.art or realm.emblem }}"}}
      - {name: ground, use: purgatory/ground, y: 48%, height: 24%}
      - {name: panel, path: M0 59 Q29 55 58 59 V84 H0 Z, view: [58, 83.3], fill: "{{ realm.cloth }}", stroke: gold, stroke_width: 0.45}
      - {name: title, text: "{{ card.title }}", style: roman, inset: [69%, 3, 9%, 3], size: 48, min_size: 12}
      - {name: flavor, text: "{{ card.flavor }}", style: prose, inset: [90.6%, 3, 2, 3], size: 10, italic: true, color: bone}
    inset: 2.8
    clip: true
  - {name: border, rect: none, inset: 2.8, stroke: gold, stroke_width: 0.45}
