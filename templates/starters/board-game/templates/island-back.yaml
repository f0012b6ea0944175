extends: palette
background: {radial: [paper, sand], radius: 60%}
layers:
  - {rays: 16, fill: "#b8893c22", low_ink: hide}
  - {use: rose, at: [50%, 50%], size: 33}
