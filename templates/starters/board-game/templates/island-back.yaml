extends: palette
background: {radial: [paper, sand], radius: 60%}
layers:
  - {name: pattern, rays: 16, fill: "#b8893c22", low_ink: hide}
  - {name: emblem, use: rose, at: [50%, 50%], size: 33}
