# One side of a coin. Its colour runs off the edge, so that a wobbly cut doesn't show.
extends: believe/palette
background: metal
vars: {lying: false, word: Truth, metal: "{{ sun }}"}
layers:
  - {name: pattern, rays: 16, fill: "#ffffff30", low_ink: hide}
  - {name: disc, ellipse: {radial: ["{{ metal | mix(cream, 0.4) }}", metal], radius: 60%}, inset: 12%, stroke: cream, stroke_width: 0.7}
  - name: halo
    path: >-
      M50 0 C78 0 100 9 100 20 S78 40 50 40 S0 31 0 20 S22 0 50 0 Z
      M50 9 C28 9 12 13 12 19 S28 29 50 29 S88 25 88 19 S72 9 50 9 Z
    view: [100, 40]
    fill: navy
    box: [38%, 17.5%, 24%, 7.5%]
    if: not lying
  - {name: emblem, use: believe/face, with: {lying: "{{ lying }}"}, at: [50%, 40%], size: "{{ 49 if lying else 46 }}%"}
  - {name: title, text: "{{ word }}", style: heading, size: "{{ width * (0.58 if lying else 0.48) }}", color: navy,
     box: [22%, 57%, 56%, 24%]}
