# A card to buy. Its price is at the top right, and what it gives runs down the left edge, where a fanned hand shows it.
extends: general/front
background: shade

vars:
  fonts: [Nunito, Young Serif, Nunito ExtraBold]
  placed: "{{ (brief | string).splitlines()[:1 if is_wide else 2 if u < 0.8 else 4] }}"
  gains: "{{ fields | selectattr('name', 'in', placed) }}"
  usual_icons: {coins: two-coins, gold: two-coins, money: two-coins, points: laurels, cards: card-draw, draw: card-draw,
                actions: power-lightning, buys: basket, attack: crossed-swords, health: hearts}
  awning: "{{ 11 * t }}"
  stripes: "{{ ((width - 2 * edge) / (12.8 * u)) | round | int * 2 + 1 }}"
  stripe: "{{ (width - 2 * edge) / stripes }}"
  tab: "{{ [13 * t, 8.2 * t] }}"
  cost: "{{ card.cost.row if is_pips(card.cost) else card.cost | default('') }}"
  coin: "{{ 0 if card.cost is not filled else min(6.6 + 2.7 * max(card.cost | string | length, 2), 22) * t }}"
  has_words: "{{ card.text is filled or card.flavor is filled or details is filled }}"
  light: "{{ hue | mix('#fff3d0', 0.8) }}"

