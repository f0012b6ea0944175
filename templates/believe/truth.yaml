# One side of a coin. Its colour runs off the edge, so that a wobbly cut doesn't show.
extends: believe/palette
background: metal
vars: {lying: false, word: Truth, metal: "{{ sun }}"}
layers:
  - {rays: 16, fill: "#ffffff30", low_ink: hide}
  - {ellipse: cream, at: ["{{ 50 + 42 * sin(i * 10) }}%", "{{ 50 + 42 * cos(i * 10) }}%"], size: 2.6%, for: i in range(36)}
  - {ellipse: "{{ metal | mix(cream, 0.15) }}", inset: 12%}
  - path: >-
      M50 0 C78 0 100 9 100 20 S78 40 50 40 S0 31 0 20 S22 0 50 0 Z
      M50 9 C28 9 12 13 12 19 S28 29 50 29 S88 25 88 19 S72 9 50 9 Z
    view: [100, 40]
    fill: navy
    box: [37%, 16%, 26%, 8%]
    if: not lying
  - {use: believe/face, with: {lying: "{{ lying }}"}, at: [50%, "{{ 38 if lying else 39 }}%"], size: "{{ 52 if lying else 46 }}%"}
  - {text: "{{ word }}", style: heading, size: "{{ width * 0.5 }}", color: navy, box: [22%, 57%, 56%, 24%]}
