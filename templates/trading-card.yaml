# A trading card. Its cost runs down the left edge, where it shows in a fanned hand, and its frame takes its colour.
extends: general/front
background: "#121016"

vars:
  fonts: [Crimson Text, Cinzel Bold, Crimson Text]
  placed: >-
    {{ ['subtype', 'rarity', 'set', 'artist'] + (['power', 'attack', 'toughness', 'health', 'defense', 'defence']
    if [card.power, card.attack, card.toughness, card.health, card.defense, card.defence] | select('filled') | join | length < 9
    else []) }}
  figures: "{{ fields | selectattr('name', 'in', placed[4:]) }}"
  power: >-
    {{ (figures | selectattr('name', 'in', ['power', 'attack']) + figures | rejectattr('name', 'in', ['power', 'attack']))
    | map(attribute='value') | join('/') }}
  power_width: "{{ min(7 + 1.9 * power | string | length, 26) * t }}"
  rarity: "{{ card.rarity | default('') | string | lower }}"
  gem: >-
    {{ look_color(rarity) or {'c': '#8d8791', 'u': '#bcd3e0', 'r': '#f0c04a', 'e': '#b57be8', 'm': '#f47a32', 'l': '#f47a32'}
    .get(rarity[:1], pale_gold) }}
  pips: "{{ card.cost.symbols if is_pips(card.cost) else [] }}"
  cost_width: "{{ 0 if card.cost is not filled else 7.4 * t if pips else min(4.4 + 2.6 * max(card.cost | string | length, 2), 18) * t }}"
  pip_step: "{{ min(5.7 * t, height * 0.36 / max(pips | length, 1)) }}"
  rim: "{{ edge + 1.6 * u }}"
  page: "{{ paper | mix(hue, 0.09) }}"
  plate: {linear: ["{{ paper | mix('#fff', 0.5) }}", page, "{{ paper | mix(hue, 0.3) }}"], stops: [0, 55%, 100%]}
  # The small print goes beside the collector's number if there is room, and else on lines of its own below that.
  imprint: "{{ [card.rarity, card.set, card.artist, look.footer] | select('filled') | map('translated') | join(' · ') }}"
  fits_foot: "{{ not imprint or imprint | string | length * 1.08 < width - 2 * edge - 11 - (power_width + 2 if power else 0) }}"
  credit_height: "{{ 0 if fits_foot else 2.2 * (imprint | string | length * 1.2 // (width - 2 * edge - 1.2) + 1) + 0.3 }}"
  foot: "{{ edge + 3.1 + credit_height }}"
  has_words: "{{ card.text is filled or card.flavor is filled or details is filled }}"

styles:
  words: {style: body, size: "{{ 9.5 * t }}", padding: "{{ [0.5 * u, 2 * u, 0.8 * u, 2 * u] }}", icon_color: tone}
  # What comes last stays clear of the power box.
  last: {style: small, padding: "{{ [0, power_width if power else 2 * u, 1.2 * u, 2 * u] }}"}
  footer: {style: label, size: 6, color: "#d9d3c6", bold: false, font: "{{ look.label_font }}"}

