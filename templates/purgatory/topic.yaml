# A topic: one soul tells another about it, in the churchyard.
extends: purgatory/reading
vars:
  kind: Fact or Lie about
  art: conversation
  seed: "{{ card.id }}"
  subject: "{{ card.art or realm.emblem }}"
  sill: "{{ min((width - 5.6) * 52 / 58, height * 0.6) }}"
slots:
  backdrop:
    - name: art
      group:
        - {picture: art/topic.svg, fit: cover}
        - {picture: "{{ subject }}", at: [50%, 55.6%], size: 38%, color: "#16303a", if: is_icon(subject)}
        - {picture: "{{ subject }}", at: [50%, 55.6%], size: 50%, fit: cover, clip: ellipse, if: not is_icon(subject)}
      height: "{{ sill }}"
  body:
    - name: text_box
      column:
        - {name: title, text: "{{ card.title }}", style: prose, size: 16, min_size: 9, bold: true, line_height: 1, grow: 1}
        - {name: text, text: "{{ card.nudge }}", if: card.nudge, style: prose, size: 9, min_size: 7, italic: true, color: faded}
      y: "{{ sill - 15.2 }}"
      bottom: 6.6
      padding: [1.5, 2.6, 2, 2.6]
      background: parchment
    - {name: divider, line: gold, for: "y in [sill - 15.2, room - 1.5]", y: "{{ y }}", height: 0, stroke_width: 0.4}
    - name: note
      text: Read it out, then say something true or false.
      style: prose
      inset: ["{{ room - 1 }}", 1.5, 0.6, 1.5]
      size: 8
