# A streamer, a star or a dot at each of `spots`, which are percentages of the box.
extends: believe/palette
vars: {spots: [], scale: 1, colors: "{{ party }}"}
layers:
  - group:
      - {path: "M0 7 Q2 0 5 3.4 Q7 5.4 8.4 1.6 L10 2.6 Q7.6 9 4 5.4 Q2.8 4 1.8 7.6 Z", view: [10, 10], fill: "{{ color }}",
         inset: -20%, rotate: "{{ loop.index * 67 }}", if: loop.index % 3 == 1}
      - {polygon: 4, inner: 0.36, fill: "{{ color }}", inset: -15%, if: loop.index % 3 == 2}
      - {ellipse: "{{ color }}", inset: 25%, if: loop.index % 3 == 0}
    for: x, y in spots
    with: {color: "{{ colors[loop.index % (colors | length)] }}"}
    at: ["{{ x }}%", "{{ y }}%"]
    size: "{{ (3.1 - loop.index % 4 * 0.3) * scale }}"
    low_ink: hide
