# The market card's back: a shop's sign on wrapping paper. It has no frame, so that a printer's drift doesn't show.
extends: general/reverse
vars:
  emblem: "{{ look.emblem or 'two-coins' }}"
layers:
  - {use: back, if: is_small}
  - if: not is_small
    group:
      - {name: frame, group: [],
         background: {radial: ["{{ tone | mix('#fff', 0.1) }}", "{{ tone | mix(shade, 0.6) }}"], radius: 68%}, low_ink: hide}
      - {name: pattern, texture: "{{ emblem }}", if: is_icon(emblem), tile: "{{ 6.5 * u }}", gap: "{{ 4.2 * u }}", stagger: true,
         color: "{{ gold | alpha(0.2) }}"}
      - name: medallion
        at: [50%, 50%]
        size: 80%
        group:
          - shadow: {color: "#000a", offset: [0, "{{ 0.7 * u }}"], blur: "{{ 2 * u }}"}
            group:
              - path: >-
                  M50 3{% for n in range(1, 25) %} A6.6 6.6 0 0 1 {{ 50 + 47 * sin(n * 15) }} {{ 50 - 47 * cos(n * 15) }}{% endfor %} Z
                view: [100, 100]
                fill: gilt
          - {ellipse: shade, inset: 5.5%}
          - {ellipse: {radial: ["{{ paper | mix('#fff', 0.5) }}", "{{ paper | mix(gold, 0.25) }}"]}, inset: 7.5%}
          - {ellipse: none, inset: 10.5%, stroke: tone, stroke_width: 0.25, dash: [0.9, 0.7]}
          - inset: [17%, 19%, 22%, 19%]
            gap: "{{ 1.2 * u }}"
            justify: center
            column:
              - {name: emblem, picture: "{{ emblem }}", fit: contain, color: tone, min_height: 20%, max_height: 46%}
              - {name: title, text: "{{ name }}", style: [title, centered], size: "{{ 19 * u }}", min_size: 6, color: shade,
                 balance: true}
              - {name: pile, text: "{{ pile | plain }}", style: [label, centered], color: tone}
