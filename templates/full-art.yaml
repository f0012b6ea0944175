# The picture runs to every edge, and the words lie on a dusk that rises only as far as they need.
extends: general/base
background: shade

vars:
  edge: "{{ margin + 1.5 * scale }}"
  has_words: "{{ card.text is filled or card.flavor is filled or others is filled }}"
  is_split: "{{ is_wide and has_words }}"    # the words go beside the picture

layers:
  - {use: token, if: is_small, with: {chosen_hue: "{{ chosen_hue }}"}}

  - if: not is_small
    group:
      - {name: art, picture: "{{ card.art }}", if: has_photo,
         zoom: "{{ card.zoom | default('') if look.framing else '' }}",
         focus: "{{ card.focus | default('50%, 40%') if look.framing else '50%, 40%' }}"}
      - name: frame
        if: not has_photo
        background: {linear: [shade, tone, "{{ tone | mix(look.accent, 0.45) }}"], stops: [0, 35%, 80%]}
        group: []

      - {name: art, use: general/sunburst, if: is_split and not has_photo, box: [1%, 4%, 47%, 92%]}
      - name: shade
        rect: {linear: ["#0000", "{{ shade | alpha(0.9) }}"], angle: 0, stops: [0, 18%]}
        if: is_split
        x: 42%

      - inset: "{{ [margin + 1, edge, margin + 1, '52%' if is_split else edge] }}"
        gap: "{{ 1.3 * scale }}"
        justify: center
        column:
          - if: not is_split
            min_height: "{{ 11 * scale }}"
            group:
              - {name: art, use: general/sunburst, if: not has_photo, inset: [0, -10%, -4%, -10%]}

          # It has no height, so that its fills start wherever the words do, and run down behind them.
          - if: not is_split and (card.title is filled or kind or has_words)
            height: 0
            x: "{{ -edge - bleed }}"
            width: "{{ width + 2 * bleed }}"
            group:
              - name: shade
                rect: {linear: ["#0000", "{{ shade | alpha(0.9) }}"], stops: [0, "{{ 10 * scale / (height + bleed) }}"]}
                y: "{{ -8 * scale }}"
                height: "{{ height + bleed }}"
          - {name: title, text: "{{ card.title | default('') }}", style: title, size: "{{ (15 if is_split else 17) * scale }}",
             color: white}
          - name: type_bar
            if: kind
            height: "{{ 4.2 * type_scale }}"
            gap: 2
            row:
              - {rect: {linear: ["#0000", glow], angle: 0}, height: 0.3}
              - {name: type, text: "{{ kind }}", style: label, width: auto, color: glow}
              - {rect: {linear: [glow, "#0000"], angle: 0}, height: 0.3}
          - {name: text, text: "{{ card.text | default('') }}", style: body, color: white, icon_color: glow}
          - {name: details, text: "{{ details }}", style: small, color: white, icon_color: glow, background: "#ffffff1f", radius: 1.2,
             padding: [0.9, 1.5]}
          - {name: flavor, text: "{{ card.flavor | default('') }}", style: flavor, color: "{{ glow | mix('#fff', 0.4) }}"}

      - {name: cost, text: "{{ card.cost }}", if: card.cost is filled, style: cost, x: "{{ margin + 0.5 }}", y: "{{ margin + 0.5 }}",
         background: shade, stroke: glow, color: white}
