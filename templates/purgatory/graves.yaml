# Purgatory's ground: far spires, and a churchyard.
layers:
  - path: >-
      M0 200 V110 H30 V80 L44 30 L58 80 V112 H84 L104 88 L124 112 V128 Q320 150 480 122 V96 H496 L506 52 L516 96 H540
      V66 L558 0 L576 66 V96 H598 L608 60 L618 96 H640 V200 Z
    view: [640, 200]
    fill: "#1b182090"
  - {icon: dead-wood, box: [1%, 8%, 24%, 76%], color: "#1b1820"}
  - {icon: tombstone, box: [80%, 42%, 13%, 40%], rotate: 7, color: "#1b1820"}
  - path: M0 200 V145 Q100 140 200 160 T440 162 Q540 140 640 146 V200 Z
    view: [640, 200]
    fill: "#1b1820"
