# The ground for something to read out: bright under wings if it is `real`, and smouldering under horns if not.
vars:
  sign: "{{ 'angel-wings' if real else 'devil-mask' }}"
  trim: "{{ '#b98a2e' if real else '#d9862c' }}"
layers:
  - {rect: parchment, if: real}
  - {rect: {linear: ["#7d170e", "#3b0c0b"], angle: 90}, if: not real}
  - {icon: "{{ sign }}", at: [50%, 57%], size: 78%, color: "{{ '#c79a3a1c' if real else '#00000022' }}"}
  - group:
      - {path: M0 0 H11.5 Q8.6 0.6 8.2 3.4 Q4.4 2.4 4.6 6.4 Q0.8 6.2 0 11 Z, fill: "#37323e", stroke: trim, stroke_width: 0.3}
      - {polygon: 4, at: [2.4, 2.4], size: 3, inner: 0.42, fill: gold}
    for: side in ['left', 'right']
    rotate: "{{ 0 if side == 'left' else 90 }}"
    x: "{{ 0 if side == 'left' else width - 17.6 }}"
    y: 0
    size: 12
  # With little ink both grounds are white, and this label alone stays dark.
  - {rect: "#7d170e", if: not real, x: 9, right: 9, y: 1.6, height: 4.8, radius: 50%, low_ink: keep}
  - text: ":{{ sign }}: {{ heading }} :{{ sign }}:"
    font: Cinzel
    bold: true
    uppercase: true
    tracking: 0.1
    align: center
    valign: middle
    x: 9
    right: 9
    y: 1.8
    height: 4.4
    size: 8.5
    color: "{{ '#6e4a0c' if real else '#ffc670' }}"
  - {line: gold, height: 0, stroke_width: 0.4}
  - {line: gold, y: 100%, height: 0, stroke_width: 0.4}