layers:
  - {use: token, if: is_small, with: {chosen_hue: "{{ chosen_hue }}"}}

  # The frame is the card's background until it is given one of its own.
  - {name: frame, if: not is_small, group: []}
  - {name: panel, if: not is_small, group: [], inset: "{{ edge }}", background: paper, radius: "{{ 2.4 * u }}"}

  - if: not is_small
    group:
      - inset: "{{ edge }}"
        radius: "{{ 2.4 * u }}"
        clip: true
        group:
          - y: "{{ awning - 1 }}"
            bottom: "{{ 1.6 * u if has_words or kind else 0 }}"
            gap: "{{ 1.2 * u }}"
            column:
              - name: art
                grow: 60
                min_height: "{{ max(gains | length * (tab[1] + 0.9 * t) + 5.5 * t, height * 0.2) }}"
                max_height: "{{ '63%' if card.text is filled or details is filled else '78%' if has_words else '100%' }}"
                clip: true
                group:
                  - {picture: "{{ card.art }}", if: has_photo, style: photo}
                  - if: not has_photo
                    group:
                      - rect: {radial: ["#fffdf2", light, "{{ hue | mix(light, 0.55) }}"], stops: [0, 45%, 100%], radius: 62%,
                               center: ["{{ '59%' if gains else '50%' }}", 52%]}
                      - {rays: 14, fill: "#ffffff42", focus: ["{{ '59%' if gains else '50%' }}", 52%], low_ink: hide}
                      # The counter that the goods stand on.
                      - {rect: {linear: ["#d9a866", "#b9803f"]}, y: 85%}
                      - {rect: "#8a5628", y: 96%}
                      - inset: "{{ [4.6 * t, 3 * u, '9%', tab[0] + 1 if gains else 3 * u] }}"
                        group:
                          - {for: "star in scatter(9, 2)", polygon: 4, inner: 0.3, fill: white, low_ink: hide,
                             at: ["{{ star.x * 100 }}%", "{{ star.y * 70 }}%"], size: "{{ (1.2 + 2.4 * star.size) * u }}"}
                          - icon: "{{ card.art if has_icon else look.emblem or 'swap-bag' }}"
                            zoom: "{{ card.zoom | default('') if has_icon else 0.6 }}"
                            focus: [50%, 100%]
                            color: {linear: ["{{ tone | mix(hue, 0.5) | mix('#fff', 0.08) }}", "{{ tone | mix(shade, 0.75) }}"], angle: 75}
                            glow: {color: "#fffdf2", blur: 0.1, spread: "{{ 0.8 * u }}"}
                            shadow: {color: "#3a1c0880", offset: ["{{ 0.6 * u }}", "{{ 0.9 * u }}"], blur: "{{ 1.2 * u }}", spread: "{{ 0.7 * u }}"}
              - name: type_bar
                if: kind
                height: "{{ 1.2 * t }}"
                group:
                  - inset: [0, 3]
                    bottom: 0
                    height: "{{ 4.8 * t }}"
                    justify: center
                    row:
                      - {path: M0 0 H5 V10 H0 L3 5 Z, view: [5, 10], width: "{{ 2.6 * t }}", y: 16%, bottom: -16%, fill: shade}
                      - {name: type, text: "{{ kind }}", style: [label, centered, raised], width: auto,
                         padding: "{{ [0, 3.5 * u] }}", background: tone, color: white, uppercase: true, tracking: 0.12}
                      - {path: M5 0 H0 V10 H5 L2 5 Z, view: [5, 10], width: "{{ 2.6 * t }}", y: 16%, bottom: -16%, fill: shade}
              - {name: text, text: "{{ card.text | default('') }}", if: card.text is filled, style: [body, centered],
                 size: "{{ 10.5 * t }}", grow: 1,
                 balance: true, padding: "{{ [0.5, 2.6 * u, 0, 2.6 * u] }}", icon_color: tone}
              - {name: details, text: "{{ details }}", if: details is filled, style: [small, centered],
                 padding: "{{ [0, 2.6 * u] }}", grow: "{{ 0 if card.text is filled else 1 }}"}
              - {name: flavor, text: "{{ card.flavor }}", if: card.flavor is filled, style: [small, centered], italic: true,
                 balance: true, size: "{{ (7.5 if card.text is filled else 9.5) * t }}", color: "{{ ink | mix(tone, 0.5) }}",
                 padding: "{{ [0, 2.6 * u, 0.6 * u, 2.6 * u] }}", grow: "{{ 0 if card.text is filled else 1 }}"}

          - name: banner
            height: "{{ awning }}"
            group:
              - style: raised
                group:
                  - name: awning
                    path: >-
                      M0 0 H{{ stripes * stripe }} V{{ awning }}{% for n in range(stripes) %}
                      a{{ stripe / 2 }} {{ 2.3 * t }} 0 0 1 {{ -stripe }} 0{% endfor %} Z
                    fill: {linear: ["{{ tone | mix(shade, 0.3) }}", tone]}
                    height: "{{ awning }}"
              - path: >-
                  {% for n in range(1, stripes, 2) %}M{{ n * stripe }} 0 h{{ stripe }} V{{ awning - 0.7 * t }} h{{ -stripe }} Z{% endfor %}
                fill: "#ffffff12"
                low_ink: hide
              - path: >-
                  {% for n in range(1, stripes, 2) %}M{{ n * stripe }} {{ awning - 0.7 * t }} h{{ stripe }} V{{ awning }}
                  a{{ stripe / 2 }} {{ 2.3 * t }} 0 0 1 {{ -stripe }} 0 Z{% endfor %}
                fill: "{{ paper | mix('#fff', 0.4) }}"
                low_ink: hide
              - {rect: gold, y: "{{ awning - 1 * t }}", height: "{{ 0.45 * t }}", low_ink: hide}
              - {name: title, text: "{{ title }}", style: title, size: "{{ 13.5 * t }}", color: white,
                 inset: "{{ [0.5, coin + 1.6 * u, 0, 2.4 * u] }}", height: "{{ awning - 1.7 * t }}"}

      - name: stats
        for: gain in gains
        with: {symbol: "{{ look_icon(gain.name) or look_icon(gain.label) or usual_icons.get(gain.name, '') }}"}
        box: "{{ [edge - 0.8 * u, edge + awning + 3.4 * t + loop.index0 * (tab[1] + 0.9 * t), tab[0] + 0.8 * u, tab[1]] }}"
        style: raised
        background: "{{ legible(look_color(gain.name) or shade, 'white', 6) }}"
        stroke: gold
        stroke_width: 0.3
        radius: "{{ 1.4 * t }}"
        padding: "{{ [0.4 * t, 0.5, 0.4 * t, 0.8 * u + 0.1] }}"
        column:
          - justify: center
            gap: 0.5
            row:
              - {name: stat_value, text: "{{ gain.value }}", style: [label, centered], size: "{{ 13 * t }}", color: white, max_lines: 1,
                 width: "{{ (6.4 if symbol and gain.value | string | length < 4 else 11.6) * t }}"}
              - {name: stat_icon, picture: "{{ symbol }}", if: symbol and gain.value | string | length < 4, fit: contain,
                 size: "{{ 4.3 * t }}", color: pale_gold}
          - {name: stat_label, text: "{{ gain.label | plain }}", style: [label, centered], font: "{{ text_font }}", size: 6,
             color: pale_gold}

      - name: cost
        if: card.cost is filled
        right: "{{ edge - 0.7 * u }}"
        y: "{{ edge - 0.7 * u }}"
        width: "{{ coin }}"
        height: "{{ 12 * t }}"
        group:
          - {rect: gilt, radius: 50%, style: raised}
          - {rect: {linear: [gold, pale_gold], angle: 70}, radius: 50%, inset: "{{ 1.1 * t }}", stroke: old_gold, stroke_width: 0.2}
          - {name: cost_text, text: "{{ cost }}", style: [label, centered], size: "{{ (9 if is_pips(card.cost) else 19) * t }}",
             color: "#3a2408", inset: "{{ 1.5 * t }}"}
