# A score token: a pale disc for 1, a star on navy for more. The paper between two tiles shows where to cut.
extends: believe/palette
background: cream
safe: 1.5
vars:
  large: "{{ card.points > 1 }}"
layers:
  - {name: frame, group: [], background: "{{ navy if large else mint }}", inset: 4.5%, radius: 2.6}
  - {name: disc, polygon: 12, inner: 0.8, fill: sun, inset: 9%, if: large}
  - {name: disc, ellipse: cream, inset: 17%, if: not large}
  - {name: points, text: "{{ card.points }}", style: label, tracking: 0, size: "{{ width * 1.45 }}", min_size: 6.5, line_height: 1,
     color: navy, max_lines: 1, inset: [20%, 22%]}
