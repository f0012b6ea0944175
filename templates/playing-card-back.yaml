# The playing card's back: an engraving that is the same either way up. It has no frame, so that drift doesn't show.
extends: general/reverse
vars:
  step: "{{ max(min(width, height) / 12, max(width, height) / 30) }}"
  across: "{{ ((width / 2 + bleed) // step + 1) | int }}"
  down: "{{ ((height / 2 + bleed) // step + 1) | int }}"
  line: "{{ paper | mix(tone, 0.1) }}"
layers:
  - {use: back, if: is_small}
  - if: not is_small
    group:
      - {name: frame, group: [], background: {radial: [tone, "{{ tone | mix(shade, 0.55) }}"], radius: 70%}, low_ink: hide}
      # Waves that cross, as on a banknote.
      - name: pattern
        path: >-
          {% for i in range(-across, across + 1) %}{% for side in [1, -1] %}M{{ width / 2 + i * step }} {{ height / 2 - down * step }}
          q{{ side * step }} {{ step / 2 }} 0 {{ step }}{% for j in range(2 * down - 1) %} t0 {{ step }}{% endfor %}{% endfor %}{% endfor %}
        stroke: "{{ tone | mix(paper, 0.36) }}"
        stroke_width: 0.2
        low_ink: hide
      - name: ornaments
        for: y in ([] if height < width * 1.3 else [-1, 1])
        at: [50%, "{{ height / 2 + y * (width * 0.39 + 7 * u) }}"]
        size: 16%
        group:
          - {ellipse: shade, stroke: line, stroke_width: 0.3}
          - {polygon: 8, inner: 0.45, fill: gold, inset: 14%}
      - name: medallion
        at: [50%, 50%]
        size: 78%
        group:
          - {ellipse: shade, stroke: line, stroke_width: 0.5}
          - {ellipse: none, for: n in range(18), inset: [2.5%, 24%], rotate: "{{ n * 10 }}", stroke: gold, stroke_width: 0.14}
          - {ellipse: tone, inset: 15%, stroke: line, stroke_width: 0.35}
          - {ellipse: shade, inset: 32%, stroke: gold, stroke_width: 0.3, if: name | length <= 18}
          - for: turn in [0, 180]
            rotate: "{{ turn }}"
            group:
              - {name: title, text: "{{ name }}", if: name | length <= 18, style: title, arc: top,
                 inset: [18.5%, 18.5%, 56%, 18.5%], size: "{{ 12 * u }}", min_size: 6, color: white, tracking: 0.05}
              - {name: title, text: "{{ name }}", if: name | length > 18, style: [title, centered], inset: [26%, 26%, 52%, 26%],
                 size: "{{ 10 * u }}", min_size: 6, color: white}
              - {polygon: 4, inner: 0.35, fill: gold, at: [23.5%, 50%], size: 7%}
              - {name: emblem, picture: "{{ look.emblem }}", if: name | length <= 18, fit: contain, color: gold, at: [50%, 42%],
                 size: 15%}
          - {name: star, polygon: 12, inner: 0.5, fill: gold, inset: 36%, if: not look.emblem and name | length <= 18}
