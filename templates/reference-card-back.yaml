# The reference card's back, which is pale so that it is never shuffled in. It has no frame, so that drift doesn't show.
extends: general/reverse
background: paper
layers:
  - {use: back, if: is_small}
  - if: not is_small
    group:
      # The frame is the card's background until it is given one of its own.
      - {name: frame, group: []}
      - name: pattern
        group:
          - {rays: 36, fill: "{{ paper | mix(tone, 0.07) }}", low_ink: hide}
          - {ellipse: none, for: "n in [92, 95, 130, 170]", at: [50%, 50%], size: "{{ n }}%", stroke: "{{ paper | mix(tone, 0.25) }}",
             stroke_width: 0.2, low_ink: hide}
      - name: medallion
        at: [50%, 50%]
        size: 80%
        group:
          - {polygon: 8, fill: gilt, rotate: 22.5, inset: -3%, style: raised}
          - {polygon: 8, fill: {linear: [tone, shade]}, rotate: 22.5, inset: -1%}
          - {polygon: 8, stroke: gold, stroke_width: 0.2, rotate: 22.5, inset: 2.5%}
          - inset: [16%, 17%, 20%, 17%]
            gap: "{{ 1.4 * u }}"
            justify: center
            column:
              - {name: emblem, picture: "{{ look.emblem or 'open-book' }}", fit: contain, color: gilt, min_height: 20%, max_height: 48%}
              - {name: title, text: "{{ name }}", style: [title, centered], size: "{{ 18 * u }}", min_size: 6, color: white,
                 balance: true}
              - {name: pile, text: "{{ pile | plain }}", style: [label, centered], color: pale_gold}
