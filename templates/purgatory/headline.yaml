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
    - {use: purgatory/panel, height: 35, with: {real: true, heading: Real}}
    - text: "{{ marked }}"
      style: prose
      y: 7.4
      height: 26
      padding: [0, 3]
      size: 16
      min_size: 9
      bold: true
      line_height: 1.14
      highlight: "#f5bf45"
    - {use: purgatory/panel, y: 35, height: 22.5, with: {real: false, heading: "To lie, swap in"}}
    - text: "{{ card.swaps | join('\n') }}"
      style: prose
      y: 41.4
      height: 15
      padding: [0, 5]
      size: 12.5
      min_size: 8
      bold: true
      line_height: 1.02
      paragraph_gap: 0
      color: bone
    - text: "{% if byline %}**{{ byline }}**\n{% endif %}{{ card.source | plain }}"
      style: prose
      inset: [58, 2, 0.6, 2]
      size: 6.5
      min_size: 6
      line_height: 1
      paragraph_gap: 0
      balance: false
