# A life token, the same on both sides. It is square so that a sheet of them takes a few straight cuts.
extends: purgatory/base
layers:
  - name: star
    polygon: 12
    inset: 9%
    inner: 0.82
    fill: gilt
  - name: disc
    ellipse: {radial: ["#5c1410", "#1c0b0c"]}
    inset: 19%
  - name: art
    picture: "{{ card.art or 'hearts' }}"
    inset: [29%, 27%, 25%, 27%]
    color: {linear: ["#ff8a3a", "#d42c16"], angle: 90}
