# A prompt: its picture in a speech bubble, on the colours and pattern of its theme.
extends: believe/palette
background: cream
vars:
  themes:
    person: {bright: "{{ coral }}", deep: "#5c1a3b", trim: "{{ sun }}", pattern: rays}
    place: {bright: "{{ mint }}", deep: "#0c4652", trim: "{{ sun }}", pattern: rings}
    thing: {bright: "{{ sun }}", deep: "{{ navy }}", trim: "{{ coral }}", pattern: dots}
    moment: {bright: "{{ sky }}", deep: "#153a73", trim: "{{ pink }}", pattern: stripes}
    feeling: {bright: "{{ pink }}", deep: "#47226e", trim: "{{ mint }}", pattern: petals}
  # A card with no theme, or a new one, borrows the look of one of these.
  theme: "{{ themes[card.theme] if card.theme in themes else (themes | dictsort)[(card.title | length) % 5][1] }}"
  bright: "{{ theme.bright }}"
  deep: "{{ theme.deep }}"
  trim: "{{ theme.trim }}"
  glow: "{{ bright | mix('#fff3c4', 0.6) }}"
  shine: "#ffffff38"
  art: "{{ card.art or 'conversation' }}"
  tilt: "{{ [-5, 4, -3, 5][(card.title | length) % 4] }}"
layers:
  - group:
      - rect: {radial: [glow, bright], center: [50%, 38%], radius: 48%}
      - group:
          - {rays: 14, fill: shine, focus: [50%, 50%], if: theme.pattern == "rays"}
          - {ellipse: none, stroke: shine, stroke_width: 2.6, at: [50%, 50%], size: "{{ 47 + 10.5 * i }}",
             for: i in range(4), if: theme.pattern == "rings"}
          - {ellipse: shine, at: ["{{ (i % 7 + i // 7 % 2 / 2) * 100 / 6 }}%", "{{ i // 7 * 8 + 2 }}"], size: 5.4,
             for: i in range(56), if: theme.pattern == "dots"}
          - {rect: shine, at: ["{{ i * 11 - 16 }}", 50%], width: 4.4, height: 90, rotate: 35,
             for: i in range(9), if: theme.pattern == "stripes"}
          - {ellipse: "#ffffff26", at: ["{{ 50 + 36 * cos(i * 36) }}%", "{{ 50 + 34 * sin(i * 36) }}%"], size: 22,
             for: i in range(10), if: theme.pattern == "petals"}
        height: 62
        low_ink: hide
      - use: believe/confetti
        height: 55
        with:
          colors: [cream, deep, cream, trim]
          spots: [[8, 24], [17, 19.5], [5, 35], [93, 27], [84, 20], [96, 38], [6, 76], [12, 85], [4.5, 67], [85, 88], [94, 79], [75, 92]]
      - {use: believe/bunting, height: 9, with: {colors: [cream, deep, trim], string: deep}}

      - group:
          - {path: "{{ bubble }}", view: [100, 100], fill: "{{ deep | alpha(0.28) }}", inset: [1.3, -1.1, -1.3, 1.1], low_ink: hide}
          - {path: "{{ bubble }}", view: [100, 100], fill: cream}
          - group:
              - {ellipse: "{{ bright | mix('#fff', 0.74) }}", inset: -1.6}
              - {icon: "{{ art }}", color: bright, inset: [1.6, 0.45, 0.4, 1.55], low_ink: hide}
              - {icon: "{{ art }}", color: deep, inset: 1}
            if: is_icon(art)
            at: [50%, 44%]
            size: 29
            rotate: "{{ tilt }}"
          - {picture: "{{ art }}", if: not is_icon(art), at: [50%, 44%], size: 33, radius: 16.5}
        at: [50%, 32.2]
        width: 43
        height: 44

      - {path: "M0 1 C18 -2 30 8 52 7 S84 -1 100 2 V30 H0 Z", view: [100, 30], fill: trim, y: 52.5, height: 18}
      - {path: "M0 8 C16 11 30 4 50 4 S82 11 100 6 V50 H0 Z", view: [100, 50], fill: deep, y: 53}
      - row:
          - {text: "{{ card.theme or 'Tell us about' }}", style: label, size: 7.5, color: deep, width: auto,
             background: cream, radius: 2.6, padding: [0, 3.2]}
        y: 53.4
        height: 5.2
        justify: center
      - column:
          - {text: "{{ card.title }}", style: heading, size: "{{ 20 if card.title | length < 15 else 16.5 }}", min_size: 9, color: cream, line_height: 1.08,
             balance: true, max_lines: 3}
          - {text: "{{ card.nudge }}", if: card.nudge is filled, style: handwritten, size: 13, min_size: 10, color: glow,
             balance: true}
          - {text: "{{ field.label }}: {{ field.value }}", size: 8, color: cream, align: center,
             for: 'field in other_fields(card, "title", "theme", "art", "nudge")'}
        inset: [59.6, 3.2, 2.2, 3.2]
        gap: 0.8
        justify: center
    inset: 3
    radius: 3
    clip: true
