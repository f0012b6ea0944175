# A snapshot taped to squared paper: the palest of the four types.
extends: bigfoot/card
vars:
  badge: forest
slots:
  page:
    - {path: "{{ deckle }}", view: [63.5, 88.9], fill: "#faf5e4"}
    - path: >-
        M0,1H14 M0,2H14 M0,3H14 M0,4H14 M0,5H14 M0,6H14 M0,7H14 M0,8H14 M0,9H14 M0,10H14 M0,11H14 M0,12H14 M0,13H14
        M0,14H14 M0,15H14 M0,16H14 M0,17H14 M0,18H14 M0,19H14 M1,0V20 M2,0V20 M3,0V20 M4,0V20 M5,0V20 M6,0V20 M7,0V20
        M8,0V20 M9,0V20 M10,0V20 M11,0V20 M12,0V20 M13,0V20
      view: [14, 20]
      inset: 2.6
      fill: none
      stroke: "#d9e0d0"
      stroke_width: 0.12
      low_ink: hide
    - {ellipse: none, right: 3.5, bottom: 5, size: 19, stroke: "#9a622022", stroke_width: 0.7, low_ink: hide}   # a coffee ring
  body:
    - x: 17
      y: 3.8
      right: 4
      height: 11.4
      gap: 0.7
      justify: center
      column:
        - {name: title, text: "{{ card.title }}", style: title, size: 16}
        - {name: subtitle, if: card.latin, text: "{{ card.latin }}", style: flavor, size: 8, align: left}
    - name: art
      inset: [17.6, 4.8, 22.5, 9.4]
      rotate: "{{ 2 if card.id | length is odd else -2 }}"
      group:
        - {rect: white, stroke: "#cdbf9c", stroke_width: 0.15, shadow: {color: "#3a2a1080", blur: 0.8}}
        - use: bigfoot/picture
          with: {stage: "{{ max(width - 18, height - 46.6) }}"}
          inset: [2, 2, 4.6, 2]
          clip: true
        - {line: ink, x: 2, bottom: 2.3, width: 17.5, height: 0, stroke_width: 1, dash: [3.5, 3.5]}   # a scale bar
        - {rect: none, x: 2, bottom: 1.8, width: 17.5, height: 1, stroke: ink, stroke_width: 0.12}
        - {style: tape, path: &tape "M0,0 13,0 12.4,1 13,2 12.3,3 13,4 0,4 .6,3 0,2 .7,1Z", at: [50%, 0], rotate: -3}
        - {style: tape, path: *tape, at: [89%, 95%], rotate: -40}
    - x: 5
      right: 5
      bottom: 4
      height: 16.4
      column:
        - {name: flavor, text: "{{ card.flavor }}", style: flavor, font: Caveat, bold: true, italic: false, size: 10, line_height: 0.95,
           color: "#27406b", grow: 1}
        - {name: text, text: Fits the need of the same name., style: rules, size: 10.5, align: center}
  corner:
    - {ellipse: forest, stroke: cream, stroke_width: 0.3}
    - {icon: "{{ card.icon or (card.art if is_icon(card.art) else 'magnifying-glass') }}", color: cream, inset: 17%}
styles:
  tape: {width: 13, height: 4, fill: "#dcc07fc0"}
