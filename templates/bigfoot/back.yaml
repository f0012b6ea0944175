# No frame and nothing bright near the cut, and the pattern runs on into the next card: a printer's drift won't show.
extends: bigfoot/cover
background: forest
vars:
  plate: "{{ min(width * 0.72, height * 0.36) }}"
  spaces: "{{ values.most_needs or 5 }}"
  space: "{{ min(8.4, (width - 13) / spaces - 1) }}"
styles:
  caption: {font: Courier Prime, bold: true, size: 7.5, uppercase: true, tracking: 0.12, color: gilt, align: center, height: 3.6}
  track: {x: 6.5, right: 6.5, height: "{{ space }}", justify: between}
  space: {font: Crimson Text, bold: true, size: 14, min_size: 7, line_height: 1, color: cream, align: center, valign: middle,
          width: "{{ space }}", background: "#14261d", radius: 50%, stroke: gilt, stroke_width: 0.2}
layers:
  - name: pattern
    for: row in range(-1, 9)
    y: "{{ row * 12.5 }}%"
    height: 12.5%
    low_ink: hide
    group:
      - for: place in range(-1, 6)
        icon: "{{ 'footprint' if (row + place) is even else 'pine-tree' }}"
        at: ["{{ (place + 0.5) * 25 }}%", 50%]
        size: 5.6
        color: "#274536"
  - name: emblem
    at: [50%, 42%]
    size: "{{ plate }}"
    group:
      - {polygon: 48, inner: 0.955, fill: gilt, inset: -1.2}
      - {ellipse: forest, inset: 0.6}
      - {use: bigfoot/scene, with: {scene: "{{ cover }}", stage: "{{ plate }}"}, inset: 1.5, clip: ellipse}
      - {ellipse: none, inset: 1.5, stroke: gilt, stroke_width: 0.25}
  - {name: subtitle, text: "{{ first_words }}", style: name, italic: true, size: 12, color: gilt, x: 7, right: 7, y: 62%, height: 5.5%}
  - {name: title, text: "{{ last_word }}", style: name, size: 24, x: 7, right: 7, y: 66%, height: 10.5%}

  # Markers on these tracks record what a face-down card was announced as.
  - {name: need_label, text: Claims need, style: caption, y: 6}
  - {name: need_track, style: track, y: 9.8, row: &spaces [{text: "{{ n + 1 }}", for: n in range(spaces), style: space}]}
  - {name: hoax_label, text: "And, if a Hoax", style: caption, bottom: 15.2}
  - {name: hoax_track, style: track, bottom: 6.5, row: *spaces}
