# An attack or a defence: its Lvl is in the corner.
extends: purgatory/window
slots:
  left:
    - {text: Lvl, style: label, y: 1.3, height: 3, size: 6, tracking: 0.05, color: gold}
    - {text: "{{ card.lvl }}", style: prose, y: 3.6, height: 8, size: 22, min_size: 10, bold: true, line_height: 1, color: bone}
