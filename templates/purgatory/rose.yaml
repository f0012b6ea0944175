# A rose window with `art` in it. It fills a square, and takes its colours from `realm` and `jewel`.
vars:
  art: hourglass
layers:
  - ellipse: "{{ realm.lead }}"
    stroke: gold
    stroke_width: 0.5
  - group:
      - path: M50 2.6 C54.4 5 57 8.6 56.6 13.4 L55.8 19 H44.2 L43.4 13.4 C43 8.6 45.6 5 50 2.6 Z
        view: [100, 100]
        fill: {linear: ["{{ realm.glass[1] }}", "{{ realm.glass[0] }}"], angle: 90, stops: [3%, 15%]}
      - path: M50 2.6 V8 M44.4 9.4 L50 15 L55.6 9.4 M43.6 14.4 L50 8 L56.4 14.4 M50 15 V19
        view: [100, 100]
        stroke: "{{ realm.lead }}"
        stroke_width: 0.16
      - ellipse: "{{ jewel | mix(realm.glass[0], 0.3) }}"
        box: [56.5%, 3.3%, 4.8%, 4.8%]
    for: turn in [0, 22.5, 45, 67.5, 90, 112.5, 135, 157.5, 180, 202.5, 225, 247.5, 270, 292.5, 315, 337.5]
    rotate: "{{ turn }}"
  - ellipse: "{{ realm.lead }}"
    inset: 15%
  - ellipse: {radial: ["{{ realm.disc[0] or jewel | mix('white', 0.22) }}", "{{ realm.disc[1] or jewel | mix('black', 0.3) }}"]}
    inset: 16.5%
    stroke: gold
    stroke_width: 0.4
  # Even an icon that fills its square stays inside the disc.
  - icon: "{{ art }}"
    if: is_icon(art)
    inset: 26.5%
    color: "{{ realm.edge }}"
    stroke: "{{ realm.edge }}"
    stroke_width: 1
  - icon: "{{ art }}"
    if: is_icon(art)
    inset: 26.5%
    color: {linear: ["{{ realm.figure[0] }}", "{{ realm.figure[1] }}"], angle: 90}
  - group:
      - picture: "{{ art }}"
        fit: cover
    if: not is_icon(art)
    inset: 17%
    clip: ellipse
