extends: purgatory/reading
vars:
  kind: Headline quote
  art: "{{ card.art or 'newspaper' }}"
  byline: "{{ [card.publisher, card.date] | select | join(' · ') }}"
  # Only a whole word is highlighted, and not the punctuation round it.
  marked: >-
    {% for word in card.headline.split() %}{{ (word | plain | replace(card.word | plain, '==' ~ card.word | plain ~ '=='))
    if word.strip('.,:;!?()"“”‘’\'') == card.word else word | plain }} {% endfor %}
slots:
  body:
    - {use: purgatory/panel, height: 37, with: {real: true, heading: Real}}
    - text: "{{ marked }}"
      style: prose
      y: 7.4
      height: 28
      padding: [0, 3]
      size: 16
      min_size: 9
      bold: true
      line_height: 1.14
      highlight: "#f5bf45"
    - {use: purgatory/panel, y: 37, height: 26, with: {real: false, heading: "To lie, swap in"}}
    - text: "{{ card.swaps | join('\n') }}"
      style: prose
      y: 44
      height: 17.5
      padding: [0, 5]
      size: 14
      min_size: 8
      bold: true
      line_height: 1.02
      paragraph_gap: 0
      color: bone
    - text: "{{ byline | plain }}"
      style: prose
      inset: [63.3, 2, 0.5, 2]
      size: 7
      min_size: 6
      line_height: 1
