# The middle of an ace or a joker: its suit or its icon, in an engraved ring.
layers:
  - {ellipse: none, for: n in range(12), inset: [1%, 17%], rotate: "{{ n * 15 }}", stroke: gold, stroke_width: 0.18}
  - {ellipse: none, inset: 1%, stroke: color, stroke_width: 0.25}
  - {ellipse: "{{ look.paper | mix('#fff', 0.6) }}", inset: 12%, stroke: color, stroke_width: 0.4}
  - {ellipse: none, inset: 14%, stroke: gold, stroke_width: 0.2}
  - {polygon: 4, for: "y in [0, 100]", inner: 0.35, fill: color, at: [50%, "{{ y }}%"], size: 11%}
  - {use: general/suit, if: not has_icon, inset: 26%}
  - {icon: "{{ card.art }}", if: has_icon, inset: 23%, color: color, zoom: "{{ card.zoom | default('') }}"}
