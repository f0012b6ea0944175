# A counter of any shape. An icon, or else the cost, is its emblem; a photo fills it.
extends: general/base
background: token_tone

vars:
  tone: "{{ chosen_hue or as_color(card.color) or look_color(card.type)
    or (type_color(card.type) if deck.types | length > 1 else look.dark) }}"
  others: "{{ other_fields(card, 'title', 'cost', 'art', 'type', 'text', 'flavor', 'color' if as_color(card.color) else '') }}"
  # A chosen colour that is pale, such as sand, takes dark letters. Any other darkens as far as white ones need.
  is_tone_chosen: "{{ (chosen_hue or as_color(card.color) or look_color(card.type)) is filled and not has_photo }}"
  is_tone_pale: "{{ is_tone_chosen and legible(tone, 'white', 3) != tone }}"
  token_tone: "{{ legible(tone, 'white', 5.5) if is_tone_chosen and not is_tone_pale else tone }}"
  emblem_ink: "{{ shade | mix('#0b0b14', 0.85) if is_tone_pale else glow | mix('#fff', 0.6) }}"
  side: "{{ min(width, height) }}"
  # Only a type that the card itself gives takes up room. The colour tells the others apart.
  kind: >-
    {{ card.type if 'type' in other_fields(card, 'title', 'cost', 'art', 'text', 'flavor') | map(attribute='name') else '' }}
  has_words: "{{ card.text is filled or card.flavor is filled or others is filled or kind is filled }}"
  has_emblem: "{{ card.art is filled or card.cost is filled }}"
  is_brief: "{{ card.title | default('') | string | length < 3 }}"
  has_corners: "{{ piece_shape not in ['rectangle', 'rounded', 'circle'] }}"
  # A triangle is far smaller inside than it is across, so its rim and margins are measured from the room in it.
  rim: "{{ min(side, piece_room()[2:] | min * 1.45) * 0.055 }}"
  inner: "{{ piece_room(max(rim * 1.6, min(3, side * 0.07))) }}"
  # Words must stay inside a circle. The fewer the lines, the wider they may run.
  room: >-
    {{ [inner[1], width - inner[0] - inner[2], height - inner[1] - inner[3], inner[0]] if has_corners
    else [side * 0.12] if not round else ['30%', '12%'] if not (has_emblem or has_words or is_brief)
    else ['13%', '19.5%', '19%', '19.5%'] if has_icon and card.title is filled else ['19.5%'] }}

styles:
  # In low ink, a piece with no rim gets one in its own colour.
  token_rim: {stroke: "{{ shade if is_tone_pale else glow }}", low_ink: "{{ 'hide' if is_tone_chosen else '' }}"}
  words:
    style: centered
    size: "{{ max(side * 0.19, 6) }}"
    min_size: 6
    line_height: 1.05
    color: "{{ emblem_ink if is_tone_pale else 'white' }}"
    width: auto
    background: "{{ shade if has_photo else 'none' }}"
    radius: "{{ side * 0.03 }}"
    padding: "{{ [0.3, 0.7] if has_photo else 0 }}"

layers:
  - name: frame
    if: not has_photo
    low_ink: hide
    background:
      radial: ["{{ token_tone | mix(shade, 0 if is_tone_pale else 0.12) }}", "{{ token_tone | mix(shade, 0.2 if is_tone_pale else 0.7) }}"]
      radius: 60%
    group:
      - {rays: 16, fill: "#ffffff0d"}
  - {name: art, picture: "{{ card.art }}", if: has_photo,
     zoom: "{{ card.zoom | default('') if look.framing else '' }}",
     focus: "{{ card.focus | default('') if look.framing else '' }}"}
  - {name: rim, path: "{{ piece_outline(rim) }}", if: has_corners, style: token_rim, stroke_width: "{{ rim * 0.29 }}"}
  - name: rim
    rect: none
    if: not has_corners
    inset: "{{ side * 0.055 }}"
    radius: "{{ '50%' if round else side * 0.09 }}"
    style: token_rim
    stroke_width: "{{ side * 0.016 }}"

  - inset: "{{ room * 4 if room | length == 1 else room }}"
    gap: "{{ side * 0.012 }}"
    justify: "{{ 'end' if has_photo else 'center' }}"
    column:
      - name: art
        if: has_icon
        min_height: "{{ min(side * 0.14, inner[3] * 0.35) if has_corners else side * 0.14 }}"
        group:
          - {icon: "{{ card.art }}", at: [51.5%, 52.5%], size: 94%, color: shade, low_ink: hide, if: not is_tone_pale}
          - {icon: "{{ card.art }}", at: [50%, 50%], size: 94%, color: emblem_ink}
      - name: cost
        text: "{{ card.cost }}"
        if: card.cost is filled
        style: words
        font: "{{ look.label_font }}"
        bold: true
        size: "{{ max(side * (0.4 if card.art is filled or has_words else 1.05 if card.title is filled else 1.6), 6) }}"
        line_height: 0.95
        color: emblem_ink
      - name: title
        text: "{{ card.title | default('') }}"
        style: words
        font: "{{ look.heading_font }}"
        size: "{{ max(side * (0.28 if has_words else 0.38 if has_emblem else 1.1 if is_brief else 0.5), 6) }}"
        balance: true
      - {name: type, text: "{{ kind }}", style: words, font: "{{ look.label_font }}", bold: true}
      - {name: text, text: "{{ card.text | default('') }}", style: words}
      - {name: details, text: "{{ details }}", style: words}
      - {name: flavor, text: "{{ card.flavor | default('') }}", style: words, italic: true}
