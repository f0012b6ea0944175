# A card of numbers. Each has a row, with a bar that compares it with the deck's highest, and lies at the left edge.
extends: general/front
background: "{{ shade | mix('#0a0910', 0.35) }}"

vars:
  fonts: [Nunito, Nunito Black, Nunito ExtraBold]
  peaks: "{{ highest(deck.cards) }}"
  placed: "{{ (fields | selectattr('number', 'filled') | map(attribute='name'))[:6 if is_wide or u < 0.8 else 14] }}"
  stats: "{{ fields | selectattr('name', 'in', placed) }}"
  has_words: "{{ card.text is filled or card.flavor is filled or details is filled }}"
  columns: "{{ 2 if stats | length > (2 if is_wide else 7 if card.art is filled else 10) else 1 }}"
  rows: "{{ (stats | length + columns - 1) // columns }}"
  share: "{{ (0.74 if card.art is not filled else 0.5) - (0.09 if has_words else 0) - (0.08 if is_wide else 0) }}"
  row: "{{ min(height * share / max(rows, 1), (6.8 if card.art is filled else 13) * t) }}"
  figure: "{{ (4.2 + 1.9 * max(stats | map(attribute='value') | map('string') | map('length') | max | default(1), 2) if stats else 0) * t / columns ** 0.5 }}"
  badge: "{{ card.cost.row if is_pips(card.cost) else card.cost | default('') }}"

