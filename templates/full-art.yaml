# The picture runs to every edge, and the words lie on a dusk that rises only as far as they need.
extends: general/base
background: shade

layers:
  - {use: token, if: is_small}

  - if: not is_small
    group:
      - {picture: "{{ card.art }}", if: has_photo, focus: [50%, 40%]}
      - rect: {linear: [shade, tone, "{{ tone | mix(look.accent, 0.45) }}"], stops: [0, 35%, 80%]}
        if: not has_photo

      - inset: "{{ [margin + 1, margin + 2 * scale] }}"
        gap: "{{ 1.3 * scale }}"
        column:
          - min_height: "{{ 11 * scale }}"
            group:
              - if: not has_photo
                inset: [0, -10%, -4%, -10%]
                group:
                  - {rect: {radial: [glow, "{{ tone | mix('#fff', 0.25) | alpha(0.7) }}", "#0000"], stops: [36%, 62%, 100%]},
                     at: [50%, 50%], size: 170%, low_ink: hide}
                  - {polygon: 28, inner: 0.3, fill: "#ffffff14", at: [50%, 50%], size: 260%, low_ink: hide}
                  - polygon: 4
                    for: star in scatter(22, 5)
                    inner: 0.25
                    fill: "{{ glow | mix('#fff', 0.5) }}"
                    at: ["{{ star.x * 100 }}%", "{{ star.y * 100 }}%"]
                    size: "{{ (0.8 + 2.4 * star.size ** 3) * scale }}"
                    low_ink: hide
                  - {ellipse: none, stroke: glow, stroke_width: "{{ 0.3 * scale }}", at: [50%, 50%], size: 84%}
                  - {ellipse: {radial: ["{{ glow | mix('#fff', 0.8) }}", glow]}, at: [50%, 50%], size: 78%}
                  - {icon: "{{ card.art }}", if: has_icon, color: {linear: [tone, shade]}, at: [50%, 50%], size: 62%}
                  - {polygon: 8, inner: 0.3, if: not has_icon, fill: tone, at: [50%, 50%], size: 62%}

          # It has no height, so that its fills start wherever the words do, and run down behind them.
          - if: card.title is filled or kind or card.text is filled or others or card.flavor is filled
            height: 0
            x: "{{ -margin - 2 * scale - bleed }}"
            width: "{{ width + 2 * bleed }}"
            group:
              - rect: {linear: ["#0000", "{{ shade | alpha(0.9) }}"], stops: [0, "{{ 10 * scale / (height + bleed) }}"]}
                y: "{{ -8 * scale }}"
                height: "{{ height + bleed }}"
          - {text: "{{ card.title | default('') }}", style: title, size: "{{ 17 * scale }}", color: white}
          - if: kind
            height: "{{ 4.2 * type_scale }}"
            gap: 2
            row:
              - {rect: {linear: ["#0000", glow], angle: 0}, height: 0.3}
              - {text: "{{ kind }}", style: label, width: auto, color: glow}
              - {rect: {linear: [glow, "#0000"], angle: 0}, height: 0.3}
          - {text: "{{ card.text | default('') }}", style: body, color: white, icon_color: glow}
          - {text: "{{ details }}", style: small, color: white, icon_color: glow, background: "#ffffff1f", radius: 1.2,
             padding: [0.9, 1.5]}
          - {text: "{{ card.flavor | default('') }}", style: flavor, color: "{{ glow | mix('#fff', 0.4) }}"}

      - {text: "{{ card.cost }}", style: cost, x: "{{ margin + 0.5 }}", y: "{{ margin + 0.5 }}", background: shade, stroke: glow,
         color: white}
