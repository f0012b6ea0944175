# A card with a pointed window: a picture, a title on a ribbon, and parchment for its words.
extends: purgatory/base
vars:
  realm: "{{ realms[card.pile] or realms.purgatory }}"
  art: "{{ card.art or realm.emblem }}"
  seed: "{{ card.id }}"
  kind: ""      # down the pennant, to be read in a fanned hand
  caption: ""
  rule: "{{ card.effect }}"
  # Whatever else the designer typed on the card.
  more: >-
    {{ card.text }}{% for field in other_fields(card, 'title', 'art', 'flavor', 'text', 'effect', 'lvl', 'number',
    'hearts', 'when', 'color') %} **{{ field.label }}:** {{ field.value }}{% endfor %}
layers:
  - use: purgatory/scene
    box: [5, 4, 53.5, 52]
    with: {heart: 56%}
    clip: true
  - use: purgatory/rose
    at: [50%, 31]
    size: 43.5
    with: {art: "{{ art }}"}
  - use: purgatory/ground
    box: [5, 37, 53.5, 17]

  # The wall, its courses of stone, and the mouldings of the arch.
  - path: M2.8 2.8 H60.7 V58 H57.5 V31 C57.5 17 45 9.5 31.75 4.6 C18.5 9.5 6 17 6 31 V58 H2.8 Z
    fill: {linear: ["{{ realm.wall[0] }}", "{{ realm.wall[1] }}"], angle: 90}
  - path: M2.8 7 H25 M38.5 7 H60.7 M2.8 11.5 H17 M46.5 11.5 H60.7 M2.8 16 H11 M52.5 16 H60.7 M2.8 20.5 H8 M55.5 20.5 H60.7 M21 2.8 V7 M42.5 2.8 V7
    stroke: "#8a705060"
    stroke_width: 0.2
  - path: M6 56 V31 C6 17 18.5 9.5 31.75 4.6 C45 9.5 57.5 17 57.5 31 V56
    stroke: "{{ realm.lead }}"
    stroke_width: 1.7
  - path: M6 56 V31 C6 17 18.5 9.5 31.75 4.6 C45 9.5 57.5 17 57.5 31 V56
    stroke: gold
    stroke_width: 0.7

  - rect: parchment
    inset: [56, 2.8, 2.8, 2.8]
  - rect: none
    inset: 2.8
    stroke: gold
    stroke_width: 0.45

  - group:
      - path: M0 0 H6.4 V31 L3.2 28.2 L0 31 Z
        fill: jewel
        stroke: gold
      - text: "{{ kind }}"
        style: label
        at: [3.2, 17]
        width: 20
        height: 5
        size: 8
        rotate: -90
        color: bone
    if: kind
    box: [4, 11, 6.4, 31]
  - ellipse: night
    style: roundel
    box: [3.9, 3.9, 12.6, 12.6]
  - slot: left
    box: [3.9, 3.9, 12.6, 12.6]
    layers:
      - {icon: "{{ realm.emblem }}", inset: 2.4, color: gilt}
  - ellipse: night
    style: roundel
    box: [47, 3.9, 12.6, 12.6]
  - slot: right
    box: [47, 3.9, 12.6, 12.6]
    layers:
      - {icon: "{{ realm.emblem }}", inset: 2.4, color: gilt}

  - path: M2.8 52.4 Q31.75 49.4 60.7 52.4 V61 Q31.75 58 2.8 61 Z
    fill: jewel
    stroke: gold
    stroke_width: 0.45
  - text: "{{ card.title }}"
    style: gothic
    box: [5.5, 51.5, 52.5, 7.4]
    size: 18
    min_size: 9

  - slot: words
    inset: [61.2, 5.2, 4.2, 5.2]
    layers:
      - column:
          - {text: "{{ caption }}", if: caption, style: label, size: 6.5, color: jewel}
          - {text: "{{ [rule | trim, more | trim] | select | join('\n') }}", style: prose, size: 11, min_size: 8, paragraph_gap: 0.15, padding: [0.7, 0], grow: 1, icon_color: ember}
          - {text: "{{ card.flavor }}", if: card.flavor, style: prose, size: 8.5, min_size: 7, italic: true, color: faded}
        gap: 0.5
