# The front of every card. Layers are painted first to last, in millimetres from the top left corner.
vars:
  color: "{{ card.color or deck.look.dark }}"
  paper: "{{ deck.look.paper }}"
background: color
layers:
  - name: panel
    rect: paper
    inset: 3
    radius: 2.5

  - column:               # places its layers one under another
      - name: title
        text: "{{ card.title }}"
        font: "{{ deck.look.heading_font }}"
        size: 15
        min_size: 9       # a long title shrinks this far
        color: color
        align: center
        valign: middle
        height: 10
      - name: art
        group:            # has no height, so it takes the room that is left
          - rect: "{{ color | mix(paper, 0.85) }}"
            radius: 2
          - picture: "{{ card.art }}"
            color: color
            inset: 4
        if: card.art
        min_height: 20
      - name: text
        text: "{{ card.text }}"
        if: card.text is filled
        size: 10
        min_size: 8
        align: center
        balance: true
      - name: flavor
        text: "{{ card.flavor }}"
        if: card.flavor
        size: 8
        italic: true
        align: center
      - name: type
        text: "{{ card.type }}"
        size: 7
        bold: true
        uppercase: true
        tracking: 0.15
        color: color
        align: center
    inset: [5, 6]
    gap: 2

  - name: points
    group:
      - ellipse: color
        stroke: paper
        stroke_width: 0.8
      - text: "{{ card.points }}"
        size: 16
        bold: true
        color: paper
        align: center
        valign: middle
    if: card.points is filled
    at: [11, 21]
    size: 12
