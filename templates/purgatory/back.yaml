# A back. It has no border and nothing to read near the cut, so it forgives a printer's drift.
extends: purgatory/base
background: "{{ realm.sky[2] }}"
vars:
  art: "{{ realm.emblem }}"
  seed: back
  name: ""
layers:
  - {use: purgatory/scene, with: {heart: 38%, reach: 64%}}
  - {use: purgatory/ground, y: 71%}
  - {use: purgatory/rose, at: [50%, 36%], size: 76%, with: {art: "{{ art }}"}}
  - group:
      - path: M0 4 H8 V15 H0 L2.6 9.5 Z M52 4 H44 V15 H52 L49.4 9.5 Z
        view: [52, 15]
        fill: night
        stroke: gold
      - path: M4.5 1.2 Q26 -1.2 47.5 1.2 V13.6 Q26 11.2 4.5 13.6 Z
        view: [52, 15]
        fill: jewel
        stroke: gold
        stroke_width: 0.5
      - {text: "{{ name }}", style: gothic, inset: [0, 11%, 18%, 11%], size: 27, min_size: 12, max_lines: 1}
    inset: [59.5%, 9%, 23.5%, 9%]
