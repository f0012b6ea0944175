# An attack or a defence. Its Lvl is in the corner and on the pennant, and its trim is bronze, silver or gold.
extends: purgatory/window
vars:
  rank: "{{ min(card.lvl, 3) }}"
  metal: "{{ ['#c98a52', '#d5dae4', '#f0c65e'][rank - 1] }}"
  pattern: "{{ 'fleur-de-lys' if rank == 3 }}"
slots:
  left:
    - {text: Lvl, style: label, y: 1.4, height: 3.2, size: 7, tracking: 0.03, color: gold}
    - {text: "{{ card.lvl }}", style: prose, y: 3.8, height: 8, size: 22, min_size: 10, bold: true, line_height: 1, color: bone}
