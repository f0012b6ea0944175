styles:
  faint: {opacity: 0.6}
  rect-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1.5, style: faint}
  ellipse-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], style: faint}
  path-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], fill: crimson, view: [4, 4], style: faint}
  line-keys: {stroke_width: 0.6, dash: [1, 0.5], style: faint}
  polygon-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], fill: gold, inner: 0.5, style: faint}
  rays-keys: {fill: purple, focus: [20%, 30%], style: faint}
  icon-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], color: green, focus: [0%, 0%], style: faint}
  place-0: {x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1.5, low_ink: keep}
  place-1: {right: 38, bottom: 2, size: 7, flip: x, style: [rect-keys]}
  place-2: {box: [21, 2, 8, 5]}
  place-3: {at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
  place-4: {inset: [2, 11, 3, 41], low_ink: auto}
  place-5: {grow: 3, min_height: 3, max_height: 5}
layers:
  - box: [3, 3.0, 57, 10]
    group:
      - {rect: teal, x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1.5, low_ink: keep}
      - {rect: teal, right: 38, bottom: 2, size: 7, flip: x, style: [rect-keys]}
      - {rect: teal, box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {rect: teal, at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {rect: teal, inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{rect: teal, grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 13.3, 57, 10]
    group:
      - {ellipse: orange, x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], low_ink: keep}
      - {ellipse: orange, right: 38, bottom: 2, size: 7, flip: x, style: [ellipse-keys]}
      - {ellipse: orange, box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {ellipse: orange, at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {ellipse: orange, inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{ellipse: orange, grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 23.6, 57, 10]
    group:
      - {path: M0 0L4 1L1 4Z, x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], fill: crimson, view: [4, 4], low_ink: keep}
      - {path: M0 0L4 1L1 4Z, right: 38, bottom: 2, size: 7, flip: x, style: [path-keys]}
      - {path: M0 0L4 1L1 4Z, box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {path: M0 0L4 1L1 4Z, at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {path: M0 0L4 1L1 4Z, inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{path: M0 0L4 1L1 4Z, grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 33.900000000000006, 57, 10]
    group:
      - {line: navy, x: 1, y: 1, width: 9, height: 7, stroke_width: 0.6, dash: [1, 0.5], low_ink: keep}
      - {line: navy, right: 38, bottom: 2, size: 7, flip: x, style: [line-keys]}
      - {line: navy, box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {line: navy, at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {line: navy, inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{line: navy, grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 44.2, 57, 10]
    group:
      - {polygon: 5, x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], fill: gold, inner: 0.5, low_ink: keep}
      - {polygon: 5, right: 38, bottom: 2, size: 7, flip: x, style: [polygon-keys]}
      - {polygon: 5, box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {polygon: 5, at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {polygon: 5, inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{polygon: 5, grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 54.5, 57, 10]
    group:
      - {rays: 5, x: 1, y: 1, width: 9, height: 7, fill: purple, focus: [20%, 30%], low_ink: keep}
      - {rays: 5, right: 38, bottom: 2, size: 7, flip: x, style: [rays-keys]}
      - {rays: 5, box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {rays: 5, at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {rays: 5, inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{rays: 5, grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 64.80000000000001, 57, 10]
    group:
      - {icon: wolf-head, x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], color: green, focus: [0%, 0%], low_ink: keep}
      - {icon: wolf-head, right: 38, bottom: 2, size: 7, flip: x, style: [icon-keys]}
      - {icon: wolf-head, box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {icon: wolf-head, at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {icon: wolf-head, inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{icon: wolf-head, grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 75.10000000000001, 57, 10]
    group:
      - {rect: teal, style: place-0}
      - {rect: teal, style: place-1}
      - {rect: teal, style: place-2}
      - {rect: teal, style: place-3}
      - {rect: teal, style: place-4}
      - {column: [{rect: teal, style: place-5}, {rect: silver}], x: 49, width: 7, height: 9}
