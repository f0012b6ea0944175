# A string of flags that sags across the top of a box.
extends: believe/palette
vars: {flags: 9, colors: "{{ party }}", string: "{{ cream }}"}
layers:
  - path: M0 0 H10 L5 10 Z
    view: [10, 10]
    for: i in range(flags)
    with: {along: "{{ (i + 0.5) / flags }}"}
    fill: "{{ colors[i % (colors | length)] }}"
    at: ["{{ along * 100 }}%", "{{ 30 + 140 * along * (1 - along) }}%"]
    width: "{{ 84 / flags }}%"
    height: 56%
    rotate: "{{ 12 - 24 * along }}"
  - {path: M0 0 Q50 70 100 0 V4 Q50 74 0 4 Z, view: [100, 100], fill: "{{ string }}"}
