# A player aid. Each further field is a section under its label, and the title is repeated on a spine, for a fanned hand.
extends: general/front
background: tone

vars:
  # Short values, such as numbers, share a line at the foot.
  placed: "{{ fields | rejectattr('number', 'filled') | map(attribute='name') }}"
  sections: "{{ fields | selectattr('name', 'in', placed) }}"
  spine: "{{ edge + 4.6 * t }}"
  badge: "{{ card.cost.row if is_pips(card.cost) else card.cost | default('') }}"
  size: "{{ (9.5 if sections else 11) * t }}"

layers:
  - {use: token, if: is_small, with: {chosen_hue: "{{ chosen_hue }}"}}

  - if: not is_small
    group:
      - {name: frame, group: [], background: {linear: [tone, "{{ tone | mix(shade, 0.7) }}"], angle: 75}, low_ink: hide}
      - name: spine
        at: "{{ [(edge + spine) / 2 - 0.3 * t, height / 2] }}"
        width: "{{ height - 2 * edge - 3 * u }}"
        height: "{{ 3.8 * t }}"
        rotate: -90
        gap: "{{ 1.6 * u }}"
        row:
          - {name: type, text: "{{ kind }}", style: label, size: "{{ max(7 * t, 6) }}", width: auto, color: pale_gold,
             uppercase: true, tracking: 0.14, max_lines: 1}
          - {rect: gold, height: 0.2}
          - {name: spine_title, text: "{{ title }}", if: (title ~ kind) | length < height / 2.4, style: label,
             size: "{{ 8 * t }}", width: auto, color: white, uppercase: true, tracking: 0.14, max_lines: 1}

      - {name: panel, group: [], inset: "{{ [edge, edge, edge, spine] }}", style: raised, background: paper, radius: "{{ 2.2 * u }}"}
      - inset: "{{ [edge, edge, edge, spine] }}"
        group:
          - {name: emblem, picture: "{{ look.emblem }}", if: is_icon(look.emblem), right: 4%, bottom: 3%, size: 46%,
             color: "{{ paper | mix(tone, 0.06) }}", low_ink: hide}
          - inset: "{{ [2 * u, 2.4 * u] }}"
            gap: "{{ 1 * u }}"
            column:
              - name: header
                if: title is filled or card.art is filled or card.cost is filled
                height: "{{ 10 * t }}"
                gap: "{{ 1.8 * u }}"
                row:
                  - name: art
                    if: card.art is filled
                    size: 100%
                    background: {linear: [tone, shade]}
                    stroke: gold
                    stroke_width: "{{ 0.45 * t }}"
                    clip: ellipse
                    group:
                      - {picture: "{{ card.art }}", style: photo, color: white, inset: "{{ '17%' if has_icon else 0 }}"}
                  - {name: title, text: "{{ title }}", style: title, size: "{{ 15 * t }}", color: "{{ legible(tone, paper) }}", grow: 1}
                  - {name: cost, text: "{{ badge }}", if: card.cost is filled, style: [label, centered], size: "{{ 11 * t }}",
                     color: white, background: tone,
                     radius: 50%, height: "{{ 7 * t }}", padding: 0.5, width: "{{ min(3.1 + 2.6 * max(card.cost | string | length, 1.5), 18) * t }}"}
              - name: divider
                height: "{{ 1.8 * t }}"
                gap: 0.8
                row:
                  - {polygon: 4, fill: gold, size: 100%}
                  - {rect: {linear: [gold, "{{ gold | alpha(0.15) }}"], angle: 0}, height: 0.35}
              - {name: text, text: "{{ card.text | default('') }}", style: body, size: "{{ size }}", paragraph_gap: 0.35,
                 icon_color: tone}
              # Headings and their words take turns.
              - name: sections
                for: n in range(2 * sections | length)
                with: {section: "{{ sections[n // 2] }}", is_words: "{{ n % 2 }}"}
                text: "{{ section.value if is_words else section.label | plain }}"
                style: body
                font: "{{ text_font if is_words else label_font }}"
                size: "{{ size if is_words else max(7.2 * t, 6) }}"
                bold: "{{ not is_words }}"
                uppercase: "{{ not is_words }}"
                tracking: "{{ 0 if is_words else 0.12 }}"
                keywords: "{{ is_words }}"
                color: "{{ ink if is_words else legible(tone, paper | mix(tone, 0.14)) }}"
                background: "{{ 'none' if is_words else paper | mix(tone, 0.14) }}"
                radius: "{{ 0.8 * u }}"
                padding: "{{ [0, 0.3, 0.7 * u, 1.2 * u] if is_words else [0.6 * u, 1.2 * u] }}"
                paragraph_gap: 0.25
                icon_color: tone
              - {group: []}
              - {name: details, text: "{{ details }}", style: [small, centered], size: "{{ 8 * t }}", color: white,
                 background: tone, radius: "{{ 1 * u }}", padding: "{{ 0.9 * u }}", icon_color: white}
              - {name: flavor, text: "{{ card.flavor | default('') }}", style: [small, centered], italic: true, balance: true,
                 color: "{{ ink | mix(tone, 0.5) }}"}
