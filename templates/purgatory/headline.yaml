extends: purgatory/reading
vars:
  kind: Headline quote
  art: "{{ card.art or 'newspaper' }}"
  # Only a whole word is highlighted, and not the punctuation round it.
  marked: >-
    {% for word in card.headline.split() %}{{ (word | plain | replace(card.word | plain, '==' ~ card.word | plain ~ '=='))
    if word.strip('.,:;!?()"“”‘’\'') == card.word else word | plain }} {% endfor %}
slots:
  body:
    - group:
        - {text: ":angel-wings: Real :angel-wings:", style: label, y: 2, height: 4.4, size: 9, color: "#6e4a0c"}
        - text: "{{ marked }}"
          style: prose
          inset: [7, 2.6, 1.5, 2.6]
          size: 15
          min_size: 9
          bold: true
          line_height: 1.14
          highlight: "#f5bf45"
      height: 35
      background: parchment
    - group:
        - {text: ":devil-mask: To lie, swap in :devil-mask:", style: label, y: 1.6, height: 4.4, size: 8, color: "#ffc670"}
        - {text: "{{ card.swaps | join('\n') }}", style: prose, inset: [5.8, 2.6, 1.2, 2.6], size: 12.5, bold: true, min_size: 8, line_height: 1.02, paragraph_gap: 0, color: bone}
      y: 35
      height: 21.5
      background: smoulder
    - {line: gold, for: "y in [0, 35, 56.5]", y: "{{ y }}", height: 0, stroke_width: 0.4}
    - {polygon: 4, at: [50%, 35], size: 3.4, inner: 0.45, fill: gold, stroke: night, stroke_width: 0.2}
    - text: "**{{ [card.publisher, card.date] | select | join(' · ') }}**\n{{ card.source | plain }}"
      style: prose
      inset: [57, 2, 0.7, 2]
      size: 6.5
      min_size: 6
      line_height: 1
      paragraph_gap: 0
      balance: false
