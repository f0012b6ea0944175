# The icon `art` in the colours of `tones`, top to bottom, on a copy in `edge` that lifts it from its ground.
vars:
  tones: ["#ffffff", "#ffe08a"]
  edge: "#161428"
  line: ""      # a dark outline, for a figure whose edge is light
layers:
  - {icon: "{{ art }}", inset: [0.3, -0.2, -0.3, 0.2], color: "{{ edge }}", stroke: "{{ edge }}", stroke_width: 0.7, low_ink: hide}
  # With little ink, this line keeps it stronger than its setting.
  - {icon: "{{ art }}", color: none, stroke: "{{ line or edge }}", stroke_width: "{{ 0.36 if line else 0.6 }}", low_ink: keep}
  - {icon: "{{ art }}", color: {linear: ["{{ tones[0] }}", "{{ tones[1] }}"], angle: 90}}
