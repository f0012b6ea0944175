# A sideshow poster: the darkest of the four types.
extends: bigfoot/card
vars:
  badge: gilt
  on_badge: "#240d0c"
  rim: "#240d0c"
  outcomes:
    - {name: Credited, text: "{{ card.credited }}", icon: thumb-up, panel: cream, letters: ink, label: forest}
    - {name: Discredited, text: "{{ card.discredited }}", icon: thumb-down, panel: "#8f2616", letters: cream, label: "#ffe2a0"}
slots:
  page:
    - {rect: "#3a100d", inset: 2.6, radius: 1.4}
    - {rays: 18, fill: "#581a13", focus: [50%, 38%], inset: 2.6, low_ink: hide}
    - {rect: none, inset: 2.6, radius: 1.4, stroke: gilt, stroke_width: 0.25}
  body:
    - x: 17
      y: 3.6
      right: 4
      height: 10.4
      justify: center
      column:
        - {name: title, text: "{{ card.title }}", style: title, color: cream}
        - {name: text, text: "Covers any {{ values.hoax_covers | words }} needs.", style: rules, color: gilt}
    - name: art
      inset: [14.8, 4.4, 32.6, 4.4]
      group:
        - use: bigfoot/picture
          with: {stage: "{{ max(width - 8.8, height - 47.4) }}"}
          clip: true
        - path: M0,0 H100 V100 H93 Q93,80 98,66 Q88,45 87,5 H13 Q12,45 2,66 Q7,80 7,100 H0Z   # the curtains
          view: [100, 100]
          fill: "#8f2616"
        - path: M96,0 Q96,40 99,64 Q93,40 93,0Z M91,0 Q91,40 98,63 Q89,40 89,0Z M4,0 Q4,40 1,64 Q7,40 7,0Z M9,0 Q9,40 2,63 Q11,40 11,0Z M1,68 Q4,84 4,100 H2Z M99,68 Q96,84 96,100 H98Z
          view: [100, 100]
          fill: "#5a150d"
        - path: M0,0 H100 V4 q-10,8 -20,0 q-10,8 -20,0 q-10,8 -20,0 q-10,8 -20,0 q-10,8 -20,0Z
          view: [100, 100]
          fill: "#a5301b"
          stroke: gilt
          stroke_width: 0.25
        - {rect: none, stroke: gilt, stroke_width: 0.35}
    - x: 4.4
      right: 4.4
      bottom: 3.4
      height: 28.2
      gap: 0.8
      column:
        - name: outcomes
          for: outcome in outcomes
          height: 10.8
          background: "{{ outcome.panel }}"
          radius: 0.8
          group:
            - {icon: "{{ outcome.icon }}", color: "{{ outcome.label }}", at: [3.7, 50%], size: 5}
            - inset: [0.4, 1, 0.3, 7.6]
              justify: center
              column:
                - {text: "{{ outcome.name }}", style: label, color: "{{ outcome.label }}", line_height: 1}
                - {text: "{{ outcome.text }}", style: rules, size: 9.5, color: "{{ outcome.letters }}", line_height: 0.92}
        - {name: flavor, text: "{{ card.flavor }}", style: flavor, size: 7.5, color: "#ecd9a8", line_height: 0.95, grow: 1}
  corner:
    - {polygon: 12, inner: 0.78, fill: gilt, stroke: rim, stroke_width: 0.3}
    - {icon: prank-glasses, color: on_badge, inset: 21%}
