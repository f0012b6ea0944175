extends: purgatory/reading
vars:
  kind: Fact or Lie
  # Without `first`, the length of the real statement decides whether it is on top.
  real_on_top: "{{ card.first == 'real' if card.first else card.real | length is even }}"
slots:
  body:
    - name: statements
      group:
        - {use: purgatory/panel, with: {heading: "{{ 'Real' if real else 'Invented' }}"}}
        - name: text
          text: "{{ card.real if real else card.invented }}"
          style: prose
          inset: [7.6, 3, 2, 3]
          size: 14
          min_size: 9
          color: "{{ ink if real else bone }}"
      for: real in [real_on_top, not real_on_top]
      y: "{{ loop.index0 * room / 2 }}"
      height: "{{ room / 2 }}"
    - name: source
      text: "Real fact: {{ card.publisher | plain }}"
      if: card.publisher
      style: prose
      inset: ["{{ room + 0.3 }}", 2, 0.5, 2]
      size: 7
      min_size: 6.5
      line_height: 1
