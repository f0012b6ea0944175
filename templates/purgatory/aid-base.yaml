# A player aid: a heading on a ribbon, over parchment.
extends: purgatory/base
vars:
  heading: ""
styles:
  note: {font: Crimson Text, color: ink, size: 9.5, min_size: 8, line_height: 1.06, paragraph_gap: 0.32, icon_color: ember}
layers:
  - {rect: parchment, inset: 2.8, stroke: gold, stroke_width: 0.45}
  - {path: M2.8 2.8 H60.7 V13.4 Q31.75 10.6 2.8 13.4 Z, fill: jewel, stroke: gold, stroke_width: 0.45}
  - {text: "{{ heading }}", style: gothic, box: [5, 3.4, 53.5, 8], size: 18}
  - {slot: body, inset: [15, 5.2, 4.6, 5.2]}
