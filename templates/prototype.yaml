# A card for playtesting, which suits itself to the list. `arranged` gives each field its place on every card of a type.
extends: general/theme
background: paper

vars:
  fonts: [Nunito, Young Serif, Nunito ExtraBold]
  paper: "{{ look.paper if 'paper' in deck.look else 'white' }}"
  plan: "{{ arranged(card) }}"
  focus: "{{ plan.focus }}"
  type_hue: "{{ as_color(card.type | untranslated | replace('_', '')) }}"
  hue: >-
    {{ chosen_hue or as_color(card.color) or look_color(plan.group, card.type) or as_color(plan.group)
    or {'hearts': '#b3261e', 'diamonds': '#b3261e', 'spades': ink, 'clubs': ink}.get(plan.standard_suit)
    or (type_hue and type_hue | mix(ink, 0.2))
    or (type_color(card.type) if deck.types | length > 1 else plan.group_color or look.dark) }}
  tone: "{{ legible(hue, 'white', 6) }}"    # it carries white text
  deep: "{{ tone | mix(ink, 0.55) }}"
  tint: "{{ paper | mix(hue, 0.11) }}"
  faint: "{{ paper | mix(tone, 0.3) }}"
  quiet: "{{ legible(ink | mix(paper, 0.45), tint, 5) }}"
  suit_icon: "{{ plan.standard_suit or (look_icon(plan.group) or (plan.group if is_icon(plan.group) else '') if plan.suit else '') }}"
  own_kind: >-
    {{ [card.type | replace('_', ' ') if card.type != 'card' else '', plan.suit if not plan.standard_suit else '']
    | select('filled') | join(' · ') }}
  # With no titles, statistics are headed by their group, or else by the name of the chief number.
  is_unheaded: "{{ focus == 'stats' and not plan.are_titled and own_kind is not filled and not suit_icon }}"
  is_label_above: "{{ is_unheaded and plan.group is not filled and plan.corner is filled }}"
  kind: "{{ plan.corner[0].label if is_label_above else plan.group if is_unheaded else own_kind }}"
  is_lone: "{{ focus in ['title', 'prompt', 'rank'] }}"    # one thing has the middle of the card to itself
  has_heading: "{{ plan.has_title and focus != 'title' }}"
  title_length: "{{ card.title | default('') | string | length }}"
  has_header: "{{ not (is_lone or is_unheaded) or has_heading or kind is filled }}"
  has_corner: "{{ plan.corner is filled }}"
  header: "{{ plan.header_height }}"
  corner: "{{ plan.corner_width }}"
  rail: "{{ corner if plan.corner | length > 1 else 0 }}"    # the strip under the corner, for further numbers
  is_centered: "{{ focus != 'text' }}"
  has_words: "{{ plan.has_text or plan.text is filled }}"
  details: >-
    {% for entry in plan.details %}{% if entry.label %}==**{{ entry.label | plain | replace(' ', '\u00a0') }}:**=={{ '\u00a0' }}{% endif
    %}{{ entry.value }}{{ '' if loop.last else '\u2002 ' }}{% endfor %}
  flavor: >-
    {{ card.flavor | default('') }}{% for entry in plan.flavor %}{{ '\n' if card.flavor is filled or not loop.first else ''
    }}{{ entry.value }}{% endfor %}
  # Among prompts, a card that has only its number shows that instead.
  is_rank: >-
    {{ focus == 'rank' or (focus == 'prompt' and has_corner and plan.corner[0].value is filled
    and not (has_words or plan.details or flavor or plan.tags.entries or plan.flags.entries)) }}
  round_by: "{{ 2.4 * u }}"

