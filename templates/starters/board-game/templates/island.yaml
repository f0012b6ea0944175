extends: palette
vars:
  is_peril: "{{ card.gold < 0 }}"
  water: "{{ '#5b2f4f' if is_peril else sea }}"
  shore: "M50 4 C66 2 72 12 84 18 C98 26 94 40 97 54 C100 72 86 78 76 88 C64 99 50 93 36 95 C18 97 14 80 7 68 C-1 54 6 42 9 29 C13 12 34 6 50 4 Z"
background: {radial: ["{{ '#e07a4a' if is_peril else shallows }}", water], stops: [45%, 100%], radius: 56%}
layers:
  # piece_outline(2) is the cut, 2 mm in, whatever the shape of the piece.
  - {name: rim, path: "{{ piece_outline(1.6) }}", stroke: "{{ paper | alpha(0.8) }}", stroke_width: 0.35}
  - name: shore
    group:
      - {path: "{{ shore }}", view: [100, 100], at: [50%, 21], width: 33, height: 29, fill: "#ffffff55", low_ink: hide}
      - {path: "{{ shore }}", view: [100, 100], at: [50%, 21], width: 29.5, height: 25.5, fill: sand}
  - {name: art, icon: "{{ card.art }}", at: [50%, 19.5], size: 18.5, color: "{{ '#7a2418' if is_peril else '#24583a' }}"}
  - {name: title, text: "{{ card.title }}", style: heading, at: [50%, 33.2], width: 31, height: 6.2, size: 11, min_size: 7,
     color: paper, background: navy, radius: 1.2}
  - {name: gold, text: "{{ card.gold | string | replace('-', '−') }}", style: heading, at: [50%, 41.2], width: 8.6, height: 8.6,
     size: 13, color: "{{ 'white' if is_peril else ink }}", background: "{{ red if is_peril else brass }}", radius: 50%,
     stroke: paper, stroke_width: 0.4}
