# What the four types share: the inks, the corner that shows in a fanned hand, and the wear of a season in the field.
# A type fills the slots, and may set `badge`, `on_badge` and `rim`. All have the back's green to the edge, so that
# neither a glimpse nor a stray cut tells a Hoax from Evidence.
background: forest
vars:
  ink: "#241f17"
  sepia: "#54401f"
  cream: "#f6edd3"
  forest: "#1c3328"
  rust: "#9c3119"
  gilt: "#d9b765"
  # The page's edge has been thumbed, on a card of 63.5 by 88.9.
  deckle: >-
    M2.6,3.6 3.4,2.6 20,2.7 21,3 22.5,2.6 47,2.7 48,3.2 48.6,2.6 60,2.6 60.9,3.8 60.8,24 60.4,25 60.9,26.5 60.8,52 60.3,53.2
    60.9,53.8 60.9,83.5 60.2,85.4 58.4,86.3 41,86.2 40,85.8 38.6,86.3 17,86.2 16.2,85.7 15.6,86.3 3.8,86.3 2.6,85 2.7,66 3,65
    2.6,63.5 2.7,47 3.2,46 2.6,45.4Z
  page: {radial: ["#f8f0d8", "#f3e8cb", "#dfc997"], stops: [0, 62%, 100%], radius: 62%}
  badge: rust
  on_badge: cream
  rim: cream
styles:
  title: {font: IM Fell English, size: 15, min_size: 9, line_height: 0.95, color: ink, valign: middle}
  label: {font: Courier Prime, bold: true, size: 7, min_size: 7, uppercase: true, tracking: 0.12, color: rust}
  rules: {font: Crimson Text, size: 9, min_size: 8, line_height: 1.05, color: ink}
  flavor: {font: IM Fell English, italic: true, size: 8.5, min_size: 7, line_height: 1.05, color: sepia, balance: true,
           align: center, valign: middle}
layers:
  # The frame is the card's background until it is given one of its own.
  - {name: frame, group: []}
  - name: panel
    slot: page
  - slot: body

  - name: type_bar
    box: [3.1, 9.2, 4.8, 28]
    group:
      - path: M0,0 H4.8 V28 L2.4,26 0,28Z
        fill: badge
        stroke: rim
        stroke_width: 0.25
      - name: type
        text: "{{ card.type }}"
        style: label
        color: on_badge
        at: [2.4, 15.8]
        width: 19
        height: 4
        rotate: -90
        align: center
        valign: middle
  - name: badge
    slot: corner
    at: [9.2, 9.2]
    size: 13

  # Foxing, and scuffs along the edges.
  - name: stains
    for: spot in scatter(5, card.id)
    path: M3,1 Q6,-1 8,3 T7,9 Q3,11 1,7 T3,1Z M12,11 q1,-1 1.5,.5 t-1.5,1Z
    view: [14, 14]
    at: ["{{ 12 + spot.x * 76 }}%", "{{ 76 + spot.y * 18 }}%"]
    size: "{{ 1 + spot.size * 4 }}"
    fill: "#8a5a1a16"
    low_ink: hide
  - name: scuffs
    path: >-
      M.7,6 .8,2.6 2.4,.9 6,.7 4.2,1.3 3.4,1.2 2.2,2.4 1.4,3 1.5,4Z M56,.7 61,.8 62.7,2.6 62.8,8 62.2,5.4 62.3,4.2 61.4,3.3
      61.5,2.4 59.8,1.3 58.6,1.5Z M62.8,80 62.7,86.3 61,88.1 55,88.2 57.6,87.6 58.8,87.8 60.4,86.7 61.4,86.4 62.2,84.2 62,83Z
      M8,88.2 2.5,88.1 .8,86.3 .7,82 1.3,84.2 2.1,85.3 2,86.2 3.8,87.4 5,87.3Z M.8,45 1.3,48 1,49.5 1.5,52 .8,57Z
      M62.7,28 62.2,30 62.5,32 62,35.5 62.7,39Z M25,.8 28,1.3 29,1 33,1.4 36,.8Z M30,88.1 33,87.5 35,87.9 39,87.4 43,88.1Z
      M61.3,59 l1.3,2.8 -1.4,-2.4Z M61.4,61 l1,1.8 -1.1,-1.4Z M.9,69 l1.2,2.2 -1,-2.6Z M45,1 l2.6,1 -2.2,-1.1Z
      M53,88.6 63.2,77 63.2,77.3 53.3,88.6Z
    view: [63.5, 88.9]
    fill: "#f6edd340"
    low_ink: hide
