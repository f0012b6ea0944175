# A back for any deck: its name on a rosette. It has no frame, so that a printer's drift doesn't show.
# Each pile of a deck with several gets its name and a colour of its own, and nothing else depends on the card.
background: tone

vars:
  chosen_hue: ""    # takes the place of the colour that the look would choose
  side: "{{ min(width, height) }}"
  pile: "{{ card.pile if card and deck.piles | length > 1 else '' }}"
  tones: ["{{ look.dark }}", "#7d2a24", "#24583a", "#452a63", "#75480c", "#11555c", "#7d2850", "#3d3f47"]
  tone: "{{ legible(chosen_hue, 'white', 6) if chosen_hue else tones[deck.piles.index(pile) % 8 if pile in deck.piles else 0] }}"
  shade: "{{ tone | mix('#0b0b14', 0.45) }}"
  glow: "{{ look.accent | mix('#ffd970', 0.8) }}"
  is_tight: "{{ piece_shape in ['triangle', 'outline'] or piece_shape == 'hex' and side < 35 }}"
  inner: "{{ piece_room(min(3, side * 0.07)) }}"
  is_small: "{{ side < 35 or is_tight }}"
  step: "{{ max(side / 8, max(width, height) / 24, 4) }}"
  across: "{{ ((width / 2 + bleed) // step + 1) | int }}"
  down: "{{ ((height / 2 + bleed) // step + 1) | int }}"

layers:
  - {name: frame, group: [], background: {radial: ["{{ tone | mix('#fff', 0.08) }}", shade], radius: 75%}, low_ink: hide}
  # Overlapping circles, as one path from the middle outwards.
  - name: pattern
    path: >-
      {% set r = step * 0.7071 %}{% for i in range(-across, across + 1) %}{% for j in range(-down, down + 1) %}
      M{{ width / 2 + i * step - r }} {{ height / 2 + j * step }} a{{ r }} {{ r }} 0 0 0 {{ 2 * r }} 0
      a{{ r }} {{ r }} 0 0 0 {{ -2 * r }} 0{% endfor %}{% endfor %}
    stroke: "{{ tone | mix(glow, 0.2) }}"
    stroke_width: 0.2
    if: not is_small
    low_ink: hide

  - name: medallion
    at: "{{ [inner[0] + inner[2] / 2, inner[1] + inner[3] / 2] if is_tight else ['50%', '50%'] }}"
    width: "{{ inner[2] if is_tight else side * (1.12 if is_small else 0.84) }}"
    height: "{{ inner[3] if is_tight else side * (1.12 if is_small else 0.84) }}"
    group:
      - if: not is_small
        group:
          - {polygon: 32, inner: 0.9, fill: glow}
          - {ellipse: shade, inset: 7%}
          - {ellipse: none, stroke: glow, stroke_width: "{{ side * 0.004 }}", inset: 9.5%}
          - {polygon: 4, inner: 0.35, fill: glow, for: "y in [18.5, 81.5]", at: [50%, "{{ y }}%"], size: 8%}
      - inset: "{{ 0 if is_tight else ['25%', '21.5%'] if is_small else ['28%', '17%'] }}"
        gap: "{{ side * 0.02 }}"
        justify: center
        column:
          # It takes room once it is given a picture.
          - {name: emblem, picture: "{{ '' }}", fit: contain, color: glow, collapse: true, min_height: 40%, max_height: 62%}
          - {name: title, text: "{{ deck.name | plain }}", font: "{{ look.heading_font }}", size: "{{ max(side * 0.32, 6) }}",
             min_size: 6, line_height: 1.05, color: white, align: center, balance: true}
          - {name: pile, text: "{{ pile | plain }}", font: "{{ look.label_font }}", bold: true, size: "{{ max(side * 0.15, 6) }}",
             min_size: 6, line_height: 1.05, color: "{{ glow | mix('#fff', 0.6) if is_tight else glow }}", align: center}
