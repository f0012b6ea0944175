# A creature in a landscape. Short fields, such as attack and health, become shields along the bottom.
extends: general/base
background: shade

vars:
  set_apart: >-
    {% set room = (width - 2 * margin) * (0.54 if is_wide else 1) // (12.6 * max(scale, 0.95))
    %}{% for field in others if field.value | string | length <= 3 and field.label | length <= 10
    %}{{ field.name ~ "\n" if loop.index <= room }}{% endfor %}
  stats: "{{ others | selectattr('name', 'in', set_apart.splitlines()) }}"
  has_words: "{{ card.text is filled or card.flavor is filled or details is filled }}"
  is_split: "{{ is_wide and has_words }}"
  stat_colors: ["#a3372b", "#24608f", "#2f6a44", "#6a3d8f", "#8a5410"]

layers:
  - {use: token, if: is_small, with: {chosen_hue: "{{ chosen_hue }}"}}

  # The frame is the card's background until it is given one of its own.
  - {name: frame, if: not is_small, group: []}
  - {name: panel, if: not is_small, group: [], inset: "{{ margin }}", radius: "{{ 2.4 * scale }}",
     background: {linear: [tone, "{{ tone | mix(shade, 0.4) }}"]}}

  - if: not is_small
    inset: "{{ margin }}"
    radius: "{{ 2.4 * scale }}"
    clip: true
    group:
      - column:
          - if: card.title is filled or card.cost is filled
            height: "{{ 11.6 * scale }}"
            padding: "{{ [0.4 * scale, 1.4 * scale] }}"
            gap: "{{ 1.5 * scale }}"
            row:
              - {name: title, text: "{{ card.title | default('') }}", style: title, size: "{{ 13.5 * scale }}", color: white,
                 align: start, grow: 1, padding: [0, 0, 0, 1]}
              - {name: cost, text: "{{ card.cost }}", if: card.cost is filled, style: cost, height: "{{ 9 * scale }}",
                 width: "{{ cost_width - scale }}", color: "#16161d",
                 background: "{{ 'none' if is_pips(card.cost) else glow }}"}
          - {name: divider, rect: glow, height: "{{ 0.5 * scale }}"}
          - group:
              # A wide card has its picture beside the words, and a tall one above them.
              - {name: art, use: general/landscape, if: is_split, width: 46%}
              - {name: text_box, group: [], x: "{{ '46%' if is_split else 0 }}", background: "{{ paper if has_words else tone }}"}
              - x: "{{ '46%' if is_split else 0 }}"
                gap: "{{ 1.3 * scale }}"
                column:
                  - {name: art, use: general/landscape, if: not is_split, grow: 20, min_height: "{{ 12 * scale }}",
                     max_height: "{{ '100%' if not has_words else '56%' if card.art is filled else '40%' }}"}
                  - if: kind
                    height: "{{ (4.6 if is_split else 1 if has_words or stats else 4.4) * type_scale }}"
                    group:
                      - inset: [0, 3]
                        bottom: "{{ -1.2 if is_split else 0 if has_words or stats else 1.3 }}"
                        height: "{{ 4.4 * type_scale }}"
                        justify: center
                        row:
                          - {name: type, text: "{{ kind }}", style: label, width: auto, padding: [0, 3], background: shade,
                             stroke: glow, radius: 50%, color: white}
                  - {name: text, text: "{{ card.text }}", if: card.text is filled, style: body, grow: 1,
                     size: "{{ (9.5 if card.art is filled else 12) * type_scale }}",
                     padding: "{{ [0.4, 2.2 * scale] }}", icon_color: tone}
                  # With no text, a blank one takes the spare room.
                  - {text: "", if: has_words and card.text is not filled, style: body, grow: 1, padding: "{{ [0.4, 2.2 * scale] }}"}
                  - {name: details, text: "{{ details }}", style: small, padding: "{{ [0, 2.2 * scale] }}"}
                  - {name: flavor, text: "{{ card.flavor | default('') }}", style: flavor, padding: "{{ [0, 2.2 * scale] }}",
                     color: "{{ look.ink | mix(paper, 0.22) }}"}
                  - {group: [], height: 0.4, if: has_words and not stats}
                  - name: stats
                    if: stats
                    height: "{{ 12.4 * type_scale }}"
                    row:
                      - for: stat in stats
                        group:
                          - {rect: shade, y: 34%, x: -0.1, right: -0.1}
                          - name: shield
                            path: M50 0 C66 9 84 12 100 12 C100 58 86 84 50 100 C14 84 0 58 0 12 C16 12 34 9 50 0 Z
                            view: [100, 100]
                            fill: "{{ stat_colors[loop.index0 % 5] }}"
                            stroke: glow
                            stroke_width: "{{ 0.45 * type_scale }}"
                            at: [50%, 37%]
                            width: "{{ 9.6 * type_scale }}"
                            height: 72%
                          - {name: stat_value, text: "{{ stat.value }}", style: label, line_height: 1, color: white,
                             size: "{{ (14 if stat.value | string | length < 3 else 10.5) * type_scale }}",
                             max_lines: 1, at: [50%, 36%], width: "{{ 8.4 * max(scale, 0.9) }}", height: 50%}
                          - {name: stat_label, text: "{{ stat.label | plain }}", style: label, size: "{{ max(6.5 * scale, 6) }}",
                             line_height: 1, color: white, y: 74%, bottom: 0.3}
      - {name: border, rect: none, stroke: glow, stroke_width: "{{ 0.8 * scale }}", radius: "{{ 2.4 * scale }}"}
