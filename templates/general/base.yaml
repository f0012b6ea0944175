# What full-art, text-only, creature and token share: their colours, sizes and styles. It draws nothing.
vars:
  chosen_hue: ""    # takes the place of the colour that the look would choose
  scale: "{{ min(min(width, height), max(width, height) * 0.8) / 63.5 }}"    # 1 on a poker card
  type_scale: "{{ max(scale, 0.8) }}"
  margin: "{{ max(3 * scale, min(3, width * 0.07, height * 0.07)) }}"
  is_small: "{{ piece_shape not in ['rectangle', 'rounded'] or min(width, height) < 35 }}"
  is_wide: "{{ width > height * 1.15 }}"
  paper: "{{ look.paper }}"
  glow: "{{ look.accent | mix('#ffd970', 0.8) }}"
  tone: "{{ legible(chosen_hue, 'white', 6) if chosen_hue else type_color(card.type) if deck.types | length > 1 else look.dark }}"
  shade: "{{ tone | mix('#0b0b14', 0.55) }}"
  kind: "{{ card.type if card.type != 'card' else '' }}"
  has_icon: "{{ is_icon(card.art) }}"
  has_photo: "{{ card.art is filled and not has_icon }}"
  cost_width: "{{ scale * min(10 + 2.2 * max(card.cost | default('') | string | length - 3, 0), 22)
    if not is_pips(card.cost) else scale * min(4 + 6 * card.cost.symbols | length, 28) }}"
  others: "{{ other_fields(card, 'title', 'cost', 'art', 'type', 'text', 'flavor') }}"
  set_apart: ""    # the names, one a line, of those that a template shows in its own way
  # The rest as text. Short ones share a line, and are never split over two.
  details: >-
    {% for field in others if field.name not in set_apart.splitlines() %}{% set value = field.value | string %}{% if not loop.first
    %}{{ "\n" if value | length > 16 or loop.previtem.value | string | length > 16 else "\u2002 " }}{% endif
    %}**{{ field.label | plain | replace(" ", "\u00a0") }}:**{{ " " if value | length > 16 else "\u00a0" }}{{ value
    }}{% endfor %}

styles:
  centered: {align: center, valign: middle}
  title: {style: centered, font: "{{ look.heading_font }}", min_size: 6.5, line_height: 1.05, balance: true}
  label: {style: centered, font: "{{ look.label_font }}", bold: true, size: "{{ 7.5 * type_scale }}", min_size: 6}
  body: {style: centered, size: "{{ 9.5 * type_scale }}", min_size: "{{ max(7 * min(scale, 1), 6) }}", line_height: 1.17,
         balance: true}
  small: {style: centered, size: "{{ 8 * type_scale }}", min_size: 6}
  flavor: {style: small, italic: true, balance: true}
  cost:
    style: label
    width: "{{ cost_width }}"
    height: "{{ 10 * scale }}"
    size: "{{ 15 * scale }}"
    line_height: 1
    radius: 50%
    padding: 0.7
    stroke_width: "{{ 0.55 * scale }}"
