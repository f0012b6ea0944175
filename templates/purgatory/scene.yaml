# The sky of `realm`, with its light at `heart`, and sparks that differ with `seed`.
vars:
  heart: 50%
  reach: 72%
layers:
  - rect: {radial: ["{{ realm.sky[0] }}", "{{ realm.sky[1] }}", "{{ realm.sky[2] }}"], center: [50%, "{{ heart }}"], radius: "{{ reach }}", stops: [30%, 62%, 100%]}
  - rays: 24
    fill: "{{ realm.ray }}"
    focus: [50%, "{{ heart }}"]
  - polygon: 4
    for: spot in scatter(22, seed)
    inner: 0.3
    at: ["{{ spot.x * 100 }}%", "{{ spot.y * 100 }}%"]
    size: "{{ 0.8 + spot.size * 1.5 }}"
    fill: "#fff3c4d0"
