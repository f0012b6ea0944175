# A player aid: a heading on a ribbon, over parchment.
extends: purgatory/base
vars:
  heading: ""
styles:
  note: {font: Crimson Text, color: ink, size: 9.5, min_size: 8, line_height: 1.06, paragraph_gap: 0.32, icon_color: ember}
layers:
  - {name: panel, rect: parchment, inset: 2.8, stroke: gold, stroke_width: 0.45}
  - name: banner
    inset: 2.8
    height: 10.6
    group:
      - {path: M0 0 H58 V10.6 Q29 7.8 0 10.6 Z, view: [58, 10.6], fill: jewel, stroke: gold, stroke_width: 0.45}
      - {name: title, text: "{{ heading }}", style: gothic, x: 2.2, right: 2.2, y: 0.6, height: 8, size: 18}
  - {slot: body, inset: [15, 5.2, 4.6, 5.2]}
