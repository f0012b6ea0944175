# The prototype's back: the game's name on graph paper. It has no frame, so that a printer's drift doesn't show.
extends: general/reverse
background: paper
vars:
  paper: "{{ look.paper if 'paper' in deck.look else 'white' }}"
  reach: "{{ ((max(width, height) / 2 + bleed) / 5) | int + 1 }}"
layers:
  - {use: back, if: is_small}
  - if: not is_small
    group:
      # The frame is the card's background until it is given one of its own.
      - {name: frame, group: []}
      - name: pattern
        low_ink: hide
        stroke: "{{ paper | mix(tone, 0.25) }}"
        stroke_width: 0.12
        fill: none
        path: >-
          {% for n in range(-reach, reach + 1) %}M{{ width / 2 + 5 * n }} {{ -bleed }} v{{ height + 2 * bleed }}
          M{{ -bleed }} {{ height / 2 + 5 * n }} h{{ width + 2 * bleed }} {% endfor %}
      - name: medallion
        at: [50%, 50%]
        size: 76%
        group:
          - {ellipse: paper, stroke: tone, stroke_width: "{{ 0.8 * u }}"}
          - {ellipse: "{{ paper | mix(tone, 0.1) }}", inset: 3.5%}
          - inset: [15%, 15%, 19%, 15%]
            gap: "{{ 1.4 * u }}"
            justify: center
            column:
              - {name: emblem, picture: "{{ look.emblem or 'pencil-ruler' }}", fit: contain, color: tone, min_height: 20%, max_height: 42%}
              - {name: title, text: "{{ name }}", style: [title, centered], size: "{{ 17 * u }}", min_size: 6, color: ink, balance: true}
              - {name: pile, text: "{{ pile | plain }}", style: [label, centered], color: tone, uppercase: true, tracking: 0.12}
