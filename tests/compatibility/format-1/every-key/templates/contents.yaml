styles:
  faint: {opacity: 0.6}
  picture-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], color: green, focus: [0%, 0%], radius: 1.5, fit: cover, style: faint}
  text-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, font: Nunito, min_size: 4, color: navy, bold: true, italic: true, uppercase: true, align: right, valign: bottom, line_height: 1, paragraph_gap: 0.2, tracking: 0.05, max_lines: 1, balance: true, highlight: gold, highlight_color: red, icon_color: green, outline: white, outline_width: 0.2, style: faint}
  group-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, clip: ellipse, style: faint}
  row-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, clip: true, gap: 0.5, justify: end, items: center, style: faint}
  column-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, clip: true, gap: 0.5, justify: end, items: center, style: faint}
  slot-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, clip: true, style: faint}
  use-keys: {stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, clip: true, style: faint}
layers:
  - box: [3, 3.0, 57, 10]
    group:
      - {picture: art/dawn.png, x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], color: green, focus: [0%, 0%], radius: 1.5, fit: cover, low_ink: keep}
      - {picture: art/dawn.png, right: 38, bottom: 2, size: 7, flip: x, style: [picture-keys]}
      - {picture: art/dawn.png, box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {picture: art/dawn.png, at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {picture: art/dawn.png, inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{picture: art/dawn.png, grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 13.3, 57, 10]
    group:
      - {text: Fg, size: 7, x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, font: Nunito, min_size: 4, color: navy, bold: true, italic: true, uppercase: true, align: right, valign: bottom, line_height: 1, paragraph_gap: 0.2, tracking: 0.05, max_lines: 1, balance: true, highlight: gold, highlight_color: red, icon_color: green, outline: white, outline_width: 0.2, low_ink: keep}
      - {text: Fg, size: 7, right: 38, bottom: 2, flip: x, style: [text-keys], width: 7, height: 7}
      - {text: Fg, size: 7, box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {text: Fg, size: 7, at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {text: Fg, size: 7, inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{text: Fg, size: 7, grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 23.6, 57, 10]
    group:
      - {group: [{rect: teal, width: 70%, height: 50%}], x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, clip: ellipse, low_ink: keep}
      - {group: [{rect: teal, width: 70%, height: 50%}], right: 38, bottom: 2, size: 7, flip: x, style: [group-keys]}
      - {group: [{rect: teal, width: 70%, height: 50%}], box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {group: [{rect: teal, width: 70%, height: 50%}], at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {group: [{rect: teal, width: 70%, height: 50%}], inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{group: [{rect: teal, width: 70%, height: 50%}], grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 33.900000000000006, 57, 10]
    group:
      - {row: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, clip: true, gap: 0.5, justify: end, items: center, low_ink: keep}
      - {row: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], right: 38, bottom: 2, size: 7, flip: x, style: [row-keys]}
      - {row: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {row: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {row: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{row: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 44.2, 57, 10]
    group:
      - {column: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, clip: true, gap: 0.5, justify: end, items: center, low_ink: keep}
      - {column: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], right: 38, bottom: 2, size: 7, flip: x, style: [column-keys]}
      - {column: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {column: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {column: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{column: [{rect: teal, size: 1.5}, {ellipse: crimson, size: 2}], grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 54.5, 57, 10]
    group:
      - {slot: spot, layers: [{rect: teal, width: 70%, height: 50%}], x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, clip: true, low_ink: keep}
      - {slot: spot, layers: [{rect: teal, width: 70%, height: 50%}], right: 38, bottom: 2, size: 7, flip: x, style: [slot-keys]}
      - {slot: spot, layers: [{rect: teal, width: 70%, height: 50%}], box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {slot: spot, layers: [{rect: teal, width: 70%, height: 50%}], at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {slot: spot, layers: [{rect: teal, width: 70%, height: 50%}], inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{slot: spot, layers: [{rect: teal, width: 70%, height: 50%}], grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
  - box: [3, 64.80000000000001, 57, 10]
    group:
      - {use: badge, x: 1, y: 1, width: 9, height: 7, stroke: black, stroke_width: 0.3, dash: [1, 0.5], radius: 1, background: wheat, padding: 0.8, clip: true, low_ink: keep}
      - {use: badge, right: 38, bottom: 2, size: 7, flip: x, style: [use-keys]}
      - {use: badge, box: ['{{ left + n * 5 }}', 2, 4, 5], for: n in range(3), if: n < 2, with: {left: 21, tint: plum}}
      - {use: badge, at: [35, 5], width: 6, height: 5, rotate: 20, opacity: 0.5, low_ink: hide}
      - {use: badge, inset: [2, 11, 3, 41], low_ink: auto}
      - {column: [{use: badge, grow: 3, min_height: 3, max_height: 5}, {rect: silver}], x: 49, width: 7, height: 9}
