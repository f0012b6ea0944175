# A newspaper: the headline under a masthead, torn off above the swaps.
extends: purgatory/reading
vars:
  kind: Headline quote
  art: "{{ card.art or 'newspaper' }}"
  byline: "{{ [card.publisher, card.date] | select | join(' · ') }}"
  # Only a whole word is highlighted, and not the punctuation round it. The band reaches into the spaces on either
  # side, so each gets a second one, and a comma after it gets a thin one.
  pad: "\u00a0"
  thin: "\u202f"
  marked: >-
    {% for word in card.headline.split() %}{{ (pad ~ word | plain | replace(card.word | plain, '==' ~ card.word | plain ~ '==' ~ ('' if word.endswith(card.word) else thin)) ~ pad)
    if word.strip('.,:;!?()"“”‘’\'') == card.word else word | plain }} {% endfor %}
  tear: "{{ room * 37 / 63 }}"
  newsprint: "#f1eee6"
slots:
  backdrop:
    - {name: backdrop, rect: newsprint, height: "{{ tear + 15.2 }}"}
  heading:
    - name: badge
      box: [4.4, 4.4, 12, 12]
      background: ink
      group:
        - {name: emblem, picture: "{{ art }}", inset: 1.2, color: newsprint}
    - {name: type, text: "{{ kind }}", style: gothic, x: 17.4, right: 4.4, y: 5, height: 10.6, size: 19, min_size: 12,
       max_lines: 1, color: ink}
    - {name: divider, line: ink, for: "y in [4.55, 16.25]", x: 17.4, right: 4.4, y: "{{ y }}", height: 0, stroke_width: 0.3}
    - {name: divider, line: ink, x: 4.4, right: 4.4, y: 17.5, height: 0, stroke_width: 0.8}
  body:
    - {name: swap_box, use: purgatory/panel, y: "{{ tear }}", height: "{{ room - tear }}",
       with: {real: false, heading: "To lie, swap in"}}
    - name: tear
      path: M0 0 H58 V3 l-3 0.9 l-2 -0.8 l-4 1 l-3 -1.1 l-2 0.7 l-5 -0.5 l-2 0.8 l-4 -1 l-3 0.8 l-4 -0.6 l-2 0.8 l-5 -1 l-3 0.9 l-3 -0.7 l-4 0.9 l-3 -1 l-3 0.8 L0 3 Z
      view: [58, 4]
      y: "{{ tear - 2.8 }}"
      height: 4
      fill: newsprint
      low_ink: hide
    - {name: heading, text: ":angel-wings: Real :angel-wings:", style: label, y: 1, height: 4.4, size: 8.5, color: "#6e4a0c"}
    - name: text
      text: "{{ marked }}"
      style: prose
      y: 5.6
      height: "{{ tear - 7 }}"
      padding: [0, 3]
      size: 16
      min_size: 9
      bold: true
      line_height: 1.14
      highlight: "#f5bf45"
    - name: swaps
      text: "{{ card.swaps | join('\n') }}"
      style: prose
      y: "{{ tear + 7 }}"
      height: "{{ room - tear - 8.5 }}"
      padding: [0, 5]
      size: 14
      min_size: 8
      bold: true
      line_height: 1.02
      paragraph_gap: 0
      color: bone
    - name: source
      text: "{{ byline | plain }}"
      style: prose
      inset: ["{{ room + 0.3 }}", 2, 0.5, 2]
      size: 7
      min_size: 6.5
      line_height: 1
