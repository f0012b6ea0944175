# A compass rose, to fill any square.
extends: palette
layers:
  - {ellipse: navy, inset: 14%, stroke: brass, stroke_width: 0.5}
  - {ellipse: none, inset: 19%, stroke: brass, stroke_width: 0.2}
  - {polygon: 4, inner: 0.3, inset: 17%, rotate: 45, fill: shallows}
  - {polygon: 4, inner: 0.2, fill: paper}
  - {path: M50 50 V0 L57 43 Z M50 50 H100 L57 57 Z M50 50 V100 L43 57 Z M50 50 H0 L43 43 Z, view: [100, 100], fill: brass}
  - {ellipse: red, inset: 46%}
