# A back. It has no border, and fades to one plain `rim` colour on all four sides. So when the printer drifts, the
# strip that comes from the next card on the sheet is the same, and marks no card.
extends: purgatory/base
background: rim
vars:
  art: "{{ realm.emblem }}"
  seed: back
  name: ""
  rim: "#170c0e"
  clear: "{{ rim | alpha(0) }}"
layers:
  - name: backdrop
    group:
      - {use: purgatory/scene, with: {heart: 38%, reach: 70%}}
      - rect: {linear: [rim, clear, clear, rim], angle: 90, stops: [2.5%, 17%, 80%, 97.5%]}
      - {use: purgatory/ground, y: 71%, bottom: 2%}
      - rect: {linear: [rim, clear, clear, rim], angle: 0, stops: [3.5%, 17%, 83%, 96.5%]}
      - {rect: {linear: [clear, rim], angle: 90, stops: [0, 70%]}, y: 92%}
  - {name: emblem, use: purgatory/rose, at: [50%, 36%], size: 76%, with: {art: "{{ art }}"}}
  - name: banner
    group:
      - path: M0 4 H8 V15 H0 L2.6 9.5 Z M52 4 H44 V15 H52 L49.4 9.5 Z
        view: [52, 15]
        fill: night
        stroke: gold
      - path: M4.5 1.2 Q26 -1.2 47.5 1.2 V13.6 Q26 11.2 4.5 13.6 Z
        view: [52, 15]
        fill: jewel
        stroke: gold
        stroke_width: 0.5
      - {name: title, text: "{{ name }}", style: gothic, inset: [0, 11%, 18%, 11%], size: 27, min_size: 12, max_lines: 1}
    inset: [59.5%, 9%, 23.5%, 9%]
