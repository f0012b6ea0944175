# What the four types share: the inks, the corner that shows in a fanned hand, and the wear of a season in the field.
# A type fills the slots, and may set `badge`, `on_badge` and `rim`.
vars:
  ink: "#241f17"
  sepia: "#54401f"
  cream: "#f6edd3"
  forest: "#1c3328"
  rust: "#9c3119"
  gilt: "#d9b765"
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
  - slot: page
  - slot: body

  - path: M0,0 H4.8 V25 L2.4,23 0,25Z
    box: [3.1, 12, 4.8, 25]
    fill: badge
    stroke: rim
    stroke_width: 0.25
  - text: "{{ card.type }}"
    style: label
    color: on_badge
    at: [5.5, 25]
    width: 19
    height: 4
    rotate: -90
    align: center
    valign: middle
  - slot: corner
    at: [9.2, 9.2]
    size: 13

  # Foxing, and scuffs along the edges.
  - for: spot in scatter(5, card.id)
    path: M3,1 Q6,-1 8,3 T7,9 Q3,11 1,7 T3,1Z M12,11 q1,-1 1.5,.5 t-1.5,1Z
    view: [14, 14]
    at: ["{{ 12 + spot.x * 76 }}%", "{{ 76 + spot.y * 18 }}%"]
    size: "{{ 1 + spot.size * 4 }}"
    fill: "#8a5a1a16"
    low_ink: hide
  - path: >-
      M.8,5 Q.9,1 5,.7 Q1.7,1.7 .8,5Z M57,.8 Q62.6,.6 62.8,7 Q61.9,1.7 57,.8Z M62.7,82 Q62.7,88 56,88.2 Q61.7,87.2 62.7,82Z
      M7,88.1 Q.8,88.3 .7,81 Q1.6,87.2 7,88.1Z M1.2,44 q.6,6 0,13 q-.3,-7 0,-13Z M62.2,27 q.5,5 .1,11 q-.5,-6 -.1,-11Z
      M24,1.2 q6,-.4 11,.1 q-5,.3 -11,-.1Z M33,87.6 q5,-.4 12,0 q-6,.5 -12,0Z M61.8,61 l.9,2.6 -1.1,-2.2Z M.9,69 l1,2 -.8,-2.4Z
    view: [63.5, 88.9]
    fill: "#f6edd340"
    low_ink: hide
