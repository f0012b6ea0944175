# The trading card's back: the game's name round its emblem. It has no frame, so that a printer's drift doesn't show.
extends: general/reverse
vars:
  fonts: [Crimson Text, Cinzel Bold, Crimson Text]
  is_long: "{{ name | length > 22 }}"
layers:
  - {use: back, if: is_small}
  - if: not is_small
    group:
      - name: frame
        low_ink: hide
        group: []
        background: {radial: ["{{ tone | mix('#fff', 0.12) }}", tone, "{{ shade | mix('#000', 0.45) }}"], stops: [0, 35%, 100%], radius: 62%}
      - name: pattern
        low_ink: hide
        group:
          - {polygon: 36, inner: 0.12, at: [50%, 50%], size: 260%, fill: {radial: ["{{ gold | alpha(0.3) }}", "#0000"], radius: 36%}}
          - {ellipse: none, for: "n in [98, 104, 128, 131, 162]", at: [50%, 50%], size: "{{ n }}%", stroke: "{{ gold | alpha(0.22) }}",
             stroke_width: 0.18}
          - for: star in scatter(70, 3)
            polygon: 4
            inner: 0.28
            fill: "{{ pale_gold | alpha(0.25 + 0.5 * star.turn) }}"
            at: ["{{ star.x * 110 - 5 }}%", "{{ star.y * 110 - 5 }}%"]
            size: "{{ (0.5 + 1.8 * star.size ** 3) * u }}"
      - name: medallion
        at: [50%, 50%]
        size: 80%
        group:
          - {polygon: 4, inner: 0.2, fill: gilt, at: [50%, 50%], width: 112%, height: "{{ 112 if height < width * 1.3 else 152 }}%"}
          - {polygon: 4, inner: 0.3, fill: old_gold, inset: -8%, rotate: 45}
          - {ellipse: gilt, shadow: {color: "#000c", blur: "{{ 3 * u }}", offset: [0, 0]}}
          - {ellipse: {radial: [tone, "{{ shade | mix('#000', 0.3) }}"]}, inset: 1.6%}
          - {ellipse: none, inset: 3.6%, stroke: gold, stroke_width: 0.15}
          - if: not is_long
            group:
              - {name: title, text: "{{ name }}", style: title, arc: top, inset: 6.5%, size: "{{ 16 * u }}", color: pale_gold,
                 tracking: 0.08, uppercase: true}
              - {name: pile, text: "{{ pile | plain }}", if: pile, style: title, arc: bottom, inset: 8%, size: "{{ 11 * u }}",
                 color: gold, tracking: 0.08}
              - if: not pile
                for: n in [-2, -1, 0, 1, 2]
                polygon: 4
                inner: 0.35
                fill: gold
                at: ["{{ 50 + 38 * sin(n * 19) }}%", "{{ 50 + 38 * cos(n * 19) }}%"]
                size: "{{ 9 - 2.2 * n | abs }}%"
              - {ellipse: gilt, inset: 20.5%}
              - {ellipse: {radial: ["{{ tone | mix('#fff', 0.25) }}", shade]}, inset: 21.8%}
              - {name: emblem, picture: "{{ look.emblem or 'polar-star' }}", fit: contain, inset: 29%, color: gilt, shadow: true}
          - if: is_long
            inset: 19%
            gap: 1
            column:
              - {name: emblem, picture: "{{ look.emblem or 'polar-star' }}", fit: contain, color: gilt, min_height: 25%}
              - {name: title, text: "{{ name }}", style: [title, centered], size: "{{ 13 * u }}", color: pale_gold, balance: true}
              - {name: pile, text: "{{ pile | plain }}", style: [label, centered], color: gold}
