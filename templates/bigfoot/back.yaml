# No frame and nothing bright near the cut, and the pattern runs on into the next card: a printer's drift won't show.
extends: bigfoot/cover
background: forest
layers:
  - for: row in range(-1, 9)
    y: "{{ row * 12.5 }}%"
    height: 12.5%
    low_ink: hide
    group:
      - for: place in range(-1, 6)
        icon: "{{ 'footprint' if (row + place) is even else 'pine-tree' }}"
        at: ["{{ (place + 0.5) * 25 }}%", 50%]
        size: 5.6
        color: "#274536"
  - at: [50%, 37%]
    size: 72%
    group:
      - {polygon: 48, inner: 0.955, fill: gilt, inset: -1.2}
      - {ellipse: forest, inset: 0.6}
      - {use: bigfoot/scene, with: {scene: "{{ cover }}", stage: "{{ min(width, height) * 0.72 }}"}, inset: 1.5, clip: ellipse}
      - {ellipse: none, inset: 1.5, stroke: gilt, stroke_width: 0.25}
  - {text: "{{ first_words }}", style: name, italic: true, size: 17, color: gilt, x: 7, right: 7, y: 66.5%, height: 8%}
  - {text: "{{ last_word }}", style: name, size: 35, x: 7, right: 7, y: 73%, height: 16%}
