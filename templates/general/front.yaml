# The theme for fronts, with the card's colour and fields. It draws nothing.
extends: general/theme
vars:
  cost_colors: "{{ pip_colors(card.cost) }}"
  hue: >-
    {{ chosen_hue or as_color(card.color) or look_color(card.color, card.type)
    or (cost_colors[0] if cost_colors | length == 1 else as_color('gold') if cost_colors else '')
    or (as_color('grey') if is_pips(card.cost) else type_color(card.type) if deck.types | length > 1 else look.dark) }}
  tone: "{{ legible(hue, 'white', 6) }}"    # it carries white text
  shade: "{{ tone | mix('#0a0910', 0.62) }}"

  title: "{{ card.title | default('') }}"
  kind: "{{ card.type if card.type != 'card' else '' }}"
  has_icon: "{{ is_icon(card.art) }}"
  has_photo: "{{ card.art is filled and not has_icon }}"
  fields: >-
    {{ other_fields(card, 'title', 'cost', 'art', 'type', 'text', 'flavor', 'color' if as_color(card.color) else '',
    'zoom' if card.art is filled else '', 'focus' if card.art is filled else '') }}
  # The names, one a line, of the numbers that are short enough for a badge.
  brief: >-
    {% for field in fields if field.number is filled and field.value | string | length <= 7 and field.label | length <= 10
    %}{{ field.name ~ "\n" }}{% endfor %}
  placed: []    # the names of the fields that a look shows in its own way
  # The rest as text. Short ones share a line, and are never split over two.
  details: >-
    {% for field in fields if field.name not in placed %}{% set value = field.value | string %}{% if not loop.first
    %}{{ "\n" if value | length > 16 or loop.previtem.value | string | length > 16 else "\u2002 " }}{% endif
    %}**{{ field.label | plain | replace(" ", "\u00a0") }}:**{{ " " if value | length > 16 else "\u00a0" }}{{
    field.value.row if is_pips(field.value) else value if value | length > 16 else value | replace(" ", "\u00a0") }}{% endfor %}

styles:
  photo: {zoom: "{{ card.zoom | default('') }}", focus: "{{ card.focus | default('50%, 40%') }}"}
