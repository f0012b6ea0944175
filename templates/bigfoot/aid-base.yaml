# A player aid: a page of the field guide, with a heading over its `notes`.
extends: bigfoot/card
vars:
  heading: ""
  notes: ""
  corner_icon: footprint
slots:
  page:
    - {path: "{{ deckle }}", view: [63.5, 88.9], fill: page}
  body:
    - {name: title, text: "{{ heading }}", style: title, x: 17, y: 4.4, right: 4.4, height: 9.6}
    - {name: text, text: "{{ notes }}", style: rules, size: 11, line_height: 1, paragraph_gap: 0.4, inset: [16.5, 4.6, 4.6, 9.4]}
  corner:
    - {ellipse: rust, stroke: cream, stroke_width: 0.3}
    - {icon: "{{ corner_icon }}", color: cream, inset: 21%}
