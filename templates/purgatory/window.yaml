# A card with a picture in a frame, a title on a ribbon, and parchment for its words.
extends: purgatory/base
vars:
  realm: "{{ realms[card.pile] or realms.purgatory }}"
  art: "{{ card.art or realm.emblem }}"
  seed: "{{ card.id }}"
  kind: ""      # down the pennant, to be read in a fanned hand
  rank: 0       # stripes on the pennant
  caption: ""
  rule: "{{ card.effect }}"
  # Whatever else the designer typed on the card.
  more: >-
    {{ card.text }}{% for field in other_fields(card, 'title', 'art', 'flavor', 'text', 'effect', 'lvl', 'number',
    'hearts', 'when', 'color') %} **{{ field.label }}:** {{ field.value }}{% endfor %}
  # The drawings in art/ are 58 by 52, and the words take what they leave.
  sill: "{{ min(2.8 + (width - 5.6) * 52 / 58, height * 0.62) }}"
  type_scale: "{{ 1.25 if height > 110 else 1 }}"
  badge: M0 50 A50 50 0 0 1 100 50 A50 50 0 0 1 0 50 Z     # the outline of the top left corner, 100 by 100
  ribbon: M0 30 Q290 0 580 30 V116 Q290 86 0 116 Z         # and of the title's ribbon, 580 by 116
  metal: "{{ gold }}"
  page: "{{ parchment }}"
  pattern: ""   # an icon, repeated faintly behind the words
  on_page: "{{ dict(rule=ink, caption=jewel, flavor=faded, icon=ember) }}"
layers:
  # An icon stands in the `setting`. A picture fills the frame.
  - name: art
    group:
      - slot: setting
        layers:
          - {use: purgatory/scene, with: {heart: 56%}}
          - {use: purgatory/rose, at: [50%, 53%], size: 82%, with: {art: "{{ art }}"}}
          - {use: purgatory/ground, y: 66%}
        if: is_icon(art)
      - {picture: "{{ art }}", if: not is_icon(art), fit: cover, focus: [50%, 40%]}
      - slot: frame
        layers:
          - {picture: art/portrait-frame.svg, fit: cover}
    inset: [2.8, 2.8, "{{ height - sill }}", 2.8]
    clip: true

  - {name: panel, group: [], background: page, inset: ["{{ sill }}", 2.8, 2.8, 2.8]}
  - name: pattern
    texture: "{{ pattern }}"
    if: pattern
    inset: ["{{ sill }}", 2.8, 2.8, 2.8]
    tile: 5
    gap: 2.4
    stagger: true
    color: "#c79a3a22"
  - {name: border, rect: none, inset: 2.8, stroke: metal, stroke_width: 0.45}

  - name: type_bar
    group:
      - {path: "M0 0 H6.4 V{{ 27.5 + 2.4 * rank }} l-3.2 2.6 l-3.2 -2.6 Z", fill: jewel, stroke: metal, stroke_width: 0.35}
      - {path: M0.9 0 l2.3 1.8 l2.3 -1.8 v1.4 l-2.3 1.8 l-2.3 -1.8 Z, for: stripe in range(rank), y: "{{ 25.4 + 2.4 * stripe }}", fill: bone}
      - {name: type, text: "{{ kind }}", style: label, at: [3.2, 16], width: 20, height: 5, size: 8, rotate: -90, color: bone}
    if: kind
    box: [4, 11, 6.4, 38]
  - name: left_badge
    box: [3.9, 3.9, 12.6, 12.6]
    group:
      - {path: "{{ badge }}", view: [100, 100], fill: night, style: roundel, stroke: metal}
      - slot: left
        layers:
          - {icon: "{{ realm.emblem }}", inset: 2.4, color: gilt}
  - name: right_badge
    right: 3.9
    y: 3.9
    size: 12.6
    group:
      - {ellipse: night, style: roundel, stroke: metal}
      - slot: right
        layers:
          - {icon: "{{ realm.emblem }}", inset: 2.4, color: gilt}

  # The ribbon's shadow is a shape, since a soft one would put pixels in the PDF.
  - name: banner
    group:
      - {path: "{{ ribbon }}", view: [580, 116], y: 0.6, height: 11.6, fill: "#150e1038", low_ink: hide}
      - path: "{{ ribbon }}"
        view: [580, 116]
        fill: {linear: ["{{ jewel | mix('white', 0.08) }}", "{{ jewel | mix('black', 0.2) }}"], angle: 90}
        stroke: metal
        stroke_width: 0.45
      - {name: title, text: "{{ card.title }}", style: roman, inset: [2.1, 2.7, 2.1, 2.7], size: 17, min_size: 9}
    x: 2.8
    right: 2.8
    y: "{{ sill - 5.3 }}"
    height: 11.6

  - slot: words
    inset: ["{{ sill + 6.5 }}", 5.2, 4.2, 5.2]
    layers:
      - column:
          - {name: caption, text: "{{ caption }}", if: caption, style: label, size: "{{ 6.5 * type_scale }}",
             color: "{{ on_page.caption }}"}
          - name: text
            text: "{{ [rule | trim, more | trim] | select | join('\n') }}"
            style: prose
            size: "{{ 11 * type_scale }}"
            min_size: 8
            paragraph_gap: 0.15
            padding: [0.7, 0]
            grow: 1
            color: "{{ on_page.rule }}"
            icon_color: "{{ on_page.icon }}"
          - {name: flavor, text: "{{ card.flavor }}", if: card.flavor, style: prose, size: "{{ 8.5 * type_scale }}", min_size: 7,
             italic: true, color: "{{ on_page.flavor }}"}
        gap: 0.5
