# A Purgatory card: its kind under a row of arches, and room below for what is read out.
extends: purgatory/base
vars:
  kind: ""
  art: "{{ card.art or realm.emblem }}"
layers:
  - rect: {linear: ["#6d6776", "#37323e", "#d8d4d9"], angle: 90, stops: [0, 30%, 60%]}
    inset: 2.8
  - path: M0 15 V6 C0 3.2 2 1.4 3.6 0.6 C5.2 1.4 7.2 3.2 7.2 6 V15 M1.2 15 V6.4 C1.2 4.4 2.4 3 3.6 2.2 C4.8 3 6 4.4 6 6.4 V15
    for: x in [2.95, 10.15, 17.35, 24.55, 31.75, 38.95, 46.15, 53.35]
    x: "{{ x }}"
    y: 3
    fill: "#2b2732"
    stroke: "#57515f"
    stroke_width: 0.25
  - slot: body
    inset: [18, 2.8, 2.8, 2.8]
  - rect: none
    inset: 2.8
    stroke: ash
    stroke_width: 0.45
  - path: M10 7.6 H59 L56.8 11.8 L59 16 H10 Z
    fill: night
    stroke: gold
  - text: "{{ kind }}"
    style: gothic
    box: [18.4, 7.4, 38, 8.2]
    size: 15.5
    max_lines: 1
  - ellipse: {radial: ["#5b5468", "#211d28"]}
    style: roundel
    box: [3.9, 3.9, 14.4, 14.4]
  - picture: "{{ art }}"
    box: [6.2, 6.2, 9.8, 9.8]
    color: gilt
