# Large words on framed paper, for questions, events and rules. A picture, if there is one, is a small seal.
extends: general/base
background: tone

vars:
  frame: "{{ margin + 1.6 * scale }}"
  has_seal: "{{ card.art is filled }}"

layers:
  - {use: token, if: is_small, with: {chosen_hue: "{{ chosen_hue }}"}}

  # The frame is the card's background until it is given one of its own.
  - {name: frame, if: not is_small, group: []}

  - if: not is_small
    group:
      - {name: panel, group: [], background: {radial: [paper, "{{ paper | mix(glow, 0.22) }}"], stops: [45%, 100%], radius: 62%},
         inset: "{{ margin }}", radius: "{{ 2.2 * scale }}"}
      - name: border
        inset: "{{ frame }}"
        stroke: tone
        stroke_width: "{{ 0.3 * scale }}"
        clip: true
        group:
          - for: x, y in [[0, 0], [100, 0], [0, 100], [100, 100]]
            at: ["{{ x }}%", "{{ y }}%"]
            size: "{{ 13 * scale }}"
            group:
              - {polygon: 12, inner: 0.5, fill: glow, inset: 4%}
              - {ellipse: paper, inset: 26%}
              - {ellipse: tone, inset: 30%}

      - inset: "{{ [frame + 2.2 * scale, frame + 3.2 * scale, frame + 3.4 * scale, frame + 3.2 * scale] }}"
        gap: "{{ 1.5 * scale }}"
        column:
          - name: header
            if: has_seal or card.cost is filled
            height: "{{ (10 if is_wide or not has_seal else 14) * scale }}"
            gap: "{{ 2 * scale }}"
            justify: center
            row:
              - name: art
                if: has_seal
                size: 100%
                background: tone
                stroke: glow
                stroke_width: "{{ 0.55 * scale }}"
                clip: ellipse
                group:
                  - {picture: "{{ card.art }}", color: white, inset: "{{ '17%' if has_icon else 0 }}",
                     zoom: "{{ card.zoom | default('') if look.framing else '' }}",
                     focus: "{{ card.focus | default('') if look.framing else '' }}"}
              - {name: cost, text: "{{ card.cost }}", if: card.cost is filled, style: cost, background: tone, stroke: glow,
                 color: white}
          - name: title
            text: "{{ card.title | default('') }}"
            if: card.title is filled
            style: title
            size: "{{ (15 if card.text is filled else 21) * scale }}"
            padding: "{{ [0 if has_seal or card.cost is filled else 3 * scale, 0, 0, 0] }}"
            grow: "{{ 0 if card.text is filled else 1 }}"
          - name: divider
            if: card.title is filled and card.text is filled
            height: "{{ 3 * scale }}"
            gap: "{{ 1.2 * scale }}"
            justify: center
            row:
              - {rect: {linear: ["#0000", "{{ look.accent }}"], angle: 0}, width: 32%, height: 0.3}
              - {polygon: 4, inner: 0.42, fill: "{{ look.accent }}", size: 100%}
              - {rect: {linear: ["{{ look.accent }}", "#0000"], angle: 0}, width: 32%, height: 0.3}
          - name: text
            text: "{{ card.text | default('') }}"
            if: card.text is filled
            style: body
            grow: 1
            size: "{{ (16 if card.text | default('') | string | length < 70 else 13) * type_scale }}"
            icon_color: "{{ look.accent }}"
          - {name: details, text: "{{ details }}", style: small, background: "{{ paper | mix(tone, 0.1) }}", radius: 1.2,
             padding: [1, 1.5]}
          - {name: flavor, text: "{{ card.flavor | default('') }}", style: flavor, size: "{{ 9 * type_scale }}",
             padding: [0, 1.5, 1, 1.5]}

      - if: kind
        inset: [0, 18%]
        bottom: "{{ margin }}"
        height: "{{ 4.4 * type_scale }}"
        justify: center
        row:
          - {name: type, text: "{{ kind }}", style: label, width: auto, padding: [0, 3], background: tone, radius: 1, color: white}
