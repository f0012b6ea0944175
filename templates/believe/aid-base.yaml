# A player aid: a heading under bunting, and a cream panel.
extends: believe/palette
background: cream
vars: {heading: ""}
styles:
  note: {size: 9.5, min_size: 7, color: navy, line_height: 1.12, valign: middle}
layers:
  - {name: panel, group: [], inset: 3, radius: 3, background: white}
  - group:
      - name: banner
        height: 17
        group:
          - {rect: navy, height: 17}
          - {name: bunting, use: believe/bunting, height: 7, with: {colors: [sun, coral, mint], string: cream}}
          - {name: title, text: "{{ heading }}", style: heading, size: 16, color: cream, inset: [7, 2, 0, 2], height: 9.5}
      - {slot: body, inset: [19, 2.6, 2.2, 2.6]}
    inset: 3
    radius: 3
    clip: true
  - {name: border, rect: none, inset: 3, radius: 3, stroke: navy}
