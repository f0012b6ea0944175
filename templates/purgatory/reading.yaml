# A Purgatory card: its kind at the head, and room below for what is read out.
extends: purgatory/base
vars:
  kind: ""
  art: "{{ card.art or realm.emblem }}"
  room: "{{ height - 25.9 }}"     # the height of the body, less a line for its source
layers:
  - name: panel
    rect: {linear: ["#6d6776", "#37323e", "#d8d4d9"], angle: 90, stops: [0, 30%, 60%]}
    inset: 2.8
  - slot: backdrop
    inset: 2.8
    layers:
      - name: backdrop
        row:
          - path: M0 15 V6 C0 3.2 2 1.4 3.6 0.6 C5.2 1.4 7.2 3.2 7.2 6 V15 M1.2 15 V6.4 C1.2 4.4 2.4 3 3.6 2.2 C4.8 3 6 4.4 6 6.4 V15
            for: arch in range(8)
            view: [7.2, 15]
            fill: "#2b2732"
            stroke: "#57515f"
            stroke_width: 0.25
        y: 0.2
        height: 15
  - slot: body
    inset: [18, 2.8, 2.8, 2.8]
  - name: border
    rect: none
    inset: 2.8
    stroke: ash
    stroke_width: 0.45
  - slot: heading
    layers:
      - name: type_bar
        inset: [7.6, 4.5, 0, 10]
        height: 8.4
        group:
          - {path: M0 0 H49 L46.8 4.2 L49 8.4 H0 Z, view: [49, 8.4], fill: night, stroke: gold}
          - {name: type, text: "{{ kind }}", style: roman, inset: [0.2, 2.6, 0, 8.4], size: 14, min_size: 11, max_lines: 1}
      - name: badge
        box: [3.9, 3.9, 14.4, 14.4]
        group:
          - {ellipse: {radial: ["#5b5468", "#211d28"]}, style: roundel}
          # Under 9 mm, so that low ink keeps it solid.
          - {name: emblem, picture: "{{ art }}", inset: 2.75, color: gilt}
