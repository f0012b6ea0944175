format: 1
background: "{{ look.paper }}"
safe: 2
vars: {edge: gray, band: "{{ type_color(card.type) }}"}
styles:
  heading: {font: "{{ look.heading_font }}", size: 9, color: white, align: center, valign: middle}
layers:
  - {rect: band, height: 9}
  - {rect: none, inset: 1, stroke: edge}
  - {text: "{{ card.title }}", style: heading, box: [2, 2, "{{ width - 4 }}", 6]}
  - {slot: body, inset: [10, 3, 3, 3]}
