# The cover for the storyteller's coin, alike on both sides. It is dark, so that no colour shows through.
extends: believe/palette
background: navy
layers:
  - {name: pattern, rays: 16, fill: "#ffffff18", low_ink: hide}
  - {name: rim, ellipse: none, inset: 7%, stroke: sun, stroke_width: 0.6, dash: [1.6, 1.4]}
  - {name: emblem, use: believe/mascots, box: [21%, 17%, 58%, 46%]}
  - {name: title, text: Truth or Lie?, style: heading, size: "{{ width * 0.28 }}", color: cream, box: [19%, 63%, 62%, 15%],
     max_lines: 1, min_size: 7}
