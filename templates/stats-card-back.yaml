# The statistics card's back: the game's name on a slanted band. It has no frame, so that a printer's drift doesn't show.
extends: general/reverse
vars:
  fonts: [Nunito, Nunito Black, Nunito ExtraBold]
  reach: "{{ width + height + 4 * bleed }}"
layers:
  - {use: back, if: is_small}
  - if: not is_small
    group:
      - name: frame
        low_ink: hide
        group: []
        background: {radial: ["{{ tone | mix('#fff', 0.14) }}", tone, shade], stops: [0, 40%, 100%], radius: 70%}
      - name: pattern
        low_ink: hide
        group:
          - {rays: 20, fill: "#ffffff0f"}
          - {grid: [11, 16], cells: hex, at: [50%, 50%], width: 190%, height: 190%, stroke: "#ffffff1c", stroke_width: 0.2}
      - at: [50%, 50%]
        width: 100%
        height: "{{ min(23 * u, height * 0.4) }}"
        rotate: -8
        group:
          - name: banner
            group:
              - {rect: gold, at: [50%, 50%], width: "{{ reach }}", height: 116%, shadow: {color: "#000a", offset: [0, 0.6], blur: 2}}
              - {rect: shade, at: [50%, 50%], width: "{{ reach }}", height: 108%}
              - inset: "{{ [2 * u, edge + 3 * u] }}"
                justify: center
                gap: 0.6
                column:
                  - {name: title, text: "{{ name }}", style: [title, centered], size: "{{ 27 * u }}", min_size: 6, color: white,
                     balance: true}
                  - {name: pile, text: "{{ pile | plain }}", style: [label, centered], color: gold, uppercase: true, tracking: 0.15}
          - {name: emblem, picture: "{{ look.emblem or 'laurels-trophy' }}", if: not is_wide, fit: contain, color: gilt,
             at: [50%, -58%], size: 76%, shadow: true}
          - {name: stars, polygon: 5, for: "n in [-1, 0, 1]", if: not is_wide, inner: 0.45, fill: gilt,
             at: ["{{ 50 + n * 15 }}%", 142%], size: "{{ 28 if n else 40 }}%", shadow: true}
