extends: palette
background: navy
layers:
  - {name: panel, group: [], inset: 3, radius: 2.5, background: paper}
  - inset: 3
    radius: 2.5
    clip: true
    group:
      - {name: art, use: seascape, with: {sky: "{{ card.sky or '#8fd0dc' }}"}, height: 51, clip: true}
      - {name: title, text: "{{ card.title }}", style: heading, y: 50.5, height: 10, size: 16, min_size: 9, color: paper,
         background: red}
      - inset: [62, 3, 2, 3]
        justify: center
        gap: 1.4
        column:
          - {name: text, text: "{{ card.text }}", style: middle, size: 10, min_size: 8, line_height: 1.15, balance: true}
          - {name: flavor, text: "{{ card.flavor }}", if: card.flavor, style: middle, size: 7.5, italic: true, color: sea}
  # The number is in the corner that shows in a fan.
  - name: sail
    at: [11, 11]
    size: 14
    group:
      - {ellipse: navy, stroke: brass, stroke_width: 0.7}
      - {text: SAIL, style: middle, y: 2.2, height: 2.6, size: 6, bold: true, tracking: 0.08, color: brass}
      - {text: "{{ card.sail }}", style: heading, y: 4.2, height: 8.4, size: 21, color: paper}
