# Dots, streamers and stars, strewn over a box. The same seed gives the same fall.
extends: believe/palette
vars: {pieces: 20, seed: 1, scale: 1, colors: "{{ party }}"}
layers:
  - group:
      - {ellipse: "{{ color }}", size: 55%, at: [50%, 50%], if: loop.index % 3 == 0}
      - {path: "M0 7 Q2 0 5 3.4 Q7 5.4 8.4 1.6 L10 2.6 Q7.6 9 4 5.4 Q2.8 4 1.8 7.6 Z", view: [10, 10], fill: "{{ color }}",
         inset: -20%, if: loop.index % 3 == 1}
      - {polygon: 4, inner: 0.38, fill: "{{ color }}", inset: -10%, if: loop.index % 3 == 2}
    for: spot in scatter(pieces, seed)
    with: {color: "{{ colors[loop.index % (colors | length)] }}"}
    at: ["{{ spot.x * 100 }}%", "{{ spot.y * 100 }}%"]
    size: "{{ (1.7 + 1.3 * spot.size) * scale }}"
    rotate: "{{ spot.turn * 360 }}"
    low_ink: hide
