extends: purgatory/reading
vars:
  kind: Fact or Lie about
  art: conversation
  seed: "{{ card.id }}"
slots:
  body:
    - group:
        - {use: purgatory/scene, with: {heart: 50%}}
        - {use: purgatory/rose, at: [50%, 18], size: 34, with: {art: "{{ card.art or realm.emblem }}"}}
        - {use: purgatory/graves, bottom: 0, height: 16}
      height: 37
      clip: true
    - column:
        - {text: "{{ card.title }}", style: prose, size: 16, min_size: 9, bold: true, line_height: 1, grow: 1}
        - {text: "{{ card.nudge }}", if: card.nudge, style: prose, size: 9, min_size: 7, italic: true, color: faded}
      y: 37
      height: 24.5
      padding: [1.5, 2.6, 2, 2.6]
      background: parchment
    - {line: gold, for: "y in [0, 37, 61.5]", y: "{{ y }}", height: 0, stroke_width: 0.4}
    - text: Read it out, then say something true or false.
      style: prose
      inset: [62, 1.5, 0.6, 1.5]
      size: 8