layers:
  - {use: token, if: is_small, with: {chosen_hue: "{{ chosen_hue }}"}}

  - if: not is_small
    group:
      - name: frame
        inset: "{{ [edge - 0.5 * u, edge - 0.5 * u, foot, edge - 0.5 * u] }}"
        radius: "{{ 1.8 * u }}"
        background: {linear: ["{{ hue | mix('#fff', 0.15) }}", hue, "{{ hue | mix(shade, 0.6) }}"], angle: 65}
        clip: true
        group:
          - path: >-
              {% set step = (width + height) / 120 %}{% for n in range(120) %}M{{ n * step }} 0 l{{ -height }} {{ height }}
              M{{ n * step - height }} 0 l{{ height }} {{ height }}{% endfor %}
            stroke: "#00000030"
            stroke_width: 0.18
            low_ink: hide
          - {rect: none, inset: 0.2, radius: "{{ 1.6 * u }}", stroke: "#ffffff40", stroke_width: 0.2, low_ink: hide}

      - {name: panel, rect: page, inset: "{{ [rim + 4 * t, rim, foot + 1.9 * u, rim] }}", stroke: "#121016", stroke_width: 0.4}
      - inset: "{{ [rim + 4 * t, rim, foot + 1.9 * u, rim] }}"
        column:
          - {name: art, use: general/night, grow: 60, min_height: "{{ height * (0.14 if is_wide else 0.24) }}",
             max_height: "{{ '55%' if has_words else '100%' }}"}
          - name: type_bar
            height: "{{ 4.4 * t if kind or rarity or card.subtype is filled else 0.3 }}"
            group:
              - style: raised
                inset: "{{ [-1.2 * t, -1.3 * u, 0, -1.3 * u] }}"
                background: gilt
                radius: "{{ 1.2 * u }}"
                group:
                  - name: type_bar_fill
                    inset: 0.35
                    background: {linear: [tone, shade]}
                    radius: "{{ 1.2 * u - 0.3 }}"
                    padding: "{{ [0, 1.2 * u, 0, 2.8 * u] }}"
                    row:
                      - {name: type, text: "{{ [kind, card.subtype | default('')] | select | map('translated') | join(' — ') }}",
                         style: label, size: "{{ 9 * t }}", color: white, grow: 1, tracking: 0.02}
                      - name: rarity
                        if: rarity
                        size: "{{ 4 * t }}"
                        group:
                          - {polygon: 4, fill: gem, stroke: "#0a0910", stroke_width: 0.2}
                          - {path: M5 0 V5 H0 Z, view: [10, 10], fill: "#ffffff99", inset: 0.15, low_ink: hide}
                          - {path: M5 10 V5 H10 Z, view: [10, 10], fill: "#00000055", inset: 0.15, low_ink: hide}
          - {group: [], height: "{{ (1 if has_words else 0) * u }}"}
          - {name: text, text: "{{ card.text | default('') }}", if: card.text is filled, style: words, grow: 1,
             valign: middle, around: power, wrap_gap: 0.6, paragraph_gap: 0.3}
          - {name: details, text: "{{ details }}", if: details is filled, style: last,
             grow: "{{ 0 if card.text is filled else 1 }}", valign: middle}
          - name: divider
            if: card.flavor is filled and (card.text is filled or details is filled)
            height: "{{ 1.3 * u }}"
            group:
              - {rect: {linear: ["#0000", "{{ tone | alpha(0.6) }}", "#0000"], angle: 0}, inset: [0, 5%], height: 0.18}
          - {name: flavor, text: "{{ card.flavor }}", if: card.flavor is filled, style: last, italic: true,
             size: "{{ (8 if card.text is filled else 9.5) * t }}",
             color: "{{ ink | mix(tone, 0.35) }}", grow: "{{ 0 if card.text is filled else 1 }}", valign: middle}

      - name: banner
        style: raised
        inset: "{{ [rim - 1.2 * u, rim - 1.3 * u, 0, rim if cost_width else rim - 1.3 * u] }}"
        height: "{{ 7.6 * t }}"
        background: gilt
        radius: "{{ 1.4 * u }}"
        group:
          - {name: banner_fill, group: [], background: plate, inset: 0.35, radius: "{{ 1.4 * u - 0.3 }}"}
          - {name: title, text: "{{ title }}", style: title, size: "{{ 10.5 * t }}", color: "{{ ink | mix(shade, 0.5) }}",
             inset: "{{ [0.5, 1.6 * u, 0.5, cost_width + 1.4 * u if cost_width else 2.6 * u] }}"}

      # A pennant, as long as the cost needs.
      - name: cost
        if: card.cost is filled
        with: {drop: "{{ (pips | length * pip_step if pips else 6.6 * t) + 1.9 * t }}"}
        box: "{{ [edge + 0.6 * u, edge - 0.5 * u, cost_width, drop + 2.4 * t] }}"
        group:
          - name: pennant
            path: "M0 0 H{{ cost_width }} V{{ drop }} l{{ -cost_width / 2 }} {{ 2.4 * t }} L0 {{ drop }} Z"
            view: "{{ [cost_width, drop + 2.4 * t] }}"
            fill: {linear: ["{{ shade | mix('#000', 0.4) }}", shade]}
            stroke: gold
            stroke_width: 0.3
            style: raised
          - {name: cost_text, text: "{{ '{' ~ pip ~ '}' }}", for: pip in pips, style: [label, centered], color: white,
             size: "{{ max(pip_step * 2.7, 6) }}", y: "{{ 1.5 * t + loop.index0 * pip_step }}", height: "{{ pip_step }}"}
          - {name: cost_text, text: "{{ card.cost }}", if: not pips, style: [label, centered], font: "{{ title_font }}",
             color: white, size: "{{ 16 * t }}", inset: "{{ [1.4 * t, 0.6, 2.6 * t, 0.6] }}"}

      - name: power
        if: power
        style: raised
        right: "{{ rim - 1.3 * u }}"
        bottom: "{{ edge + 1.5 + credit_height }}"
        width: "{{ power_width }}"
        height: "{{ 6.8 * t }}"
        background: gilt
        radius: "{{ 1.4 * u }}"
        group:
          - {name: power_text, text: "{{ power }}", style: [label, centered], size: "{{ 14 * t }}", color: white, inset: 0.35,
             padding: [0, 0.5], background: {linear: [tone, shade]}, radius: "{{ 1.4 * u - 0.3 }}", max_lines: 1}

      - x: "{{ edge + 0.6 }}"
        right: "{{ rim + power_width if power else edge + 0.6 }}"
        bottom: "{{ edge + credit_height }}"
        height: 2.5
        gap: 1.4
        row:
          - {name: number, text: "{{ '%03d/%03d' | format(card_number(card), card_total(card)) }}", style: footer, width: auto,
             max_lines: 1, stamp: true}
          - {name: credit, text: "{{ imprint if fits_foot else '' }}", style: footer, grow: 1, max_lines: 1}
      # Letters that are wider than most spill up into the number's line.
      - {name: credit, text: "{{ imprint }}", if: not fits_foot, style: footer, valign: bottom,
         inset: "{{ [height - edge - credit_height - 2.5, edge + 0.6, edge, edge + 0.6] }}", around: [number, power], wrap_gap: 0.1}