layers:
  - {use: token, if: is_small, with: {chosen_hue: "{{ chosen_hue }}"}}

  # The frame is the card's background until it is given one of its own.
  - {name: frame, if: not is_small, group: []}
  - {name: panel, if: not is_small, group: [], inset: "{{ edge }}", background: paper, radius: "{{ 2.2 * u }}"}

  - if: not is_small
    inset: "{{ edge }}"
    radius: "{{ 2.2 * u }}"
    clip: true
    column:
      - name: banner
        height: "{{ 10.5 * t }}"
        background: {linear: [tone, "{{ tone | mix(shade, 0.55) }}"], angle: 0}
        group:
          - {path: M8 0 H14 L6 10 H0 Z M16 0 H19 L11 10 H8 Z M21 0 H22.5 L14.5 10 H13 Z, view: [22.5, 10], right: -2, width: "{{ 17 * t }}",
             fill: "#ffffff1c", low_ink: hide}
          - padding: "{{ [0.5, 1.6 * u, 0.5, 2.2 * u] }}"
            gap: 1
            row:
              - {name: title, text: "{{ title }}", style: title, size: "{{ 14.5 * t }}", color: white, grow: 1}
              - {name: cost, text: "{{ badge }}", if: card.cost is filled, style: [label, centered], size: "{{ 11 * t }}",
                 color: "#1b1408", background: gold, radius: "{{ 1.2 * t }}", height: "{{ 6.8 * t }}", padding: 0.4,
                 width: "{{ min(3 + 2.6 * max(card.cost | string | length, 1.5), 20) * t }}"}
      - {name: divider, rect: gold, height: "{{ 0.6 * t }}"}

      - name: art
        if: card.art is filled
        grow: 60
        min_height: "{{ height * 0.12 }}"
        max_height: "{{ '52%' if card.text is filled else '100%' }}"
        clip: true
        group:
          - {picture: "{{ card.art }}", if: has_photo, style: photo}
          - if: has_icon
            group:
              - rect: {radial: ["{{ hue | mix('#fff', 0.35) }}", tone, shade], stops: [0, 55%, 100%], radius: 62%}
              - path: >-
                  {% for dot in scatter(26, 4) %}M{{ dot.x * 130 - 20 }} {{ dot.y * 60 }} h{{ 10 + dot.size * 26 }}
                  l-0.6 {{ 0.3 + dot.turn }} h{{ -10 - dot.size * 26 }} Z{% endfor %}
                view: [100, 60]
                fill: "#ffffff26"
                low_ink: hide
              - {ellipse: "#ffffff1a", at: [50%, 50%], size: 128%, low_ink: hide}
              - {icon: "{{ card.art }}", at: [50%, 50%], size: 86%, zoom: "{{ card.zoom | default('') }}", color: {linear: [white, pale_gold]},
                 shadow: {color: "{{ shade | alpha(0.9) }}", offset: ["{{ 0.5 * u }}", "{{ 0.7 * u }}"], blur: "{{ 1 * u }}"}}
      - if: kind
        height: "{{ 0 if card.art is filled else 4.2 * t }}"
        group:
          - name: type_bar
            bottom: 0
            height: "{{ 4.2 * t }}"
            right: 6
            row:
              - {name: type, text: "{{ kind }}", style: label, size: "{{ max(6.8 * t, 6) }}", width: auto,
                 padding: "{{ [0, 0.8, 0, 2.2 * u] }}", background: gold, color: "#1b1408", uppercase: true, tracking: 0.1}
              - {path: M0 0 H1 L6 10 H0 Z, view: [6, 10], width: "{{ 2.6 * t }}", fill: gold, low_ink: hide}

      - name: stats
        if: stats
        height: "{{ rows * row + 1.6 * u }}"
        padding: "{{ [1.2 * u, 1.6 * u, 0.4 * u, 1.4 * u] }}"
        group:
          - grid: ["{{ columns }}", "{{ rows }}"]
            gap: "{{ 0.7 * u }}"
            layers:
              - for: stat in stats
                with:
                  peak: "{{ peaks.get(stat.name, 0) }}"
                  symbol: "{{ look_icon(stat.name) or look_icon(stat.label) }}"
                  color: "{{ legible(look_color(stat.name, stat.label) or tone, 'white', 6) }}"
                  is_best: "{{ peak > 0 and stat.number >= peak }}"
                gap: "{{ 1.3 * u / columns }}"
                row:
                  - {name: stat_value, text: "{{ stat.value }}", style: [label, centered],
                     width: "{{ min(figure, 22 * t / columns) }}", max_lines: 1, padding: [0, 0.4],
                     size: "{{ min(row * 1.6, 13 * t) }}", background: "{{ gold if is_best else color }}",
                     color: "{{ '#1b1408' if is_best else 'white' }}", radius: "{{ 1 * u }}"}
                  - {name: stat_icon, picture: "{{ symbol }}", if: symbol, fit: contain, size: "{{ min(row * 0.68, 6 * t) }}",
                     color: color}
                  - justify: center
                    gap: 0.3
                    column:
                      - {name: stat_label, text: "{{ stat.label | plain }}", style: label,
                         size: "{{ max(min(row * 1.2, 9.5 * t), 6) }}", color: ink, max_lines: 2}
                      - name: stat_bar
                        height: "{{ min(row * 0.2, 1.8 * t) }}"
                        group:
                          - {rect: "{{ paper | mix(color, 0.16) }}", radius: 50%}
                          - {rect: {linear: ["{{ color | mix('#fff', 0.35) }}", color], angle: 0}, radius: 50%, if: peak > 0 and stat.number > 0,
                             width: "{{ max(min(stat.number / peak, 1) * 100, 3) if peak > 0 else 0 }}%", low_ink: keep}

      - {name: text, text: "{{ card.text | default('') }}", if: card.text is filled, style: [body, centered],
         size: "{{ (8 if stats else 10) * t }}", grow: 1,
         balance: true, padding: "{{ [0.8 * u, 2.2 * u, 0.2, 2.2 * u] }}", icon_color: tone}
      - {name: details, text: "{{ details }}", style: [small, centered], padding: "{{ [1.2 * u, 2.2 * u, 0.2, 2.2 * u] }}"}
      - {name: flavor, text: "{{ card.flavor | default('') }}", style: [small, centered], italic: true, balance: true,
         color: "{{ ink | mix(tone, 0.5) }}", padding: "{{ [0.8 * u, 2.2 * u, 0.2, 2.2 * u] }}"}
      - {group: [], height: "{{ 1 * u }}", if: has_words or stats}
