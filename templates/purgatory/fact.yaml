extends: purgatory/reading
vars:
  kind: Fact or Lie
  # The real statement is always the bright one. Without `first`, its length decides whether it is on top.
  real_on_top: "{{ card.first == 'real' if card.first else card.real | length is even }}"
styles:
  statement: {size: 14, min_size: 9, inset: [7, 2.6, 1.5, 2.6]}
slots:
  body:
    - group:
        - {icon: angel-wings, at: [50%, 55%], size: 27, color: "#c79a3a22"}
        - {text: ":angel-wings: Real :angel-wings:", style: label, y: 2, height: 4.4, size: 9, color: "#6e4a0c"}
        - {text: "{{ card.real }}", style: [prose, statement]}
      y: "{{ 0 if real_on_top else 31.5 }}"
      height: 31.5
      background: parchment
    - group:
        - {icon: devil-mask, at: [50%, 55%], size: 27, color: "#00000026"}
        - {text: ":devil-mask: Invented :devil-mask:", style: label, y: 2, height: 4.4, size: 9, color: "#ffc670"}
        - {text: "{{ card.invented }}", style: [prose, statement], color: bone}
      y: "{{ 31.5 if real_on_top else 0 }}"
      height: 31.5
      background: smoulder
    - {line: gold, for: "y in [0, 31.5, 63]", y: "{{ y }}", height: 0, stroke_width: 0.4}
    - {polygon: 4, at: [50%, 31.5], size: 3.4, inner: 0.45, fill: gold, stroke: night, stroke_width: 0.2}
    - text: "{% if card.source %}Real fact: {{ card.publisher or card.source | plain }}{% endif %}"
      style: prose
      inset: [63.3, 2, 0.5, 2]
      size: 7
      min_size: 6
