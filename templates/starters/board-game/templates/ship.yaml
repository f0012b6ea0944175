# Both sides of a standee. Its feet take the colour at the bottom.
extends: palette
background: "{{ card.color }}"
layers:
  - name: art
    use: seascape
    with: {sky: "{{ card.color | mix(paper, 0.5) }}", hull: "{{ card.color | mix(ink, 0.25) }}"}
    inset: [1.8, 1.8, 8.5, 1.8]
    clip: {path: M0 26 V10 A10 10 0 0 1 20 10 V26 Z}
    stroke: paper
    stroke_width: 0.5
  - {name: title, text: "{{ card.title }}", style: heading, inset: [28.2, 2, 1.8, 2], size: 11, min_size: 6, color: white}
