# A ship under the sun, to fill any box. It takes the card's art, and `sky` and `hull` colours.
extends: palette
vars: {sky: "#8fd0dc", hull: "{{ look.dark }}"}
layers:
  - rect: {linear: ["{{ sky }}", "{{ sky | mix(paper, 0.85) }}"], stops: [0, 75%]}
  - {rays: 20, focus: [50%, 52%], fill: "#ffffff26", low_ink: hide}
  - {ellipse: "#fff8e2", at: [50%, 50%], size: 68%}
  - {path: M0 74 Q8 69 17 73 T34 73 T51 73 T68 73 T85 73 T102 73 V100 H0 Z, view: [100, 100], fill: shallows}
  - {icon: "{{ card.art }}", at: [50%, 53%], size: 72%, color: hull}
  - {path: M0 81 Q6 86 13 81 T27 81 T41 81 T55 81 T69 81 T83 81 T97 81 L100 83 V100 H0 Z, view: [100, 100], fill: sea}
  - {path: M0 92 Q9 87 18 92 T36 92 T54 92 T72 92 T90 92 T108 92 V100 H0 Z, view: [100, 100], fill: navy}
