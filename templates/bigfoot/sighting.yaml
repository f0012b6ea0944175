# A colour plate in a green cloth binding, over a checklist of needs. The back's tracks have the same numbers.
extends: bigfoot/card
vars:
  pitch: "{{ min(7.2, 28 / max(card.needs | length, 1)) }}"
  notes: "{{ max(card.needs | length * pitch, 15) + 9.6 }}"   # the height of all that is under the plate
slots:
  page:
    - {path: "{{ deckle }}", view: [63.5, 88.9], fill: page}
    - {rect: forest, inset: [2.4, 2.4, "{{ notes - 1 }}", 2.4], low_ink: hide}
  body:
    - {name: title, text: "{{ card.title }}", style: title, color: cream, x: 17, y: 3.8, right: 4.4, height: 9.6}
    - name: art
      inset: [13.6, 4.4, "{{ notes }}", 4.4]
      group:
        - use: bigfoot/picture
          with: {stage: "{{ max(width - 8.8, height - 13.6 - notes) }}"}
          clip: true
        - {rect: none, stroke: gilt, stroke_width: 0.35}
    - x: 3.9
      right: 4.2
      bottom: 4
      height: "{{ notes - 5.6 }}"
      gap: 1.4
      row:
        - name: needs
          width: 31
          justify: center
          column:
            - {text: Prove it with, style: label, height: 3.7, padding: [0, 0, 0, 0.5]}
            - for: need in card.needs
              height: "{{ pitch }}"
              group:
                - {text: "{{ loop.index }}", style: rules, bold: true, size: 12, line_height: 0.85, color: rust, width: 3.4,
                   align: center, valign: middle}
                - at: [6.8, 50%]
                  size: 92%
                  group:
                    - ellipse: forest
                    - icon: "{{ need.icon or (need.art if is_icon(need.art) else 'magnifying-glass') }}"
                      color: cream
                      inset: 16%
                - {text: "{{ need.title }}", style: rules, size: 10, line_height: 0.85, x: 10.8, valign: middle}
        - {name: divider, rect: "#54401f55", width: 0.2}
        - {name: flavor, if: card.flavor, text: "“{{ card.flavor }}”", style: flavor, size: 8}
  corner:
    - {polygon: 18, inner: 0.9, fill: rust, stroke: cream, stroke_width: 0.3}
    - {ellipse: none, inset: 1.5, stroke: gilt, stroke_width: 0.2}
    - {name: points, text: "{{ card.points }}", font: Crimson Text, bold: true, size: 22, min_size: 10, line_height: 1, color: cream,
       align: center, valign: middle, inset: 1.6}
