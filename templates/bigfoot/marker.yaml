# It lies on a number on a card's back, or points at a need on a Sighting. It is bright, to show on the back's green.
background: "#e8672c"
layers:
  - {name: emblem, icon: footprint, color: "#241f17", at: [50%, 64%], size: 4.6}
