extends: frame
vars: {edge: "{{ look.accent }}"}
slots:
  body:
    - column:
        - {picture: "{{ card.art }}", color: "{{ look.dark if is_icon(card.art) else 'black' }}", min_height: 6}
        - {text: "{{ card.text }}", size: 8, if: card.text is filled}
        - {text: "{{ card.needs | map(attribute='title') | list | listed }}", size: 7, if: card.needs}
        - {text: "{{ field.label }}: {{ field.value }}", size: 6, font: "{{ look.label_font }}",
          for: "field in other_fields(card, 'title', 'text', 'art', 'needs', 'extra')"}
layers:
  - {ellipse: edge, at: ["{{ loop.index * 3 }}", "{{ height - 2 }}"], size: 1.5, for: n in range(card.copies), if: not round}
