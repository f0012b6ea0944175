# The look of a card that names no template. It places title, cost, art, type, text and flavor, then every other field.
background: tone

vars:
  chosen_hue: ""    # takes the place of the colour that the look would choose
  scale: "{{ min(width, height * 0.8) / 63.5 }}"
  type_scale: "{{ max(scale, 0.8) }}"
  is_small: "{{ piece_shape not in ['rectangle', 'rounded'] or min(width, height) < 35 }}"
  paper: "{{ look.paper }}"
  tone: "{{ legible(chosen_hue, 'white', 6) if chosen_hue else type_color(card.type) if deck.types | length > 1 else look.dark }}"
  has_text: "{{ card.text is filled }}"
  others: "{{ other_fields(card, 'title', 'cost', 'art', 'type', 'text', 'flavor') }}"

styles:
  centered: {align: center, valign: middle}
  small: {style: centered, size: "{{ 8 * type_scale }}", min_size: 6}

layers:
  - use: token
    with: {chosen_hue: "{{ chosen_hue }}"}
    if: is_small

  # The frame is the card's background until it is given one of its own.
  - {name: frame, if: not is_small, group: []}
  - {name: panel, if: not is_small, group: [], inset: "{{ 3 * min(type_scale, 1) }}", background: paper, radius: "{{ 2.2 * scale }}"}

  - if: not is_small
    inset: "{{ 3 * min(type_scale, 1) }}"
    padding: "{{ [1.8 * scale, 2.1 * scale, 2.2 * scale, 2.1 * scale] }}"
    gap: "{{ 1.9 * scale }}"
    column:
      - height: "{{ 9.6 * scale }}"
        gap: "{{ 1.8 * scale }}"
        row:
          - name: cost
            if: card.cost is filled
            text: "{{ card.cost }}"
            style: centered
            width: "{{ scale * min(9.6 + 2.6 * max(card.cost | string | length - 2, 0), 22) if not is_pips(card.cost)
              else scale * min(6 * card.cost.symbols | length, 24) }}"
            background: "{{ 'none' if is_pips(card.cost) else tone }}"
            radius: 50%
            padding: "{{ 0 if is_pips(card.cost) else [0.7, 1] }}"
            font: "{{ look.label_font }}"
            bold: true
            size: "{{ 15 * scale }}"
            min_size: 6
            line_height: 1
            color: white
          - name: title
            if: card.title is filled
            text: "{{ card.title }}"
            font: "{{ look.heading_font }}"
            size: "{{ 13.5 * scale }}"
            min_size: 6.5
            line_height: 1.05
            color: tone
            align: "{{ 'start' if card.cost is filled else 'center' }}"
            valign: middle

      - name: art
        if: card.art is filled
        grow: 20
        min_height: "{{ 14 * scale }}"
        max_height: "{{ '46%' if has_text else '100%' }}"
        radius: "{{ 1.4 * scale }}"
        clip: true
        with: {icon: "{{ is_icon(card.art) }}"}
        group:
          - if: icon
            group:
              - rect: {radial: ["{{ tone | mix('#fff', 0.42) }}", tone], radius: 62%}
              - {rays: 18, fill: "#ffffff12"}
              - {icon: "{{ card.art }}", at: [50.8%, 52%], size: 78%, color: "#00000055", low_ink: hide}
              - {icon: "{{ card.art }}", at: [50%, 50%], size: 78%, color: paper}
          - if: not icon
            group:
              - rect: "{{ tone | mix(paper, 0.86) }}"
              - {picture: "{{ card.art }}", fit: auto,
                 zoom: "{{ card.zoom | default('') if look.framing else '' }}",
                 focus: "{{ card.focus | default('') if look.framing else '' }}"}

      - name: divider
        if: card.art is not filled
        line: "{{ tone | mix(paper, 0.4) }}"
        height: 0
        stroke_width: 0.4

      - name: type
        if: card.type is filled and card.type != 'card'
        text: "{{ card.type }}"
        style: centered
        font: "{{ look.label_font }}"
        size: "{{ 7.5 * type_scale }}"
        min_size: 6
        bold: true
        color: white
        width: auto
        background: tone
        radius: 50%
        padding: [0.7, 3]

      - name: text
        if: card.text is filled
        text: "{{ card.text }}"
        style: centered
        grow: 1
        size: "{{ (10 if card.art is filled else 12) * type_scale }}"
        min_size: "{{ max(7 * min(scale, 1), 6) }}"
        line_height: 1.17
        icon_color: tone

      - if: not has_text and card.art is not filled
        group: []

      # A few fields get a line each. More share lines, and a short one is never split over two.
      - name: details
        if: others
        style: small
        size: "{{ (8.5 if has_text else 9.5) * type_scale }}"
        text: >-
          {% for field in others %}{% set value = field.value | string %}{% if not loop.first
          %}{{ "\n" if others | length < 5 or value | length > 16 or loop.previtem.value | string | length > 16
          else "\u2002 " }}{% endif %}**{{ field.label | plain | replace(" ", "\u00a0") }}:**{{
          " " if value | length > 16 else "\u00a0" }}{{ value }}{% endfor %}
        background: "{{ tone | mix(paper, 0.88) }}"
        radius: 1.2
        padding: [1.1, 1.5]
        paragraph_gap: 0.05
        icon_color: tone

      - name: flavor
        if: card.flavor is filled
        text: "{{ card.flavor }}"
        style: small
        italic: true
        balance: true
        color: "{{ look.ink | mix(paper, 0.22) }}"