styles:
  number: {style: [label, centered], size: "{{ max(17 * t, 14) }}", line_height: 0.9}
  caption: {style: [label, centered], size: "{{ max(6 * t, 6) }}", uppercase: true, line_height: 0.95}
  heading: {style: caption, size: "{{ 8 * t }}", color: tone, tracking: 0.12}
  details: {style: small, color: ink, align: "{{ 'center' if is_lone else 'start' }}", padding: "{{ [0, 0.8 * t] }}",
            highlight: none, highlight_color: tone}
  flavor: {style: [small, centered], italic: true, balance: true, color: quiet, keywords: false}
  rules: {style: body, size: "{{ plan.text_size }}", color: ink, icon_color: tone, line_height: 1.18, min_size: 6,
          align: "{{ 'center' if is_centered else 'start' }}", balance: "{{ is_centered }}", bold: "{{ focus == 'prompt' }}"}
  section: {style: rules, padding: "{{ [0.4 * t, 0.8 * t, 0, 0.8 * t] }}", highlight: none, highlight_color: tone}
  ruled: {x: 0.8, right: 0.8, height: 0, stroke_width: 0.15, dash: [0.3, 0.7]}

layers:
  - {use: token, if: is_small, with: {chosen_hue: "{{ chosen_hue }}"}}

  # The frame is the card's background until it is given one of its own.
  - {name: frame, if: not is_small, group: []}
  - {name: panel, if: not is_small, group: [], inset: "{{ edge }}", background: paper, radius: "{{ round_by }}"}

  - if: not is_small
    inset: "{{ edge }}"
    radius: "{{ round_by }}"
    clip: true
    group:
      - name: pattern
        if: is_lone
        low_ink: hide
        group:
          - {rays: 24, fill: "{{ paper | mix(hue, 0.07) }}"}
          - {rect: {radial: [paper, paper, "{{ paper | alpha(0) }}"], stops: [0, 35%, 100%], radius: 62%}}

      - name: header
        if: has_header
        height: "{{ header }}"
        background: tint
        group:
          - {path: "{% for n in range(-15, (width / 1.6) | int) %}M{{ n * 1.6 }} {{ header }} l{{ header }} {{ -header }} {% endfor %}",
             fill: none, stroke: "{{ paper | mix(hue, 0.05) }}", stroke_width: 0.35, low_ink: hide}
          - {rect: tone, bottom: 0, height: 0.35}
          - inset: "{{ [1.3 * t, 2 * t, 1 * t, 2 * t + (corner if has_corner else 0)] }}"
            gap: 1
            row:
              - with: {side: "{{ 'start' if has_corner else 'center' }}"}
                justify: center
                gap: "{{ 0.5 * t }}"
                column:
                  - {name: type, text: "{{ kind | plain }}", if: kind, style: label, size: "{{ max((6.5 if has_heading else 10) * t, 6) }}",
                     uppercase: true, tracking: 0.12, color: tone, align: "{{ side }}"}
                  - {name: title, text: "{{ card.title }}", if: has_heading, style: title, color: deep, align: "{{ side }}", balance: true,
                     size: "{{ (20 if focus == 'list' else 13.5 if has_corner else 15) * t }}", min_size: 6}
              - {name: suit, picture: "{{ suit_icon }}", if: suit_icon and (rail or not has_corner), fit: contain, color: tone, size: "{{ 7 * t }}"}

      # The numbers that show in a fanned hand. The first is on the card's colour.
      - name: corner
        if: has_corner
        width: "{{ corner }}"
        group:
          - {rect: tint, if: rail}
          - {rect: tone, height: "{{ header }}", if: has_header}
          - {rect: tone, x: -5, y: -5, right: 0, height: "{{ header + 5 }}", radius: "{{ round_by }}", if: not has_header}
          - for: entry in plan.corner
            with:
              color: "{{ 'white' if loop.first else quiet if entry.value is not filled else tone }}"
              icon: "{{ look_icon(entry.name) or look_icon(entry.label) or entry.icon }}"
              has_icon: "{{ icon and 0 < entry.value | string | length <= (corner - 6.5 * t) / plan.digit_width }}"
              label: "{{ '' if (suit_icon and entry.label | lower == 'rank') or (is_label_above and loop.first) else entry.label }}"
            y: "{{ 0 if loop.first else header + (loop.index0 - 1) * plan.tile_height }}"
            height: "{{ header if loop.first else plan.tile_height }}"
            group:
              - {rect: paper, if: not loop.first, bottom: 0, height: 0.4, low_ink: hide}
              - padding: [0.5, 0.9, 0.7, 1.1]
                justify: center
                column:
                  - height: "{{ plan.chief_height if loop.first else plan.number_height }}"
                    justify: center
                    gap: 0.3
                    row:
                      - {name: corner_value, text: "{{ entry.value if entry.value is filled else '–' }}", style: number,
                         width: "{{ 'auto' if has_icon and entry.value | string | length == 1 else '' }}",
                         size: "{{ max((22 if loop.first else 17) * t, 14) }}", color: "{{ color if loop.first or entry.value is not filled else ink }}"}
                      - {name: corner_icon, picture: "{{ icon }}", if: has_icon, fit: contain, color: color,
                         size: "{{ 4 * t }}"}
                  - {name: corner_label, text: "{{ label | plain }}", if: label, style: caption, color: color}
          - {name: suit, picture: "{{ suit_icon }}", if: suit_icon and not rail, fit: contain, color: tone,
             at: [50%, "{{ header + 5.5 * t }}"], size: "{{ 8 * t }}"}

      - x: "{{ rail }}"
        y: "{{ header if has_header or has_corner else 0 }}"
        padding: "{{ [1.8 * t, plan.side_padding, 1.5 * t, plan.side_padding] }}"
        gap: "{{ plan.gap }}"
        column:
          - {group: [], if: suit_icon and has_corner and not rail and not is_rank, height: "{{ 7 * t }}"}
          - name: art
            if: card.art is filled
            grow: 100
            min_height: "{{ height * 0.1 }}"
            max_height: "{{ '48%' if has_words or plan.list else '100%' }}"
            radius: "{{ 1.4 * u }}"
            clip: true
            group:
              - {picture: "{{ card.art }}", if: not is_icon(card.art), fit: auto,
                 zoom: "{{ card.zoom | default('') }}", focus: "{{ card.focus | default('50%, 40%') }}"}
              - if: is_icon(card.art)
                group:
                  - {rect: {radial: [paper, "{{ paper | mix(hue, 0.2) }}"], radius: 75%}, low_ink: hide}
                  - {rays: 18, fill: "{{ paper | alpha(0.4) }}", low_ink: hide}
                  - {icon: "{{ card.art }}", at: [50%, 50%], size: 80%, color: tone, zoom: "{{ card.zoom | default('') }}"}

          - {group: [], if: is_lone}
          - {name: ornament, if: is_lone and not is_rank and not plan.caption, fill: tone, width: "{{ 22 * u }}", height: "{{ 5 * u }}",
             path: M0 1.3 H8.5 V1.6 H0 Z M13.5 1.3 H22 V1.6 H13.5 Z M11 0 L12.45 1.45 L11 2.9 L9.55 1.45 Z, view: [22, 5]}
          - {name: title, if: focus == 'title', text: "{{ card.title | default('') }}", style: [title, centered], color: deep, balance: true,
             size: "{{ (60 if title_length <= 2 else 26 if title_length < 25 else 17) * t }}", line_height: 1.12, padding: "{{ [0, 2 * t] }}"}
          - name: rank
            if: is_rank
            height: 62%
            column:
              - {text: "{{ plan.corner[0].value if has_corner else '' }}", style: number, size: "{{ 72 * u }}", color: tone, max_lines: 1}
              - {picture: "{{ suit_icon }}", if: suit_icon, fit: contain, color: tone, min_height: 30%}
          - {name: caption, text: "{{ plan.caption | plain }}", if: plan.caption and focus == 'prompt', style: heading}
          - {name: text, text: "{{ card.text }}", if: plan.has_text, style: rules, padding: "{{ [0.4 * t, 0.8 * t, 0, 0.8 * t] }}"}
          - {name: sections, for: entry in plan.text, if: focus != 'stats', style: section,
             text: "{% if entry.label %}==**{{ entry.label | plain }}:**== {% endif %}{{ entry.value }}"}
          - {name: caption, text: "{{ plan.caption | plain }}", if: plan.caption and focus != 'prompt', style: heading}
          - name: list
            if: plan.list
            grow: 30
            min_height: "{{ min(plan.list | length * 3.2, height * 0.3) }}"
            with: {columns: "{{ 1 + (plan.list | length - 1) // (4 if is_wide else 10) }}"}
            grid: ["{{ columns }}", "{{ max((plan.list | length + columns - 1) // columns, 4 if focus == 'list' else 1) }}"]
            layers:
              - for: word in plan.list
                group:
                  - {rect: faint, if: loop.index > columns, x: 12%, right: 12%, height: 0.15}
                  - {name: list_item, text: "{{ word }}", style: [body, centered], bold: true, color: ink, min_size: 6,
                     size: "{{ 15 * t if focus == 'list' else plan.text_size }}", line_height: 1}
          - {group: [], if: is_lone, grow: 1.3}

          # What the words leave is ruled, for changes at the table.
          - name: lines
            if: focus == 'text' and not plan.list
            clip: true
            group:
              - {line: faint, for: "n in range(1, (height / 7) | int)", style: ruled, y: "{{ n * 7 }}"}

          # Whatever differs in height from card to card keeps to the free middle, so that it moves nothing else.
          - {name: details, text: "{{ details }}", if: details and focus != 'stats', style: details}
          - {name: flavor, text: "{{ flavor }}", if: flavor and focus != 'stats', style: flavor}

          - name: stats
            if: plan.stats.entries
            with: {cells: "{{ plan.stats }}", is_tiled: "{{ not plan.stats.value_width }}"}
            height: "{{ cells.rows * cells.row_height }}"
            grid: ["{{ cells.columns }}", "{{ cells.rows }}"]
            gap: 0.6
            layers:
              - for: entry in cells.entries
                with:
                  # Noughts are quiet, so that the eye finds the numbers that count.
                  is_set: "{{ entry.value is filled and entry.value | string not in ['0', '-'] }}"
                  color: "{{ legible(look_color(entry.name, entry.label) or tone, tint, 5) if is_set else quiet }}"
                  icon: "{{ look_icon(entry.name) or look_icon(entry.label) or entry.icon }}"
                  shown: "{{ entry.value if entry.value is filled else '–' }}"
                  mark: "{{ cells.mark_size }}"
                group:
                  - {rect: "{{ tint if is_set else 'none' }}", radius: "{{ 1.3 * u }}", stroke: tint, stroke_width: 0.2}
                  - if: is_tiled
                    justify: center
                    column:
                      - {name: stat_value, text: "{{ shown }}", style: number, color: "{{ ink if is_set else quiet }}", height: "{{ max(5.8 * t, 5.2) }}"}
                      - height: "{{ max(2.7 * t, 2.7) }}"
                        justify: center
                        gap: 0.5
                        row:
                          - {name: stat_icon, picture: "{{ icon }}", if: icon, fit: contain, size: "{{ 2.7 * t }}", color: color}
                          - {name: stat_label, text: "{{ entry.label | plain }}", style: caption, color: color, width: auto}
                  - if: not is_tiled
                    padding: "{{ [0, 2 if cells.columns == 1 and cells.row_height > 10 else 1, 0, 0] }}"
                    gap: 0.6
                    row:
                      - {name: stat_value, text: "{{ shown }}", style: number, color: "{{ ink if is_set else quiet }}",
                         width: "{{ cells.value_width if entry.label else '' }}", padding: [0, 0.3],
                         size: "{{ max(min(cells.row_height * 2.1, 22 * t), 14) }}"}
                      - {name: stat_label, text: "{{ entry.label | plain }}", if: entry.label, style: label, color: color, line_height: 0.9, bold: true,
                         size: "{{ max(min(cells.row_height * 1.15, (11 if cells.columns == 1 else 7) * t), 6) }}"}
                      - {name: stat_icon, picture: "{{ icon }}", if: icon and cells.columns == 1, fit: contain, size: "{{ mark }}", color: color}
                      - {name: stat_icon, ellipse: "{{ 'white' if entry.color == 'white' else as_color(entry.color) }}", if: entry.color and is_set and not icon,
                         size: "{{ mark }}", stroke: ink, stroke_width: 0.15}
          - {name: sections, for: entry in plan.text, if: focus == 'stats', style: section, size: "{{ 10 * t }}",
             text: "{% if entry.label %}==**{{ entry.label | plain }}:**== {% endif %}{{ entry.value }}"}
          - {name: details, text: "{{ details }}", if: details and focus == 'stats', style: details}
          - name: lines
            if: focus == 'stats'
            clip: true
            group:
              - {line: faint, for: "n in range(1, (height / 7) | int)", style: ruled, y: "{{ n * 7 }}"}
          - {name: flavor, text: "{{ flavor }}", if: flavor and focus == 'stats', style: flavor}

          - name: tags
            if: plan.tags.entries
            with: {cells: "{{ plan.tags }}"}
            height: "{{ cells.rows * cells.row_height }}"
            group:
              - {rect: faint, x: 0.6, right: 0.6, y: -0.4, height: 0.15}
              - grid: ["{{ cells.columns }}", "{{ cells.rows }}"]
                layers:
                  - for: entry in cells.entries
                    with: {is_set: "{{ entry.value is filled }}", beside: "{{ cells.value_width }}"}
                    group:
                      - {name: tag_label, text: "{{ entry.label | plain }}", style: caption, color: "{{ tone if is_set else quiet }}",
                         inset: "{{ [0, beside - 0.8, 0, 0.8] if beside else [0.2, 0, '58%', 0] }}", align: "{{ 'start' if beside else 'center' }}"}
                      - {name: tag_value, text: "{{ entry.value if is_set else '–' }}", style: [body, centered], bold: true, right: 0,
                         width: "{{ beside - 0.8 if beside else '100%' }}", y: "{{ 0 if beside else '40%' }}",
                         align: "{{ 'start' if beside and entry.label else 'center' }}",
                         size: "{{ 9.5 * t }}", min_size: 6, line_height: 0.95, color: "{{ ink if is_set else quiet }}"}

          - name: flags
            if: plan.flags.entries
            height: "{{ plan.flags.rows * plan.flags.row_height }}"
            grid: ["{{ plan.flags.columns }}", "{{ plan.flags.rows }}"]
            layers:
              - for: entry in plan.flags.entries
                padding: [0, 0, 0, 0.6]
                gap: 0.8
                row:
                  - size: "{{ 2.8 * t }}"
                    group:
                      - {rect: "{{ tone if entry.is_on else 'none' }}", radius: 0.6, stroke: "{{ tone if entry.is_on else faint }}", stroke_width: 0.2, low_ink: keep}
                      - {path: M2 5.2 L4.2 7.4 L8 2.8, view: [10, 10], if: entry.is_on, fill: none, stroke: white, stroke_width: 0.4, low_ink: keep}
                  - {name: flag_label, text: "{{ entry.label | plain }}", style: small, size: "{{ 7.5 * t }}", valign: middle, keywords: false,
                     bold: "{{ entry.is_on }}", color: "{{ ink if entry.is_on else quiet }}"}

          - name: footer
            if: plan.footer_height
            min_height: "{{ plan.footer_height }}"
            text: "{% for entry in plan.footer %}{{ entry.label | plain }}: {{ entry.value }}{{ '' if loop.last else ' · ' }}{% endfor %}"
            style: [small, centered]
            size: "{{ max(6 * t, 6) }}"
            color: quiet
            keywords: false

  - {name: border, if: not is_small, rect: none, inset: "{{ edge }}", radius: "{{ round_by }}", stroke: tone, stroke_width: "{{ 0.6 * t }}"}
