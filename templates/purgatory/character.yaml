extends: purgatory/window
vars:
  art: "{{ card.art or 'cowled' }}"
  jewel: "{{ card.color or '#3e374b' }}"
  realm: "{{ dict(realms.purgatory, sky=['white', (card.color or 'gray') | mix('white'), card.color or 'gray']) }}"
slots:
  left:
    - {icon: hearts, inset: [2.3, 1.7, 1.3, 1.7], color: "#c22c18"}
    - {text: "{{ card.hearts }}", style: prose, inset: 2, size: 14, bold: true, color: bone}
  right:
    - {text: "{{ card.number }}", style: prose, inset: [1, 1.5], size: 24, min_size: 10, bold: true, line_height: 1, color: gold}
  words:
    - column:
        - name: hearts
          row:
            - {icon: hearts, for: heart in range(card.hearts), width: "{{ min(6, (width - 18.5) / card.hearts) }}", color: ember}
          height: 6
          gap: 0.6
          justify: center
        - name: text
          text: "{% if card.effect %}**{{ card.when }}**\n{{ card.effect }}{% elif not more %}No gift but patience.{% endif %}"
          style: prose
          size: "{{ 10 * type_scale }}"
          min_size: 8
          padding: [0, 0, 0.6, 0]
          grow: 1
          icon_color: ember
        - {name: details, text: "{{ more | trim }}", if: more, style: prose, size: "{{ 10 * type_scale }}", min_size: 8,
           icon_color: ember}
        - {name: flavor, text: "{{ card.flavor }}", if: card.flavor, style: prose, size: "{{ 8.5 * type_scale }}", min_size: 7,
           italic: true, color: faded}
      gap: 0.5
