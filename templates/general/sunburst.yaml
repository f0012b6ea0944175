# The full-art template's stand-in for a photo: an icon, or else a star, on a disc that lights the card.
layers:
  - rect: {radial: [glow, "{{ tone | mix('#fff', 0.25) | alpha(0.7) }}", "#0000"], stops: [36%, 62%, 100%]}
    at: [50%, 50%]
    size: 170%
    low_ink: hide
  - {polygon: 28, inner: 0.3, fill: "#ffffff14", at: [50%, 50%], size: 260%, low_ink: hide}
  - polygon: 4
    for: star in scatter(22, 5)
    inner: 0.25
    fill: "{{ glow | mix('#fff', 0.5) }}"
    at: ["{{ star.x * 100 }}%", "{{ star.y * 100 }}%"]
    size: "{{ (0.8 + 2.4 * star.size ** 3) * scale }}"
    low_ink: hide
  - {ellipse: none, stroke: glow, stroke_width: "{{ 0.3 * scale }}", at: [50%, 50%], size: 84%}
  - {ellipse: {radial: ["{{ glow | mix('#fff', 0.8) }}", glow]}, at: [50%, 50%], size: 78%}
  - {icon: "{{ card.art }}", if: has_icon, color: {linear: [tone, shade]}, at: [50%, 50%], size: 60%}
  - {polygon: 8, inner: 0.3, if: not has_icon, fill: tone, at: [50%, 50%], size: 60%}
